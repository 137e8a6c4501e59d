"""How far one address can slow a bystander, beside as many requests for the lobby."""

import asyncio
import json
import multiprocessing
import re
import selectors
import shutil
import socket
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from statistics import median

from sweeproom.protocol.players import KEY_HEADER
from sweeproom.rules.board.days import FASTEST_WIN
from sweeproom.solver import Solver
from tests.benchmarks.targets import Sweeproom, frame, read_until, reveal
from tests.support.worlds import build_land

PEST = "192.0.2.66"
SIDE = 707
WORLDS = 18
INTERVAL = 0.002  # between a bystander's moves
LONGEST = 60  # seconds for one burst
PONG = frame(b"", opcode=10)
END = b'"id":"end"'


class Limited(Sweeproom):
    """Setting up is spread over many addresses, so that the pest begins with a whole allowance."""

    def __init__(self, kind, store=None):
        self.python, self.store, self._visits = kind.python, store, 0

    def command(self):
        flags = [flag for flag in super().command() if flag != "--no-rate-limits"]
        return [*flags, "--trusted-proxy", "127.0.0.1"]

    def anyone(self):
        self._visits += 1
        return f"10.0.{self._visits // 250}.{self._visits % 250}"

    def create(self, kind, **settings):
        headers = {"X-Forwarded-For": self.anyone()}
        return self.http("POST", f"/api/{kind}", settings, headers)["token"]

    def enter(self, path, address=None, token=None, as_player=False):
        headers = f"X-Forwarded-For: {address or self.anyone()}\r\n"
        headers += f"Authorization: Bearer {token}\r\n" if token else ""
        made = as_player and self.http(
            "POST", "/api/players", {}, {"X-Forwarded-For": self.anyone()}
        )
        headers += f"{KEY_HEADER}: {made['key']}\r\n" if made and "key" in made else ""
        return self.upgrade(f"/ws/{path}", b'"welcome"', headers)

    def gets(self, stack, paths):
        """Each on a connection of its own. The replies' bodies all end in a brace and a newline."""
        head = "GET {} HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: " + PEST + "\r\n\r\n"
        connect = lambda: socket.create_connection(("127.0.0.1", self.port))  # noqa: E731
        return [
            (stack.enter_context(connect()), [head.format(path).encode() for path in each], b"}\n")
            for each in paths
        ]


def message(type, **fields):
    return frame(json.dumps({"type": type, **fields}).encode())


def answered(data):
    """A message, and a ping whose reply shows that all which the message causes has come."""
    return data + message("ping", id="end")


def play(scripts):
    """Each socket sends its next request on the reply to its last, all sockets at once."""
    deadline = time.monotonic() + LONGEST
    with selectors.DefaultSelector() as selector:
        for sock, requests, end in scripts:
            sock.sendall(requests[0])
            selector.register(sock, selectors.EVENT_READ, [requests[1:], end, b""])
        while selector.get_map() and time.monotonic() < deadline:
            for key, _ in selector.select(1):
                left, end, tail = key.data
                data = key.fileobj.recv(1 << 20)
                key.data[2] = data[-12:]
                if end in tail + data or not data:
                    key.data[2] = b""
                    if left and data:
                        key.fileobj.sendall(left.pop(0))
                    else:
                        selector.unregister(key.fileobj)


# Each sets a server up, and gives the pest's scripts.


