"""Grids of cells, held as one string per row, and the runs that change them."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter

HIDDEN = "H"
FLAG = "F"
EXPLODED = "X"
MINE = "M"
WRONG_FLAG = "W"
NUMBERS = "012345678"

SMALL_BOARD = 10_000  # cells; the worst flood on such a board takes a few milliseconds

Cell = tuple[int, int]
Run = tuple[int, int, str]  # row, column, and the cells going right from there

_SHOWN = re.compile(f"[^{HIDDEN}]+")


def blank(rows: int, cols: int) -> list[str]:
    return [HIDDEN * cols] * rows


def around(row: int, col: int, rows: int, cols: int) -> list[Cell]:
    """The cell and its neighbours, in reading order."""
    return [
        (r, c)
        for r in range(max(row - 1, 0), min(row + 2, rows))
        for c in range(max(col - 1, 0), min(col + 2, cols))
    ]


def shown(grid: Iterable[str]) -> list[Run]:
    """Every cell that is not hidden."""
    return [
        (row, match.start(), match[0])
        for row, line in enumerate(grid)
        for match in _SHOWN.finditer(line)
    ]


def paint(grid: list[str], runs: Sequence[Run]) -> None:
    """Write runs into a grid, rebuilding each row once."""
    if len(runs) == 1:
        row, col, text = runs[0]
        grid[row] = f"{grid[row][:col]}{text}{grid[row][col + len(text) :]}"
        return
    for row, row_runs in groupby(runs, key=itemgetter(0)):
        line = bytearray(grid[row], "ascii")
        for _, col, text in row_runs:
            line[col : col + len(text)] = text.encode()
        grid[row] = line.decode()


def count(runs: Sequence[Run], cell: str) -> int:
    return sum(text.count(cell) for _, _, text in runs)


def find(runs: Sequence[Run], cell: str) -> list[Cell]:
    held = (run for run in runs if cell in run[2])
    return [(row, at) for row, col, text in held for at, c in enumerate(text, col) if c == cell]


def byte_table(changes: dict[int, str], otherwise: str) -> bytes:
    """A table for `bytes.translate`, which maps a whole row at the speed of C."""
    return "".join(changes.get(byte, otherwise) for byte in range(256)).encode("latin-1")


def picking(cells: str) -> bytes:
    """A table that turns these cells into `1` and all others into `0`."""
    return byte_table(dict.fromkeys(cells.encode(), "1"), otherwise="0")
