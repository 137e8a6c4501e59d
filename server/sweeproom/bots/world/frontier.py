"""What is certain in a view of a world, and which of it the bot should do next."""

import math
from collections.abc import Iterable

from sweeproom.rules.board.grid import HIDDEN, Cell
from sweeproom.rules.endless.borders import SIDE
from sweeproom.rules.endless.regions import sector_of
from sweeproom.sdk.world_mirror import Land
from sweeproom.solver.rules import apply_local
from sweeproom.solver.windows import of_a_world

DISTANCE = 5  # cells that it keeps between its moves and where others are working

Moves = dict[Cell, bool]  # whether each is a mine


def certain(land: Land) -> Moves:
    """By the single-number and pair rules, which are all that a world ever needs."""
    position = of_a_world(land, (land.row, land.col))
    apply_local(position)
    safe, mined = map(position.cell, position.safe), map(position.cell, position.mined)
    return dict.fromkeys(safe, False) | dict.fromkeys(mined, True)


def away_from(moves: Moves, others: Iterable[Cell]) -> Moves:
    for row, col in others:
        moves = {
            (r, c): mine
            for (r, c), mine in moves.items()
            if max(abs(r - row), abs(c - col)) > DISTANCE
        }
    return moves


def in_order(moves: Moves, land: Land, last: Cell) -> list[Cell]:
    """The moves of one sector, nearest to the last first.

    It stays in a sector while it can, and then takes the one that is nearest to being cleared,
    so that it leaves few holes behind it.
    """
    sectors = {sector_of(cell) for cell in moves}
    if (sector := sector_of(last)) not in sectors:
        sector = min(sorted(sectors), key=lambda sector: _hidden(land, sector))
    cells = (cell for cell in moves if sector_of(cell) == sector)
    return sorted(cells, key=lambda cell: math.dist(cell, last))


def _hidden(land: Land, sector: Cell) -> int:
    """What is out of sight counts as hidden."""
    top, left = sector[0] * SIDE - land.row, sector[1] * SIDE - land.col
    lines = list(land)[max(top, 0) : top + SIDE]
    seen = "".join(line[max(left, 0) : left + SIDE] for line in lines)
    return SIDE**2 - len(seen) + seen.count(HIDDEN)
