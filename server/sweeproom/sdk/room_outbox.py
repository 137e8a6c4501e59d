"""A room's unanswered requests. Whether a move may go again depends on the board and the round."""

from typing import Any

import msgspec

from sweeproom import errors, events
from sweeproom.rules.board.grid import FLAG, HIDDEN, Cell
from sweeproom.sdk.mirror import Mirror
from sweeproom.sdk.outbox import HARMLESS_TWICE, MOVES, Outbox, Request
from sweeproom.sdk.stages import Stage, overtaken, stage_of

_IN_A_ROUND = {*MOVES, "restart", "start"}
_WAS_EARLY = "That move came before the opening, or in a freeze."


class RoomOutbox(Outbox):
    def __init__(self, room: Mirror) -> None:
        super().__init__(HARMLESS_TWICE | _IN_A_ROUND | {"team", "follow"})
        self.reveals = 0
        self._room = room
        self._flags: dict[Cell, Request] = {}  # the last for each cell
        self._stages: dict[str, Stage | None] = {}  # of the race, as each move was made

    def add(self, message: dict[str, Any], seen: str | None) -> Request:
        request = super().add(message, seen)
        request.round = self._room.round
        if request.kind in MOVES:
            self._stages[message["id"]] = stage_of(self._room)
        self.reveals += request.kind == "reveal"
        if request.kind == "flag" and seen:
            self._flags[request.cell] = request
        return request

    def settle(self, id: Any, reply: object) -> Request | None:
        if request := super().settle(id, reply):
            self._stages.pop(id, None)
            self.reveals -= request.kind == "reveal"
            if request.kind == "flag" and request.seen and self._flags.get(request.cell) is request:
                del self._flags[request.cell]
        return request

    def shown(self, cell: Cell) -> str:
        """The cell as it will be once our own flags have landed."""
        flag = self._flags.get(cell)
        return _flagged(self._room.board[cell], flag) if flag else self._room.board[cell]

    def review(self) -> None:
        """A move goes again only in the same round, and if its cell is as the sender saw it.

        In a race, even one that was never sent goes only in the stage in which it was made.
        """
        room, expected = self._room, dict[Cell, str]()
        for id, stage in list(self._stages.items()):
            if stage and stage.is_waiting:
                self.settle(id, errors.TooEarly("too_early", _WAS_EARLY))
        for id, request in list(self.sent.items()):
            if request.kind not in _IN_A_ROUND:
                continue
            if request.round != room.round:
                self.settle(id, errors.Stale("stale", "A new round began while reconnecting."))
            elif request.kind == "start" and room.race and room.race.phase != "lobby":
                fields = msgspec.structs.asdict(room.race)
                self.settle(id, events.Race(round=room.round, id=id, **fields))
            elif request.seen is None:
                continue
            elif expected.get(request.cell, room.board[request.cell]) != request.seen:
                self.settle(id, events.Ack(room.seq, id))
            elif request.kind == "flag":
                expected[request.cell] = _flagged(request.seen, request)
        for id, stage in list(self._stages.items()):
            if refusal := overtaken(stage, room):
                self.settle(id, refusal)
        super().review()


def _flagged(cell: str, flag: Request) -> str:
    return cell if cell not in HIDDEN + FLAG else FLAG if flag.message["on"] else HIDDEN
