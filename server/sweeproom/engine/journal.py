"""One room's log in the store, and how far along it the room is."""

import logging
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

from sweeproom import clock
from sweeproom.engine.codec import Codec, weigh
from sweeproom.store.interface import (
    BEFORE_FIRST,
    NO_PAGES,
    Head,
    Record,
    Store,
    StoreError,
)
from sweeproom.workers.thread import Payer, sized

logger = logging.getLogger("sweeproom")

State = TypeVar("State")
Event = TypeVar("Event")

RECHECK_SECONDS = 1.0
_BYTES_PER_EVENT = 200  # what takes about as long to replay as one small event
_KEPT_FOR_PEERS = 100  # the latest entries, which another node may not have read yet


class MissedEntry(NamedTuple, Generic[Event]):
    number: int
    events: Sequence[Event]
    answered: bool  # its senders have had their one reply already: `unavailable`


class Journal(Generic[State, Event]):
    def __init__(
        self, room: str, store: Store, codec: Codec[State, Event], spared: int = _KEPT_FOR_PEERS
    ) -> None:
        self.head = BEFORE_FIRST
        self.saved = BEFORE_FIRST  # the snapshot that was last read or written here
        self.recheck_at: float | None = None  # when to look whether a failed append landed
        self._failed: set[Head] = set()  # tries at the entry after `head`
        self._room = room
        self._store = store
        self._codec = codec
        self._spared = spared if store.peers else 0
        self.unsaved = 0  # events since the snapshot
        self._disposable: list[int] = []  # entries that a snapshot makes useless, in order
        self._unsorted = range(0)  # entries from before the load, which may be such too

    async def load(
        self, payer: Payer | None, entry_weight: int = 0
    ) -> tuple[State, list[str]] | None:
        stored = await self._store.load(self._room)
        if stored is None:
            return None
        records = [stored.snapshot, *stored.tail] if stored.snapshot else stored.tail
        weight = weigh(records) + entry_weight * len(records)
        restored = await sized(weight, lambda: self._codec.restore(stored), payer)
        # Only now: a new head with an old state would let a stale move through.
        self.head, self.unsaved = stored.head, len(stored.tail)
        self.saved = stored.snapshot.head if stored.snapshot else BEFORE_FIRST
        self._disposable = []
        self._unsorted = range(max(self.saved.number - self._spared, 1), self.head.number + 1)
        return restored

    async def append(self, data: bytes, events: Sequence[Event], mark: bytes = b"") -> bool:
        """False if the log has moved on."""
        head = self.head.next()
        try:
            landed = await self._store.append(self._room, self.head, Record(head, data), mark)
        except StoreError:
            self._failed.add(head)
            self.recheck_at = self.recheck_at or monotonic() + RECHECK_SECONDS
            raise
        if landed:
            self._advance(head, data, events)
        return landed

    async def catch_up(self) -> list[MissedEntry[Event]]:
        """The entries that the room has not seen."""
        if self.recheck_at:
            self.recheck_at = monotonic() + RECHECK_SECONDS  # should this fail too
        entries = await self._store.read(self._room, self.head)
        self.recheck_at = None
        missed = []
        # All are read before any is taken, so that an unreadable one leaves the head as it is.
        for (head, data), events in zip(entries, await self._read(entries), strict=True):
            missed.append(MissedEntry(head.number, events, answered=head in self._failed))
            self._advance(head, data, events)
        return missed

    async def save(
        self,
        snapshot: bytes,
        keep: Sequence[range],
        pages: Mapping[str, bytes] = NO_PAGES,
        since: int = 0,
    ) -> bool:
        """Store a snapshot, and drop the entries that are not in `keep` or are not history.

        `pages` have changed `since` that entry. False if nothing was stored: the log has it all.
        """
        self.unsaved = 0
        recent = range(self.head.number - self._spared, self.head.number + 1)
        try:
            await self._sort_loaded_entries()
            keep = sorted([*_without(keep, self._disposable), recent], key=lambda kept: kept.start)
            record = Record(self.head, snapshot)
            saved = await self._store.save_snapshot(self._room, record, keep, pages, since)
        except StoreError as error:
            self.skip_snapshot(error)
            return False
        self._disposable = [number for number in self._disposable if number in recent]
        self.saved = record.head if saved else self.saved
        return saved

    def skip_snapshot(self, error: StoreError | None = None) -> None:
        """Wait until the next is due."""
        self.unsaved = 0
        if error:
            logger.warning("A snapshot was not saved, so its room will load more slowly. %s", error)

    async def visit(self) -> None:
        with suppress(StoreError):  # a full disk should not keep players from looking
            await self._store.visit([self._room], clock.now())

    async def _sort_loaded_entries(self) -> None:
        """Not at the load itself, where players are waiting."""
        if self._unsorted:
            entries = await self._store.entries(self._room, self._unsorted)
            read = zip(entries, await self._read(entries), strict=True)
            self._disposable[:0] = [e.head.number for e, each in read if self._is_disposable(each)]
            self._unsorted = range(0)

    async def _read(self, entries: Sequence[Record]) -> list[list[Event]]:
        read = self._codec.read_entry
        return await sized(weigh(entries), lambda: [read(data) for _, data in entries])

    def _is_disposable(self, events: Sequence[Event]) -> bool:
        history = self._codec.history
        return history is not None and history.isdisjoint(map(type, events))

    def _advance(self, head: Head, data: bytes, events: Sequence[Event]) -> None:
        self.head = head
        self.recheck_at = None
        self._failed.clear()
        self.unsaved += len(events) + len(data) // _BYTES_PER_EVENT
        if self._is_disposable(events):
            self._disposable.append(head.number)


def _without(ranges: Sequence[range], numbers: Sequence[int]) -> Iterator[range]:
    """What is left of the ranges with these numbers taken out. Both are in order."""
    for whole in ranges:
        start = whole.start
        for number in numbers[bisect_left(numbers, start) : bisect_left(numbers, whole.stop)]:
            if start < number:
                yield range(start, number)
            start = number + 1
        if start < whole.stop:
            yield range(start, whole.stop)
