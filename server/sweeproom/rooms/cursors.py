"""Passing on cursors: only the latest of each, a few times a second."""

import asyncio
from collections.abc import Callable, Mapping

from sweeproom.game.grid import Cell
from sweeproom.protocol.frames import Bundle, encode
from sweeproom.protocol.outgoing import Cursors
from sweeproom.rooms.presence import Presence

INTERVAL = 0.05


class CursorRelay:
    def __init__(self, presence: Callable[[], Presence]) -> None:
        self._presence = presence
        self._moved: dict[str, Cell] = {}

    def move(self, cursors: Mapping[str, Cell]) -> None:
        if not self._moved:
            asyncio.get_running_loop().call_later(INTERVAL, self._flush)
        self._moved.update(cursors)

    def _flush(self) -> None:
        moved, self._moved = self._moved, {}
        bundle = Bundle([encode(Cursors([(seat, *cell) for seat, cell in moved.items()]))])
        for member in self._presence().seat_of:
            if member.wants_cursors:
                member.send(bundle)
