"""`mbf`: width, height, a mine count, then each mine's column and row. As bytes, or as hex."""

import re

from sweeproom.formats.board import BoardFile, bad_board, check_fits, from_cells, to_bits
from sweeproom.phrases import phrase
from sweeproom.plurals import counted
from sweeproom.refusal import Refusal

_MOST = 255
_HEX = re.compile(r"(?:[0-9a-f]{2} *+)++", re.I)


def from_hex(lines: list[str], is_named: bool) -> bytes | None:
    """The bytes, if the lines are the hex of an mbf file and not a grid of digits, E and B."""
    text = "".join(line.strip().replace("\t", " ") for line in lines)
    if len(text) > 8 * _MOST**2 or not _HEX.fullmatch(text):
        return None
    data = bytes.fromhex(text)
    signs = adds_up(data) and (len(lines) == 1 or len(data) > 4), text.strip("01 ")
    return data if is_named or (any if len(lines) == 1 else all)(signs) else None


def adds_up(data: bytes) -> bool:
    return len(data) >= 4 and len(data) == 4 + 2 * int.from_bytes(data[2:4])


def read_mbf(data: bytes, max_cells: int) -> BoardFile:
    if not adds_up(data):
        raise _fault(data)
    cols, rows = data[:2]
    check_fits(rows, cols, max_cells)
    return BoardFile("mbf", from_cells(zip(data[5::2], data[4::2], strict=True), rows, cols))


def _fault(data: bytes) -> Refusal:
    """The format has no signature, so only mines that fit its size suggest a damaged one."""
    promised, listed = int.from_bytes(data[2:4]), (len(data) - 4) // 2
    mines = data[4 : 4 + 2 * _MOST**2]
    if listed < 1 or max(mines[::2]) >= data[0] or max(mines[1::2]) >= data[1]:
        return bad_board(
            "This is not a board file that can be read. Give the board as text, a row to a line.",
            phrase("board_none"),
        )
    return bad_board(
        f"This mbf file promises {counted(promised, 'mine')}, "
        f"but {f'lists {listed:,}' if listed < promised else 'goes on after that'}. Save it again.",
        phrase("board_damaged", format="mbf"),
    )


def write_mbf(board: list[str]) -> bytes:
    rows, cols = len(board), len(board[0])
    if max(rows, cols) > _MOST:
        raise bad_board(
            f"The mbf format holds sides of up to {_MOST}. Choose another.",
            phrase("board_too_long", side=_MOST),
        )
    mines = [divmod(mine.start(), cols) for mine in re.finditer("1", to_bits(board))]
    return bytes((cols, rows, *len(mines).to_bytes(2), *(n for r, c in mines for n in (c, r))))
