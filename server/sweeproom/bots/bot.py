"""What the bots of a room and of a world share: taking turns, and waiting out trouble."""

import asyncio
import math
import random
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Generic, TypeVar

from sweeproom import errors
from sweeproom.sdk.client import Client

C = TypeVar("C", bound=Client[Any])


class Bot(Generic[C]):
    def __init__(self, client: C, pace: float, report: Callable[[str], None]) -> None:
        """`pace` is the usual seconds between moves, or 0 for flat out."""
        self._client = client
        self._pace = pace
        self._report = report
        self._said_it_watches = False

    async def _move(self) -> None:
        raise NotImplementedError

    def _is_over(self) -> bool:
        """Whether a round has ended, which even a bot that only watches must count."""
        return False

    async def _take_turn(self) -> None:
        client = self._client
        await asyncio.sleep(self._pace * random.uniform(0.6, 1.4))
        await self._until(lambda: client.connected)
        seat = client.you  # each change to it makes a new one
        try:
            await (self._wait_to_play() if self._only_watches() else self._move())
        except errors.Forbidden:
            if client.you is seat:  # or else the host acted while a move was on its way
                raise
        except errors.Disconnected:
            pass  # if the server is gone for good, the next turn says so
        except (errors.RateLimited, errors.Timeout, errors.Unavailable) as error:
            self._report(str(error))
            await asyncio.sleep(error.retry_after or 1)

    def _only_watches(self) -> bool:
        return self._client.you.role != "player"

    async def _wait_to_play(self) -> None:
        if not self._said_it_watches:
            self._report("The bot is now a spectator. Waiting for the host to let it play.")
        await self._until(lambda: self._is_over() or not self._only_watches())
        self._said_it_watches = self._only_watches()
        if not self._said_it_watches:
            self._report("The bot is a player again.")

    async def _report_outages(self) -> None:
        await self._report_spells(
            lambda: bool(self._client.connection_error),
            "The server is not answering. Trying again until it is back.",
            "The server is back.",
        )

    async def _report_spells(self, holds: Callable[[], bool], start: str, end: str) -> None:
        while True:
            await self._until(holds)
            self._report(start)
            await self._until(lambda: not holds())
            self._report(end)

    async def _until(self, condition: Callable[[], bool]) -> None:
        await self._client.wait_until(condition, math.inf)


async def play_together(moves: Iterable[Awaitable[object]]) -> None:
    """An error is raised only once all have their replies, so that none is left in flight."""
    for result in await asyncio.gather(*moves, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
