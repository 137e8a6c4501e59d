"""The mines in other programs' replays: RAWVF, RMV, EVF, AVF and MVF. Their moves are not read."""

import re
import struct

from sweeproom.formats.board import BoardFile, bad_board, check_fits, from_bits, from_cells
from sweeproom.formats.lines import Line, split_lines
from sweeproom.formats.marks import read_marks
from sweeproom.formats.sizes import Known, check_promises, size_in
from sweeproom.phrases import phrase
from sweeproom.refusal import Refusal

_HEADER = 8192  # bytes, more than any program writes before the mines
RAWVF = re.compile(r"^[ \t]{0,8}RawVF_Version:", re.I | re.M)
_RAWVF_BOARD = re.compile(r"^[ \t]{0,8}Board: *+\n\s*+((?:[^:\s]++ *+$\n? *+)++)", re.I | re.M)
_AVF_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_AVF_TIMES = re.compile(rb"\[[0-3]\|")
_MVF_BOARD = 97  # the offset in Minesweeper Clone 0.97, after the date and the scores


def read_rawvf(text: str, max_cells: int) -> BoardFile:
    if not (section := _RAWVF_BOARD.search(text)):
        raise bad_board(
            "This RAWVF replay has no Board: section, so it does not hold its mines.",
            phrase("board_damaged", format="RAWVF"),
        )
    lines, first = split_lines(text[: section.end()]), text.count("\n", 0, section.start(1))
    # Its zeros are safe cells, not open ones.
    rows = [
        Line(place, row.strip().replace("0", ".")) for place, row in lines[first:] if row.strip()
    ]
    file = read_marks(rows, Known(max_cells))
    sizes = [size for size in map(size_in, lines[:first]) if size and size.labelled]
    check_promises(sizes, file.board)
    return _replay(file.board, "a", "RAWVF")


def read_binary(data: bytes, max_cells: int) -> BoardFile | None:
    for name, read, signature in (
        ("RMV", _rmv, b"*rmv"),
        ("MVF", _mvf, b"\x11M"),
        ("AVF", _avf, b""),
        ("EVF", _evf, b""),
    ):
        if not data.startswith(signature):
            continue
        try:
            board = read(data)
        except (struct.error, IndexError, ValueError, Refusal):
            board = None
        if board and board[0]:
            check_fits(len(board), len(board[0]), max_cells)
            return _replay(board, "an", name)
        if signature:
            raise bad_board(
                f"This {name} replay is damaged, or of a version that cannot be read. "
                "Convert it to RAWVF, or save its board as mbf.",
                phrase("board_damaged", format=name),
            )
    return None


def _replay(board: list[str], article: str, name: str) -> BoardFile:
    said = phrase("board_as_saved", format=name)
    return BoardFile("rows", board, form=f"{article} {name} replay", phrases=[said])


def _rmv(data: bytes) -> list[str] | None:
    """Viennasweeper's. Its header gives the length of each section before the board."""
    (version,) = struct.unpack_from(">H", data, 4)
    if version not in (1, 2):
        return None
    header, lengths, offset = (28, ">3H", 10) if version == 1 else (30, ">2H", 12)
    at = header + sum(struct.unpack_from(lengths, data, offset))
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
