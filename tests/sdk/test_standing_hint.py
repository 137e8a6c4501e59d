"""The client drops a hint once a move could have made it false."""

import asyncio

import pytest

from sweeproom import connect, create_room
from tests.support.relay import relay

pytestmark = pytest.mark.anyio

WALLED = ["MHHHHHH", "HHHHHHH", "HHHHMHH", "HHHHMHH", "HHHHMHH", "MMMMMHH", "HHHHHHH"]


async def test_the_opening_hint_goes_when_another_cell_is_dug(sweeproom_server):
    settings = {"preset": "intermediate", "no_guess": True, "lives": 1, "seed": 4}
    async with connect(await create_room(sweeproom_server.url, **settings)) as room:
        hint = await room.hint()
        assert (room.standing_hint, hint.local) == (hint, False)
        await room.reveal(3, 2)
        assert room.board[hint.row, hint.col] == "H"
        assert room.standing_hint is None
        assert (await room.reveal(hint.row, hint.col)).status == "lost"  # it had said "safe"


async def test_a_guess_outlasts_a_distant_flag_but_not_a_teammates_dig(sweeproom_server):
    link = await create_room(sweeproom_server.url, board=WALLED)
    async with connect(link) as ada, connect(link) as bo:
        hint = await ada.hint()
        await bo.flag(3, 3)
        await bo.flag(3, 3, on=False)
        await ada.ping()
        assert (ada.standing_hint, hint.kind) == (hint, "guess")
        await bo.reveal(2, 2)
        await ada.ping()
        assert ada.standing_hint is bo.standing_hint is None


async def test_a_local_hint_goes_with_a_new_round_or_a_reconnect(sweeproom_server):
    async with (
        relay(sweeproom_server) as network,
        connect(await create_room(network.url, board=["X1HHHHHM"])) as room,
    ):
        hint = await room.hint()
        await room.reveal(0, 6)
        assert (room.standing_hint, hint.local) == (hint, True)
        await room.restart()
        assert room.standing_hint is None
        await room.hint()
        network.cut()
        await room.wait_until(lambda: room.connection_error)
        await room.wait_until(lambda: room.connected)
        assert room.standing_hint is room.connection_error is None


async def test_a_blast_that_costs_no_life_outdates_a_guess_in_the_works(sweeproom_server):
    link = await create_room(sweeproom_server.url, board=["HHHHHMM"], lives=None)
    async with connect(link) as room:
        hint, blast = await asyncio.gather(room.hint(), room.reveal(0, 5))
        assert room.standing_hint is None or hint.as_of == blast.seq
        assert hint.risk == pytest.approx(1 / 6 if room.standing_hint else 2 / 7)


async def test_a_teammate_busy_elsewhere_does_not_hold_up_a_hint(sweeproom_server):
    link = await create_room(sweeproom_server.url, board=["X1HH" + "HM" * 200])
    async with connect(link) as room:
        digs = (room.reveal(0, col) for col in range(100, 400, 2))
        hint, *_ = await asyncio.gather(room.hint(), *digs)
        assert (hint.col, hint.as_of, room.standing_hint) == (2, 0, hint)
