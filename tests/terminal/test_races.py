"""A race on the screen and by lines, and the bot in one."""

import asyncio
import json

import pytest

from sweeproom import connect, create_room
from tests.cli.test_bot import bot
from tests.sdk.test_races import RACE, SLOW, clear
from tests.support.processes import run
from tests.terminal.test_screen import UP, play

pytestmark = [pytest.mark.anyio, pytest.mark.slow]


async def test_the_screen_from_lobby_to_rematch(sweeproom_server):
    server = sweeproom_server
    link = await create_room(server.url, **SLOW, teams=2)
    async with (
        play(link, "--token", link.token, "--name", "Ada") as ada,
        connect(link.url, name="Bo\x1b[31m") as bo,
    ):
        await ada.shows("Team 2: Bo\ufffd[31m")
        ada.type("x/team 1 2\r")
        await bo.wait_until(lambda: [team.players for team in bo.race.teams] == [["p2"], ["p1"]])
        ada.type("s")
        await ada.shows("Starts in")
        server.advance_to(await bo.wait_until(lambda: bo.race.starts_at))
        await ada.shows("♥3 Team 1")
        ada.type(UP * 2 + " ")
        await ada.shows("♥2 frozen Team 2")
        ada.type(UP + " tcold\r")  # a dig in the freeze, which must not be played after it
        await bo.wait_until(lambda: bo.chat_log and bo.race.teams[1].frozen_until)
        await clear(bo)
        await ada.shows("Team 1 cleared the board in")
        server.advance_to(bo.race.teams[1].frozen_until)
        await ada.shows("You may move again.")
        await ada.shows("3 to open")
        ada.type(" l l ")
        await ada.shows("The race is over: 1st Team 1")
        ada.type("w")
        await ada.shows("Watching Team 1")
        ada.type("r")
        await ada.shows("1 mine hit   0 wins  Team 2: You")
        ada.type("qn")
        await ada.shows("1 win  Team 1: Bo")
    assert b"Traceback" not in ada.raw


async def test_a_script_makes_a_race_and_plays_it_by_lines(serve, tmp_path):
    server = serve(admin_token="a-token-for-the-operator")
    (tmp_path / "board.txt").write_text("\n".join(RACE["board"]))
    board = ["--board", tmp_path / "board.txt", "--start", 3, 0, "--lives", 2]
    made = run("new", "--server", server.url, *board, "--countdown", 0, "--freeze", 0.05, "--json")
    link = json.loads(made.stdout)
    lines = "0 0\nstart\nwait\n1 0\nwait\n0 0\n0 1\n0 2\nwait\nstandings\n"
    done = run("play", link["url"], input=lines)
    assert [line[:7] for line in done.stderr.splitlines() if line.startswith("Line")] == ["Line 1:"]
    assert "1 mine hit    1 win  You" in done.stdout
    assert "The race is over: 1st You" in done.stderr
    admin = ["--server", server.url, "--admin-token", "a-token-for-the-operator"]
    assert "won, 0 to open: p1" in run("rooms", "show", link["id"], *admin).stdout
    assert link["id"] in run("rooms", "list", *admin).stdout


async def test_the_bot_sits_out_freezes_guesses_in_silence_and_goes_on_to_a_rematch(
    sweeproom_server, monkeypatch
):
    server = sweeproom_server
    link = await create_room(server.url, **SLOW, teams=2)
    async with connect(link) as host:
        monkeypatch.setenv("SWEEPROOM_TOKEN", (await host.add_seat("Bot", team="t1")).token)
        with bot(link, "--fast", "--rounds", "2") as child:
            await host.wait_until(lambda: host.players["p2"].online)
            await host.restart(countdown=0)  # a change in the lobby is no race
            # Nothing is certain here, and its guess is a mine on one board or the other.
            for board in (["HHHM", "HHHH"], ["HHHH", "HHHM"]):
                await host.restart(board=board, start=(0, 0))
                await host.start()
                await host.wait_until(lambda: host.over or host.frozen_until)
                if host.frozen_until:
                    server.advance_to(host.frozen_until)
                race = await host.wait_for_finish()
            assert race.teams[0].wins == 2
            assert (await asyncio.to_thread(child.communicate))[0].count("place 1 of 1") == 2
            assert child.returncode == 0
        ended = [await host.summary(number) for number in (3, 4)]
        assert sum(each.standings[0].mines_hit for each in ended) == 1
        assert host.chat_log == []
