from functools import cache
from random import Random

import pytest

from sweeproom.solver import Solver
from sweeproom.solver.selfplay import interval
from tests.support.positions import around, brute_force, find, layouts, small_view


def wins_by_first_move(view, mines):
    """With perfect play after it: every move tried against every layout."""
    hidden, size = find(view, "HF"), (len(view), len(view[0]))

    def outcomes(fitting, cell):
        groups = {}
        for layout in fitting:
            if cell not in layout:
                groups.setdefault(len(layout.intersection(around(*cell, *size))), []).append(layout)
        return [frozenset(group) for group in groups.values()]

    @cache
    def wins(fitting):
        splits = [split for cell in hidden if (split := outcomes(fitting, cell)) != [fitting]]
        return 1 if len(fitting) == 1 else max(sum(map(wins, split)) for split in splits)

    everything = frozenset(map(frozenset, layouts(view, mines)))
    return {cell: sum(map(wins, outcomes(everything, cell))) for cell in hidden}


def test_the_endgame_is_played_perfectly():
    random, tried, riskier = Random(3), 0, 0
    while tried < 150:
        view, mines = small_view(random)
        truth = brute_force(view, mines)
        if 0 in truth.values() or len(layouts(view, mines)) > 40:
            continue
        guess, wins = Solver(view, mines).guess(), wins_by_first_move(view, mines)
        assert wins[guess.row, guess.col] == max(wins.values()), view
        tried += 1
        riskier += truth[guess.row, guess.col] > min(truth.values())
    assert riskier  # or the lowest risk would have done as well


def test_a_toss_that_nothing_can_settle_is_taken_before_a_safer_guess():
    view = [start + "H" * 27 for start in ["H3X", "H6X", "XXX", *["HHH"] * 5]]
    guess = Solver(view, 30).guess()
    assert ((guess.row, guess.col), guess.risk, guess.why) == ((0, 0), 0.5, "coin toss")


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)
