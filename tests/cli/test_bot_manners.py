"""The bot among people: the first dig, its advice, and a server that goes away."""

import asyncio
import sys
from contextlib import asynccontextmanager

import pytest

from sweeproom import connect, create_room, events
from sweeproom.bots.teammate import Teammate
from sweeproom.testing import run_server
from tests.cli.test_bot import TOSS, bot
from tests.faults.test_solver_failing import stalled
from tests.support.players import PATIENCE, until

pytestmark = pytest.mark.anyio

EASY = {"preset": "beginner", "no_guess": True, "seed": 1}


@asynccontextmanager
async def playing(*rooms, may_guess=False):
    """A bot in each of these seats. Gives what they report."""
    reports = []
    bots = [Teammate(room, 0.001, may_guess, reports.append) for room in rooms]
    tasks = [asyncio.create_task(each.play(None)) for each in bots]
    try:
        yield reports
    finally:
        for task in tasks:
            task.cancel()
        ends = await asyncio.gather(*tasks, return_exceptions=True)
    assert all(isinstance(end, asyncio.CancelledError) for end in ends), ends


async def next_of(room, kind):
    async with asyncio.timeout(PATIENCE):
        return await anext(event async for event in room if isinstance(event, kind))


@pytest.mark.parametrize("flags", [["--pace", "0.001"], ["--fast", "--no-opening"]])
async def test_the_first_dig_is_left_to_the_people(sweeproom_server, flags):
    async with connect(link := await create_room(sweeproom_server.url, **EASY)) as ada:
        with bot(link, *flags):
            assert (await next_of(ada, events.Chat)).text.startswith("The first dig is yours")
            assert (await ada.reveal(0, 0)).seq == 1
            await ada.wait_until(lambda: ada.status == "won")


async def test_nor_does_it_guess_the_first_dig_of_a_given_board(sweeproom_server):
    link = await create_room(sweeproom_server.url, board=["HHHM", "HHHH"])
    async with connect(link) as ada, connect(link) as seat, playing(seat, may_guess=True):
        await next_of(ada, events.Chat)
        assert (await ada.reveal(0, 0)).seq == 1
        await ada.wait_until(lambda: ada.over)


async def test_it_opens_once_only_bots_and_spectators_are_left(sweeproom_server):
    link = await create_room(sweeproom_server.url, **EASY)
    async with (
        connect(link) as ada,
        connect(link) as one,
        connect(link) as two,
        connect(link, watch=True) as watcher,
        playing(one, two),
    ):
        await watcher.wait_until(lambda: len(watcher.chat_log) == 2)
        assert watcher.status == "ready"
        await ada.leave()
        await watcher.wait_until(lambda: watcher.status == "won")


async def test_it_names_its_guess_and_keeps_pointing_at_it(sweeproom_server, monkeypatch):
    monkeypatch.setattr("sweeproom.bots.teammate._POINT_SECONDS", 0.01)
    link = await create_room(sweeproom_server.url, **TOSS)
    async with connect(link) as ada, connect(link) as seat, playing(seat):
        points = [await next_of(ada, events.Point) for _ in range(4)]
        assert {(point.row, point.col) for point in points} == {(0, 3)}
        assert [chat.text for chat in ada.chat_log] == [
            "I see nothing certain. I would try row 1, column 4: 50% risk."
        ]


async def test_a_blast_that_costs_no_life_changes_its_advice(sweeproom_server):
    link = await create_room(sweeproom_server.url, board=["HHHHHMM"], lives=None)
    async with connect(link) as ada, connect(link) as seat, playing(seat):
        assert "29% risk" in (await next_of(ada, events.Chat)).text
        await ada.reveal(0, 5)
        assert "17% risk" in (await next_of(ada, events.Chat)).text


async def test_it_says_when_its_server_is_down_and_plays_on_after(tmp_path):
    first = run_server(store=tmp_path / "rooms.db")
    link = await create_room(first.__enter__().url, **TOSS)
    async with connect(link) as ada, connect(link) as seat, playing(seat) as reports:
        await next_of(ada, events.Point)
        await asyncio.to_thread(first.__exit__, None, None, None)
        await until(lambda: reports[-1].startswith("The server is not answering"))
        with run_server(store=tmp_path / "rooms.db", port=int(link.server.rpartition(":")[2])):
            await until(lambda: "The server is back." in reports)
            await ada.reveal(1, 3)
            await until(lambda: reports[-1] == "Round 1: won.")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Stopping a process needs Unix.")
async def test_it_digs_again_after_the_server_ran_out_of_time_laying_the_board(serve):
    server = serve(solver_seconds=3)
    await stalled(server)
    link = await create_room(server.url, **EASY)
    async with connect(link) as seat, playing(seat) as reports:
        await seat.wait_until(lambda: seat.status == "won")
    assert "ran out of time" in reports[0]
