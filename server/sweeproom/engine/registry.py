"""All the rooms of one server: creating them, loading them on demand and letting them expire."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from sweeproom.engine import clock
from sweeproom.engine.actor import STOPPING, Actor
from sweeproom.engine.ids import ROOM_ID, no_room
from sweeproom.engine.readiness import Readiness
from sweeproom.engine.services import Services
from sweeproom.engine.watchdog import FROZEN
from sweeproom.refusal import Refusal
from sweeproom.store.interface import BEFORE_FIRST, Record, StoreError
from sweeproom.workers import thread

Request = TypeVar("Request")

_DAY = 86_400
_STOP_SECONDS = 0.5


class Registry(Generic[Request]):
    def __init__(
        self, services: Services, new_actor: Callable[[str], Actor[Any, Request, Any]]
    ) -> None:
        self.services = services
        self.rooms: dict[str, Actor[Any, Request, Any]] = {}
        services.metrics.rooms.set_function(lambda: len(self.rooms))
        self._new_actor = new_actor
        self._readiness = Readiness(services.store, services.store_health)
        self._tasks: set[asyncio.Task[None]] = set()
        self._maintenance: asyncio.Task[None] | None = None
        self._stopping = False

    async def start(self) -> None:
        """Open the store. Raises StoreError if that cannot be done."""
        await self.services.open()
        if self._maintenance is None:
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
        _, late = await asyncio.wait(self._tasks, timeout=_STOP_SECONDS)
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

    async def check(self) -> None:
        await self.ready()
        await self._readiness.check()

    async def create(self, id: str, first_entry: bytes, now: int) -> None:
        await self.ready()
        with self.services.store_health.refusing():
            first = Record(BEFORE_FIRST.next(), first_entry)
            if not await self.services.store.create(id, first, now):
                raise Refusal(
                    "room_exists",
                    f"The room {id} exists. Choose another name.",
                    advice="Give another `id`, or none.",
                )

    async def submit(self, id: str, request: Request) -> Actor[Any, Request, Any]:
        """Hand a request to a room, loading it if need be. The room always answers."""
        if not ROOM_ID.fullmatch(id):
            raise no_room()
        await self.ready()
        id = id.lower()
        if (room := self.rooms.get(id)) is None:
            room = self.rooms[id] = self._new_actor(id)
            task = asyncio.create_task(self._run(room))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        room.inbox.put(request)
        return room

    def _stop_rooms(self, why: Refusal) -> None:
        for room in self.rooms.values():
            room.stop(why)

    async def _run(self, room: Actor[Any, Request, Any]) -> None:
        try:
            await room.run()
        finally:
            del self.rooms[room.id]  # in the same step, so that nothing lands in a dead inbox

    async def _maintain(self) -> None:
        keep = self.services.keep_days * _DAY
        watchers = [asyncio.create_task(self.services.metrics.watch_loop())]
        if self.services.store.peers:
            watchers.append(asyncio.create_task(self.services.watchdog.run(self._stop_rooms)))
        try:
            while True:
                with suppress(Refusal), self.services.store_health.refusing():
                    now = clock.now()
                    await self.services.store.visit(list(self.rooms), now)
                    await self.services.store.expire(now - int(min(keep * 1000, now)))
                await clock.sleep(min(keep / 4, 600))
        finally:
            for watcher in watchers:
                watcher.cancel()
            # Without a lifespan, this task's cancellation is the only sign of the end.
            await self._close()

    async def _close(self) -> None:
        try:
            await self.drain()
            await self.services.close()
            await thread.close()
        finally:
            self._maintenance = None
            self._stopping = False
