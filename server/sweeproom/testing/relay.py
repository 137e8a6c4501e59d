"""A TCP relay in front of a test's server, which can be slow or cut its connections."""

import asyncio
import socket
from contextlib import suppress

from websockets.frames import Close, Frame, Opcode

from sweeproom.protocol.codes import CLOSE_RESTARTING

_LOOPBACK = "127.0.0.1"
_CHUNK_BYTES = 64 * 1024
_MOST_HELD_BYTES = 1024 * 1024  # each way; past it, the sender feels that nobody is reading
_FLUSH_SECONDS = 0.02  # for the last words of a server that has stopped
_PASSES_TO_ACCEPT = 4  # of the event loop
_GOODBYE = Frame(Opcode.CLOSE, Close(CLOSE_RESTARTING, "").serialize()).serialize(mask=False)


class Relay:
    """All its coroutines belong on one event loop."""

    def __init__(self, listener: socket.socket) -> None:
        self.port: int = listener.getsockname()[1]
        self.url = f"http://{_LOOPBACK}:{self.port}"
        self.upstream_port: int | None = None  # None while the server is down
        self.is_partitioned = False
        self._listener = listener
        self._latency = 0.0
        self._latency_changed = asyncio.Event()
        self._connections: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        self._server = await asyncio.start_server(self._accept, sock=self._listener, backlog=4096)

    async def close(self) -> None:
        # asyncio leaks a socket that it has accepted but not yet handed over, so let those arrive.
        asyncio.get_running_loop().remove_reader(self._listener)
        for _ in range(_PASSES_TO_ACCEPT):
            await asyncio.sleep(0)
        self._server.close()
        await self.set_latency(0)
        if self._connections:
            await asyncio.wait(self._connections, timeout=_FLUSH_SECONDS)
        await self.drop_connections()

    async def set_latency(self, seconds: float) -> None:
        self._latency = seconds
        self._latency_changed.set()
        self._latency_changed.clear()

    async def drop_connections(self) -> None:
        await asyncio.sleep(0)  # a task that has not begun would not close its socket
        connections = list(self._connections)
        for connection in connections:
            connection.cancel()
        await asyncio.gather(*connections, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = asyncio.create_task(self._connect(reader, writer))
        self._connections.add(task)
        task.add_done_callback(self._connections.discard)

    async def _connect(
        self, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter
    ) -> None:
        writers = [to_client]
        try:
            if (port := self.upstream_port) is None or self.is_partitioned:
                return
            # Limits and bans go by address, and a test may use any of loopback's.
            host = to_client.get_extra_info("peername", [_LOOPBACK])[0]
            from_server, to_server = await asyncio.open_connection(
                _LOOPBACK, port, local_addr=None if host == _LOOPBACK else (host, 0)
            )
            writers.append(to_server)
            async with asyncio.TaskGroup() as tasks:
                up, down = _Held(), _Held()
                tasks.create_task(up.fill(from_client))
                tasks.create_task(down.fill(from_server, answer=to_server))
                tasks.create_task(self._deliver(up, to_server))
                tasks.create_task(self._deliver(down, to_client))
        except OSError:
            pass  # the server has just stopped
        finally:
            for writer in writers:
                writer.transport.abort()

    async def _deliver(self, held: "_Held", writer: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        writer.transport.set_write_buffer_limits(0)  # so that `drain` leaves nothing unsent
        while True:
            arrived_at, data = await held.take()
            while (due := arrived_at + self._latency) > loop.time():
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(due):
                        await self._latency_changed.wait()
            if not data:
                _end(writer)
                return
            # With nobody to take it, read on to the end: the sender learns of that in its turn.
            with suppress(OSError, RuntimeError):
                if not writer.is_closing():
                    writer.write(data)
                    await writer.drain()


class _Held:
    """What is on its way in one direction. Empty bytes are its end."""

    def __init__(self) -> None:
        self._chunks: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
        self._bytes = 0
        self._taken = asyncio.Event()

    async def fill(
        self, reader: asyncio.StreamReader, answer: asyncio.StreamWriter | None = None
    ) -> None:
        now = asyncio.get_running_loop().time
        with suppress(OSError):
            while data := await reader.read(_CHUNK_BYTES):
                self._chunks.put_nowait((now(), data))
                self._bytes += len(data)
                # A stopping server waits for each client to answer its close frame. One on the
                # loop that `restart` is blocking cannot, so hang up for it.
                if answer and data.endswith(_GOODBYE):
                    _end(answer)
                while self._bytes > _MOST_HELD_BYTES:
                    self._taken.clear()
                    await self._taken.wait()
        self._chunks.put_nowait((now(), b""))

    async def take(self) -> tuple[float, bytes]:
        arrived_at, data = await self._chunks.get()
        self._bytes -= len(data)
        self._taken.set()
        return arrived_at, data


def _end(writer: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        writer.write_eof()
