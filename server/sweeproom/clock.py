"""The server's time, which a test can skip. Only a test's server has any but the system's."""

import asyncio
import threading
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """For what players would notice the passing of: timestamps, rate limits and lifetimes.

    Timeouts on sockets, stores and solvers do not use it, so that skipping time trips none.
    """

    time_ns: Callable[[], int]
    monotonic: Callable[[], float]

    def __init__(self) -> None:
        # Attributes and not methods, so that reading the time costs no Python call.
        self.time_ns, self.monotonic = time.time_ns, time.monotonic

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)

    def call_at(self, at: int, callback: Callable[[], object]) -> Timer:
        """For a game's deadline, in Unix milliseconds."""
        return self.call_later(max(at - now(), 0) / 1000, callback)


SYSTEM = Clock()


class _ThisThread(threading.local):
    clock = SYSTEM


this_thread = _ThisThread()
# Empty outside tests, which lets a move skip the look-up by thread.
other_clock_types: set[type[Clock]] = set()


def use_clock(clock: Clock) -> None:
    this_thread.clock = clock
    if clock is not SYSTEM:
        other_clock_types.add(type(clock))


def now() -> int:
    """Unix milliseconds."""
    return (this_thread.clock.time_ns() if other_clock_types else time.time_ns()) // 1_000_000


def call_later(seconds: float, callback: Callable[[], object]) -> Timer:
    return this_thread.clock.call_later(seconds, callback)


def call_at(at: int, callback: Callable[[], object]) -> Timer:
    return this_thread.clock.call_at(at, callback)


async def sleep(seconds: float) -> None:
    over = asyncio.Event()
    timer = call_later(seconds, over.set)
    try:
        await over.wait()
    finally:
        timer.cancel()
