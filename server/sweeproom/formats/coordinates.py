"""A size, then a pair of numbers for each mine: row and column or x and y, from 0 or from 1."""

import re
from itertools import islice
from typing import NamedTuple

from sweeproom.formats.board import (
    ORDERS,
    BoardFile,
    Order,
    Reading,
    bad_board,
    check_fits,
    from_cells,
    needs_format,
)
from sweeproom.formats.lines import Line
from sweeproom.formats.sizes import Size, size_in
from sweeproom.formats.surroundings import is_prose
from sweeproom.game.plurals import counted

_AXIS = r"(row|r|y|column|col|c|x)"
_NAMED_PAIR = re.compile(
    rf"""\b{_AXIS}["']?[ :=]{{0,3}}(\d{{1,4}})[\s,;]{{1,40}}+"""
    rf"""["']?{_AXIS}["']?[ :=]{{0,3}}(\d{{1,4}})\b"""
    r"|\b(r)(\d{1,4})(c)(\d{1,4})\b"
)
_PAIR = re.compile(r"(?<!\d)(\d{1,4})(?:,\s{0,40}+|[ \t]{1,8}+[,;]? ?|; ?)(\d{1,4})(?!\d)", re.A)
_THREE_IN_A_ROW = re.compile(r"\d([,; \t]{1,8}+)\d{1,4}+\1\d", re.A)
_PUNCTUATION = str.maketrans("", "", " \t\n,;()[]{}")
_HEADING = re.compile(rf"(?<![a-z]){_AXIS}\W{{1,4}}{_AXIS}(?![a-z])")
_BASE = re.compile(r"(?:from|starting at) ([01])\b|\b([01]|zero|one)[- ](?:based|indexed)")
_LEAD_IN = re.compile(r"\s*+(?:mine|bomb)[a-z_ ]{0,20}[:=]")
_MOST_HEAD_LINES = 16
_MOST_MINES = 250_000  # as many as the densest no-guess board has


class MineList(NamedTuple):
    sizes: list[Size]
    pairs: list[tuple[int, int]]
    row_first: bool | None  # None where the file does not say
    first: int | None  # the number of the top row


class _Layout(NamedTuple):
    order: Order
    rows: int
    cols: int


def find_mine_list(text: str) -> MineList | None:
    *head, rest = f"{text}\n".lower().replace('"', " ").split("\n", _MOST_HEAD_LINES)
    sizes: list[Size] = []
    notes: list[str] = []
    row_first = None
    while head:
        line = Line(f"Line {len(notes) + 1}", head[0])
        size = size_in(line)
        if size and _belongs(size, sizes, line.text, has_heading=row_first is not None):
            sizes.append(size)
        elif _is_note(line.text):
            if (heading := _HEADING.search(line.text)) and _is_row(heading[1]) != _is_row(
                heading[2]
            ):
                row_first = _is_row(heading[1])
        else:
            break
        notes.append(head.pop(0))

    body = "\n".join([*head, rest]).rstrip()
    for _ in range(_MOST_HEAD_LINES):
        above, _, last = body.rpartition("\n")
        if not above or not _is_note(last):
            break
        body = above.rstrip()
        notes.append(last)
    if lead_in := _LEAD_IN.match(body):
        body = body[lead_in.end() :]
    if named := _named_pairs(body):
        pairs, row_first = named, True
    elif not (pairs := _bare_pairs(body)):
        return None
    numbers = [number for size in sizes for number in (*size.bare, *size.named.values())]
    if row_first is None and max([*numbers, *map(max, pairs)]) < 2:
        return None  # all of it is a grid of 0 and 1
    base = _BASE.search(" ".join(notes))
    first = int((base[1] or base[2]) in ("1", "one")) if base else None
    return MineList(sizes, pairs, row_first, first)


def _belongs(size: Size, above: list[Size], text: str, has_heading: bool) -> bool:
    """Whether a line of numbers is still the size or the count, and not yet the first mine."""
    has_sides = sum(len(s.bare) + len(s.named.keys() - {"mine"}) for s in above) >= 2
    if len(size.bare) == 1 or size.labelled:
        return not (has_sides and size.named.keys() & {"row", "column"})
    is_bracketed = text.lstrip().startswith(("(", "["))
    return not has_sides and not has_heading and not is_bracketed


def _is_note(text: str) -> bool:
    if len(text) > 200 or _PAIR.search(text) or _NAMED_PAIR.search(text):
        return False
    return not text.strip() or is_prose(text) or bool(_HEADING.search(text) or _BASE.search(text))


def _is_row(axis: str) -> bool:
    return axis[0] in "ry"


def _named_pairs(body: str) -> list[tuple[int, int]]:
    """As row and column."""
    if len(body) > 32 * _MOST_MINES or not _NAMED_PAIR.search(body, 0, 200):
        return []
    pairs = []
    for found in islice(_NAMED_PAIR.finditer(body), _MOST_MINES):
        axis, a, other, b = (group for group in found.groups() if group)
        if _is_row(axis) == _is_row(other):
            return []
        pairs.append((int(a), int(b)) if _is_row(axis) else (int(b), int(a)))
    return (
        [] if _NAMED_PAIR.sub("", body, _MOST_MINES).translate(_PUNCTUATION).strip("'-.") else pairs
    )


