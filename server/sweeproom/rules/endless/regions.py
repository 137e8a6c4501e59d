"""Places on a board with no edge: cells, the sectors that hold them, and rectangles of either."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, Self

from sweeproom.refusal import Refusal
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.borders import SIDE

FURTHEST = 2**30  # row or column, either way

_STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


class Region(NamedTuple):
    row: int
    col: int
    rows: int
    cols: int

    @classmethod
    def of_sector(cls, at: Cell) -> Self:
        return cls(at[0] * SIDE, at[1] * SIDE, SIDE, SIDE)

    @property
    def middle(self) -> Cell:
        return self.row + self.rows // 2, self.col + self.cols // 2

    @property
    def area(self) -> int:
        return self.rows * self.cols

    def holds(self, at: Cell) -> bool:
        return 0 <= at[0] - self.row < self.rows and 0 <= at[1] - self.col < self.cols

    def places(self) -> Iterator[Cell]:
        return product(range(self.row, self.row + self.rows), range(self.col, self.col + self.cols))

    def grown(self, by: int) -> "Region":
        return Region(self.row - by, self.col - by, self.rows + 2 * by, self.cols + 2 * by)

    def narrowed(self, most: int) -> "Region":
        """Its middle, with no side longer than `most`."""
        (row, col), rows, cols = self.middle, min(self.rows, most), min(self.cols, most)
        return Region(row - rows // 2, col - cols // 2, rows, cols)

    def including(self, at: Cell) -> "Region":
        if self.holds(at):
            return self
        row, col = min(self.row, at[0]), min(self.col, at[1])
        bottom, right = max(self.row + self.rows, at[0] + 1), max(self.col + self.cols, at[1] + 1)
        return Region(row, col, bottom - row, right - col)

    def in_blocks(self, side: int) -> "Region":
        """The squares of this side that it touches. With `SIDE`, cells become sectors."""
        row, col = self.row // side, self.col // side
        bottom, right = (self.row + self.rows - 1) // side, (self.col + self.cols - 1) // side
        return Region(row, col, bottom - row + 1, right - col + 1)


def sector_of(cell: Cell) -> Cell:
    return cell[0] // SIDE, cell[1] // SIDE


def neighbours(at: Cell) -> list[Cell]:
    row, col = at
    return [(row + down, col + right) for down, right in _STEPS]


def sides(at: Cell) -> list[Cell]:
    row, col = at
    return [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]


def check_bounds(row: int, col: int) -> None:
    if not (-FURTHEST <= row <= FURTHEST and -FURTHEST <= col <= FURTHEST):
        raise Refusal(
            "out_of_bounds",
            f"That is too far out: rows and columns go from {-FURTHEST:,} to {FURTHEST:,}.",
        )
