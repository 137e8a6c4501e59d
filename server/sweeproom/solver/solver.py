"""The `Solver`, which follows one round move by move."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sweeproom.rules.board.grid import Cell
from sweeproom.solver import guesses, rules
from sweeproom.solver.odds import Odds, settle, weigh
from sweeproom.solver.parts import Counter
from sweeproom.solver.position import (
    MINE,
    SAFE,
    UNDECIDED,
    Contradiction,
    Position,
    kinds,
    read_count,
    read_view,
)

_CHANGED = re.compile(b"[^\\0]")


class Certain(NamedTuple):
    """Cells that are not yet open, in reading order."""

    safe: list[Cell]
    mines: list[Cell]


@dataclass(frozen=True)
class Guess:
    row: int
    col: int
    risk: float
    exact: bool
    why: guesses.Why


class Probabilities:
    """`[row, col]` gives the chance of a mine. It is 0 or 1 only when that is proved.

    If `exact` is false, the search ran past its budget and the other figures are estimates.
    """

    def __init__(self, position: Position, odds: Odds) -> None:
        self.exact = odds.exact
        self._position = position
        self._odds = odds

    def __getitem__(self, cell: Cell) -> float:
        at = _index(self._position, cell)
        kind = self._position.cells[at]
        return self._odds.risk(at) if kind == UNDECIDED else float(kind == MINE)

    def grid(self) -> list[list[float]]:
        rows, cols = range(self._position.rows), range(self._position.cols)
        return [[self[row, col] for col in cols] for row in rows]


class Solver:
    """Sees only what a player sees. After the first look, a move costs only what it changed.

    Any method raises Contradiction on finding that no layout of mines fits. Make a new one then.
    """

    def __init__(self, view: Iterable[str], mines: int) -> None:
        self._view = read_view(view)
        self._position = Position(self._view, read_count(mines))
        self._counter = Counter()
        self._odds: Odds | None = None
        self._safe: set[int] = set()
        self._mines: set[int] = set()

    def see(self, view: Iterable[str]) -> None:
        """Take in a later view of the same round."""
        rows, position = read_view(view, checked=self._view), self._position
        if (len(rows), len(rows[0])) != (position.rows, position.cols):
            raise Contradiction("The view is not the size that it was. Make a new Solver for it.")
        news = []
        for row, (before, after) in enumerate(zip(self._view, rows, strict=True)):
            if before != after:
                news += _news(before, after, position.index((row, 0)))
        for at, kind in news:
            self._learn(at, kind)
        self._view = rows
        self._collect()
        for found in (self._safe, self._mines):
            found.difference_update(at for at, _ in news)

    def safe(self) -> list[Cell]:
        """Some cells that are safe to open, by the least reasoning that finds any."""
        position = self._position
        rules.apply_singles(position)
        while not (self._safe or position.safe) and rules.apply_pair(position):
            rules.apply_singles(position)
        if not (self._safe or position.safe):
            self._settle()
        self._collect()
        return self._cells(self._safe)

    def certain(self) -> Certain:
        """All that can be proved."""
        self._settle()
        return Certain(self._cells(self._safe), self._cells(self._mines))

    def probabilities(self) -> Probabilities:
        odds = self._settle()
        return Probabilities(self._position.copy(), odds)

    def guess(self) -> Guess:
        """The cell to open that gives the best chance of a win: a safe one, if there is any."""
        odds, position = self._settle(), self._position
        if self._safe:
            return Guess(*position.cell(min(self._safe)), 0.0, True, "safest")
        at, why = guesses.choose(position, odds, self._counter)
        return Guess(*position.cell(at), odds.risk(at), odds.exact, why)

    def _learn(self, at: int, kind: int) -> None:
        position, known = self._position, self._position.cells[at]
        if kind == UNDECIDED or known < UNDECIDED or known == (SAFE if kind == MINE else MINE):
            row, col = position.cell(at)
            raise Contradiction(f"Row {row}, column {col} does not fit what was seen before.")
        if kind != MINE:
            position.show(at, kind)
        elif known == UNDECIDED:
            position.decide(at, MINE)
        self._odds = None

    def _settle(self) -> Odds:
        self._odds = self._odds or settle(self._position, self._counter)
        self._collect()
        return self._odds

    def _collect(self) -> None:
        position = self._position
        self._safe.update(position.safe)
        self._mines.update(position.mined)
        position.safe, position.mined = [], []

    def _cells(self, found: set[int]) -> list[Cell]:
        return [self._position.cell(at) for at in sorted(found)]


def probabilities(view: Iterable[str], mines: int) -> Probabilities:
    """The chance of a mine in each cell of a view, with this many mines on the whole board."""
    position = Position(read_view(view), read_count(mines))
    rules.apply_local(position)
    return Probabilities(position, weigh(position, Counter()))


def _news(before: str, after: str, start: int) -> list[tuple[int, int]]:
    """The cells of a row that say something new, and what they now are. Flags say nothing."""
    now = kinds(after.encode())
    changed = (int.from_bytes(kinds(before.encode())) ^ int.from_bytes(now)).to_bytes(len(now))
    return [(start + found.start(), now[found.start()]) for found in _CHANGED.finditer(changed)]


def _index(position: Position, cell: Cell) -> int:
    if not (0 <= cell[0] < position.rows and 0 <= cell[1] < position.cols):
        raise IndexError(f"Row {cell[0]}, column {cell[1]} is off the board.")
    return position.index(cell)
