"""Saying a line in a room that may have slow chat."""

import asyncio

from sweeproom.errors import RateLimited
from sweeproom.sdk.room import Room


async def say(room: Room, text: str) -> None:
    """It waits its turn, so that the line need not be typed again."""
    while True:
        try:
            await room.chat(text)
            return
        except RateLimited as error:
            if not (room.slow and error.retry_after):
                raise
            await asyncio.sleep(error.retry_after)
