"""Whether a sector can be cleared by logic, given only a way in.

The check knows where the mines are, so it never has to count them. A number proves its unknown
neighbours safe just when none of them is a mine, and proves them mines just when none is safe.
That is asked of all numbers at once. Like a player, it has no use of the sector's mine count.
"""

from itertools import product
from typing import NamedTuple

from sweeproom.rules.endless.masks import ALL, SECTOR, SPAN, STRIDE, mask, spread


class Entry(NamedTuple):
    """A way into a sector."""

    known: int  # the cells that show at the start
    numbers: int  # those outside the sector whose numbers may be used, if they are safe


def _from_side(line: list[tuple[int, int]]) -> Entry:
    # The line's ends are in other sectors, and the numbers next to them count cells out of sight.
    return Entry(known=mask(line[1:-1]), numbers=mask(line[2:-2]))


SIDES = [
    *(_from_side([(edge, at) for at in range(SPAN)]) for edge in (0, SPAN - 1)),
    *(_from_side([(at, edge) for at in range(SPAN)]) for edge in (0, SPAN - 1)),
]

_STEPS = [r * STRIDE + c for r, c in product((-1, 0, 1), repeat=2) if r or c]
# For each step from a number to another that shares neighbours with it, nearest first: the steps
# to the neighbours that the first has to itself.
_PAIRS = [
    (gap, [step for step in _STEPS if step != gap and step - gap not in _STEPS])
    for r, c in sorted(product(range(-2, 3), repeat=2), key=lambda at: at[0] ** 2 + at[1] ** 2)
    if (gap := r * STRIDE + c)
]
_LIFT = 3 * STRIDE + 3  # the longest step; a set is raised by it, so that all shifts go one way


def undecided(mines: int, entry: Entry) -> int:
    """The cells that the single-number and pair rules leave, or 0 if they clear the sector.

    Each cell that they decide is beside a number, so the rules of the world allow opening it.
    """
    unknown = ALL & ~entry.known
    readable = (SECTOR | entry.numbers) & ~mines
    while left := unknown & readable:
        numbers = readable ^ left
        mined, safe = unknown & mines, unknown & ~mines
        by_mine, by_safe = spread(mined), spread(safe)
        proved = unknown & spread(numbers & (by_mine ^ by_safe))
        if not (proved := proved or _by_pairs(numbers & by_mine, mined, safe)):
            return unknown
        unknown ^= proved
    return 0


def _by_pairs(numbers: int, mined: int, safe: int) -> int:
    """Cells that two numbers prove together.

    a s s b      If A needs as many more mines than B as it has cells to itself, then those
    a A B b      cells (a) are mines and B's own cells (b) are safe. That is so just when
    a s s b      no unknown `a` is safe and no unknown `b` is a mine.
    """
    numbers, mined, safe = numbers << _LIFT, mined << 2 * _LIFT, safe << 2 * _LIFT
    for gap, own in _PAIRS:
        # `x >> _LIFT + step` puts what lies a step from each cell at that cell's own place.
        firsts = numbers & numbers << _LIFT >> _LIFT + gap
        for step in own:
            if not firsts:
                break
            firsts &= ~(safe >> _LIFT + step | mined >> _LIFT + gap - step)
        if firsts:
            beside = 0
            for step in own:
                beside |= firsts << _LIFT + step | firsts << _LIFT + gap - step
            if proved := beside & (mined | safe):
                return proved >> 2 * _LIFT
    return 0
