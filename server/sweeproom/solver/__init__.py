"""Minesweeper logic. It sees only a player's view and the mine count."""

from sweeproom.solver.hints import Hint, hint
from sweeproom.solver.no_guess import NoGuessFailed, no_guess_board
from sweeproom.solver.position import Contradiction
from sweeproom.solver.solver import Certain, Guess, Probabilities, Solver, probabilities

__all__ = [
    "Certain",
    "Contradiction",
    "Guess",
    "Hint",
    "NoGuessFailed",
    "Probabilities",
    "Solver",
    "hint",
    "no_guess_board",
    "probabilities",
]
