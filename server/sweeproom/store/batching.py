"""Group commit: what many rooms ask for goes to the store as one batch."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from sweeproom.store.interface import StoreError

Request = TypeVar("Request")
Reply = TypeVar("Reply")

# After so big a batch, the next waits some passes of the event loop, and so shares its sync with
# more. A pass takes microseconds unless the loop is full, so with time to spare nothing waits.
_BUSY, _GATHERING_PASSES = 8, 4


class Batcher(Generic[Request, Reply]):
    """One batch at a time, in order. Whatever is submitted meanwhile goes in the next.

    `send` starts a batch, and its owner calls `complete` when that ends.
    """

    def __init__(self, send: Callable[[list[Request]], None], most: int) -> None:
        self._send = send
        self._most = most
        self._requests: list[Request] = []  # not sent yet
        self._replies: list[asyncio.Future[Reply]] = []  # of the batch under way, then of the rest
        self._scheduled: asyncio.Handle | None = None
        self._passes = 0
        self._draining: list[asyncio.Future[None]] = []

    def submit(self, request: Request) -> asyncio.Future[Reply]:
        """The request takes its place at once, and goes ahead even if the future is cancelled."""
        loop = asyncio.get_running_loop()
        if not self._replies:
            # Not at once, so that the rest of this pass of the event loop joins the batch.
            self._scheduled = loop.call_soon(self._start_after, self._passes)
        self._requests.append(request)
        self._replies.append(reply := loop.create_future())
        return reply

    def complete(self, results: Sequence[Reply | StoreError] | StoreError) -> None:
        """End the batch with a result for each request, or with one error for all."""
        if isinstance(results, StoreError):
            # Those behind a failed batch fail too, so that a stall is waited out only once.
            results = [StoreError(*results.args) for _ in self._replies]
            self._requests.clear()
            if self._scheduled:
                self._scheduled.cancel()
        for reply, result in zip(self._replies, results, strict=False):
            if reply.done():
                pass
            elif isinstance(result, StoreError):
                reply.set_exception(result)
                reply.exception()  # or asyncio logs it, where nobody awaits it
            else:
                reply.set_result(result)
        del self._replies[: len(results)]
        if self._requests:
            self._start_after(self._passes)
        while self._draining and not self._replies:
            if not (drained := self._draining.pop()).done():
                drained.set_result(None)

    async def drain(self) -> None:
        """Wait until all that was submitted has its reply."""
        if self._replies:
            self._draining.append(drained := asyncio.get_running_loop().create_future())
            await drained

    def _start_after(self, passes: int) -> None:
        if passes:
            self._scheduled = asyncio.get_running_loop().call_soon(self._start_after, passes - 1)
            return
        batch = self._requests[: self._most]
        self._passes = _GATHERING_PASSES if _BUSY <= len(batch) < self._most else 0
        del self._requests[: self._most]
        self._scheduled = None
        self._send(batch)
