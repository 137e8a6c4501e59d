"""From the lines of a table to its own cells, whatever separates, frames or labels them."""

import csv
import re
from collections.abc import Sequence
from itertools import product, zip_longest
from string import ascii_lowercase

from sweeproom.formats.board import too_long
from sweeproom.formats.lines import Line, Row
from sweeproom.formats.marks import mark_of
from sweeproom.rules.board.setup import MAX_SIDE

_R_LABEL = re.compile(r"\[(?:,(\d{1,4})|(\d{1,4}),)\]")
_BOXED = re.compile(r"(?:\[[^\[\]]{1,2}\] ?){2,}+")
_BRACKETED = re.compile(r"(\w{0,4} ?\d{0,4}:? ?)[\[{(]([^\[\]{}()]*+)[\]})][,;]?")
_QUOTED = re.compile(r'"([^"]*+)",?')
_AROUND_A_LABEL = re.compile(r"^[a-z_ ]{1,8}(?=\d)|[:.)]0*(?:e\+00)?$")
_LETTERS = ["".join(name) for n in (1, 2, 3) for name in product(ascii_lowercase, repeat=n)]
_LABELS = (_LETTERS, *([str(n) for n in range(first, MAX_SIDE + 1)] for first in (0, 1)))
_RULERS = ("0123456789" * 410, "1234567890" * 410, ascii_lowercase)


def split_cells(lines: list[Line], max_cells: int) -> list[Row]:
    texts = [_unframed(line.text.replace("'", '"')) for line in lines]
    separator = _separator(texts)
    if separator == "|":
        texts, separator = _without_bars(texts)
    rows = []
    for (place, _), text in zip(lines, texts, strict=True):
        own = separator if separator in text else " "
        text = text.strip() if own == " " else text
        text = text.replace('"', "") if text.count('"') % 2 else text  # a stray one quotes nothing
        if own in text and len(text) > csv.field_size_limit():
            raise too_long(place, max_cells)
        reader = csv.reader([text], delimiter=own, skipinitialspace=True)
        cells = next(reader) if own in text else [text.strip('"')]
        if len(cells) * len(lines) > max_cells + 8 * MAX_SIDE:  # with room for labels and margins
            raise too_long("The grid", max_cells)
        rows.append(Row(place, list(map(str.strip, cells)) if text else []))
    return rows


def _unframed(text: str) -> str:
    if "]" in text:
        text = _R_LABEL.sub(lambda label: label[1] or label[2], text, MAX_SIDE)
        if _BOXED.fullmatch(text.strip()):
            return "|" + text.strip().replace("] ", "]").replace("[", "").replace("]", "|")
    if row := _BRACKETED.fullmatch(text.strip()):
        label = row[1].strip()
        text = f"{label}{',' if ',' in row[2] else ' '}{row[2]}" if label else row[2]
    elif row := _QUOTED.fullmatch(text.strip()):
        text = row[1]
    if "w " in text.lower() or "col" in text.lower():
        text = re.sub(r"(?i)(row|col|column) ", r"\1", text)  # `Row 1` is one cell
    return text


def _separator(texts: list[str]) -> str:
    if any("|" in text for text in texts):
        return "|"
    if any("\t" in text.strip() for text in texts):
        return "\t"
    for separator in ";,":
        if sum(separator in text for text in texts) * 2 > len(texts):
            return separator
    return " " if any(" " in text.strip() for text in texts) else "\t"


def _without_bars(texts: list[str]) -> tuple[list[str], str]:
    """Bars stand between all the cells, or only around the grid and beside its labels."""
    texts = [text.strip() for text in texts]
    if all(text.startswith("|") and text.endswith("|") for text in texts):
        texts = [text[1:-1] for text in texts]
    last = texts[-1].split("|", 3)
    if len(last) <= 3 and any(mark_of(cell.strip()) is None for cell in last[-2:]):
        return [text.replace("|", " ") for text in texts], " "
    return texts, "|"


def without_margins(rows: list[Row]) -> list[Row]:
    """Without its empty rows, and the empty columns on either side. A blank line stays."""
    columns = zip_longest(*(row.cells for row in rows))
    filled = [at for at, column in enumerate(columns) if any(column)] or [0]
    kept = [row for row in rows if any(row.cells) or not row.cells]
    return spelled_out([Row(place, cells[filled[0] : filled[-1] + 1]) for place, cells in kept])


def spelled_out(rows: list[Row]) -> list[Row]:
    """Where each row is one word, its characters are the cells."""
    if any(len(row.cells) > 1 for row in rows) or all(mark_of("".join(row.cells)) for row in rows):
        return rows
    return [Row(place, "".join(cells)) for place, cells in rows]


def without_labels(rows: list[Row]) -> list[Row] | None:
    """The table's own cells, or None if it has no headings above its columns or beside its rows."""
    filled = [row for row in rows if any(row.cells)]
    if len(filled) > 1 and (headings := _headings(filled[0].cells)):
        head, *body = filled
        if list(filter(None, body[-1].cells)) == list(filter(None, head.cells)):
            body.pop()
        inner = _without_row_labels(body, least=2)
        # With a heading over every column, a first column that counts up is part of the board.
        if inner and (len(head.cells) > headings or _width(body) > headings):
            return _filled_out(inner, headings)
        # Where rows have no labels, an empty one may be a row.
        body = rows[rows.index(head) + 1 : len(rows) - (len(body) < len(filled) - 1)]
        if len(body) > 1 and (headings > 2 or not head.cells[0].isdigit()):
            return _filled_out(body, headings)
    return _without_row_labels(filled, least=3)


def _headings(cells: Sequence[str]) -> int:
    """How many columns the line names, past a corner cell."""
    named = list(filter(None, cells))
    if len(named) == 1:
        is_ruler = len(named[0]) > 2 and any(r.startswith(named[0].lower()) for r in _RULERS)
        return len(named[0]) if is_ruler else 0
    return next((len(labels) for labels in (named, named[1:]) if _counts_up(labels)), 0)


def _without_row_labels(rows: list[Row], least: int) -> list[Row] | None:
    labels = [row.cells[0] for row in rows]
    if len(rows) < least or all(len(row.cells) == 1 for row in rows):
        return None
    if not (_counts_up(labels) or _counts_up(labels[::-1])):
        return None
    is_mirrored = all(len(row.cells) > 2 and row.cells[-1] == row.cells[0] for row in rows)
    return [Row(row.place, row.cells[1 : -1 if is_mirrored else None]) for row in rows]


def _width(rows: list[Row]) -> int:
    """In cells, where a row may be drawn as one word."""
    cells = rows[0].cells
    return 1 + len(cells[1]) if len(cells) == 2 else max(len(row.cells) for row in rows)


def _filled_out(rows: list[Row], width: int) -> list[Row] | None:
    """A sheet may leave out the empty cells that end a row. Headings show how many they are."""
    if any("" in row.cells for row in rows) and not any(any(row.cells[width:]) for row in rows):
        rows = [Row(place, [*cells, *[""] * width][:width]) for place, cells in rows]
    return rows if width in (len(rows[0].cells), len("".join(rows[0].cells))) else None


def _counts_up(labels: list[str]) -> bool:
    """Whether they go 0 1 2, 1 2 3, A B C or V1 V2 V3."""
    bare = [_AROUND_A_LABEL.sub("", label[:20].lower()) for label in labels[: MAX_SIDE + 2]]
    styles = {re.sub(r"\d+|^[a-z]+\W?$", "", label.lower()) for label in labels}
    return len(bare) > 1 == len(styles) and any(bare == usual[: len(bare)] for usual in _LABELS)
