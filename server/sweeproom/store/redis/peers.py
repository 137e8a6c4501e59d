"""Nodes hearing of each other. Pub/sub may drop a notice, so each node also looks for itself."""

import asyncio
from collections.abc import Set
from contextlib import suppress
from typing import NamedTuple

from sweeproom.store.interface import Listener, StoreError
from sweeproom.store.redis.address import command
from sweeproom.store.redis.line import Line, read_head
from sweeproom.store.redis.turns import Turns

BEAT_SECONDS = 1.5
_LIFETIME = int(4 * BEAT_SECONDS * 1000)  # milliseconds; a node that misses four beats is dead
_ROOMS_AT_ONCE = 100
_RETRY_SECONDS = 0.5


class _Attended(NamedTuple):
    listener: Listener
    seats: bytes


class RedisPeers:
    def __init__(self, line: Line, turns: Turns) -> None:
        self._line = line
        self._turns = turns
        self._notices = line.address.connection()
        self._rooms: dict[str, _Attended] = {}
        self._untold: set[str] = set()  # rooms whose seats Redis failed to take
        self._tasks: list[asyncio.Task[None]] = []

    async def open(self) -> None:
        await self._subscribe()
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._beat())]

    async def close(self) -> None:
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()
        if tasks:
            await asyncio.wait(tasks)
        await self._notices.disconnect(nowait=True)

    def attend(self, room: str, seats: Set[str], listener: Listener) -> None:
        listed, before = " ".join(sorted(seats)).encode(), self._rooms.pop(room, None)
        if seats:
            self._rooms[room] = _Attended(listener, listed)
        if listed != (before.seats if before else b""):
            self._tell(room)

    async def elsewhere(self, room: str) -> frozenset[str]:
        _, _, seats = await self._line.ask("look", room)
        return _read_seats(seats)

    def withdraw(self, room: str) -> None:
        self._turns.withdraw(room)

    def say(self, room: str, data: bytes) -> None:
        self._line.ask("say", room, data)

    def _tell(self, room: str) -> None:
        seats = self._rooms[room].seats if room in self._rooms else b""
        told = self._line.ask("attend", room, seats, _LIFETIME)
        told.add_done_callback(lambda _: self._untold.add(room) if told.exception() else None)

    async def _subscribe(self) -> None:
        await self._notices.disconnect(nowait=True)
        async with self._line.address.patiently():
            await command(self._notices, "SUBSCRIBE", f"sweeproom:{self._line.node}")

    async def _listen(self) -> None:
        while True:
            with suppress(StoreError):
                while True:
                    # Each beat sends this node a notice, so a long silence is a dead connection.
                    async with self._line.address.patiently():
                        _, _, notice = await self._notices.read_response()
                    self._pass_on(notice)
            while not await self._resubscribe():
                await asyncio.sleep(_RETRY_SECONDS)

    async def _resubscribe(self) -> bool:
        try:
            await self._subscribe()
            await self._look()
        except StoreError:
            return False
        return True

    def _pass_on(self, notice: bytes) -> None:
        room, _, said = notice.partition(b" ")
        if attended := self._rooms.get(room.decode(errors="replace")):
            if said:
                attended.listener.overhear(said)
            else:
                attended.listener.nudge()

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            try:
                await self._line.ask("beat", "", _LIFETIME)
            except StoreError:
                self._line.doubt()
            with suppress(StoreError):
                await self._look()

    async def _look(self) -> None:
        while self._untold:
            self._tell(self._untold.pop())
        rooms = list(self._rooms)
        for start in range(0, len(rooms), _ROOMS_AT_ONCE):
            some = rooms[start : start + _ROOMS_AT_ONCE]
            for room, look in [(room, self._line.ask("look", room)) for room in some]:
                head, listed, seats = await look
                if attended := self._rooms.get(room):
                    attended.listener.compare(read_head(head) if head else None, _read_seats(seats))
                    if listed != attended.seats:
                        self._tell(room)


def _read_seats(listed: bytes) -> frozenset[str]:
    return frozenset(listed.decode().split())
