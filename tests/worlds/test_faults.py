"""Kills, node deaths and a failing solver."""

import asyncio
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from sweeproom.refusal import Refusal
from sweeproom.store import store_at
from sweeproom.store.interface import StoreError
from tests.support.players import until
from tests.support.worlds import World, build_land, face

pytestmark = pytest.mark.anyio

# The server dies just before, or just after, it writes a snapshot: whichever `DIE` says.
DIES_AT_A_SNAPSHOT = """
import os, signal, sys
from sweeproom.cli import main
from sweeproom.engine.journal import Journal

save = Journal.save
async def save_and_die(*arguments):
    if sys.argv[0] == "after":
        await save(*arguments)
    os.kill(os.getpid(), signal.SIGKILL)
Journal.save = save_and_die
sys.argv.pop(0)
main()
"""


async def play_until_cut_off(player):
    """Well inside what `check_whole` looks at, as a node that is behind puts its snapshot off."""
    with suppress(ConnectionClosed):
        await player.play(rings=100, where=lambda cell: max(map(abs, cell)) < 90)
    await player.last_words()


async def check_whole(world, acknowledged):
    """Its cells, its totals and its map agree with each other, and with the truth."""
    shown = await world.shown()
    assert acknowledged.items() <= shown.items()
    assert all(cell == face(*at).replace("X", "F") for at, cell in shown.items())
    assert (await world.get())["opened"] == sum(cell != "F" for cell in shown.values())
    for scale in (1, 4):
        side, counts = 16 * scale, [0] * 256
        for row, col in shown:
            counts[(row // side + 8) * 16 + col // side + 8] += 1
        drawn = (await world.get("/map", rows=16, cols=16, scale=scale))["map"]
        tiles = ("0123456789#"[10 * n // side**2] if n else "." for n in counts)
        assert "".join(drawn) == "".join(tiles)


@pytest.mark.slow
async def test_a_kill_at_a_snapshot_loses_no_acknowledged_move(process):
    usual, world, acknowledged = process.command, None, {}
    for moment in ("after", "before", "after"):
        process.command = [usual[0], "-c", DIES_AT_A_SNAPSHOT, moment]
        await process.start("--no-rate-limits")
        world = world or await World.create(process)
        ada = await world.knock()
        with suppress(ConnectionClosed):
            await ada.view(-120, -120, 256, 256)
        await play_until_cut_off(ada)
        acknowledged |= ada.cells
        process.kill()
    process.command = usual
    await process.start("--no-rate-limits")
    assert len(acknowledged) > 2000
    await check_whole(world, acknowledged)
    assert process.log == ""


@pytest.mark.slow
async def test_nodes_agree_and_one_that_dies_at_a_snapshot_loses_nothing(cluster):
    doomed = cluster.nodes[0]
    doomed.command = [doomed.command[0], "-c", DIES_AT_A_SNAPSHOT, "after"]
    _, second, third = await cluster.start()
    world = await World.create(second)
    # Each plays the same cells, so both nodes lay the same sectors and race to store them.
    ada, bob = await world.on(doomed).join(), await world.join()
    idle = await world.on(third).join(view=(0, 0, 1, 1))
    await asyncio.gather(play_until_cut_off(ada), bob.play(rings=26))
    await until(lambda: doomed.child.poll())
    await bob.catch_up()
    await idle.catch_up()
    for node in (third, second):
        await check_whole(world.on(node), ada.cells | bob.cells)
    assert bob.cells == await world.shown()


async def test_a_page_that_is_newer_than_a_node_waits_for_it_to_catch_up(serve, redis_url):
    await build_land(redis_url, "shared", side=4)
    first, second = (serve(store=redis_url, no_rate_limits=True) for _ in range(2))
    ada = await World(first, "shared").join(view=(-60, 0, 64, 64))
    bob = await World(second, "shared").join(view=None)
    store, reading, go_on = second.context.services.store, asyncio.Event(), asyncio.Event()
    read_pages, loop = store.read_pages, asyncio.get_running_loop()

    async def read_late(room, keys):
        loop.call_soon_threadsafe(reading.set)
        await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(go_on.wait(), loop))
        return await read_pages(room, keys)

    store.read_pages = read_late
    await bob.send("view", row=-60, col=0, rows=124, cols=64)
    await reading.wait()
    await ada.play(rings=24, where=lambda cell: cell[0] < 0 and 0 <= cell[1] < 64)
    stored = store_at(redis_url)
    await stored.open()
    assert (await stored.read_pages("world:shared", [])).head.number > 1
    await stored.close()
    go_on.set()
    await bob.catch_up()
    assert await World(first, "shared").shown(-60, 0, 124, 64) == {
        at: cell for at, cell in bob.cells.items() if 0 <= at[1] < 64
    }


async def test_a_page_that_cannot_be_read_fails_only_its_request(serve, tmp_path):
    await build_land(file := str(tmp_path / "rooms.db"), "big", side=8)
    server = serve(store=file)
    ada = await World(server, "big").join(view=None)
    store = server.context.services.store

    async def fail(room, keys):
        raise StoreError("The disk has gone.")

    store.read_pages = fail
    await ada.send("view", row=64, col=64, rows=9, cols=9)
    assert [message["code"] for message in await ada.catch_up()] == ["unavailable"]
    assert (await World(server, "big").get("/map"))["code"] == "unavailable"
    del store.read_pages
    assert len((await ada.view(64, 64, 9, 9))["cells"]) == 9


async def test_moves_go_on_without_the_solver(serve):
    server = serve()
    ada = await (await World.create(server)).join()

    async def busy(job, **how):
        raise Refusal("unavailable", "The solver is busy.")

    server.context.services.solvers.run = busy
    await ada.play(rings=10)
    assert "error" not in {message["type"] for message in ada.heard}
    assert min(ada.cells) < (0, 0)
