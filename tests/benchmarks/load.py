"""The load generator: bare sockets and epoll, so that it stays cheaper than any server."""

import gc
import itertools
import re
import select
import time
from contextlib import contextmanager

from tests.benchmarks.targets import frame

WARM_UP = 1.0
_ID = re.compile(rb"<(\d+)>")
_PONG = frame(b"", opcode=10)


class Table:
    """A room on a striped board, where each reveal opens exactly one cell."""

    def __init__(self, name, side):
        self.name = name
        self.board = ["M" * side if row % 3 == 1 else "H" * side for row in range(side // 3 * 3)]
        self.cells = ((r, c) for r in range(len(self.board)) if r % 3 != 1 for c in range(side))
        self.sent = self.answered = 0

    def next_cell(self):
        self.sent += 1
        return next(self.cells)


class Client:
    __slots__ = ("awaited", "sock", "table", "tail")

    def __init__(self, sock, table):
        self.sock, self.table, self.tail, self.awaited = sock, table, b"", None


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
            self.target.open_room(table.name, table.board)
            for _ in range(players):
                sock = self.target.join(table.name)
                sock.setblocking(False)
                self.clients[sock.fileno()] = Client(sock, table)
                self.poll.register(sock, select.EPOLLIN)
            self.drain(0)
        self.drain(0.2)

    def drain(self, quiet):
        deadline = time.monotonic() + 2  # pings to a big crowd leave no quiet moment
        while time.monotonic() < deadline and (ready := self.poll.poll(quiet)):
            for fd, _ in ready:
                assert self.clients[fd].sock.recv(1 << 18), "the server closed a connection"
        if time.monotonic() - self._ponged > 10:  # nothing here parses frames to find the pings
            self._ponged = time.monotonic()
            for client in self.clients.values():
                client.sock.send(_PONG)

    def movers(self, each):
        by_table = itertools.groupby(self.clients.values(), key=lambda client: client.table)
        return [client for _, group in by_table for client in list(group)[:each]]

    def closed_loop(self, movers, seconds):
        """Each mover sends its next move on hearing its last. Gives the rate and the loads."""
        move, clients, ids = self.target.move, self.clients, itertools.count()

        def send(client):
            client.awaited = b"<%d>" % next(ids)
            client.sock.send(move(*client.table.next_cell(), client.awaited))

        def run(until):
            answered = 0
            while time.perf_counter() < until:
                for fd, _ in self.poll.poll(0.1):
                    client = clients[fd]
                    data = client.sock.recv(1 << 16)
                    if client.awaited:
                        data = client.tail + data
                        client.tail = data[-12:]
                        if client.awaited in data:
                            answered += 1
                            client.table.answered += 1
                            send(client)
            return answered

        for client in self.movers(movers):
            send(client)
        run(time.perf_counter() + WARM_UP)
        before = time.perf_counter(), time.process_time(), self.target.cpu_seconds()
        answered = run(before[0] + seconds)
        after = time.perf_counter(), time.process_time(), self.target.cpu_seconds()
        wall, load, server = (end - start for start, end in zip(before, after, strict=True))
        return {"rate": answered / wall, "load": load / wall, "server": server / wall}

    def verify(self):
        for table in self.tables:
            self.target.verify(table.name, table.answered)

    def open_loop(self, rate, seconds, going=lambda: True):
        """Send on a schedule, whatever comes back. Returns seconds from due to each member."""
        order = sorted(enumerate(self.clients.values()), key=lambda pair: pair[0] * 7919 % 10007)
        senders = itertools.cycle([client for _, client in order])
        members = len(self.clients) // len(self.tables)
        total, sent, heard, delays = int(rate * (WARM_UP + seconds)), 0, 0, []
        start = time.perf_counter()
        while heard < total * members:
            now = time.perf_counter()
            assert now < start + seconds + 60, "moves went missing"
            while sent < total and start + sent / rate <= now:
                client = next(senders)
                client.sock.send(self.target.move(*client.table.next_cell(), b"<%d>" % sent))
                sent += 1
            if not going():
                total = sent
            # A timeout is rounded up to a millisecond, so a quick schedule has to spin.
            for fd, _ in self.poll.poll(0 if rate > 500 else 0.001):
                client = self.clients[fd]
                data = client.tail + client.sock.recv(1 << 16)
                client.tail = data[data.rfind(b">") + 1 :][-12:]
                now = time.perf_counter()
                for id in _ID.findall(data):
                    heard += 1
                    if (due := int(id) / rate) >= WARM_UP:
                        delays.append(now - start - due)
        return delays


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
