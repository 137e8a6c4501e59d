"""Finding a grid among what was pasted or printed with it: titles, prose, prompts and sizes."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from sweeproom.formats.board import BoardFile, bad_board, hidden, needs_format, see
from sweeproom.formats.cells import split_cells, without_labels
from sweeproom.formats.lines import LONGEST_ROW, Line, split_lines
from sweeproom.formats.literals import find_lists
from sweeproom.formats.marks import MARKS, SAFE, WORDS, mark_of
from sweeproom.formats.sizes import Known, size_in
from sweeproom.formats.tables import read_list, read_table
from sweeproom.phrases import phrase
from sweeproom.refusal import Refusal
from sweeproom.rules.board.setup import MAX_SIDE

_LONGEST_PROSE = 2000
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_LEAD_IN = re.compile(r"\s*+(?:\$ .*|\w++@\w[\w.-]*+[: ].*|[^\W\d]\w*+ ?[=:]\s*+)")
_SHEET_TITLE = re.compile(r'(?:"[^"]{5,}+"|[^,;\t]{5,}+)[,;\t][,;\t" ]*+')
_PIECES = re.compile(r"[^\s,;|'\"\[\](){}]+")
_CLICK = re.compile(r"\s*+(?:first|start|click)[a-z_ ]*+[\s:=(\[]*+\d[\d.]*+\W++\d[\d\W]*+$", re.I)
_DATE = re.compile(r"\d[\d:/.-]{3,}+")  # or a time, or a seed
_TABLE_WORDS = {*WORDS, "row", "col", "column"}
_BAND = re.compile(r"\s*+(?:Columns? \d{1,4}(?: \w+ \d{1,4})?:?\s*|(?:\[,\d{1,4}\]\s*+)++)")


class _Grid(NamedTuple):
    place: str
    rows: Sequence[object]
    read: Callable[[Known], BoardFile]


def is_prose(text: str) -> bool:
    if len(text) > _LONGEST_PROSE:
        return False
    text = text[:200]  # enough to tell
    words = [word for word in _LETTERS.findall(text) if word.lower() not in _TABLE_WORDS]
    foreign = sum(len(word) for word in words if not MARKS.issuperset(word.upper()))
    is_wordy = foreign and 3 * foreign > sum(map(len, _PIECES.findall(_DATE.sub("", text))))
    return bool(is_wordy or _LEAD_IN.fullmatch(text))


def is_blank(text: str) -> bool:
    """Or a sheet's empty row."""
    return not text.strip(' \t\n,;"')


def read_drawing(text: str, known: Known) -> BoardFile:
    """The one grid in the text. A puzzle may come with its answer key."""
    grids: list[_Grid] = []
    for start, end, rows in reversed(list(find_lists(text, known.max_cells))):
        number = text.count("\n", 0, start) + 1
        grids.insert(0, _Grid(f"Line {number}", rows, partial(read_list, rows)))
        # Its lines are marked and then left blank, so that the others keep their numbers.
        text = text[:start] + "\0" + "\n" * text.count("\n", start, end) + "\0" + text[end:]
    lines = split_lines(text, longest=max(LONGEST_ROW, min(known.cells, known.max_cells)))
    lines = [Line(place, "" if grids and "\0" in text else text) for place, text in lines]
    lines, known = _without_sizes(_rejoined(lines), known)
    for drawn in _find_grids(lines, known, beside_a_list=bool(grids)):
        drawn = _unfolded(drawn[0], known) if len(drawn) == 1 else drawn
        grids.append(_Grid(drawn[0].place, [row.text for row in drawn], partial(read_table, drawn)))
    if not grids:
        raise bad_board(
            "There is no board in this text. Give a grid, with a row on each line.",
            phrase("board_none"),
        )

    first, *others = [grid for grid in grids if len(grid.rows) > 1] or grids
    if not others:
        return first.read(known)
    if len(others) == 1 and first.rows != others[0].rows:
        with suppress(Refusal):
            if hidden((puzzle := first.read(known)).board) == hidden(others[0].read(known).board):
                return puzzle
    places = f"{first.place} begins one grid, and {others[0].place.lower()} another"
    raise bad_board(
        f"{places}. Give one board, with no gaps.", phrase("board_several"), see(others[0].place)
    )


