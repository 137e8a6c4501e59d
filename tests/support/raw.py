"""Bare TCP, for clients that misbehave."""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from tests.support.players import PATIENCE

H2C = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
UPGRADE = (
    b"GET /ws/%b HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def narrow_socket(server):
    """One whose kernel buffer soaks up little."""
    sock = socket.socket()
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16 * 1024)
    sock.connect(("127.0.0.1", urlsplit(server.url).port))
    return sock


@asynccontextmanager
async def raw(server, opening=b""):
    reader, writer = await asyncio.open_connection(sock=narrow_socket(server))
    writer.write(opening)
    try:
        yield reader, writer
    finally:
        writer.transport.abort()


async def to_the_end(reader):
    async with asyncio.timeout(PATIENCE):
        with suppress(ConnectionError):
            return await reader.read()
    return b""
