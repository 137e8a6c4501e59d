"""How many sockets and uploads the server takes on at once."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sweeproom.metrics import Metrics
from sweeproom.options import KIB, Options
from sweeproom.refusal import Refusal

SMALL_BODY = 64 * KIB
_BIG_BODIES_AT_ONCE = 8


class ConnectionLimits:
    def __init__(self, options: Options, metrics: Metrics) -> None:
        self.max_connections = options.max_connections
        self.max_waiting = options.max_waiting_connections
        self._options = options
        self._metrics = metrics
        self._count = 0
        self._by_address: Counter[str] = Counter()
        self._waiting: OrderedDict[asyncio.Transport, None] = OrderedDict()
        self._uploading = 0
        self._uploading_by: Counter[str] = Counter()
        metrics.connections.set_function(lambda: self._count)
        metrics.uploads.set_function(lambda: self._uploading)

    @contextmanager
    def admitting(self, address: str) -> Iterator[None]:
        """Count a WebSocket client for as long as it stays, or refuse it."""
        most = self._options.max_address_connections
        if self._by_address[address] >= most and not self._options.no_rate_limits:
            raise Refusal(
                "rate_limited", f"Your address is at its limit on connections, {most:,}. Close one."
            )
        if self._count >= self.max_connections:
            raise Refusal("unavailable", "The server is full. Try again later.", retry_after=10)
        self._count += 1
        self._by_address[address] += 1
        try:
            yield
        finally:
            self._count -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    def wait(self, transport: asyncio.Transport) -> None:
        """Count a socket that is in no room: HTTP, not yet upgraded, or closing.

        Past the limit it is the oldest that goes, so idlers cannot keep anyone out.
        """
        self._waiting[transport] = None
        self._waiting.move_to_end(transport)
        if len(self._waiting) > self.max_waiting:
            self.drop(self._waiting.popitem(last=False)[0], "crowded_out")

    def stop_waiting(self, transport: asyncio.Transport) -> None:
        self._waiting.pop(transport, None)

    def drop(self, transport: asyncio.Transport, reason: str) -> None:
        self._metrics.drops.labels(reason).inc()
        transport.abort()  # close() would wait for ever on the unsent bytes

    @contextmanager
    def uploading(self, address: str) -> Iterator[Callable[[int], None]]:
        """Count a request's body while it is held. Call what this yields as the body grows."""
        counted, most = 0, _BIG_BODIES_AT_ONCE * self._options.max_body_bytes
        share = most if self._options.no_rate_limits else most // 2

        def count(size: int) -> None:
            nonlocal counted
            self._uploading += size - counted
            self._uploading_by[address] += size - counted
            counted = size
            if not self._uploading_by[address]:
                del self._uploading_by[address]

        def grown_to(size: int) -> None:
            if size > SMALL_BODY:
                count(size)
                if self._uploading > most or self._uploading_by[address] > share:
                    raise Refusal(
                        "unavailable", "Too many uploads at once. Try again.", retry_after=1
                    )

        try:
            yield grown_to
        finally:
            count(0)
