"""Work on a big board runs on one side thread, so that other rooms keep their turns.

One thread, because each one more would only compete with the event loop for the GIL.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# The worst flood on a board this size takes a few milliseconds.
BIG_BOARD = 10_000

_thread = ThreadPoolExecutor(1, thread_name_prefix="sweeproom-boards")


async def sized(cells: int, work: Callable[[], T]) -> T:
    """Do work that takes time in proportion to `cells`."""
    return work() if cells < BIG_BOARD else await asyncio.wrap_future(_thread.submit(work))
