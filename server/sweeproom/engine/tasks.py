"""Ending background tasks as the server stops."""

import asyncio
from collections.abc import Collection

_CLOSING_SECONDS = 0.5


async def wind_down(tasks: Collection[asyncio.Task[None]]) -> None:
    """Give them a moment to finish, and cancel those that have not."""
    if tasks:
        _, late = await asyncio.wait(tasks, timeout=_CLOSING_SECONDS)
        for task in late:
            task.cancel()
