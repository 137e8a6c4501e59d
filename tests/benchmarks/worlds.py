"""The endless world. Its land is written straight to the store, by `build_land`."""

import gc
import json
import re
import shutil
import subprocess
import tempfile
import time
import urllib.request
from collections import defaultdict
from contextlib import contextmanager
from functools import cache, partial
from itertools import product
from statistics import median, quantiles

from tests.benchmarks.load import Client, Crowd, Table, crowd_on
from tests.benchmarks.targets import Sweeproom, frame, read_until
from tests.benchmarks.workloads import FLAT_OUT
from tests.support.boards import ROOT
from tests.support.worlds import around, cells_of, face

SMALL, BIG = 69, 219  # sectors to a side, for 1 and 10 million open cells
_FOLDER = tempfile.TemporaryDirectory()


_BUILD = """
import asyncio, os, sys
from tests.support.worlds import build_land
path, side = sys.argv[1:]
print(asyncio.run(build_land(path, "land", int(side))), os.path.getsize(path))
asyncio.run(build_land(path, "warm", 2))
"""


@cache
def _built(side, python=Sweeproom.python):
    """A store that holds the world `land`, and a small one to warm the server up.

    Each commit builds its own, as an earlier one may not read a later format.
    """
    path = f"{tempfile.mkdtemp(dir=_FOLDER.name)}/rooms.db"
    checkout = ROOT if python == Sweeproom.python else python.parents[2]
    printed = subprocess.check_output([python, "-c", _BUILD, path, str(side)], cwd=checkout)
    return path, *map(int, printed.split())


class WorldServer(Sweeproom):
    def __init__(self, side, python=Sweeproom.python):
        self.side, self.python = side, python

    def command(self):
        shutil.copy(_built(self.side, self.python)[0], f"{self.folder.name}/rooms.db")
        return super().command()

    def join(self, world):
        return self.upgrade(f"/ws/worlds/{world}?batch=1", until=b'"welcome"')

    def move(self, row, col, id):
        type = b"flag" if face(row, col) == "X" else b"reveal"
        return frame(b'{"type":"%b","row":%d,"col":%d,"id":"%b"}' % (type, row, col, id))

    def look(self, sock, row, col):
        view = {"type": "view", "row": row, "col": col, "rows": 64, "cols": 64}
        sock.sendall(frame(json.dumps(view).encode()))
        read_until(sock, b'"type":"view"')

    def metrics(self):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(f"http://127.0.0.1:{self.port}/metrics") as response:
            return response.read().decode()

    def moves_made(self):
        metrics = self.metrics()
        assert "refusals_total{" not in metrics, "a move was refused"
        return float(re.search(r"^sweeproom_moves_total (\S+)", metrics, re.M)[1])


def _timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return 1000 * (time.perf_counter() - start), result


