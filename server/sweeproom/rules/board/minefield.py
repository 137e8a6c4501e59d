"""Where the mines are, and the numbers that follow from that."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from sweeproom.rules.board.grid import EXPLODED, HIDDEN, MINE, NUMBERS, byte_table, picking, shown

_PICK_MINES = picking(MINE + EXPLODED)
_DIGIT_TO_BYTE = byte_table({ord("1"): "\1"}, otherwise="\0")
_COUNT_TO_FACE = byte_table(dict(enumerate(NUMBERS)), otherwise=EXPLODED)
_FACE_TO_LAYOUT = str.maketrans(EXPLODED + NUMBERS, MINE + HIDDEN * len(NUMBERS))


class Minefield:
    """A layout of mines. It never changes, so rounds may share one.

    `bitmap` holds one bit per cell in reading order, as a big-endian number.
    `faces` holds what each cell shows once it is opened: its number, or `X`.
    """

    __slots__ = ("bitmap", "cols", "faces", "mines", "rows")

    def __init__(self, rows: int, cols: int, bitmap: bytes) -> None:
        bits = int.from_bytes(bitmap)
        self.rows = rows
        self.cols = cols
        self.bitmap = bitmap
        self.mines = bits.bit_count()
        self.faces = tuple(_faces(f"{bits:0{rows * cols}b}".encode(), cols))

    @classmethod
    def from_rows(cls, board: Sequence[str]) -> Self:
        """Take each `M` and `X` as a mine."""
        digits = "".join(board).encode().translate(_PICK_MINES)
        return cls(len(board), len(board[0]), pack(digits))

    def layout(self) -> list[str]:
        """Rows of `M` and `H`."""
        return [line.translate(_FACE_TO_LAYOUT) for line in self.faces]


def wrong_number(board: Sequence[str]) -> tuple[int, int, str] | None:
    """The first open cell that disagrees with the mines: its row, its column and its true face."""
    faces = Minefield.from_rows(board).faces
    for row, col, text in shown(line.replace(MINE, HIDDEN) for line in board):
        if not faces[row].startswith(text, col):
            col = next(at for at, cell in enumerate(text, col) if cell != faces[row][at])
            return row, col, faces[row][col]
    return None


def pack(digits: bytes | bytearray) -> bytes:
    """Turn one `0` or `1` per cell into a bitmap."""
    return int(digits, 2).to_bytes((len(digits) + 7) // 8)


def _faces(digits: bytes, cols: int) -> Iterable[str]:
    # A row is one big integer with a byte per cell, so one addition sums every column:
    #
    #     mines         0 1 0 0 1
    #     shifted left  1 0 0 1 0
    #     shifted right 0 0 1 0 0
    #     across        1 1 1 1 1     and three of these make the 3×3 count
    def lanes() -> Iterator[tuple[int, int]]:
        for start in range(0, len(digits), cols):
            mines = int.from_bytes(digits[start : start + cols].translate(_DIGIT_TO_BYTE))
            yield mines, mines + (mines << 8) + (mines >> 8)
        yield 0, 0

    rows = lanes()
    above = 0
    mines, across = next(rows)
    for next_mines, below in rows:
        counts = above + across + below + (mines << 4)  # 16 lifts a mine past any number
        yield counts.to_bytes(cols + 1)[1:].translate(_COUNT_TO_FACE).decode()
        above, across, mines = across, below, next_mines
