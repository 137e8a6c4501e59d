"""A world larger than memory: pages, snapshots, limits, and more visitors than seats."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.support.servers import run_controlled
from tests.support.worlds import World, around, build_land, cells_of, face

pytestmark = pytest.mark.anyio


async def everything(world):
    maps = [(await world.get("/map", scale=scale))["map"] for scale in (1, 2, 4)]
    return await world.shown(), maps, {**await world.get(), "online": 0}


async def test_a_world_is_the_same_from_its_snapshots_and_the_log_before_them_goes(
    serve, store_address
):
    server = serve(run_controlled, store=store_address, no_rate_limits=True)
    world = await World.create(server)
    ada = await world.join()
    for _ in range(2):  # the second time, snapshots build on pages that are not in memory
        await ada.play(rings=12)
        before = await everything(world)
        assert before[0] == ada.cells
        await asyncio.to_thread(server.controls.restart)
        assert await everything(world) == before
        await asyncio.to_thread(server.controls.restart)
        known, ada = ada.cells, await world.join(ada.token, view=None)
        ada.cells = known
        assert ada.welcome["score"] == before[2]["top"][0]["score"]
    assert len(ada.cells) > 3000
    if store_address.endswith(".db"):
        with closing(sqlite3.connect(store_address)) as file:
            assert file.execute("select min(number) from entries").fetchone()[0] > 1


async def test_a_view_that_changes_with_updates_in_flight_ends_up_right(server):
    world, random = await World.create(server), Random(1)
    ada, watcher = await world.join(), await world.join(batch=1)
    for _ in range(12):
        for cell in ada.in_reach():
            await ada.send_right_move(cell)
            if random.random() < 0.2:
                row, col = random.randint(-30, 20), random.randint(-30, 20)
                await watcher.send("view", row=row, col=col, rows=24, cols=24)
        await ada.catch_up()
        await watcher.catch_up()
        # It keeps only its last view, and what it has heard since.
        last = max(at for at, message in enumerate(watcher.heard) if message["type"] == "view")
        view, *since = [m for m in watcher.heard[last:] if "cells" in m]
        kept = {at: cell for message in (view, *since) for at, cell in cells_of(message).items()}
        truth = await world.shown(view["row"], view["col"], view["rows"], view["cols"])
        assert truth.items() <= kept.items()


async def test_panning_without_end_lays_nothing_stores_nothing_and_keeps_little(serve, tmp_path):
    await build_land(file := str(tmp_path / "rooms.db"), "big", side=70)
    server = serve(run_controlled, store=file, no_rate_limits=True)
    world = World(server, "big")
    ada = await world.join(view=None)
    with closing(sqlite3.connect(file)) as database:
        count = "select (select count(*) from entries), (select count(*) from pages)"
        stored = database.execute(count).fetchone()
        for step in range(16):
            view = await ada.view(step // 4 * 280, step % 4 * 280, 256, 256)
            assert sum(len(text) for _, _, text in view["cells"]) == 256 * 256
            assert (await ada.view(10**9, -(10**9) + step * 256, 256, 256))["cells"] == []
        assert set("".join((await world.get("/map", row=10**7, rows=256, cols=256))["map"])) == {
            "."
        }
        assert (await world.get("/map", row=0, col=0, rows=1, cols=3, scale=32))["map"] == ["##1"]
        assert database.execute(count).fetchone() == stored
    assert await server.metric("sectors_laid_total") == 0
    await ada.view(0, 0, 32, 32)
    for _ in range(2):
        server.controls.advance(16)
    await server.until_metric("loaded_sectors", 4)


async def test_sectors_are_laid_ahead_of_a_player(serve):
    server = serve()
    ada = await (await World.create(server)).join()
    touched = {(row // 16, col // 16) for row, col in ada.cells}
    cell = ada.in_reach("1", "2", "3")[0]
    await ada.reveal(*cell)
    ahead = set(around(cell[0] // 16, cell[1] // 16)) - touched
    assert ahead
    await server.until_metric("sectors_laid_total", len(ahead))


async def test_views_maps_and_laying_are_charged_once(serve, tmp_path):
    await build_land(file := str(tmp_path / "rooms.db"), "big", side=4)
    limits = {"viewed_cells_per_minute": 10_000, "sectors_per_minute": 1}
    world = World(serve(store=file, **limits), "big")
    ada = await world.join(view=(0, 0, 90, 90))
    assert len(ada.cells) == 64 * 64
    refused = [
        await ada.view(0, 0, 90, 90),
        await world.get("/cells", rows=99),
        await world.get("/map", rows=99),
    ]
    assert [reply["code"] for reply in refused] == ["rate_limited"] * 3
    move = ada.flag if face(-1, 5) == "X" else ada.reveal
    assert (await move(-1, 5))["type"] == "update"
    assert (await ada.reveal(64, 40))["code"] == "rate_limited"


async def test_a_player_whose_seat_made_way_comes_back_to_their_score(serve, store_address):
    server = serve(run_controlled, store=store_address, max_seats=13, no_rate_limits=True)
    world, scores = await World.create(server), {}
    for rings in [2] + [0] * 15:
        player = await world.join()
        await player.play(rings)
        update = await player.reveal(*player.in_reach("1", "2", "3")[0])
        scores[player.token] = player.id, update["score"]
        await player.socket.close()
    assert (await world.get())["top"][0]["id"] == "p2"  # the best is kept, though longest away

    host = await world.join(world.token)
    assert len(host.welcome["players"]) == 13
    await host.play(rings=14)  # past a snapshot
    await asyncio.to_thread(server.controls.restart)
    for token, (id, score) in scores.items():
        back = await world.join(token, view=None)
        assert (back.id, back.welcome["score"]) == (id, score)
        await back.ask("leave")
        assert (await (await world.knock(token)).last_words())[0] == "bad_token"
