"""A world as the server has described it: its seats, and the cells of one view and no others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Self

from sweeproom import events
from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import Cell, Run
from sweeproom.sdk.seat_mirror import SeatMirror


@dataclass(frozen=True, repr=False)
class Land:
    """Cells as they were at one moment. `row` and `col` are those of its top left cell.

    `land[row, col]` is a cell, by its place in the world. Iterating gives row strings.
    """

    row: int
    col: int
    _lines: tuple[str, ...]

    @property
    def rows(self) -> int:
        return len(self._lines)

    @property
    def cols(self) -> int:
        return len(self._lines[0])

    @property
    def middle(self) -> Cell:
        return self.row + self.rows // 2, self.col + self.cols // 2

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.row < self.rows and 0 <= cell[1] - self.col < self.cols

    def __getitem__(self, cell: Cell) -> str:
        if not isinstance(cell, tuple):
            raise TypeError("Give a row and a column. For row strings, use `list(land)`.")
        if cell not in self:
            raise IndexError(f"Row {cell[0]}, column {cell[1]} is outside {self!r}.")
        return self._lines[cell[0] - self.row][cell[1] - self.col]

    def __str__(self) -> str:
        return "\n".join(self._lines)

    def __repr__(self) -> str:
        bottom, right = self.row + self.rows - 1, self.col + self.cols - 1
        return f"<Land: rows {self.row} to {bottom}, columns {self.col} to {right}>"

    def find(self, kinds: str) -> list[Cell]:
        """The cells that show any of these characters, such as `find("H")`."""
        return [
            (row, col)
            for row, line in enumerate(self._lines, self.row)
            for col, cell in enumerate(line, self.col)
            if cell in kinds
        ]

    def around(self, row: int, col: int) -> list[Cell]:
        """Those of a cell's neighbours that are in this rectangle."""
        cells = product(range(row - 1, row + 2), range(col - 1, col + 2))
        return [cell for cell in cells if cell != (row, col) and cell in self]

    def _painted(self, runs: Sequence[Run]) -> Self:
        """With whatever part of these runs is inside it."""
        inside = []
        for row, col, text in runs:
            start = max(self.col - col, 0)
            if (row, col + start) in self and (part := text[start : self.col + self.cols - col]):
                inside.append((row - self.row, col + start - self.col, part))
        if not inside:
            return self
        lines = list(self._lines)
        grid.paint(lines, inside)
        return replace(self, _lines=tuple(lines))


class WorldMirror(SeatMirror):
    """The attributes are the protocol's fields of the same names, always up to date."""

    density: float
    freeze: float
    seeded: bool
    score: int
    frozen_until: int
    board: Land  # the view. Each change to it makes a new one.
    standing_hint: events.WorldHint | None = None  # the latest, until its cell is shown
    _spawn: Cell
    _has_view = False  # whether the present socket has one, so that `board` is kept up to date

    def __repr__(self) -> str:
        if not hasattr(self, "board"):
            return "<World, not yet joined>"
        return f"<World {self.id}: looking at {self.board.middle}, score {self.score}>"

    def _apply(self, message: object) -> None:
        match message:
            case events.WorldUpdate():
                # A view's reply holds every update that came before it, so none need wait for it.
                if self._has_view:
                    self.board = self.board._painted(message.cells)
                self._expire_hint(message.cells)
                if message.by == self.you.id:
                    self.score = message.score
                    self.frozen_until = max(self.frozen_until, message.frozen_until)
            case events.View():
                blank = tuple(grid.blank(message.rows, message.cols))
                self.board = Land(message.row, message.col, blank)._painted(message.cells)
                self._has_view = True
                self._expire_hint(message.cells)
            case events.WorldWelcome():
                self._take_seat(message.world, message)
                self.density, self.freeze = message.density, message.freeze
                self.seeded = message.seeded
                self.score, self.frozen_until = message.score, message.frozen_until
                self._spawn, self._has_view = message.spawn, False
            case events.WorldHint():
                self.standing_hint = message
            case _:
                super()._apply(message)

    def _expire_hint(self, shown: list[Run]) -> None:
        if (hint := self.standing_hint) and any(
            row == hint.row and col <= hint.col < col + len(text) for row, col, text in shown
        ):
            self.standing_hint = None
