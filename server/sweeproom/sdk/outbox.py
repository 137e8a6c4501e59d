"""Requests that have no reply yet, in the order that they were made."""

import asyncio
import itertools
import secrets
from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

from sweeproom import errors
from sweeproom.rules.board.grid import Cell
from sweeproom.sdk.http import to_json

_MOST_UNANSWERED = 400
_LARGEST_FRAME = 16 * 1024
MOVES = {"reveal", "flag", "chord"}
HARMLESS_TWICE = {"ask", "hint", "lock", "mute", "ping", "point", "rename", "role", "rules"}


@dataclass(slots=True, eq=False)
class Request:
    message: dict[str, Any]
    data: bytes
    reply: asyncio.Future[Any]  # a message, or an exception to raise
    seen: str | None  # for a move in a room, its cell as the sender saw it
    round: int = 0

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
    def __init__(self, harmless_twice: set[str]) -> None:
        """`harmless_twice` are the types of message that go again after a reconnect."""
        self.sent: dict[str, Request] = {}
        self._harmless_twice = harmless_twice
        self._unsent: OrderedDict[str, Request] = OrderedDict()
        self._ids = map(f"{secrets.token_urlsafe(6)}-{{}}".format, itertools.count(1))

    def add(self, message: dict[str, Any], seen: str | None) -> Request:
        id = message["id"] = next(self._ids)
        reply = asyncio.get_running_loop().create_future()
        request = self._unsent[id] = Request(message, to_json(message), reply, seen)
        return request

    def has(self, kind: str) -> bool:
        return any(
            r.kind == kind for r in itertools.chain(self.sent.values(), self._unsent.values())
        )

    def next_to_send(self) -> Request | None:
        """One too big for a frame goes by HTTP, so it waits for those before it."""
        id, request = next(iter(self._unsent.items()), ("", None))
        if request and len(self.sent) < (_MOST_UNANSWERED if request.fits_a_frame else 1):
            self.sent[id] = self._unsent.pop(id)
            return request
        return None

    def settle(self, id: Any, reply: object) -> Request | None:
        """Give a request its reply, if there is such a request."""
        if request := self.sent.pop(id, None) or self._unsent.pop(id, None):
            request.reply.set_result(reply)
        return request

    def settle_all(self, error: Exception) -> None:
        for id in [*self.sent, *self._unsent]:
            self.settle(id, error)

    def review(self) -> None:
        """After a `welcome`: what had no reply may have landed, so it goes again only if safe."""
        for id, request in list(self.sent.items()):
            if request.kind not in self._harmless_twice:
                doubt = f"The {request.kind} may or may not have landed."
                self.settle(id, errors.Disconnected(doubt))
        self._unsent, self.sent = OrderedDict(self.sent | self._unsent), {}
