"""One reader for every board format. It finds the format, and never guesses between two."""

import re
import reprlib
from contextlib import suppress

import msgspec

from sweeproom.formats import grids, literals, mbf, ptt, tatham
from sweeproom.formats.board import FORMATS, BoardFile, Format, bad_board
from sweeproom.formats.lines import Line, decode, split_lines, trimmed
from sweeproom.game.grid import Cell
from sweeproom.refusal import Refusal

_MOST_TITLE_LINES = 4
_BINARY = re.compile("[\0-\x08\x0e-\x19]")
_WORD = re.compile(r"[^\W\d_]{3}")
_CELLS = {*"MXHEBF*.012345678", "TRUE", "FALSE"}
_PIECE = re.compile(r"[^\s,;'\"]+")
_TRUTH = re.compile("true|false", re.I)


class _Saved(msgspec.Struct):
    board: list[object]
    start: Cell | None = None


def named_format(name: str) -> Format:
    for format in FORMATS:
        if format == name.lower():
            return format
    raise Refusal(
        "bad_message", f"`format` must be one of {', '.join(FORMATS)}, not {reprlib.repr(name)}."
    )


def read_board(source: object, max_cells: int, format: Format | None = None) -> BoardFile:
    """A file's bytes, its text, or a parsed list of rows."""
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
    is_binary = _BINARY.search(text, 0, 1000) or (b"\0" in data[:4] and not text[:4].isascii())
    if format in (None, "mbf") and is_binary and not data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return mbf.read_mbf(data, max_cells)
    return _read_text(text, max_cells, format)


def _read_text(text: str, max_cells: int, format: Format | None) -> BoardFile:
    lines = _without_title(split_lines(text))
    filled = trimmed(lines)
    if not filled:
        return grids.read_text_grid(lines, format, max_cells)
    first = filled[0].text.strip()
    whole = "\n".join(line.text for line in filled)

    # A mail program may have wrapped a link or an id.
    if format == "tatham" or (not format and tatham.SIGNATURE.search(first, 0, 2000)):
        return tatham.read_tatham("".join(whole.split()), max_cells)
    if format == "ptt" or (not format and (ptt.SIZE.search(first) or ptt.MINES.search(first))):
        return ptt.read_ptt("".join(whole.split()), max_cells)
    if format == "mine" or (not format and grids.MINE_HEADER.fullmatch(first)):
        return grids.read_mine(lines, max_cells)
    if format in (None, "mbf") and (data := mbf.from_hex(whole)):
        # E, B and the digits are cells too, so several lines must also add up to be mbf.
        only_bits = not whole.strip("01 \n")
        if format or (mbf.adds_up(data) and not (only_bits and len(filled) > 1)):
            return mbf.read_mbf(data, max_cells)
        if len(filled) == 1 and not only_bits:
            return mbf.read_mbf(data, max_cells)
    if format == "mbf":
        raise bad_board("An mbf file is bytes, or pairs of hex digits.")

    if first.startswith("{"):
        return _read_object(whole, max_cells, format)
    if literals.OPENING.match(whole):
        number = int(filled[0].place.split()[1])
        return _read_rows(literals.literal_lines(whole, number), max_cells, format)
    return grids.read_text_grid(lines, format, max_cells)


def _read_object(text: str, max_cells: int, format: Format | None) -> BoardFile:
    """What `POST /api/boards` replies, or settings with a `board`."""
    if text.count(",") > 2 * max_cells + 100 or text.count("[") + text.count("{") > 10_000:
        raise bad_board(f"The JSON holds more than the {max_cells} cells that a board may have.")
    try:
        saved = msgspec.json.decode(text, type=_Saved)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise bad_board(f"{str(error)[:200]}. A JSON object needs a `board` of rows.") from None
    board = read_board(saved.board, max_cells, format)
    board.start = saved.start
    return board


def _read_rows(lines: list[Line], max_cells: int, format: Format | None) -> BoardFile:
    if not lines:
        raise bad_board("The board is empty.")
    if format not in (None, *grids.GRID_FORMATS):
        raise bad_board(f"A list of rows is not in the {format} format.")
    return grids.read_grid(lines, format, max_cells)


def _without_title(lines: list[Line]) -> list[Line]:
    filled = trimmed(lines)
    if len(filled) > 2 and filled[0].text.startswith("```") and filled[-1].text.strip() == "```":
        lines = filled[1:-1]  # copied from Markdown, fence and all
    for _ in range(_MOST_TITLE_LINES):
        filled = trimmed(lines)
        if len(filled) < 2 or not _is_title(filled[0].text.strip()):
            break
        if _could_be_a_row(filled[0].text, filled[1].text):
            break
        lines = lines[lines.index(filled[0]) + 1 :]
    return lines


def _is_title(text: str) -> bool:
    """Words, with too many letters that are no cell to be a row with a slip in it."""
    if len(text) > 200 or text[0] in "{[" or literals.OPENING.match(text):
        return False
    if tatham.SIGNATURE.search(text) or ptt.SIZE.search(text) or mbf.from_hex(text):
        return False
    letters = [letter for letter in _TRUTH.sub("", text).upper() if letter.isalpha()]
    foreign = [letter for letter in letters if letter not in "MXHEBF"]
    return (
        bool(_WORD.search(text)) and len(set(foreign)) >= 2 and 5 * len(foreign) > 2 * len(letters)
    )


def _could_be_a_row(text: str, below: str) -> bool:
    """A row with `NaN` or a stray word in it must be refused, not dropped as a title."""
    pieces, next_pieces = _PIECE.findall(text.upper()), _PIECE.findall(below.upper(), 0, 1000)
    if len(next_pieces) == 1 == len(pieces):
        pieces, next_pieces = list(pieces[0]), list(next_pieces[0])
        return len(pieces) == len(next_pieces) and bool(set(pieces) & set(next_pieces))
    cells = sum(piece in _CELLS for piece in pieces)
    return len(next_pieces) > 1 and cells >= max(len(next_pieces) - 1, 1)
