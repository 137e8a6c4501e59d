from random import Random

import pytest

from sweeproom.rules.board.setup import Setup
from sweeproom.solver import Solver, hint
from sweeproom.solver.hints import nearby_hint
from tests.support.positions import brute_force, find, layouts, mid_game, small_view


@pytest.mark.parametrize("seed", range(4))
def test_a_hint_is_true_is_not_yet_made_and_its_reasons_prove_it(seed):
    random = Random(seed)
    for _ in range(150):
        view, mines = small_view(random)
        truth, given = brute_force(view, mines), hint(view, mines)
        cell, flags = (given.row, given.col), find(view, "F")
        todo = [at for at, risk in truth.items() if risk == 0 or (risk == 1 and at not in flags)]
        assert given.risk == pytest.approx(truth[cell]), view
        if not todo:
            assert (given.kind, given.text[:18]) == ("guess", "Nothing is certain"), view
            continue
        assert cell in todo, view
        assert given.kind == ("mine" if truth[cell] else "safe"), view
        has_wrong_flag = any(truth[flag] == 0 for flag in flags)
        assert given.text.startswith("This flag is wrong.") == has_wrong_flag == (cell in flags)

        if not any(counts in given.text for counts in ("left to find", "on the board")):
            numbers = [(r, c) for r, c in given.because if view[r][c].isdigit()]
            known = set(given.because) - set(numbers)
            assert all(truth.get(mine, 1) == 1 for mine in known), view
            fitting = [each for each in layouts(view, None, numbers) if known <= each]
            assert {cell in each for each in fitting} == {given.kind == "mine"}, view


@pytest.mark.parametrize(
    ("view", "mines", "expected", "text"),
    [
        (
            ["H1", "11"],
            1,
            ("mine", 0, 0),
            "The 1 right of this cell needs 1 mine and has only one hidden cell left, "
            "so this cell is a mine. Flag it.",
        ),
        (
            ["X1HHHH"],
            2,
            ("safe", 0, 2),
            "The 1 left of this cell already touches its mine, so this cell is safe. Dig it.",
        ),
        (
            ["HHHH", "11HH"],
            2,
            ("safe", 0, 2),
            "The left 1 needs one mine, and all its hidden cells also touch the right 1. That "
            "gives the right 1 all it needs, so its other hidden cells are safe, including this "
            "one. Dig it.",
        ),
        (
            ["HHHHHHHH", "HH14HHHH", "HHHHHHHH"],
            6,
            ("safe", 0, 1),
            "The 4 needs four mines, but only three fit where the 1 does not reach. So one is in "
            "the cells that they share. That gives the 1 all it needs, so its other hidden cells "
            "are safe, including this one. Dig it.",
        ),
        (
            ["HHHHHHHH", "H31HHHHH"],
            5,
            ("mine", 0, 0),
            "The 1 needs only one mine, so the cells that it shares with the 3 hold one at most. "
            "The 3 needs three mines, so its two other hidden cells are mines, including this "
            "one. Flag it.",
        ),
        (
            ["1H1HHH"],
            3,
            ("safe", 0, 3),
            "The other marked 1 needs a mine in every hidden cell that it touches. That gives "
            "the 1 left of this cell its mine, so this cell is safe. Dig it.",
        ),
        (
            ["XHH"],
            1,
            ("safe", 0, 1),
            "Every mine on the board has been found, so this cell is safe. Dig it.",
        ),
    ],
)
def test_the_words(view, mines, expected, text):
    given = hint(view, mines, near=(0, 0))
    assert ((given.kind, given.row, given.col), given.text) == (expected, text)


def test_the_easiest_comes_first_and_then_the_nearest():
    view = ["HHHHHH0HHH0", "11HHHHHHHHH"]  # a pair on the left, and two plain zeros
    assert hint(view, 4, near=(0, 0)).because == [(0, 6)]
    assert hint(view, 4, near=(0, 10)).because == [(0, 10)]


def test_a_hint_on_a_big_board_is_true_wherever_it_is_asked():
    game = mid_game(Setup(rows=200, cols=200, mines=7000), seed=1, share=0.3)
    certain, random = Solver(game.view, game.mines).certain(), Random(1)
    for _ in range(20):
        near = random.randrange(200), random.randrange(200)
        given = hint(game.view, game.mines, near)
        assert nearby_hint(game.view, game.mines, near) in (given, None)
        assert (given.row, given.col) in {"safe": certain.safe, "mine": certain.mines}[given.kind]


def test_an_estimate_says_so():
    given = hint(["H" * 61, "H3" * 30 + "H"] * 30 + ["H" * 61], 1060)
    assert (given.kind, given.exact) == ("guess", False)
    assert "estimated" in given.text
