from random import Random

import ms_toollib
import pytest

from sweeproom.solver import Contradiction, Solver, probabilities
from sweeproom.solver.selfplay import opened, reveal
from tests.support.boards import public_cases
from tests.support.positions import EXPERT, brute_force, find, for_oracle, mid_game, small_view


@pytest.mark.parametrize("seed", range(4))
def test_brute_force_agrees_with_every_probability_and_certainty(seed):
    random = Random(seed)
    for _ in range(150):
        view, mines = small_view(random)
        truth, solver = brute_force(view, mines), Solver(view, mines)
        safe = [cell for cell, chance in truth.items() if chance == 0]
        some = solver.safe()
        assert set(some) <= set(safe), view
        assert bool(some) == bool(safe), view
        assert solver.certain() == (safe, [cell for cell in truth if truth[cell] == 1]), view
        for found in (probabilities(view, mines), solver.probabilities()):
            assert found.exact
            assert {cell: found[cell] for cell in truth} == pytest.approx(truth, abs=1e-12), view


def test_the_published_positions_match():
    for case in public_cases("probabilities.json"):
        found = probabilities(case["view"], case["mines"])
        for row, col, chance in case["expected"]:
            assert found[row, col] == pytest.approx(chance, abs=case["tolerance"])


@pytest.mark.parametrize("seed", range(20))
def test_an_independent_solver_agrees_on_expert_positions(seed):
    view = mid_game(EXPERT, seed, share=0.5).view
    theirs, _ = ms_toollib.cal_probability_onboard(for_oracle(view), 99)
    ours = probabilities(view, 99)
    for row, col in find(view, "H"):
        assert ours[row, col] == pytest.approx(theirs[row][col], abs=1e-9)


def test_a_solver_that_follows_a_round_agrees_with_a_new_one():
    game = opened(EXPERT, (3, 3), b"follow")
    game.lives, solver = None, Solver(game.view, 99)
    while not game.over:
        solver.see(game.view)
        assert solver.certain() == Solver(game.view, 99).certain()
        guess = solver.guess()
        reveal(game, solver.safe() or [(guess.row, guess.col)])
    assert game.status == "won"


def test_past_its_budget_the_answer_is_marked_and_claims_only_what_is_true(monkeypatch):
    monkeypatch.setattr("sweeproom.solver.parts.PART_STEPS", 3)
    random, estimates = Random(9), 0
    for _ in range(200):
        view, mines = small_view(random)
        truth, found = brute_force(view, mines), probabilities(view, mines)
        estimates += not found.exact
        for cell, chance in truth.items():
            if found.exact or found[cell] in (0, 1):
                assert found[cell] == pytest.approx(chance), view
    assert estimates > 20


def test_a_tangle_too_big_to_count_is_an_estimate():
    # Every other cell of every other row shows a 3: one part, with no end of layouts.
    view = ["H" * 61, "H3" * 30 + "H"] * 30 + ["H" * 61]
    found, guess = probabilities(view, 1060), Solver(view, 1060).guess()
    assert (found.exact, guess.exact) == (False, False)
    assert all(0 < found[cell] < 1 for cell in find(view, "H"))


@pytest.mark.parametrize(
    ("view", "mines", "cause"),
    [
        (["2H", "00"], 1, "No layout of mines fits the . at row"),
        (["1H", "HH", "H5"], 3, "the 5 at row 2, column 1"),
        (["XX", "1H"], 2, "the 1 at row 1, column 0"),
        (["1HHHH", "HHHHH"], 0, "with 0 mines: its numbers need more"),
        (["1H", "HH"], 2, "with 2 mines: it has no space"),
        (["HHHH", "1313", "HHHH"], 3, "No layout"),
    ],
)
def test_a_contradictory_position_is_a_clear_error(view, mines, cause):
    with pytest.raises(Contradiction, match=cause):
        probabilities(view, mines)
    with pytest.raises(Contradiction, match=cause):
        Solver(view, mines).certain()


@pytest.mark.parametrize(
    ("view", "cause"),
    [([], "no cells"), (["HH", "H"], "Row 1 has 1 cell,"), (["H?"], "Row 0, column 1 is '?'")],
)
def test_a_bad_view_names_its_place(view, cause):
    with pytest.raises(ValueError, match=cause.replace("?", r"\?")):
        Solver(view, 1)


def test_a_view_from_another_round_is_refused():
    solver = Solver(["1H", "HH"], 1)
    with pytest.raises(Contradiction, match="Row 0, column 0"):
        solver.see(["HH", "HH"])


def test_the_mine_count_must_be_a_number():
    with pytest.raises(ValueError, match="`mines`"):
        probabilities(["1H", "HH"], None)
