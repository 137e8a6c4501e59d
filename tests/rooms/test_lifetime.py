"""Rooms load on demand, leave memory when idle, and expire."""

import asyncio
import gc
import sqlite3
import weakref
from contextlib import closing

import pytest

from sweeproom.modes.bots import bot
from sweeproom.modes.race import absence
from sweeproom.modes.rounds.codec import codec
from sweeproom.modes.rounds.events import Moved
from sweeproom.store.interface import Head, Record, Stored
from tests.support.players import until
from tests.support.worlds import World

pytestmark = pytest.mark.anyio

ADMIN = "the-admin-token"
WALL = ["HH", "MM", "HH", "HH"]


def query(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


@pytest.fixture
def no_collector():
    """A busy server seldom makes a full collection, so nothing large may wait for one."""
    gc.disable()
    yield
    gc.enable()


async def test_an_empty_room_leaves_nothing_behind_and_its_link_still_works(
    store_address, serve, no_collector
):
    server = serve(store=store_address, idle_seconds=0.05)
    registry = server.context.registry
    loop = server.loop
    tasks = len(asyncio.all_tasks(loop))
    room = await server.room(WALL)
    ada = await room.join(name="Ada", cursors=1)
    await ada.reveal(3, 0)
    await ada.send("cursor", row=0, col=0)
    loaded = weakref.ref(registry.rooms[room.id])
    await ada.socket.close()

    await until(lambda: not registry.rooms and len(asyncio.all_tasks(loop)) <= tasks)
    await until(lambda: loaded() is None)
    back = await room.join(ada.token)
    assert (back.mirror, back.welcome["you"]["name"]) == (ada.mirror, "Ada")


@pytest.mark.parametrize("ending", ["idle", "deleted"])
@pytest.mark.parametrize("kind", ["rooms", "worlds"])
async def test_a_race_with_a_bot_or_a_world_is_freed_as_it_leaves(
    store_address, serve, no_collector, monkeypatch, kind, ending
):
    monkeypatch.setattr(bot, "GRACE_SECONDS", 0)
    monkeypatch.setattr(absence, "AWAY_SECONDS", 0)
    server = serve(store=store_address, idle_seconds=0.05, admin_token=ADMIN)
    if kind == "rooms":
        place = await server.room(preset="beginner", mode="race", countdown=0)
        ada = await place.host()
        await server.http("POST", f"/api/rooms/{place.id}/bots", ada.token, json={"speed": "fast"})
        await until(lambda: len(server.context.registry.rooms[place.id].presence.here) == 2)
        await ada.ask("start")
    else:
        place = await World.create(server)
        ada = await place.join()
        await ada.play(1)
    (loaded,) = map(weakref.ref, server.context.registry.rooms.values())

    if ending == "deleted":
        await server.http("DELETE", f"/api/admin/{kind}/{place.id}", ADMIN)
    await ada.socket.close()
    await until(lambda: loaded() is None)


async def test_asking_for_a_missing_room_keeps_nothing(store_address, serve):
    server = serve(store=store_address)
    assert (await server.http("GET", "/api/rooms/nothing")).status_code == 404
    assert await server.metric("rooms") == 0
    assert (await (await server.room(id="nothing")).join()).id == "p2"


async def test_a_room_expires_unless_someone_is_in_it(store_address, serve):
    server = serve(store=store_address, keep_days=0.5 / 86_400, idle_seconds=0.01)
    busy = await server.room(WALL)
    ada = await busy.join()
    forgotten = await server.room(WALL)

    def ask(question):
        return asyncio.run_coroutine_threadsafe(question, server.loop).result()

    store = server.context.services.store
    await until(lambda: list(ask(store.rooms())) == [busy.id])
    assert ask(store.entries(forgotten.id, range(1, 9))) == []
    assert (await forgotten.look())["code"] == "no_room"
    assert (await ada.reveal(0, 0))["type"] == "update"


async def test_the_log_keeps_who_moved_and_when_for_the_last_played_rounds(serve, tmp_path):
    path = tmp_path / "rooms.db"
    server = serve(store=str(path), keep_rounds=2, idle_seconds=0.01)
    room = await server.room(WALL)
    ada = await room.join(name="Ada")
    moves = []
    for cell in [(0, 0), (1, 0), None, (0, 1)]:  # abandoned, lost, never played, abandoned
        if cell:
            moves.append(await ada.reveal(*cell))
        await ada.ask("restart")
    for _ in range(50):
        await ada.ask("restart")
    await ada.ask("leave")
    (snapshot,) = await until(lambda: query(path, "SELECT number, tag, data FROM snapshots"))

    state, _ = codec.restore(Stored(Record(Head(*snapshot[:2]), snapshot[2]), []))
    assert [(past.number, past.result) for past in state.past] == [(2, "lost"), (4, "abandoned")]
    assert state.past[0].movers == {ada.id: ("Ada", 1)}
    log = query(path, "SELECT data FROM entries ORDER BY number")
    assert len(log) < 10
    kept = [e for (data,) in log for e in codec.read_entry(data) if isinstance(e, Moved)]
    assert [(e.seq, e.cause.by, e.cause.at) for e in kept] == [
        (move["seq"], move["by"], move["at"]) for move in moves[1:]
    ]


async def test_tokens_are_stored_hashed(serve, tmp_path):
    room = await serve(store=str(tmp_path / "rooms.db")).room(WALL)
    ada = await room.join(name="Ada Lovelace")
    log = query(tmp_path / "rooms.db", "SELECT data FROM entries")
    stored = b"".join(data + repr(codec.read_entry(data)).encode() for (data,) in log)
    assert b"Ada Lovelace" in stored
    assert ada.token.encode() not in stored
    assert room.token.encode() not in stored
