from random import Random

import pytest

from sweeproom.formats.board import FORMATS
from sweeproom.formats.reader import read_board
from sweeproom.formats.writer import write_board
from sweeproom.refusal import Refusal
from sweeproom.rules.board.bbbv import bbbv
from sweeproom.rules.board.minefield import Minefield, wrong_number
from tests.support.boards import from_stars, public_cases
from tests.support.model import Model, random_board


@pytest.mark.parametrize("format", FORMATS)
def test_every_layout_survives_a_round_trip(format):
    random = Random(format)
    for _ in range(300):
        rows, cols = random.choice(
            [(9, 9), (16, 30), (random.randint(1, 12), random.randint(1, 40))]
        )
        board = random_board(random, rows, cols, random.choice([0, 0.2, 0.5, 1]))
        start = (rows - 1, 0) if format == "tatham" and random.random() < 0.5 else None
        data = write_board(board, format, start)
        for named in (format, None) if rows > 1 else (format,):
            file = read_board(data, 10**6, named)
            assert (file.format, file.board, file.start) == (format, board, start), data


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "mbf"])
def test_a_million_cells(format):
    board = random_board(Random(1), 10, 1000, 0.2) * 100
    assert read_board(write_board(board, format), 10**6).board == board


@pytest.mark.slow
def test_any_bytes_give_a_board_or_a_clear_error():
    random, outcomes = Random(1), set()
    samples = [write_board(random_board(random, 4, 5, 0.3), name) for name in FORMATS]
    samples += [b"x = [[0, 1], ['1', 0]];", b'{"board": ["HM"], "start": [0, 0]}', b"1 2\n* \n0 0"]
    for _ in range(12_000):
        data = bytearray(random.choice([*samples, random.randbytes(random.randrange(12))]))
        for _ in range(random.randrange(4)):
            at = random.randrange(len(data) + 1)
            noise = [
                random.randbytes(1),
                b"",
                b"\n",
                b" ",
                b",",
                b"[",
                b"'",
                b"9" * 30,
                "²".encode(),
                b"\x0c",
                b"\t",
            ]
            data[at : at + random.randrange(3)] = random.choice(noise)
        try:
            board = read_board(bytes(data), 10_000, random.choice([None] * 8 + [*FORMATS])).board
        except Refusal as refusal:
            outcomes.add((refusal.code, len(refusal.message) < 400))
        else:
            assert len({len(line) for line in board}) == 1, data
            assert set("".join(board)) <= set("MXH012345678")
            outcomes.add("board")
    assert outcomes == {"board", ("bad_board", True)}


def test_what_jsminesweeper_writes():
    for case in public_cases("mbf-and-mine.json"):
        board, mbf = from_stars(case["board"]), bytes.fromhex(case["mbf_hex"])
        for source in (case["mbf_hex"], mbf, case["mine_text"]):
            assert read_board(source, 10**6).board == board
        assert write_board(board, "mbf") == mbf
        assert write_board(board, "mine").decode() == case["mine_text"]


def test_what_tathams_mines_writes():
    for case in public_cases("tatham-no-guess.json"):
        file = read_board(case["id"], 10**6)
        assert (file.board, list(file.start)) == (from_stars(case["board"]), case["start"])
        assert write_board(file.board, "tatham", file.start).decode().strip() == case["id"]


def test_3bv_matches_the_replay_files():
    cases = public_cases("replay-boards.json")
    found = [bbbv(Minefield.from_rows(from_stars(case["board"]))) for case in cases]
    assert (len(found), found) == (30, [case["published_3bv"] for case in cases])


def test_3bv_is_the_clicks_of_a_perfect_player():
    random = Random(2)
    for _ in range(150):
        board = random_board(random, random.randint(1, 12), random.randint(1, 12), 0.12)
        model, clicks = Model(board), 0
        safe = [cell for cell in model.cells if cell not in model.mines]
        for cell in sorted(safe, key=lambda cell: len(model.mines & {*model.neighbours(*cell)})):
            clicks += model.cells[cell] == "H"
            model.reveal(*cell)
        assert bbbv(Minefield.from_rows(board)) == clicks


def plain_reading(grid):
    """By the table of formats in the docs alone. None where that gives no board."""
    used = set("".join(grid))
    if used & set("*. "):
        return ("stars", from_stars(grid)) if used != {" "} else None
    if used <= set("01"):
        return "bombs", [row.replace("0", "H").replace("1", "M") for row in grid]
    return None if wrong_number(grid) else ("rows", grid)


def test_a_file_in_a_plain_format_keeps_its_reading_whatever_else_it_resembles():
    random, kept = Random(3), 0
    for _ in range(3000):
        marks = random.choice(["01", "012", "*.", "* ", "1MX", "01HM"])
        gap = "" if marks == "* " else random.choice(["", *" ,\t"])
        cols = random.randint(1, 4)
        grid = ["".join(random.choices(marks, k=cols)) for _ in range(3)]
        if gap == " " and set("".join(grid)) == {"*"}:
            grid, gap = [" ".join(row) for row in grid], ""  # with no dots, every space is a cell
        if plain := plain_reading(grid):
            kept += 1
            file = read_board("\n".join(gap.join(row) for row in grid), 100)
            assert (file.format, file.board) == plain, (grid, gap)
    assert kept > 1500


def test_a_slip_in_a_pasted_key_never_gives_another_board():
    random, refused = Random(4), 0
    for _ in range(400):
        board = random_board(random, 8, 8, 0.2)
        key = [list(line.replace("X", "*")) for line in Minefield.from_rows(board).faces]
        key[random.choice([0, 3, 7])][random.randrange(8)] = random.choice(["", "oops", "7", "l"])
        gap = random.choice(["", " ", ","])
        text = "\n".join(["Hello there,", *(gap.join(row) for row in key), "Good luck!"])
        try:
            assert read_board(text, 100).board == board, text
        except Refusal:
            refused += 1
    assert refused > 300
