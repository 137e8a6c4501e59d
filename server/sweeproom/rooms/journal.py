"""One room's log in the store, and how far along it the room is."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from sweeproom.rooms import clock, records
from sweeproom.rooms.events import Event
from sweeproom.rooms.state import RoomState
from sweeproom.rooms.workbench import sized
from sweeproom.store.interface import BEFORE_FIRST, Head, Record, Store, StoreError

SNAPSHOT_EVERY = 1000  # events
_BYTES_PER_EVENT = 200  # a big entry takes as long to replay as this many bytes of small ones


class Journal:
    def __init__(self, room: str, store: Store) -> None:
        self.head = BEFORE_FIRST
        self.in_doubt: set[Head] = set()  # failed appends, one of which may yet have landed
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
        self.head = stored.head
        self._unsaved = len(stored.tail)
        return await sized(records.weight(stored), lambda: records.restore(stored))

    async def append(self, data: bytes, events: int) -> bool:
        """False if the log has moved on, and nothing was written."""
        head = self.head.next()
        try:
            landed = await self._store.append(self._room, self.head, Record(head, data))
        except StoreError:
            self.in_doubt.add(head)
            raise
        if landed:
            self.head = head
            self.in_doubt.clear()
            self._unsaved += events + len(data) // _BYTES_PER_EVENT
        return landed

    async def catch_up(self) -> list[tuple[int, Sequence[Event]]]:
        """The entries that the room has not seen, by number."""
        missed: list[tuple[int, Sequence[Event]]] = []
        entries = await self._store.read(self._room, self.head)
        for head, data in entries:
            events = records.read_entry(data)
            if head in self.in_doubt:
                # Its senders have had their one reply already: `unavailable`.
                events = [replace(event, cause=replace(event.cause, id=None)) for event in events]
            missed.append((head.number, events))
            self._unsaved += len(events)
        if entries:
            self.head = entries[-1].head
        self.in_doubt.clear()
        return missed

    async def save(self, state: RoomState, recency: list[str], keep_rounds: int) -> None:
        """Write a snapshot, if there is anything new. Should that fail, the log has it all."""
        if not self._unsaved:
            return
        self._unsaved = 0
        keep_from = state.forget_rounds(keep_rounds)
        data = await sized(state.setup.cells, lambda: records.write_snapshot(state, recency))
        with suppress(StoreError):
            await self._store.save_snapshot(self._room, Record(self.head, data), keep_from)

    async def visit(self) -> None:
        with suppress(StoreError):  # a full disk should not keep players from looking
            await self._store.visit([self._room], clock.now())
