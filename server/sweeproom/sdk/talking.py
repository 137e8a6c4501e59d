"""What any seat can say and hear, in a room or a world."""

from collections.abc import Callable
from typing import Generic, Self, TypeVar

from sweeproom import errors, events
from sweeproom.sdk.session import Session

T = TypeVar("T")
E = TypeVar("E")


class Talking(Session, Generic[E]):
    """Iterating gives events of type `E`."""

    async def chat(self, text: str) -> events.Chat:
        reply: events.Chat = await self._ask({"type": "chat", "text": text})
        return reply

    async def point(self, row: int, col: int) -> events.Point:
        reply: events.Point = await self._ask({"type": "point", "row": row, "col": col})
        return reply

    async def cursor(self, row: int, col: int) -> None:
        """Show teammates where you are. It has no reply, and is dropped while reconnecting."""
        await self._tell({"type": "cursor", "row": row, "col": col})

    async def rename(self, name: str) -> events.Player | events.Ack:
        reply: events.Player | events.Ack = await self._ask({"type": "rename", "name": name})
        return reply

    async def leave(self) -> events.Player:
        """Give up the seat for good. Merely closing keeps it for its token."""
        reply: events.Player = await self._ask({"type": "leave"})
        return reply

    async def ping(self) -> events.Pong:
        """On return, the mirror holds everything that anyone had been told of before the call."""
        reply: events.Pong = await self._ask({"type": "ping"})
        return reply

    async def wait_until(self, condition: Callable[[], T], timeout: float | None = None) -> T:
        """Wait for a condition on the mirror, and return its first true value."""
        limit = self._timeout if timeout is None else timeout
        return await self._until(condition, limit, "the condition to hold")

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> E:
        try:
            event: E = await self._until(self._backlog.take, None, "an event")
        except errors.SweeproomError:
            if self._closed:
                raise StopAsyncIteration from None
            raise
        return event
