"""A file that is in one of the formats that are also written, with at most a title above it."""

import re
from contextlib import suppress

import msgspec

from sweeproom.formats import grids, literals, mbf, ptt, tatham
from sweeproom.formats.board import BoardFile, Format, bad_board, check_start
from sweeproom.formats.lines import Line, decode, is_binary, split_lines, trimmed
from sweeproom.formats.titles import without_title
from sweeproom.game.grid import Cell
from sweeproom.refusal import Refusal

_BRACKETED = re.compile(r"\s*+\[[^\[\]]*+\][\s,]*+")
_TUPLES = re.compile(r"\s*+(?:\w{1,80}\s*+=\s*+)?[(\[]\s*+\(")


class _Saved(msgspec.Struct):
    board: list[object]
    start: Cell | None = None


def read_plain(source: object, max_cells: int, format: Format | None) -> BoardFile:
    if isinstance(source, bytes):
        return _read_bytes(source, max_cells, format)
    if isinstance(source, str):
        return _read_text(source, max_cells, format)
    if not isinstance(source, list):
        raise bad_board("`board` must be a matrix, a list of row strings, or text.")
    return _read_rows(literals.value_lines(source), max_cells, format)


def _read_bytes(data: bytes, max_cells: int, format: Format | None) -> BoardFile:
    if format in (None, "mbf") and mbf.adds_up(data):
        with suppress(Refusal):  # text may add up by chance
            return mbf.read_mbf(data, max_cells)
    text = decode(data)
    if format in (None, "mbf") and is_binary(data, text):
        return mbf.read_mbf(data, max_cells)
    return _read_text(text, max_cells, format)


def _read_text(text: str, max_cells: int, format: Format | None) -> BoardFile:
    lines = without_title(split_lines(text))
    filled = trimmed(lines)
    if not filled:
        return grids.read_text_grid(lines, format, max_cells)
    head = filled[0].text.strip()[:2000]
    whole = "\n".join(line.text for line in filled)

    if format == "tatham" or (not format and tatham.SIGNATURE.search(head)):
        return tatham.read_tatham(_unwrapped(whole, max_cells), max_cells)
    if format == "ptt" or (not format and (ptt.SIZE.search(head) or ptt.MINES.search(head))):
        return ptt.read_ptt(_unwrapped(whole, max_cells), max_cells)
    if format == "mine" or (not format and grids.MINE_HEADER.fullmatch(head)):
        return grids.read_mine(lines, max_cells)
    if format in (None, "mbf") and (data := mbf.from_hex(whole)):
        # E, B and the digits are cells too, so several lines need both signs to be mbf.
        signs = (mbf.adds_up(data), whole.strip("01 \n"))
        if format or (any(signs) if len(filled) == 1 else all(signs)):
            return mbf.read_mbf(data, max_cells)
    if format == "mbf":
        raise bad_board("This is not an mbf file, which is binary or pairs of hex digits.")

    if head.startswith("{"):
        return _read_object(whole, max_cells, format)
    if len(filled) > 1 and all(_BRACKETED.fullmatch(line.text) for line in filled):
        whole = f"[{whole}]"  # rows printed one by one
    elif _TUPLES.match(whole):
        whole = whole.replace("(", "[").replace(")", "]")
    if literals.OPENING.match(whole):
        number = int(filled[0].place.split()[1])
        return _read_rows(literals.literal_lines(whole, number), max_cells, format)
    return grids.read_text_grid(lines, format, max_cells)


def _unwrapped(text: str, max_cells: int) -> str:
    """A link or an id, which a mail program may have broken over lines."""
    if len(text) > max_cells // 3 + 4000:
        raise bad_board(f"The link or id is too long: a board has at most {max_cells:,} cells.")
    return "".join(text.split())


def _read_object(text: str, max_cells: int, format: Format | None) -> BoardFile:
    """What `POST /api/boards` replies, or settings with a `board`."""
    if text.count(",") > 2 * max_cells + 100 or text.count("[") + text.count("{") > 10_000:
        raise bad_board(f"The JSON holds more than the {max_cells:,} cells that a board may have.")
    try:
        saved = msgspec.json.decode(text, type=_Saved)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        message = "The JSON is damaged, or has no `board` of rows."
        raise bad_board(message, advice=str(error)[:200]) from None
    board = read_plain(saved.board, max_cells, format)
    check_start(board.board, saved.start)
    board.start = saved.start
    return board


def _read_rows(lines: list[Line], max_cells: int, format: Format | None) -> BoardFile:
    if not lines:
        raise bad_board("The board is empty.")
    if format not in (None, *grids.GRID_FORMATS):
        raise bad_board(f"A list of rows is not in the {format} format.")
    return grids.read_grid(lines, format, max_cells)