def _walk(server, sock, cells):
    """Along the top of the land. The ms of each move, by whether it entered a new sector."""
    times, touched, shown = {False: [], True: []}, set(), set()

    def exchange(move):
        sock.sendall(move)
        data = b""
        while not data.endswith(b"}]"):
            data += sock.recv(1 << 16)
        return data

    for col in range(cells):
        if (-1, col) not in shown:
            time.sleep(0.002)
            ms, data = _timed(exchange, server.move(-1, col, b"1"))
            shown |= (new := cells_of(json.loads(data[data.rindex(b'[{"type"') :])[0]).keys())
            sectors = {(r // 16, c // 16) for r, c in new}
            times[not sectors <= touched].append(ms)
            touched |= sectors
    return times


def world_size(runs, peers):
    def measure(side):
        with WorldServer(side) as server:
            with server.join("warm") as sock:
                _walk(server, sock, 32)
            start = time.perf_counter()
            with server.join("land") as sock:
                server.look(sock, -32, 0)
                cold = 1000 * (time.perf_counter() - start)
                move = median(_walk(server, sock, 500)[False])
                step = side * 16 // 12
                places = [(row * step, col * step) for row in range(12) for col in range(12)]
                view = median(_timed(server.look, sock, *place)[0] for place in places)
        return {"a move": move, "a 64×64 view, not in memory": view, "a cold start": cold}

    results = [(measure(SMALL), measure(BIG)) for _ in range(runs)]
    (_, few, _), (_, many, size) = _built(SMALL), _built(BIG)
    print(f"A world of {many:,} open cells, against one of {few:,}:")
    for name in results[0][0]:
        small, big = (median(pair[which][name] for pair in results) for which in (0, 1))
        print(f"  {name:30}{big:6.2f} ms, {big / small:.2f}×")
    print(f"  SQLite holds {size / (BIG * 16) ** 2:.2f} bytes for each cleared cell")


def new_sector(runs, peers):
    times = {False: [], True: []}
    for _ in range(runs):
        with WorldServer(BIG) as server, server.join("land") as sock:
            with server.join("warm") as other:
                _walk(server, other, 32)
            for is_new, some in _walk(server, sock, BIG * 16).items():
                times[is_new] += some
    usual, new = (quantiles(times[is_new], n=100) for is_new in (False, True))
    print(
        f"A move that enters a new sector: {new[49]:.2f} ms, and {new[98]:.2f} ms at p99, "
        f"which is {new[98] / usual[98]:.2f}× another move's p99 "
        f"and {new[98] / usual[49]:.2f}× its median"
    )


def _still_hidden(cells, cleared_side):
    """Those that a player would play, who sees what their own floods have opened."""
    shown = set()
    for cell in cells:
        if cell in shown:
            continue
        yield cell
        flood = [cell]
        while flood:
            if (at := flood.pop()) not in shown and not all(0 <= n < cleared_side for n in at):
                shown.add(at)
                flood += around(*at) if face(*at) == "0" else ()


def _stretch(place, width, depth):
    return [place(along, out) for out in range(1, depth + 1) for along in width]


class WorldCrowd(Crowd):
    """Each player has a stretch of the frontier, and works outwards from it."""

    def spread(self, players):
        length, each = self.target.side * 16, players // 4
        width = length // each
        sides = [
            lambda along, out: (-out, along),
            lambda along, out: (length - 1 + out, along),
            lambda along, out: (along, -out),
            lambda along, out: (along, length - 1 + out),
        ]
        for number in range(players):
            place, start = sides[number % 4], number // 4 * width
            table = Table(f"player-{number}", 0)
            table.plan = partial(_stretch, place, range(start, start + width))
            sock = self.target.join("land")
            row, col = place(start + width // 2, 16)
            self.target.look(sock, row - 32, col - 32)
            self._add(sock, table)

    def _add(self, sock, table):
        sock.setblocking(False)
        self.clients[sock.fileno()] = client = Client(sock, table)
        table.members.append(client)
        self.tables.append(table)
        self.poll.register(sock, 1)
        self.drain(0)

    def changes_a_second(self, movers, seconds):
        """It leaves out moves that changed nothing, as a neighbour's flood came first."""
        self.tables = [self.tables[at * len(self.tables) // movers] for at in range(movers)]
        depth = max(48, 10_000 // movers)  # so that no mover runs out of cells
        for table in self.tables:
            # Beforehand, so that the generator lays nothing while it is timed.
            table.cells = iter([*_still_hidden(table.plan(depth), self.target.side * 16)])
        self.drain(0.2)
        # Until the sectors around every mover, which are all wanted at once, have been laid.
        self.closed_loop(1, 1 + movers / 100, 0)
        before, start = self.target.moves_made(), time.perf_counter()
        self.closed_loop(1, seconds, 0)
        return (self.target.moves_made() - before) / (time.perf_counter() - start)

    def _check_delivery(self, sent):
        """Each mover has heard its own replies, and `moves_made` checks that none was an error."""


@contextmanager
def _crowd_in_world(players, python=Sweeproom.python):
    with WorldServer(BIG, python) as server:
        crowd = WorldCrowd(server)
        gc.disable()
        try:
            crowd.spread(players)
            yield crowd
        finally:
            gc.enable()
            server.kill()
            crowd.poll.close()
            for client in crowd.clients.values():
                client.sock.close()


def world_crowd(runs, others):
    kinds = [Sweeproom, *(kind for kind in others if kind.has_rules)]
    room, in_room, rates = FLAT_OUT["crowded"], [], defaultdict(list)
    for number in range(runs):
        with crowd_on(Sweeproom) as crowd:
            room.seat(crowd, 2)
            in_room.append(room.run(crowd, 2, 0.5)["rate"])
        for movers, kind in product((50, 500), kinds[:: -1 if number % 2 else 1]):
            with _crowd_in_world(500, kind.python) as crowd:
                rates[movers, kind].append(crowd.changes_a_second(movers, 3))
    print(f"500 players along a world's frontier ({median(in_room):,.0f} moves/s in {room.title}):")
    for movers, kind in product((50, 500), kinds):
        own, reference = rates[movers, kind], rates[movers, kinds[:2][-1]]
        ratio = median(ours / theirs for ours, theirs in zip(own, reference, strict=True))
        print(f"  {movers:3} moving, {kind.name:12}{median(own):,.0f} moves/s, {ratio:.2f}×")


def world_memory(runs, peers):
    with _crowd_in_world(100) as crowd:
        crowd.changes_a_second(100, 2)
        playing = crowd.target.resident_bytes()
        with crowd.target.join("land") as sock:
            for row in range(0, BIG * 16, 64):
                for col in range(0, BIG * 16, 64):
                    crowd.target.look(sock, row, col)
                crowd.drain(0)
        toured = crowd.target.resident_bytes()
    print(
        f"The server and its solvers, with {_built(BIG)[1]:,} open cells and 100 players: "
        f"{playing / 1e6:.0f} MB, and {toured / 1e6:.0f} MB once every cell has been viewed"
    )
