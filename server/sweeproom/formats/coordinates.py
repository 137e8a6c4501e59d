"""A size, then a pair of numbers for each mine: row and column or x and y, from 0 or from 1."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from sweeproom.formats import board
from sweeproom.formats.board import ORDERS, BoardFile, Order, bad_board, miscount, needs_format
from sweeproom.formats.lines import Line
from sweeproom.formats.sizes import NUMBER, Known, Size, size_in
from sweeproom.formats.surroundings import is_blank, is_prose
from sweeproom.phrases import phrase
from sweeproom.plurals import counted
from sweeproom.refusal import Refusal

_AXIS = r"(row|r|y|column|col|c|x)"
_NAME = rf"""(?:["']?{_AXIS}["']?[ :=]{{0,3}})?"""
_PUNCTUATION = r"(?:[\s,;()\[\]{}]|- (?=[(\[a-z])|\.$){0,400}+"
_BETWEEN = r",\s{0,40}+|[ \t]{1,40}+[,;]? ?|; ?|(?=c)"
_PAIR = re.compile(rf"({_PUNCTUATION}){_NAME}({NUMBER})({_BETWEEN}){_NAME}({NUMBER})", re.A)
_HEADING = re.compile(rf"(?<![a-z]){_AXIS}\W{{1,4}}{_AXIS}(?![a-z])")
_BASE = re.compile(r"(?:from|starting at) ([01])\b|\b([01]|zero|one)[- ](?:based|indexed)")
_LEAD_IN = re.compile(r"\s{0,80}+(?:mine|bomb)[a-z_ ]{0,20}[:=]")
_MOST_NOTES = 16  # lines above the mines, and below them
_MOST_MINES = 250_000  # as many as the densest no-guess board has


class MineList(NamedTuple):
    pairs: list[tuple[int, int]]
    row_first: bool | None = None  # None where the file does not say
    first: int | None = None  # the number of the top row


def find_mine_list(text: str, known: Known) -> tuple[MineList, Known] | None:
    """The pairs, with what the lines above and below them say."""
    *head, rest = f"{text}\n".lower().replace('"', " ").split("\n", _MOST_NOTES)
    notes: list[str] = []
    row_first = None
    while head:
        size = size_in(Line(f"Line {len(notes) + 1}", head[0]))
        is_pair = row_first is not None or head[0].lstrip().startswith(("(", "["))
        if size and _belongs(size, known, is_pair):
            known = known.with_sizes([size])
        elif not _is_note(head[0]):
            break
        elif (heading := _HEADING.search(head[0])) and _is_row(heading[1]) != _is_row(heading[2]):
            row_first = _is_row(heading[1])
        notes.append(head.pop(0))
    tail = "\n".join([*head, rest]).rsplit("\n", _MOST_NOTES)
    while len(tail) > 1 and _is_note(tail[-1]):
        notes.append(tail.pop())
    lead_in = _LEAD_IN.match(body := "\n".join(tail))
    if not (mines := pairs_in(body[lead_in.end() :] if lead_in else body)):
        return None
    base = _BASE.search(" ".join(notes))
    first = int((base[1] or base[2]) in ("1", "one")) if base else None
    return MineList(mines.pairs, mines.row_first or row_first, first), known


def _belongs(size: Size, known: Known, is_pair: bool) -> bool:
    """Whether a line of numbers is still the size or the count, and not yet the first mine."""
    if len(size.bare) == 1 or size.labelled:
        return not known.cells or not size.named.keys() & {"row", "column"}
    return not known.cells and not is_pair


def _is_note(text: str) -> bool:
    if len(text) > 200 or _PAIR.search(text):
        return False
    return bool(is_blank(text) or is_prose(text) or _HEADING.search(text) or _BASE.search(text))


def _is_row(axis: str) -> bool:
    return axis[0] in "ry"


def pairs_in(text: str) -> MineList | None:
    """The pairs, if the text holds nothing else. Those with names are put row first."""
    pairs, kinds, at = list[tuple[int, int]](), set(), 0
    while len(pairs) < _MOST_MINES and (found := _PAIR.match(text, at)):
        gap, axis, a, separator, other, b = found.groups()
        if (at and gap == separator and not axis) or float(a) % 1 or float(b) % 1:
            return None  # a row of cells, or not whole numbers
        kinds.add(kind := (axis and _is_row(axis), other and _is_row(other)))
        pair, at = (int(float(a)), int(float(b))), found.end()
        pairs.append(pair[::-1] if kind == (False, True) else pair)
    if not pairs or not re.compile(_PUNCTUATION).fullmatch(text, at):
        return None
    if kinds <= {(True, False), (False, True)}:
        return MineList(pairs, row_first=True)
    return MineList(pairs) if kinds == {(None, None)} else None


def read_mine_list(mines: MineList, known: Known, read_grid: Callable[[], BoardFile]) -> BoardFile:
    """Pairs are also a grid of two columns, if `read_grid` finds that the size fits that."""
    if known.format in ORDERS or (mines.row_first is not None and not known.format):
        return _read_pairs(mines, known)
    if known.format or max(*known.numbers, *map(max, mines.pairs), 0) < 2:
        return read_grid()
    try:
        listed = grid = read_grid()
    except Refusal:
        return _read_pairs(mines, known)
    with suppress(Refusal):
        listed = _read_pairs(mines, known._replace(format="row-col-0"))
    if grid.board != listed.board:
        raise needs_format(
            "This could be a grid of two columns in which 1 is a mine (bombs), "
            "or a row and a column for each mine (row-col-0). Choose one.",
            ["bombs", "row-col-0"],
            phrase("board_grid_or_list"),
        )
    return listed


def _read_pairs(mines: MineList, known: Known) -> BoardFile:
    _check_numbers(mines, known)
    boards, orders = [], []
    for order, rows, cols in _layouts(mines, known):
        first = int(order[-1])
        cells = mines.pairs if order[0] == "r" else ((row, col) for col, row in mines.pairs)
        boards.append(board.from_cells(((r - first, c - first) for r, c in cells), rows, cols))
        orders.append(order)
    if any(other != boards[0] for other in boards):
        ways = ", or ".join(f"{_in_words(order)} ({order})" for order in orders)
        raise needs_format(
            f"Each mine could be given as {ways}. Choose one, or say which above the mines, "
            'in a line such as "row, col from 1".',
            orders,
            phrase("board_which_order"),
        )
    form = f"a list of mines, {_in_words(orders[0])}"
    said = phrase("board_as_list", order=orders[0][:-2], first=int(orders[0][-1]))
    return BoardFile("rows", boards[0], form=form, phrases=[said])


def _check_numbers(mines: MineList, known: Known) -> None:
    numbers, listed = known.numbers, len(mines.pairs)
    # Two numbers on two lines could be one side and the count.
    if len(numbers) < 2 or [size.bare for size in known.sizes] == [numbers[:1], [listed]]:
        raise bad_board(
            "This looks like a list of mines, but it does not give the board's size. "
            'Add it, as in "16 rows, 30 columns".',
            phrase("board_needs_size"),
        )
    board.check_fits(numbers[0], numbers[1], known.max_cells)
    for count in (*numbers[2:], known.named.get("mine", listed)):
        if count != listed:
            raise bad_board(
                f"The file promises {counted(count, 'mine')}, but lists {listed:,}.",
                miscount("mine", count, listed),
            )
    (a, b), times = Counter(mines.pairs).most_common(1)[0]
    if times > 1:
        raise bad_board(f"The mine at {a}, {b} is given twice.", phrase("board_bad_mine", a=a, b=b))


def _in_words(order: Order) -> str:
    return f"{'row then column' if order[0] == 'r' else 'x then y'} counted from {order[-1]}"


def _layouts(mines: MineList, known: Known) -> list[tuple[Order, int, int]]:
    """Each order that the file allows, with the rows and columns on which every mine then fits."""
    one, other = known.numbers[:2]
    least = min(map(min, mines.pairs))
    most_a, most_b = max(a for a, _ in mines.pairs), max(b for _, b in mines.pairs)

    def fitting(a: int, b: int) -> Iterator[tuple[Order, int, int]]:
        for order in ORDERS:
            row_first, first = order[0] == "r", int(order[-1])
            is_said = mines.row_first in (None, row_first) and mines.first in (None, first)
            is_allowed = order == known.format if known.format else is_said
            if is_allowed and least >= first and most_a < a + first and most_b < b + first:
                yield (order, a, b) if row_first else (order, b, a)

    in_step, crosswise = list(fitting(one, other)), list(fitting(other, one))
    if known.has_named_sides:
        layouts = [way for way in dict.fromkeys(in_step + crosswise) if way[1:] == (one, other)]
        usual = max(size.axis for size in known.sizes)
    else:
        layouts = in_step or crosswise
        # `16 30` is rows then columns, as in the stars format, and `30x16` is width by height.
        is_crossed = any(size.crossed for size in known.sizes)
        usual = "" if not in_step else "r" if not is_crossed else "x" if one > other else ""
    if not layouts:
        raise bad_board(
            f"The mines do not fit a board of {one} by {other}: "
            f"their numbers go from {least} up to {most_a} and {most_b}. Check its size.",
            phrase("board_mines_outside"),
        )
    return [layout for layout in layouts if layout[0][0] == usual] or layouts
