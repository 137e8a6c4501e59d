"""Laying a race's board, which its opening alone must not clear."""

from sweeproom.rules.board import grid
from sweeproom.rules.board.flood import open_cells
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.board.minefield import Minefield, pack
from sweeproom.rules.board.random_mines import OPENING, lay

_CELLS_TRIED = 2000  # on boards that are laid again


def most_mines(rows: int, cols: int) -> int:
    """A narrow board has an opening of under nine cells, so it always has a cell to spare."""
    return rows * cols - OPENING - (min(rows, cols) > 2)


def is_cleared_by(minefield: Minefield, opening: Cell) -> bool:
    runs = open_cells(minefield, grid.blank(minefield.rows, minefield.cols), [opening])
    opened = sum(len(text) for _, _, text in runs)
    return opened + minefield.mines == minefield.rows * minefield.cols


def lay_for_race(rows: int, cols: int, mines: int, opening: Cell, key: bytes) -> bytes:
    """The board of `lay`, if that leaves something to do."""
    for number in range(1 + _CELLS_TRIED // (rows * cols)):
        bitmap = lay(rows, cols, mines, opening, key + b"+" * number)
        if not is_cleared_by(Minefield(rows, cols, bitmap), opening):
            return bitmap
    return _with_hidden_corner(rows, cols, bitmap, opening)


def _with_hidden_corner(rows: int, cols: int, bitmap: bytes, opening: Cell) -> bytes:
    """Chance would take too long on a big board with few mines.

    A safe corner beside a mine touches no zero, so no flood reaches it:   ? M
                                                                           1 1
    """
    corner = (0 if 2 * opening[0] >= rows else rows - 1, 0 if 2 * opening[1] >= cols else cols - 1)
    spared = grid.around(*opening, rows, cols)
    beside = next(
        cell for cell in grid.around(*corner, rows, cols) if cell not in (corner, *spared)
    )
    digits = bytearray(f"{int.from_bytes(bitmap):0{rows * cols}b}".encode())
    safe, mined = (row * cols + col for row, col in (corner, beside))
    kept = {safe, mined, *(row * cols + col for row, col in spared)}
    for at, wanted in ((mined, ord("1")), (safe, ord("0"))):
        if digits[at] != wanted:
            others = (each for each, digit in enumerate(digits) if digit == wanted)
            other = next((each for each in others if each not in kept), safe)
            digits[at], digits[other] = digits[other], digits[at]
    return pack(digits)
