import subprocess
import sys

import pytest

import sweeproom
from sweeproom import Minesweeper, reveal_minesweeper, revealMinesweeper

MINES = ["001001", "001110", "001100", "001000", "010000", "000010"]


def matrix(text):
    return [list(line) for line in text.split()]


@pytest.mark.parametrize(
    ("before", "click", "after"),
    [
        ("MM HH HH", (2, 0), "MM 22 00"),
        ("HHHHM H1MH1 HHHHH HHHHH", (3, 4), "01HHM 01M21 01110 00000"),
        ("MH HM", (0, 0), "XH HM"),
        ("XH HM", (0, 1), "X2 HM"),
        ("XH 7M", (0, 0), "XH 7M"),
        ("HH0HH", (0, 2), "HH0HH"),
        ("HH7HH", (0, 0), "007HH"),
        ("M", (0, 0), "X"),
    ],
)
def test_one_click(before, click, after):
    board = matrix(before)
    first_row = board[0]
    assert reveal_minesweeper(board, *click) is board
    assert board == matrix(after)
    assert board[0] is first_row


def test_a_board_wider_than_any_room():
    board = [["H"] * 100_000]
    assert revealMinesweeper(board, row=0, column=70_000) == [["0"] * 100_000]


@pytest.mark.parametrize(
    ("board", "click", "cause"),
    [
        (matrix("HH HH"), (2, 0), "Row 2, column 0 is off the board"),
        (matrix("HH HH"), (0, -1), "Row 0, column -1 is off the board"),
        (matrix("HH H"), (0, 0), "Row 1 has 1 cell, but row 0 has 2"),
        (matrix("HH H9"), (0, 0), "Row 1, column 1 holds '9'"),
        ([["H", "HH"]], (0, 0), "Row 0, column 1 holds 'HH'"),
        ([["H", 1]], (0, 0), "Row 0, column 1 holds 1"),
        ([], (0, 0), "empty"),
    ],
)
def test_bad_input_names_the_place(board, click, cause):
    with pytest.raises(ValueError, match=cause):
        reveal_minesweeper(board, *click)


def test_the_class_plays_its_worked_example(capsys):
    game = Minesweeper([[int(cell) for cell in line] for line in MINES])
    for click, grid in [
        ((5, 5), "______ ______ ______ ______ ______ _____1"),
        ((0, 3), "___4__ ______ ______ ______ ______ _____1"),
        ((0, 0), "02_4__ 03____ 03____ 13____ ______ _____1"),
        ((0, 2), "02*4__ 03____ 03____ 13____ ______ _____1"),
        ((5, 0), "02*4__ 03____ 03____ 13____ ______ _____1"),
    ]:
        game.checkCell(*click)
        assert game.gameGrid == matrix(grid)
        printed = capsys.readouterr().out.splitlines()
        assert [line.split() for line in printed[-6:]] == game.gameGrid
        assert printed[:-6] == (["Game over you landed on a mine"] if click == (0, 2) else [])


def test_python_spellings_and_a_win(capsys):
    game = Minesweeper(bomb_grid=[[0, 0, 1]])
    game.check_cell(col=0, row=0)
    assert game.game_grid == [["0", "1", "_"]]
    assert capsys.readouterr().out == "You won\n0 1 _\n"


def test_the_class_refuses_bad_input():
    with pytest.raises(ValueError, match="Row 0, column 1 holds 2"):
        Minesweeper([[0, 2]])
    with pytest.raises(ValueError, match="Row 1, column 0 is off the board"):
        Minesweeper([[0, 1]]).checkCell(1, 0)


def test_they_load_no_web_code():
    code = "import sys, sweeproom; sweeproom.Minesweeper([[0]]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sweeproom.classic" in loaded
    assert not {"starlette", "uvicorn", "websockets", "asyncio", "sweeproom.web"} & set(loaded)


def test_every_exported_name_can_be_imported():
    exported = {}
    exec("from sweeproom import *", exported)
    assert set(exported) - {"__builtins__"} == set(sweeproom.__all__)
