"""Dropping a client that takes too long to send its request, or to read the response."""

import asyncio
from collections.abc import Callable

from sweeproom.options import KIB
from sweeproom.web.context import Context

_LEAST_PROGRESS = 8 * KIB  # in each `request_seconds`, for a body or a response that is under way


class RequestTimer:
    def __init__(
        self, context: Context, transport: asyncio.Transport, is_our_turn: Callable[[], bool]
    ) -> None:
        """While `is_our_turn`, the client is waiting for the server, and is not to blame."""
        self._context = context
        self._transport = transport
        self._progress = 0
        self._unsent = 0
        self._start(is_our_turn)

    def advance(self, size: int = _LEAST_PROGRESS) -> None:
        """Count a piece of a body. With no size, a request or a response, which is enough alone."""
        self._progress += size

    def fall_behind(self) -> None:
        """The client has yet to take much of what was written. Taking it counts as progress."""
        self._unsent = self._transport.get_write_buffer_size()
        self._context.backlogs.note(self._transport, self, self._unsent)

    def cancel(self) -> None:
        self._timer.cancel()

    def _start(self, is_our_turn: Callable[[], bool]) -> None:
        # Only the timer holds `is_our_turn`, so cancelling it breaks the cycle with the protocol.
        seconds = self._context.options.request_seconds
        self._timer = asyncio.get_running_loop().call_later(seconds, self._check, is_our_turn)

    def _check(self, is_our_turn: Callable[[], bool]) -> None:
        unsent = self._transport.get_write_buffer_size()
        progress = self._progress + max(self._unsent - unsent, 0)
        self._progress, self._unsent = 0, unsent
        if progress >= _LEAST_PROGRESS or is_our_turn():
            self._start(is_our_turn)
        else:
            self._context.connections.drop(self._transport, "slow_request")
