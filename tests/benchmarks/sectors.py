"""Laying a world's sectors, and clearing them without a guess."""

import time
from statistics import median

from sweeproom.rules.endless.generator import lay_sector
from sweeproom.sync import create_world
from tests.support.pioneer import clear_outwards
from tests.support.servers import run_server

PERCENTS = range(15, 25)
SECTORS = 300


def sectors(runs, peers):
    print(f"Laying a sector, over {SECTORS} at each density:")
    for percent in PERCENTS:
        times = []
        for number in range(SECTORS):
            start = time.process_time()
            lay_sector(b"benchmark", percent / 100, number, -number)
            times.append(1000 * (time.process_time() - start))
        print(f"  {percent}%: {median(times):.1f} ms, and {max(times):.0f} ms at most")


def no_guessing(runs, peers):
    """It stops with a picture of the sector if one needs a guess, or if it hits a mine."""
    print("An independent solver, through the socket, in random order outwards:")
    with run_server(store="memory://", no_rate_limits=True) as server:
        for percent in PERCENTS:
            start = time.perf_counter()
            link = create_world(server.url, density=percent / 100, seed=f"benchmark {percent}")
            pioneer = clear_outwards(link.ws_url, SECTORS, seed=percent)
            print(
                f"  {percent}%: {len(pioneer.cleared)} sectors in {pioneer.moves:,} moves, "
                f"{pioneer.faces['X']} mines hit, {time.perf_counter() - start:.0f} s",
                flush=True,
            )
