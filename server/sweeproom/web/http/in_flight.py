"""The HTTP requests that are under way, so that each has its answer before the server stops."""

import asyncio

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sweeproom.protocol.outgoing import Error
from sweeproom.refusal import stopped
from sweeproom.web.http.responses import error_response


class InFlight:
    def __init__(self) -> None:
        self._unanswered: set[asyncio.Timeout] = set()

    def interrupt(self) -> None:
        """Answer `unavailable` to each request whose response has not begun."""
        now = asyncio.get_running_loop().time()
        while self._unanswered:
            self._unanswered.pop().reschedule(now)

    def middleware(self, app: ASGIApp) -> ASGIApp:
        async def interruptible(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] == "http":
                await self._serve(app, scope, receive, send)
            else:
                await app(scope, receive, send)

        return interruptible

    async def _serve(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        deadline = asyncio.timeout(None)

        async def answer(message: Message) -> None:
            self._unanswered.discard(deadline)
            deadline.reschedule(None)
            await send(message)

        try:
            async with deadline:
                self._unanswered.add(deadline)
                await app(scope, receive, answer)
        except TimeoutError:
            if not deadline.expired():
                raise
            await error_response(Request(scope), Error.of(stopped()))(scope, receive, send)
        finally:
            self._unanswered.discard(deadline)
