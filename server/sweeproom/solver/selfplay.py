"""The solver playing whole games alone, by the same rules as a room."""

import math
from typing import NamedTuple

from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.board.random_mines import lay
from sweeproom.rules.board.round import Round
from sweeproom.rules.board.setup import Setup
from sweeproom.solver.no_guess import lay_no_guess
from sweeproom.solver.solver import Solver

_Z = 1.959964  # for 95%


class Result(NamedTuple):
    won: bool
    guesses: int


def play_seeded(setup: Setup, start: Cell, number: int) -> Result:
    return play(opened(setup, start, f"{number} {setup.seed}".encode()))


def opened(setup: Setup, start: Cell, key: bytes) -> Round:
    """A random board, just after its first reveal."""
    game = Round.begin(grid.blank(setup.rows, setup.cols), setup.mines, setup.lives)
    game.check_bounds(*start)
    lay_mines = lay_no_guess if setup.no_guess else lay
    game.lay(lay_mines(setup.rows, setup.cols, setup.mines, start, key))
    reveal(game, [start])
    return game


def play(game: Round) -> Result:
    """Play a round whose mines are laid to its end. The solver is shown only the view."""
    solver, guesses = Solver(game.view, game.mines), 0
    while not game.over:
        solver.see(game.view)
        if not (cells := solver.safe()):
            guess = solver.guess()
            cells, guesses = [(guess.row, guess.col)], guesses + 1
        reveal(game, cells)
    return Result(game.status == "won", guesses)


def reveal(game: Round, cells: list[Cell]) -> None:
    for cell in cells:
        if not game.over and (outcome := game.reveal(*cell)):
            game.apply(outcome)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which holds near 0 and 1 too."""
    middle = wins + _Z**2 / 2
    reach = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(middle - reach, 0) / (games + _Z**2), min((middle + reach) / (games + _Z**2), 1)
