"""What is kept by default, and how `keep_days` counts."""

import asyncio
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from tests.support.people import new_player
from tests.support.players import until
from tests.support.processes import run
from tests.support.races import until_phase
from tests.support.servers import run_controlled
from tests.support.services import Redis
from tests.support.worlds import World

pytestmark = pytest.mark.anyio

DAY = 86_400
ADMIN = "the-admin-token"


async def listed(server):
    lists = [await server.http("GET", f"/api/admin/{kind}", ADMIN) for kind in ("rooms", "worlds")]
    return {each["id"] for reply in lists for each in next(iter(reply.json().values()))}


async def leave_for(server, days):
    await server.hang_up()
    await server.until_metric("connections", 0)
    await asyncio.to_thread(server.controls.advance, days * DAY)


async def played(server, id):
    room = await server.room(id=id)
    await room.post("flag", row=0, col=0)
    return room


async def test_by_default_only_what_was_never_used_is_deleted(serve, store_address, caplog):
    server = serve(run_controlled, store=store_address, admin_token=ADMIN)
    await played(server, "summer")
    await (await server.room(id="unused")).look()
    await (await (await World.create(server, id="commons")).join()).play(1)
    await World.create(server, id="waste")
    daily = await (await new_player(server)).room(id="daily", daily=True)
    ada = await daily.host()
    server.controls.advance_to((await ada.ask("start"))["starts_at"])
    await until_phase(ada, "running")
    await ada.ask("restart")  # which gives the player a game

    await leave_for(server, 29)
    assert len(await listed(server)) == 5
    await leave_for(server, 3650)
    assert await listed(server) == {"summer", "commons", "daily"}
    assert caplog.messages == [
        f"Deleted 1 unused {noun} that nobody had visited for 30 days."
        for noun in ("room", "world")
    ]


@pytest.mark.parametrize(("keep_days", "days", "kept"), [(None, 3650, 1), (7, 360, 1), (7, 370, 0)])
async def test_a_daily_table_lasts_for_good_or_at_least_a_year(
    serve, tmp_path, keep_days, days, kept
):
    server = serve(run_controlled, store=tmp_path / "rooms.db", keep_days=keep_days)
    ada = await (await (await new_player(server)).room(daily=True)).host()
    server.controls.advance_to((await ada.ask("start"))["starts_at"])
    await until_phase(ada, "running")
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as db:
        count = "SELECT count(*) FROM entries WHERE room LIKE 'daily:%' AND number = 2"
        await until(lambda: db.execute(count).fetchone() == (1,))
        await leave_for(server, days)
        assert db.execute(count).fetchone() == (kept,)


@pytest.fixture
def long_ago(monkeypatch):
    """Inside it, a server's clock starts 100 days before today."""

    @contextmanager
    def then():
        with monkeypatch.context() as patch:
            patch.setattr(time, "time_ns", lambda now=time.time_ns: now() - 100 * DAY * 10**9)
            yield

    return then


@pytest.mark.parametrize("store_address", ["sqlite", "redis"], indirect=True)
async def test_days_in_which_no_server_ran_do_not_count(store_address, long_ago, caplog):
    options = {"store": store_address, "admin_token": ADMIN, "keep_days": 7}
    with long_ago(), run_controlled(**options) as first:
        await played(first, "den")
        await leave_for(first, 5)
    with run_controlled(**options) as second:
        await leave_for(second, 1)
        assert await listed(second) == {"den"}
        await leave_for(second, 1.1)
        assert await listed(second) == set()
    assert caplog.messages == ["Deleted 1 room that nobody had visited for 7 days."]


@pytest.mark.parametrize("how", ["backup", "copy"])
async def test_old_rooms_that_are_restored_get_their_days_again(tmp_path, long_ago, how):
    old, restored = tmp_path / "old.db", tmp_path / "restored.db"
    with long_ago():
        with run_controlled(store=old) as server:
            await played(server, "den")
        if how == "copy":  # into a store that has been served ever since
            with run_controlled(store=restored) as server:
                await leave_for(server, 99)
    run(*(["copy"] if how == "copy" else ["backup", "--store"]), old, restored, check=True)
    with run_controlled(store=restored, admin_token=ADMIN, keep_days=7) as server:
        await leave_for(server, 6)
        assert await listed(server) == {"den"}


async def test_a_day_on_two_nodes_is_one_day(serve, redis_url):
    options = {"store": redis_url, "admin_token": ADMIN, "keep_days": 7}
    here, there = serve(run_controlled, **options), serve(run_controlled, **options)
    await played(here, "den")
    await listed(there)
    for node in (here, there):
        await leave_for(node, 5)
    assert await listed(here) == {"den"}
    await leave_for(there, 2.1)
    assert await listed(here) == set()


async def test_days_in_which_the_store_was_down_do_not_count(serve, tmp_path):
    with Redis(tmp_path) as redis:
        server = serve(run_controlled, store=redis.url, admin_token=ADMIN, keep_days=7)
        await played(server, "den")
        await leave_for(server, 1)
        redis.kill()
        await leave_for(server, 8)
        redis.start()
        await leave_for(server, 1)
        assert await listed(server) == {"den"}
