"""3BV: the fewest reveals that clear a board."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, tee
from operator import add

from sweeproom.rules.board.grid import EXPLODED, Run, picking
from sweeproom.rules.board.minefield import Minefield

_ZEROS = re.compile("0+")
_PICK_ZEROS = picking("0")
_PICK_MINES = picking(EXPLODED)


def bbbv(minefield: Minefield) -> int:
    """One reveal for each opening, and one for each number that no opening reaches."""
    return sum(bbbv_by_row(minefield.faces))


def bbbv_by_row(faces: Iterable[str]) -> Iterator[int]:
    """What each row adds. It is negative where a row joins openings that were counted apart."""
    one, other = tee(faces)
    return map(add, _openings(one), _lone_numbers(other))


def without(faces: Iterable[str], opened: Iterable[Run]) -> Iterator[str]:
    """The rows with these cells as mines, which likewise need no reveal and stop a flood."""
    runs: dict[int, list[Run]] = defaultdict(list)
    for run in opened:
        runs[run[0]].append(run)
    for row, line in enumerate(faces):
        cells = list(line)
        for _, col, text in runs[row]:
            cells[col : col + len(text)] = EXPLODED * len(text)
        yield "".join(cells)


def _openings(rows: Iterable[str]) -> Iterator[int]:
    # Union-find over each row's stretches of zeros, joining those that touch the row above.
    # A stretch has no parent while it is a root, and only two rows are held at a time.
    parents: dict[int, int] = {}

    def root(stretch: int) -> int:
        while (parent := parents.get(stretch)) is not None:
            parents[stretch] = stretch = parents.get(parent, parent)
        return stretch

    above: list[tuple[int, int, int]] = []
    for row, faces in enumerate(rows):
        here, passed = [], 0
        for zeros in _ZEROS.finditer(faces):
            start, end = zeros.span()
            own = row * len(faces) + start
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


def _lone_numbers(rows: Iterable[str]) -> Iterator[int]:
    rows, ahead = tee(rows)
    zeros = chain((_bits(faces, _PICK_ZEROS) for faces in ahead), [0])
    above, here = 0, next(zeros)
    for faces, below in zip(rows, zeros, strict=True):
        near, whole_row = above | here | below, (1 << len(faces)) - 1
        taken = near | near << 1 | near >> 1 | _bits(faces, _PICK_MINES)
        yield (whole_row & ~taken).bit_count()
        above, here = here, below


def _bits(faces: str, table: bytes) -> int:
    return int(faces.encode().translate(table), 2)
