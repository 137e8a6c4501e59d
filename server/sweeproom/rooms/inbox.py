"""The requests waiting for a room."""

import asyncio
from collections import deque

from sweeproom.rooms.requests import Request


class Inbox:
    def __init__(self) -> None:
        self._requests: deque[Request] = deque()
        self._arrival: asyncio.Future[None] | None = None

    def __len__(self) -> int:
        return len(self._requests)

    def put(self, request: Request) -> None:
        self._requests.append(request)
        self.wake()

    def take(self, most: int) -> list[Request]:
        return [self._requests.popleft() for _ in range(min(most, len(self._requests)))]

    def put_back(self, requests: list[Request]) -> None:
        self._requests.extendleft(reversed(requests))

    def wake(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def wait(self, seconds: float | None = None) -> None:
        """Until there is a request, or `wake`, or the time is up. Always lets other rooms run."""
        if self._requests:
            await asyncio.sleep(0)
            return
        loop = asyncio.get_running_loop()
        self._arrival = loop.create_future()
        timer = None if seconds is None else loop.call_later(seconds, self.wake)
        try:
            await self._arrival
        finally:
            if timer:
                timer.cancel()
