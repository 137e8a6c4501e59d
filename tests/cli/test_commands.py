"""`new`, `convert`, and `play` by lines."""

import json

import pytest

import sweeproom
from tests.support.processes import run


@pytest.fixture
def board(tmp_path):
    (tmp_path / "board.txt").write_text("..\n**\n..\n..\n")
    return tmp_path / "board.txt"


def test_playing_by_lines(board):
    done = run("play", "--board", board, input="3 0\r\n\nf 1 0\nU 1, 0\n0 0\nr 0 1")
    assert (done.returncode, done.stderr) == (0, "")
    grids = done.stdout.strip().split("\n\n")
    assert grids[0] == "HH\nHH\nHH\nHH\nready: mines 2, lives 1, 6 to open"
    assert grids[2].startswith("HH\nFH\n22\n00\nplaying: mines 1")
    assert grids[-1] == "22\nFF\n22\n00\nwon: mines 0, lives 1, 0 to open"


def test_a_bad_line_is_named_and_the_rest_are_played(board):
    done = run("play", "--board", board, "--lives", 0, input="dig\n9 9\n1 0\nq\n0 0\n")
    assert done.returncode == 1
    first, second = done.stderr.splitlines()
    assert (first[:7], "`ROW COL`" in first) == ("Line 1:", True)
    assert (second[:7], "Row 9, column 9" in second) == ("Line 2:", True)
    assert done.stdout.endswith("HH\nXH\nHH\nHH\nplaying: mines 1, lives unlimited, 6 to open\n\n")


def test_new_makes_a_room_to_play_in(sweeproom_server, board):
    link = run("new", "--server", sweeproom_server.url, "--board", board).stdout.strip()
    assert run("play", link, input="3 0\nsay Hello, all\n").returncode == 0
    with sweeproom.sync.connect(link) as room:
        assert (room.left, room.chat_log[0].text) == (2, "Hello, all")
    made = json.loads(run("new", "--server", sweeproom_server.url, "--id", "abc", "--json").stdout)
    with sweeproom.sync.connect(made["url"], token=made["token"]) as room:
        assert room.you.id == room.host


def test_convert(board):
    assert run("convert", board).stdout == "HH\nMM\nHH\nHH\n"
    link = run("convert", board, "--to", "ptt").stdout
    assert run("convert", "-", "--to", "stars", input=link).stdout == board.read_text()
    lossy = run("convert", "-", "--to", "bombs", input="3x2:0,1,u44")
    assert (lossy.stdout, "the start, row 1 column 0" in lossy.stderr) == ("010\n001\n", True)
    assert "--to tatham" in lossy.stderr
    assert run("convert", "-", "--to", "tatham", input="3x2:0,1,u44").stderr == ""


def test_mistakes_are_one_line(sweeproom_server, board):
    board.write_text("..\n*\n")
    for arguments, cause in [
        (["convert", board], "board.txt: Line 2 has 1 cell,"),
        (["play", "--rows", 5, "--cols", 5, "--mines", 20], "16 mines"),
        (["play", "demo"], "not a room's link"),
        (["play", f"{sweeproom_server.url}/r/nowhere"], "no such room"),
        (["new", "--server", f"{sweeproom_server.url}/elsewhere"], "no such route"),
    ]:
        done = run(*arguments, input="")
        assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
        assert cause in done.stderr


def test_a_hint_by_lines(board):
    done = run("play", "--board", board, input="3 0\nh\n")
    assert "Row 1, column 0: The 2 below this cell needs 2 mines" in done.stdout
    assert "(That counts from 0. On screen it is row 2, column 1.) Flag it.\n" in done.stdout
