"""Nodes hearing of each other. Pub/sub may drop a notice, so each node also looks for itself."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Set
from contextlib import suppress
from typing import NamedTuple

from sweeproom.store.interface import Listener, StoreError
from sweeproom.store.redis.address import command
from sweeproom.store.redis.client import ScriptClient, read_head
from sweeproom.store.redis.leases import Leases

HEARTBEAT_SECONDS = 1.5
_LIFETIME = int(4 * HEARTBEAT_SECONDS * 1000)  # milliseconds; a node that misses four beats is dead
_ROOMS_AT_ONCE = 100
_RETRY_SECONDS = 0.5


class _Attended(NamedTuple):
    listener: Listener
    seats: bytes


class RedisPeers:
    def __init__(self, client: ScriptClient, leases: Leases) -> None:
        self._client = client
        self._leases = leases
        self._subscription = client.address.connection()
        # A channel spans all of a Redis's databases, and each of those is a store of its own.
        self._all_nodes = b"sweeproom:nodes:%d" % int(self._subscription.db)
        self._rooms: dict[str, _Attended] = {}
        self._unpublished: set[str] = set()  # rooms whose seats Redis failed to take
        self._hear: dict[bytes, Callable[[bytes], None]] = {}  # by topic
        self._current: Callable[[], bytes] = bytes
        self._tasks: list[asyncio.Task[None]] = []

    async def open(self) -> None:
        await self._subscribe()
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._heartbeat())]

    async def close(self) -> None:
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()
        if tasks:
            await asyncio.wait(tasks)
        await self._subscription.disconnect(nowait=True)

    def set_online(self, room: str, seats: Set[str], listener: Listener) -> None:
        listed, before = " ".join(sorted(seats)).encode(), self._rooms.pop(room, None)
        if seats:
            self._rooms[room] = _Attended(listener, listed)
        if listed != (before.seats if before else b""):
            self._publish_seats(room)

    async def elsewhere(self, room: str) -> frozenset[str]:
        _, _, seats = await self._client.call("look", room)
        return _read_seats(seats)

    def withdraw(self, room: str) -> None:
        self._leases.withdraw(room)

    def publish(self, room: str, data: bytes) -> None:
        self._client.call("say", room, data)

    def broadcast(self, topic: bytes, data: bytes) -> Awaitable[object]:
        words = secrets.token_hex(8), self._all_nodes, b"%b %b" % (topic, data)
        return self._client.call("broadcast", "", *words)

    def on_broadcast(self, topic: bytes, hear: Callable[[bytes], None]) -> None:
        self._hear[topic] = hear

    def share(self, current: Callable[[], bytes]) -> None:
        self._current = current

    async def shared(self) -> list[bytes]:
        return list(await self._client.call("shared"))

    def _publish_seats(self, room: str) -> None:
        seats = self._rooms[room].seats if room in self._rooms else b""
        published = self._client.call("attend", room, seats, _LIFETIME)
        published.add_done_callback(
            lambda _: self._unpublished.add(room) if published.exception() else None
        )

    async def _subscribe(self) -> None:
        await self._subscription.disconnect(nowait=True)
        async with self._client.address.guarded():
            await command(
                self._subscription, "SUBSCRIBE", f"sweeproom:{self._client.node}", self._all_nodes
            )

    async def _listen(self) -> None:
        while True:
            with suppress(StoreError):
                while True:
                    # Each beat sends this node a notice, so a long silence is a dead connection.
                    async with self._client.address.guarded():
                        kind, channel, notice = await self._subscription.read_response()
                    if kind == b"message":
                        self._dispatch(channel, notice)
            while not await self._resubscribe():
                await asyncio.sleep(_RETRY_SECONDS)

    async def _resubscribe(self) -> bool:
        try:
            await self._subscribe()
            await self._poll()
        except StoreError:
            return False
        return True

    def _dispatch(self, channel: bytes, notice: bytes) -> None:
        name, _, said = notice.partition(b" ")  # a room's, or in a broadcast the sender's
        if channel == self._all_nodes:
            topic, _, data = said.partition(b" ")
            if topic in self._hear and name != self._client.node.encode():
                self._hear[topic](data)
        elif attended := self._rooms.get(name.decode(errors="replace")):
            if said:
                attended.listener.on_message(said)
            else:
                attended.listener.on_change()

    async def _heartbeat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            try:
                await self._client.call("beat", "", _LIFETIME, self._current())
            except StoreError:
                self._client.start_grace_period()
            with suppress(StoreError):
                await self._poll()

    async def _poll(self) -> None:
        while self._unpublished:
            self._publish_seats(self._unpublished.pop())
        rooms = list(self._rooms)
        for start in range(0, len(rooms), _ROOMS_AT_ONCE):
            some = rooms[start : start + _ROOMS_AT_ONCE]
            for room, look in [(room, self._client.call("look", room)) for room in some]:
                head, listed, seats = await look
                if attended := self._rooms.get(room):
                    attended.listener.compare(read_head(head) if head else None, _read_seats(seats))
                    if listed != attended.seats:
                        self._publish_seats(room)


def _read_seats(listed: bytes) -> frozenset[str]:
    return frozenset(listed.decode().split())
