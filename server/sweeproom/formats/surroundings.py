"""Finding a grid in what was pasted with it: prose, prompts, quotes and chat markup."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from sweeproom.formats.board import bad_board
from sweeproom.formats.cells import WORDS, mark_of
from sweeproom.formats.lines import Line
from sweeproom.formats.marks import BOMB, MARKS
from sweeproom.formats.sizes import Size, size_in

_LOOK_ALIKES = {
    **dict.fromkeys("\ufeff\ufe0f\u20e3\u200b\u200c\u200d\u200e\u200f\u2060\u00ad", ""),
    **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
    **dict.fromkeys("\u2018\u2019", "'"),
    **dict.fromkeys("\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width forms
    "\u2212": "-",
    "\u2026": "...",
}
_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SPELLINGS = {
    **{f":{name}:": str(digit) for digit, name in enumerate(_DIGIT_NAMES)},
    **{":bomb:": BOMB, ":boom:": "💥", ":white_large_square:": "⬜", ":blue_square:": "🟦"},
    **{"\\*": "*", "\\_": "_", "\\.": ".", "\\r\\n": "\n", "\\n": "\n", "&nbsp;": " "},
}
# Each is a sign that is quick to look for, and what to take out if it is there.
_MARKUP = tuple(
    (sign, re.compile(pattern, re.M))
    for sign, pattern in (
        ("\x1b", r"\x1b\[[0-9;]{0,20}m"),
        ("/", r"(?i)</?(?:pre|code|spoiler)>|\[/?(?:code|spoiler)\]"),
        ("> ", r"(?:\A|(?<=\n\n))(?:>{1,3}|julia>) [A-Za-z]\w?$(?!\n+>)"),  # asks for a variable
        (">", r"^ {0,8}(?:>(?!!) ?){1,6}"),
        ("]:", r"^(?:In ?\[\d{1,6}\]: (?:\w{1,2}$)?|Out\[\d{1,6}\]: ?)"),
        ("... ", r"""^ {0,8}\.\.\.:? {1,80}(?=[\[\]({]|["'][^"'\n]{1,200}["'])"""),
        ("#", r"^#[#>] (?= {0,8}\[\d{0,4},)"),  # R Markdown's output
        ("```", r"^ {0,8}```[a-z+#]{0,12} {0,8}$"),
        ("~~~", r"^~~~[a-z]{2,12}$"),
    )
)
_LONE_BAR = re.compile(r"(?<!\|)\|(?:\|\|)*+(?!\|)")
_MOST_MARKUP = 200_000  # of each kind; past that, what is left makes the board unreadable

_LONGEST_PROSE = 2000
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_LEAD_IN = re.compile(r"\s*+(?:\$ .*|\w++@\w[\w.-]*+[: ].*|[^\W\d]\w*+ ?[=:]\s*+|\"{3}|'{3})")
_PIECES = re.compile(r"[^\s,;|'\"\[\](){}]+")
_TABLE_WORDS = {*WORDS, "row", "col", "column"}
_ONE_LINE_ROWS = re.compile(r"[ /|,;]{1,3}")


class Found(NamedTuple):
    grids: list[list[Line]]
    sizes: list[Size]  # stated in words, anywhere
    prose: list[Line]


def without_markup(text: str) -> str:
    """Each line keeps its number, unless line ends were written as `\\n`."""
    if not text.isascii():
        for look_alike in _LOOK_ALIKES.keys() & set(text):
            text = text.replace(look_alike, _LOOK_ALIKES[look_alike])
    for spelling, meaning in _SPELLINGS.items():
        text = text.replace(spelling, meaning)
    for sign, markup in _MARKUP:
        if sign in text:
            text = markup.sub("", text, _MOST_MARKUP)
    if "||" in text and not _LONE_BAR.search(text):
        text = _without_spoilers(text, "||", "||")
    if ">!" in text:
        text = _without_spoilers(text, ">!", "!<")
    text = text.replace("`", "")
    for quote in ('"""', "'''"):
        if text.count(quote) == 2:
            before, inside, after = text.split(quote)
            text = f"{before.rpartition(chr(10))[0]}{chr(10) * (chr(10) in before)}{inside}{after}"
    bare = text.strip()
    if len(bare) > 1 and bare[0] in "\"'" and bare[-1] == bare[0] and bare.count(bare[0]) == 2:
        text = text.replace(bare[0], "")
    return text


def _without_spoilers(text: str, opening: str, closing: str) -> str:
    """A spoiler may hide one cell, so inside a line it leaves a space between cells."""
    text = f"\n{text}\n".replace(f"\n{opening}", "\n").replace(f"{closing}\n", "\n")
    return text.replace(opening, " ").replace(closing, " ")[1:-1]


def find_grids(lines: list[Line], beside_a_literal: bool) -> Found:
    """Any line that might be a row stays with its grid, so a slip is refused and not dropped."""
    sizes = {line: size for line in lines if (size := size_in(line))}
    stated = {
        line: size
        for index, line in enumerate(lines)
        # 1x1 is also a row of an answer key.
        if (size := sizes.get(line))
        and (size.named or (size.crossed and not _as_wide(lines, index)))
    }
    lines = _closed_up([line for line in lines if line not in stated], set(sizes))
    kinds = [_kind(lines, index) for index in range(len(lines))]
    spans, start = [], 0
    for kind, run in groupby(kinds):
        length = len(list(run))
        if kind == "row" and length > 1:
            spans.append(range(start, start + length))
        start += length
    if not spans and not beside_a_literal:
        lone = [
            rows
            for at, line in enumerate(lines)
            if kinds[at] == "row" and (rows := _unfolded(line))
        ]
        prose = [line for line, kind in zip(lines, kinds, strict=True) if kind == "prose"]
        return Found(lone, list(stated.values()), prose)

    spans = [_widened(span, lines) for span in spans[:3]]
    inside = {index for span in spans for index in span}
    prose = [line for at, line in enumerate(lines) if at not in inside and kinds[at] != "blank"]
    grids = [lines[span.start : span.stop] for span in spans]
    for span, grid in zip(spans, grids, strict=True):
        _check_sheet_title(lines[span.start - 1] if span.start else None, grid)
    return Found(grids, list(stated.values()), prose)


def _as_wide(lines: list[Line], index: int) -> bool:
    near = lines[max(index - 1, 0) : index] + lines[index + 1 : index + 2]
    return any(len(line.text) == len(lines[index].text) for line in near)


def _closed_up(lines: list[Line], sizes: set[Line]) -> list[Line]:
    """Without the blank line below a size, or the ones between all of a grid's rows."""
    filled = [index for index, line in enumerate(lines) if line.text.strip(" ")]
    rows = [index for index in filled if not is_prose(lines[index].text)]
    if len(rows) > 2 and rows == list(range(rows[0], rows[-1] + 1, 2)):
        return [line for at, line in enumerate(lines) if line.text or not rows[0] < at < rows[-1]]
    for count, (index, after) in enumerate(pairwise(rows[:4]), 1):
        if lines[index] not in sizes:
            break
        if not lines[index + 1].text and len(rows) > count + 1:
            return (
                lines[: index + 1]
                + [line for line in lines[index + 1 : after] if line.text]
                + lines[after:]
            )
    return lines


def _kind(lines: list[Line], index: int) -> str:
    text = lines[index].text
    if text.strip(" "):
        return "prose" if is_prose(text) else "row"
    # Where spaces are cells, a line of them is a row.
    return "row" if text and _as_wide(lines, index) else "blank"


def is_prose(text: str) -> bool:
    if len(text) > _LONGEST_PROSE:
        return False
    if _LEAD_IN.fullmatch(text):
        return True
    words = [word for word in _LETTERS.findall(text) if word.lower() not in _TABLE_WORDS]
    foreign = sum(len(word) for word in words if not MARKS.issuperset(word.upper()))
    return 3 * foreign > sum(map(len, _PIECES.findall(text)))


def _unfolded(line: Line) -> list[Line]:
    """The rows of a grid that was typed on one line, as in `..* ... *..`."""
    rows = _ONE_LINE_ROWS.split(line.text.strip(), maxsplit=5000)
    is_grid = len(rows) > 1 and len(rows[0]) > 2 and len(set(map(len, rows))) == 1
    is_grid = is_grid and "[" not in line.text and all(mark_of(row) is None for row in rows)
    return [Line(f"{line.place}, row {n}", row) for n, row in enumerate(rows, 1)] * is_grid


def _widened(span: range, lines: list[Line]) -> range:
    """The span, with the nearest line above and below it if that could be one of its rows."""
    grid = lines[span.start : span.stop]
    marks = set("".join(line.text[:_LONGEST_PROSE] for line in grid).upper()) - {" "}
    model = grid[len(grid) // 2].text

    def reach(edge: int, indices: range) -> int:
        for index in indices:
            if lines[index].text.strip(" "):
                if not _could_be_a_row(lines[index].text, model, marks):
                    break
                edge = index
                if index not in (span.start - 1, span.stop):
                    break
        return edge

    first = reach(span.start, range(span.start - 1, -1, -1))
    return range(first, reach(span.stop - 1, range(span.stop, len(lines))) + 1)


def _could_be_a_row(text: str, model: str, marks: set[str]) -> bool:
    if _LEAD_IN.fullmatch(text):
        return False
    for separator in ",;\t|":
        if separator in model and separator not in text and len(_LETTERS.findall(text)) > 1:
            return False
        if text.count(separator) == model.count(separator) > 0:
            title, _, rest = text.partition(separator)
            if len(title) > 4 and not rest.strip(f'{separator}" '):
                return False  # a title in a sheet's first cell
            if all(" " not in cell.strip() for cell in text.split(separator)):
                return True
    pieces, cells = _PIECES.findall(text.upper()), _PIECES.findall(model)
    if len(cells) > 2 or all(map(mark_of, cells)):
        known = sum(mark_of(piece) in MARKS and marks.issuperset(piece) for piece in pieces)
        return 2 * known >= max(len(cells), 2) or (len(pieces) == len(cells) and bool(known))
    width = len(cells[-1])
    if len(pieces) == 1:
        word = pieces[0]
        is_as_wide = len(word) == width and len(set(word) - marks) <= 3
        return is_as_wide or (len(word) >= width - 2 and 3 * sum(c in marks for c in word) >= width)
    return any(
        abs(len(piece) - width) <= 2 and 2 * sum(c in marks for c in piece) > max(width, len(piece))
        for piece in pieces
    )


def _check_sheet_title(above: Line | None, grid: list[Line]) -> None:
    """In a sheet with only the mines filled in, an empty row is a row of the board."""
    if above and above.text.strip() and above.text[-1] in ",;\t" and not grid[0].text.strip(",;\t"):
        filled = next((line.text for line in grid if line.text.strip(",;\t")), "")
        cells = re.split("[,;\t]", filled)
        if "" in cells[:-1] and len(set(cells)) < len(cells):  # and so not the headings
            raise bad_board(
                f"{grid[0].place} could be a gap below the title, or a row with no mines. "
                "Remove the title, and the gap if it is one."
            )
