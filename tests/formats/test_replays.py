"""Other programs' replays. ms_toollib writes or reads each binary sample too."""

import struct
from contextlib import suppress
from functools import partial

import ms_toollib
import pytest

from sweeproom.formats.reader import read_board
from sweeproom.refusal import Refusal
from sweeproom.rules.board.minefield import Minefield

BOARD = ["HHHMHHH", "HHHHHHH", "MHHHHHH", "HHHHHHH", "HHHHHHH", "HHHHHHM"]
MINES = [(0, 3), (2, 0), (5, 6)]


def listed(first):
    return struct.pack(">BBH", 7, 6, 3) + bytes(n + first for r, c in MINES for n in (c, r))


def rmv():
    program, player = b"Viennasweeper", b"\0\1\3Ada"
    board, properties = bytes(4) + listed(0), bytes([0, 0, 0, 3, 0, 0, 16])
    events = b"\3" + bytes(4) + struct.pack(">HH", 8, 8) + b"\x0f" + bytes(40)
    sizes = len(program), len(player), len(board), 0, len(properties), 2, len(events), 0
    head = b"*rmv" + struct.pack(">HBBI6HIH", 2, 1, 5, 0, *sizes)
    return head + program + player + board + properties + bytes(2) + events


def avf():
    mines = bytes(n + 1 for cell in MINES for n in cell)
    times = b"[3|W7H6M3|18.10.2022.20:15:35:6606|18.20:16:24:8868|HS|B2T2.00]"
    events = bytes([3, 0, 1, 8, 0, 0, 0, 8, 5, 0, 1, 8, 0, 0, 0, 8]) + bytes(8)
    tail = b"cs=" + bytes(17) + b"\rRealTime: 1.00\rSkin: 1\rAda\rMinesweeper Arbiter 0.52.3. Cop\r"
    return b"4\0\0\0\0\6\6\5\0\3" + mines + bytes(16) + b"\x7f\0" + times + events + tail


def mvf():
    head = b"\x11M".ljust(27, b" ") + b"5".ljust(47, b" ")
    scores = bytes([1, 1, 7, 230, 0, 0, 0, 4, 1, 0, 1, 0, 0, 2]) + bytes(9)
    return head + scores + listed(1) + b"\3Ada" + b"\0\1" + b"\0\0\1" + bytes(5)


def evf(version):
    faces = Minefield.from_rows(BOARD).faces
    game = ms_toollib.BaseVideo([[-1 if c == "X" else int(c) for c in row] for row in faces], 16)
    for row, col in ((0, 2), (0, 3)):
        game.step("lc", (16 * row, 16 * col))
        game.step("lr", (16 * row, 16 * col))
    game.player_identifier, game.country = "Ada", "AT"
    getattr(game, f"generate_evf_v{version}_raw_data")()
    return bytes([version, *game.raw_data[1:]])  # its writer of version 2 labels it 0


@pytest.mark.parametrize(
    ("name", "make"),
    [("Rmv", rmv), ("Avf", avf), ("Mvf", mvf)]
    + [("Evf", partial(evf, version)) for version in (0, 2, 3, 4)],
)
def test_a_binary_replay_gives_its_mines(name, make):
    data = make()
    file = read_board(data, 1000)
    assert (file.format, file.board, file.form) == ("rows", BOARD, f"an {name.upper()} replay")

    for length in range(len(data)):
        with suppress(Refusal):  # a file that was cut short never gives another board
            assert read_board(data[:length], 1000).board == BOARD


@pytest.mark.parametrize(("name", "make"), [("Rmv", rmv), ("Avf", avf), ("Mvf", mvf)])
def test_ms_toollib_finds_the_same_mines_in_the_samples_made_here(name, make):
    theirs = getattr(ms_toollib, f"{name}Video")(raw_data=list(make()))
    theirs.parse()
    assert ["".join("M" if n == -1 else "H" for n in row) for row in theirs.board] == BOARD


def rawvf(mines=3):
    grid = "\n".join(BOARD).replace("H", "0").replace("M", "*")
    head = f"RawVF_Version: Rev6\nPlayer: Ada\nWidth: 7\nHeight: 6\nMines: {mines}\n"
    return f"{head}Board:\n{grid}\nEvents:\n" + "0.01 mv 1 1 (8 8)\n" * 20_000


def test_rawvf_may_have_any_number_of_events():
    assert read_board(rawvf(), 1000).board == BOARD


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (rawvf(mines=4), "Line 5 promises 4 mines, but there are 3"),
        (rawvf().replace("Board:", ""), "does not hold its mines"),
        (rmv()[:50], "RMV replay is damaged"),
    ],
    ids=["count", "no board", "cut short"],
)
def test_a_damaged_replay_is_named(source, cause):
    with pytest.raises(Refusal, match=cause):
        read_board(source, 1000)
