"""Opening cells, and the flood that spreads from a zero.

The flood works on strips: pieces of a row held as the bits of an integer, so that one step opens
a whole stretch. A strip's width is bounded, and each step opens at least one cell or ends there,
so the time is linear in the cells on any layout.
"""

import re
from collections import deque
from collections.abc import Sequence

from sweeproom.rules.board.grid import HIDDEN, Cell, Run, picking
from sweeproom.rules.board.minefield import Minefield

STRIP = 1024

_PICK_HIDDEN = picking(HIDDEN)
_PICK_ZEROS = picking("0")
_ONES = re.compile("1+")


def open_cells(minefield: Minefield, view: Sequence[str], cells: Sequence[Cell]) -> list[Run]:
    """What revealing these hidden cells would show, in reading order. `view` is not changed."""
    if len(cells) == 1:
        row, col = cells[0]
        if (face := minefield.faces[row][col]) != "0":
            return [(row, col, face)]

    flood = _Flood(minefield, view)
    for row, col in cells:
        flood.reach(row, col - col % STRIP, 1 << col % STRIP)
    flood.spread()
    return flood.runs()


class _Strip:
    """Bit i stands for the cell at column `left + i`."""

    __slots__ = ("hidden", "left", "reached", "row", "was_hidden", "zeros")

    def __init__(self, row: int, left: int, faces: str, view: str) -> None:
        self.row = row
        self.left = left
        self.zeros = _bits(faces[left : left + STRIP], _PICK_ZEROS)
        self.hidden = self.was_hidden = _bits(view[left : left + STRIP], _PICK_HIDDEN)
        self.reached = 0


class _Flood:
    def __init__(self, minefield: Minefield, view: Sequence[str]) -> None:
        self.minefield = minefield
        self.view = view
        self.strips: dict[Cell, _Strip] = {}
        self.waiting: deque[_Strip] = deque()

    def reach(self, row: int, left: int, bits: int) -> None:
        """Queue these cells to be opened, if they are on the board and hidden."""
        strip = self.strips.get((row, left))
        if strip is None:
            if not (0 <= row < self.minefield.rows and 0 <= left < self.minefield.cols):
                return
            strip = _Strip(row, left, self.minefield.faces[row], self.view[row])
            self.strips[row, left] = strip
        if bits := bits & strip.hidden:
            if not strip.reached:
                self.waiting.append(strip)
            strip.reached |= bits

    def spread(self) -> None:
        while self.waiting:
            strip = self.waiting.popleft()
            row, left = strip.row, strip.left
            zeros = _stretch(strip.reached & strip.zeros, strip.hidden & strip.zeros)
            halo = zeros | zeros << 1 | zeros >> 1
            strip.hidden &= ~(strip.reached | halo)
            strip.reached = 0
            if not zeros:
                continue
            self.reach(row - 1, left, halo)
            self.reach(row + 1, left, halo)
            if left and zeros & 1:
                for beside in (row - 1, row, row + 1):
                    self.reach(beside, left - STRIP, 1 << STRIP - 1)
            if halo >> STRIP:
                for beside in (row - 1, row, row + 1):
                    self.reach(beside, left + STRIP, 1)

    def runs(self) -> list[Run]:
        runs = []
        for (row, left), strip in sorted(self.strips.items()):
            faces = self.minefield.faces[row]
            for opened in _ONES.finditer(f"{strip.was_hidden ^ strip.hidden:b}"[::-1]):
                start, end = opened.span()
                runs.append((row, left + start, faces[left + start : left + end]))
        return runs


def _bits(cells: str, table: bytes) -> int:
    return int(cells.encode().translate(table)[::-1], 2)


def _stretch(seeds: int, track: int) -> int:
    """Grow each seed to the whole stretch of `track` that it lies in.

    track  0 1 1 1 1 0 1 1
    seeds  0 0 0 1 0 0 0 0
    result 0 1 1 1 1 0 0 0
    """
    seeds |= ((track + seeds) ^ track) & track  # a carry runs up to the end of the stretch
    step = 1
    while (grown := seeds | seeds >> step & track) != seeds:  # going down, double the stride
        seeds = grown
        track &= track >> step
        step *= 2
    return seeds
