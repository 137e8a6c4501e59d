"""The requests waiting for a room."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

from sweeproom.engine import clock

Request = TypeVar("Request")


class Inbox(deque[Request]):
    """A deque itself, so that asking whether it is empty costs no Python call."""

    def __init__(self) -> None:
        super().__init__()
        self.waiting_since = 0.0  # when the oldest request came, by `perf_counter`
        self._on_wake: Callable[[], None] | None = None

    def put(self, request: Request) -> None:
        if not self:
            self.waiting_since = perf_counter()
            self.wake()
        self.append(request)

    def take(self, most: int) -> list[Request]:
        if len(self) > most:
            return [self.popleft() for _ in range(most)]
        everything = list(self)
        self.clear()
        return everything

    def put_back(self, requests: list[Request], waiting_since: float) -> None:
        if requests:
            self.extendleft(reversed(requests))
            self.waiting_since = waiting_since

    def put_first(self, requests: list[Request]) -> None:
        self.put_back(requests, perf_counter())
        self.wake()

    def wake(self) -> None:
        if callback := self._on_wake:
            self._on_wake = None
            callback()

    def call_on_wake(self, callback: Callable[[], None]) -> None:
        """Once, at the next request or `wake`. It may only arrange for the inbox to be read."""
        self._on_wake = callback

    async def wait(self, seconds: float | None = None) -> None:
        """Until the next request, or `wake`, or the time is up."""
        woken = asyncio.Event()
        self.call_on_wake(woken.set)
        timer = None if seconds is None else clock.call_later(seconds, self.wake)
        try:
            await woken.wait()
        finally:
            if timer:
                timer.cancel()
