import asyncio

import pytest

from sweeproom import connect, create_room, errors, events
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
