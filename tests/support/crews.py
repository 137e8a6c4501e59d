"""Seeded players who keep playing through faults, and the check of all that they were told."""

import asyncio
import itertools
import json
from contextlib import suppress
from random import Random

from websockets.exceptions import WebSocketException

from sweeproom.modes.rounds import views
from sweeproom.modes.rounds.codec import codec
from sweeproom.modes.rounds.events import Moved
from sweeproom.protocol.frames import encode
from sweeproom.rooms.seats.events import Said
from sweeproom.store import store_at
from sweeproom.store.interface import StoreError
from tests.support.players import until
from tests.support.servers import Room

SIDE = 400
# Every cell of an even row touches a mine, so each reveal there opens exactly one cell.
STRIPES = ["H" * SIDE, "M" * SIDE] * 40
GIVE_UP_SECONDS = 2.5  # on a node that says nothing
COPY_EVERY = 10  # moves each; together well under the 100 entries that trimming spares


class Crew:
    """Each sends reveals, flags and chat. Chat is there because a repeat of it would show."""

    def __init__(self, room, doors, redis, seed, size=5, after=None):
        """`after` is an earlier crew in this room, whose record this one takes over."""
        self.room, self.redis = room, redis
        self.connections = [*after.connections] if after else []
        self.replies = {**after.replies} if after else {}
        self._copied = {**after._copied} if after else {}  # each entry's events, by its number
        self.unavailable = 0
        self._doors = doors
        self._seeds = [f"{seed} {number}" for number in range(size)]
        self._cells = ((r, c) for r in range(0, len(STRIPES), 2) for c in range(SIDE))
        self._wins = dict.fromkeys(self._seeds, 0)
        self._current = {}
        self._playing = True

    async def __aenter__(self):
        self._store = store_at(self.redis.url)
        await self._store.open(only_to_read=True)
        self._tasks = [asyncio.create_task(self._play(seed)) for seed in self._seeds]
        await self.plays_on()
        return self

    async def __aexit__(self, kind, *error):
        try:
            if kind is None:
                await self.plays_on()
                self._playing = False
                await asyncio.gather(*self._tasks)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
            await self._store.close()

    async def plays_on(self, moves=15):
        """Until every one of them has had so many more moves accepted."""
        goals = {seed: wins + moves for seed, wins in self._wins.items()}

        def reached():
            for task in self._tasks:
                assert not task.done(), task.result()
            return all(self._wins[seed] >= goal for seed, goal in goals.items())

        await until(reached)

    async def agrees(self):
        mirror = await Room(self._doors[0], self.room.id, None).mirror()
        for player in self._current.values():
            await player.catch_up()
            assert player.mirror == mirror

    async def check(self):
        """Nothing accepted was lost or doubled, and everyone heard the log's own order."""
        await self.agrees()
        events = [event for event in await self.log() if isinstance(event, Moved | Said)]
        ids = [event.cause.id for event in events]
        assert len(ids) == len(set(ids))
        accepted = {id for id, reply in self.replies.items() if reply["type"] in ("update", "chat")}
        assert accepted <= set(ids)

        told = {e.seq: json.loads(encode(views.update(e))) for e in events if isinstance(e, Moved)}
        assert list(told) == list(range(1, len(told) + 1))
        place = {getattr(event, "text", event.cause.id): at for at, event in enumerate(events)}
        for player in self.connections:
            heard = [message for message in player.heard if message["type"] in ("update", "chat")]
            order = [
                place[message["text"] if "text" in message else told[message["seq"]]["id"]]
                for message in heard
            ]
            assert order == list(range(order[0], order[-1] + 1) if order else [])
            for message in heard:
                if message["type"] == "update":  # with no id, if it was answered `unavailable`
                    assert {"id": told[message["seq"]]["id"], **message} == told[message["seq"]]

    async def log(self):
        """The log as it is, with the talk put back that snapshots have trimmed from it."""
        store = store_at(self.redis.url)
        await store.open()
        try:
            kept = await self._entries(store, after=0)
        finally:
            await store.close()
        talk = {
            number: events
            for number, events in self._copied.items()
            if number < max(kept) and not any(isinstance(event, Moved) for event in events)
        }
        return [event for _, events in sorted((talk | kept).items()) for event in events]

    async def _copy_the_log(self):
        with suppress(StoreError):  # while Redis is down, nothing is trimmed either
            self._copied.update(await self._entries(self._store, max(self._copied, default=0)))

    async def _entries(self, store, after):
        entries = await store.entries(self.room.id, range(after + 1, 10**9))
        return {entry.head.number: codec.read_entry(entry.data) for entry in entries}

    async def _play(self, seed):
        random, token = Random(seed), None
        ids = (f"{seed} {number}" for number in itertools.count())
        while self._playing:
            with suppress(OSError, WebSocketException, TimeoutError):
                async with asyncio.timeout(GIVE_UP_SECONDS):
                    player = await random.choice(self._doors).connect(self.room.id, token)
                    first = await player.next()
                if first["type"] != "welcome":
                    token = None if first["code"] == "bad_token" else token
                    raise ConnectionRefusedError
                token, self._current[seed] = player.token, player
                self.connections.append(player)
                while self._playing:
                    async with asyncio.timeout(GIVE_UP_SECONDS):
                        await self._move(player, random, seed, next(ids))
                    if self._wins[seed] % COPY_EVERY == 0:
                        await self._copy_the_log()
                return
            await asyncio.sleep(0.05)  # a back-off, as any client has

    async def _move(self, player, random, seed, id):
        match random.choice(["reveal", "flag", "chat"]):
            case "reveal":
                row, col = next(self._cells)
                await player.send("reveal", id=id, row=row, col=col)
            case "flag":  # on few cells, so that they race
                on = random.random() < 0.5
                await player.send("flag", id=id, row=1, col=random.randrange(3), on=on)
            case "chat":
                await player.send("chat", id=id, text=id)
        while (reply := await player.next()).get("id") != id:
            pass
        self.replies[id] = reply
        if reply["type"] == "error":
            assert reply["code"] == "unavailable", reply
            self.unavailable += 1
            await asyncio.sleep(0.05)
        else:
            self._wins[seed] += 1
