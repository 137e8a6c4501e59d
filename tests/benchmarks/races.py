"""Benchmarks of races: how evenly they open, and what a move costs."""

import selectors
import time
from contextlib import ExitStack, suppress
from statistics import median

from tests.benchmarks.targets import Sweeproom, frame, read_until

RACERS = 100
COLS, MOVES = 100, 2000
# Every cell of an even row touches a mine, so each reveal there opens exactly one cell.
STRIPES = ["H" * COLS, "M" * COLS] * 22


def race_opening(runs, peers):
    """From the first racer's opening to the last one's, as they arrive at one client process."""
    spreads = []
    with Sweeproom() as server:
        for run in range(runs):
            with ExitStack() as stack:
                settings = {"mode": "race", "preset": "expert", "countdown": 1}
                socks = _crowd(server, stack, f"opening-{run}", settings, RACERS)
                socks[0].sendall(frame(b'{"type":"start"}'))
                times = _arrivals(socks, b'"type":"update"')
                spreads.append(1000 * (max(times) - min(times)))
    print(
        f"The openings of {RACERS} solo racers on expert arrive within {median(spreads):.1f} ms "
        f"(at worst {max(spreads):.1f} ms)"
    )


def race_move(runs, peers):
    """The server's CPU for one move at a time, which the same number of sockets hear."""
    with Sweeproom() as server:
        for teams, size in ((2, 1), (2, 10), (None, 1)):
            costs = {"coop": [], "race": []}
            for run in range(runs):
                name = f"{teams or 'solo'}-{size}-{run}"
                race = {"mode": "race", "teams": teams, "countdown": 0}
                players = size * (teams or RACERS)
                costs["coop"].append(_cost(server, f"coop-{name}", {}, size, 1))
                costs["race"].append(_cost(server, f"race-{name}", race, players, teams or RACERS))
            coop, race = median(costs["coop"]), median(costs["race"])
            print(
                f"A move in a race of {teams or RACERS} teams of {size}: {race:.0f} µs of CPU, "
                f"{race / coop:.2f}× a move in a co-op room of {size}"
            )


def _crowd(server, stack, room, settings, players):
    assert "token" in server.http("POST", "/api/rooms", {"id": room, **settings})
    socks = []
    for _ in range(players):
        socks.append(stack.enter_context(server.join(room)))
        _drain(socks)
    return socks


def _drain(socks):
    for sock in socks:
        sock.setblocking(False)
        with suppress(BlockingIOError):
            while sock.recv(1 << 20):
                pass
        sock.settimeout(30)


def _arrivals(socks, marker):
    times = []
    with selectors.DefaultSelector() as selector:
        for sock in socks:
            selector.register(sock, selectors.EVENT_READ)
        while len(times) < len(socks):
            ready = selector.select(30)
            assert ready, "an opening never came"
            now = time.perf_counter()
            for key, _ in ready:
                if marker in key.fileobj.recv(1 << 20):
                    times.append(now)
                    selector.unregister(key.fileobj)
    return times


def _cost(server, room, settings, players, teams):
    with ExitStack() as stack:
        board = {"board": STRIPES, "start": [len(STRIPES) - 2, 0]}
        socks = _crowd(server, stack, room, board | settings, players)
        mover, team = socks[0], socks[::teams]
        if settings:
            mover.sendall(frame(b'{"type":"start"}'))
            _arrivals(socks, b'"type":"update"')
        before = server.cpu_seconds()
        for number in range(MOVES):
            row, col = divmod(number, COLS)
            mover.sendall(server.move(2 * row, col, b"<%d>" % number))
            for sock in team:
                read_until(sock, b'"id":"<%d>","action"' % number)
        return 1e6 * (server.cpu_seconds() - before) / MOVES