def moves_of_a_big_race(server, stack, teams=100):
    """200 pages at once, after a race of 100 teams and 80,000 moves"""
    board = {"board": ["H" * 100, "M" * 100] * 9, "start": [16, 0]}
    token = server.create("rooms", id="race", mode="race", countdown=0, **board)
    racers = [server.enter("race", token=token), *(server.enter("race") for _ in range(teams - 1))]
    play([(racers[0], [answered(message("start"))], END)])
    moves = [frame(reveal(2 * (n // 100), n % 100, b"")) for n in range(799)]
    moves.append(message("reveal", row=1, col=0))
    bursts = [answered(b"".join(moves[at : at + 20])) for at in range(0, 800, 20)]
    play([(racer, bursts.copy(), END) for racer in racers])
    for racer in racers:
        racer.close()
    assert server.http("GET", "/api/rooms/race")["race"]["phase"] == "over"
    path = "/api/rooms/race/rounds/1/moves?limit=1000&team=p{}"
    return server.gets(stack, [[path.format(1 + n % teams)] for n in range(2 * teams)])


def switching_teams(server, stack):
    """30 hosts switch teams 20 times each, after races on 707×707"""
    # The opening shows half of the cells, as a chessboard: the longest `welcome` that there is.
    rows = [("XH" * SIDE)[row % 2 : row % 2 + SIDE] for row in range(SIDE - 1)]
    board = {"board": [*rows, "H" * (SIDE - 1) + "M"], "start": [SIDE - 1, 0]}
    scripts = []
    for number in range(30):
        race = {"mode": "race", "teams": 2, "countdown": 0, "time_limit": 1, **board}
        token = server.create("rooms", id=f"race-{number}", **race)
        with server.enter(f"race-{number}", token=token) as host, server.enter(f"race-{number}"):
            play([(host, [answered(message("start"))], END)])
        scripts.append((f"race-{number}", token))
    time.sleep(1)
    switches = [answered(message("team", team=f"t{2 - turn % 2}")) for turn in range(20)]
    hosts = [stack.enter_context(server.enter(id, PEST, token)) for id, token in scripts]
    play([(host, [answered(b"")], END) for host in hosts])
    return [(host, switches.copy(), END) for host in hosts]


def views_of_played_land(server, stack):
    """1,760 views of 242×242 played cells, in 18 worlds"""
    scripts = []
    for world in (f"worlds/land-{number}" for number in range(WORLDS)):
        # New seats are limited, so a world's sockets all share one.
        headers = f"X-Forwarded-For: {PEST}\r\n"
        sock = stack.enter_context(server.upgrade(f"/ws/{world}", b"", headers))
        token = re.search(rb'"token":"(.*?)"', read_until(sock, b'"frozen_until"'))[1].decode()
        for row, col in (divmod(place, 10) for place in range(98)):
            view = message("view", row=256 * row, col=256 * col, rows=242, cols=242)
            sock = stack.enter_context(server.enter(world, PEST, token))
            scripts.append((sock, [answered(view)], END))
    return scripts[:1760]


def race_lobbies(server, stack):
    """195 race lobbies of 100×100 are entered"""
    upgrade = (
        "GET /ws/lobby-{} HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
        f"X-Forwarded-For: {PEST}\r\n\r\n"
    )
    scripts = []
    for number, (sock, _, _) in enumerate(server.gets(stack, [[]] * 195)):
        server.create("rooms", id=f"lobby-{number}", mode="race", rows=100, cols=100, mines=999)
        scripts.append((sock, [upgrade.format(number).encode()], b'{"type":"'))
    return scripts


def a_crowded_daily_win(server, stack):
    """200 requests at once for a daily table with a team of 590"""
    token = server.create("rooms", id="daily", daily=True)
    with ExitStack() as seats:
        host = seats.enter_context(server.enter("daily", token=token, as_player=True))
        for _ in range(589):
            seat = server.enter(f"daily?name={'%F0%9F%92%A3' * 32}", as_player=True)
            play([(seats.enter_context(seat), [answered(message("ready"))], END)])
        play([(host, [answered(message("start"))], END)])
        time.sleep(3 + FASTEST_WIN / 1000)  # the countdown, and a time that is ranked
        look = lambda: server.http("GET", "/api/rooms/daily", None, as_host)  # noqa: E731
        as_host, deadline = {"Authorization": f"Bearer {token}"}, time.monotonic() + LONGEST
        while (view := look())["status"] != "won" and time.monotonic() < deadline:
            safe = Solver(view["board"], 40).certain().safe
            digs = b"".join(message("reveal", row=row, col=col) for row, col in safe)
            play([(host, [answered(digs)], END)])
            time.sleep(0.05)
    assert server.http("GET", "/api/daily")["results"][0]["names"]
    return server.gets(stack, [["/api/daily"]] * 200)


CASES = [
    moves_of_a_big_race,
    switching_teams,
    views_of_played_land,
    race_lobbies,
    a_crowded_daily_win,
]


def delays_during(server, scripts):
    """Of flags in a small room, and of chords on a big board, for as long as the scripts run."""
    flags = cycle(message("flag", row=0, col=0, on=on, id="end") for on in (True, False))
    chords = cycle([message("chord", row=0, col=0, id="end")])

    def delays(sock, moves):
        found = []
        while not found or pest.is_alive():
            start = time.perf_counter()
            sock.sendall(next(moves))
            read_until(sock, END)
            found.append(1000 * (time.perf_counter() - start))
            sock.sendall(PONG)  # nothing here looks for pings, and a burst can outlast them
            time.sleep(INTERVAL)
        return found

    with server.enter("small") as small, server.enter("large") as large:
        pest = multiprocessing.get_context("fork").Process(target=play, args=[scripts])
        pest.start()
        with ThreadPoolExecutor() as threads:
            return list(threads.map(delays, [small, large], [flags, chords]))


def measure(kind, case, folder):
    store = shutil.copy(folder / "land.db", folder / "rooms.db")
    with Limited(kind, store) as server, ExitStack() as stack:
        server.create("rooms", id="small")
        server.create("rooms", id="large", board=["H" * 200, "M" * 200] * 100, start=[0, 0])
        scripts = case(server, stack)
        during = delays_during(server, scripts)
        with ExitStack() as requests:
            lobby = server.gets(requests, [["/api/lobby"] * len(each) for _, each, _ in scripts])
            beside = delays_during(server, lobby)
        server.kill()
    for file in folder.glob("rooms.db*"):
        file.unlink()
    return [figure(each) for each in (*during, *beside) for figure in (median, max)]


def bystanders(runs, others):
    print("A bystander's delay in ms, median and worst, and the worst's ratio to lobby requests:")
    with tempfile.TemporaryDirectory() as name:
        for number in range(WORLDS):
            asyncio.run(build_land(f"{name}/land.db", f"land-{number}", side=160))
        for case in CASES:
            print(f"  {case.__doc__}")
            for kind in [Sweeproom, *(other for other in others if other.has_rules)]:
                results = [measure(kind, case, Path(name)) for _ in range(runs)]
                usual = [median(figures) for figures in zip(*results, strict=True)]
                flag, chord = (
                    f"{usual[at]:.1f}, {usual[at + 1]:.0f} "
                    f"(lobby {usual[at + 4]:.1f}, {usual[at + 5]:.0f}; "
                    f"{median(run[at + 1] / run[at + 5] for run in results):.2f}×)"
                    for at in (0, 2)
                )
                print(f"    {kind.name:12}small room {flag:38} big board {chord}")
