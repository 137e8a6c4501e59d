"""The headings above a table's columns and beside its rows."""

import re
from itertools import pairwise

from sweeproom.formats.cells import Row

_NUMBERED = re.compile(r"([a-z_ ]{0,8})(\d{1,4})(?:[:)]|\.0*)?", re.A)
_LETTERED = re.compile(r"([a-z]{1,3})[:.)]?", re.A)
_RULERS = ("0123456789" * 410, "1234567890" * 410, "abcdefghijklmnopqrstuvwxyz")


def without_labels(rows: list[Row]) -> list[Row] | None:
    """The table's own cells, or None if it has no labels."""
    filled = [index for index, row in enumerate(rows) if any(row.cells)]
    if filled and _headings(rows[filled[0]].cells) > 2:
        # Empty rows above the headings, or below the last row with a label, are margins.
        rows = rows[filled[0] :]
        if _without_row_labels(rows[1 : (end := filled[-1] - filled[0] + 1)], least=2):
            rows = rows[:end]
    head, body = rows[0].cells, rows[1:]
    if len(body) > 1 and (headings := _headings(head)):
        if [cell for cell in body[-1].cells if cell] == [cell for cell in head if cell]:
            body = body[:-1]
        inner = _without_row_labels(body, least=2)
        # With a heading over every column, a first column that counts up is part of the board.
        if inner and (len(head) > headings or _width(body) > headings):
            return _filled_out(inner, headings)
        if headings > 2 or not head[0].isdigit():
            return _filled_out(body, headings)
    return _without_row_labels(rows, least=3)


def _headings(cells: list[str]) -> int:
    """How many columns the line names, past a corner cell."""
    while cells and not cells[-1]:
        cells = cells[:-1]
    if len(cells) == 1:
        is_ruler = len(cells[0]) > 2 and any(r.startswith(cells[0].lower()) for r in _RULERS)
        return len(cells[0]) if is_ruler else 0
    return next((len(named) for named in (cells, cells[1:]) if _counts_up(named)), 0)


def _without_row_labels(rows: list[Row], least: int) -> list[Row] | None:
    if len(rows) < least or any(len(row.cells) < 1 for row in rows):
        return None
    labels = [row.cells[0] for row in rows]
    if not _counts_up(labels) and not _counts_up(labels[::-1]):
        return None
    is_mirrored = all(len(row.cells) > 2 and row.cells[-1] == row.cells[0] for row in rows)
    return [Row(row.place, row.cells[1 : -1 if is_mirrored else None]) for row in rows]


def _width(rows: list[Row]) -> int:
    """In cells, where a row may be drawn as one word."""
    cells = rows[0].cells
    return 1 + len(cells[1]) if len(cells) == 2 else max(len(row.cells) for row in rows)


def _filled_out(rows: list[Row], width: int) -> list[Row] | None:
    """A sheet may leave out the empty cells that end a row. Headings show how many they are."""
    if any("" in row.cells for row in rows):
        rows = [Row(row.place, row.cells + [""] * (width - len(row.cells))) for row in rows]
    if not any(any(row.cells[width:]) for row in rows):
        rows = [Row(row.place, row.cells[:width]) for row in rows]
    cells = rows[0].cells
    return rows if width in (len(cells), len(cells[0]) if len(cells) == 1 else None) else None


def _counts_up(labels: list[str]) -> bool:
    """Whether they go 0 1 2, 1 2 3, A B C or V1 V2 V3."""
    if len(labels) < 2:
        return False
    places = [_place(label.lower()) for label in labels]
    return places[0][1] in (0, 1) and all(
        after == (before[0], before[1] + 1) for before, after in pairwise(places)
    )


def _place(label: str) -> tuple[str, int]:
    if numbered := _NUMBERED.fullmatch(label):
        return numbered[1], int(numbered[2])
    if lettered := _LETTERED.fullmatch(label):
        return "A", sum((ord(c) - 96) * 26**power for power, c in enumerate(lettered[1][::-1]))
    return "", -1
