"""Asking the site again who a socket's holder is, so that a revoked login or power ends."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from sweeproom.engine.inbox import Inbox
from sweeproom.identity import Identity, stored_id
from sweeproom.protocol.incoming import Ask, Chat, HostMessage, Restart, Start, Team
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import Disconnect, Identified, SocketMessage
from sweeproom.web.ws.connection import Connection

RECHECK_SECONDS = 45  # and `identify` may take 10 more
_MAY_USE_POWERS = HostMessage | Restart | Start | Team | Chat | Ask  # a host is never slowed

Identify = Callable[[], Awaitable[Identity]]


class LoginCheck:
    """It stands between a connection and its room's inbox.

    An admin's message that may use a power waits for the site's answer, and so does all behind it.
    """

    def __init__(
        self, connection: Connection, inbox: Inbox[Any], identity: Identity, identify: Identify
    ) -> None:
        self._connection = connection
        self._inbox = inbox
        self._id = str(stored_id(identity))
        self._identify = identify
        self._held = Inbox[SocketMessage | Disconnect]()
        self._task = asyncio.create_task(self._run())

    def put(self, request: SocketMessage | Disconnect) -> None:
        message = getattr(request, "message", None)
        if self._held or (self._connection.admin and isinstance(message, _MAY_USE_POWERS)):
            self._held.put(request)
        else:
            self._pass_on(request)

    def _pass_on(self, request: SocketMessage | Disconnect) -> None:
        self._inbox.put(request)
        if isinstance(request, Disconnect):
            self._task.cancel()
            del self._task  # a cycle

    async def _run(self) -> None:
        while True:
            if not self._held:
                await self._held.wait_at_most(RECHECK_SECONDS)
            covered = len(self._held)  # what comes meanwhile needs an answer that is newer
            try:
                identity = await self._identify()
                if str(stored_id(identity)) != self._id:
                    raise Refusal("unidentified", "Your login has changed. Log in again.")
            except Refusal as refusal:
                self._connection.turn_away(refusal)
                for request in self._held.take(len(self._held)):
                    if isinstance(request, Disconnect):
                        self._pass_on(request)
                return
            self._connection.admin = bool(identity.admin)
            self._inbox.put(Identified(self._connection, identity))
            for request in self._held.take(covered):
                self._pass_on(request)
