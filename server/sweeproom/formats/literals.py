"""A grid as a value: parsed JSON, or a literal pasted from JSON, Python or JavaScript."""

import re
import reprlib

from sweeproom.formats.board import bad_board
from sweeproom.formats.lines import LONGEST_ROW, Line
from sweeproom.game.setup import MAX_SIDE

OPENING = re.compile(r"\s*+(?:[\w\s:\[\],.]{1,80}=\s*+)?(?:(?:np\.)?array\()?\[")

_GAP = re.compile(r"(?:[\s,]|(?:#|//)[^\n]*)*")
_ROW = re.compile(r"""\[([^\[\]]*)\]|"([^"\n]*)"|'([^'\n]*)'""")
_ENDING = re.compile(r"\]\)?;?")
_QUOTED_SPACE = re.compile(r"""(['"]) \1""")


def literal_lines(text: str, first_line: int) -> list[Line]:
    """The rows of a list of lists or of strings. No code is run, and nothing is nested deeper."""
    opening = OPENING.match(text)
    assert opening, "the caller has matched it"
    lines: list[Line] = []
    at, counted, number = opening.end(), 0, first_line
    while True:
        at = _skip_gap(text, at)
        number, counted = number + text.count("\n", counted, at), at
        if not (row := _ROW.match(text, at)):
            break
        if len(lines) == MAX_SIDE:
            raise bad_board(f"Line {number} is past the {MAX_SIDE} rows that a board may have.")
        cells = row[row.lastindex or 0]
        if row[1] is not None:
            cells = _QUOTED_SPACE.sub(".", cells[: LONGEST_ROW + 1].replace("\n", " "))
            cells = cells.strip().removesuffix(",") if "," in cells else ",".join(cells.split())
            cells += ","  # so that a lone `10` is not taken for two cells
        lines.append(Line(f"Line {number}, row {len(lines) + 1}", cells))
        at = row.end()
    ending = _ENDING.match(text, at)
    if not ending or _skip_gap(text, ending.end()) != len(text):
        column = at - text.rfind("\n", 0, at)
        raise bad_board(
            f"Line {number}, column {column} should be a row or the list's end, "
            f"not {reprlib.repr(text[at : at + 20])}."
        )
    return lines


def value_lines(rows: list[object]) -> list[Line]:
    """The rows of a parsed list."""
    if len(rows) > MAX_SIDE:
        raise bad_board(f"The board has {len(rows)} rows, but a side has at most {MAX_SIDE}.")
    lines = []
    for number, row in enumerate(rows):
        line = Line(f"Row {number}", row if isinstance(row, str) else "")
        if isinstance(row, list):
            if len(row) > MAX_SIDE:
                raise bad_board(f"{line.place} is too long: a side has at most {MAX_SIDE} cells.")
            line = Line(line.place, "".join(_cell(line, *cell) for cell in enumerate(row)))
        elif not isinstance(row, str):
            raise bad_board(f"{line.place} is {reprlib.repr(row)}, not a string or a list.")
        lines.append(line)
    return lines


def _skip_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at, at + LONGEST_ROW)
    return gap.end() if gap else at


def _cell(line: Line, index: int, value: object) -> str:
    text = str(int(value)) if isinstance(value, int) else value
    if not isinstance(text, str) or len(text) != 1 or text in ",;\t'\"":
        raise bad_board(f"{line.at(index)} holds {reprlib.repr(value)}, which is not one cell.")
    return "." if text == " " else text
