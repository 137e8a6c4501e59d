"""The servers under test. Each runs on a core of its own, and has its own way to say a move."""

import http.client
import json
import os
import socket
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from tests.benchmarks.usage import cpu_seconds, resident_bytes
from tests.support.services import free_port

HERE = Path(__file__).parent
LOAD_CORE, SERVER_CORE = sorted(os.sched_getaffinity(0))[:2]
# Each server runs its own code, on its own defaults, whatever this shell has set.
_ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name != "PYTHONPATH" and not name.startswith("SWEEPROOM_")
}


def frame(payload, opcode=1):
    """A client's frame. A mask of zeros is as much work for the server, and none for us."""
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else struct.pack("!BH", 0xFE, size)
    return bytes([0x80 | opcode]) + length + b"\0\0\0\0" + payload


def reveal(row, col, id):
    return b'{"type":"reveal","row":%d,"col":%d,"round":1,"id":"%b"}' % (row, col, id)


def read_until(sock, marker):
    seen = b""
    while marker not in seen:
        data = sock.recv(1 << 16)
        assert data, f"closed before {marker}: {seen[-300:]}"
        seen = seen[-400:] + data
    return seen


class Target:
    has_rules = False

    def __enter__(self):
        self.port = free_port()
        self.folder = tempfile.TemporaryDirectory()
        self.child = subprocess.Popen(
            self.command(),
            stdout=subprocess.DEVNULL,
            env=_ENVIRONMENT,
            preexec_fn=lambda: os.sched_setaffinity(0, {SERVER_CORE}),
        )
        for _ in range(1000):
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.port)):
                return self
            time.sleep(0.02)
        self.__exit__()
        raise RuntimeError(f"{self.name} did not start")

    def __exit__(self, *error):
        self.kill()
        self.folder.cleanup()

    def kill(self):
        self.child.kill()
        self.child.wait()

    def cpu_seconds(self):
        return cpu_seconds(self.child.pid)

    def resident_bytes(self):
        return resident_bytes(self.child.pid)

    def http(self, method, path, body=None, headers=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            headers = {"Content-Type": "application/json", **(headers or {})}
            connection.request(
                method, path, json.dumps(body) if isinstance(body, dict) else body, headers
            )
            return json.load(connection.getresponse())

    def upgrade(self, path, until=b"\r\n\r\n", headers=""):
        sock = socket.create_connection(("127.0.0.1", self.port), timeout=30)
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        sock.sendall(
            f"GET {path} HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            f"{headers}Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        read_until(sock, until)
        return sock

    def open_room(self, room, board):
        pass

    def join(self, room):
        return self.upgrade(f"/ws/{room}")

    def move(self, row, col, id):
        return frame(reveal(row, col, id))

    def verify(self, room, moves):
        pass


class Sweeproom(Target):
    name, store, python, has_rules = "Sweeproom", None, sys.executable, True

    def command(self):
        flags = ["--port", str(self.port), "--store", self.store or f"{self.folder.name}/rooms.db"]
        return [self.python, "-m", "sweeproom", "serve", "--no-rate-limits", *flags]

    def open_room(self, room, board):
        assert "token" in self.http("POST", "/api/rooms", {"id": room, "board": board})

    def join(self, room):
        return self.upgrade(f"/ws/{room}?batch=1", until=b'"welcome"')

    def verify(self, room, moves):
        """Every move that was counted opened exactly one cell."""
        view = self.http("GET", f"/api/rooms/{room}")
        opened = view["rows"] * view["cols"] - view["mines"] - view["left"]
        assert view["seq"] == opened == moves, f"{moves} moves opened {opened} cells in {room}"


class Uncompressed(Target):
    """The baseline, for clients that do not offer compression."""

    name = "no deflate"

    def command(self):
        return [sys.executable, HERE / "baseline.py", str(self.port)]


class Baseline(Uncompressed):
    """Browsers and `websockets` offer compression. Of these servers, only this one takes it."""

    name = "baseline"

    def join(self, room):
        offer = "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"
        sock = self.upgrade(f"/ws/{room}", headers=offer)
        return Inflating(fileno=sock.detach())


class Inflating(socket.socket):
    """Gives the text of the short, compressed frames that it receives."""

    def __init__(self, fileno):
        super().__init__(fileno=fileno)
        self._inflate, self._rest = zlib.decompressobj(-15).decompress, b""

    def recv(self, size):
        received = super().recv(size)
        data, at, parts = self._rest + received, 0, []
        while at + 2 <= len(data) and (end := at + 2 + data[at + 1]) <= len(data):
            if data[at] == 0xC1:
                parts += (data[at + 2 : end], b"\0\0\xff\xff")
            at = end
        self._rest = data[at:]
        return self._inflate(b"".join(parts)) or (received and b" ")


class BatchedWs(Target):
    name, script = "batched ws", "ws.js"

    def command(self):
        return ["node", HERE / "peers" / self.script, str(self.port)]


class SocketIo(BatchedWs):
    name, script = "Socket.IO", "socketio.js"

    def join(self, room):
        sock = self.upgrade(f"/socket.io/?EIO=4&transport=websocket&room={room}", until=b'"sid"')
        sock.sendall(frame(b"40"))
        read_until(sock, b'40{"sid"')
        return sock

    def move(self, row, col, id):
        return frame(b'42["move",%b]' % reveal(row, col, id))


class Colyseus(BatchedWs):
    name, script = "Colyseus", "colyseus.js"
    JOIN_ROOM, ROOM_DATA = b"\x0a", b"\x0d"

    def join(self, room):
        seat = self.http("POST", "/matchmake/joinOrCreate/relay", {"room": room})
        path = "/{processId}/{roomId}".format(**seat["room"]) + f"?sessionId={seat['sessionId']}"
        sock = self.upgrade(path, until=b"none")  # the name of its serializer
        sock.sendall(frame(self.JOIN_ROOM, opcode=2))
        return sock

    def move(self, row, col, id):
        move = {"type": "reveal", "row": row, "col": col, "round": 1, "id": id.decode()}
        return frame(self.ROOM_DATA + b"\xa4move" + msgspec.msgpack.encode(move), opcode=2)


NODE_PEERS = [SocketIo, Colyseus, BatchedWs]
PEERS = {
    "socketio": SocketIo,
    "colyseus": Colyseus,
    "ws": BatchedWs,
    "baseline": Baseline,
    "no-deflate": Uncompressed,
}
