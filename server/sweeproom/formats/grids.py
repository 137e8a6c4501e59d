"""The `rows` and `bombs` forms of a board: a matrix, a list of row strings, or lines of text."""

import re
import reprlib

from sweeproom.game.grid import HIDDEN, MINE
from sweeproom.game.setup import MAX_SIDE, check_size
from sweeproom.refusal import Refusal

_LINE_END = re.compile(r"\r\n|\r|\n")
_SEPARATOR = re.compile(r" *[,;\t] *| +")
_UNKNOWN_CELL = re.compile("[^MXHmxh0-8]")
_NOT_A_BOMB = re.compile("[^01]")
_BOMBS_TO_ROWS = str.maketrans("01", HIDDEN + MINE)
_CELLS = "use M, X, H and 0 to 8, or only 0 and 1 with 1 for a mine"
_LONGEST_LINE = 8 * MAX_SIDE  # room for separators and padding


def read_board(board: object, max_cells: int) -> list[str]:
    """The board as rows of `M`, `X`, `H` and digits."""
    source = _lines(board) if isinstance(board, str) else board
    if not isinstance(source, list) or not source:
        raise _bad("`board` must be a matrix, a list of row strings or lines of text, not empty.")

    rows: list[str] = []
    for row, cells in enumerate(source):
        rows.append(_read_row(row, cells))
        if len(rows[row]) != len(rows[0]):
            raise _bad(f"Row {row} has {len(rows[row])} cells, but row 0 has {len(rows[0])}.")
        if row == 0:
            try:
                check_size(len(source), len(rows[0]), max_cells)
            except Refusal as refusal:
                raise _bad(refusal.message) from None

    if not any(map(_NOT_A_BOMB.search, rows)):
        return [line.translate(_BOMBS_TO_ROWS) for line in rows]
    for row, cells in enumerate(source):
        if isinstance(cells, list) and bool in map(type, cells):
            raise _bad(f"Row {row} has true or false, which only a grid of 0 and 1 may have.")
    return rows


def _lines(text: str) -> list[str]:
    lines = _LINE_END.split(text.removeprefix("\ufeff").strip(), maxsplit=MAX_SIDE)
    if len(lines) > MAX_SIDE:
        raise _bad(f"The board has more than {MAX_SIDE} lines, which is the most for a side.")
    if len(lines) == 1:
        raise _bad(
            "The board is not several lines of text, so its line ends may have been lost. "
            "Send a board of one row as a list with one string."
        )
    return lines


def _read_row(row: int, cells: object) -> str:
    if not isinstance(cells, str | list):
        raise _bad(f"Row {row} is {reprlib.repr(cells)}; it must be a string or a list of cells.")
    if len(cells) > _LONGEST_LINE:
        raise _bad(f"Row {row} is too long: a side has at most {MAX_SIDE} cells.")
    if isinstance(cells, str):
        cells = cells.strip()
        if _SEPARATOR.search(cells):
            cells = _SEPARATOR.split(cells)
    line = cells if isinstance(cells, str) else _join(row, cells)
    if unknown := _UNKNOWN_CELL.search(line):
        raise _bad(f"Row {row}, column {unknown.start()} holds {unknown[0]!r}; {_CELLS}.")
    return line.upper()


def _join(row: int, cells: list[object]) -> str:
    texts = [str(int(cell)) if isinstance(cell, int) else cell for cell in cells]
    line = []
    for col, text in enumerate(texts):
        if not isinstance(text, str) or len(text) != 1:
            raise _bad(f"Row {row}, column {col} holds {reprlib.repr(cells[col])}; {_CELLS}.")
        line.append(text)
    return "".join(line)


def _bad(message: str) -> Refusal:
    return Refusal("bad_board", message)
