"""The files that Simon Tatham's puzzles write for Game, Save."""

import pytest

from sweeproom.formats.reader import read_board
from sweeproom.refusal import Refusal
from tests.support.boards import from_stars, public_cases

BOARD = ["HHHMH", "HHHHH", "MHHHH"]


def saved(moves=1, **changes):
    records = {
        "SAVEFILE": "Simon Tatham's Portable Puzzle Collection",
        "VERSION": "1",
        "GAME": "Mines",
        "PARAMS": "9x9n10",
        "CPARAMS": "5x3n2",
        "SEED": "123456789012345",
        "DESC": "1,0,m6a40",
        "PRIVDESC": "m6a40",
        "UI": "D0",
        "TIME": "1.5",
        "NSTATES": str(moves + 1),
        "STATEPOS": str(moves + 1),
    } | changes
    lines = [f"{key:8}:{len(value)}:{value}\n" for key, value in records.items() if value]
    return "".join(lines) + "MOVE    :4:O1,0\n" * moves


@pytest.mark.parametrize(
    "source",
    [
        saved().encode(),
        saved(moves=20_000),
        saved().replace("\n", "\r\n").encode("utf-16"),
        saved().replace("\n", ""),
        "Ada wrote:\n> " + saved().replace("m6a", "m6\na").replace("\n", "\n> "),
        saved(CPARAMS="5x3n2a", SEED=None, PRIVDESC=None),
        saved(DESC="1,0,1020", PRIVDESC=None),
    ],
    ids=["as it is", "long", "UTF-16", "one line", "quoted", "from an id", "unmasked"],
)
def test_a_save_gives_its_mines_and_its_first_click(source):
    file = read_board(source, 1000)
    assert (file.format, file.board, file.start) == ("tatham", BOARD, (0, 1))


def test_a_save_gives_the_same_board_as_its_id():
    for case in public_cases("tatham-no-guess.json"):
        size, layout = case["id"].split(":")
        file = read_board(saved(CPARAMS=size, DESC=layout), 10**6)
        assert (file.board, list(file.start)) == (from_stars(case["board"]), case["start"])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (saved(moves=0, DESC="r2,u,05b1c3", PRIVDESC=None), "saved before its first click"),
        (saved(GAME="Light Up"), "Simon Tatham's 'Light Up', not Mines"),
        (saved(DESC=None), "has no DESC line"),
        (saved(DESC="1,0,m6a4"), "3 hex digits, but needs 4"),
        (saved(CPARAMS="big"), "CPARAMS or DESC line is damaged"),
        (saved(CPARAMS="99x99n9"), "at most 1,000 cells"),
    ],
    ids=["not begun", "another puzzle", "no layout", "cut", "no size", "too big"],
)
def test_a_save_without_a_board_names_the_cause(source, cause):
    with pytest.raises(Refusal, match=cause):
        read_board(source, 1000)
