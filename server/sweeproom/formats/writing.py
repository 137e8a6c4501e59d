"""A board in any format. Each keeps the mines; some keep open cells too, and `tatham` the start."""

from sweeproom.formats.board import Format
from sweeproom.formats.grids import write_grid
from sweeproom.formats.mbf import write_mbf
from sweeproom.formats.ptt import write_ptt
from sweeproom.formats.tatham import write_tatham
from sweeproom.game.grid import Cell

KEEP_START: tuple[Format, ...] = ("tatham",)


def write_board(board: list[str], format: Format, start: Cell | None = None) -> bytes:
    if format == "mbf":
        return write_mbf(board)
    if format == "ptt":
        return write_ptt(board).encode()
    if format == "tatham":
        return write_tatham(board, start).encode()
    return write_grid(board, format).encode()
