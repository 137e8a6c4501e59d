"""The guarantee, from outside. `scripts/bench no_guessing` does the same with 300 sectors each."""

import pytest

from sweeproom.sync import connect_world, create_world
from tests.support.logician import cells_of, neighbours
from tests.support.pioneer import clear_outwards
from tests.support.servers import run_server

SECTORS = 20


@pytest.fixture(scope="module")
def url():
    with run_server(store="memory://", no_rate_limits=True) as server:
        yield server.url


@pytest.mark.slow
@pytest.mark.parametrize("percent", range(15, 25))
def test_an_independent_solver_clears_sectors_in_random_order_and_hits_no_mine(url, percent):
    link = create_world(url, density=percent / 100, seed=percent)
    pioneer = clear_outwards(link.ws_url, SECTORS, seed=percent)

    shown = pioneer.shown
    for sector in pioneer.cleared:
        for cell in cells_of(sector):
            near = [shown.get(other) for other in neighbours(cell)]
            assert shown[cell] == "F" or None in near or shown[cell] == str(near.count("F"))
    with connect_world(link) as world:
        totals = world.totals()
    assert totals.cleared == len(pioneer.cleared) >= SECTORS
    assert totals.opened == len(shown) - pioneer.faces["F"]
