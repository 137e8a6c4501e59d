"""When a room that has requests gets its turn."""

import asyncio
from collections.abc import Callable
from time import monotonic

INTERVAL = 0.003  # seconds; a longer one saves CPU and adds latency
MANY_ROOMS = 4
_CONTENDED_SECONDS = 1.0


class Scheduler:
    """Rooms take turns as soon as they can, until many do so in one interval.

    From then on they go together, once in each interval. They share a sync of the disk, which
    costs far more than an entry, and each finds the code that it runs still in the CPU's caches.
    """

    def __init__(self, interval: float = INTERVAL) -> None:
        self._interval = interval
        self._due: list[Callable[[], None]] = []
        # Rooms are remembered by `id`, so that one which has unloaded is not kept in memory.
        self._served: set[int] = set()  # in this interval
        self._interval_end = 0.0
        self._last: int | None = None
        self._contended_until = 0.0

    @property
    def is_contended(self) -> bool:
        """Whether more than one room has had a turn lately."""
        return monotonic() < self._contended_until

    def schedule(self, turn: Callable[[], None]) -> None:
        """Never at once, so that what arrives together is one batch.

        `turn` stands for its room, so it is the same object each time. It must not raise.
        """
        if not self._due:
            loop = asyncio.get_running_loop()
            if len(self._served) >= MANY_ROOMS and (left := self._interval_end - monotonic()) > 0:
                loop.call_later(left, self._run)
            else:
                loop.call_soon(self._run)
        self._due.append(turn)

    def _run(self) -> None:
        now = monotonic()
        due, self._due = self._due, []
        if len(self._served) >= MANY_ROOMS or now >= self._interval_end:
            self._served.clear()
            self._interval_end = now + self._interval
        self._served.update(map(id, due))
        if len(due) > 1 or self._last not in (id(due[0]), None):
            self._contended_until = now + _CONTENDED_SECONDS
        self._last = id(due[-1])
        for turn in due:
            turn()
