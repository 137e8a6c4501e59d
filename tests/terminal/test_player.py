"""The terminal as a lasting player: its key, `sweeproom me`, and the daily board."""

import asyncio
import os
import re
from datetime import UTC, datetime, timedelta

import pytest

from sweeproom import Profile, connect, create_room, errors, redeem_link, sync
from sweeproom.terminal.commands import run_command
from sweeproom.terminal.seat_file import SeatFile
from sweeproom.testing import run_server
from tests.sdk.test_players import WALL, lose, new_key, solve
from tests.sdk.test_races import open_race
from tests.support.processes import run
from tests.terminal.test_screen import play

pytestmark = pytest.mark.anyio


def lose_by_lines(server, *flags, **options):
    done = run("play", sync.create_room(server.url, board=WALL), *flags, input="1 0\n", **options)
    assert done.returncode == 0, done.stderr
    return done


def kept_key():
    return SeatFile().keys()[0].key


def test_its_games_are_recorded_but_not_a_guests(sweeproom_server):
    assert "no player" in run("me", "--server", sweeproom_server.url).stdout
    first = lose_by_lines(sweeproom_server, "--name", "Ada\x1b[31m")
    lose_by_lines(sweeproom_server)
    lose_by_lines(sweeproom_server, "--new-seat")
    shown = run("me").stdout
    assert shown.startswith("Ada\ufffd[31m has played 2 games and won 0.\nStreak: 0 days")
    assert len(re.findall(r"coop +4×2 +lost", shown)) == 2
    assert run("me", "--name", "Bo").stdout.startswith("Bo has played 2 games")
    assert kept_key() not in first.stdout + first.stderr + shown + repr(SeatFile().keys())


def test_a_key_that_is_refused_is_told_of_once_and_kept_for_its_own_store(tmp_path):
    with run_server(store=tmp_path / "rooms.db") as server:
        lose_by_lines(server, "--name", "Ada")
    port = int(server.url.rpartition(":")[2])
    with run_server(port=port):
        told = [lose_by_lines(server).stderr.count("no longer knows") for _ in range(2)]
        assert (told, run("me").stdout[:25]) == ([1, 0], "Player has played 2 games")
    with run_server(port=port, store=tmp_path / "rooms.db"):
        assert run("me").stdout.startswith("Ada has played 1 game ")


async def test_it_plays_on_when_its_player_is_deleted(sweeproom_server):
    link = await create_room(sweeproom_server.url, board=WALL)
    async with connect(link) as host, play(link) as ada:
        await Profile(link.server, kept_key()).delete()
        await ada.shows("The server no longer knows your player.")
        await ada.shows("you are a guest")
        ada.type("tstill here\r")
        await host.wait_until(lambda: [line.by for line in host.chat_log] == ["p2"])
        ada.type("q")
        assert await asyncio.to_thread(ada.child.wait) == 0
    assert run("play", link, input="").stderr == ""


async def test_a_key_may_be_given_and_the_bot_has_none_unless_it_is(sweeproom_server):
    server, key = sweeproom_server, await new_key(sweeproom_server)
    given = os.environ | {"SWEEPROOM_PLAYER": key}
    link = run("new", "--server", server.url, env=given).stdout.strip()
    assert "host, player, you" in run("play", link, input="who\n", env=given).stdout
    for env in (given, None):
        easy = await create_room(server.url, preset="beginner", no_guess=True, seed=1)
        assert run("bot", easy, "--fast", "--rounds", 1, env=env).returncode == 0
    assert "played 1 game and won 1" in run("me", "--server", server.url, env=given).stdout
    assert (SeatFile().keys(), SeatFile().read()) == ([], [])

    wrong = run("play", link, "--player", "hush", input="")
    assert (wrong.returncode, wrong.stderr.count("\n"), "hush" in wrong.stderr) == (1, 1, False)


