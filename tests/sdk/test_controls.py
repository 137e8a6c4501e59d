"""Restarting a test's server, cutting it off, slowing it and skipping its time."""

import asyncio
import socket
import time
from urllib.parse import urlsplit

import pytest

import sweeproom
from sweeproom.testing import RunningServer, run_server
from tests.support.servers import run_controlled

pytestmark = pytest.mark.anyio

WALL = ["HH", "MM", "HH", "HH"]
DAY = 86_400


@pytest.fixture
def server(serve, store_address):
    return serve(run_controlled, store=store_address)


async def test_a_restart_says_goodbye_and_keeps_rooms_seats_and_the_clock(server):
    room = await server.room(WALL)
    ada = await room.join(name="Ada")
    server.controls.advance(DAY)
    before = await ada.reveal(3, 0)
    for _ in range(2):
        server.controls.restart()
        assert await ada.last_words() == ("unavailable", 1012)
        mirror, ada = ada.mirror, await room.join(ada.token)
        assert (ada.mirror, ada.welcome["you"]["name"]) == (mirror, "Ada")
    assert await server.metric("moves_total") == 0
    assert (await ada.flag(1, 0))["at"] >= before["at"]


@pytest.mark.parametrize("fault", ["restart", "drop_connections"])
async def test_a_client_on_the_callers_loop_comes_back(server, fault):
    async with sweeproom.connect(await sweeproom.create_room(server.url, board=WALL)) as room:
        seat = room.you.id
        await room.reveal(3, 0)
        getattr(server.controls, fault)()
        await room.reveal(0, 0)
        assert (room.you.id, room.board) == (seat, ["2H", "HH", "22", "00"])


async def test_a_drop_has_no_close_frame_and_loses_what_was_on_its_way(server):
    room = await server.room(WALL)
    ada = await room.join()
    server.controls.set_latency(60)
    await ada.send("reveal", row=3, col=0)
    server.controls.drop_connections()
    server.controls.set_latency(0)
    assert await ada.last_words() == (None, None)
    await server.until_metric("connections", 0)
    assert (await room.look())["seq"] == 0


async def test_latency_delays_each_way_and_keeps_the_order_as_it_changes(serve):
    server = serve(run_controlled)
    room = await server.room(WALL)
    ada = await room.join()
    server.controls.set_latency(0.1)
    sent_at = time.time()
    stored_at = (await ada.flag(0, 0))["at"] / 1000
    assert min(stored_at - sent_at, time.time() - stored_at) > 0.098
    started = time.monotonic()
    await room.look()
    assert time.monotonic() - started >= 0.2

    for id, latency in enumerate([60, 0.01, 30, 0.05, 60, 0]):
        server.controls.set_latency(latency)
        await ada.send("chat", text="hello", id=id)
    assert [(await ada.next())["id"] for _ in range(6)] == list(range(6))


async def test_more_than_the_relay_holds_arrives_whole(serve):
    server = serve(run_controlled)
    room = await server.room(rows=1000, cols=1000, mines=1)
    ada = await room.join()
    server.controls.set_latency(0.05)
    for _ in range(3):
        await ada.send("reveal", row=0, col=0)
        await ada.send("restart")
    await ada.reveal(0, 0)
    assert ada.mirror == await room.mirror()


@pytest.mark.parametrize("side", [9, 400], ids=["on the loop", "on the worker thread"])
async def test_advance_moves_the_timestamps_of_one_server(serve, side):
    skipping, other = serve(run_controlled), serve(run_controlled)
    skipping.controls.advance(DAY)
    for server, days in ((skipping, 1), (other, 0)):
        ada = await (await server.room(rows=side, cols=side, mines=9)).join()
        assert (await ada.reveal(4, 4))["at"] / 1000 - time.time() == pytest.approx(
            days * DAY, abs=60
        )


async def test_advance_refills_the_rate_limits_by_as_much(serve):
    server = serve(run_controlled, no_rate_limits=False, chats_per_minute=1)
    ada = await (await server.room(WALL)).join()
    await ada.ask("chat", text="one")
    server.controls.advance(20)
    assert 20 < (await ada.ask("chat", text="two"))["retry_after"] <= 40
    server.controls.advance(40)
    assert (await ada.ask("chat", text="two"))["type"] == "chat"


async def test_advance_unloads_and_expires_rooms_on_time_but_spares_players(
    serve, store_address, caplog
):
    server = serve(run_controlled, store=store_address, keep_days=30)
    busy, left = await server.room(WALL), await server.room(WALL)
    ada = await busy.join()
    await left.post("reveal", row=3, col=0)
    server.controls.advance(30)
    assert await server.metric("rooms") == 2
    server.controls.advance(30)
    assert await server.metric("rooms") == 1
    server.controls.advance(29 * DAY)
    assert (await left.look())["seq"] == 1
    server.controls.advance(31 * DAY)  # in memory when it begins, and gone when it ends
    assert (await left.look())["code"] == "no_room"

    assert (await ada.reveal(3, 0))["type"] == "update"
    assert (await server.http("GET", "/readyz")).status_code == 200
    assert [record.message for record in caplog.records if record.levelname != "INFO"] == [
        "Deleted 1 room that nobody had visited for 30 days."
    ]


async def test_a_timer_that_advance_brought_near_rings_by_itself(serve):
    server = serve(run_controlled)
    await (await server.room(WALL)).look()
    server.controls.advance(59.7)
    await server.until_metric("rooms", 0)


async def test_advance_does_not_time_out_the_solver(serve):
    server = serve(run_controlled)
    ada = await (await server.room(["HHMHHHHM", "HHMHHHHH"], start=[0, 0])).join()
    await ada.send("hint")  # its process takes a while to start
    await ada.ask("ping")
    server.controls.advance(DAY)
    assert (await ada.next())["type"] == "hint"


async def test_the_server_sees_each_clients_own_address(serve):
    server = serve(run_controlled, no_rate_limits=False, max_address_connections=1)
    room = await server.room(WALL)
    await room.join()
    assert await (await room.knock()).last_words() == ("rate_limited", 4429)
    place = ("127.0.0.1", urlsplit(server.url).port)
    sock = socket.create_connection(place, source_address=("127.0.0.2", 0))
    assert (await (await server.connect(room.id, sock=sock)).next())["type"] == "welcome"


def test_they_work_with_no_loop_and_the_sync_client(sweeproom_server):
    with sweeproom.sync.connect(sweeproom.sync.create_room(sweeproom_server.url)) as room:
        sweeproom_server.restart()
        sweeproom_server.set_latency(0.01)
        sweeproom_server.drop_connections()
        sweeproom_server.advance(5)
        assert room.reveal(0, 0).seq == 1


async def test_several_threads_may_call_at_once(serve):
    server = serve(run_controlled)
    room, controls = await server.room(WALL), server.controls
    calls = [controls.restart, lambda: controls.advance(1), controls.drop_connections] * 2
    await asyncio.gather(*map(asyncio.to_thread, calls))
    assert (await room.look())["status"] == "ready"


def test_misuse_is_a_clear_error():
    with run_server() as server:
        assert server == RunningServer(server.url)
        for seconds in (-1, float("nan"), float("inf")):
            for method in (server.advance, server.set_latency):
                with pytest.raises(ValueError, match="`seconds`"):
                    method(seconds)
    with pytest.raises(RuntimeError, match="run_server"):
        server.restart()
