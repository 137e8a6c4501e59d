"""Running the app on uvicorn."""

import asyncio
import errno
import logging
import os
import socket
import threading
import warnings
from collections.abc import Callable
from types import FrameType
from typing import Any

import uvicorn
import websockets.version
from starlette.applications import Starlette

from sweeproom.refusal import Refusal
from sweeproom.serve.stock import StockSockets
from sweeproom.serve.tuning import fit_open_files, tune_interpreter
from sweeproom.web.app import app_for
from sweeproom.web.context import Context

logger = logging.getLogger("sweeproom")

# Our protocols rest on private parts of these two, so only these versions get them. The lock files
# name the newest, and `scripts/test-versions` tests the oldest.
TESTED_UVICORN = ("0.54", "0.55", "0.56", "0.57", "0.58")
TESTED_WEBSOCKETS = "17"
_UVICORN = uvicorn.__version__.rpartition(".")[0]
SLOWER = (
    f"Serving more slowly, with uvicorn {uvicorn.__version__} and websockets "
    f"{websockets.version.version} as they come. For full speed: "
    f"pip install 'uvicorn=={TESTED_UVICORN[-1]}.*' 'websockets=={TESTED_WEBSOCKETS}.*'"
)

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
        fast = _fast_protocols(self._app, context)
        protocols = fast or _stock_protocols(self._app, context)
        self.is_fast = fast is not None
        super().__init__(
            uvicorn.Config(
                **protocols,
                ws_ping_interval=min(PING_SECONDS, 0.7 * context.options.silence_seconds),
                ws_per_message_deflate=False,  # it would compress once for each recipient
                workers=1,
                lifespan="on",
                proxy_headers=False,  # the app does this, for trusted proxies only
                server_header=False,
                access_log=False,  # a room's link is its key
                log_config=None,
            )
        )
        # Some versions warn that their WebSockets are deprecated. That must fail no site's tests.
        with warnings.catch_warnings(action="ignore"):
            self.config.load()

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
        if not self.started:
            raise RuntimeError("The app failed to start. The log has the cause.")
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(_unless_refused)
        cutting_short = asyncio.create_task(self._cut_short())
        await self.context.registry.drain()
        await self._stop_serving(sockets)
        cutting_short.cancel()

    async def _stop_serving(self, sockets: list[socket.socket] | None) -> None:
        await super().shutdown(sockets)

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


def _fast_protocols(app: Starlette, context: Context) -> dict[str, Any] | None:
    if not (
        _UVICORN in TESTED_UVICORN
        and websockets.version.version.partition(".")[0] == TESTED_WEBSOCKETS
    ):
        return None
    try:
        from sweeproom.serve.http_protocol import HttpProtocol
        from sweeproom.serve.ws_protocol import WebSocketProtocol
    except ImportError:  # a patch release may move a name too
        return None
    return {
        "app": app,
        "http": HttpProtocol,
        "ws": WebSocketProtocol,
        "ws_max_size": context.options.max_message_bytes,
        "ws_ping_timeout": None,  # ours has its own, which spares a slow reader
    }


def _stock_protocols(app: Starlette, context: Context) -> dict[str, Any]:
    sockets = StockSockets(app, context)
    return {
        "app": sockets,
        "http": sockets.protocol,
        # The default of these versions raises at a stop, if a socket is closing.
        "ws": "websockets" if _UVICORN in ("0.50", "0.51", "0.52") else "auto",
        # Up to this size the app can say why it refuses a message. Past it, uvicorn only closes.
        "ws_max_size": 4 * context.options.max_message_bytes,
        "ws_ping_timeout": 2 * context.options.silence_seconds,  # so that our limit comes first
    }


def _unless_refused(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Shared work, such as a summary, outlives those who asked for it. Its refusal is no fault."""
    if not isinstance(context.get("exception"), Refusal):
        loop.default_exception_handler(context)
