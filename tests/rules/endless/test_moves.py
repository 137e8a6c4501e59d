"""The rules of a world's board, with no server."""

from collections import defaultdict
from random import Random

import pytest

from sweeproom.rules.board.minefield import pack
from sweeproom.rules.endless import moves, summaries
from sweeproom.rules.endless.land import Land
from sweeproom.rules.endless.progress import FRONTIER_KEPT, Outcome, Progress
from sweeproom.rules.endless.regions import Region
from sweeproom.rules.endless.sector import UNTOUCHED, Sector
from tests.support.worlds import mines_of


class Everywhere(dict):
    """The same value at every place."""

    def __init__(self, value):
        self.value = value

    def __contains__(self, at):
        return True

    def __missing__(self, at):
        return self.value

    get = __missing__


def test_a_flood_stops_and_a_chord_on_a_zero_goes_on():
    land, no_mines = Land(Everywhere(UNTOUCHED), Progress()), Everywhere(bytes(41))
    land.apply(flood := moves.reveal(land, no_mines, 0, 0))
    assert flood.opened == moves.LONGEST_FLOOD == 4096
    row, col, _ = flood.cells[0]
    land.apply(moves.chord(land, no_mines, row, col))
    shown = "".join(land.rows(Region(-128, -128, 256, 256)))
    assert shown.count("0") == land.progress.opened == 8192


def test_a_sector_is_cleared_by_its_last_safe_cell_though_a_mine_is_walled_in():
    ringed = ["0" * 18] * 5 + ["0" * 5 + "111" + "0" * 10] * 3 + ["0" * 18] * 10
    land, spare = (
        Land(Everywhere(UNTOUCHED), Progress()),
        Everywhere(pack("".join(ringed).encode())),
    )
    outcome = moves.reveal(land, spare, 12, 12)
    land.apply(outcome)
    assert (0, 0) in outcome.cleared
    assert land.rows(Region(3, 3, 5, 5)) == ["12321", "2FFF2", "3FFF3", "2FFF2", "12321"]


@pytest.mark.parametrize("share", [0.01, 0.5, 1])
def test_a_page_holds_a_sector_whole(share):
    random, laid = Random(1), Sector.laid(mines_of(-3, 5))
    truth = [random.choice("FX") if cell == "X" else cell for cell in laid.faces]
    sector = laid.showing("".join(cell if random.random() < share else "H" for cell in truth))
    read = Sector.from_page(sector.to_page())
    assert (read.view, read.mines) == (sector.view, sector.mines)
    with pytest.raises(ValueError, match="page"):
        Sector.from_page(sector.to_page()[:30])


def test_there_is_a_guaranteed_sector_even_when_those_remembered_are_all_cleared():
    def cleared(progress, at, guaranteed):
        return progress.after(Outcome([], 0, False, [], [at], guaranteed), progress.touched)

    progress = cleared(Progress(), (0, 0), [(-1, 0)] + [(5, col) for col in range(FRONTIER_KEPT)])
    for col in range(FRONTIER_KEPT):
        progress = cleared(progress, (5, col), [])
    assert (progress.frontier, progress.guaranteed_near((5, 5))) == ((), (-1, 0))


@pytest.mark.parametrize("level", [0, 1, 3, 7, summaries.LEVELS[-1]])
def test_a_map_at_any_scale_is_the_sum_of_its_sectors(level):
    random, touched = Random(level), Region(-40, -70, 90, 130)
    shown = {
        at: random.choice([1, 100, 256, 256]) for at in touched.places() if random.random() < 0.9
    }
    pages = summaries.gained(shown.items(), summaries.LEVELS)
    sums, tiles = defaultdict(int), Region(-50, -33, 90, 70)
    for (row, col), cells in shown.items():
        sums[row // 2**level, col // 2**level] += cells

    def tile(at):
        tenths = 10 * sums[at] // (256 * 4**level)
        return "." if not sums[at] else "#" if tenths == 10 else str(tenths)

    read = {place: pages.get(place, {}) for place in summaries.pages_for(level, tiles, touched)}
    assert "".join(summaries.draw(level, tiles, read)) == "".join(map(tile, tiles.places()))
