"""Telling a title, or `board =`, from the first row of a board."""

import re

from sweeproom.formats import literals, mbf, ptt, tatham
from sweeproom.formats.lines import Line, trimmed

_MOST_TITLE_LINES = 4
_WORD = re.compile(r"[^\W\d_]{3}")
_CELLS = {*"MXHEBF*.012345678", "TRUE", "FALSE"}
_ASSIGNMENT = re.compile(
    r"\s*+(?:const |let |var )?[A-Za-z_]\w{0,80}\s*+=(?!\s*+(?:np\.|array|[\[(]))"
)
_PIECE = re.compile(r"[^\s,;'\"]+")
_TRUTH = re.compile("true|false", re.I)


def without_title(lines: list[Line]) -> list[Line]:
    for _ in range(_MOST_TITLE_LINES):
        filled = trimmed(lines)
        if (
            filled
            and (name := _ASSIGNMENT.match(filled[0].text))
            and name[0].strip() not in ("b=", "m=")
        ):
            rest = Line(filled[0].place, filled[0].text[name.end() :].strip())
            lines = [rest, *lines[lines.index(filled[0]) + 1 :]]
            continue
        if len(filled) < 2 or not _is_title(filled[0].text.strip()):
            break
        if _could_be_a_row(filled[0].text, trimmed(filled[1:])[0].text):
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
    """A row with `NaN` or a comment in it must be refused, not dropped as a title."""
    pieces, next_pieces = _PIECE.findall(text.upper()), _PIECE.findall(below.upper(), 0, 1000)
    if len(next_pieces) > 1:
        return sum(piece in _CELLS for piece in pieces) >= len(next_pieces) - 1
    width = len(next_pieces[0]) if next_pieces else 0
    as_wide = [piece for piece in re.split(r"[\s,;:#/'\"]+", text.upper()) if len(piece) == width]
    slips = 2 if len(pieces) == 1 else 0  # kinds of wrong character that a lone row might have
    return any(len(set(piece) - _CELLS) <= slips for piece in as_wide)
