"""A store that lasts as long as the process."""

from collections.abc import Sequence
from dataclasses import dataclass

from sweeproom.store.interface import Diverged, Head, Record, Stored


@dataclass(slots=True)
class _Log:
    entries: list[Record]
    visited_at: int
    snapshot: Record | None = None

    def index(self, head: Head) -> int | None:
        index = head.number - self.entries[0].head.number
        found = 0 <= index < len(self.entries) and self.entries[index].head == head
        return index if found else None


class MemoryStore:
    def __init__(self) -> None:
        self._logs: dict[str, _Log] = {}

    def __str__(self) -> str:
        return "memory only"

    async def open(self) -> None:
        pass

    async def close(self) -> None:
        pass

    async def check(self) -> None:
        pass

    async def create(self, room: str, first: Record, now: int) -> bool:
        if room in self._logs:
            return False
        self._logs[room] = _Log([first], now)
        return True

    async def append(self, room: str, expected: Head, entry: Record) -> bool:
        log = self._logs.get(room)
        if log is None or log.entries[-1].head != expected:
            return False
        log.entries.append(entry)
        return True

    async def load(self, room: str) -> Stored | None:
        log = self._logs.get(room)
        if log is None:
            return None
        tail = await self.read(room, log.snapshot.head) if log.snapshot else log.entries.copy()
        return Stored(log.snapshot, tail)

    async def read(self, room: str, after: Head) -> list[Record]:
        log = self._logs.get(room)
        if log is None or (index := log.index(after)) is None:
            raise Diverged
        return log.entries[index + 1 :]

    async def save_snapshot(self, room: str, snapshot: Record, keep_from: int) -> None:
        log = self._logs.get(room)
        if log is None or log.index(snapshot.head) is None:
            return
        if log.snapshot and log.snapshot.head.number > snapshot.head.number:
            return
        log.snapshot = snapshot
        first_kept = min(keep_from, snapshot.head.number)
        del log.entries[: max(first_kept - log.entries[0].head.number, 0)]

    async def visit(self, rooms: Sequence[str], now: int) -> None:
        for room in rooms:
            if log := self._logs.get(room):
                log.visited_at = now

    async def expire(self, visited_before: int) -> None:
        logs = self._logs.items()
        self._logs = {room: log for room, log in logs if log.visited_at >= visited_before}
