"""One room's log in the store, and how far along it the room is."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

from sweeproom.engine import clock
from sweeproom.engine.codec import Codec, weigh
from sweeproom.store.interface import BEFORE_FIRST, Head, Record, Store, StoreError
from sweeproom.workers.thread import sized

logger = logging.getLogger("sweeproom")

State = TypeVar("State")
Event = TypeVar("Event")

SNAPSHOT_EVERY = 1000  # events
RECHECK_SECONDS = 1.0
_BYTES_PER_EVENT = 200  # what takes about as long to replay as one small event
_KEPT_FOR_PEERS = 100  # the latest entries, which another node may not have read yet


class MissedEntry(NamedTuple, Generic[Event]):
    number: int
    events: Sequence[Event]
    answered: bool  # its senders have had their one reply already: `unavailable`


class Journal(Generic[State, Event]):
    def __init__(self, room: str, store: Store, codec: Codec[State, Event]) -> None:
        self.head = BEFORE_FIRST
        self.recheck_at: float | None = None  # when to look whether a failed append landed
        self._failed: set[Head] = set()  # tries at the entry after `head`
        self._room = room
        self._store = store
        self._codec = codec
        self._unsaved = 0  # events since the snapshot

    @property
    def has_unsaved(self) -> bool:
        return self._unsaved > 0

    @property
    def snapshot_due(self) -> bool:
        return self._unsaved >= SNAPSHOT_EVERY

    async def load(self) -> tuple[State, list[str]] | None:
        stored = await self._store.load(self._room)
        if stored is None:
            return None
        records = [stored.snapshot, *stored.tail] if stored.snapshot else stored.tail
        restored = await sized(weigh(records), lambda: self._codec.restore(stored))
        # Only now: a new head with an old state would let a stale move through.
        self.head, self._unsaved = stored.head, len(stored.tail)
        return restored

    async def append(self, data: bytes, events: Sequence[Event]) -> bool:
        """False if the log has moved on, and nothing was written."""
        head = self.head.next()
        try:
            landed = await self._store.append(self._room, self.head, Record(head, data))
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

    async def save(self, snapshot: bytes, keep: list[range]) -> None:
        """Store a snapshot, and drop the entries that are not in `keep`.

        Should that fail, the log has it all.
        """
        self._unsaved = 0
        if self._store.peers:
            keep = [*keep, range(self.head.number - _KEPT_FOR_PEERS, self.head.number)]
            keep.sort(key=lambda kept: kept.start)
        try:
            await self._store.save_snapshot(self._room, Record(self.head, snapshot), keep)
        except StoreError as error:
            logger.warning("A snapshot was not saved, so its room will load more slowly. %s", error)

    async def visit(self) -> None:
        with suppress(StoreError):  # a full disk should not keep players from looking
            await self._store.visit([self._room], clock.now())

    async def _read(self, entries: Sequence[Record]) -> list[list[Event]]:
        read = self._codec.read_entry
        return await sized(weigh(entries), lambda: [read(data) for _, data in entries])

    def _advance(self, head: Head, data: bytes, events: Sequence[Event]) -> None:
        self.head = head
        self.recheck_at = None
        self._failed.clear()
        self._unsaved += self._codec.replay_cost(events) + len(data) // _BYTES_PER_EVENT
