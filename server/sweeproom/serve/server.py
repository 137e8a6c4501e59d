"""Running the app on uvicorn."""

import asyncio
import errno
import logging
import os
import socket
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any

import uvicorn

from sweeproom.refusal import Refusal
from sweeproom.serve.http_protocol import HttpProtocol
from sweeproom.serve.tuning import fit_open_files, tune_interpreter
from sweeproom.serve.ws_protocol import WebSocketProtocol
from sweeproom.web.app import app_for
from sweeproom.web.context import Context

logger = logging.getLogger("sweeproom")

PING_SECONDS = 20.0
# A stop's timetable, from its start.
_ANSWER_SECONDS = 0.8  # for requests to finish; the rest are answered `unavailable`
_GRACE_SECONDS = 1.2  # for clients to finish closing
_EXIT_SECONDS = 2.5


class CannotListen(Exception):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = host == "::" and socket.has_dualstack_ipv6()
        made = socket.create_server(address[:2], family=family, backlog=4096, dualstack_ipv6=both)
        # asyncio sets TCP_NODELAY only on the connections of a socket that names its protocol.
        return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, made.detach())
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is in use. Choose another with --port.") from None
        cause = error.strerror if isinstance(error, OSError) else error
        raise CannotListen(f"Cannot listen on {host} port {port}: {cause}.") from None


class Server(uvicorn.Server):
    """Always one process: a second worker would split a room's players."""

    def __init__(
        self, context: Context, listener: socket.socket, on_ready: Callable[[], None]
    ) -> None:
        self.context = context
        self._listener = listener
        self._on_ready = on_ready
        self._app = app_for(context)
        super().__init__(
            uvicorn.Config(
                self._app,
                http=HttpProtocol,
                ws=WebSocketProtocol,
                ws_max_size=context.options.max_message_bytes,
                ws_ping_interval=min(PING_SECONDS, 0.7 * context.options.silence_seconds),
                ws_ping_timeout=None,  # ours has its own, which spares a slow reader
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
        fit_open_files(self.context.connections)
        tune_interpreter()
        self.run()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if not self.should_exit:
            backstop = threading.Timer(_EXIT_SECONDS, self._exit_now)
            backstop.daemon = True
            backstop.start()
        self.should_exit = True

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self.context.registry.start()  # here, a StoreError is not buried in a traceback
        await super().startup([self._listener])
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(_unless_refused)
        cutting_short = asyncio.create_task(self._cut_short())
        await self.context.registry.drain()
        await super().shutdown(sockets)
        cutting_short.cancel()

    async def _cut_short(self) -> None:
        # One after the other, so that even on a loop that runs late the answers go out first.
        await asyncio.sleep(_ANSWER_SECONDS)
        self._app.state.in_flight.interrupt()
        await asyncio.sleep(_GRACE_SECONDS - _ANSWER_SECONDS)
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    def _exit_now(self) -> None:
        """On a thread of its own, when the store or work on a big board has held up the stop."""
        for worker in list(self.context.services.solvers.workers):
            worker.process.kill()
        if self.context.services.closing_store:
            logger.warning("The store is not answering. Stopping without it.")
        os._exit(0)  # every acknowledged move is on disk already, so this loses nothing


def _unless_refused(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Shared work, such as a summary, outlives those who asked for it. Its refusal is no fault."""
    if not isinstance(context.get("exception"), Refusal):
        loop.default_exception_handler(context)