def _bare_pairs(body: str) -> list[tuple[int, int]]:
    if (
        len(body) > 16 * _MOST_MINES
        or not _PAIR.search(body, 0, 200)
        or _THREE_IN_A_ROW.search(body)
    ):
        return []
    *pieces, tail = _PAIR.split(body, _MOST_MINES)
    if "".join([*pieces[::3], tail]).translate(_PUNCTUATION):
        return []
    return list(zip(map(int, pieces[1::3]), map(int, pieces[2::3]), strict=True))


def read_mine_list(mines: MineList, max_cells: int, format: Reading | None) -> BoardFile:
    layouts = _layouts(mines, format)
    check_fits(layouts[0].rows, layouts[0].cols, max_cells)
    if len(set(mines.pairs)) < len(mines.pairs):
        seen: set[tuple[int, int]] = set()
        for a, b in mines.pairs:
            if (a, b) in seen:
                raise bad_board(f"The mine at {a}, {b} is given twice.")
            seen.add((a, b))
    boards = [_board(mines, layout) for layout in layouts]
    if any(board != boards[0] for board in boards):
        ways = ", or ".join(f"{_in_words(order)} ({order})" for order, _, _ in layouts)
        raise needs_format(
            f"Each mine could be given as {ways}. Choose one, or say which above the mines, "
            'in a line such as "row, col from 1".',
            [layout.order for layout in layouts],
        )
    return BoardFile("rows", boards[0], form=f"a list of mines, {_in_words(layouts[0].order)}")


def _in_words(order: Order) -> str:
    return f"{'row then column' if order[0] == 'r' else 'x then y'} counted from {order[-1]}"


def _board(mines: MineList, layout: _Layout) -> list[str]:
    first, step = int(layout.order[-1]), 1 if layout.order[0] == "r" else -1
    cells = ((a - first, b - first)[::step] for a, b in mines.pairs)
    return from_cells(((row, col) for row, col in cells), layout.rows, layout.cols)


def _layouts(mines: MineList, format: Reading | None) -> list[_Layout]:
    """Every reading that the file allows and in which each mine is on the board."""
    (one, other), is_named = _sides(mines)
    least = min(map(min, mines.pairs))
    most_a, most_b = max(a for a, _ in mines.pairs), max(b for _, b in mines.pairs)
    in_step: list[_Layout] = []  # with the pairs in the same order as the size
    crosswise: list[_Layout] = []
    for order in ORDERS:
        row_first, first = order[0] == "r", int(order[-1])
        if format:
            is_allowed = order == format
        else:
            is_allowed = mines.row_first in (None, row_first) and mines.first in (None, first)
        for a, b, found in ((one, other, in_step), (other, one, crosswise)):
            layout = _Layout(order, a, b) if row_first else _Layout(order, b, a)
            fits = least >= first and most_a < a + first and most_b < b + first
            if is_allowed and fits and (not is_named or layout[1:] == (one, other)):
                found.append(layout)

    layouts = list(dict.fromkeys(in_step + crosswise)) if is_named else in_step or crosswise
    if not layouts:
        raise bad_board(
            f"The mines do not fit a board of {one} by {other}: "
            f"their numbers go from {least} up to {most_a} and {most_b}. Check its size."
        )
    # `16 30` is rows then columns, as in the stars format, and `30x16` is width by height.
    is_crossed = any(size.crossed for size in mines.sizes)
    if is_named:
        usual = "r" if any(size.says_rows for size in mines.sizes) else ""
    else:
        usual = "" if not in_step else "r" if not is_crossed else "x" if one > other else ""
    return [layout for layout in layouts if layout.order[0] == usual] or layouts


def _sides(mines: MineList) -> tuple[tuple[int, int], bool]:
    """The two sides, and whether they are known to be rows then columns. Checks the count."""
    named = {noun: number for size in mines.sizes for noun, number in size.named.items()}
    bare = [number for size in mines.sizes for number in size.bare]
    is_named = "row" in named and "column" in named
    if is_named:
        bare = [named["row"], named["column"], *bare]
    elif [len(size.bare) for size in mines.sizes] == [1, 2]:
        bare = [*bare[1:], bare[0]]  # the count comes first
    elif [size.bare for size in mines.sizes][1:] == [[len(mines.pairs)]] and len(bare) == 2:
        bare = []  # one side and a count, or two sides
    if len(bare) < 2:
        raise bad_board(
            "This looks like a list of mines, but it does not give the board's size. "
            'Add a first line such as "16 rows, 30 columns".'
        )
    for promised in (*bare[2:], named.get("mine", len(mines.pairs))):
        if promised != len(mines.pairs):
            raise bad_board(
                f"The file promises {counted(promised, 'mine')}, but lists {len(mines.pairs):,}."
            )
    return (bare[0], bare[1]), is_named
