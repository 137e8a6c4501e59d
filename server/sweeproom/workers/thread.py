"""Heavy work runs on a worker thread, so that other rooms keep their turns.

An address has one job running at a time, as has the server itself, so two threads leave one free.
Each one more would only compete with the event loop for the GIL.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager
from functools import partial
from time import perf_counter
from typing import Protocol, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

from sweeproom.clock import this_thread, use_clock

T = TypeVar("T")

# A weight of 1 is up to a microsecond of work. So much may be done on the event loop.
LIGHT = 10_000

_threads: WeakKeyDictionary[asyncio.AbstractEventLoop, ThreadPoolExecutor] = WeakKeyDictionary()
_queues = WeakValueDictionary[tuple[asyncio.AbstractEventLoop, str], asyncio.Lock]()


class Payer(Protocol):
    """The address that has asked for some work."""

    address: str

    def check_work(self) -> None:
        """Raise a Refusal if it has had its share of the server's time."""

    def add_work(self, seconds: float) -> None: ...

    def queue(self, name: str) -> AbstractAsyncContextManager[None]:
        """Lets in one of its jobs at a time, so that others wait for one and not for all."""


async def sized(weight: int, work: Callable[[], T], payer: Payer | None = None) -> T:
    """Do work that takes time in proportion to `weight`. If heavy, a payer may be refused it."""
    if weight <= LIGHT:
        return billed(work, payer)
    return await in_thread(partial(paid, work, payer), payer)


def paid(work: Callable[[], T], payer: Payer | None) -> T:
    """Like `billed`, but refused to a payer who is in debt."""
    if payer:
        payer.check_work()
    return billed(work, payer)


def billed(work: Callable[[], T], payer: Payer | None) -> T:
    started = perf_counter()
    try:
        return work()
    finally:
        if payer:
            payer.add_work(perf_counter() - started)


async def in_thread(work: Callable[[], T], payer: Payer | None = None) -> T:
    loop = asyncio.get_running_loop()
    async with _queues.setdefault((loop, payer.address if payer else ""), asyncio.Lock()):
        if loop not in _threads:
            _threads[loop] = ThreadPoolExecutor(
                2, "sweeproom-boards", initializer=use_clock, initargs=(this_thread.clock,)
            )
        return await loop.run_in_executor(_threads[loop], work)


async def close() -> None:
    """End this loop's threads, once they have done the work in hand."""
    if thread := _threads.pop(asyncio.get_running_loop(), None):
        await asyncio.to_thread(thread.shutdown)
