"""All the rooms of one server: creating them, loading them on demand and letting them expire."""

import asyncio
import re
import reprlib
import secrets
from contextlib import suppress

from sweeproom.engine import clock
from sweeproom.engine.readiness import Readiness
from sweeproom.engine.services import Services
from sweeproom.engine.watchdog import FROZEN
from sweeproom.game import grid
from sweeproom.game.setup import Setup, bad_setting, first_view
from sweeproom.refusal import Refusal
from sweeproom.rooms.model import codec
from sweeproom.rooms.model.events import Began, Cause, Seated
from sweeproom.rooms.requests import Request
from sweeproom.rooms.room import STOPPING, Room, no_room
from sweeproom.seats import seating
from sweeproom.store.interface import BEFORE_FIRST, Record, StoreError
from sweeproom.workers import thread

ROOM_ID = re.compile("[A-Za-z0-9-]{3,40}")
_ID_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"  # 5 bits each, with no i, l, o or u to misread
_DAY = 86_400
_STOP_SECONDS = 0.5


class Registry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.rooms: dict[str, Room] = {}
        services.metrics.rooms.set_function(lambda: len(self.rooms))
        self.closing_store = False
        self._readiness = Readiness(services.store, services.store_health)
        self._tasks: set[asyncio.Task[None]] = set()
        self._maintenance: asyncio.Task[None] | None = None
        self._stopping = False

    async def start(self) -> None:
        """Open the store. Raises StoreError if that cannot be done."""
        self.services.store_health.store_closed = False
        await self.services.store.open()
        self.services.solvers.open()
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

    async def create(self, id: str | None, setup: Setup) -> tuple[str, str]:
        """Store a new room. Returns its id and the host's token."""
        if id is None:
            id = "-".join("".join(secrets.choice(_ID_LETTERS) for _ in range(4)) for _ in range(3))
        elif not ROOM_ID.fullmatch(id):
            raise bad_setting(
                "id",
                "A room's name must be 3 to 40 letters, digits and hyphens.",
                f"`id` takes a-z, 0-9 and -, not {reprlib.repr(id)}.",
            )
        id = id.lower()
        host, token = seating.new_seat(1, None, "player")
        cause = Cause(host.id, clock.now())

        def found() -> bytes:
            began = Began(cause, 0, 1, setup, grid.shown(first_view(setup)))
            return codec.write_entry([began, Seated(cause, host)])

        first = Record(BEFORE_FIRST.next(), await thread.sized(setup.cells, found))
        await self.ready()
        with self.services.store_health.refusing():
            if not await self.services.store.create(id, first, cause.at):
                raise Refusal(
                    "room_exists",
                    f"The room {id} exists. Choose another name.",
                    advice="Give another `id`, or none.",
                )
        return id, token

    async def submit(self, id: str, request: Request) -> Room:
        """Hand a request to a room, loading it if need be. The room always answers."""
        if not ROOM_ID.fullmatch(id):
            raise no_room()
        await self.ready()
        id = id.lower()
        if (room := self.rooms.get(id)) is None:
            room = self.rooms[id] = Room(id, self.services)
            task = asyncio.create_task(self._host(room))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        room.inbox.put(request)
        return room

    def _stop_rooms(self, why: Refusal) -> None:
        for room in self.rooms.values():
            room.stop(why)

    async def _host(self, room: Room) -> None:
        try:
            await room.run()
        finally:
            del self.rooms[room.id]  # in the same step, so that nothing lands in a dead inbox

    async def _maintain(self) -> None:
        keep = self.services.options.keep_days * _DAY
        watchers = [asyncio.create_task(self.services.metrics.watch_loop())]
        if self.services.store.peers:
            watchers.append(asyncio.create_task(self.services.watchdog.run(self._stop_rooms)))
        try:
            while True:
                with suppress(Refusal), self.services.store_health.refusing():
                    now = clock.now()
                    await self.services.store.visit(list(self.rooms), now)
                    await self.services.store.expire(now - int(min(keep * 1000, now)))
                await asyncio.sleep(min(keep / 4, 600))
        finally:
            for watcher in watchers:
                watcher.cancel()
            # Without a lifespan, this task's cancellation is the only sign of the end.
            await self._close()

    async def _close(self) -> None:
        try:
            await self.drain()
            self.services.solvers.close()
            self.services.store_health.store_closed = self.closing_store = True
            await self.services.store.close()
            self.closing_store = False
            await thread.close()
        finally:
            self._maintenance = None
            self._stopping = False
