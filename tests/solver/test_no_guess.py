from random import Random

import pytest

from sweeproom.solver import NoGuessFailed, no_guess_board
from sweeproom.solver.no_guess import lay_no_guess, lay_within
from sweeproom.solver.selfplay import play
from tests.support.boards import Game, from_stars, public_cases
from tests.support.positions import around, oracle_clears


def test_tathams_boards_are_cleared_with_no_guess():
    cases = public_cases("tatham-no-guess.json")
    games = [Game(from_stars(case["board"]), start=tuple(case["start"])) for case in cases]
    assert [play(game.round) for game in games] == [(True, 0)] * 30


@pytest.mark.parametrize(
    ("rows", "cols", "mines"),
    [(9, 9, 10), (9, 9, 32), (16, 16, 40), (16, 30, 99), (16, 30, 170), (3, 40, 24), (70, 70, 980)],
)
def test_a_board_is_cleared_from_wherever_it_was_opened(rows, cols, mines):
    random = Random(mines)
    corners = [(0, 0), (rows - 1, cols - 1)]
    for seed, start in enumerate(
        corners + [(random.randrange(rows), random.randrange(cols)) for _ in range(8)]
    ):
        board = no_guess_board(rows, cols, mines, start, seed)
        assert "".join(board).count("M") == mines
        assert all(board[r][c] == "H" for r, c in [start, *around(*start, rows, cols)])
        game = Game(board)
        game.reveal(*start)
        assert play(game.round) == (True, 0)
        if rows * cols <= 480:
            assert oracle_clears(board, start), (seed, start)


def test_a_seed_fixes_the_board():
    boards = [no_guess_board(16, 30, 99, (3, 3), seed) for seed in (1, 1, 2, None, None)]
    assert [boards.index(board) for board in boards] == [0, 0, 2, 3, 4]


def test_a_board_that_cannot_exist_is_an_error_and_never_an_ordinary_one():
    with pytest.raises(NoGuessFailed):  # on two rows, one mine always has a twin
        no_guess_board(2, 5, 1, (0, 0))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((16, 30, 193, (0, 0)), "at most 192 mines"),
        ((100, 100, 2501, (0, 0)), "at most 2,500 mines"),
        ((1001, 1000, 10, (0, 0)), "at most 1,000,000 cells"),
        ((9, 9, 10, (9, 0)), "off a board"),
    ],
)
def test_settings_past_the_limits_are_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        no_guess_board(*arguments)


def test_the_oracle_can_tell_a_board_that_needs_a_guess():
    assert not oracle_clears(["HHHHM", "HHHHH"], (0, 0))


def test_a_short_try_finds_the_same_board_or_none():
    boards = [(16, 30, 99, (3, 3), b"%d" % seed) for seed in range(20)]
    assert [lay_within(12, *board) for board in boards] == [lay_no_guess(*each) for each in boards]
    assert lay_within(2, 2, 500, 400, (0, 0), b"key") is None
