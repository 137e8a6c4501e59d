"""A series on the screen and by lines, and the bots in one."""

import asyncio
import json
import os
import subprocess
import sys

import pytest

from sweeproom import connect, create_room
from tests.cli.test_bot import bot
from tests.sdk.test_races import RACE, clear
from tests.support.processes import run
from tests.terminal.test_screen import play
from tests.test_docs import BOT

pytestmark = [pytest.mark.anyio, pytest.mark.slow]


async def test_the_screen_from_who_is_ready_to_the_winner(sweeproom_server):
    server, series = sweeproom_server, {"races": 2, "pause": 600, "final": 2}
    board = {**RACE, "board": [*RACE["board"], *["HHH"] * 4]}  # so that a random one can be like it
    link = await create_room(server.url, **board, countdown=0, cutoff=600, series=series)
    async with (
        play(link, "--token", link.token, "--name", "Ada") as ada,
        connect(link.url, name="Bo") as bo,
        connect(link.url, name="Cy") as cy,
    ):
        await bo.ready()
        await ada.shows("Not ready (1): Cy.")
        ada.type("s")
        await bo.wait_to_move()
        await cy.wait_to_move()
        await cy.reveal(0, 0)
        await clear(bo)
        await ada.shows("The others have 600 s to finish.")
        await cy.leave()
        await ada.shows("Cy left the race.")
        ada.type("/finish\r")
        await ada.shows("Race 1 of 2, next in")
        await ada.shows("1st      3 points     1 played")

        server.advance_to((await bo.wait_for_finish()).series.next_at)
        await ada.shows("Race 2 of 2. Go!")
        ada.type("/finish\r")
        await ada.shows("In the final: Bo, Cy.")
        ada.type("s")
        await ada.shows("The final is on, and you are not in it.")
        ada.type("/finish\r")
        await ada.shows("Bo won the series.")
        ada.type("n")
        await ada.shows("Press n again to drop this table")
    assert b"Traceback" not in ada.raw


async def test_bots_play_a_series_that_runs_by_itself_and_lines_report_it(
    sweeproom_server, tmp_path
):
    flags = ["--preset=beginner", "--no-guess", "--seed=1", "--countdown=0", "--cutoff=30"]
    flags += ["--series=3", "--pause=0", "--final=2", "--server", sweeproom_server.url]
    link = json.loads(run("new", *flags, "--json").stdout)
    assert link["screen_url"] == f"{link['url']}/screen"
    env = os.environ | {"SWEEPROOM_LINK": link["url"]}
    with bot(link["url"], "--fast"), subprocess.Popen([sys.executable, "-c", BOT], env=env) as docs:
        try:
            async with connect(link["url"], watch=True) as room:
                await room.wait_until(lambda: len(room.race.teams) == 2)
                lines = "watch\nstart\nwait series\ntable\n"
                done = await asyncio.to_thread(run, "play", link["url"], input=lines)
                results = (await room.series_results()).results
        finally:
            docs.kill()
    assert [[team.reason for team in race] for race in results] == [["cleared"] * 2] * 4
    assert (done.returncode, done.stdout.count("3 played")) == (0, 2)
    assert "Race 2 of 3 is over: 1st" in done.stderr
    assert " won the series." in done.stderr
