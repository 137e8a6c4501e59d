"""Passing on the standings as teams make progress: only the latest, a few times a second."""

import asyncio
from time import monotonic

from msgspec.structs import replace

from sweeproom.modes.race import ranks
from sweeproom.modes.rounds import views
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.protocol.bundle import Bundle
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Race
from sweeproom.rooms.room import Room

INTERVAL = 0.25


class StandingsRelay:
    def __init__(self, room: Room[RoundsState]) -> None:
        self._room = room
        self._sent: Race | None = None
        self._sent_at = -INTERVAL
        self._timer: asyncio.TimerHandle | None = None
        self._note_sent(self._latest())

    def after_turn(self, before: RoundsState) -> None:
        """The race has changed, so the standings may have."""
        if (told := self._room.state.standings_told) is not before.standings_told:
            self._note_sent(told)
        if self._timer is None:
            wait = self._sent_at + INTERVAL - monotonic()
            self._timer = asyncio.get_running_loop().call_later(max(wait, 0), self._flush)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _latest(self) -> Race | None:
        state = self._room.state
        return views.race(state, ranks.standings(state)) if state.race else None

    def _note_sent(self, message: Race | None) -> None:
        """Everyone knows this much."""
        self.close()
        self._sent, self._sent_at = message and replace(message, by=None, id=None), monotonic()

    def _flush(self) -> None:
        self._timer, self._sent_at = None, monotonic()
        # Only if they have, or the message itself would tell of a rival's flag.
        if (message := self._latest()) and message != self._sent:
            self._sent = message
            bundle = Bundle([encode(message)])
            for member in self._room.presence.seat_of:
                member.send(bundle)
