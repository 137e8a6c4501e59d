"""A room's dealings with the same room on other nodes. On a store of its own, it has none."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import msgspec

from sweeproom.engine.inbox import Inbox
from sweeproom.engine.journal import Journal, Missed
from sweeproom.engine.presence import Presence
from sweeproom.rooms.requests import Gossip
from sweeproom.store.interface import Head, Peers, StoreError

_gossip = msgspec.msgpack.Decoder(Gossip)


class Cluster:
    def __init__(
        self,
        room: str,
        peers: Peers | None,
        journal: Journal,
        inbox: Inbox,
        presence: Callable[[], Presence],
    ) -> None:
        self.has_news = False
        self._room = room
        self._peers = peers
        self._journal = journal
        self._inbox = inbox
        self._presence = presence
        self._shown: frozenset[str] = frozenset()

    def show(self, seats: frozenset[str]) -> None:
        """Let the other nodes know who is online here."""
        if self._peers and seats is not self._shown:
            self._shown = seats
            self._peers.attend(self._room, seats, self)

    def withdraw(self) -> None:
        if self._peers:
            self._peers.withdraw(self._room)

    def say(self, gossip: Gossip) -> None:
        if self._peers:
            self._peers.say(self._room, msgspec.msgpack.encode(gossip))

    async def news(self) -> tuple[Missed, frozenset[str]]:
        """The entries that the room has not seen, and the seats that are online elsewhere."""
        self.has_news = False
        if self._peers is None:
            return await self._journal.catch_up(), frozenset()
        return await asyncio.gather(self._journal.catch_up(), self._elsewhere(self._peers))

    def nudge(self) -> None:
        self.has_news = True
        self._inbox.wake()

    def compare(self, head: Head | None, elsewhere: frozenset[str]) -> None:
        if (head, elsewhere) != (self._journal.head, self._presence().elsewhere):
            self.nudge()

    def overhear(self, data: bytes) -> None:
        with suppress(msgspec.DecodeError):  # a newer node's, during an upgrade
            self._inbox.put(_gossip.decode(data))

    async def _elsewhere(self, peers: Peers) -> frozenset[str]:
        try:
            return await peers.elsewhere(self._room)
        except StoreError:  # entries that were read must still be announced
            return self._presence().elsewhere
