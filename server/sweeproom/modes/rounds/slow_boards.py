"""Telling a room that a no-guess board is in the works. This stays out of the log."""

import asyncio
from collections.abc import Iterable

from sweeproom.engine.presence import Member
from sweeproom.modes.rounds.jobs import NeedsBoard, SolverResult
from sweeproom.modes.rounds.mode import RoundsTurn
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.protocol.bundle import Bundle
from sweeproom.protocol.frames import encode
from sweeproom.protocol.incoming import Chat, Rename
from sweeproom.protocol.outgoing import Laying
from sweeproom.rooms.jobs import Job
from sweeproom.rooms.requests import PeerMessage
from sweeproom.rooms.room import Room

QUIET_SECONDS = 0.5  # a board that is laid sooner is never announced
# Other nodes are told again and again: one may have just loaded the room, or lost a notice.
REPEAT_SECONDS = 0.5
LAPSE_SECONDS = 4.0  # after so long a silence, the node that was laying is taken for dead


class LayingRelay:
    """A node lays one board at a time for a room, but each node may be laying one."""

    def __init__(self, room: Room[RoundsState]) -> None:
        self._room = room
        self._job: Job | None = None  # of the reveal or start that awaits its board
        self._timer: asyncio.TimerHandle | None = None
        self._here: str | None = None  # the seat whose board is slow on this node
        self._elsewhere: dict[str, asyncio.TimerHandle] = {}  # each seat's lapse

    def after_turn(self, turn: RoundsTurn) -> None:
        # Only once the reveal has its reply, so that its sender hears the cause first.
        if (job := self._job) and any(request is job.request for request in turn.answered):
            self._end(job)
        if turn.job and isinstance(turn.job.need, NeedsBoard):
            if self._job:  # it has to be laid again, for another round
                self._end(self._job)
            self._job, loop = turn.job, asyncio.get_running_loop()
            self._timer = loop.call_later(QUIET_SECONDS, self._remind, turn.job, turn.job.need.seat)
        for member in turn.arrivals:
            for seat in self._seats():
                _tell([member], Laying(seat, on=True))

    def hear(self, message: Laying) -> None:
        """Take in what another node says."""
        was_known = message.by in self._seats()
        if lapse := self._elsewhere.pop(message.by, None):
            lapse.cancel()
        if message.on:
            self._elsewhere[message.by] = asyncio.get_running_loop().call_later(
                LAPSE_SECONDS, self.hear, Laying(message.by, on=False)
            )
            if not was_known:
                _tell(self._room.presence.seat_of, message)
        elif was_known or message.failed:
            self._announce_end(message)

    def close(self) -> None:
        """The room is leaving this node, and its members have been sent away."""
        for timer in (self._timer, *self._elsewhere.values()):
            if timer:
                timer.cancel()
        if self._here:
            self._room.tell_peers(PeerMessage(laying=Laying(self._here, on=False)))

    def _end(self, job: Job) -> None:
        assert isinstance(job.need, NeedsBoard)
        assert self._timer
        self._timer.cancel()
        state, solved = self._room.state, job.request.result
        is_needed = job.need.job.round == state.record.number and not state.round.minefield
        is_laid = isinstance(solved, SolverResult) and isinstance(solved.result, bytes)
        message = Laying(job.need.seat, on=False, failed=is_needed and not is_laid)
        was_told, self._job, self._here = self._here, None, None
        if was_told or message.failed:
            self._room.tell_peers(PeerMessage(laying=message))
            self._announce_end(message)

    def _seats(self) -> list[str]:
        return sorted({*self._elsewhere, *filter(None, [self._here])})

    def _remind(self, job: Job, seat: str) -> None:
        message = Laying(seat, on=True)
        if seat not in self._seats():
            _tell(self._room.presence.seat_of, message)
        if self._here is None:
            self._here = seat
            # Until now, a script could count on its replies coming in order.
            self._room.jobs.let_pass(job, (Chat, Rename))
        self._room.tell_peers(PeerMessage(laying=message))
        self._timer = asyncio.get_running_loop().call_later(REPEAT_SECONDS, self._remind, job, seat)

    def _announce_end(self, message: Laying) -> None:
        members = self._room.presence.seat_of
        _tell(members, message)
        if message.by in self._seats():  # the same seat is laying on a second node
            _tell(members, Laying(message.by, on=True))


def _tell(members: Iterable[Member], message: Laying) -> None:
    bundle = Bundle([encode(message)])
    for member in members:
        member.send(bundle)
