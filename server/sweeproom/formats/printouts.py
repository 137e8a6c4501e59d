"""Arrays as code writes them and consoles print them: in brackets, or cut into bands of columns."""

import re
from bisect import bisect_right
from itertools import accumulate

from sweeproom.formats.board import bad_board
from sweeproom.formats.lines import ROOM_FOR_PROSE, Line
from sweeproom.formats.tables import cut_short
from sweeproom.game.setup import MAX_SIDE

_GAP = r"(?:[\s,]|(?:#|//)[^\n]*+){0,400}+"
_OPENING = re.compile(
    r"""[\[{(]\s{0,80}+(?:(?:#|//)[^\n]{0,200}+\s{0,80}+)?"""
    r"""(?=(?:vec!)?[\[{(]\s{0,80}+[^\[{(\]})\s]|["'][^"'\n]*+["']\s{0,80}+,)"""
)
_ROW = re.compile(
    rf"""{_GAP}(?:(?:vec!)?[\[{{(]([^\[\]{{}}()]*+)[\]}})]|"([^"\n]*+)"|'([^'\n]*+)'|(\.\.\.))"""
)
_CLOSING = re.compile(rf"{_GAP}[\]}})]")
_MATLAB = re.compile(r"\[([^\[\];\n]*+[;\n][^\[\]]*+)\]")
_BAND = re.compile(
    r"\s*+(?:Columns? (\d{1,4})(?: (?:through|and|to) (\d{1,4}))?:?\s*|(?:\[,\d{1,4}\]\s*+)++)"
)
_MOST_LITERALS = 3
_MOST_OPENINGS = 50


def take_literals(lines: list[Line]) -> tuple[list[list[Line]], list[Line]]:
    """The rows of each list of lists or of strings, and the lines that are in none."""
    text = "\n".join(line.text for line in lines)
    starts = [0, *accumulate(len(line.text) + 1 for line in lines)]
    literals: list[list[Line]] = []
    taken, at = set[int](), 0
    for _ in range(_MOST_OPENINGS):
        if len(literals) == _MOST_LITERALS or not (
            opening := _OPENING.search(text, at, at + ROOM_FOR_PROSE)
        ):
            break
        rows, at = _rows(text, opening.end())
        span = range(bisect_right(starts, opening.start()) - 1, bisect_right(starts, at))
        if len(rows) > 1:
            literals.append([_row(lines, starts, *row) for row in rows])
            taken.update(span)
    if not literals and (matrix := _MATLAB.match(text, max(text.find("["), 0))):
        pieces = re.split(r";[ \t]*+\n?|\n", matrix[1].strip("; \n"), maxsplit=MAX_SIDE)
        literals.append([_row(lines, starts, matrix.start(), piece) for piece in pieces])
        taken.update(
            range(bisect_right(starts, matrix.start()) - 1, bisect_right(starts, matrix.end()))
        )
    rest = [Line(line.place, "") if at in taken else line for at, line in enumerate(lines)]
    return literals, rest


def _row(lines: list[Line], starts: list[int], at: int, text: str) -> Line:
    return Line(lines[bisect_right(starts, at) - 1].place, text)


def _rows(text: str, at: int) -> tuple[list[tuple[int, str]], int]:
    """Each row with its offset, and where the list ends. No rows if it is no grid."""
    rows: list[tuple[int, str]] = []
    strings = 0
    while len(rows) <= MAX_SIDE and (row := _ROW.match(text, at)):
        if row[4]:
            raise cut_short()
        cells = row[row.lastindex or 0]
        if row[1] is None:
            strings += 1
        else:
            cells = cells.replace("\n", " ").strip().removesuffix(",")
            if " " not in cells and "," not in cells:
                return [], row.end()  # so that a lone `10` is not taken for two cells
        rows.append((row.start(row.lastindex or 0), cells))
        at = row.end()
    closing = _CLOSING.match(text, at)
    if strings and all(len(cells) <= 1 for _, cells in rows):
        return [], at  # one row of cells, with the others printed below it
    if not closing and len(rows) > 1 and not strings:
        # The rows so far must not pass for the whole board.
        line = text.count("\n", 0, at) + 1
        column = at - text.rfind("\n", 0, at)
        raise bad_board(f"Line {line}, column {column} should be a row or the list's end.")
    return (rows, closing.end()) if closing else ([], at)


def rejoined(lines: list[Line]) -> list[Line]:
    """R, MATLAB and Octave print a wide matrix as bands of columns. Put them side by side."""
    heads = [(at, head) for at, line in enumerate(lines) if (head := _BAND.fullmatch(line.text))]
    if len(heads) < 2 and not (heads and heads[0][1][1]):
        return lines
    headings: list[str] = []
    bands, end = [], 0
    for (at, head), stop in zip(heads, [at for at, _ in heads[1:]] + [len(lines)], strict=True):
        first = next((i for i in range(at + 1, stop) if lines[i].text.strip()), stop)
        end = next((i for i in range(first, stop) if not lines[i].text.strip()), stop)
        bands.append(lines[first:end])
        if head[1]:
            headings += map(str, range(int(head[1]), int(head[2] or head[1]) + 1))
        else:
            headings += re.findall(r"\d+", head[0])
        if len(headings) > MAX_SIDE:
            return lines
    height = len(bands[0])
    if any(len(band) < height for band in bands) or any(len(b) > height for b in bands[:-1]):
        raise bad_board("The printout's bands of columns differ in height. Copy all of it.")
    rows = [
        Line(parts[0].place, " ".join(part.text.rpartition(",]")[2] for part in parts))
        for parts in zip(*bands, strict=False)
    ]
    if headings != [str(number) for number in range(1, len(headings) + 1)]:
        raise bad_board("The printout is missing some of its columns. Copy all of it.")
    return [*lines[: heads[0][0]], *rows, *bands[-1][height:], *lines[end:]]
