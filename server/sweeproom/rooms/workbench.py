"""Work on a big board runs on one side thread, so that other rooms keep their turns.

One thread, because each one more would only compete with the event loop for the GIL.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sweeproom.game.grid import SMALL_BOARD

T = TypeVar("T")

_thread = ThreadPoolExecutor(1, thread_name_prefix="sweeproom-boards")


async def sized(cells: int, work: Callable[[], T]) -> T:
    """Do work that takes time in proportion to `cells`."""
    return work() if cells <= SMALL_BOARD else await asyncio.wrap_future(_thread.submit(work))
