import pytest

from sweeproom.refusal import Refusal
from tests.support.boards import Game, rows

CORNER = """
    H H H
    H H H
    H H M
"""
WALL = """
    H H H
    M M H
    H H H
    H H H
"""


def refusal(move, *arguments, **guards):
    with pytest.raises(Refusal) as caught:
        move(*arguments, **guards)
    return caught.value.code


def test_a_number_opens_alone_and_starts_the_round():
    game = Game(CORNER)
    assert game.reveal(1, 1).cells == [(1, 1, "1")]
    assert (game.status, game.left) == ("playing", 7)


def test_a_flag_does_not_start_the_round():
    game = Game(CORNER)
    game.flag(0, 0)
    assert (game.status, game.flags) == ("ready", 1)


def test_flood_leaves_a_flag_in_place_and_the_game_can_still_be_won():
    game = Game(CORNER)
    game.flag(0, 2)
    game.reveal(0, 0)
    assert game.view == rows("""
        0 0 F
        0 1 1
        0 1 H
    """)
    assert (game.flags, game.left, game.status) == (1, 1, "playing")
    game.flag(0, 2, on=False)
    game.reveal(0, 2)
    assert game.view == ["000", "011", "01F"]
    assert (game.flags, game.left, game.status) == (1, 0, "won")


def test_flood_does_not_pass_through_open_cells():
    game = Game(["HH0HHM"])
    game.reveal(0, 0)
    assert game.view == ["000HHH"]


def test_chord_on_a_zero_carries_the_flood_on():
    game = Game(["H0HHHMH"])
    game.chord(0, 1)
    assert game.view == ["00001HH"]


def test_moves_that_change_nothing():
    game = Game(WALL)
    game.reveal(0, 0)
    game.flag(1, 0)
    assert game.reveal(0, 0) is None
    assert game.reveal(1, 0) is None
    assert game.flag(1, 0) is None
    assert game.flag(0, 0) is None
    assert game.flag(3, 0, on=False) is None
    assert game.chord(0, 0) is None
    assert game.chord(1, 0) is None
    assert game.chord(3, 0) is None


def test_flags_alone_never_win():
    game = Game(WALL)
    game.reveal(0, 0)
    game.flag(1, 0)
    game.flag(1, 1)
    assert game.status == "playing"


def test_a_loss_shows_missed_mines_and_wrong_flags():
    game = Game(["MMMHH"])
    game.flag(0, 1)
    game.flag(0, 4)
    game.reveal(0, 0)
    assert game.view == ["XFMHW"]
    assert (game.status, game.lives, game.flags, game.left) == ("lost", 0, 1, 2)


def test_a_chord_that_hits_two_mines_costs_one_life():
    game = Game(WALL, lives=3)
    game.reveal(2, 0)
    game.flag(3, 0)
    game.flag(3, 1)
    game.chord(2, 0)
    assert game.view == ["HHH", "XXH", "22H", "FFH"]
    assert (game.status, game.lives) == ("playing", 2)


def test_an_exploded_mine_counts_towards_a_chord():
    game = Game(["MHHM"], lives=None)
    game.reveal(0, 0)
    game.reveal(0, 1)
    game.chord(0, 1, marks=[(0, 0)])
    assert (game.view, game.status, game.lives) == (["X11F"], "won", None)


def test_a_chord_onto_the_last_unflagged_safe_cell_and_a_mine_loses():
    game = Game(["1M", "HH"])
    game.flag(1, 0)
    game.chord(0, 0)
    assert (game.view, game.status, game.lives) == (["1X", "W1"], "lost", 0)


def test_first_is_stale_once_the_round_has_started():
    game = Game(WALL)
    game.reveal(0, 0, first=True)
    assert refusal(game.reveal, 1, 0, first=True) == "stale"
    assert refusal(game.reveal, 0, 0, first=True) == "stale"


@pytest.mark.parametrize("marks", [[], [(1, 0)], [(1, 0), (0, 1)], [(1, 0), (1, 1), (9, 9)]])
def test_marks_must_be_exactly_the_marked_neighbours(marks):
    game = Game(WALL)
    game.reveal(0, 0)
    game.flag(1, 0)
    game.flag(1, 1)
    assert refusal(game.chord, 0, 0, marks=marks) == "stale"
    assert game.chord(0, 0, marks=[(1, 1), (1, 0)]).cells == [(0, 1, "2")]


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (3, 0), (0, 3)])
@pytest.mark.parametrize("action", ["reveal", "flag", "chord"])
def test_off_the_board(action, cell):
    assert refusal(Game(CORNER).move, action, *cell) == "out_of_bounds"


def test_refusals_come_in_order():
    game = Game(CORNER)
    game.reveal(2, 2)
    assert refusal(game.reveal, 9, 9, first=True) == "out_of_bounds"
    assert refusal(game.reveal, 0, 0, first=True) == "round_over"
    assert refusal(game.chord, 0, 0, marks=[(1, 1)]) == "round_over"


def test_a_given_board_starts_ready_with_its_open_cells():
    game = Game(["X1HHHMH"], start=(0, 2))
    assert (game.view, game.status, game.lives, game.left) == (["X1001HH"], "ready", 1, 1)


def test_a_copy_is_independent():
    game = Game(CORNER)
    copy = game.round.copy()
    game.reveal(0, 0)
    assert (copy.view, copy.status) == (["HHH"] * 3, "ready")
