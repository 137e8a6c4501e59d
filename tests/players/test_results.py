"""Each result reaches each history once and the hook at least once, whatever fails."""

import asyncio
import threading

import pytest

from sweeproom.engine import actor, followups
from sweeproom.store.interface import StoreError
from tests.support.people import BOARD, new_player
from tests.support.players import until
from tests.support.processes import run
from tests.support.servers import run_server

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def quick_sweeps(monkeypatch):
    monkeypatch.setattr(followups, "SWEEP_SECONDS", 0.02)


async def marked(server):
    asking = server.context.services.store.marked()
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(asking, server.loop))


async def until_reported(server):
    async with asyncio.timeout(20):
        while await marked(server):
            await asyncio.sleep(0.01)


async def test_a_hook_that_raised_is_called_again_even_for_a_round_that_is_no_longer_kept(
    serve, store_address, monkeypatch, caplog
):
    monkeypatch.setattr(actor, "SNAPSHOT_EVERY", 2)
    mended, failed, calls = threading.Event(), [], []

    def hook(room, summary):
        if not mended.is_set():
            failed.append(summary.id)
            raise ValueError
        calls.append((summary.id, summary.round))

    server = serve(store=store_address, on_round_end=hook, keep_rounds=0)
    ada = await new_player(server)
    seat = await ada.join(await ada.room(BOARD))
    for _ in range(3):
        await seat.reveal(0, 1)
        await seat.ask("restart")
    await until(lambda: len(failed) > 5)
    games = [(game["id"], game["round"]) for game in await ada.games()]
    server.context.boards.history._summaries.clear()
    mended.set()
    await until_reported(server)
    assert (len(games), set(calls)) == (3, set(games))
    assert (await ada.me())["played"] == 3
    caplog.clear()


async def test_a_result_that_is_waiting_is_carried_by_copy_and_needs_no_visit(
    serve, redis_url, tmp_path
):
    async def fail(*arguments):
        raise StoreError("The disk is full.")

    with run_server(store=str(tmp_path / "rooms.db")) as server:
        ada = await new_player(server)
        server.context.services.players.add_games = fail
        room = await ada.win()
        assert (await ada.games(), await marked(server)) == ([], [room.id])
    assert (await asyncio.to_thread(run, "copy", tmp_path / "rooms.db", redis_url)).returncode == 0
    backup = await asyncio.to_thread(run, "backup", tmp_path / "backup.db", "--store", redis_url)
    assert backup.returncode == 0

    for store in (redis_url, str(tmp_path / "backup.db")):
        await until_reported(server := serve(store=store))
        assert [game["room"] for game in await ada.on(server).games()] == [room.id]
        assert await server.metric("rooms") == 0


async def test_a_round_of_scripts_with_no_key_leaves_no_mark(serve):
    server = serve()
    started = []
    server.context.services.followups.start = lambda *mark: started.append(mark)
    await (await server.room(BOARD)).post("reveal", row=0, col=1)
    assert started == []
    await (await new_player(server)).win()
    assert started


@pytest.mark.parametrize("step", ["merge", "delete"])
async def test_a_merge_or_a_deletion_that_is_cut_short_is_finished_later(
    serve, store_address, step
):
    server = serve(store=store_address)
    ada, phone = await new_player(server), await new_player(server)
    await phone.win()
    await until_reported(server)
    players = server.context.services.players

    async def fail(*arguments):
        raise StoreError("The disk is full.")

    players._hand_over = players._erase = fail
    if step == "merge":
        code = (await ada.http("POST", "/api/me/links")).json()["code"]
        reply = await phone.http("POST", "/api/me/links/redeem", json={"code": code})
        assert (await phone.me())["id"] == ada.id
    else:
        reply = await phone.http("DELETE", "/api/me")
        assert (await phone.http("GET", "/api/me")).status_code == 401
    assert (reply.status_code, await marked(server)) == (503, [f"player:{phone.id}"])
    del players._hand_over, players._erase
    await until_reported(server)
    assert (await ada.me())["played"] == (step == "merge")
