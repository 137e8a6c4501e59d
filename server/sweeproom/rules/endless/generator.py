"""Laying one sector, without its neighbours, so that it needs no guess from any side."""

from collections.abc import Iterator

from sweeproom.rules.board.grid import Cell
from sweeproom.rules.board.minefield import pack
from sweeproom.rules.endless.borders import INSIDE, SIDE, border_mines
from sweeproom.rules.endless.checker import SIDES, Entry, undecided
from sweeproom.rules.endless.draws import draws
from sweeproom.rules.endless.masks import ALL, INTERIOR, SECTOR, digits, mask, spread

_PATIENCE = 60  # repairs, after which some of them drop their mine instead of moving it
_DROP_EVERY = 4


def lay_sector(key: bytes, density: float, row: int, col: int) -> bytes:
    """The 18×18 mines of a sector and the ring around it, as the bitmap of a `Minefield`.

    `row` and `col` count sectors. The result depends on the arguments alone.
    """
    entries, spared = SIDES, 0
    if row == col == 0:
        r, c = first_opening(key, density)
        opening = mask([(r + 1, c + 1)])
        entries, spared = [Entry(known=opening, numbers=0), *SIDES], spread(opening)

    chance = draws(key, f"interior {row} {col}")
    free = INTERIOR & ~spared
    mines = mask(border_mines(key, density, row, col))
    for _ in range(round(density * INSIDE**2)):
        mines |= _pick(free & ~mines, chance)
    return pack(digits(_repair(mines, free, entries, chance)))


def first_opening(key: bytes, density: float) -> Cell:
    """The `0`, near the middle of sector 0,0, from which that sector can be cleared."""
    chance = draws(key, f"opening {density:.4f}")
    return SIDE // 2 - 1 + next(chance) % 2, SIDE // 2 - 1 + next(chance) % 2


def _repair(mines: int, free: int, entries: list[Entry], chance: Iterator[int]) -> int:
    """Move mines within `free` until the sector can be cleared from each entry.

    An empty interior can always be cleared from a door, so dropping mines brings this to an end.
    """
    waiting, repairs = list(entries), 0
    while waiting:
        if not (unknown := undecided(mines, waiting[0])):
            del waiting[0]
            continue
        repairs += 1
        # The entry that stuck stays first, as it is the likeliest to stick again.
        waiting[1:] = [entry for entry in entries if entry != waiting[0]]
        mine = _pick(_in_the_way(mines, unknown, waiting[0]), chance)
        if repairs <= _PATIENCE or repairs % _DROP_EVERY:
            # Among the cells that are already decided, it is less likely to be in the way again.
            behind = free & ~spread(unknown & SECTOR & ~mines)
            mines |= _pick(behind & ~mines or free & ~mines, chance)
        mines ^= mine
    return mines


def _in_the_way(mines: int, unknown: int, entry: Entry) -> int:
    """The interior's mines at which the check stuck, or else the nearest to that place."""
    stuck = unknown & SECTOR & ~mines
    in_sight = spread((SECTOR | entry.numbers) & ~mines & ~unknown)
    near, movable = stuck & in_sight or stuck, mines & INTERIOR
    if doubtful := movable & unknown & in_sight & spread(near):
        return doubtful
    while not near & movable and near != ALL:
        near = spread(near) & ALL
    return near & movable


def _pick(cells: int, chance: Iterator[int]) -> int:
    """One of these cells, each as likely as another."""
    skip = next(chance) % cells.bit_count()
    low, high = 0, cells.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if (cells >> middle).bit_count() > skip else (low, middle)
    return 1 << low
