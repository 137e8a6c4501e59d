"""Sets of the cells of one sector and its ring, as the bits of an integer.

A step to a neighbour is a shift, so one shift moves every cell of a set at once. Each row ends in
a spare bit, which is no cell: what steps off the side lands there, not on the next row.

    bit  0  1  2 … 17 | 18      right is +1
        19 20 21 … 36 | 37      down is +19
"""

from collections.abc import Iterable
from itertools import product

from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.borders import SIDE

SPAN = SIDE + 2  # cells along a sector with its ring
STRIDE = SPAN + 1


def mask(cells: Iterable[Cell]) -> int:
    return sum(1 << row * STRIDE + col for row, col in cells)


def spread(cells: int) -> int:
    """These cells and their neighbours."""
    wide = cells | cells << 1 | cells >> 1
    return wide | wide << STRIDE | wide >> STRIDE


def digits(cells: int) -> bytes:
    """A `0` or a `1` for each cell, in reading order."""
    bits = f"{cells:0{SPAN * STRIDE}b}".encode()[::-1]
    return b"".join(bits[at : at + SPAN] for at in range(0, len(bits), STRIDE))


def _square(inset: int) -> int:
    return mask(product(range(inset, SPAN - inset), range(inset, SPAN - inset)))


ALL, SECTOR, INTERIOR = _square(0), _square(1), _square(2)
