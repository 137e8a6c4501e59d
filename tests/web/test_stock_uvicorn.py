"""`sweeproom serve` on a version of uvicorn for which it has no fast path."""

import asyncio
import signal
import sys
from contextlib import suppress

import pytest
from websockets.frames import Frame, Opcode

from tests.faults.test_abuse import MILLION, deaf_player, drops
from tests.support.players import until
from tests.support.raw import UPGRADE, raw, to_the_end
from tests.support.servers import run_stock
from tests.web.test_upgrades import mines_in, offering

pytestmark = pytest.mark.anyio

SURPRISES = {
    "uvicorn": "uvicorn.__version__ = '9.0.0'",
    "websockets": "websockets.version.version = '99.0'",
    "a missing name": "del httptools_impl.RequestResponseCycle",
}


@pytest.mark.parametrize("surprise", SURPRISES)
async def test_it_starts_says_so_plays_and_stops_cleanly(process, surprise):
    script = f"""
import uvicorn, websockets.version
from uvicorn.protocols.http import httptools_impl
from sweeproom.cli import main
{SURPRISES[surprise]}
main()
"""
    process.command = [sys.executable, "-c", script]
    room = await (await process.start()).room()
    ada = await room.join()
    assert (await ada.flag(0, 0))["type"] == "update"
    assert await process.stop(signal.SIGTERM) == 0
    assert await ada.last_words() == ("unavailable", 1012)
    (line,) = process.log.splitlines()
    assert "pip install 'uvicorn==" in line


async def test_a_silent_player_is_dropped_and_an_idle_one_is_not(serve):
    server = serve(run_stock, silence_seconds=1, request_seconds=0.2, max_waiting_connections=1)
    room = await server.room()
    ada, _ = await room.join(), await deaf_player(room)
    assert [(await ada.expect("player"))["player"]["online"] for _ in range(2)] == [True, False]
    assert (await ada.ask("ping"))["type"] == "pong"
    assert await server.metric(drops("silent")) == 1


async def test_backlogs_share_one_ceiling(serve):
    server = serve(run_stock, max_total_backlog_bytes=2**16, no_rate_limits=True)
    room = await server.room(**MILLION)
    ada = await room.join()
    for _ in range(3):
        await deaf_player(room)
    while not await server.metric(drops("backlog")):
        await ada.reveal(0, 0)
        await ada.ask("restart")
    await server.hang_up()
    await server.until_metric("backlog_bytes", 0)


async def test_a_client_that_pings_and_never_reads_is_dropped(serve):
    server = serve(run_stock, max_backlog_bytes=100_000, silence_seconds=1)
    room = await server.room()
    pings = Frame(Opcode.PING, b"x" * 125).serialize(mask=True) * 1000
    async with raw(server, UPGRADE % room.id.encode()) as (reader, writer):
        await reader.readuntil(b"welcome")
        with suppress(ConnectionError):
            for _ in range(400):
                writer.write(pings)
                await writer.drain()
    # Some versions stop reading instead, and then the client falls silent.
    assert [await server.metric(drops(why)) for why in ("backlog", "silent")].count(1) == 1


async def test_a_refused_socket_that_stays_is_let_go(serve):
    server = serve(run_stock, request_seconds=0.2)
    async with raw(server, UPGRADE % b"nowhere") as (reader, _), asyncio.timeout(8):
        assert b"no_room" in await to_the_end(reader)  # uvicorn alone may wait for ten seconds
    await until(lambda: not server.context.connections._waiting)


async def test_endless_headers_are_refused(serve):
    async with raw(serve(run_stock), b"GET / HTTP/1.1\r\nX: " + b"a" * 70_000) as (reader, _):
        assert b" 400 " in await reader.readline()


async def test_a_body_survives_an_offer_of_h2c(serve):
    server = serve(run_stock)
    async with raw(server, offering(b"offered")) as (reader, _):
        assert b" 201 " in await reader.readline()
    assert await mines_in(server, "offered") == 99
