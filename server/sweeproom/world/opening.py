"""A new world's first opening."""

from sweeproom.game.grid import Cell
from sweeproom.world import moves
from sweeproom.world.land import Land, Unlaid
from sweeproom.world.laying import first_opening, lay_sector
from sweeproom.world.progress import Outcome, Progress
from sweeproom.world.sector import UNTOUCHED


def open_world(key: bytes, density: float) -> Outcome:
    """It lays each sector that the flood reaches."""
    land, spare = Land({(0, 0): UNTOUCHED}, Progress()), dict[Cell, bytes]()
    while True:
        try:
            outcome = moves.reveal(land, spare, *first_opening(key, density))
        except Unlaid as unlaid:
            spare |= lay_sectors(key, density, [unlaid.at])
        else:
            assert outcome, "nothing is open yet"
            return outcome


def lay_sectors(key: bytes, density: float, places: list[Cell]) -> dict[Cell, bytes]:
    return {at: lay_sector(key, density, *at) for at in places}