def _rejoined(lines: list[Line]) -> list[Line]:
    """R, MATLAB and Octave print a wide matrix as bands of columns. Put them side by side."""
    heads = [at for at, line in enumerate(lines) if _BAND.fullmatch(line.text)]
    bands, columns = [], 0
    for at, stop in pairwise([*heads, len(lines)]):
        bands.append(
            [line for line in lines[at + 1 : stop] if line.text.strip() and not is_prose(line.text)]
        )
        numbers = re.findall(r"\d+", lines[at].text)
        if int(numbers[0]) != columns + 1 or len(bands[-1]) != len(bands[0]):
            raise bad_board(
                "The printout is missing some of its cells. Copy all of it.",
                phrase("board_cut_short"),
            )
        columns = int(numbers[-1])
    rows = [
        Line(parts[0].place, " ".join(part.text.rpartition(",]")[2] for part in parts))
        for parts in zip(*bands, strict=True)
    ]
    return [*lines[: heads[0]], *rows] if heads else lines


def _without_sizes(lines: list[Line], known: Known) -> tuple[list[Line], Known]:
    """Takes out a size or first click that is in words, and the blank lines that part nothing."""
    sizes = {at: size for at, line in enumerate(lines) if (size := size_in(line))}
    # 1x1 is also a row of an answer key.
    stated = {
        at: s for at, s in sizes.items() if s.named or (s.crossed and not _as_wide(lines, at))
    }
    kept = [
        (at, line) for at, line in enumerate(lines) if not (at in stated or _CLICK.match(line.text))
    ]
    rows = [at for at, line in kept if line.text.strip(" ") and not is_prose(line.text)] or [0]
    is_double_spaced = len(rows) > 2 and rows == list(range(rows[0], rows[-1] + 1, 2))
    end = rows[-1] if is_double_spaced else next((at for at in rows[:-1] if at not in sizes), 0)
    lines = [line for at, line in kept if line.text or not rows[0] < at < end]
    return lines, known.with_sizes(stated.values())


def _as_wide(lines: list[Line], index: int) -> bool:
    near = lines[max(index - 1, 0) : index] + lines[index + 1 : index + 2]
    return any(len(line.text) == len(lines[index].text) for line in near)


