"""A room's dealings with the same room on other nodes."""

import asyncio
from typing import Any, Protocol

import msgspec

from sweeproom.engine.inbox import Inbox
from sweeproom.engine.journal import Journal, MissedEntry
from sweeproom.engine.presence import Presence
from sweeproom.store.interface import Head, Peers, StoreError

# The entries that a room has not seen, and the seats that are online elsewhere.
News = tuple[list[MissedEntry[Any]], frozenset[str]]


class Cluster:
    """On a store of its own, a room has nobody to deal with."""

    is_shared = False
    has_news = False

    def __init__(self, journal: Journal[Any, Any]) -> None:
        self._journal = journal

    def show(self, seats: frozenset[str]) -> None:
        """Let the other nodes know who is online here."""

    def withdraw(self) -> None:
        """This node has stopped trying to append."""

    def publish(self, message: object) -> None:
        """Tell the other nodes, as MessagePack. It is not stored, and may be lost."""

    def nudge(self) -> None:
        """Have the room read the log before its next turn."""

    async def news(self) -> News:
        return await self._journal.catch_up(), frozenset()


class _Owner(Protocol):
    inbox: Inbox[Any]
    presence: Presence

    def on_peer_message(self, data: bytes) -> None: ...


class SharedCluster(Cluster):
    """It is also the store's `Listener` for the room."""

    is_shared = True

    def __init__(self, room: str, peers: Peers, journal: Journal[Any, Any], owner: _Owner) -> None:
        super().__init__(journal)
        self._room = room
        self._peers = peers
        self._owner = owner
        self._shown: frozenset[str] = frozenset()

    def show(self, seats: frozenset[str]) -> None:
        if seats is not self._shown:
            self._shown = seats
            self._peers.attend(self._room, seats, self)

    def withdraw(self) -> None:
        self._peers.withdraw(self._room)

    def publish(self, message: object) -> None:
        self._peers.say(self._room, msgspec.msgpack.encode(message))

    async def news(self) -> News:
        self.has_news = False
        missed, elsewhere = await asyncio.gather(self._journal.catch_up(), self._elsewhere())
        return missed, elsewhere

    def nudge(self) -> None:
        self.has_news = True
        self._owner.inbox.wake()

    def compare(self, head: Head | None, elsewhere: frozenset[str]) -> None:
        if (head, elsewhere) != (self._journal.head, self._owner.presence.elsewhere):
            self.nudge()

    def on_message(self, data: bytes) -> None:
        self._owner.on_peer_message(data)

    async def _elsewhere(self) -> frozenset[str]:
        try:
            return await self._peers.elsewhere(self._room)
        except StoreError:  # entries that were read must still be announced
            return self._owner.presence.elsewhere
