"""A room's dealings with the same room on other nodes."""

import asyncio
from typing import Any, Protocol

import msgspec

from sweeproom.engine.inbox import Inbox
from sweeproom.engine.journal import Journal, MissedEntry
from sweeproom.engine.presence import Presence
from sweeproom.store.interface import Head, Peers, StoreError


class _Room(Protocol):
    id: str
    inbox: Inbox[Any]
    journal: Journal[Any, Any]
    presence: Presence

    def on_peer_message(self, data: bytes) -> None: ...


class Cluster:
    """It is also the store's `Listener` for the room."""

    def __init__(self, room: _Room, peers: Peers) -> None:
        self.has_news = False
        self._room = room
        self._peers = peers
        self._shown: frozenset[str] = frozenset()

    def show(self, seats: frozenset[str]) -> None:
        """Let the other nodes know who is online here."""
        if seats is not self._shown:
            self._shown = seats
            self._peers.set_online(self._room.id, seats, self)

    def withdraw(self) -> None:
        """This node has stopped trying to append."""
        self._peers.withdraw(self._room.id)

    def publish(self, message: object) -> None:
        """Tell the other nodes. It is not stored, and may be lost."""
        self._peers.publish(self._room.id, msgspec.msgpack.encode(message))

    async def news(self) -> tuple[list[MissedEntry[Any]], frozenset[str]]:
        """The entries that the room has not seen, and the seats that are online elsewhere."""
        self.has_news = False
        missed, elsewhere = await asyncio.gather(self._room.journal.catch_up(), self._elsewhere())
        return missed, elsewhere

    def on_change(self) -> None:
        self.has_news = True
        self._room.inbox.wake()

    def compare(self, head: Head | None, elsewhere: frozenset[str]) -> None:
        if (head, elsewhere) != (self._room.journal.head, self._room.presence.elsewhere):
            self.on_change()

    def on_message(self, data: bytes) -> None:
        self._room.on_peer_message(data)

    async def _elsewhere(self) -> frozenset[str]:
        try:
            return await self._peers.elsewhere(self._room.id)
        except StoreError:  # entries that were read must still be announced
            return self._room.presence.elsewhere
