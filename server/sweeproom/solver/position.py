"""What a player can know: the open numbers, and the hidden cells that are decided so far."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress
from typing import Self

from sweeproom.plurals import counted
from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import EXPLODED, FLAG, HIDDEN, NUMBERS, WRONG_FLAG, Cell, byte_table

# An open cell holds its number. These come after the numbers.
UNDECIDED, SAFE, MINE, WALL = 9, 10, 11, 12

UNREAD = "."  # an open cell whose number is not to be used

_KINDS = {
    **{digit: int(digit) for digit in NUMBERS},
    **dict.fromkeys(HIDDEN + FLAG + WRONG_FLAG, UNDECIDED),  # a flag may be wrong
    **dict.fromkeys(EXPLODED + grid.MINE, MINE),
}
_READ = byte_table({ord(cell): chr(kind) for cell, kind in _KINDS.items()}, otherwise=chr(WALL))
_STRANGER = re.compile(f"[^{''.join(_KINDS)}]")
_IS_UNDECIDED = byte_table({UNDECIDED: "\1"}, otherwise="\0")
_IS_MINE = byte_table({MINE: "\1"}, otherwise="\0")
_IS_NUMBER = byte_table(dict.fromkeys(range(UNDECIDED), "\xff"), otherwise="\0")

DIRECTIONS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
_MARGIN = 2  # numbers this far apart can share a cell


class Contradiction(ValueError):
    """No layout of mines fits what is shown."""


def read_view(view: Iterable[str], checked: Iterable[str] = ()) -> list[str]:
    """The rows of a view from outside, or a ValueError that names the place at fault."""
    lines = view.split() if isinstance(view, str) else view
    rows = [line if isinstance(line, str) else "".join(map(str, line)) for line in lines]
    known = set(checked)
    if not rows or not rows[0]:
        raise ValueError("The view has no cells. Give one string for each row.")
    for row, line in enumerate(rows):
        if len(line) != len(rows[0]):
            cells = counted(len(line), "cell")
            raise ValueError(f"Row {row} has {cells}, but row 0 has {len(rows[0])}.")
        if line not in known and (odd := _STRANGER.search(line)):
            raise ValueError(
                f"Row {row}, column {odd.start()} is {odd[0]!r}. A view holds H, F, X and 0 to 8."
            )
    return rows


def read_count(mines: object) -> int:
    if not isinstance(mines, int) or isinstance(mines, bool):
        raise ValueError(f"`mines` is the number on the whole board, not {mines!r}.")
    return mines


def kinds(cells: bytes) -> bytes:
    return cells.translate(_READ)


class Position:
    """Cells are numbered through one flat array with walls all round, so edges need no care.

    For each cell, `masks` has a bit for each undecided neighbour and `found` counts the
    neighbours known to be mines. Deciding a cell touches only its eight neighbours.
    """

    def __init__(self, view: list[str], mines: int | None, origin: Cell = (0, 0)) -> None:
        """For a piece of a board, `mines` is None and `origin` is its top left cell."""
        self.rows, self.cols, self.origin = len(view), len(view[0]), origin
        self.width = width = self.cols + _MARGIN
        self.steps, self._links, self._spreads = _geometry(width)
        self.cells = bytearray(kinds(self.flatten(view)))
        self.undecided = self.cells.count(UNDECIDED)
        self.mines = mines
        self.mines_found = self.cells.count(MINE)
        self.safe: list[int] = []  # decided since the caller last emptied these two
        self.mined: list[int] = []
        self.live: set[int] = set()  # numbers that still touch an undecided cell
        self.unpaired: set[int] = set()  # live, and changed since they were tried in pairs

        size, undecided = len(self.cells), _lanes(self.cells.translate(_IS_UNDECIDED))
        masks = sum(_shifted(undecided, step) << bit for bit, step in enumerate(self.steps))
        self.masks = bytearray(masks.to_bytes(size, "little"))
        self.found = self.count_around(self.cells.translate(_IS_MINE))
        unsettled = masks | _lanes(self.found) ^ _lanes(self.cells)
        unsettled &= _lanes(self.cells.translate(_IS_NUMBER))
        self.changed = set(compress(range(size), unsettled.to_bytes(size, "little")))

    def flatten(self, rows: Iterable[str]) -> bytes:
        edge = UNREAD * (_MARGIN * self.width + _MARGIN)
        return f"{edge}{(UNREAD * _MARGIN).join(rows)}{edge}".encode()

    def unflatten(self, flat: bytearray) -> list[bytearray]:
        starts = range(self.index(self.origin), len(flat), self.width)[: self.rows]
        return [flat[start : start + self.cols] for start in starts]

    def count_around(self, ones: bytearray) -> bytearray:
        """For each cell, how many of its neighbours hold a 1."""
        lanes = _lanes(ones)
        counts = sum(_shifted(lanes, step) for step in self.steps)
        return bytearray(counts.to_bytes(len(ones), "little"))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.cells, twin.masks, twin.found = self.cells[:], self.masks[:], self.found[:]
        twin.live, twin.unpaired = self.live.copy(), self.unpaired.copy()
        twin.changed, twin.safe, twin.mined = self.changed.copy(), [], []
        return twin

    def index(self, cell: Cell) -> int:
        row, col = cell[0] - self.origin[0], cell[1] - self.origin[1]
        return (row + _MARGIN) * self.width + col + _MARGIN

    def cell(self, at: int) -> Cell:
        row, col = divmod(at - _MARGIN, self.width)
        return row - _MARGIN + self.origin[0], col + self.origin[1]

    @property
    def mines_left(self) -> int:
        assert self.mines is not None, "only a whole board has a mine count"
        return self.mines - self.mines_found

    def need(self, number: int) -> int:
        """How many of a number's mines are still to be found."""
        return self.cells[number] - self.found[number]

    def undecided_around(self, at: int) -> list[int]:
        return [at + step for step in self._spreads[self.masks[at]]]

    def around(self, at: int, kind: int) -> list[int]:
        return [at + step for step in self.steps if self.cells[at + step] == kind]

    def numbers_around(self, at: int) -> list[int]:
        return [at + step for step in self.steps if self.cells[at + step] < UNDECIDED]

    def all_undecided(self) -> Iterator[int]:
        at = -1
        while (at := self.cells.find(UNDECIDED, at + 1)) >= 0:
            yield at

    def decide(self, at: int, kind: int) -> None:
        """Record that an undecided cell is SAFE or a MINE."""
        cells, masks = self.cells, self.masks
        cells[at] = kind
        self.undecided -= 1
        for step, bit in self._links:
            near = at + step
            masks[near] ^= bit
            if cells[near] < UNDECIDED:
                self.changed.add(near)
        if kind == SAFE:
            self.safe.append(at)
            return
        self.mined.append(at)
        self.mines_found += 1
        for step in self.steps:
            self.found[at + step] += 1

    def retract(self, at: int) -> None:
        """A known mine has been taken away."""
        self.cells[at] = SAFE
        self.mines_found -= 1
        for step in self.steps:
            self.found[at + step] -= 1

    def show(self, at: int, number: int) -> None:
        """Record the number on an open cell."""
        if self.cells[at] == UNDECIDED:
            self.decide(at, SAFE)
        self.cells[at] = number
        self.changed.add(at)

    def contradiction(self, number: int) -> Contradiction:
        row, col = self.cell(number)
        return Contradiction(
            f"No layout of mines fits the {self.cells[number]} at row {row}, column {col} "
            "and the cells near it."
        )


def _lanes(cells: bytearray) -> int:
    """With a byte for each cell in one big integer, a shift moves the whole board one step."""
    return int.from_bytes(cells, "little")


def _shifted(lanes: int, step: int) -> int:
    return lanes >> 8 * step if step > 0 else lanes << -8 * step


@lru_cache(maxsize=16)
def _geometry(width: int) -> tuple[list[int], list[tuple[int, int]], list[list[int]]]:
    """The steps to the neighbours; each with the bit that points back; the steps of each mask."""
    steps = [down * width + right for down, right in DIRECTIONS]
    links = [(step, 0x80 >> bit) for bit, step in enumerate(steps)]
    spreads = [[step for bit, step in enumerate(steps) if mask >> bit & 1] for mask in range(256)]
    return steps, links, spreads
