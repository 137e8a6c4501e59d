"""Benchmarks of a running server."""

import json
import os
import shutil
import tempfile
import threading
import time
from statistics import median

from tests.benchmarks.load import WARM_UP, crowd_on
from tests.benchmarks.targets import Sweeproom, frame, read_until
from tests.support.model import maze


def interleaved(kinds, runs, measure):
    results = {kind: [] for kind in kinds}
    for _ in range(runs):
        for kind in kinds:
            with crowd_on(kind) as crowd:
                results[kind].append(measure(crowd))
    return {
        kind: {key: median(run[key] for run in runs) for key in runs[0]}
        for kind, runs in results.items()
    }


def scripts(runs, others):
    """Each script has a room of its own, and waits for each reply."""
    print("Scripts that wait for their replies, in moves a second between them:")
    for kind in (Sweeproom, *others):
        with crowd_on(kind) as three, crowd_on(kind) as four:
            for crowd, rooms in ((three, 3), (four, 4)):
                crowd.seat(rooms, 1, 500)
                crowd.closed_loop(1, 0.5, 0)
            rates = [[c.closed_loop(1, 1, 0.1)["rate"] for c in (three, four)] for _ in range(runs)]
        few, more = map(median, zip(*rates, strict=True))
        ratio = median(of_four / of_three for of_three, of_four in rates)
        print(f"  {kind.name:12}three {few:,.0f}, four {more:,.0f}: {ratio:.2f}×")


def disk(runs, peers):
    with tempfile.TemporaryFile() as file:
        times = []
        for _ in range(200):
            os.write(file.fileno(), bytes(4096))
            start = time.perf_counter()
            os.fsync(file.fileno())
            times.append(time.perf_counter() - start)
    print(f"A sync in {tempfile.gettempdir()} takes {1000 * median(times):.2f} ms")


def loading(runs, peers):
    """From the store of a server that was killed, so with no parting snapshot."""
    moves_in = {"first": 50, "short": 10_000, "long": 100_000}  # the first warms the server up
    times = {room: [] for room in moves_in}
    with Sweeproom() as killed:
        for room, moves in moves_in.items():
            killed.open_room(room, ["M" * 500 if row % 2 else "H" * 500 for row in range(500)])
            with killed.join(room) as sock:
                for start in range(0, moves, 50):
                    row, first = 2 * (start // 500), start % 500
                    cols = range(first, first + 50)
                    sock.sendall(b"".join(killed.move(row, c, b"<%d>" % c) for c in cols))
                    read_until(sock, b"<%d>" % cols[-1])
        killed.kill()
        for _ in range(runs):
            restarted = Sweeproom()
            with tempfile.TemporaryDirectory() as copy:
                shutil.copytree(killed.folder.name, copy, dirs_exist_ok=True)
                restarted.store = f"{copy}/rooms.db"
                with restarted:
                    for room, moves in moves_in.items():
                        start = time.perf_counter()
                        restarted.verify(room, moves)
                        times[room].append(time.perf_counter() - start)
    short, long = median(times["short"]), median(times["long"])
    print(
        f"The first GET of a stored 500×500 room after 100,000 moves: {1000 * long:.1f} ms, "
        f"{long / short:.2f}× the time after 10,000"
    )


def big_move(runs, peers):
    """A whole move through the server, on a big board and on an expert one."""

    def measure(crowd):
        costs = {}
        for name, rows, cols in [("small", 16, 30), ("big", 1000, 1000)]:
            target = crowd.target
            target.open_room(name, ["M" * cols if r % 2 else "H" * cols for r in range(rows)])
            with target.join(name) as sock:
                times = []
                for row, col in [(r, c) for r in range(0, 16, 2) for c in range(29)]:
                    start = time.perf_counter()
                    sock.sendall(target.move(row, col, b"<1>"))
                    read_until(sock, b"<1>")
                    times.append(time.perf_counter() - start)
            costs[name] = 1000 * median(times)
        return costs

    small, big = interleaved([Sweeproom], runs, measure)[Sweeproom].values()
    print(f"A one-cell move, there and back: {big:.2f} ms on 1000×1000, {big / small:.2f}× 30×16's")


def hold_up(runs, peers):
    size = {"rows": 1000, "cols": 1000}
    upright = maze(1000, 1000)
    giants = {
        "a flood at 1% mines": ({**size, "mines": 10_000}, [(500, 500)]),
        "a maze, won": ({"board": upright}, [(0, 0)]),
        "a maze, not won": ({"board": [*maze(998, 1000), "M" * 1000, "H" * 1000]}, [(0, 0)]),
        "a maze on its side, won": (
            {"board": list(map("".join, zip(*upright, strict=True)))},
            [(0, 0)],
        ),
        "a loss at 20% mines": ({**size, "mines": 200_000}, [(0, c) for c in range(0, 999, 9)]),
        "a loss on a chessboard": ({"board": ["MH" * 500, "HM" * 500] * 500}, [(0, 0)]),
        "a matrix of a million cells": ({"board": [[0] * 999 + [1]] * 1000}, [(0, 0)]),
    }
    print(
        "The longest that a move in 20 small rooms takes, while another creates, plays and joins:"
    )
    for name, (settings, clicks) in giants.items():

        def measure(crowd, settings=settings, clicks=clicks):
            crowd.seat(20, 2, 60)
            giant = _Giant(crowd.target, settings, clicks)
            giant.start()
            delays, _ = crowd.open_loop(200, 20, going=giant.is_alive)
            giant.join()
            assert giant.finished
            return {"longest": 1000 * max(delays)}

        print(f"  {name:28}{interleaved([Sweeproom], runs, measure)[Sweeproom]['longest']:4.0f} ms")


class _Giant(threading.Thread):
    def __init__(self, target, settings, clicks):
        super().__init__()
        self.target, self.clicks, self.finished = target, clicks, False
        self.body = json.dumps({"id": "giant", **settings})  # now, not while others are timed

    def run(self):
        time.sleep(WARM_UP)
        assert "token" in self.target.http("POST", "/api/rooms", self.body)
        with self.target.join("giant") as sock:
            for row, col in self.clicks:
                sock.sendall(self.target.move(row, col, b"click"))
            self._finish(sock)
            with self.target.join("giant") as late:
                self._finish(late)
        self.finished = True

    def _finish(self, sock):
        sock.sendall(frame(b'{"type":"ping"}'))
        read_until(sock, b'"pong"')
