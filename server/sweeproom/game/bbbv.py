"""3BV: the fewest reveals that clear a board."""

import re
from collections.abc import Iterator
from itertools import chain
from operator import add

from sweeproom.game.grid import EXPLODED, picking
from sweeproom.game.minefield import Minefield

_ZEROS = re.compile("0+")
_PICK_ZEROS = picking("0")
_PICK_MINES = picking(EXPLODED)


def bbbv(minefield: Minefield) -> int:
    """One reveal for each opening, and one for each number that no opening reaches."""
    return sum(bbbv_by_row(minefield))


def bbbv_by_row(minefield: Minefield) -> Iterator[int]:
    """What each row adds. It is negative where a row joins openings that were counted apart."""
    return map(add, _openings(minefield), _lone_numbers(minefield))


def _openings(minefield: Minefield) -> Iterator[int]:
    # Union-find over each row's stretches of zeros, joining those that touch the row above.
    # A stretch has no parent while it is a root, and only two rows are held at a time.
    parents: dict[int, int] = {}

    def root(stretch: int) -> int:
        while (parent := parents.get(stretch)) is not None:
            parents[stretch] = stretch = parents.get(parent, parent)
        return stretch

    above: list[tuple[int, int, int]] = []
    for row, faces in enumerate(minefield.faces):
        here, passed = [], 0
        for zeros in _ZEROS.finditer(faces):
            start, end = zeros.span()
            own = row * minefield.cols + start
            here.append((start, end, own))
            while passed < len(above) and above[passed][1] < start:
                passed += 1
            for index in range(passed, len(above)):
                if above[index][0] > end:
                    break
                if (other := root(above[index][2])) != own:
                    parents[other] = own
        yield len(here) - len(parents)
        above = [(start, end, root(own)) for start, end, own in here]
        parents.clear()


def _lone_numbers(minefield: Minefield) -> Iterator[int]:
    zeros = chain((_bits(faces, _PICK_ZEROS) for faces in minefield.faces), [0])
    whole_row, above, here = (1 << minefield.cols) - 1, 0, next(zeros)
    for faces, below in zip(minefield.faces, zeros, strict=True):
        near = above | here | below
        taken = near | near << 1 | near >> 1 | _bits(faces, _PICK_MINES)
        yield (whole_row & ~taken).bit_count()
        above, here = here, below


def _bits(faces: str, table: bytes) -> int:
    return int(faces.encode().translate(table), 2)
