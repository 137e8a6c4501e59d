"""Hints lead to safe cells, and ask for a flag only where it helps."""

import pytest

from sweeproom.rules.board.setup import Setup
from sweeproom.solver import hint
from sweeproom.solver.selfplay import opened, reveal


@pytest.mark.slow
def test_after_a_huge_flood_each_hint_is_one_of_the_safe_cells_left():
    game = opened(Setup(rows=1000, cols=1000, mines=4000), (500, 500), b"1")
    near = (500, 500)
    assert game.left > 100
    while not game.over:
        given = hint(game.view, game.mines, near)
        assert (given.kind, given.local) == ("safe", True)
        reveal(game, [near := (given.row, given.col)])
    assert game.status == "won"


def test_a_flag_that_tells_nothing_gives_way_to_one_that_frees_a_cell():
    view = ["1H10001H1HHHHHHH"]
    given = hint(view, 3, near=(0, 0))
    assert (given.kind, given.col) == ("mine", 7)


def test_many_idle_flags_do_not_put_off_a_guess():
    view = ["H10" + "01H10" * 12 + "01HHH"]
    given = hint(view, 15)
    assert (given.kind, given.risk) == ("guess", 0.5)
