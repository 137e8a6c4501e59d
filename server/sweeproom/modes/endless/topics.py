"""Each sector is a topic, and its cursors are another."""

from sweeproom.engine.member import EVERYONE, Topic
from sweeproom.rooms.cursors import CURSORS
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.borders import SIDE
from sweeproom.rules.endless.regions import Region, sector_of


def of_view(view: Region, before: frozenset[Topic]) -> frozenset[Topic]:
    """A member's topics, in place of those it had `before`."""
    sectors = list(view.in_blocks(SIDE).places())
    if CURSORS not in before:
        return frozenset([EVERYONE, *sectors])
    return frozenset([EVERYONE, CURSORS, *sectors, *((CURSORS, at) for at in sectors)])


def of_cursor(seat: str, cell: Cell) -> Topic:
    return CURSORS, sector_of(cell)
