"""Running the app on uvicorn."""

import asyncio
import errno
import logging
import os
import socket
import threading
from collections.abc import Callable
from types import FrameType

import uvicorn

from sweeproom.web.app import app_for
from sweeproom.web.http_guard import GuardedHttp
from sweeproom.web.site import Site
from sweeproom.web.tuning import fit_open_files, tune_interpreter
from sweeproom.web.wire import Wire

PING_SECONDS = 20.0
_GRACE_SECONDS = 1.0  # for clients to finish closing
_EXIT_SECONDS = 2.5


class CannotListen(Exception):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address[:2], family=family, backlog=4096, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is in use. Choose another with --port.") from None
        cause = error.strerror if isinstance(error, OSError) else error
        raise CannotListen(f"Cannot listen on {host} port {port}: {cause}.") from None


class Server(uvicorn.Server):
    """Always one process: a second worker would split a room's players."""

    def __init__(self, site: Site, listener: socket.socket, on_ready: Callable[[], None]) -> None:
        self.site = site
        self._listener = listener
        self._on_ready = on_ready
        super().__init__(
            uvicorn.Config(
                app_for(self.site),
                http=GuardedHttp,
                ws=Wire,
                ws_max_size=site.options.max_message_bytes,
                ws_ping_interval=min(PING_SECONDS, 0.7 * site.options.silence_seconds),
                ws_ping_timeout=None,  # Wire has its own, which spares a slow reader
                ws_per_message_deflate=False,  # it would compress once for each recipient
                workers=1,
                lifespan="on",
                proxy_headers=False,  # the app does this, for trusted proxies only
                server_header=False,
                access_log=False,  # a room's link is its key
                log_config=None,
            )
        )

    def run_until_signal(self) -> None:
        fit_open_files(self.site.door)
        tune_interpreter()
        self.run()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if not self.should_exit:
            backstop = threading.Timer(_EXIT_SECONDS, _abandon_store)
            backstop.daemon = True
            backstop.start()
        self.should_exit = True

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self.site.registry.start()  # here, a StoreError is not buried in a traceback
        await super().startup([self._listener])
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        deadline = asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._drop_stragglers)
        await self.site.registry.drain()
        await super().shutdown(sockets)
        deadline.cancel()

    def _drop_stragglers(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def _abandon_store() -> None:
    # Every acknowledged move is on disk already, so leaving without closing loses nothing.
    logging.getLogger("sweeproom").warning("The store is not answering. Stopping without it.")
    os._exit(0)
