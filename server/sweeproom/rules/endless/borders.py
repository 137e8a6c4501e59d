"""The mines along the borders of sectors, which neighbours agree on without laying each other.

    c c s s s … s s s c c      A corner is the 2×2 block where four sectors meet.
    c C S S S … S S S C c      A seam is the two lines of 14 cells between two corners.
    s S               S s      The capitals are a sector's own rim. The rest is the ring
    s S    interior   S s      around it, which belongs to its neighbours.

A stored world grows by sectors that must fit those it has, so nothing here may ever give another
result for the same `VERSION`.
"""

from collections.abc import Iterator
from itertools import islice

from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.draws import RANGE, draws

VERSION = 1
SIDE = 16  # cells along a sector
INSIDE = SIDE - 2  # cells along its interior, and along a seam

_SEAM_TRIES = 64  # at the highest density, fewer than one try in five fails


def border_mines(key: bytes, density: float, row: int, col: int) -> Iterator[Cell]:
    """The mines of a sector's rim and ring, counted from the ring's top left."""
    for down in (0, 1):
        for right in (0, 1):
            tosses = _tosses(key, density, "corner", row + down, col + right)
            for r, c in ((0, 0), (0, 1), (1, 0), (1, 1)):
                if next(tosses):
                    yield down * SIDE + r, right * SIDE + c
    for far in (0, 1):
        for across, along in _seam(_tosses(key, density, "top", row + far, col)):
            yield far * SIDE + across, 2 + along
        for across, along in _seam(_tosses(key, density, "left", row, col + far)):
            yield 2 + along, far * SIDE + across


def _tosses(key: bytes, density: float, part: str, row: int, col: int) -> Iterator[bool]:
    weight = round(density * RANGE)
    return (draw < weight for draw in draws(key, f"v{VERSION} {part} {row} {col}"))


def _seam(tosses: Iterator[bool]) -> list[tuple[int, int]]:
    """Its mines, each as the line that it is in and its place along that line."""
    for _ in range(_SEAM_TRIES):
        lines = [list(islice(tosses, INSIDE)) for _ in range(2)]
        if _has_door(lines[0], lines[1]) and _has_door(lines[1], lines[0]):
            return [(n, at) for n, line in enumerate(lines) for at, mine in enumerate(line) if mine]
    return []


def _has_door(near: list[bool], far: list[bool]) -> bool:
    """Whether a safe cell faces three safe cells, so that its number lets players across."""
    return any(not near[at] and not any(far[at - 1 : at + 2]) for at in range(1, INSIDE - 1))
