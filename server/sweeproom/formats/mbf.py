"""`mbf`: width, height, a mine count, then each mine's column and row. As bytes, or as hex."""

import re

from sweeproom.formats.board import BoardFile, bad_board, check_fits, from_bits, to_bits

_MOST = 255
_HEX = re.compile(r"(?:[0-9a-f]{2})+", re.I)


def from_hex(text: str) -> bytes | None:
    if len(text) > 8 * _MOST**2:
        return None
    digits = "".join(text.split())
    return bytes.fromhex(digits) if _HEX.fullmatch(digits) else None


def adds_up(data: bytes) -> bool:
    return len(data) >= 4 and len(data) == 4 + 2 * int.from_bytes(data[2:4])


def read_mbf(data: bytes, max_cells: int) -> BoardFile:
    if not adds_up(data):
        promised = int.from_bytes(data[2:4])
        raise bad_board(
            f"As mbf, the file promises {promised} mines in {4 + 2 * promised} bytes, "
            f"but it has {len(data)}."
        )
    cols, rows = data[:2]
    check_fits(rows, cols, max_cells)
    bits = bytearray(b"0" * (rows * cols))
    for number, (col, row) in enumerate(zip(data[4::2], data[5::2], strict=True), 1):
        if col >= cols or row >= rows or bits[row * cols + col] == ord("1"):
            raise bad_board(f"Mine {number}, at x={col} y={row}, is off the board or given twice.")
        bits[row * cols + col] = ord("1")
    return BoardFile("mbf", from_bits(bits.decode(), rows, cols))


def write_mbf(board: list[str]) -> bytes:
    rows, cols = len(board), len(board[0])
    if max(rows, cols) > _MOST:
        raise bad_board(f"The mbf format holds sides of up to {_MOST}. Choose another.")
    mines = [divmod(mine.start(), cols) for mine in re.finditer("1", to_bits(board))]
    return bytes((cols, rows, *len(mines).to_bytes(2), *(n for r, c in mines for n in (c, r))))
