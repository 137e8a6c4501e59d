"""A new world's first opening."""

from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless import moves
from sweeproom.rules.endless.generator import first_opening, lay_sector
from sweeproom.rules.endless.land import Land, Unlaid
from sweeproom.rules.endless.progress import Outcome, Progress
from sweeproom.rules.endless.sector import UNTOUCHED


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
