"""Bots on other machines: in `sweeproom contest --serve`, and by the recipe of the docs."""

import json
import re
import signal
import subprocess
from contextlib import contextmanager

import httpx2
import pytest

from sweeproom import errors
from sweeproom.sync import Profile, connect, create_player, create_room, create_world
from tests.support.boards import ROOT
from tests.support.processes import COMMAND


@contextmanager
def serving(*flags):
    command = [*COMMAND, "contest", "--serve", "--host=127.0.0.1", "--port=0", *map(str, flags)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as child:
        try:
            yield child
        finally:
            child.kill()


def printed(child, pattern):
    return next(found for line in child.stderr if (found := re.search(pattern, line))).groups()


def refuses(*attempts):
    for attempt in attempts:
        with pytest.raises(errors.Forbidden):
            attempt()


@pytest.mark.slow
def test_a_served_contest_takes_its_entrants_and_nobody_else(tmp_path):
    (tmp_path / "board.txt").write_text("HHH\nMMM\nHHH\nHHH")
    board = ["--board", tmp_path / "board.txt", "--start", 3, 0]
    with serving("--bot=Red", "--bot=Blue", "--games=2", "--json", *board) as child:
        link, reds = printed(child, r"Red: SWEEPROOM_LINK=(\S+) SWEEPROOM_TOKEN=(\S+)")
        [blues] = printed(child, r"Blue: .*TOKEN=(\S+)")
        onlooker, csv = printed(child, r"curl -H 'Authorization: (.*)' (\S+)")
        server = link.partition("/r/")[0]
        for create in (create_room, create_world):
            with pytest.raises(errors.PasswordNeeded):
                create(server)
        assert httpx2.post(f"{server}/api/boards", content=b"." * 50_000).status_code == 413

        key = create_player(server, "Blue").key
        with connect(link, token=reds, name="Blue", player=key) as red:
            Profile(server, key).rename("Green")
            refuses(
                red.start,
                red.restart,
                lambda: red.rename("Blue"),
                lambda: red.add_seat("Spare"),
                lambda: connect(link),
                lambda: connect(link, player=key, watch=True),
            )
            assert (red.you.name, red.race.phase) == ("Red", "lobby")
            for _ in range(2):  # Blue drops after each game, and is waited for
                with connect(link, token=blues) as blue:
                    number = blue.wait_to_move(10)
                    red.wait_to_move(10)
                    refuses(red.restart, red.finish)
                    for col in range(3):
                        red.reveal(0, col)
                    blue.reveal(1, 0)
                    red.wait_for_finish(10, round=number)
            assert red.wait_for_series(10).table[0].names == ["Red"]
            refuses(red.start, red.restart)

        bots = json.loads(child.stdout.readline())["bots"]
        assert [(bot["name"], bot["points"]) for bot in bots] == [("Red", 4), ("Blue", 0)]
        printed(child, "Ctrl-C stops")
        assert '1,"p2","Red",4,' in httpx2.get(csv, headers={"Authorization": onlooker}).text
        child.send_signal(signal.SIGTERM)
        assert child.wait() == 0


def test_the_recipe_leaves_a_bot_no_power_while_the_host_is_away(sweeproom_server, capsys):
    page = (ROOT / "docs/bots.md").read_text().partition("## On a server of your own")[2]
    recipe, names = re.search(r"```python\n(.*?)```", page, re.S)[1], {}
    exec(recipe.replace("http://127.0.0.1:8000", sweeproom_server.url), names)
    (_, link, reds), (_, _, blues), (*_, hosts) = map(
        str.split, capsys.readouterr().out.splitlines()
    )

    with connect(link, token=reds, name="Blue") as red, connect(link, token=blues):
        assert red.you.name == "Red"

        def has_no_power():
            red.wait_until(lambda: not red.players[red.host].online)
            refuses(red.restart, red.start, red.finish, lambda: red.rename("Blue"))

        has_no_power()
        with connect(link, token=hosts) as host:
            sweeproom_server.advance_to(host.start().starts_at)
        red.wait_to_move(10)
        has_no_power()
        sweeproom_server.advance_to(red.race.ends_at)
        red.wait_for_finish(10, round=1)
        has_no_power()
