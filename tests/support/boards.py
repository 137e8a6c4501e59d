"""Boards drawn as text, and the public data sets."""

import json
from pathlib import Path

import pytest

from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.round import Round
from sweeproom.rules.board.setup import Setup, first_view

ROOT = Path(__file__).parents[2]
DATA = ROOT.parent / "shared" / "data"


def rows(drawing):
    return [line.replace(" ", "") for line in drawing.strip().splitlines()]


def public_cases(name):
    if not (DATA / name).exists():
        pytest.skip(f"The public data set {name} belongs in ../shared/data, beside the checkout.")
    return json.loads((DATA / name).read_text())["cases"]


def from_stars(board):
    return ["".join("M" if cell == "*" else "H" for cell in line) for line in board]


class Game:
    """A round that applies each move as it is made."""

    def __init__(self, board, lives=1, start=None):
        given = rows(board) if isinstance(board, str) else board
        field = Minefield.from_rows(given)
        setup = Setup(rows=field.rows, cols=field.cols, mines=field.mines, given=given, start=start)
        self.round = Round.begin(first_view(setup), field.mines, lives, field)

    def __getattr__(self, name):
        return getattr(self.round, name)

    def move(self, action, row, col, **guards):
        outcome = getattr(self.round, action)(row, col, **guards)
        if outcome:
            self.round.apply(outcome)
        return outcome

    def reveal(self, row, col, **guards):
        return self.move("reveal", row, col, **guards)

    def flag(self, row, col, on=True):
        return self.move("flag", row, col, on=on)

    def chord(self, row, col, **guards):
        return self.move("chord", row, col, **guards)
