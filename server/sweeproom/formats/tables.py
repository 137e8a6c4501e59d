"""A grid as programs print it and sheets save it: under a size, with labels, or sparse."""

import reprlib
from collections.abc import Iterator
from itertools import takewhile

from sweeproom.formats import grids
from sweeproom.formats.board import BoardFile, Format, Reading, bad_board
from sweeproom.formats.cells import Row, mark_of, split_cells, without_rules
from sweeproom.formats.labels import without_labels
from sweeproom.formats.lines import Line
from sweeproom.formats.marks import EMPTY, read_marks
from sweeproom.formats.sizes import Size, check_promises, size_in
from sweeproom.refusal import Refusal

_SAFE_MARKS = set("0.HEhe")
_MOST_SIZE_LINES = 3


def read_table(
    lines: list[Line], max_cells: int, reading: Reading | None, explain: bool = False
) -> BoardFile | None:
    """With `explain`, a grid that cannot be read is refused with its cause and never gives None."""
    format = next((name for name in grids.GRID_FORMATS if name == reading), None)
    if reading and not format:
        return None
    fault: Refusal | None = None
    # The first line may be a size or a row, so whichever leaves a sound board is right.
    for sizes, body in _under_sizes(lines):
        try:
            file = _read_body(body, max_cells, format, explain or bool(sizes))
        except Refusal as refusal:
            fault = refusal if _stands_apart(sizes, body) or not fault else fault
            continue
        if file:
            check_promises(sizes, file.board)
            return file
    if fault:
        raise fault
    return None


def _under_sizes(lines: list[Line]) -> Iterator[tuple[list[Size], list[Line]]]:
    yield [], lines
    found = takewhile(bool, map(size_in, lines[: min(_MOST_SIZE_LINES, len(lines) - 1)]))
    sizes = [size for size in found if size]
    for count in range(1, len(sizes) + 1):
        body, promised = lines[count:], sizes[:count]
        if promised[0].bare == [1] and count > 1:
            promised = promised[1:]  # a contest's count of boards
        if body[-1].text.split() == ["0", "0"] and len(body[0].text.split()) != 2:
            body = body[:-1]  # and the end of its input
        if body:
            yield promised, body


def _stands_apart(sizes: list[Size], body: list[Line]) -> bool:
    """Whether the size is plainly no row, so that a fault lies below it."""
    return bool(sizes) and len(body) in [n for size in sizes for n in size.bare]


def _read_body(
    lines: list[Line], max_cells: int, format: Format | None, explain: bool
) -> BoardFile | None:
    if not (lines := without_rules(lines)):
        return None
    fault: Refusal | None = None
    rows = split_cells([line for line in lines if line.text.strip(" ")], max_cells)
    inner = without_labels(rows) if rows else None
    for grid in _grids(lines, rows, inner):
        try:
            if file := read_marks(grid, max_cells, format):
                return file
        except Refusal as refusal:
            fault = refusal if inner else fault or refusal
    if fault:
        raise fault
    is_sparse = any("" in row.cells[:-1] for row in rows)
    if rows and (explain or inner or is_sparse or _is_cut_short(rows)):
        _explain(inner or rows, max_cells, format)
    return None


def _grids(lines: list[Line], rows: list[Row], inner: list[Row] | None) -> Iterator[list[Line]]:
    """Each way to take the lines as one character for each cell, the likeliest first."""
    whole = "".join(line.text for line in lines)
    can_be_drawn = EMPTY in whole and not any(mark in whole for mark in "0.-_HE,;|\t'\"")
    # Spaces must be cells where a row has nothing else, or where only mines are marked.
    must_be_drawn = len(rows) < len(lines) or len(set(whole)) == 2
    is_even = len({len(line.text) for line in lines}) == 1
    if can_be_drawn and is_even and not must_be_drawn and all(len(r.cells) == 1 for r in rows):
        margins = {(len(line.text.lstrip()), len(line.text.rstrip())) for line in lines}
        must_be_drawn = len(margins) > 1
        if not must_be_drawn and "1" in whole:
            raise bad_board(
                "The spaces beside every row could be cells with no number, or only a margin. "
                "Write them as 0, or remove them."
            )
    if not (can_be_drawn and must_be_drawn):
        if any(not line.text.strip(" ") for line in _between_rows(lines)):
            return
        for table in (rows, inner):
            if table and (grid := _as_marks(table, has_margins=table is rows)):
                yield grid
    if can_be_drawn and is_even:
        yield lines
        if any(digit in whole for digit in "12345678"):  # so that the numbers can prove it
            for first in (0, 1):
                if not any(line.text[1 - first :: 2].strip() for line in lines):
                    yield [Line(line.place, line.text[first::2]) for line in lines]


def _between_rows(lines: list[Line]) -> list[Line]:
    filled = [index for index, line in enumerate(lines) if line.text.strip(" ")]
    return lines[filled[0] : filled[-1]] if filled else []


def _as_marks(rows: list[Row], has_margins: bool = False) -> list[Line] | None:
    filled = [[cell for cell in row.cells if cell] for row in rows]
    if all(len(cells) == 1 for cells in filled) and any(
        mark_of(cells[0]) is None for cells in filled
    ):
        return [Line(row.place, cells[0]) for row, cells in zip(rows, filled, strict=True)]
    marks = {cell: mark_of(cell) for cell in set().union(*(row.cells for row in rows))}
    known = {cell: mark for cell, mark in marks.items() if mark}
    if len(known) < len(marks) or not all(row.cells for row in rows):
        return None
    grid = [Line(row.place, "".join(map(known.__getitem__, row.cells))) for row in rows]
    if "" in known and _SAFE_MARKS & set(known.values()):
        return _without_margins(grid) if has_margins else None
    return grid


def _without_margins(grid: list[Line]) -> list[Line] | None:
    """Where safe cells are written out, an empty one is a margin or a slip, and never a cell."""
    filled = [index for index, line in enumerate(grid) if line.text.strip()]
    grid = grid[filled[0] : filled[-1] + 1]
    left = min(len(line.text) - len(line.text.lstrip()) for line in grid)
    grid = [Line(line.place, line.text[left:].rstrip()) for line in grid]
    return None if any(EMPTY in line.text or not line.text for line in grid) else grid


def _is_cut_short(rows: list[Row]) -> bool:
    return any(len(row.cells) > 2 and "..." in row.cells[1:-1] for row in rows) and any(
        cell[:1].isdigit() for cell in rows[-1].cells
    )


def _explain(rows: list[Row], max_cells: int, format: Format | None) -> None:
    if _is_cut_short(rows):
        raise cut_short()
    if not (grid := _as_marks(rows)):
        has_safe_marks = any(_SAFE_MARKS.intersection(row.cells) for row in rows)
        for row in rows:
            for index, cell in enumerate(row.cells):
                if mark_of(cell) is None or (not cell and has_safe_marks):
                    place = Line(row.place, "").at(index)
                    raise bad_board(f"{place} holds {reprlib.repr(cell)}, which is not one cell.")
        return
    for line in grid:
        grids.check_width(line, grid[0])
    grids.read_cells(grid, format, max_cells)


def cut_short() -> Refusal:
    return bad_board(
        "The printout has ... in place of some of its cells. Print the whole board, "
        "or save it as CSV."
    )
