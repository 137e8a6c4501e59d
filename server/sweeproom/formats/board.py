"""A board as read from a file, and what every format needs."""

import re
import reprlib
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from msgspec import UNSET, Struct, UnsetType

from sweeproom.phrases import Phrase, phrase
from sweeproom.refusal import Refusal
from sweeproom.rules.board.grid import EXPLODED, HIDDEN, MINE, NUMBERS, Cell, picking
from sweeproom.rules.board.setup import MAX_SIDE, check_size

Format = Literal["rows", "bombs", "leetcode", "stars", "mine", "mbf", "ptt", "tatham"]
FORMATS: tuple[Format, ...] = get_args(Format)

# The ways to read a list of mines. They can be named for reading, but are never written.
Order = Literal["row-col-0", "row-col-1", "x-y-0", "x-y-1"]
ORDERS: tuple[Order, ...] = get_args(Order)

Reading = Format | Order
READINGS: tuple[Reading, ...] = FORMATS + ORDERS

_BITS_TO_CELLS = str.maketrans("01", HIDDEN + MINE)
_HIDE = str.maketrans(EXPLODED + NUMBERS, MINE + HIDDEN * len(NUMBERS))
_PICK_MINES = picking(MINE + EXPLODED)


class BoardFile(Struct):
    """The reply to `POST /api/boards`. Pass `board` and `start` on to `POST /api/rooms`."""

    format: Format
    board: list[str]
    start: Cell | None = None
    form: str | UnsetType = UNSET  # in words, where the file is not exactly in `format`
    phrases: list[Phrase] | UnsetType = UNSET  # `form`, for a page to translate


def bad_board(message: str, cause: Phrase, *more: Phrase, advice: str | None = None) -> Refusal:
    return Refusal("bad_board", message, cause, *more, field="board", advice=advice)


def needs_format(
    message: str, choices: Sequence[Reading], cause: Phrase, *more: Phrase, advice: str = ""
) -> Refusal:
    """For a file that naming one of `choices` would settle."""
    how = f"Name the format with `--format` or `POST /api/boards?format=`: {' or '.join(choices)}."
    advice = f"{advice} {how}".lstrip()
    return Refusal(
        "bad_board", message, cause, *more, field="format", choices=list(choices), advice=advice
    )


def see(place: str, index: int | None = None) -> Phrase:
    """The place of a `Line` or a `Size`, and perhaps of a cell in it. A page counts from 1."""
    if not (found := re.search(r"(Line|Row|row) (\d+)$", place)):
        return phrase("board_at_key", key=place.removeprefix("The JSON's ")[1:-1])
    unit, number = found[1].lower(), int(found[2]) + (found[1] == "Row")
    if index is None:
        return phrase("board_at", unit=unit, number=number)
    return phrase("board_at_cell", unit=unit, number=number, column=index + 1)


def shown(value: object) -> str:
    """Short and printable. A phrase puts its own quotes around it."""
    return reprlib.repr(value)[1:-1] if isinstance(value, str) else reprlib.repr(value)


def miscount(noun: str, promised: int, found: int) -> Phrase:
    return phrase("board_miscount", noun=noun, promised=promised, found=found)


def check_fits(rows: int, cols: int, max_cells: int) -> None:
    try:
        check_size(rows, cols, max_cells)
    except Refusal as refusal:
        raise bad_board(refusal.message, *refusal.phrases) from None


def too_long(what: str, max_cells: int) -> Refusal:
    most = f"at most {max_cells:,} cells, and {MAX_SIDE} on a side"
    return bad_board(
        f"{what} is too long: a board has {most}.",
        phrase("board_too_big", cells=max_cells, side=MAX_SIDE),
    )


def count_mines(board: list[str]) -> int:
    return sum(line.count(MINE) + line.count(EXPLODED) for line in board)


def hidden(board: list[str]) -> list[str]:
    return [line.translate(_HIDE) for line in board]


def to_play(board: list[str]) -> list[str]:
    """The board that a room plays. An answer key has nothing left to open, so it is hidden."""
    is_key = not any(HIDDEN in line for line in board) and count_mines(board)
    return hidden(board) if is_key else board


def from_cells(mines: Iterable[Cell], rows: int, cols: int) -> list[str]:
    bits = bytearray(b"0" * (rows * cols))
    for number, (row, col) in enumerate(mines, 1):
        if not (0 <= row < rows and 0 <= col < cols) or bits[row * cols + col] == ord("1"):
            raise bad_board(
                f"Mine {number}, at x={col} y={row}, is off the board or given twice.",
                phrase("board_bad_mine", a=col, b=row),
            )
        bits[row * cols + col] = ord("1")
    return from_bits(bits.decode(), rows, cols)


def from_bits(bits: str, rows: int, cols: int) -> list[str]:
    """Rows from one `0` or `1` for each cell. Any bits after those must be padding."""
    if "1" in bits[rows * cols :]:
        raise bad_board(
            "There is a mine past the board's last cell. Check its size.",
            phrase("board_mines_outside"),
        )
    cells = bits.translate(_BITS_TO_CELLS)
    return [cells[start : start + cols] for start in range(0, rows * cols, cols)]


def to_bits(board: list[str]) -> str:
    return "".join(board).encode().translate(_PICK_MINES).decode()
