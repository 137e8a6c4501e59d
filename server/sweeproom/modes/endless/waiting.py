"""A world's requests that wait for a page or a sector, while the world plays on."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from sweeproom.engine.inbox import Inbox
from sweeproom.engine.member import Member
from sweeproom.engine.outbox import Outbox
from sweeproom.engine.store_health import StoreHealth
from sweeproom.modes.endless.requests import GetMap, Request
from sweeproom.protocol.outgoing import Error
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import Disconnect, Join, SocketMessage, refuse

logger = logging.getLogger("sweeproom")

_FAULT = Refusal("unavailable", "The world met a fault in the server. Try again.")


class WaitingRequests:
    """A socket's later requests are held behind the one that waits, so replies keep their order."""

    def __init__(self, inbox: Inbox[Request], store_health: StoreHealth) -> None:
        self._inbox = inbox
        self._store_health = store_health
        self._away: dict[asyncio.Task[None], Request] = {}
        self._held: dict[Member, list[Request]] = {}

    def __bool__(self) -> bool:
        return bool(self._away)

    def start(self, request: Request, work: Callable[[], Awaitable[None]]) -> None:
        """After `work` it is decided again. Only a map is not, as the work answers it."""
        if member := _sender(request):
            self._held[member] = []
        self._away[asyncio.create_task(self._run(request, work))] = request

    def take(self, most: int) -> list[Request]:
        batch = self._inbox.take(most)
        if not self._held:
            return batch
        through: list[Request] = []
        for request in batch:
            if (member := _sender(request)) and member in self._held:
                self._held[member].append(request)
            else:
                through.append(request)
        return through

    def cancel(self) -> list[Request]:
        """Give up, and hand back every request that has had no answer."""
        for task in self._away:
            task.cancel()
        return [*self._away.values(), *(each for held in self._held.values() for each in held)]

    async def _run(self, request: Request, work: Callable[[], Awaitable[None]]) -> None:
        again: list[Request] = [] if isinstance(request, GetMap) else [request]
        try:
            with self._store_health.refusing():
                await work()
        except Refusal as refusal:
            again = _refused(request, refusal)
        except Exception:  # whatever it is, the request must have its answer
            logger.exception("A world met a fault in reading or laying a sector.")
            again = _refused(request, _FAULT)
        task, member = asyncio.current_task(), _sender(request)
        assert task
        del self._away[task]
        self._inbox.put_first([*again, *(self._held.pop(member) if member else ())])


def _sender(request: Request) -> Member | None:
    return request.member if isinstance(request, SocketMessage | Join | Disconnect) else None


def _refused(request: Request, refusal: Refusal) -> list[Request]:
    """What goes back to the inbox in its place."""
    if isinstance(request, SocketMessage):
        error = Error.of(refusal, getattr(request.message, "id", None))
        return [SocketMessage(request.member, error)]
    refuse(outbox := Outbox(), request, refusal)
    outbox.deliver(())
    return []
