"""The deductions that people make: from one number, from two, and from the mine count."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sweeproom.solver.position import DIRECTIONS, MINE, SAFE, Position

# Two numbers' masks are compared on a 7×7 frame, with the first number in the middle.
_SIDE = 7
_FRAMED = [
    sum(
        1 << (down + 1) * _SIDE + right + 1
        for bit, (down, right) in enumerate(DIRECTIONS)
        if mask >> bit & 1
    )
    for mask in range(256)
]
_MIDDLE = 2 * _SIDE + 2


class Pair(NamedTuple):
    """The `needy` number can only be met by mining all its own cells and giving `sated` its fill.

    H H H H      The 2 shares two cells with the 1, which can take only one mine between them.
    . 1 2 .      So the cell on the right is a mine, and the cell on the left is safe.
    """

    needy: int
    sated: int
    mines: list[int]
    safe: list[int]


def single(position: Position, number: int) -> int | None:
    """What all of a number's undecided cells are, if the number alone says."""
    need = position.cells[number] - position.found[number]
    room = position.masks[number].bit_count()
    if 0 < need < room:
        return None
    if need == 0:
        return SAFE
    if need == room:
        return MINE
    raise position.contradiction(number)


def pairs(position: Position, number: int) -> Iterator[Pair]:
    masks, live, need = position.masks, position.live, position.need(number)
    own = _FRAMED[masks[number]] << _MIDDLE
    for step, shift in _partners(position.width):
        if (other := number + step) in live:
            theirs = _FRAMED[masks[other]] << shift
            if own & theirs and own != theirs:
                surplus = need - position.need(other)
                if surplus == (own & ~theirs).bit_count():
                    yield _pair(position, number, other)
                elif -surplus == (theirs & ~own).bit_count():
                    yield _pair(position, other, number)


def by_count(position: Position) -> int | None:
    """What all the undecided cells are, if the mine count alone says."""
    if not position.undecided:
        return None
    return {0: SAFE, position.undecided: MINE}.get(position.mines_left)


def apply_singles(position: Position) -> None:
    changed, live, unpaired = position.changed, position.live, position.unpaired
    while changed:
        number = changed.pop()
        if (kind := single(position, number)) is None:
            live.add(number)
            unpaired.add(number)
            continue
        live.discard(number)
        unpaired.discard(number)
        if position.masks[number]:
            for at in position.undecided_around(number):
                position.decide(at, kind)


def apply_pair(position: Position) -> bool:
    """Make one deduction from two numbers, if there is any. Singles must have run out."""
    while position.unpaired:
        number = position.unpaired.pop()
        for pair in pairs(position, number):
            for kind, cells in ((MINE, pair.mines), (SAFE, pair.safe)):
                for at in cells:
                    position.decide(at, kind)
            position.changed.add(number)  # it may have other partners
            return True
    return False


def apply_count(position: Position) -> bool:
    if not (kind := by_count(position)):
        return False
    for at in position.all_undecided():
        position.decide(at, kind)
    return True


def apply_local(position: Position) -> None:
    """Go on with single numbers and pairs until neither says more."""
    apply_singles(position)
    while apply_pair(position):
        apply_singles(position)


def _pair(position: Position, needy: int, sated: int) -> Pair:
    own, theirs = position.undecided_around(needy), position.undecided_around(sated)
    mines, safe = [at for at in own if at not in theirs], [at for at in theirs if at not in own]
    return Pair(needy, sated, mines, safe)


@lru_cache(maxsize=16)
def _partners(width: int) -> list[tuple[int, int]]:
    reach = range(-2, 3)
    return [(r * width + c, _MIDDLE + r * _SIDE + c) for r in reach for c in reach if r or c]
