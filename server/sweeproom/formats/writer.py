"""A board in any format. Each keeps the mines; some keep open cells too, and `tatham` the start."""

from sweeproom.formats.board import Format
from sweeproom.formats.mbf import write_mbf
from sweeproom.formats.ptt import write_ptt
from sweeproom.formats.tatham import write_tatham
from sweeproom.rules.board.grid import Cell

KEEP_START: tuple[Format, ...] = ("tatham",)

_CELLS: dict[Format, str] = {
    "rows": "MXH012345678",
    "bombs": "110000000000",
    "leetcode": "MXEB12345678",
    "stars": "**..........",
    "mine": "FFH012345678",
}


def write_board(board: list[str], format: Format, start: Cell | None = None) -> bytes:
    if format == "mbf":
        return write_mbf(board)
    if format == "ptt":
        return write_ptt(board).encode()
    if format == "tatham":
        return write_tatham(board, start).encode()
    grid = "\n".join(board).translate(str.maketrans(_CELLS["rows"], _CELLS[format]))
    size = f"{len(board[0])}x{len(board)}x{grid.count('F')}\n" if format == "mine" else ""
    return f"{size}{grid}\n".encode()
