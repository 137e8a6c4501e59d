"""A ceiling on the boards held in memory."""

import threading
from collections.abc import Callable

from sweeproom.refusal import Refusal

_KEPT_FOR_SMALL = 0.1  # so that big boards can never lock out ordinary games


class MemoryLimit:
    """Only rooms in use count against a newcomer. Empty ones are sent away to make space.

    A small board counts as `small` cells, for what a room holds besides its board.
    """

    def __init__(self, most: int, small: int) -> None:
        self._small = small
        self._most = most
        self._cells: dict[str, int] = {}
        self._resting: dict[str, Callable[[], None]] = {}  # the longest at rest first
        self._in_use = 0
        self.total = 0
        self._lock = threading.Lock()  # a restart may reserve from the worker thread

    def reserve(self, room: str, cells: int) -> None:
        """Make sure of space for a room's next board, or refuse."""
        with self._lock:
            growth = max(cells, self._small) - self._cells.get(room, 0)
            if growth <= 0:
                return
            most = self._most if cells <= self._small else self._most * (1 - _KEPT_FOR_SMALL)
            if self._in_use + growth > most:
                raise Refusal(
                    "unavailable",
                    "The server has no memory to spare for this board. Try again later.",
                    retry_after=10,
                )
            self._grow(room, growth)

    def settle(self, room: str, cells: int) -> None:
        """Record the size that a room's board turned out to have."""
        if growth := max(cells, self._small) - self._cells[room]:
            with self._lock:
                self._grow(room, growth)
        if self.total > self._most:
            self._shed()

    def rest(self, room: str, unload: Callable[[], None]) -> None:
        with self._lock:
            self._resting[room] = unload
            self._in_use -= self._cells[room]
        self._shed()

    def rouse(self, room: str) -> None:
        """Count a room as in use again, or refuse if its space has been given away."""
        with self._lock:
            del self._resting[room]
            cells = self._cells[room]
            self._in_use += cells
            self._grow(room, -cells)
        self.reserve(room, cells)

    def release(self, room: str) -> None:
        with self._lock:
            cells = self._cells.pop(room, 0)
            self.total -= cells
            if self._resting.pop(room, None) is None:
                self._in_use -= cells

    def _grow(self, room: str, growth: int) -> None:
        self._cells[room] = self._cells.get(room, 0) + growth
        self._in_use += growth
        self.total += growth

    def _shed(self) -> None:
        surplus = self.total - self._most
        for room, unload in self._resting.items():
            if surplus <= 0:
                break
            surplus -= self._cells[room]
            unload()
