"""A link over plain ASGI, for any server. Slower than the one of `sweeproom serve`."""

import asyncio
from contextlib import suppress

import anyio
from starlette.websockets import WebSocket, WebSocketDisconnect

from sweeproom.options import Options
from sweeproom.protocol.bundle import Bundle
from sweeproom.web.ws.connection import Connection


class AsgiLink:
    def __init__(self, websocket: WebSocket, options: Options, batch: bool) -> None:
        self._websocket = websocket
        self._options = options
        self._batch = batch
        self._backlog = 0
        self._largest = 0  # one write of any size is free, for a big board's `welcome`
        self._outbox: asyncio.Queue[bytes | int] = asyncio.Queue()  # frames, then a close code
        self._open = True
        self._life = anyio.CancelScope()

    def write(self, bundle: Bundle) -> None:
        if self._backlog - self._largest > self._options.max_backlog_bytes:
            self._life.cancel()
        elif self._open:
            size = sum(map(len, bundle.frames(self._batch)))
            self._backlog += size
            self._largest = max(self._largest, size)
            for frame in bundle.frames(self._batch):
                self._outbox.put_nowait(frame)

    def finish(self, code: int) -> None:
        self._open = False
        self._outbox.put_nowait(code)

    async def pump(self, connection: Connection) -> None:
        with self._life:
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(self._drain)
                await self._read(connection)
                self._life.cancel()
        self._open = False

    async def _read(self, connection: Connection) -> None:
        while (event := await self._websocket.receive())["type"] == "websocket.receive":
            text = event.get("text")
            data = event["bytes"] if text is None else text.encode(errors="surrogatepass")
            if len(data) > self._options.max_message_bytes:
                connection.turn_away(connection.too_large())
            connection.receive(data, is_text=text is not None)
            await connection.credit()

    async def _drain(self) -> None:
        # Servers differ in what they raise for a socket that has gone. The reader ends the link
        # then, so that moves which the client sent before going are still played.
        with suppress(WebSocketDisconnect, RuntimeError):
            while isinstance(item := await self._outbox.get(), bytes):
                self._life.deadline = anyio.current_time() + self._options.silence_seconds
                await self._websocket.send_text(item.decode())
                self._life.deadline = float("inf")
                self._backlog -= len(item)
            self._life.deadline = anyio.current_time() + self._options.silence_seconds
            await self._websocket.close(item)
        self._open = False
