"""One WebSocket client as a member of a room or a world."""

import asyncio
from collections.abc import Callable
from typing import Any, Protocol

from sweeproom.clock import SYSTEM
from sweeproom.engine.presence import EVERYONE
from sweeproom.identity import Identity
from sweeproom.limits.rates import Bucket, ClientLimits
from sweeproom.protocol.bundle import Bundle
from sweeproom.protocol.codes import close_code
from sweeproom.protocol.decoding import salvage_id
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Error
from sweeproom.refusal import Refusal
from sweeproom.rooms.cursors import CURSORS
from sweeproom.rooms.requests import SocketMessage
from sweeproom.web.context import Context
from sweeproom.web.sizes import readable_size

EXTENSION = "sweeproom.link"  # the key under which a server offers a `Link` in the ASGI scope
MOST_UNANSWERED = 400

_USUAL_TOPICS = frozenset({EVERYONE})
_WITH_CURSORS = _USUAL_TOPICS | {CURSORS}

_BINARY = Error("bad_message", "That was a binary frame. Send each message as a text frame.")
_NOT_UTF8 = Refusal("bad_message", "That text frame is not UTF-8. Connect again, and send UTF-8.")
_CLOSE_NOT_UTF8 = 1007


class Link(Protocol):
    """How bytes reach one client."""

    def write(self, bundle: Bundle) -> None:
        """Queue messages without blocking. A client that is too far behind is dropped."""

    def finish(self, code: int) -> None:
        """Close once what is queued has gone out."""

    async def pump(self, connection: "Connection") -> None:
        """Pass on what the client sends, until the link ends."""


class Receiver(Protocol):
    """A room's inbox, or what stands in front of it."""

    def put(self, request: Any) -> None: ...


class Connection:
    token = ""
    admin = False
    identity: Identity | None = None
    read: Callable[[bytes], object]  # set before `inbox` is

    def __init__(
        self, link: Link, limits: ClientLimits, context: Context, *, cursors: bool
    ) -> None:
        self.send = link.write  # called for every recipient of every turn, so not wrapped
        self.limits = limits
        self.context = context
        options = context.options
        self.topics = _WITH_CURSORS if cursors else _USUAL_TOPICS
        self.inbox: Receiver | None = None
        self._link = link
        self._unanswered = 0
        self._answered: asyncio.Future[None] | None = None
        self._pace = (
            None
            if options.no_rate_limits
            else Bucket(options.message_burst, options.message_rate, SYSTEM)
        )

    def close(self, code: int) -> None:
        self.inbox = None
        self._link.finish(code)
        self._wake()

    def settle(self) -> None:
        self._unanswered -= 1
        if self._answered:
            self._wake()

    def warn(self, refusal: Refusal) -> None:
        self.context.metrics.refusals.labels(refusal.code).inc()
        self.send(Bundle([encode(Error.of(refusal))]))

    def turn_away(self, refusal: Refusal, code: int | None = None) -> None:
        self.warn(refusal)
        self.close(code or close_code(refusal.code))

    def too_large(self) -> Refusal:
        return Refusal(
            "too_large",
            f"A message may hold at most {readable_size(self.context.options.max_message_bytes)}. "
            "Send a big board over HTTP.",
        )

    def receive(self, data: bytes, *, is_text: bool) -> None:
        if self.inbox is None:
            return
        message: Any
        try:
            message = self.read(data) if is_text else _BINARY
        except Refusal as refusal:
            if not _is_utf8(data):  # such text never decodes, so good messages skip this check
                self.inbox = None
                # Later, as the link is in the middle of its input, and closing reads on.
                asyncio.get_running_loop().call_soon(self.turn_away, _NOT_UTF8, _CLOSE_NOT_UTF8)
                return
            message = Error.of(refusal, salvage_id(data))
        self._unanswered += 1
        if self._pace:
            self._pace.level -= 1
        self.inbox.put(SocketMessage(self, message))

    def has_credit(self) -> bool:
        """Whether more may be read now. A client that sends too fast is only read more slowly."""
        return self._unanswered < MOST_UNANSWERED and not (self._pace and self._pace.wait_for(1))

    async def credit(self) -> None:
        """Wait until more may be read. Always lets others run, however much is buffered."""
        await asyncio.sleep(self._pace.wait_for(1) if self._pace else 0)
        while self._unanswered >= MOST_UNANSWERED and self.inbox is not None:
            self._answered = asyncio.get_running_loop().create_future()
            await self._answered

    def _wake(self) -> None:
        if self._answered and not self._answered.done():
            self._answered.set_result(None)


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
