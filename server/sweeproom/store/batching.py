"""Gathering what many rooms ask for into one trip to the store."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Generic, TypeVar

from sweeproom.store.interface import StoreError

Ask = TypeVar("Ask")
Reply = TypeVar("Reply")


class Batcher(Generic[Ask, Reply]):
    """One trip at a time, in order. Whatever comes in meanwhile goes on the next."""

    def __init__(
        self, trip: Callable[[list[Ask]], Awaitable[Sequence[Reply | StoreError]]], most: int
    ) -> None:
        self._trip = trip
        self._most = most
        self._waiting: deque[tuple[Ask, asyncio.Future[Reply]]] = deque()
        self._runner: asyncio.Task[None] | None = None

    def ask(self, ask: Ask) -> asyncio.Future[Reply]:
        """It takes its place at once, and goes even if the future is cancelled."""
        reply: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        self._waiting.append((ask, reply))
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run())
        return reply

    async def finish(self, seconds: float | None = None) -> None:
        """Wait for what was asked, and give up on it if the time runs out."""
        if runner := self._runner:
            await asyncio.wait([runner], timeout=seconds)
            runner.cancel()
            await asyncio.wait([runner])
            self._runner = None

    async def _run(self) -> None:
        group: list[tuple[Ask, asyncio.Future[Reply]]] = []
        failure = "The store was closed."
        try:
            while self._waiting:
                size = min(self._most, len(self._waiting))
                group = [self._waiting.popleft() for _ in range(size)]
                results = await self._trip([ask for ask, _ in group])
                _settle(zip((reply for _, reply in group), results, strict=True))
        except Exception as error:  # whatever it is, no room may be left waiting
            failure = str(error) or repr(error)
        finally:
            # Those behind a failed trip fail too, so that a stall is waited out only once.
            _settle((reply, StoreError(failure)) for _, reply in (*group, *self._waiting))
            self._waiting.clear()
            self._runner = None


def _settle(results: Iterable[tuple[asyncio.Future[Reply], Reply | StoreError]]) -> None:
    for reply, result in results:
        if reply.done():
            continue
        if isinstance(result, StoreError):
            reply.set_exception(result)
            reply.exception()  # or asyncio logs it, where its asker has gone
        else:
            reply.set_result(result)
