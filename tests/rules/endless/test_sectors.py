"""Sectors fit together, and each can be cleared from any side."""

import hashlib
from itertools import product

import pytest

from sweeproom.rules.endless.borders import VERSION, border_mines
from sweeproom.rules.endless.generator import first_opening, lay_sector
from tests.support.logician import Logician, cells_of, neighbours

DENSITIES = [percent / 100 for percent in range(15, 25)]
FAR = 2**30 // 16


def laid(key, density, sector):
    """Whether each cell of the sector and its ring is a mine, by its place in the world."""
    bits = f"{int.from_bytes(lay_sector(key, density, *sector)):0324b}"
    places = product(*(range(16 * at - 1, 16 * at + 17) for at in sector))
    return {cell: bit == "1" for cell, bit in zip(places, bits, strict=True)}


def number(field, cell):
    return sum(field[other] for other in neighbours(cell))


def left_unopened(logician, field, sector):
    """Open what is proved safe, in this sector alone."""
    left = {cell for cell in cells_of(sector) if not field[cell]} - logician.clues.keys()
    while safe := left.intersection(logician.think()):
        for cell in safe:
            logician.read(cell, number(field, cell))
        left -= safe
    return left


@pytest.mark.parametrize("middle", [(0, 0), (-7, 3), (FAR, -FAR), (-FAR, FAR - 1)])
def test_neighbours_agree_on_every_border_and_corner(middle):
    land, numbers = {}, {}
    for sector in product(*(range(at - 2, at + 2) for at in middle)):
        field = laid(b"key", 0.24, sector)
        assert all(land.setdefault(cell, mine) == mine for cell, mine in field.items())
        numbers |= {cell: number(field, cell) for cell in cells_of(sector)}
    assert numbers == {cell: number(land, cell) for cell in numbers}


@pytest.mark.parametrize("density", DENSITIES)
def test_a_sector_can_be_cleared_from_any_one_cleared_neighbour(density):
    for n, (down, right) in product(range(4), [(-1, 0), (1, 0), (0, -1), (0, 1)]):
        key, sector = b"%d" % n, (-n, 5 * n)
        field, beside = laid(key, density, sector), (sector[0] + down, sector[1] + right)
        theirs, logician = laid(key, density, beside), Logician()
        for cell in cells_of(beside):
            logician.learn(cell, theirs[cell])
        for cell in cells_of(beside):
            if cell in field and not theirs[cell]:
                logician.read(cell, number(theirs, cell))
        assert left_unopened(logician, field, sector) == set()


@pytest.mark.parametrize("density", DENSITIES)
def test_the_first_sector_can_be_cleared_from_its_opening(density):
    for key in (b"a", b"b", b"c", b"d"):
        field, opening = laid(key, density, (0, 0)), first_opening(key, density)
        assert not field[opening]
        assert number(field, opening) == 0
        logician = Logician()
        logician.read(opening, 0)
        assert left_unopened(logician, field, (0, 0)) == set()


@pytest.mark.parametrize("density", [0.15, 0.24])
def test_the_land_has_the_density_that_was_asked_for(density):
    fields = {(n, -n): laid(b"key", density, (n, -n)) for n in range(60)}
    cells = [field[cell] for sector, field in fields.items() for cell in cells_of(sector)]
    assert sum(cells) / len(cells) == pytest.approx(density, abs=0.01)


def test_a_sector_depends_on_the_key_and_its_place_and_nothing_else():
    asked = list(product([b"a", b"b"], [0.18], [-1, 1, 11], [-1, 1, 11]))
    first = [lay_sector(*arguments) for arguments in asked]
    assert len(set(first)) == len(asked)
    assert [lay_sector(*arguments) for arguments in reversed(asked)] == first[::-1]


def test_borders_are_as_stored_worlds_expect_them():
    places = [-FAR, -2, -1, 0, 1, FAR]
    borders = [
        sorted(border_mines(b"golden", density, row, col))
        for density, row, col in product([0.15, 0.18, 0.24], places, places)
    ]
    digest = hashlib.sha256(repr(borders).encode()).hexdigest()[:32]
    assert (VERSION, digest) == (1, "b17925eb9eff8ef585e71fb5aa56e3f2")
