"""A room's unanswered requests. Whether a move may go again depends on the board and the round."""

from typing import Any, NamedTuple

import msgspec

from sweeproom import errors, events
from sweeproom.rules.board.grid import FLAG, HIDDEN, Cell
from sweeproom.sdk.outbox import HARMLESS_TWICE, MOVES, Outbox, Request
from sweeproom.sdk.room_mirror import RoomMirror

_IN_A_ROUND = {*MOVES, "finish", "ready", "restart", "start"}
_DONE_BY = {"start": ("countdown", "running", "over"), "finish": ("over",)}
_WAS_EARLY = "That move came before the opening, or in a freeze."


class _Stage(NamedTuple):
    """A race's board, as a move's sender saw it."""

    round: int
    team: str | None
    is_waiting: bool  # for the opening, or for a freeze to end
    mines_hit: int


class RoomOutbox(Outbox):
    def __init__(self, room: RoomMirror) -> None:
        super().__init__(HARMLESS_TWICE | _IN_A_ROUND | {"team", "follow"})
        self.reveals = 0
        self._room = room
        self._flags: dict[Cell, Request] = {}  # the last for each cell
        self._stages: dict[str, _Stage | None] = {}  # of the race, as each move was made

    def add(self, message: dict[str, Any], seen: str | None) -> Request:
        request = super().add(message, seen)
        request.round = self._room.round
        if request.kind == "start" and self._room.series and self._room._phase == "over":
            request.round += 1  # it opens the next round, and starts that
        if request.kind in MOVES:
            self._stages[message["id"]] = _stage_of(self._room)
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
            if request.kind == "start" and request.round == room.round + 1:
                continue
            if request.round != room.round:
                self.settle(id, errors.Stale("stale", "A new round began while reconnecting."))
            elif room.race and room.race.phase in _DONE_BY.get(request.kind, ()):
                fields = msgspec.structs.asdict(room.race)
                self.settle(id, events.Race(round=room.round, id=id, **fields))
            elif request.seen is None:
                continue
            elif expected.get(request.cell, room.board[request.cell]) != request.seen:
                self.settle(id, events.Ack(room.seq, id))
            elif request.kind == "flag":
                expected[request.cell] = _flagged(request.seen, request)
        for id, stage in list(self._stages.items()):
            if refusal := _outdated(stage, room):
                self.settle(id, refusal)
        super().review()


def _flagged(cell: str, flag: Request) -> str:
    return cell if cell not in HIDDEN + FLAG else FLAG if flag.message["on"] else HIDDEN


def _stage_of(room: RoomMirror) -> _Stage | None:
    if not room.race:
        return None
    # By the clock, since a client that is cut off is not told that its freeze has ended.
    is_waiting = room.race.phase in ("lobby", "countdown") or (room.frozen_until or 0) > room.now
    own = room.standing
    return _Stage(room.round, room.team, is_waiting, own.mines_hit if own else 0)


def _outdated(then: _Stage | None, room: RoomMirror) -> errors.Refused | None:
    """Why a move that was in order when it was made no longer is."""
    now = _stage_of(room)
    if then is None and now is None:
        return None
    if then is None or now is None or (then.round, then.team) != (now.round, now.team):
        return errors.Stale("stale", "The board changed while reconnecting.")
    if room.over:
        return errors.RoundOver("round_over", "The round ended while reconnecting.")
    if then.mines_hit != now.mines_hit and room.settings.freeze:
        return errors.TooEarly("too_early", "A mine froze the team while reconnecting.")
    return None
