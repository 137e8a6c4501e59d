"""Parts of a board, what changed in them, and how a model is shown them."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from sweeproom.rules.board.grid import Cell
from sweeproom.sdk.room import Room
from sweeproom.sdk.world import World
from sweeproom.sdk.world_mirror import Land

SIDE = 32  # of the most that is drawn at once, which holds an expert board
_GROUP = 5
LEGEND = (
    "Legend: `r2 c5[H 1]` says that row 2 has H in column 5 and 1 in column 6. H hidden, F flag, "
    "0-8 open, with that many mines beside it, X exploded mine, M missed mine, W wrong flag."
)


class Area(NamedTuple):
    rows: range
    cols: range

    def __str__(self) -> str:
        return f"rows {self.rows[0]} to {self.rows[-1]}, columns {self.cols[0]} to {self.cols[-1]}"

    def __and__(self, other: "Area") -> "Area":
        pairs = zip(self, other, strict=True)
        return Area(*(range(max(a.start, b.start), min(a.stop, b.stop)) for a, b in pairs))

    def window(self, middle: Cell) -> "Area":
        """The part that is small enough to draw, as nearly around that cell as it can be."""
        (rows, cols), (row, col) = self, middle
        top, left = (
            max(min(at - SIDE // 2 - side.start, len(side) - SIDE), 0)
            for side, at in ((rows, row), (cols, col))
        )
        return Area(rows[top : top + SIDE], cols[left : left + SIDE])


def land_of(client: Room | World) -> Land:
    """The cells as they are now. Unlike a room's `board`, it does not change later."""
    return client.board if isinstance(client, World) else Land(0, 0, tuple(client.board))


def area_of(land: Land) -> Area:
    return Area(range(land.row, land.row + land.rows), range(land.col, land.col + land.cols))


def changes(before: Land, after: Land) -> dict[int, list[int]]:
    """For each row, the columns that differ. Both are of the same area."""
    return {
        row: [after.col + n for n, cell in enumerate(now) if cell != was[n]]
        for row, (was, now) in enumerate(zip(before, after, strict=True), after.row)
        if was != now
    }


def extent(cells: dict[int, list[int]], margin: int = 0) -> Area:
    left, right = min(map(min, cells.values())), max(map(max, cells.values()))
    rows = range(min(cells) - margin, max(cells) + margin + 1)
    return Area(rows, range(left - margin, right + margin + 1))


def patch(changed: dict[int, list[int]], also: Sequence[Cell], focus: Cell) -> Area:
    """These cells and their neighbours, or as many as can be drawn, from near the focus."""
    cells = dict(changed)
    for row, col in also:
        cells[row] = [*cells.get(row, ()), col]
    row = min(cells, key=lambda row: abs(row - focus[0]))
    return extent(cells, margin=1).window((row, min(cells[row], key=lambda c: abs(c - focus[1]))))


def draw(land: Land, area: Area) -> list[str]:
    """A model cannot line a cell up with a heading far above it, so each row names its columns."""
    groups = [list(group) for _, group in groupby(area.cols, lambda col: col // _GROUP)]
    width = max(len(str(row)) for row in area.rows)
    return [
        f"r{row:<{width}} "
        + " ".join(f"c{cols[0]}[{' '.join(land[row, col] for col in cols)}]" for cols in groups)
        for row in area.rows
    ]


def at(row: int, col: int) -> str:
    """Counted from 0, as the tools and the server's refusals count."""
    return f"row {row}, column {col}"
