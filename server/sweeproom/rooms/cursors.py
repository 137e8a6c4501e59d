"""Passing on cursors: only the latest of each, a few times a second."""

import asyncio
from collections.abc import Callable, Mapping
from time import perf_counter

from sweeproom.game.grid import Cell
from sweeproom.protocol.frames import Bundle, encode
from sweeproom.protocol.outgoing import Cursors
from sweeproom.rooms.company import Company
from sweeproom.rooms.presence import Presence
from sweeproom.rooms.requests import Gestures

INTERVAL = 0.05
SHARE_OF_CORE = 0.1  # a crowded room gets its cursors less often, rather than take more


class CursorRelay:
    def __init__(self, presence: Callable[[], Presence], company: Company) -> None:
        self._presence = presence
        self._company = company
        self._moved: dict[str, Cell] = {}
        self._moved_here: dict[str, Cell] = {}
        self._interval = INTERVAL

    def move(self, here: Mapping[str, Cell], elsewhere: Mapping[str, Cell]) -> None:
        if not self._moved:
            asyncio.get_running_loop().call_later(self._interval, self._flush)
        self._moved |= {**elsewhere, **here}
        self._moved_here |= here

    def _flush(self) -> None:
        started = perf_counter()
        moved, self._moved = self._moved, {}
        bundle = Bundle([encode(Cursors([(seat, *cell) for seat, cell in moved.items()]))])
        for member in self._presence().seat_of:
            if member.wants_cursors:
                member.send(bundle)
        if self._moved_here and self._presence().elsewhere:
            self._company.say(Gestures(cursors=self._moved_here))
        self._moved_here = {}
        self._interval = max(INTERVAL, (perf_counter() - started) / SHARE_OF_CORE)
