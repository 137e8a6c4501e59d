"""The load generator: bare sockets and epoll, so that it stays cheaper than any server."""

import gc
import itertools
import re
import select
import time
from contextlib import contextmanager

from tests.benchmarks.targets import frame
from tests.benchmarks.usage import seconds_kept_waiting

WARM_UP = 1.0
PATIENCE = 30
_LAST = b"<last>"
_ID = re.compile(rb"<(\d+)>")
_PONG = frame(b"", opcode=10)


class Table:
    """A room on a striped board, where each reveal opens exactly one cell."""

    def __init__(self, name, side):
        self.name = name
        self.board = ["M" * side if row % 3 == 1 else "H" * side for row in range(side // 3 * 3)]
        self.cells = ((r, c) for r in range(len(self.board)) if r % 3 != 1 for c in range(side))
        self.sent = 0
        self.members = []

    def next_cell(self):
        self.sent += 1
        cell = next(self.cells, None)
        assert cell, "the board ran out of cells: ask for fewer seconds or runs"
        return cell


class Client:
    __slots__ = ("awaited", "heard", "log", "sock", "table", "tail")

    def __init__(self, sock, table):
        self.sock, self.table, self.tail, self.awaited = sock, table, b"", None
        self.heard, self.log = 0, None


class Crowd:
    def __init__(self, target):
        self.target = target
        self.tables = []
        self.clients = {}
        self.poll = select.epoll()
        self._ponged = time.monotonic()

    def seat(self, rooms, players, side):
        for number in range(len(self.tables), len(self.tables) + rooms):
            table = Table(f"room-{number}", side)
            self.tables.append(table)
            if not self.target.has_rules:
                table.cells = itertools.cycle(table.cells)
            self.target.open_room(table.name, table.board)
            for _ in range(players):
                sock = self.target.join(table.name)
                sock.setblocking(False)
                self.clients[sock.fileno()] = client = Client(sock, table)
                table.members.append(client)
                self.poll.register(sock, select.EPOLLIN)
            self.drain(0)
        self.drain(0.2)

    def drain(self, quiet):
        deadline = time.monotonic() + 2  # pings to a big crowd leave no quiet moment
        while time.monotonic() < deadline and (ready := self.poll.poll(quiet)):
            for fd, _ in ready:
                assert self.clients[fd].sock.recv(1 << 18), "the server closed a connection"
        self.keep_alive()

    def keep_alive(self):
        if time.monotonic() - self._ponged > 8:  # nothing here parses frames to find the pings
            self._ponged = time.monotonic()
            for client in self.clients.values():
                client.sock.send(_PONG)

    @contextmanager
    def metered(self):
        """Fills in the moves and the seconds that the block took."""

        def ours():
            return {
                "moves": sum(table.sent for table in self.tables),
                "wall": time.perf_counter(),
                "load": time.process_time(),
                "waiting": seconds_kept_waiting(),
            }

        used = {}
        server = self.target.cpu_seconds()  # slow to read, so outside our own clocks
        before = ours()
        yield used
        used.update({key: value - before[key] for key, value in ours().items()})
        used["server"] = self.target.cpu_seconds() - server

    def closed_loop(self, movers, seconds, warm_up=WARM_UP):
        """Each mover sends its next move on hearing its last. Gives the rate and the loads."""
        if warm_up:
            self.closed_loop(movers, warm_up, 0)
        sent = {table: [] for table in self.tables}
        for client in self.clients.values():
            client.heard, client.tail = 0, b""
            client.log = [] if client is client.table.members[-1] else None
        with self.metered() as used:
            self._move_flat_out(movers, seconds, sent)
        self._check_delivery(sent)
        shares = {key: used[key] / used["wall"] for key in ("load", "server", "waiting")}
        cpu = 1e6 * used["server"] / used["moves"]
        return {"rate": used["moves"] / used["wall"], "cpu": cpu, **shares}

    def _move_flat_out(self, movers, seconds, sent):
        move, ids = self.target.move, itertools.count()
        until = time.perf_counter() + seconds

        def send(client):
            client.awaited = b"<%d>" % next(ids)
            sent[client.table].append(client.awaited)
            client.sock.send(move(*client.table.next_cell(), client.awaited))

        moving = [client for table in self.tables for client in table.members[:movers]]
        for client in moving:
            send(client)
        outstanding = len(moving)
        while outstanding:
            for client in self._answered(until + PATIENCE):
                if time.perf_counter() < until:
                    send(client)
                else:
                    outstanding -= 1

    def _answered(self, deadline):
        """Read what has come, and yield each client that hears the id that it awaits."""
        assert time.perf_counter() < deadline, "moves went missing"
        clients = self.clients
        for fd, _ in self.poll.poll(0.1):
            client = clients[fd]
            data = client.sock.recv(1 << 16)
            assert data, "the server closed a connection"
            client.heard += len(data)
            if client.log is not None:
                client.log.append(data)
            if client.awaited:
                data = client.tail + data
                client.tail = data[-12:]
                if client.awaited in data:
                    client.awaited = None
                    yield client

    def _check_delivery(self, sent):
        """To search every member's stream would cost more than the server spends on sending it.

        So one member of each room must have every move, once. The rest must have as many bytes,
        give or take pings and framing, and hear one last move.
        """
        for client in self.clients.values():
            client.awaited, client.tail = _LAST, b""
        for table in self.tables:
            table.members[0].sock.send(self.target.move(*table.next_cell(), _LAST))
        waiting, deadline = len(self.clients), time.perf_counter() + PATIENCE
        while waiting:
            waiting -= len(list(self._answered(deadline)))
        for table, ids in sent.items():
            witness = table.members[-1]
            heard = [found[0] for found in _ID.finditer(b"".join(witness.log))]
            assert sorted(heard) == sorted(ids), f"{table.name} did not hear each move once"
            least = min(client.heard for client in table.members)
            assert least > 0.9 * witness.heard, f"a member of {table.name} missed moves"

    def verify(self):
        for table in self.tables:
            if table.sent:
                self.target.verify(table.name, table.sent)

    def open_loop(self, rate, seconds, going=lambda: True, warm_up=WARM_UP):
        """Send on a schedule, whatever comes back.

        Returns the seconds from when each move was due until each member had it, and until it was
        sent. The second is the generator's own part of the first.
        """
        order = sorted(enumerate(self.clients.values()), key=lambda pair: pair[0] * 7919 % 10007)
        senders = itertools.cycle([client for _, client in order])
        members = len(self.clients) // len(self.tables)
        for client in self.clients.values():
            client.heard, client.tail = client.table.sent, b""
        total, sent, heard, delays, lateness = int(rate * (warm_up + seconds)), 0, 0, [], []
        start = time.perf_counter()
        while heard < total * members:
            assert time.perf_counter() < start + seconds + PATIENCE, "moves went missing"
            while sent < total and (late := time.perf_counter() - start - sent / rate) >= 0:
                client = next(senders)
                client.sock.send(self.target.move(*client.table.next_cell(), b"<%d>" % sent))
                lateness.append(late)
                sent += 1
            if not going():
                total = sent
            # A timeout is rounded up to a millisecond, so a quick schedule has to spin.
            # Few are read at a time, so that a burst of them does not hold up the next send.
            for fd, _ in self.poll.poll(0 if rate > 500 else 0.001, 8):
                client = self.clients[fd]
                data = client.sock.recv(1 << 16)
                now = time.perf_counter()
                assert data, "the server closed a connection"
                data = client.tail + data
                client.tail = data[data.rfind(b">") + 1 :][-12:]
                for id in _ID.findall(data):
                    heard += 1
                    client.heard += 1
                    if (due := int(id) / rate) >= warm_up:
                        delays.append(now - start - due)
        for client in self.clients.values():
            assert client.heard == client.table.sent, "a member did not hear each move once"
        return delays, lateness


@contextmanager
def crowd_on(kind):
    with kind() as target:
        crowd = Crowd(target)
        gc.disable()
        try:
            yield crowd
            crowd.verify()
        finally:
            gc.enable()
            target.kill()  # first, so that it has no hang-ups to complain of
            crowd.poll.close()
            for client in crowd.clients.values():
                client.sock.close()
