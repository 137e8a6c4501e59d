"""A store that lasts as long as the process."""

import asyncio
from bisect import bisect_left, bisect_right, insort
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from sweeproom.store.interface import (
    BEFORE_FIRST,
    NO_LIMIT,
    NO_PAGES,
    PAGES_AT_ONCE,
    Deleted,
    Diverged,
    Head,
    MetaKey,
    Pages,
    Record,
    Stored,
    Whole,
    gaps,
    prefix_of,
)


@dataclass(slots=True)
class _Log:
    entries: dict[int, Record]
    head: Head
    visited_at: int
    snapshot: Record | None = None
    pages: dict[str, bytes] = field(default_factory=dict)

    @property
    def saved(self) -> Head:
        return self.snapshot.head if self.snapshot else BEFORE_FIRST

    def holds(self, head: Head) -> bool:
        return head.number in self.entries and self.entries[head.number].head == head


class MemoryStore:
    peers = None

    def __init__(self) -> None:
        self._logs: dict[str, _Log] = {}
        self._ids: list[str] = []  # in order
        self._staged: dict[str, dict[str, bytes]] = {}
        self._meta: dict[MetaKey, bytes] = {}
        self._marks: dict[str, dict[Head, bytes]] = {}

    def __str__(self) -> str:
        return "memory only"

    def take_over(self, earlier: "MemoryStore") -> None:
        self._logs, self._ids, self._meta = earlier._logs, earlier._ids, earlier._meta
        self._marks = earlier._marks

    async def open(self, *, only_to_read: bool = False) -> None:
        pass

    async def close(self) -> None:
        pass

    async def check(self) -> None:
        pass

    async def create(self, room: str, first: Record, now: int) -> bool:
        if room in self._logs:
            return False
        self._logs[room] = _Log({first.head.number: first}, first.head, now)
        insort(self._ids, room)
        return True

    async def append(self, room: str, expected: Head, entry: Record, mark: bytes = b"") -> bool:
        log = self._logs.get(room)
        landed = log is not None and log.head == expected
        if log and landed:
            log.entries[entry.head.number] = entry
            log.head = entry.head
            if mark:
                self._marks.setdefault(room, {})[entry.head] = mark
        await asyncio.sleep(0)  # as any other store would
        return landed

    async def marked(self) -> list[str]:
        return list(self._marks)

    async def marks(self, room: str) -> dict[Head, bytes]:
        return dict(self._marks.get(room, {}))

    async def unmark(self, room: str, head: Head) -> None:
        if (marks := self._marks.get(room, {})).pop(head, None) and not marks:
            del self._marks[room]

    async def load(self, room: str) -> Stored | None:
        log = self._logs.get(room)
        if log is None:
            return None
        tail = await self.read(room, log.snapshot.head) if log.snapshot else [*log.entries.values()]
        return Stored(log.snapshot, tail)

    async def read(self, room: str, after: Head) -> list[Record]:
        log = self._logs.get(room)
        if log is None:
            raise Deleted
        if not log.holds(after):
            raise Diverged
        try:
            return [log.entries[number + 1] for number in range(after.number, log.head.number)]
        except KeyError:
            raise Diverged from None

    async def entries(self, room: str, numbers: range, limit: int = NO_LIMIT) -> list[Record]:
        kept = self._logs[room].entries if room in self._logs else {}
        # A trimmed log may be far shorter than its numbers are high.
        candidates = numbers if len(numbers) < len(kept) else filter(numbers.__contains__, kept)
        return list(islice((kept[number] for number in candidates if number in kept), limit))

    async def save_snapshot(
        self,
        room: str,
        snapshot: Record,
        keep: Sequence[range],
        pages: Mapping[str, bytes] = NO_PAGES,
        since: int = 0,
    ) -> bool:
        log = self._logs.get(room)
        if log is None or not log.holds(snapshot.head):
            return False
        if not since <= log.saved.number <= snapshot.head.number:
            return False
        log.snapshot = snapshot
        log.pages.update(pages)
        numbers = list(log.entries)
        for gap in gaps(keep, snapshot.head.number):
            for number in numbers[bisect_left(numbers, gap.start) : bisect_left(numbers, gap.stop)]:
                del log.entries[number]
        return True

    async def read_pages(self, room: str, keys: Sequence[str]) -> Pages:
        if (log := self._logs.get(room)) is None:
            return Pages(BEFORE_FIRST, {})
        return Pages(log.saved, {key: log.pages[key] for key in keys if key in log.pages})

    async def scan_pages(self, room: str) -> AsyncIterator[dict[str, bytes]]:
        pages = self._logs[room].pages if room in self._logs else {}
        keys = list(pages)
        for start in range(0, len(keys), PAGES_AT_ONCE):
            yield {key: pages[key] for key in keys[start : start + PAGES_AT_ONCE]}

    async def changed_pages(self, room: str, since: Head) -> Pages:
        if (unchanged := await self.read_pages(room, ())).head != since:
            raise Diverged
        return unchanged

    async def stage_pages(self, room: str, name: str, pages: Mapping[str, bytes]) -> None:
        self._staged.setdefault(name, {}).update(pages)

    async def visit(self, rooms: Sequence[str], now: int) -> None:
        for room in rooms:
            if log := self._logs.get(room):
                log.visited_at = now

    async def expire(
        self, visited_before: int, prefix: str = "", *, only_unused: bool = False
    ) -> list[str]:
        expired = [
            room
            for room, log in self._logs.items()
            if log.visited_at < visited_before and prefix_of(room) == prefix
            if not only_unused or log.head.number == 1
        ]
        for room in expired:
            await self.delete(room)
        return expired

    async def delete(self, room: str) -> bool:
        if self._logs.pop(room, None) is None:
            return False
        del self._ids[bisect_left(self._ids, room)]
        self._marks.pop(room, None)
        return True

    async def page(
        self, after: str, limit: int, prefix: str = "", part: str = ""
    ) -> dict[str, int]:
        start = max(bisect_right(self._ids, after), bisect_left(self._ids, prefix))
        rooms = (room for room in islice(self._ids, start, None) if prefix_of(room) == prefix)
        rooms = (room for room in rooms if part in room[len(prefix) :])
        return {room: self._logs[room].visited_at for room in islice(rooms, limit)}

    async def rooms(self) -> dict[str, int]:
        return {room: log.visited_at for room, log in self._logs.items()}

    async def install(self, room: str, whole: Whole, replacing: Head | None) -> bool:
        pages = self._staged.pop(whole.pages, {})
        if replacing != (self._logs[room].head if room in self._logs else None):
            return False
        if replacing is None:
            insort(self._ids, room)
        entries = {entry.head.number: entry for entry in whole.entries}
        head = whole.entries[-1].head
        self._logs[room] = _Log(entries, head, whole.visited_at, whole.snapshot, pages)
        self._marks.pop(room, None)
        if whole.marks:
            self._marks[room] = dict(whole.marks)
        return True

    async def meta(self, key: MetaKey) -> bytes:
        return self._meta.get(key, b"")

    async def set_meta(self, key: MetaKey, value: bytes, *, replace: bool = True) -> None:
        if replace or key not in self._meta:
            self._meta[key] = value

    async def compact(self) -> None:
        pass
