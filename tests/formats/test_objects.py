"""Boards inside JSON and Python objects. Each sample holds the same two mines."""

import json

import pytest

from sweeproom.formats.board import to_play
from sweeproom.formats.reader import read_board
from sweeproom.refusal import Refusal

BOARD = ["HHHMH", "HHHHH", "MHHHH"]
BITS = [[0, 0, 0, 1, 0], [0, 0, 0, 0, 0], [1, 0, 0, 0, 0]]
OTHER = [[1, 1, 0, 0, 0], [1, 1, 0, 0, 0], [0, 0, 0, 0, 1]]
FLAT = [cell for row in BITS for cell in row]
KEY = "001911111191000"
ROW_COL, X_Y = [[0, 3], [2, 0]], [[3, 0], [0, 2]]
SIZE = {"rows": 3, "cols": 5}
SIZES = [
    SIZE,
    {"rows": 3.0, "columns": 5.0, "mine_count": 2.0},
    {"numRows": "3", "numCols": "5", "totalMines": 2},
    {"row_count": 3, "column_count": 5, "n_bombs": 2},
    {"nrow": 3, "ncol": 5},
    {"boardWidth": 5, "boardHeight": 3, "cell_size": 20},
    {"w": 5, "h": 3},
    {"x_size": 5, "y_size": 3},
    {"sizeX": 5, "sizeY": 3},
    {"nx": 5, "ny": 3},
    {"size": {"x": 5, "y": 3}},
    {"config": {"width": 5, "height": 3}, "window": {"width": 800, "height": 600}},
    {"dim": "3,5"},
    {"size": "5x3"},
    {"shape": [3, 5]},
    {"dimensions": [3.0, 5.0]},
]


def read(source, format=None):
    return read_board(source, 1000, format)


def spellings(value):
    return json.dumps(value), json.dumps(value, indent=2), f"game = {value!r}"


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_size_under_any_name_goes_with_any_kind_of_board(size):
    for board in (
        {"mines": [{"x": 3, "y": 0, "found": False}, {"x": 0.0, "y": 2.0, "found": True}]},
        {"bombPositions": [{"row": 0, "col": 3}, {"row": 2, "col": 0}]},
        {"board": KEY},
        {"cells": FLAT},
        {"anything": [bool(cell) for cell in FLAT]},
        {"data": ",".join(map(str, FLAT))},
        {"layout": "...*......*...."},
        {"grid": BITS},
    ):
        for text in spellings(size | board):
            assert to_play(read(text).board) == BOARD, text


@pytest.mark.parametrize(
    "value",
    [
        SIZE | {"mines": [[0.0, 3.0], [2.0, 0.0]]},
        SIZE | {"mines": ["0,3", "2,0"]},
        SIZE | {"mines": "0,3;2,0"},
        SIZE | {"mines": {"count": 2, "positions": ROW_COL}},
        SIZE | {"board": OTHER, "mine_locations": ROW_COL},
        {"x_size": 5, "y_size": 3, "mine_coords": X_Y},
        {"dim": "5,3", "board": KEY},
        {"mine_grid": BITS, "log": ["L(2,1)", "R(1,2)"]},
        {"log": ["L(2,1)", "R(1,2)"], "path": [[0, 1], [1, 1]], "level one": BITS},
        {"revealed": OTHER, "flagged": OTHER, "truth": BITS, "tags": ["easy", "small"]},
        {"games": [{"id": 7, "state": {"minefield": [[float(c) for c in row] for row in BITS]}}]},
        [{"title": "Ada's \u201cFriday\u201d", "board": "...*.\n.....\n*...."}],
        {"board": ["HHHHH"] * 3, "solution": ["001*1", "11111", "*1000"]},
        {"grid": BITS, "mines": ROW_COL},
        {"size": 15, "grid": BITS},
    ],
)
def test_the_board_is_found_among_whatever_else_is_saved(value):
    for text in spellings(value):
        assert to_play(read(text).board) == BOARD, text


@pytest.mark.parametrize(
    "text",
    [
        "const game = {\n  rows: 3, // easy\n  cols: 5, mines: [[0, 3], [2, 0],], won: true\n};",
        "Here it is:\n{'size': (3, 5), 'mines': {(2, 0), (0, 3)}, 'seed': None}\nGood luck!",
    ],
)
def test_an_object_may_be_javascript_or_python(text):
    assert read(text).board == BOARD


def test_keys_that_say_x_and_y_put_x_first():
    assert read('{"x_size": 3, "y_size": 2, "mines": [[1, 0]]}').board == ["HMH", "HHH"]


def test_one_number_is_the_side_of_a_square():
    assert read('{"size": 2, "mines": [[0, 1], [1, 1]]}', "row-col-0").board == ["HM", "HM"]
    assert read('{"size": 2, "board": "0100"}').board == ["HM", "HH"]


def test_a_start_may_be_written_as_floats():
    assert read(json.dumps({"board": BITS, "start": [1.0, 2.0]})).start == (1, 2)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ({"one": BITS, "two": OTHER}, "could be 'one' or 'two'"),
        ([{"board": BITS}, {"board": OTHER}], "which differ"),
        ({"size": [5, 3], "board": FLAT}, "5 rows of 3, or 3 rows of 5"),
        ({"width": 5, "height": 3, "mines": [[0, 1], [2, 0]]}, "row-col-0), or x then y"),
        (SIZE | {"board": BITS[:2]}, "'rows' promises 3 rows, but there are 2"),
        (SIZE | {"board": KEY[:-1]}, "has 14 cells, but 3 by 5 needs 15"),
        (SIZE | {"board": [*FLAT, 0]}, "has 16 cells, but 3 by 5 needs 15"),
        (SIZE | {"mines": [[0.5, 3], [2, 0]]}, "holds '0.5'"),
        ({"mines": ROW_COL}, "does not give the board's size"),
        ({f"a{n}": dict.fromkeys("abcdefghijklmnopq") for n in range(99)}, "too many keys"),
        ({"board": [0, 1, 2]}, "shows 1, but the mines around it make 0"),
        (SIZE | {"mines": [3, 10]}, "Give each mine as a pair"),
        ({"revealed": BITS}, "no `board`"),
    ],
)
def test_a_refusal_names_the_real_cause(value, cause):
    with pytest.raises(Refusal) as caught:
        read(json.dumps(value))
    assert cause in caught.value.message


def test_json_that_was_cut_short_gives_no_board():
    text = json.dumps({"seen": OTHER, "board": BITS})
    for length in range(1, len(text)):
        with pytest.raises(Refusal):
            read(text[:length])


@pytest.mark.parametrize(
    "value",
    [
        "[" * 50_000 + "]" * 50_000,
        "[" * 900 + "]" * 900,
        '{"a": ' * 900 + "1" + "}" * 900,
        "[[" + "9" * 100_000 + ", 1]]",
        "[[0x" + "f" * 50_000 + ", 1]]",
        "[[" + "-" * 50_000 + "1]]",
        "[[" + "1+" * 20_000 + "1]]",
        "[[1e999, NaN], [-1, 0]]",
        "[" + "[]," * 300_000 + "[]]",
        "[[__import__('os').getpid(), 1]]",
        '["\\ud800\\u0000", "\\r"]',
    ],
    ids=lambda value: f"{value[:8]}{len(value)}",
)
def test_a_value_that_would_trouble_a_parser_is_refused(value):
    for text in (value, f'{{"rows": 3, "cols": 5, "mines": {value}}}', f"{{board: {value}}}"):
        with pytest.raises(Refusal) as caught:
            read_board(text, 10**6)
        assert len(caught.value.message.encode()) < 400
