"""A ladder of three bots for 1,000 races: does anything grow?"""

import json
import time
from contextlib import ExitStack
from statistics import median

from websockets.sync.client import connect

from tests.benchmarks.targets import Sweeproom
from tests.support.races import safe_cells, seeded_layout

RACES, STRETCH, BOTS, LOADS = 1000, 100, 3, 30
BOARD = {"mode": "race", "rows": 9, "cols": 9, "mines": 10, "seed": "ladder"}
LADDER = {"races": None, "pause": 0}
IDLE_SECONDS = 0.05


class QuickToUnload(Sweeproom):
    def command(self):
        return [*super().command(), "--idle-seconds", str(IDLE_SECONDS)]


class Bot:
    """It knows the seed, so that the server has all the work."""

    def __init__(self, socket):
        self.socket = socket
        self.token = self.until(lambda message: True)["you"]["token"]

    def until(self, is_wanted):
        while True:
            message = json.loads(self.socket.recv(30))
            assert message["type"] != "error", message
            if message["type"] in ("welcome", "round"):
                self.round, self.board = message["round"], [["H"] * 9 for _ in range(9)]
            for row, col, text in message.get("cells", ()):
                self.board[row][col : col + len(text)] = text
            if is_wanted(message):
                return message

    def ask(self, type, **fields):
        self.socket.send(json.dumps({"type": type, "id": 1, **fields}))
        return self.until(lambda message: message.get("id") == 1)

    def opening(self):
        return self.until(lambda message: message["type"] == "update")

    def clear(self):
        """The seconds of each move."""
        layout, times = seeded_layout(self.round, BOARD), []
        while safe := safe_cells(layout, self.board):
            started = time.perf_counter()
            self.ask("reveal", row=safe[0][0], col=safe[0][1])
            times.append(time.perf_counter() - started)
        return times


class Room:
    def __init__(self, server, id, **settings):
        made = server.http("POST", "/api/rooms", {"id": id, **BOARD, "countdown": 0, **settings})
        self.server, self.id, self.tokens = server, id, [made["token"], *[None] * (BOTS - 1)]

    def joined(self, stack):
        url, bots = f"ws://127.0.0.1:{self.server.port}/ws/{self.id}", []
        for token in self.tokens:
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            bots.append(
                Bot(stack.enter_context(connect(url, additional_headers=headers, proxy=None)))
            )
        self.tokens = [bot.token for bot in bots]
        return bots

    def load_time(self):
        time.sleep(4 * IDLE_SECONDS)
        started = time.perf_counter()
        assert "race" in self.server.http("GET", f"/api/rooms/{self.id}")
        return time.perf_counter() - started


def ladder(runs, peers):
    """After each hundred races of the ladder, a room of single races plays the same boards."""
    with QuickToUnload() as server:
        climbing = Room(server, "ladder", series=LADDER)
        single, rows = Room(server, "single"), []
        for done in range(STRETCH, RACES + 1, STRETCH):
            moves, gaps = _stretch(climbing, is_ladder=True)
            plain, _ = _stretch(single, is_ladder=False)
            loads = [[room.load_time() for room in (climbing, single)] for _ in range(LOADS)]
            load, plain_load = map(median, zip(*loads, strict=True))
            rows.append((server.resident_bytes(), load / plain_load, median(gaps)))
            print(
                f"After {done:,} races: {rows[-1][0] / 2**20:.1f} MB; a load {1000 * load:.1f} ms "
                f"({load / plain_load:.2f}× the single races' room); "
                f"a gap {1000 * median(gaps):.1f} ms (at worst {1000 * max(gaps):.0f}); "
                f"a move {1e6 * median(moves):.0f} µs "
                f"({median(moves) / median(plain):.2f}× a single race's)"
            )
        started = time.perf_counter()
        results = server.http("GET", "/api/rooms/ladder/series")
        took = 1000 * (time.perf_counter() - started)
        assert [row["played"] for row in results["table"]] == [RACES] * BOTS
        print(f"All {len(results['results']):,} results are read in {took:.0f} ms")
        memory, load, gap = (last / first for first, last in zip(rows[0], rows[-1], strict=True))
        print(f"Last hundred to first: memory {memory:.2f}×, load {load:.2f}×, gap {gap:.2f}×")


def ladder_memory(runs, peers):
    """With no break, so that no unloading can hide a leak, and long enough to fill the caches."""
    with Sweeproom() as server:
        sizes = {}

        def note(races):
            if races in (STRETCH, RACES, 2 * RACES, 3 * RACES, 4 * RACES):
                sizes[races] = server.resident_bytes() / 2**20

        _stretch(Room(server, "ladder", series=LADDER), True, 4 * RACES, note)
        print("; ".join(f"after {races:,} races, {size:.1f} MB" for races, size in sizes.items()))


def _stretch(room, is_ladder, races=STRETCH, after_race=lambda number: None):
    """The seconds of each move, and from each race's last reply to the next one's opening."""
    moves, gaps = [], []
    with ExitStack() as stack:
        is_first, bots = not room.tokens[-1], room.joined(stack)
        for number in range(races):
            ended = time.perf_counter()
            if (is_first and number == 0) or not is_ladder:
                bots[0].ask("start")
            bots[-1].opening()
            gaps.append(time.perf_counter() - ended)
            for bot in bots[:-1]:
                bot.opening()
            for bot in bots:
                moves += bot.clear()
                if is_ladder and number == races - 1 and bot is not bots[-1]:
                    bot.socket.close()  # so that the ladder waits in its lobby
            if not is_ladder:
                bots[0].ask("restart")
            after_race(number + 1)
    return moves, gaps[1:]
