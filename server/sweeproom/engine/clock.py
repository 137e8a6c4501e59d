"""The server's time, which a test can skip. See `timekeeping.Clock` for what belongs on it."""

import asyncio
from collections.abc import Callable
from time import time_ns

from sweeproom.timekeeping import Timer, other_clock_types, this_thread


def now() -> int:
    """Unix milliseconds."""
    return (this_thread.clock.time_ns() if other_clock_types else time_ns()) // 1_000_000


def call_later(seconds: float, callback: Callable[[], object]) -> Timer:
    return this_thread.clock.call_later(seconds, callback)


async def sleep(seconds: float) -> None:
    over = asyncio.Event()
    timer = call_later(seconds, over.set)
    try:
        await over.wait()
    finally:
        timer.cancel()