async def test_linking_in_both_directions(sweeproom_server):
    server, key = sweeproom_server, await new_key(sweeproom_server, "Ada")
    await lose(server, key)
    lose_by_lines(server)
    url = (await Profile(server.url, key).link()).url
    assert run("me", "--redeem", url, input="n\n").returncode == 1
    assert "Ada has played 2 games" in run("me", "--redeem", url, input="y\n").stdout
    spent = run("me", "--redeem", url, "--yes")
    assert (spent.returncode, spent.stderr.count("\n"), len(SeatFile().keys())) == (1, 1, 1)

    code = run("me", "--link").stdout.strip().partition("/me#link=")[2]
    assert (await redeem_link(server.url, code)).name == "Ada"


@pytest.mark.parametrize("hours", [-11, 13])
def test_the_daily_board_is_that_of_the_local_date(sweeproom_server, hours):
    def local_date():
        return f"{datetime.now(UTC) + timedelta(hours=hours):%Y-%m-%d}"

    before, env = local_date(), os.environ | {"TZ": f"XXX{-hours}"}
    link = run("new", "--server", sweeproom_server.url, "--daily", env=env).stdout.strip()
    with sync.connect(link) as room:
        assert (room.settings.daily in (before, local_date()), room.race.unranked) == (True, None)


def test_an_earlier_date_is_said_to_be_practice(sweeproom_server):
    date = f"{datetime.now(UTC) - timedelta(3):%Y-%m-%d}"
    link = run("new", "--server", sweeproom_server.url, "--date", date).stdout.strip()
    assert "Not ranked: it is practice." in run("play", link, input="").stderr


async def test_a_try_is_spent_only_once_ready_and_can_be_resumed(sweeproom_server, monkeypatch):
    server, key = sweeproom_server, await new_key(sweeproom_server, "Ada")
    now = datetime.now(UTC)
    monkeypatch.setenv("TZ", f"XXX{now.hour - 12}")  # about noon, so that the date cannot change
    today = f"{now:%Y-%m-%d}"
    link = await create_room(server.url, daily=True, date=today)
    async with connect(link, player=key) as ada, play(link, "--name", "Bo") as bo:
        await bo.shows("Press y when you are ready.")
        await open_race(server, ada)
        await bo.shows("Your try is not spent.")
        assert "not tried yet" in run("me").stdout
    link = await create_room(server.url, daily=True, date=today)
    async with connect(link, player=key) as ada, play(link) as bo:
        await bo.shows("Played already, so the try will not be ranked: ♛ Ada.")
        bo.type("y")
        await ada.wait_until(lambda: any(seat.ready for seat in ada.players.values()))
        await open_race(server, ada)
        await bo.shows("Not ranked: someone on the team had played this board already.")
        resume = f"`sweeproom play {link}` resumes"
        assert resume in run("me").stdout
        assert resume in run("new", "--server", server.url, "--daily").stderr
        await solve(ada)
        await ada.wait_for_finish()
    assert re.search(r"Streak: 1 day.*\nToday's board: won in .* Not ranked", run("me").stdout)


def test_by_lines_a_guest_is_told_why_the_try_is_not_ranked(sweeproom_server):
    link = sync.create_room(sweeproom_server.url, daily=True)
    told = run("play", link, "--new-seat", "--token", link.token, input="ready\nstart\n").stderr
    assert "Here as a guest, so the try will not be ranked: you.\nYou are ready.\n" in told
    assert "Not ranked: someone on the team came as a guest, with no player." in told


async def test_someone_who_has_left_is_banned_by_the_name_on_their_chat(sweeproom_server):
    link, key = await create_room(sweeproom_server.url), await new_key(sweeproom_server, "Pest")
    async with connect(link) as host:
        async with connect(link, player=key) as pest:
            await pest.chat("spam")
            await pest.leave()
        await host.ping()
        [answer] = await run_command(host, "ban --purge pest")
        assert answer.startswith("The ban covers that player, on every device.")
        assert (host.chat_log, host.bans) == ([], 1)


async def test_a_bot_is_not_made_the_host(sweeproom_server):
    async with connect(await create_room(sweeproom_server.url)) as host:
        bot = await host.add_bot()
        with pytest.raises(errors.Forbidden, match="bot"):
            await run_command(host, f"host {bot.id}")
