"""Passing on the standings as teams make progress: only the latest, a few times a second."""

import asyncio
from collections.abc import Callable
from time import monotonic

from msgspec.structs import replace

from sweeproom.engine.presence import Presence
from sweeproom.protocol.bundle import Bundle
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Race

INTERVAL = 0.25


class StandingsRelay:
    def __init__(self, presence: Callable[[], Presence], latest: Callable[[], Race | None]) -> None:
        self._presence = presence
        self._latest = latest
        self._sent: Race | None = None
        self._sent_at = -INTERVAL
        self._timer: asyncio.TimerHandle | None = None

    def note_sent(self, message: Race | None) -> None:
        """Everyone knows this much."""
        self.cancel()
        self._sent, self._sent_at = message and replace(message, by=None, id=None), monotonic()

    def touch(self) -> None:
        """They may have changed."""
        if self._timer is None:
            wait = self._sent_at + INTERVAL - monotonic()
            self._timer = asyncio.get_running_loop().call_later(max(wait, 0), self._flush)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _flush(self) -> None:
        self._timer, self._sent_at = None, monotonic()
        # Only if they have, or the message itself would tell of a rival's flag.
        if (message := self._latest()) and message != self._sent:
            self._sent = message
            bundle = Bundle([encode(message)])
            for member in self._presence().seat_of:
                member.send(bundle)
