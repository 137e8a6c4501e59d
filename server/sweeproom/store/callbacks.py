"""Awaiting an operation that reports to a callback."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sweeproom.store.interface import Callback, StoreError

T = TypeVar("T")


def as_future(submit: Callable[[Callback[T]], None]) -> asyncio.Future[T]:
    """The operation takes its place at once, and goes ahead even if the future is cancelled."""
    future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
    submit(partial(_resolve, future))
    return future


def _resolve(future: asyncio.Future[T], result: T | StoreError) -> None:
    if future.done():
        return
    if isinstance(result, StoreError):
        future.set_exception(result)
        future.exception()  # or asyncio logs it, where nobody awaits it
    else:
        future.set_result(result)
