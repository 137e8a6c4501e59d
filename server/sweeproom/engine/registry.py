"""All the rooms of one server: creating them, loading them on demand and letting them expire.

An actor of another kind, such as a world, has a prefix to its id.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from sweeproom import clock
from sweeproom.engine.actor import STOPPING, Actor
from sweeproom.engine.expiry import Expiry
from sweeproom.engine.ids import ROOM_ID, no_room
from sweeproom.engine.inbox import Request
from sweeproom.engine.services import Services
from sweeproom.engine.store_health import Readiness
from sweeproom.engine.watchdog import FROZEN
from sweeproom.protocol.bundle import Bundle
from sweeproom.refusal import Refusal
from sweeproom.store.interface import BEFORE_FIRST, Record, StoreError
from sweeproom.workers import thread

_TO_MEMBERS = b"members"
_STOP_SECONDS = 0.5
_TOLD_AT_ONCE = 200  # members, before moves get a turn


class Registry:
    def __init__(
        self,
        services: Services,
        new_actor: Callable[[str], Actor[Any, Any, Any]],
        on_expired: Callable[[str], None] = lambda id: None,
    ) -> None:
        self.services = services
        self.rooms: dict[str, Actor[Any, Any, Any]] = {}
        services.metrics.rooms.set_function(lambda: len(self.rooms))
        self._new_actor = new_actor
        self._on_expired = on_expired
        self._readiness = Readiness(services.store, services.store_health)
        self._tasks: dict[str, asyncio.Task[None]] = {}  # of the rooms
        self._deleting: list[str] = []
        self._broadcasts: set[asyncio.Task[None]] = set()
        self._maintenance: asyncio.Task[None] | None = None
        self._stopping = False
        if peers := services.store.peers:
            peers.on_broadcast(_TO_MEMBERS, self._hear)

    async def start(self) -> None:
        """Open the store. Raises StoreError if that cannot be done."""
        if self._maintenance is None:
            await self.services.open()
        if self._maintenance is None:  # still, as another first request may have got here
            self._maintenance = asyncio.create_task(self._maintain())

    async def stop(self) -> None:
        if maintenance := self._maintenance:
            maintenance.cancel()
            await asyncio.wait([maintenance])
        await self._close()

    async def drain(self) -> None:
        """Take no more requests, and let each room finish its turn and say goodbye."""
        self._stopping = True
        loaded = list(self.rooms)
        if not loaded:
            return
        self._stop_rooms(STOPPING)
        _, late = await asyncio.wait(self._tasks.values(), timeout=_STOP_SECONDS)
        for task in late:
            task.cancel()
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(_STOP_SECONDS / 2):
                await self.services.store.visit(loaded, clock.now())

    async def ready(self) -> None:
        """Start if need be, since an app that is mounted in another gets no lifespan."""
        if self._stopping:
            raise Refusal(STOPPING.code, STOPPING.message)
        if self.services.watchdog.has_just_woken():
            raise Refusal(FROZEN.code, FROZEN.message)
        if self._maintenance is None:
            with self.services.store_health.refusing():
                await self.start()
        elif self._maintenance.get_loop() is not asyncio.get_running_loop():
            raise RuntimeError(
                "The app is already running on another event loop. "
                "With Starlette's TestClient, use `with TestClient(app) as client`."
            )

    @asynccontextmanager
    async def using_store(self) -> AsyncIterator[None]:
        """For work that goes past the rooms. A failure of the store becomes a Refusal."""
        await self.ready()
        with self.services.store_health.refusing():
            yield

    async def check(self) -> None:
        await self.ready()
        await self._readiness.check()

    async def create(self, id: str, first_entry: bytes, now: int) -> None:
        async with self.using_store():
            first = Record(BEFORE_FIRST.next(), first_entry)
            if id in self._deleting or not await self.services.store.create(id, first, now):
                kind, _, name = id.rpartition(":")
                raise Refusal(
                    "room_exists",
                    f"The {kind or 'room'} {name} exists. Choose another name.",
                    advice="Give another `id`, or none.",
                )

    async def submit(self, id: str, request: Request, prefix: str = "") -> Actor[Any, Any, Any]:
        """Hand a request to a room, loading it if need be. The room always answers."""
        if not ROOM_ID.fullmatch(id):
            raise no_room()
        await self.ready()
        id = prefix + id.lower()
        if (room := self.rooms.get(id)) is None:
            room = self.rooms[id] = self._new_actor(id)
            self._tasks[id] = asyncio.create_task(room.run(on_end=partial(self._forget, id)))
        room.inbox.put(request)
        return room

    async def delete(self, id: str, prefix: str = "") -> None:
        """On return nothing of it is left on this node, so the id can be used again."""
        if not ROOM_ID.fullmatch(id):
            raise no_room()
        await self.ready()
        id = prefix + id.lower()
        self._deleting.append(id)
        try:
            with self.services.store_health.refusing():
                await self.services.followups.flush(id)  # its marks go with it
                existed = await self.services.store.delete(id)
            if room := self.rooms.get(id):
                room.stop(no_room())
                await asyncio.wait([self._tasks[id]])
        finally:
            self._deleting.remove(id)
        if not existed:
            raise no_room()

    async def online(self, id: str) -> frozenset[str]:
        """The seats that are connected, on any node. It loads nothing. Raises StoreError."""
        peers, room = self.services.store.peers, self.rooms.get(id)
        here = room.presence.here if room else frozenset()
        return here | await peers.elsewhere(id) if peers else here

    async def broadcast(self, message: bytes) -> None:
        """Send a message to every member of every room, on every node. It is not stored."""
        await self.ready()
        if peers := self.services.store.peers:
            with self.services.store_health.refusing():
                await peers.broadcast(_TO_MEMBERS, message)
        await self._tell_members(message)

    def _hear(self, message: bytes) -> None:
        task = asyncio.create_task(self._tell_members(message))
        self._broadcasts.add(task)
        task.add_done_callback(self._broadcasts.discard)

    async def _tell_members(self, message: bytes) -> None:
        bundle, told = Bundle([message]), 0
        for id in list(self.rooms):
            for member in self.rooms[id].presence.seat_of if id in self.rooms else ():
                member.send(bundle)
                told += 1
            if told >= _TOLD_AT_ONCE:
                told = 0
                await asyncio.sleep(0)

    def _stop_rooms(self, why: Refusal) -> None:
        for room in self.rooms.values():
            room.stop(why)

    def _forget(self, id: str) -> None:
        del self.rooms[id], self._tasks[id]

    async def _maintain(self) -> None:
        expiry = Expiry(self.services.store, self.services.lifetimes, self._on_expired)
        watches = (self.services.metrics.watch_loop, *self.services.watchers)
        watchers = [asyncio.create_task(watch()) for watch in watches]
        self.services.followups.open()
        if self.services.store.peers:
            watchers.append(asyncio.create_task(self.services.watchdog.run(self._stop_rooms)))
        try:
            while True:
                with suppress(Refusal), self.services.store_health.refusing():
                    await expiry.sweep(list(self.rooms))
                await clock.sleep(expiry.interval)
        finally:
            for watcher in watchers:
                watcher.cancel()
            # Without a lifespan, this task's cancellation is the only sign of the end.
            await self._close()

    async def _close(self) -> None:
        try:
            await self.drain()
            await self.services.followups.close()
            await self.services.close()
            await thread.close()
        finally:
            self._maintenance = None
            self._stopping = False
