"""A server on one thread, the relay in front of it on another, and the server's clock."""

import asyncio
import threading
from collections.abc import Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from sweeproom.serve.background import Background, in_background
from sweeproom.serve.server import listen
from sweeproom.testing.clock import SkippingClock
from sweeproom.testing.relay import Relay


class Harness:
    """Its methods block on those threads alone, so the caller may be on any event loop."""

    def __init__(self, options: dict[str, Any], port: int, stack: ExitStack) -> None:
        self._options = options
        self._clock = SkippingClock()
        self._relay = Relay()
        self._lock = threading.Lock()  # for callers on several threads

        listener = stack.enter_context(listen("127.0.0.1", port))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self._relay_loop = stack.enter_context(_loop_on_a_thread())
        _wait(self._relay.open(listener), self._relay_loop)
        stack.callback(lambda: _wait(self._relay.close(), self._relay_loop))
        self._running = stack.enter_context(ExitStack())
        self._server = self._start(after=None)

    @property
    def has_stopped(self) -> bool:
        return self._relay_loop.is_closed()

    @property
    def now(self) -> int:
        return self._clock.time_ns() // 1_000_000

    def restart(self) -> None:
        with self._lock:
            self._relay.server_port = None
            self._running.close()
            self._server = self._start(after=self._server)

    def drop_connections(self) -> None:
        _wait(self._relay.drop_connections(), self._relay_loop)

    def set_latency(self, seconds: float) -> None:
        _wait(self._relay.set_latency(seconds), self._relay_loop)

    def advance(self, seconds: float) -> None:
        with self._lock:
            _wait(self._clock.advance(seconds), self._server.loop)

    def _start(self, after: Background | None) -> Background:
        starting = in_background(self._options, clock=self._clock, after=after)
        server = self._running.enter_context(starting)
        self._relay.server_port = int(server.url.rpartition(":")[2])
        return server


def _wait(work: Coroutine[None, None, None], loop: asyncio.AbstractEventLoop) -> None:
    if loop.is_closed():
        work.close()
        raise RuntimeError("The server has stopped.")
    asyncio.run_coroutine_threadsafe(work, loop).result()


@contextmanager
def _loop_on_a_thread() -> Iterator[asyncio.AbstractEventLoop]:
    loop = asyncio.SelectorEventLoop()
    thread = threading.Thread(target=loop.run_forever, name="sweeproom-relay", daemon=True)
    thread.start()
    try:
        yield loop
    finally:
        _wait(loop.shutdown_default_executor(), loop)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
