"""Work on a big board runs on one worker thread, so that other rooms keep their turns.

One thread, because each one more would only compete with the event loop for the GIL.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakKeyDictionary

from sweeproom.game.grid import SMALL_BOARD

T = TypeVar("T")

_threads: WeakKeyDictionary[asyncio.AbstractEventLoop, ThreadPoolExecutor] = WeakKeyDictionary()


async def sized(cells: int, work: Callable[[], T]) -> T:
    """Do work that takes time in proportion to `cells`."""
    return work() if cells <= SMALL_BOARD else await aside(work)


async def aside(work: Callable[[], T]) -> T:
    loop = asyncio.get_running_loop()
    if loop not in _threads:
        _threads[loop] = ThreadPoolExecutor(1, thread_name_prefix="sweeproom-boards")
    return await loop.run_in_executor(_threads[loop], work)


async def close() -> None:
    """End this loop's thread, once it has done the work in hand."""
    if thread := _threads.pop(asyncio.get_running_loop(), None):
        await asyncio.wrap_future(thread.submit(lambda: None))
        thread.shutdown()
