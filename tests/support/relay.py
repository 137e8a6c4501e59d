"""A TCP relay on loopback that stands for a bad network, or for a proxy that ends TLS."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, port):
        self.port = self.url = None
        self.dropped_header = None
        self.swallowed = 0  # bytes
        self._upstream = port
        self._links = []
        self._tasks = set()
        self._doomed = None

    def swallow(self, *directions):
        """From now on, the open WebSockets lose what goes "up" or "down"."""
        for link in self._links:
            if link["websocket"]:
                link["swallowed"] = directions

    def lose_the_reply_to(self, marker, hang_up):
        """The next request that holds these bytes arrives, but its reply does not."""
        self._doomed = marker, hang_up

    @property
    def has_lost_it(self):
        return self._doomed is None

    def lead_to(self, server):
        """New connections go there, as when a server is replaced."""
        self._upstream = urlsplit(server.url).port

    def cut(self):
        for link in self._links:
            for writer in link["writers"]:
                writer.transport.abort()

    async def _carry(self, client_reader, client_writer):
        self._tasks.add(asyncio.current_task())
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self._upstream)
        link = {"writers": (client_writer, server_writer), "swallowed": (), "websocket": False}
        self._links.append(link)

        async def copy(direction, reader, writer):
            with suppress(OSError):
                while data := await reader.read(65536):
                    link["websocket"] |= data.startswith(b"HTTP/1.1 101")
                    if direction == "up" and self.dropped_header:
                        data = re.sub(rb"(?im)^%s:.*\n" % self.dropped_header, b"", data)
                    if direction == "up" and self._doomed and self._doomed[0] in data:
                        link.update(swallowed=("down",), hang_up=self._doomed[1])
                        self._doomed = None
                    if direction not in link["swallowed"]:
                        writer.write(data)
                    elif link.get("hang_up"):
                        break
                    else:
                        self.swallowed += len(data)
            writer.transport.abort()

        await asyncio.gather(
            copy("up", client_reader, server_writer), copy("down", server_reader, client_writer)
        )


@asynccontextmanager
async def relay(server, tls=None):
    network = Relay(urlsplit(server.url).port)
    listener = await asyncio.start_server(network._carry, "127.0.0.1", 0, ssl=tls)
    network.port = listener.sockets[0].getsockname()[1]
    network.url = f"http://127.0.0.1:{network.port}"
    try:
        yield network
    finally:
        listener.close()
        network.cut()
        await asyncio.gather(*network._tasks)
