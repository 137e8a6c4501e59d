"""A ceiling on what rooms hold in memory, and a share of it for each address."""

import math
import threading
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from sweeproom.refusal import Refusal

SMALL_ROOM = 10_000  # cells: the least that a room counts for

_SHARE = 0.25
_KEPT_FOR_SMALL = 0.1  # so that big boards can never lock out ordinary games


@dataclass(slots=True)
class _Holding:
    cells: int
    payer: str  # the address that last made it grow


class MemoryLimit:
    """Everything is measured in cells, of about 2 bytes. A *holder* is a room, or a part of one.

    Only rooms in use count against a newcomer. Empty ones are sent away to make space.
    """

    def __init__(self, most: int, *, is_shared: bool) -> None:
        self.total = 0
        self._most = most
        self._share = most * _SHARE if is_shared else math.inf
        self._holdings: dict[Hashable, _Holding] = {}
        self._resting: dict[Hashable, Callable[[], None]] = {}  # the longest at rest first
        self._in_use = 0
        self._in_use_by: Counter[str] = Counter()
        self._lock = threading.Lock()  # a restart may reserve from the worker thread

    def reserve(self, holder: Hashable, cells: int, payer: str, *, is_cache: bool = False) -> None:
        """Make sure of so much space in all, or refuse.

        An address that holds nothing else may have one board that is bigger than its share.
        """
        with self._lock:
            before = self._holdings.get(holder) or _Holding(0, payer)
            if cells <= before.cells:
                return
            part = 1 if cells <= SMALL_ROOM else 1 - _KEPT_FOR_SMALL
            others = self._in_use_by[payer] - (before.cells if before.payer == payer else 0)
            if payer and (others or is_cache) and others + cells > part * self._share:
                raise _past_share()
            if self._in_use - before.cells + cells > part * self._most:
                raise Refusal(
                    "unavailable",
                    "The server has no memory to spare for this board. Try again later.",
                    retry_after=10,
                )
            self._set(holder, _Holding(cells, payer))

    def settle(self, holder: Hashable, cells: int) -> None:
        """Record the size that it turned out to have."""
        if cells != (holding := self._holdings[holder]).cells:
            with self._lock:
                self._set(holder, _Holding(cells, holding.payer))
        if self.total > self._most:
            self._shed()

    def is_over(self, holder: Hashable) -> bool:
        """Whether it should give up what it can do without."""
        return self._in_use > self._most or self._in_use_by[self.payer_of(holder)] > self._share

    def check_share(self, payer: str) -> None:
        if self._in_use_by[payer] > self._share:
            raise _past_share()

    def rest(self, room: str, unload: Callable[[], None]) -> None:
        with self._lock:
            self._resting[room] = unload
            self._count_in_use(self._holdings[room], -1)
        self._shed()

    def payer_of(self, holder: Hashable) -> str:
        return self._holdings[holder].payer if holder in self._holdings else ""

    def release(self, holder: Hashable) -> None:
        """A room at rest is released before it is reserved again, which may be refused."""
        with self._lock:
            self._set(holder, None)

    def _set(self, holder: Hashable, holding: _Holding | None) -> None:
        if before := self._holdings.pop(holder, None):
            self.total -= before.cells
            if self._resting.pop(holder, None) is None:
                self._count_in_use(before, -1)
        if holding:
            self._holdings[holder] = holding
            self.total += holding.cells
            self._count_in_use(holding, 1)

    def _count_in_use(self, holding: _Holding, sign: int) -> None:
        self._in_use += sign * holding.cells
        self._in_use_by[holding.payer] += sign * holding.cells
        if not self._in_use_by[holding.payer]:
            del self._in_use_by[holding.payer]

    def _shed(self) -> None:
        surplus = self.total - self._most
        for room, unload in self._resting.items():
            if surplus <= 0:
                break
            surplus -= self._holdings[room].cells
            unload()


def _past_share() -> Refusal:
    return Refusal(
        "rate_limited",
        "Your address has its whole share of the server's memory. Leave another game first.",
        retry_after=10,
    )
