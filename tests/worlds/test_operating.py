"""What an operator does with a world: list it, let it expire, copy it and back it up."""

import asyncio

import pytest

from sweeproom.store import store_at
from sweeproom.store.copy import copy_room
from tests.support.players import PATIENCE, until
from tests.support.processes import run
from tests.support.servers import run_controlled
from tests.support.worlds import World, build_land

pytestmark = pytest.mark.anyio

DAY = 86_400
ADMIN = "a-long-enough-admin-token"
SIDE = 30  # sectors, so that its pages make more than one batch


async def all_of(world):
    totals = await world.get()
    drawn = (await world.get("/map", row=-8, col=-8, rows=48, cols=48))["map"]
    return totals["opened"], totals["cleared"], drawn, await world.shown()


async def play_along_the_top(world, row):
    player = await world.join(view=None)
    for col in range(64):
        await player.send_right_move((row, col))
    await player.catch_up()


async def test_a_world_is_listed_apart_and_outlasts_a_room(serve, store_address):
    server = serve(run_controlled, store=store_address, admin_token=ADMIN, keep_world_days=365)
    world, room = await World.create(server, id="commons"), await server.room()
    await world.post("chat", text="so that it has been used")

    async def listed(kind):
        reply = await server.http("GET", f"/api/admin/{kind}", ADMIN)
        return [each["id"] for each in reply.json()[kind]]

    async def until_none(kind):
        async with asyncio.timeout(PATIENCE):
            while await listed(kind):
                server.controls.advance(600)

    assert (await listed("worlds"), await listed("rooms")) == ([world.id], [room.id])
    server.controls.advance(100 * DAY)
    await until_none("rooms")
    assert await listed("worlds") == [world.id]
    server.controls.advance(300 * DAY)
    await until_none("worlds")


async def test_a_world_is_copied_to_redis_and_backed_up_from_there(serve, redis_url, tmp_path):
    first, second, backup = (str(tmp_path / f"{name}.db") for name in ("rooms", "saved", "backup"))
    await build_land(first, "land", SIDE)
    world = World(serve(store=first, no_rate_limits=True), "land")
    await play_along_the_top(world, -1)
    for command in (
        ("backup", "--store", first, second),
        ("copy", second, redis_url),
        ("backup", "--store", redis_url, backup),
    ):
        done = await asyncio.to_thread(run, *command)
        assert done.returncode == 0, done.stderr
    for store in (redis_url, backup):
        assert await all_of(world.on(serve(store=store))) == await all_of(world)


async def test_a_copy_follows_snapshots_that_are_written_under_it(serve, redis_url, tmp_path):
    await build_land(redis_url, "land", SIDE)
    server = serve(store=redis_url, idle_seconds=0.05, no_rate_limits=True)
    world, rows = World(server, "land"), iter(range(-1, -20, -1))
    source, target = store_at(redis_url), store_at(str(tmp_path / "copy.db"))
    scan = source.scan_pages

    async def scan_while_it_is_played(room):
        async for pages in scan(room):
            await play_along_the_top(world, next(rows))
            await server.hang_up()
            await until(lambda: not server.context.registry.rooms)  # saved, as it went idle
            yield pages

    source.scan_pages = scan_while_it_is_played
    try:
        await asyncio.gather(source.open(only_to_read=True), target.open())
        assert await copy_room("world:land", 2**42, source, target, overwrite=False) == "copied"
    finally:
        await asyncio.gather(source.close(), target.close())
    assert next(rows) < -2
    assert await all_of(world.on(serve(store=str(tmp_path / "copy.db")))) == await all_of(world)
