"""Doing costly work once: for all who ask at the same time, and for those who ask soon after."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class SizedCache(Generic[T]):
    """Bounded in bytes. The least recently used go first, and one that cannot fit is not kept."""

    def __init__(self, most_bytes: int) -> None:
        self.size = 0
        self._most = most_bytes
        self._kept: dict[Hashable, tuple[T, int]] = {}

    def get(self, key: Hashable) -> T | None:
        if key not in self._kept:
            return None
        self._kept[key] = kept = self._kept.pop(key)
        return kept[0]

    def put(self, key: Hashable, value: T, size: int) -> None:
        self._drop(key)
        if size <= self._most:
            self._kept[key] = value, size
            self.size += size
        while self.size > self._most:
            self._drop(next(iter(self._kept)))

    def _drop(self, key: Hashable) -> None:
        if kept := self._kept.pop(key, None):
            self.size -= kept[1]


@dataclass(slots=True)
class _Flight(Generic[T]):
    task: asyncio.Task[T]
    waiters: int = 0


class SingleFlight(Generic[T]):
    """Callers with the same key share one task, which is cancelled when the last of them is."""

    def __init__(self) -> None:
        self._flights: dict[Hashable, _Flight[T]] = {}

    async def run(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        if (flight := self._flights.get(key)) is None:
            flight = self._flights[key] = _Flight(asyncio.create_task(work()))
        flight.waiters += 1
        try:
            return await asyncio.shield(flight.task)
        finally:
            flight.waiters -= 1
            if not flight.waiters:
                del self._flights[key]
                flight.task.cancel()
