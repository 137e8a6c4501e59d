"""The requests waiting for a room."""

import asyncio
from collections import deque
from time import perf_counter
from typing import Protocol, TypeVar

from sweeproom import clock
from sweeproom.engine.outbox import Outbox
from sweeproom.refusal import Refusal
from sweeproom.workers.thread import Payer

T = TypeVar("T")


class Request(Protocol):
    @property
    def payer(self) -> Payer | None:
        """None if it comes from the server itself."""

    def needs_log(self, shared: bool) -> bool:
        """Whether its answer would be wrong if the log had moved on. `shared` with other nodes."""

    def dismiss(self, outbox: Outbox, refusal: Refusal, code: int) -> None:
        """Answer it, as it will never have its turn. `code` closes a socket."""


class Inbox(deque[T]):
    """A deque itself, so that asking whether it is empty costs no Python call."""

    def __init__(self) -> None:
        super().__init__()
        self.waiting_since = 0.0  # when the oldest request came, by `perf_counter`
        self._woken: asyncio.Future[None] | None = None

    def put(self, request: T) -> None:
        if not self:
            self.waiting_since = perf_counter()
            self.wake()
        self.append(request)

    def take(self, most: int) -> list[T]:
        if len(self) > most:
            return [self.popleft() for _ in range(most)]
        everything = list(self)
        self.clear()
        return everything

    def put_back(self, requests: list[T], waiting_since: float) -> None:
        if requests:
            self.extendleft(reversed(requests))
            self.waiting_since = waiting_since

    def put_first(self, requests: list[T]) -> None:
        self.put_back(requests, perf_counter())
        self.wake()

    def wake(self) -> None:
        if (woken := self._woken) and not woken.done():
            woken.set_result(None)

    def wait(self) -> asyncio.Future[None]:
        """Until the next request, or `wake`. What arrives together is still read together."""
        self._woken = asyncio.get_running_loop().create_future()
        return self._woken

    async def wait_at_most(self, seconds: float) -> None:
        timer = clock.call_later(seconds, self.wake)
        try:
            await self.wait()
        finally:
            timer.cancel()
