"""Which seat `sweeproom play` takes, and the file that it keeps them in."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from sweeproom.sync import connect, create_room
from sweeproom.terminal.seat_file import SeatFile
from sweeproom.testing import run_server
from tests.support.processes import COMMAND, run


@pytest.fixture
def file():
    return Path(os.environ["SWEEPROOM_SEATS"])


def seat(link, *flags):
    """The number and the facts of the seat that a run takes."""
    done = run("play", link, *flags, input="who\n")
    assert done.returncode == 0, done.stderr
    return " ".join(re.search(r"^(#\d+) +(.*), you ", done.stdout, re.M).groups())


def test_new_leaves_the_host_to_play_and_a_second_terminal_is_another_player(
    sweeproom_server, file
):
    flags = ("--strict", "--board", "-", "--start", 3, 0)
    made = run("new", "--server", sweeproom_server.url, *flags, input="..\n**\n..\n..\n")
    link = made.stdout.strip()
    assert (file.stat().st_mode & 0o777, file.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", link], **pipes) as first:
        first.stdout.readline()
        assert seat(link) == "#2 player"
        first.kill()
    assert seat(link) == "#1 host, player"
    with connect(link) as room:
        assert (room.strict, room.board[3, 0]) == (True, "0")


def test_names_watching_and_new_seat_are_other_players(sweeproom_server):
    link = run("new", "--server", sweeproom_server.url).stdout.strip()
    assert seat(link, "--watch") == "#2 spectator"
    assert seat(link, "--name", "Ada") == "#1 host, player"
    assert seat(link, "--name", "Bo") == "#3 player"
    assert seat(link, "--new-seat") == "#4 player"
    assert seat(link, "--name", "Bo") == "#3 player"


def test_whoever_had_to_watch_plays_once_the_room_is_unlocked(sweeproom_server):
    with connect(link := create_room(sweeproom_server.url)) as ada:
        ada.lock()
        assert seat(link) == "#2 spectator"
        ada.lock(False)
        assert seat(link) == "#2 player"
        assert run("play", link, input="leave\n0 0\n").returncode == 0
        assert (SeatFile().read(), ada.status) == ([], "ready")


def test_a_token_outlives_a_server_that_does_not_know_it(tmp_path):
    with run_server(store=tmp_path / "rooms.db") as server:
        link = run("new", "--server", server.url, "--id", "abc").stdout.strip()
    port = int(server.url.rpartition(":")[2])
    with run_server(port=port):
        assert "no such room" in run("play", link, input="").stderr
        create_room(server.url, id="abc")
        assert seat(link) == "#2 player"
    with run_server(port=port, store=tmp_path / "rooms.db"):
        assert seat(link) == "#1 host, player"


@pytest.mark.parametrize("contents", [b'{"seats": [{"room', b"\xff", b"[1]"])
def test_a_damaged_file_is_named_and_left_alone(sweeproom_server, file, contents):
    file.parent.mkdir(0o700, exist_ok=True)
    file.write_bytes(contents)
    done = run("play", create_room(sweeproom_server.url), input="0 0\n")
    assert (done.returncode, done.stderr.count(str(file))) == (0, 1)
    assert file.read_bytes() == contents


def test_writers_at_once_lose_nothing():
    code = """if True:
        import sys
        from sweeproom.terminal.seat_file import KeptSeat, SeatFile
        file = SeatFile()
        for number in range(25):
            file.keep(KeptSeat("room", f"{sys.argv[1]}{number}"))
    """
    writers = [subprocess.Popen([sys.executable, "-c", code, name]) for name in "abc"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert len({kept.token for kept in SeatFile().read()}) == 75
