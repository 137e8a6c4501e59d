"""Our limits on sockets, around uvicorn's protocols as they come.

It sees them only through asyncio and ASGI, so it suits any version.
"""

import asyncio
from typing import Any

import uvicorn
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sweeproom.serve.request_timer import RequestTimer
from sweeproom.web.context import Context


class StockSockets:
    """Give uvicorn this as its app, and `protocol` as its HTTP protocol."""

    def __init__(self, app: ASGIApp, context: Context) -> None:
        self.app = app
        self.context = context
        self.by_ends: dict[tuple[object, ...], _Socket] = {}
        # Unlike httptools, h11 bounds headers and pipelining, and keeps the body of an h2c offer.
        stock = uvicorn.Config(app, http="h11", ws="none", log_config=None)
        stock.load()
        self._http: Any = stock.http_protocol_class

    def protocol(self, *args: Any, **kwargs: Any) -> asyncio.Protocol:
        return _Socket(self, self._http(*args, **kwargs))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket = self.by_ends.get(_ends(scope.get("client"), scope.get("server")))
        await (socket.serve if socket else self.app)(scope, receive, send)


class _Socket(asyncio.Protocol):
    def __init__(self, sockets: StockSockets, inner: asyncio.Protocol) -> None:
        self._sockets = sockets
        self._context = sockets.context
        self._inner = inner
        self._scope: Scope | None = None  # of the request that the app is serving
        self._awaits_body = False
        self._writable = asyncio.Event()
        self._writable.set()
        self._loop = asyncio.get_running_loop()
        self._heard_at = 0.0
        self._watchdog: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._transport = transport
        self._ends = _ends(*map(transport.get_extra_info, ("peername", "sockname")))
        self._sockets.by_ends[self._ends] = self
        self._inner.connection_made(transport)
        self._timer = RequestTimer(self._context, transport, self._is_our_turn)
        self._context.connections.wait(transport)

    def data_received(self, data: bytes) -> None:
        self._heard_at = self._loop.time()
        self._inner.data_received(data)
        self._stay_in_front()
        # uvicorn answers pings however far behind the client is.
        if not self._writable.is_set():
            unsent = self._transport.get_write_buffer_size()
            self._context.backlogs.note(self._transport, data, min(len(data), unsent))

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self._inner.pause_writing()
        self._writable.clear()
        self._timer.fall_behind()

    def resume_writing(self) -> None:
        self._inner.resume_writing()
        self._writable.set()
        self._context.backlogs.clear(self._transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._sockets.by_ends.pop(self._ends, None)
        self._timer.cancel()
        if self._watchdog:
            self._watchdog.cancel()
        self._writable.set()
        self._context.connections.stop_waiting(self._transport)
        self._context.backlogs.clear(self._transport)
        self._inner.connection_lost(exc)

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_more_body = scope["type"] == "http"

        async def counted_receive() -> Message:
            nonlocal has_more_body
            if not has_more_body:
                return await receive()
            self._awaits_body = True
            message = await receive()
            self._awaits_body, has_more_body = False, message.get("more_body", False)
            self._timer.advance(len(message.get("body", b"")))
            return message

        async def paced_send(message: Message) -> None:
            if message["type"] == "websocket.accept":
                self._context.connections.stop_waiting(self._transport)
                self._heard_at = self._loop.time()
                self._watch_for_silence()
            elif message["type"] == "websocket.send":
                await self._writable.wait()  # some versions would buffer without end
            elif message["type"] == "websocket.close":
                self._begin(None)
            await send(message)

        self._stay_in_front()
        self._begin(scope)
        try:
            await self._sockets.app(scope, counted_receive, paced_send)
        finally:
            if self._scope is scope:  # or the next request has begun
                self._begin(None)

    def _begin(self, scope: Scope | None) -> None:
        """Start on a request, or on the wait for the next one or for the socket to close."""
        self._scope, self._awaits_body = scope, False
        self._timer.advance()
        if self._is_open:
            self._context.connections.wait(self._transport)

    def _is_our_turn(self) -> bool:
        if self._scope is None:
            return False
        if self._scope["type"] == "websocket":
            return True
        return not (self._awaits_body or self._transport.get_write_buffer_size())

    def _watch_for_silence(self) -> None:
        """uvicorn pings a WebSocket, so a client that is still there has something to answer."""
        left = self._heard_at + self._context.options.silence_seconds - self._loop.time()
        if left > 0:
            self._watchdog = self._loop.call_later(left + 0.01, self._watch_for_silence)
        elif self._is_open:
            self._context.connections.drop(self._transport, "silent")

    @property
    def _is_open(self) -> bool:
        return self._sockets.by_ends.get(self._ends) is self

    def _stay_in_front(self) -> None:
        """uvicorn hands the transport to another protocol when it becomes a WebSocket."""
        protocol = self._transport.get_protocol()
        if protocol is not self and isinstance(protocol, asyncio.Protocol):
            self._inner = protocol
            self._transport.set_protocol(self)


def _ends(client: Any, server: Any) -> tuple[object, ...]:
    return (*(client or ())[:2], *(server or ())[:2])
