"""uvicorn's HTTP protocol, put right where a request offers to switch to another protocol."""

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Error

_WEBSOCKET_VERSION = b"13"


class UpgradingHttp(HttpToolsProtocol):
    """Any offer but a WebSocket, such as `Upgrade: h2c`, is declined: the request is served as is.

    The parser skips the body of a request that offers an upgrade. So that request is parsed a
    second time, without the offer.
    """

    _declining = False

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        while data:
            data = self._parse(data)

    def on_headers_complete(self) -> None:
        offers = self.parser.should_upgrade() and bool(self._values(b"upgrade"))
        self._declining = offers and not self._should_upgrade()
        if not self._declining:
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._declining:
            super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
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
