"""A link straight to the socket, as a uvicorn protocol.

Plain ASGI costs a task switch and a fresh frame for every recipient of every message, and gives
no way to drop a client that has stopped reading. This class keeps uvicorn's handshake, then
offers itself to the app as an ASGI extension.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame
from websockets.protocol import State

from sweeproom.engine.actor import STOPPING
from sweeproom.protocol.bundle import Bundle
from sweeproom.protocol.codes import CLOSE_RESTARTING
from sweeproom.serve.framing import next_frame, serialize
from sweeproom.web.context import Context
from sweeproom.web.ws.connection import EXTENSION, Connection

_OPEN = State.OPEN
_SLICE = 1024  # bytes parsed at a time, so that one client's burst holds nobody up


class _Discarding(asyncio.Queue[Any]):
    def put_nowait(self, item: Any) -> None:
        pass


# In place of what uvicorn keeps for ASGI's `receive` and `send`, once nobody will call those.
_NO_READER = _Discarding()
_NO_WRITER = asyncio.Event()


class WebSocketProtocol(WebSocketsSansIOProtocol):
    # What each message reads, uvicorn's attributes too, lies together and not in a big dict.
    __slots__ = (
        *("_batch", "_behind", "_client", "_max_size", "_partial"),
        *("close_sent", "conn", "frames", "handshake_initiated", "read_paused", "transport"),
        # With under 30 left, all connections share the keys of their dicts.
        *("_alive_at", "_context", "_rest", "_watchdog", "_woken", "request", "response", "scope"),
    )

    _unread = memoryview(b"")  # held back until the client has credit
    _last_bytes = 4 * _SLICE  # still to be parsed once we have said goodbye

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        app: Any = self.config.app
        self._context: Context = app.state.context
        self._max_size = self.config.ws_max_size
        self._client: Connection | None = None
        self._batch = False
        self._behind = False  # whether the client has yet to take much of what was written
        self._partial = b""  # the start of a frame
        self._alive_at = 0.0
        self._watchdog: asyncio.TimerHandle | None = None
        self._woken: asyncio.Future[None] | None = None
        self._rest: Callable[[], Awaitable[None]] | None = None

    # What the app calls.

    def attach(self, connection: Connection, batch: bool) -> None:
        self._batch = batch
        self._client = connection
        self._alive_at = self.loop.time()
        self._watch()

    def continue_with(self, rest: Callable[[], Awaitable[None]]) -> None:
        """Run this once the app has returned, so that no idle client holds the app's stack."""
        self._rest = rest

    def write(self, bundle: Bundle) -> None:
        data = bundle.raw.get(self._batch)
        if data is None:
            data = bundle.raw[self._batch] = serialize(bundle.frames(self._batch))
        if self.close_sent or self.transport.is_closing():
            return
        self.transport.write(data)
        if self._behind:
            self._context.backlogs.note(self.transport, data, len(data))

    def finish(self, code: int) -> None:
        if not self._ended:
            self.conn.send_close(code)
            self._linger()

    async def pump(self, connection: Connection) -> None:
        if not self._ended:
            self._context.connections.stop_waiting(self.transport)
        while not self._ended:
            if self.read_paused:
                await connection.credit()
                self._read_slice()
            else:
                self._woken = self.loop.create_future()
                await self._woken
        if not self.disconnected:
            self._context.connections.wait(self.transport)

    # What uvicorn calls.

    async def run_asgi(self) -> None:
        self.app = self._run_app
        await super().run_asgi()

    def data_received(self, data: bytes) -> None:
        client = self._client
        if not self.handshake_initiated:
            super().data_received(data)
        elif self.close_sent:
            self._parse_last(data)
        elif len(data) <= _SLICE and not self.read_paused and client and client.has_credit():
            self._parse(data)
        else:
            self._unread = memoryview(bytes(self._unread) + data)
            self.read_paused = True
            self.transport.pause_reading()
            self._wake()

    def send_receive_event_to_app(self) -> None:
        data, self.frames = b"".join(self.frames), []
        if self._client:
            self._client.receive(data, is_text=self.curr_msg_data_type == "text")

    def handle_cont(self, event: Frame) -> None:
        if event.data or event.fin:  # empty fragments count towards no size limit
            super().handle_cont(event)

    def handle_ping(self) -> None:
        if self.conn.state is _OPEN:  # otherwise the pong goes out with the close frame
            pong = Bundle(())
            pong.raw[self._batch] = b"".join(self.conn.data_to_send())
            self.write(pong)

    def handle_pong(self, event: Frame) -> None:
        self._alive_at = self.loop.time()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._behind = True

    def resume_writing(self) -> None:
        self._behind = False
        super().resume_writing()
        self._context.backlogs.clear(self.transport)

    def shutdown(self) -> None:
        if self._client:
            self._client.turn_away(STOPPING, CLOSE_RESTARTING)
        else:
            super().shutdown()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._watchdog:
            self._watchdog.cancel()
        self._context.connections.stop_waiting(self.transport)
        self._context.backlogs.clear(self.transport)
        # With its cycles broken, the connection is freed now and not at some full collection.
        self.conn.parser.close()
        self._client = None
        self._wake()

    # After the handshake.

    async def _run_app(self, scope: Any, receive: Any, send: Any) -> None:
        del self.app  # a cycle
        scope["extensions"][EXTENSION] = {"link": self}
        try:
            await self.config.loaded_app(scope, receive, send)
        finally:
            del scope["extensions"][EXTENSION]
        if rest := self._rest:
            self._rest = scope = None
            self._forget_handshake()
            await rest()

    def _forget_handshake(self) -> None:
        """These are about a third of an idle connection's memory."""
        self.request.headers.clear()  # the parser holds on to the request
        del self.request, self.response, self.scope
        self.queue, self.writable = _NO_READER, _NO_WRITER

    # Reading.

    @property
    def _ended(self) -> bool:
        return self.close_sent or self.disconnected or self.conn.state is not _OPEN

    def _read_slice(self) -> None:
        if self._ended:
            return
        data, self._unread = bytes(self._unread[:_SLICE]), self._unread[_SLICE:]
        self._parse(data)
        if not self._behind:
            self._alive_at = self.loop.time()  # its pongs are waiting behind its own messages
        if not self._unread:
            self._resume()

    def _parse(self, data: bytes) -> None:
        data, start, self._partial = self._partial + data, 0, b""
        while start < len(data) and (frame := next_frame(data, start, self._max_size)):
            end, text = frame
            if text is None or self.frames or not self._client or self.conn.close_sent:
                self._parse_unusual(data[start:end])
            else:
                self._client.receive(text, is_text=True)
            start = end
        self._partial = data[start:]

    def _parse_unusual(self, data: bytes) -> None:
        self.conn.receive_data(data)
        failed = self.conn.parser_exc and not self.close_sent and not self.transport.is_closing()
        closing = self.conn.close_sent
        if failed and self._client and closing and closing.code == CloseCode.MESSAGE_TOO_BIG:
            self._client.warn(self._client.too_large())
        self.handle_events()
        if failed:
            self._linger()
            self._half_close()
        elif closing:
            self._wake()

    def _parse_last(self, data: bytes) -> None:
        """Look a little way for the client's close frame. Past that, its bytes are not worth it."""
        left, self._last_bytes = self._last_bytes, self._last_bytes - len(data)
        if self._last_bytes >= 0:
            self._parse(data)
        elif left >= 0:
            self._half_close()

    def _half_close(self) -> None:
        if self.transport.can_write_eof() and not self.transport.is_closing():
            self.transport.write_eof()

    def _resume(self) -> None:
        self._unread = memoryview(b"")
        if self.read_paused and not self.transport.is_closing():
            self.transport.resume_reading()
        self.read_paused = False

    def _wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

    # Ending.

    def _linger(self) -> None:
        """Send the close frame and read on: closing with input unread could destroy it."""
        self.stop_keepalive()
        self.close_sent = True
        if not self.transport.is_closing():
            self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)
        unread = bytes(self._unread)
        self._resume()
        if unread and not self.conn.parser_exc:
            self._parse_last(unread)
        self._wake()

    def _watch(self) -> None:
        left = self._alive_at + self._context.options.silence_seconds - self.loop.time()
        if left > 0:
            self._watchdog = self.loop.call_later(left + 0.01, self._watch)
        else:
            self._context.connections.drop(self.transport, "silent")
