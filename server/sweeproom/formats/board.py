"""A board as read from a file, and what every format needs."""

from typing import Literal, get_args

from msgspec import Struct

from sweeproom.game.grid import EXPLODED, HIDDEN, MINE, Cell, picking
from sweeproom.game.setup import check_size
from sweeproom.refusal import Refusal

Format = Literal["rows", "bombs", "leetcode", "stars", "mine", "mbf", "ptt", "tatham"]
FORMATS: tuple[Format, ...] = get_args(Format)

_BITS_TO_CELLS = str.maketrans("01", HIDDEN + MINE)
_PICK_MINES = picking(MINE + EXPLODED)


class BoardFile(Struct):
    """The reply to `POST /api/boards`. Pass `board` and `start` on to `POST /api/rooms`."""

    format: Format
    board: list[str]
    start: Cell | None = None


def bad_board(message: str) -> Refusal:
    return Refusal("bad_board", message, field="board")


def check_fits(rows: int, cols: int, max_cells: int) -> None:
    try:
        check_size(rows, cols, max_cells)
    except Refusal as refusal:
        raise bad_board(refusal.message) from None


def from_bits(bits: str, rows: int, cols: int) -> list[str]:
    """Rows from one `0` or `1` for each cell. Any bits after those must be padding."""
    if "1" in bits[rows * cols :]:
        raise bad_board(f"There is a mine past the board's {rows * cols} cells. Check its size.")
    cells = bits.translate(_BITS_TO_CELLS)
    return [cells[start : start + cols] for start in range(0, rows * cols, cols)]


def to_bits(board: list[str]) -> str:
    return "".join(board).encode().translate(_PICK_MINES).decode()
