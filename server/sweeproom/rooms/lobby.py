"""The listed rooms and worlds that have someone online. Like presence, it is never stored.

Each node lists those that have players on it, and leaves that list for the others with each
heartbeat. So a dead node's games go when its seats do.
"""

import asyncio
import heapq
from collections.abc import Iterable
from contextlib import suppress
from time import monotonic

import msgspec

from sweeproom.protocol.outgoing import Status
from sweeproom.store.interface import Peers, StoreError

MOST_LISTED = 100
_FRESH_SECONDS = 1.0


class Entry(msgspec.Struct, frozen=True, gc=False):
    room: str  # as the store knows it, with any prefix
    title: str
    mode: str
    online: int
    status: Status


_entries = msgspec.msgpack.Decoder(list[Entry])


class Lobby:
    def __init__(self, peers: Peers | None, is_on: bool) -> None:
        self._peers = peers
        self._here: dict[str, Entry] = {}
        self._fullest_here: list[Entry] | None = None  # until the next change
        self._elsewhere: list[Entry] = []
        self._stale_at = 0.0
        self._reading: asyncio.Task[None] | None = None
        if peers and is_on:
            peers.share(self._for_peers)

    def update(self, room: str, title: str, people: int, mode: str, status: Status) -> None:
        """After each turn of a room that is listed, or was until then. Nobody means unlisted."""
        if not people:
            self.remove(room)
            return
        entry = Entry(room, title, mode, people, status)
        if entry != self._here.get(room):
            self._here[room], self._fullest_here = entry, None

    def remove(self, room: str) -> None:
        if self._here.pop(room, None):
            self._fullest_here = None

    def title_of(self, room: str) -> str:
        """Empty unless this node lists it."""
        return self._here[room].title if room in self._here else ""

    async def entries(self) -> list[Entry]:
        """The fullest first. However many ask, the store is read at most once a second."""
        if self._peers and monotonic() >= self._stale_at:
            if not self._reading or self._reading.done():
                self._reading = asyncio.create_task(self._read(self._peers))
            await asyncio.shield(self._reading)
        by_room = {entry.room: entry for entry in (*self._elsewhere, *self._own())}
        return _fullest(by_room.values())

    def _own(self) -> list[Entry]:
        if self._fullest_here is None:
            self._fullest_here = _fullest(self._here.values())
        return self._fullest_here

    def _for_peers(self) -> bytes:
        return msgspec.msgpack.encode(self._own()) if self._here else b""

    async def _read(self, peers: Peers) -> None:
        found: list[Entry] = []
        with suppress(StoreError):  # this node's own are still worth showing
            for data in await peers.shared():
                with suppress(msgspec.DecodeError):  # a newer node's, during an upgrade
                    found += _entries.decode(data)
        self._elsewhere = _fullest({entry.room: entry for entry in found}.values())
        self._stale_at = monotonic() + _FRESH_SECONDS


def _fullest(entries: Iterable[Entry]) -> list[Entry]:
    return heapq.nsmallest(MOST_LISTED, entries, key=lambda entry: (-entry.online, entry.room))
