"""Heavy work runs on one worker thread, so that other rooms keep their turns.

One thread, because each one more would only compete with the event loop for the GIL.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakKeyDictionary

from sweeproom.timekeeping import this_thread, use_clock

T = TypeVar("T")

# A weight of 1 is up to a microsecond of work. So much may be done on the event loop.
LIGHT = 10_000

_threads: WeakKeyDictionary[asyncio.AbstractEventLoop, ThreadPoolExecutor] = WeakKeyDictionary()


async def sized(weight: int, work: Callable[[], T]) -> T:
    """Do work that takes time in proportion to `weight`."""
    return work() if weight <= LIGHT else await aside(work)


async def aside(work: Callable[[], T]) -> T:
    loop = asyncio.get_running_loop()
    if loop not in _threads:
        _threads[loop] = ThreadPoolExecutor(
            1, "sweeproom-boards", initializer=use_clock, initargs=(this_thread.clock,)
        )
    return await loop.run_in_executor(_threads[loop], work)


async def close() -> None:
    """End this loop's thread, once it has done the work in hand."""
    if thread := _threads.pop(asyncio.get_running_loop(), None):
        await asyncio.wrap_future(thread.submit(lambda: None))
        thread.shutdown()
