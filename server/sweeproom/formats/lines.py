"""From a file as someone saved or typed it to numbered lines, and from a line to its cells."""

import codecs
import re
import reprlib
from typing import NamedTuple

from sweeproom.formats.board import bad_board
from sweeproom.game.setup import MAX_SIDE

LONGEST_ROW = 12 * MAX_SIDE  # characters, with room for quotes and separators
_MOST_LINES = 2 * MAX_SIDE

_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SEPARATOR = re.compile(r"[,;\t]")
_QUOTES = str.maketrans("", "", "'\"")
_SPELLINGS = {"true": "1", "false": "0", "1.0": "1", "0.0": "0"}


class Line(NamedTuple):
    place: str  # as an error names it: "Line 3" in text, "Row 2" in a list
    text: str

    def at(self, index: int) -> str:
        """Text counts columns from 1, as editors do. A list counts from 0, as code does."""
        return f"{self.place}, column {index + self.place.startswith('Line')}"

    @property
    def blank(self) -> bool:
        return not self.text.strip(" \t,;")  # a spreadsheet's empty row keeps its separators


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _ENCODINGS if data.startswith(mark)), None)
    if encoding is None and len(data) >= 4 and b"\0" in data[:2] and data[0:4:2] != data[1:4:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeError:
        return data.decode("cp1252", errors="replace")  # only a title could mind


def split_lines(text: str) -> list[Line]:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    texts = text.replace("\xa0", " ").rstrip("\n\x1a").split("\n", _MOST_LINES)
    if len(texts) > _MOST_LINES:
        raise bad_board(f"The file has too many lines: a board has at most {MAX_SIDE} rows.")
    return [Line(f"Line {number}", text) for number, text in enumerate(texts, 1)]


def trimmed(lines: list[Line]) -> list[Line]:
    filled = [index for index, line in enumerate(lines) if not line.blank]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def cells_of(line: Line) -> Line:
    """The line with one character for each cell, whatever separated or quoted them."""
    if len(line.text) > LONGEST_ROW:
        raise bad_board(f"{line.place} is too long: a side has at most {MAX_SIDE} cells.")
    text = line.text.translate(_QUOTES).strip()
    if _SEPARATOR.search(text):
        cells = [cell.strip() for cell in _SEPARATOR.split(text.rstrip(",;\t "))]
    elif len(cells := text.split()) <= 1:
        return Line(line.place, text)
    cells = [_SPELLINGS.get(cell.lower(), cell) for cell in cells]
    for index, cell in enumerate(cells):
        if len(cell) != 1:
            raise bad_board(f"{line.at(index)} holds {reprlib.repr(cell)}, which is not one cell.")
    return Line(line.place, "".join(cells))
