"""One room's log in the store, and how far along it the room is."""

from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from sweeproom.engine import clock
from sweeproom.rooms.model import codec
from sweeproom.rooms.model.events import Began, Event
from sweeproom.rooms.model.state import RoomState
from sweeproom.store.interface import BEFORE_FIRST, Head, Record, Store, Stored, StoreError
from sweeproom.workers.thread import sized

SNAPSHOT_EVERY = 1000  # events
RECHECK_SECONDS = 1.0
# What takes about as long to replay as one small event.
_BYTES_PER_EVENT = 200
_CELLS_PER_EVENT = 2000
_KEPT_FOR_PEERS = 100  # the latest entries, which another node may not have read yet


class MissedEntry(NamedTuple):
    number: int
    events: Sequence[Event]
    answered: bool  # its senders have had their one reply already: `unavailable`


Missed = list[MissedEntry]


class Journal:
    def __init__(self, room: str, store: Store) -> None:
        self.head = BEFORE_FIRST
        self.recheck_at: float | None = None  # when to look whether a failed append landed
        self._failed: set[Head] = set()  # tries at the entry after `head`
        self._room = room
        self._store = store
        self._unsaved = 0  # events since the snapshot

    @property
    def snapshot_due(self) -> bool:
        return self._unsaved >= SNAPSHOT_EVERY

    async def load(self) -> tuple[RoomState, list[str]] | None:
        stored = await self._store.load(self._room)
        if stored is None:
            return None
        restored = await sized(codec.weight(stored), lambda: codec.restore(stored))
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

    async def catch_up(self) -> Missed:
        """The entries that the room has not seen."""
        missed: Missed = []
        if self.recheck_at:
            self.recheck_at = monotonic() + RECHECK_SECONDS  # should this fail too
        entries = await self._store.read(self._room, self.head)
        self.recheck_at = None
        # All are read before any is taken, so that an unreadable one leaves the head as it is.
        read = await sized(
            codec.weight(Stored(None, entries)),
            lambda: [codec.read_entry(data) for _, data in entries],
        )
        for (head, data), events in zip(entries, read, strict=True):
            missed.append(MissedEntry(head.number, events, answered=head in self._failed))
            self._advance(head, data, events)
        return missed

    async def save(self, state: RoomState, recency: list[str], keep_rounds: int) -> None:
        """Write a snapshot, if there is anything new. Should that fail, the log has it all."""
        if not self._unsaved:
            return
        self._unsaved = 0
        keep = state.forget_rounds(keep_rounds, self.head.number)
        if self._store.peers:
            keep.append(range(self.head.number - _KEPT_FOR_PEERS, self.head.number))
            keep.sort(key=lambda kept: kept.start)
        data = await sized(state.setup.cells, lambda: codec.write_snapshot(state, recency))
        with suppress(StoreError):
            await self._store.save_snapshot(self._room, Record(self.head, data), keep)

    async def visit(self) -> None:
        with suppress(StoreError):  # a full disk should not keep players from looking
            await self._store.visit([self._room], clock.now())

    def _advance(self, head: Head, data: bytes, events: Sequence[Event]) -> None:
        self.head = head
        self.recheck_at = None
        self._failed.clear()
        self._unsaved += len(events) + len(data) // _BYTES_PER_EVENT
        for event in events:
            if isinstance(event, Began):
                self._unsaved += event.setup.cells // _CELLS_PER_EVENT
