"""Requests that have no reply yet, in the order that they were made."""

import asyncio
import itertools
import secrets
from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

import msgspec

from sweeproom import errors, events
from sweeproom.game.grid import FLAG, HIDDEN, Cell
from sweeproom.sdk.mirror import Mirror

_MOST_UNANSWERED = 400
_LARGEST_FRAME = 16 * 1024
_HARMLESS_TWICE = ("ask", "hint", "lock", "mute", "ping", "point", "rename", "role", "rules")


@dataclass(slots=True, eq=False)
class Request:
    message: dict[str, Any]
    data: bytes
    seen: str | None  # for a move, its cell as the sender saw it
    round: int
    reply: asyncio.Future[Any]  # a message, or an exception to raise

    @property
    def kind(self) -> str:
        return str(self.message["type"])

    @property
    def cell(self) -> Cell:
        return self.message["row"], self.message["col"]

    @property
    def fits_a_frame(self) -> bool:
        return len(self.data) <= _LARGEST_FRAME


class Outbox:
    def __init__(self, room: Mirror) -> None:
        self.sent: dict[str, Request] = {}
        self.reveals = 0
        self._room = room
        self._unsent: OrderedDict[str, Request] = OrderedDict()
        self._flags: dict[Cell, Request] = {}  # the last for each cell
        self._ids = map(f"{secrets.token_urlsafe(6)}-{{}}".format, itertools.count(1))

    def add(self, message: dict[str, Any], seen: str | None) -> Request:
        id = message["id"] = next(self._ids)
        reply = asyncio.get_running_loop().create_future()
        request = Request(message, msgspec.json.encode(message), seen, self._room.round, reply)
        self._unsent[id] = request
        self.reveals += request.kind == "reveal"
        if request.kind == "flag" and seen:
            self._flags[request.cell] = request
        return request

    def next_to_send(self) -> Request | None:
        """One too big for a frame goes by another road, so it waits for those before it."""
        id, request = next(iter(self._unsent.items()), ("", None))
        if request and len(self.sent) < (_MOST_UNANSWERED if request.fits_a_frame else 1):
            self.sent[id] = self._unsent.pop(id)
            return request
        return None

    def settle(self, id: Any, reply: object) -> bool:
        """Give a request its reply. False if there is no such request."""
        if not (request := self.sent.pop(id, None) or self._unsent.pop(id, None)):
            return False
        self.reveals -= request.kind == "reveal"
        if request.kind == "flag" and request.seen and self._flags.get(request.cell) is request:
            del self._flags[request.cell]
        request.reply.set_result(reply)
        return True

    def settle_all(self, error: Exception) -> None:
        for id in [*self.sent, *self._unsent]:
            self.settle(id, error)

    def shown(self, cell: Cell) -> str:
        """The cell as it will be once our own flags have landed."""
        flag = self._flags.get(cell)
        return _flagged(self._room.board[cell], flag) if flag else self._room.board[cell]

    def review(self) -> None:
        """After a `welcome`: what had no reply may have landed, so it goes again only if safe."""
        room, expected = self._room, dict[Cell, str]()
        for id, request in list(self.sent.items()):
            if request.kind in _HARMLESS_TWICE:
                continue
            if request.seen is None and request.kind != "restart":
                self.settle(
                    id, errors.Disconnected(f"The {request.kind} may or may not have landed.")
                )
            elif request.round != room.round:
                self.settle(id, errors.Stale("stale", "A new round began while reconnecting."))
            elif request.seen is None:
                continue
            elif expected.get(request.cell, room.board[request.cell]) != request.seen:
                self.settle(id, events.Ack(room.seq, id))
            elif request.kind == "flag":
                expected[request.cell] = _flagged(request.seen, request)
        self._unsent, self.sent = OrderedDict(self.sent | self._unsent), {}


def _flagged(cell: str, flag: Request) -> str:
    return cell if cell not in HIDDEN + FLAG else FLAG if flag.message["on"] else HIDDEN
