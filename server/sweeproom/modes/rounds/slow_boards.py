"""Telling a room that a no-guess board is in the works. This stays out of the log."""

import asyncio
from collections.abc import Callable, Iterable

from sweeproom.engine.cluster import Cluster
from sweeproom.engine.member import Member
from sweeproom.engine.presence import Presence
from sweeproom.protocol.bundle import Bundle
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Laying
from sweeproom.rooms.requests import Gossip

QUIET_SECONDS = 0.5  # a board that is laid sooner is never announced
# Other nodes are told again and again: one may have just loaded the room, or lost a notice.
REPEAT_SECONDS = 0.5
LAPSE_SECONDS = 4.0  # after so long a silence, the node that was laying is taken for dead


class LayingRelay:
    """A node lays one board at a time for a room, but each node may be laying one."""

    def __init__(
        self, presence: Callable[[], Presence], cluster: Cluster, on_slow: Callable[[], None]
    ) -> None:
        self._presence = presence
        self._cluster = cluster
        self._on_slow = on_slow
        self._timer: asyncio.TimerHandle | None = None
        self._here: str | None = None  # the seat whose board is slow on this node
        self._elsewhere: dict[str, asyncio.TimerHandle] = {}  # each seat's lapse

    def begin(self, seat: str) -> None:
        self._timer = asyncio.get_running_loop().call_later(QUIET_SECONDS, self._remind, seat)

    def end(self, seat: str, *, failed: bool) -> None:
        if self._timer:
            self._timer.cancel()
        if self._here or failed:
            self._here = None
            message = Laying(seat, on=False, failed=failed)
            self._cluster.say(Gossip(laying=message))
            self._announce_end(message)

    def overhear(self, message: Laying) -> None:
        """Take in what another node says."""
        was_known = message.by in self._seats()
        if lapse := self._elsewhere.pop(message.by, None):
            lapse.cancel()
        if message.on:
            self._elsewhere[message.by] = asyncio.get_running_loop().call_later(
                LAPSE_SECONDS, self.overhear, Laying(message.by, on=False)
            )
            if not was_known:
                _tell(self._presence().seat_of, message)
        elif was_known or message.failed:
            self._announce_end(message)

    def greet(self, member: Member) -> None:
        for seat in self._seats():
            _tell([member], Laying(seat, on=True))

    def close(self) -> None:
        """The room is leaving this node, and its members have been sent away."""
        for timer in (self._timer, *self._elsewhere.values()):
            if timer:
                timer.cancel()
        if self._here:
            self._cluster.say(Gossip(laying=Laying(self._here, on=False)))

    def _seats(self) -> list[str]:
        return sorted({*self._elsewhere, *filter(None, [self._here])})

    def _remind(self, seat: str) -> None:
        message = Laying(seat, on=True)
        if seat not in self._seats():
            _tell(self._presence().seat_of, message)
        if self._here is None:
            self._here = seat
            self._on_slow()
        self._cluster.say(Gossip(laying=message))
        self._timer = asyncio.get_running_loop().call_later(REPEAT_SECONDS, self._remind, seat)

    def _announce_end(self, message: Laying) -> None:
        members = self._presence().seat_of
        _tell(members, message)
        if message.by in self._seats():  # the same seat is laying on a second node
            _tell(members, Laying(message.by, on=True))


def _tell(members: Iterable[Member], message: Laying) -> None:
    bundle = Bundle([encode(message)])
    for member in members:
        member.send(bundle)
