import asyncio

import pytest

from sweeproom import connect, create_room, errors, events
from tests.support.players import until
from tests.support.relay import relay

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]


async def test_it_rides_through_a_kill_in_mid_game(process):
    await process.start("--no-rate-limits")
    link = await create_room(process.url, board=["H" * 2000, "M" * 2000])
    async with connect(link, name="Ada") as room:
        await room.rename("Grace")
        playing = asyncio.gather(*(room.reveal(0, col) for col in range(2000)))
        await room.wait_until(lambda: room.left < 1800)
        process.kill()
        await room.wait_until(lambda: not room.connected)
        assert room.left > 0
        await process.start("--no-rate-limits")
        await playing
        assert (room.status, room.seq, room.you.id, room.you.name) == ("won", 2000, "p1", "Grace")


@pytest.mark.parametrize(
    ("lost", "restarted", "outcome"),
    [("up", False, events.Update), ("down", False, events.Ack), ("up", True, errors.Stale)],
)
async def test_what_had_no_reply_goes_again_only_where_that_is_safe(
    sweeproom_server, lost, restarted, outcome
):
    link = await create_room(sweeproom_server.url, board=WALL)
    async with (
        relay(sweeproom_server) as network,
        connect(link) as bo,
        connect(f"{network.url}/r/{link.id}") as ada,
    ):
        network.swallow(lost)
        asked = asyncio.gather(ada.reveal(0, 0), ada.chat("hi"), return_exceptions=True)
        await (bo.wait_until(lambda: bo.chat_log) if lost == "down" else bo.ping())
        if restarted:
            await bo.restart()
        network.cut()
        move, chat = await asked
        assert (type(move), type(chat)) == (outcome, errors.Disconnected)
        assert ada.board[0] == ("HHH" if restarted else "2HH")


async def test_a_silent_server_times_out_and_no_reconnect_means_none(sweeproom_server):
    link = await create_room(sweeproom_server.url)
    async with (
        relay(sweeproom_server) as network,
        connect(f"{network.url}/r/{link.id}", timeout=1, reconnect=False) as room,
    ):
        network.swallow("up")
        with pytest.raises(errors.Timeout):
            await room.reveal(0, 0)
        network.cut()
        with pytest.raises(errors.Disconnected):
            await anext(room)


async def test_a_server_that_has_stopped_is_named(process):
    await process.start()
    link = await create_room(process.url)
    process.kill()
    with pytest.raises(errors.Disconnected, match="Is the server running"):
        await create_room(process.url)
    with pytest.raises(errors.Disconnected, match=str(process.port)):
        async with connect(link):
            pass


async def test_a_move_made_on_reconnecting_waits_behind_those_sent_again(sweeproom_server):
    link = await create_room(sweeproom_server.url, board=WALL)
    async with relay(sweeproom_server) as network, connect(f"{network.url}/r/{link.id}") as ada:
        network.swallow("up")
        flagging = asyncio.ensure_future(ada.flag(0, 0))
        await until(lambda: network.swallowed)
        network.cut()
        await ada.wait_until(lambda: not ada.connected)
        while not ada.connected:
            await asyncio.sleep(0)
        await asyncio.gather(ada.flag(0, 0, on=False), flagging)
        assert (ada.board[0, 0], ada.seq) == ("H", 2)


async def test_leaving_with_the_reply_lost_takes_no_new_seat(sweeproom_server):
    link = await create_room(sweeproom_server.url)
    async with (
        relay(sweeproom_server) as network,
        connect(link) as host,
        connect(f"{network.url}/r/{link.id}") as ada,
    ):
        await host.wait_until(lambda: len(host.players) == 2)
        network.swallow("down")
        leaving = asyncio.ensure_future(ada.leave())
        await host.wait_until(lambda: len(host.players) == 1)
        network.cut()
        with pytest.raises(errors.BadToken):
            await leaving
        await host.ping()
        assert list(host.players) == ["p1"]


async def test_a_long_queue_on_a_paced_server_does_not_time_out(serve):
    server = serve(message_rate=250, message_burst=1)
    async with connect(await create_room(server.url), timeout=4) as room:
        assert len(await asyncio.gather(*(room.flag(0, 0) for _ in range(1500)))) == 1500
