"""uvicorn's HTTP protocol, with the limits that it lacks: on time, headers and pipelining.

Any offer of another protocol but a WebSocket, such as `Upgrade: h2c`, is declined, and the request
is served as it is. The parser skips the body of such a request, so it is parsed a second time,
without the offer.
"""

import asyncio
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from sweeproom.options import KIB
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Error
from sweeproom.serve.request_timer import RequestTimer
from sweeproom.web.context import Context
from sweeproom.web.sizes import readable_size

_MOST_HEAD_BYTES = 64 * KIB
_MOST_PIPELINED = 32
_WEBSOCKET_VERSION = b"13"


class HttpProtocol(HttpToolsProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        app: Any = self.config.app
        self._context: Context = app.state.context
        self._head_bytes = 0  # of headers or trailers: since the last byte of a body
        self._running: RequestResponseCycle | None = None
        self._declining = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._timer = RequestTimer(self._context, transport, self._is_our_turn)
        self._context.connections.wait(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._running:  # uvicorn tells only the last of several pipelined requests
            self._running.disconnected = True
            self._running.message_event.set()
            self._running = None
        super().connection_lost(exc)
        self._timer.cancel()
        self._context.connections.stop_waiting(self.transport)
        self._context.backlogs.clear(self.transport)

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        self._unset_keepalive_if_required()
        while data:
            data = self._parse(data)
        if self._head_bytes > _MOST_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The headers are over {readable_size(_MOST_HEAD_BYTES)}.")

    def on_headers_complete(self) -> None:
        if len(self.pipeline) >= _MOST_PIPELINED:
            raise OverflowError  # the parser turns this into a 400
        self._head_bytes = 0
        self._timer.advance()
        self._context.connections.wait(self.transport)
        offers = self.parser.should_upgrade() and bool(self._values(b"upgrade"))
        self._declining = offers and not self._should_upgrade()
        if not self._declining:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        self._timer.advance(len(body))
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        if not self._declining:
            super().on_message_complete()

    def on_response_complete(self) -> None:
        self._timer.advance()
        super().on_response_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._timer.fall_behind()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._context.backlogs.clear(self.transport)

    def handle_websocket_upgrade(self) -> None:
        self._timer.cancel()
        if self._values(b"sec-websocket-version") != [_WEBSOCKET_VERSION]:
            self._refuse(
                "This server speaks only version 13 of WebSocket.",
                b"sec-websocket-version: %b\r\n" % _WEBSOCKET_VERSION,
            )
            return
        # The handshake is parsed again, by a library that refuses a line of over 8 KiB, as a site's
        # cookies can be. It gets only what it reads, and the app gets everything.
        self.scope["headers"] = [
            (b"connection", b"upgrade"),
            (b"upgrade", b"websocket"),
            *(header for header in self.headers if header[0].startswith(b"sec-websocket-")),
        ]
        super().handle_websocket_upgrade()
        if not self.transport.is_closing():
            websocket = self.transport.get_protocol()
            assert isinstance(websocket, WebSocketsSansIOProtocol)
            websocket.scope["headers"] = self.headers
            del self.parser  # a cycle, which would keep this protocol until a collection

    def send_400_response(self, msg: str) -> None:
        self._refuse(f"{msg} Send one well-formed request at a time.")

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._running = cycle
        super()._start_asgi_task(cycle, app)

    def _is_our_turn(self) -> bool:
        cycle, unsent = self.cycle, self.transport.get_write_buffer_size()
        return bool(cycle) and not (cycle.more_body or cycle.response_complete or unsent)

    def _should_upgrade(self) -> bool:
        # Not uvicorn's own test, which reads only the last `Connection` header.
        return self.parser.get_method() == b"GET" and b"websocket" in self._values(b"upgrade")

    def _parse(self, data: bytes) -> bytes:
        """Returns what is to be parsed again."""
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self.logger.warning("Invalid HTTP request received.")
            self.send_400_response("Invalid HTTP request received.")
        except httptools.HttpParserUpgrade as upgrade:
            if self._declining:
                return self._start_again() + data[upgrade.args[0] :]
            if self._should_upgrade():
                self.handle_websocket_upgrade()
        return b""

    def _start_again(self) -> bytes:
        """Take a new parser. Returns the request's head, less its offer."""
        version = self.parser.get_http_version().encode()
        lines = [b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, version)]
        lines += [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn does
        return b"\r\n".join([*lines, b"", b""])

    def _values(self, header: bytes) -> list[bytes]:
        lists = (value for name, value in self.headers if name == header)
        return [value.strip().lower() for each in lists for value in each.split(b",")]

    def _refuse(self, message: str, headers: bytes = b"") -> None:
        body = encode(Error("bad_message", message))
        self.transport.write(
            b"HTTP/1.1 400 Bad Request\r\ncontent-type: application/json\r\n%b"
            b"content-length: %d\r\nconnection: close\r\n\r\n%b" % (headers, len(body), body)
        )
        self.transport.close()
