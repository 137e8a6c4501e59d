"""What the rooms need from a store."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, Protocol

# One version for the tables and for the bytes in them. Any change to either raises it.
FORMAT = 2

_tags = Random()  # tags need only differ, and this costs no system call


class StoreError(Exception):
    """The store cannot be used. A write that raises this may or may not have landed."""


class Diverged(Exception):
    """The log no longer leads on from the entry that a reader last saw."""


class Head(NamedTuple):
    """A place in a room's log.

    After a store rolls back, a number may be used again; the random tag tells the two apart.
    """

    number: int
    tag: int

    def next(self) -> "Head":
        return Head(self.number + 1, _tags.getrandbits(63))


BEFORE_FIRST = Head(0, 0)


class Record(NamedTuple):
    """An entry of the log, or a snapshot of the room as of an entry."""

    head: Head
    data: bytes


class Stored(NamedTuple):
    snapshot: Record | None
    tail: list[Record]

    @property
    def head(self) -> Head:
        last = self.tail[-1] if self.tail else self.snapshot
        return last.head if last else BEFORE_FIRST


def gaps(keep: Sequence[range], end: int) -> Iterator[range]:
    """The entry numbers before `end` that are in none of the ranges."""
    start = 1
    for kept in (*keep, range(end, end)):
        if gap := range(start, min(kept.start, end)):
            yield gap
        start = max(start, kept.stop)


class Store(Protocol):
    """Any method may raise StoreError. Times are Unix milliseconds."""

    async def open(self) -> None:
        """Get ready, or raise a StoreError that says why not. Harmless when already open."""

    async def close(self) -> None: ...

    async def check(self) -> None:
        """Raise StoreError unless the store takes writes."""

    async def create(self, room: str, first: Record, now: int) -> bool:
        """Start a room's log. False if the room exists."""

    async def append(self, room: str, expected: Head, entry: Record) -> bool:
        """Durably add an entry. False, with nothing written, unless `expected` is the head."""

    async def load(self, room: str) -> Stored | None:
        """The room's snapshot and the entries after it, or None if there is no such room."""

    async def read(self, room: str, after: Head) -> list[Record]:
        """The entries that follow one. Raises Diverged if it or any of them is gone."""

    async def entries(self, room: str, numbers: range) -> list[Record]:
        """Those of these entries that are still kept, in order."""

    async def save_snapshot(self, room: str, snapshot: Record, keep: Sequence[range]) -> None:
        """Replace an older snapshot, and drop the entries before it that are not in `keep`.

        `keep` holds ranges of entry numbers, in order.
        """

    async def visit(self, rooms: Sequence[str], now: int) -> None:
        """Put off these rooms' expiry."""

    async def expire(self, visited_before: int) -> None:
        """Delete the rooms that nobody has visited since then."""
