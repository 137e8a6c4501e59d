"""3BV: the fewest reveals that clear a board."""

import re

from sweeproom.game.grid import EXPLODED, picking
from sweeproom.game.minefield import Minefield

_ZEROS = re.compile("0+")
_PICK_ZEROS = picking("0")
_PICK_MINES = picking(EXPLODED)


def bbbv(minefield: Minefield) -> int:
    """One reveal for each opening, and one for each number that no opening reaches."""
    return _openings(minefield) + _lone_numbers(minefield)


def _openings(minefield: Minefield) -> int:
    # Union-find over each row's stretches of zeros, joining those that touch the row above.
    parents: list[int] = []

    def root(stretch: int) -> int:
        while parents[stretch] != stretch:
            parents[stretch] = parents[parents[stretch]]
            stretch = parents[stretch]
        return stretch

    above: list[tuple[int, int, int]] = []
    for faces in minefield.faces:
        here, passed = [], 0
        for zeros in _ZEROS.finditer(faces):
            (start, end), own = zeros.span(), len(parents)
            parents.append(own)
            here.append((start, end, own))
            while passed < len(above) and above[passed][1] < start:
                passed += 1
            for index in range(passed, len(above)):
                if above[index][0] > end:
                    break
                parents[root(above[index][2])] = own
        above = here
    return sum(stretch == parent for stretch, parent in enumerate(parents))


def _lone_numbers(minefield: Minefield) -> int:
    rows = [faces.encode() for faces in minefield.faces]
    zeros = [0, *(int(row.translate(_PICK_ZEROS), 2) for row in rows), 0]
    whole_row, lone = (1 << minefield.cols) - 1, 0
    for index, row in enumerate(rows):
        near = zeros[index] | zeros[index + 1] | zeros[index + 2]
        taken = near | near << 1 | near >> 1 | int(row.translate(_PICK_MINES), 2)
        lone += (whole_row & ~taken).bit_count()
    return lone
