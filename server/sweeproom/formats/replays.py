"""The mines in other programs' replays: RAWVF, RMV, EVF, AVF and MVF. Their moves are not read."""

import re
import struct

from sweeproom.formats.board import (
    BoardFile,
    bad_board,
    check_fits,
    count_mines,
    from_bits,
    from_cells,
)
from sweeproom.formats.lines import Line, tidied
from sweeproom.formats.marks import read_marks
from sweeproom.formats.sizes import check_promises, size_in
from sweeproom.game.setup import MAX_SIDE
from sweeproom.refusal import Refusal

_HEADER = 8192  # characters or bytes, more than any program writes before the mines
_RAWVF = re.compile(r"^[ \t]{0,8}RawVF_Version:", re.I | re.M)
_RAWVF_BOARD = re.compile(r"^[ \t]{0,8}Board:[ \t]*+$", re.I | re.M)
_RAWVF_ROW = re.compile(r"[^:]+")
_AVF_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_AVF_TIMES = re.compile(rb"\[[0-3]\|")
_MVF_BOARD = 97  # the offset in Minesweeper Clone 0.97, after the date and the scores


def read_rawvf(text: str, max_cells: int) -> BoardFile | None:
    if not _RAWVF.search(text, 0, _HEADER):
        return None
    text = tidied(text[: 2 * max_cells + 16 * MAX_SIDE + _HEADER])
    if not (heading := _RAWVF_BOARD.search(text, 0, _HEADER)):
        raise bad_board("This RAWVF replay has no Board: section, so it does not hold its mines.")
    head = text[: heading.start()].split("\n")
    rows = []
    for number, row in enumerate(text[heading.end() :].split("\n", MAX_SIDE + 1), len(head)):
        if _RAWVF_ROW.fullmatch(row.strip()):
            rows.append(Line(f"Line {number}", row.strip()))
        elif rows or row.strip():
            break
    if not rows or not (file := read_marks(rows, max_cells, None)):
        raise bad_board("This RAWVF replay's Board: section should be rows of * and 0.")
    sizes = (size_in(Line(f"Line {number}", line)) for number, line in enumerate(head, 1))
    check_promises([size for size in sizes if size and size.labelled], file.board)
    board = (
        file.board
        if count_mines(file.board)
        else [
            "H" * len(line)
            for line in file.board  # its zeros are safe cells, not open ones
        ]
    )
    return BoardFile("rows", board, form="a RAWVF replay")


def read_binary(data: bytes, max_cells: int) -> BoardFile | None:
    for name, read, is_signed in (
        ("RMV", _rmv, data.startswith(b"*rmv")),
        ("MVF", _mvf, data.startswith(b"\x11M")),
        ("AVF", _avf, False),
        ("EVF", _evf, False),
    ):
        try:
            board = read(data) if is_signed or name in ("AVF", "EVF") else None
        except (struct.error, IndexError, ValueError, Refusal):
            board = None
        if board and board[0]:
            check_fits(len(board), len(board[0]), max_cells)
            return BoardFile("rows", board, form=f"an {name} replay")
        if is_signed:
            raise bad_board(
                f"This {name} replay is damaged, or of a version that cannot be read. "
                "Convert it to RAWVF, or save its board as mbf."
            )
    return None


def _rmv(data: bytes) -> list[str] | None:
    """Viennasweeper's. Its header gives the length of each section before the board."""
    (version,) = struct.unpack_from(">H", data, 4)
    if version not in (1, 2):
        return None
    at = (
        28 + sum(struct.unpack_from(">3H", data, 10))
        if version == 1
        else 30 + sum(struct.unpack_from(">2H", data, 12))
    )
    return _listed(data, at + 4, first=0)  # past the time at which the board was laid


def _mvf(data: bytes) -> list[str] | None:
    """Minesweeper Clone's."""
    return _listed(data, _MVF_BOARD, first=1) if data[27:28] == b"5" else None


def _listed(data: bytes, at: int, first: int) -> list[str]:
    cols, rows, mines = struct.unpack_from(">BBH", data, at)
    pairs = struct.unpack_from(f"{2 * mines}B", data, at + 4)
    cells = ((y - first, x - first) for x, y in zip(pairs[::2], pairs[1::2], strict=True))
    return from_cells(cells, rows, cols)


def _avf(data: bytes) -> list[str] | None:
    """Minesweeper Arbiter's. It has no signature, so the times that follow the mines serve."""
    if data[5] in _AVF_LEVELS:
        at, (cols, rows, mines) = 6, _AVF_LEVELS[data[5]]
    elif data[5] == 6:
        at, cols, rows, mines = 10, data[6] + 1, data[7] + 1, int.from_bytes(data[8:10])
    else:
        return None
    end = at + 2 * mines
    if not _AVF_TIMES.search(data, end, end + _HEADER):
        return None
    cells = zip(data[at:end:2], data[at + 1 : end : 2], strict=True)
    return from_cells(((row - 1, col - 1) for row, col in cells), rows, cols)


def _evf(data: bytes) -> list[str] | None:
    """Meta Minesweeper's. It has no signature, so its bitmap must hold the mines it promises."""
    version = data[0]
    if version > 4:
        return None
    rows, cols, mines = struct.unpack_from(">BBH", data, 2 if version < 3 else 3)
    is_translated = data[1] & 8
    at, strings = {2: (14, 8), 3: (15, 8), 4: (34, 6 if is_translated else 4)}.get(version, (14, 7))
    for _ in range(strings):
        at = data.index(0, at, at + _HEADER) + 1
    if version == 4:
        at += 2 + int.from_bytes(data[at : at + 2])  # the device's id
    (bitmap,) = struct.unpack_from(f"{-(-rows * cols // 8)}s", data, at)
    bits = f"{int.from_bytes(bitmap):0{8 * len(bitmap)}b}"
    return from_bits(bits, rows, cols) if 0 < mines == bits.count("1") else None
