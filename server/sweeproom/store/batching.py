"""Group commit: what many rooms ask for goes to the store as one batch."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from sweeproom.store.interface import Callback, StoreError

Request = TypeVar("Request")
Reply = TypeVar("Reply")


class Batcher(Generic[Request, Reply]):
    """One batch at a time, in order. Whatever is submitted meanwhile goes in the next.

    `send` starts a batch, and its owner calls `complete` when that ends.
    """

    def __init__(self, send: Callable[[list[Request]], None], most: int) -> None:
        self._send = send
        self._most = most
        self._requests: list[Request] = []  # not sent yet
        self._callbacks: list[Callback[Reply]] = []  # of the batch under way, then of the rest
        self._scheduled: asyncio.Handle | None = None
        self._draining: list[asyncio.Future[None]] = []

    def submit(self, request: Request, done: Callback[Reply]) -> None:
        if not self._callbacks:
            # Not at once, so that the rest of this pass of the event loop joins the batch.
            self._scheduled = asyncio.get_running_loop().call_soon(self._start)
        self._requests.append(request)
        self._callbacks.append(done)

    def complete(self, replies: Sequence[Reply | StoreError] | StoreError) -> None:
        """End the batch with a reply to each request, or with one error for all."""
        if isinstance(replies, StoreError):
            # Those behind a failed batch fail too, so that a stall is waited out only once.
            replies = [StoreError(*replies.args) for _ in self._callbacks]
            self._requests.clear()
            if self._scheduled:
                self._scheduled.cancel()
        answered = self._callbacks[: len(replies)]
        del self._callbacks[: len(replies)]
        if not self._requests:
            while self._draining:
                if not (drained := self._draining.pop()).done():
                    drained.set_result(None)
        else:
            self._start()  # first, so that the store works while the callbacks do
        for done, reply in zip(answered, replies, strict=True):
            try:
                done(reply)
            except Exception as error:  # one room's fault must not leave the others waiting
                asyncio.get_running_loop().call_exception_handler(
                    {"message": "A store's callback failed.", "exception": error}
                )

    async def drain(self) -> None:
        """Wait until all that was submitted has its reply."""
        if self._callbacks:
            self._draining.append(drained := asyncio.get_running_loop().create_future())
            await drained

    def _start(self) -> None:
        batch = self._requests[: self._most]
        del self._requests[: self._most]
        self._scheduled = None
        self._send(batch)