def _find_grids(lines: list[Line], known: Known, beside_a_list: bool) -> list[list[Line]]:
    """Any line that might be a row stays with its grid, so a slip is refused and not dropped."""
    texts = {at: text for at, (_, text) in enumerate(lines) if text.strip(" ")}
    rows = {at for at, text in texts.items() if not is_prose(text)}
    if not (drawn := sorted((texts[at] for at in rows), key=len)):
        return []
    marks = set("".join(drawn[len(drawn) // 3 :][:50]).upper()) - {" "}
    is_sparse = marks.isdisjoint(SAFE)
    could_be_a_row = partial(_could_be_a_row, drawn[len(drawn) // 2], marks)
    for before, at in (*pairwise(texts), *pairwise(reversed(texts))):
        if before in rows and at not in rows and could_be_a_row(texts[at]):
            rows.add(at)
    for at in set(range(len(lines))) - texts.keys():
        # Where spaces are cells, a line of them is a row. A gap must not cut a sparse sheet short.
        near = [texts[n] for n in (at - 1, at + 1) if n in rows and n in texts]
        is_gap = is_sparse and len(near) == 2 and any(map(is_blank, near))
        if _as_wide(lines, at) if lines[at].text else is_gap:
            rows.add(at)

    runs = [list(run) for is_row, run in groupby(range(len(lines)), rows.__contains__) if is_row]
    runs = [run for run in runs if not all(is_blank(lines[at].text) for at in run)]
    if not runs or (beside_a_list and all(len(run) == 1 for run in runs)):
        return []
    runs = [run for run in runs if len(run) > 1 or could_be_a_row(texts[run[0]])] or runs
    if any(len(run) == 1 for run in runs):  # a lone row is no second board
        runs = [list(range(runs[0][0], runs[-1][-1] + 1))]
    if is_sparse:
        _check_gaps(lines, runs[0], known)
    elif marks & set(",;\t"):  # in a full sheet, a blank line is an empty row
        runs = [[at for at in run if at in texts] for run in runs]
    return [[lines[at] for at in run] for run in runs]


def _check_gaps(lines: list[Line], run: list[int], known: Known) -> None:
    """In a sheet with only the mines filled in, an empty row may be the board's or a title's."""
    above = ("below the title", lines[run[0]], lines[: run[0]][-1:])
    below = ("above the note", lines[run[-1]], lines[run[-1] + 1 :][:1])
    for where, edge, beyond in (above, below):
        is_gap = is_blank(edge.text) and beyond and _SHEET_TITLE.fullmatch(beyond[0].text)
        if is_gap and not without_labels(split_cells([lines[at] for at in run], known.max_cells)):
            raise bad_board(
                f"{edge.place} could be a gap {where}, or a row with no mines. "
                "Remove the words, and the gap if it is one.",
                phrase("board_gap"),
                see(edge.place),
            )


def _could_be_a_row(model: str, marks: set[str], text: str) -> bool:
    """Whether the text is like the model, which is a row of a grid that has these marks."""
    if _LEAD_IN.fullmatch(text) or (_SHEET_TITLE.fullmatch(text) and is_prose(text)):
        return False
    if separator := next((each for each in "|\t;," if each in model.strip(" ")), None):
        # Not `csv`, to which a row with a slip and quotes around all of it is one cell: a title.
        fields = [field.strip(' "') for field in text.split(separator, MAX_SIDE)]
        like = sum(bool(mark_of(field) and (field or marks.isdisjoint(SAFE))) for field in fields)
        is_full = len(fields) == model.count(separator) + 1 and all(map(str.isalnum, fields[1:]))
        if is_full or 2 * like > model.count(separator):
            return True
        if len(fields) == 1 and len(_LETTERS.findall(text)) > 1:
            return False
    pieces, cells = _PIECES.findall(text.upper()), _PIECES.findall(model)
    if len(cells) > 2 or all(map(mark_of, cells)):
        known = sum(mark_of(piece) in MARKS and marks.issuperset(piece) for piece in pieces)
        return 2 * known >= max(len(cells), 2) or (len(pieces) == len(cells) and bool(known))
    width = len(cells[-1])
    if len(pieces) == 1 and len(word := pieces[0]) == width and len(set(word) - marks) <= 3:
        return True
    # A lone word needs fewer of the grid's marks, unless it is written like a title.
    if len(pieces) == 1 and not (text.strip().isalpha() and text.istitle()):
        return len(word) >= width - 2 and 3 * sum(c in marks for c in word) >= max(width, len(word))
    near = (piece for piece in pieces if abs(len(piece) - width) <= 2 and ":" not in piece[:-1])
    return any(2 * sum(c in marks for c in piece) > max(width, len(piece)) for piece in near)


def _unfolded(line: Line, known: Known) -> list[Line]:
    """The rows of a grid that was typed on one line, as in `..* ... *..`."""
    rows = re.split(r"[ /|,;]{1,3}", line.text.strip(" \"'"), maxsplit=MAX_SIDE)
    is_even = len(rows) > 1 and len(rows[0]) > 2 and len(set(map(len, rows))) == 1
    if is_even and "[" not in line.text and not any(map(mark_of, rows)):
        return [Line(f"{line.place}, row {number}", row) for number, row in enumerate(rows, 1)]
    if known.format or len(known.numbers) > 1:
        return [line]
    message = "The board is a single line, so its line ends may have been lost."
    advice = "With curl, use --data-binary. A board of one row can be sent as a list."
    cause, file = phrase("board_one_line"), None
    with suppress(Refusal):
        file = read_table([line], known)
    if not file or file.form:
        raise bad_board(f"{message} Put each row on a line of its own.", cause, advice=advice)
    raise needs_format(
        f"{message} If it has one row, read it as {file.format}.",
        [file.format],
        cause,
        phrase("board_one_row", format=file.format),
        advice=advice,
    )
