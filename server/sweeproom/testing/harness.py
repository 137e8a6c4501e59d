"""A server on one thread, the relays in front of it on another, and the server's clock."""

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
        self.clock = SkippingClock()
        self._options = options
        self._lock = threading.RLock()  # for callers on several threads
        self._server: Background | None = None  # the latest, even if it has stopped

        self._relay_loop = stack.enter_context(_loop_on_a_thread())
        self._relays = stack.enter_context(ExitStack())
        self.front = self._open_relay(port)
        self._running = stack.enter_context(ExitStack())
        self.start()

    @property
    def has_ended(self) -> bool:
        return self._relay_loop.is_closed()

    def add_relay(self) -> Relay:
        """It leads to the front one, so whatever is done to that is done to everybody."""
        relay = self._open_relay(0)
        relay.upstream_port = self.front.port
        return relay

    def stop(self) -> None:
        with self._lock:
            self.front.upstream_port = None
            self._running.close()
            self.clock.timers.clear()  # their loop is gone

    def start(self) -> None:
        with self._lock:
            if self.front.upstream_port is None:
                starting = in_background(self._options, clock=self.clock, after=self._server)
                self._server = self._running.enter_context(starting)
                self.front.upstream_port = int(self._server.url.rpartition(":")[2])

    def restart(self) -> None:
        with self._lock:
            self.stop()
            self.start()

    def on_relays(self, work: Coroutine[None, None, None]) -> None:
        _wait(work, self._relay_loop)

    def on_clock(self, work: Coroutine[None, None, None]) -> None:
        """A server that is down has no timers, so any loop will do."""
        with self._lock:
            server = self._server if self.front.upstream_port else None
            _wait(work, server.loop if server else self._relay_loop)

    def _open_relay(self, port: int) -> Relay:
        relay = Relay(self._relays.enter_context(listen("127.0.0.1", port)))
        self.on_relays(relay.open())
        self._relays.callback(lambda: self.on_relays(relay.close()))
        return relay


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
