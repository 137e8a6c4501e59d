"""Jobs on a thread, and side by side. Unlike a `TaskGroup`, these raise an error as it is."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Job = Coroutine[Any, Any, object]


def in_thread(function: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    @wraps(function)
    async def call(*args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.to_thread(function, *args, **kwargs)

    return call


async def first_of(*jobs: Job) -> None:
    """Until one of them ends. The rest are cancelled."""
    async with _as_tasks(jobs) as tasks:
        await next(asyncio.as_completed(tasks))


async def all_of(*jobs: Job) -> None:
    """Until all have ended, or one fails and the rest are cancelled."""
    async with _as_tasks(jobs) as tasks:
        await asyncio.gather(*tasks)


@asynccontextmanager
async def _as_tasks(jobs: tuple[Job, ...]) -> AsyncIterator[list[asyncio.Task[object]]]:
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        yield tasks
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
