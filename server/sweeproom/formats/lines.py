"""From a file as someone saved or typed it to numbered lines, and from a line to its cells."""

import codecs
import re
import reprlib
from typing import NamedTuple

from sweeproom.formats.board import bad_board
from sweeproom.game.setup import MAX_SIDE

LONGEST_ROW = 12 * MAX_SIDE  # characters, with room for quotes and separators
WIDEST_CELL = 8  # characters, on average, as in `False, `
ROOM_FOR_PROSE = 65_536  # characters around a board
_MOST_LINES = 2 * MAX_SIDE
# One call over a whole upload would hold the GIL, and with it every room.
SLICE = 262_144

_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# As a table, since the codec's own handler takes seconds over megabytes of unassigned bytes.
_CP1252 = bytes(range(256)).decode("cp1252", errors="replace")
_BINARY = re.compile("[\0-\x08\x0e-\x19]")
_SEPARATOR = re.compile(r"[,;\t]")
# Also a spreadsheet's empty row, the end of a long string, or a Markdown fence.
_BLANK = re.compile(r"[\s,;'\"`]*+|```\w+\s*")
_QUOTES = str.maketrans("", "", "'\"`")
_SPELLINGS = {"true": "1", "false": "0", "1.0": "1", "0.0": "0"}


class Line(NamedTuple):
    place: str  # as an error names it: "Line 3" in text, "Row 2" in a list
    text: str

    def at(self, index: int) -> str:
        """Text counts columns from 1, as editors do. A list counts from 0, as code does."""
        return f"{self.place}, column {index + self.place.startswith('Line')}"

    @property
    def blank(self) -> bool:
        starts = range(0, len(self.text), SLICE)
        return all(_BLANK.fullmatch(self.text, at, at + SLICE) for at in starts)


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _ENCODINGS if data.startswith(mark)), None)
    if encoding is None and len(data) >= 4 and b"\0" in data[:2] and data[0:4:2] != data[1:4:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeError:
        return codecs.charmap_decode(data, "strict", _CP1252)[0]  # only a title could mind


def is_binary(data: bytes, decoded: str) -> bool:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return False
    has_controls = bool(_BINARY.search(decoded, 0, 1000))
    return has_controls or (b"\0" in data[:4] and not decoded[:4].isascii())


def tidied(text: str) -> str:
    text = text.removeprefix("\ufeff")
    parts: list[str] = []
    at = 0
    while at < len(text):
        end = at + SLICE + text.startswith("\r\n", at + SLICE - 1)
        parts.append(text[at:end].replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " "))
        at = end
    while parts:
        if last := parts.pop().rstrip("\n\x1a"):
            return "".join([*parts, last])
    return ""


def split_lines(text: str) -> list[Line]:
    texts = tidied(text).split("\n", _MOST_LINES)
    if len(texts) > _MOST_LINES:
        raise bad_board(f"The file has too many lines: a board has at most {MAX_SIDE} rows.")
    return [Line(f"Line {number}", text) for number, text in enumerate(texts, 1)]


def trimmed(lines: list[Line]) -> list[Line]:
    filled = [index for index, line in enumerate(lines) if not line.blank]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def check_lengths(lines: list[Line]) -> None:
    for line in lines:
        if len(line.text) > LONGEST_ROW:
            raise bad_board(f"{line.place} is too long: a side has at most {MAX_SIDE} cells.")


def check_margin(lines: list[Line]) -> None:
    """Where tabs separate cells, a leading one is an empty cell unless every row has it."""
    if any("\t" in line.text.lstrip("\t") for line in lines):
        depths = [len(line.text) - len(line.text.lstrip("\t")) for line in lines]
        if min(depths) != max(depths):
            raise bad_board(f"{lines[depths.index(max(depths))].at(0)} is empty. Fill every cell.")


def cells_of(line: Line) -> Line:
    """The line with one character for each cell, whatever separated or quoted them."""
    text = line.text.translate(_QUOTES).lstrip().rstrip(" ")
    if _SEPARATOR.search(text):
        cells = [cell.strip() for cell in _SEPARATOR.split(text)]
        cells = cells if cells[-1] else cells[:-1]  # one separator may end a row
        if len(cells) == 1 and text.endswith("\t"):
            return Line(line.place, cells[0])
    elif len(cells := text.split()) <= 1:
        return Line(line.place, text)
    cells = [_SPELLINGS.get(cell.lower(), cell) for cell in cells]
    for index, cell in enumerate(cells):
        if len(cell) != 1:
            raise bad_board(f"{line.at(index)} holds {reprlib.repr(cell)}, which is not one cell.")
    return Line(line.place, "".join(cells))
