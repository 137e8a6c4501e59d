"""One seat's connection: requests and their replies, across reconnects."""

import asyncio
import itertools
import random
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import urlencode

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from sweeproom import errors, events
from sweeproom.sdk import links
from sweeproom.sdk.mirror import Mirror
from sweeproom.sdk.stream import Backlog, messages

T = TypeVar("T")

_MOST_UNANSWERED = 400
_LARGEST_FRAME = 16 * 1024  # a bigger message goes over HTTP
_LONGEST_WAIT = 5.0
_FINAL = (1000, 4400, 4403, 4404)
_HARMLESS_TWICE = ("lock", "ping", "point", "rename")


@dataclass(slots=True)
class Request:
    message: dict[str, Any]
    seen: str | None  # for a move, its cell as the sender saw it
    round: int
    reply: Any = None  # a message, or an exception to raise
    sent: bool = False
    wake: asyncio.Event = field(default_factory=asyncio.Event)  # a reply, or a new socket


class Session(Mirror):
    def __init__(
        self,
        link: links.RoomLink,
        query: dict[str, Any],
        token: str | None,
        timeout: float,
        reconnect: bool,
    ) -> None:
        super().__init__()
        self.link = link
        self._query = query
        self._offered_token = token
        self._timeout = timeout
        self._reconnect = reconnect
        self._socket: ClientConnection | None = None  # set once it has been welcomed
        self._joined = False
        self._ended: errors.SweeproomError | None = None
        self._closed = False  # by our own choice
        self._requests: dict[str, Request] = {}
        self._ids = map(f"{secrets.token_urlsafe(6)}-{{}}".format, itertools.count(1))
        self._slots = asyncio.Semaphore(_MOST_UNANSWERED)
        self._backlog = Backlog()
        self._changed = asyncio.Event()

    @property
    def connected(self) -> bool:
        """False while reconnecting, and once closed."""
        return self._socket is not None

    async def _open(self) -> None:
        self._reader = asyncio.create_task(self._keep_connected())
        try:
            await self._until(lambda: self._joined, self._timeout, "a welcome")
        except BaseException:
            await self._close()
            raise

    async def _close(self) -> None:
        self._closed = True
        self._reader.cancel()
        await asyncio.wait([self._reader])
        self._end(errors.Disconnected("The room has been closed."))

    async def _until(
        self, condition: Callable[[], T | None], timeout: float | None, what: str
    ) -> T:
        try:
            async with asyncio.timeout(timeout) as deadline:
                while not (result := condition()):
                    if self._ended:
                        raise self._ended
                    await self._changed.wait()
        except TimeoutError:
            if not deadline.expired():
                raise
            raise errors.Timeout(f"Waited {timeout:g} s for {what}.") from None
        return result

    async def _ask(self, message: dict[str, Any], seen: str | None = None) -> Any:
        if self._ended:
            raise self._ended
        id = message["id"] = next(self._ids)
        request = self._requests[id] = Request(message, seen, self.round)
        try:
            async with asyncio.timeout(self._timeout), self._slots:
                while request.reply is None:
                    request.wake.clear()
                    if self._socket:
                        request.sent = True
                        await self._send(message)
                    await request.wake.wait()
        except TimeoutError:
            raise errors.Timeout(
                f"No answer to {message['type']} in {self._timeout:g} s."
            ) from None
        finally:
            self._requests.pop(id, None)
        if isinstance(request.reply, Exception):
            raise request.reply
        return request.reply

    async def _send(self, message: dict[str, Any]) -> None:
        data = msgspec.json.encode(message)
        if len(data) > _LARGEST_FRAME:  # the reply still comes on the socket
            url = f"{self.link.server}/api/rooms/{self.id}/moves"
            await asyncio.to_thread(links.post, url, data, self._timeout, self.token)
        elif self._socket:
            with suppress(ConnectionClosed):  # the reader will notice
                await self._socket.send(data, text=True)

    async def _keep_connected(self) -> None:
        failures = 0
        while True:
            welcomed, code, error = await self._listen()
            if code == 1000:
                self._closed = True
            if code in _FINAL or not (self._joined and self._reconnect):
                self._end(error)
                return
            if code == 4401:
                self._offered_token = None
            failures = 0 if welcomed else failures + 1
            wait = min(0.1 * 1.6 ** min(failures, 20), _LONGEST_WAIT) * random.uniform(0.5, 1)
            await asyncio.sleep(wait + (getattr(error, "retry_after", None) or 0))

    async def _listen(self) -> tuple[bool, int | None, errors.SweeproomError]:
        """Run one socket to its end: whether it was welcomed, its close code, and why."""
        url, token, last = self.link.ws_url, self._offered_token, None
        code, cause = None, "the connection was lost"
        try:
            async with connect(
                f"{url}?{urlencode(self._query)}",
                additional_headers={"Authorization": f"Bearer {token}"} if token else {},
                proxy=None if links.is_local(url) else True,
                compression=None,
                close_timeout=1,
            ) as socket:
                async for last in messages(socket):
                    self._hear(last, socket)
        except ConnectionClosed as closed:
            code = closed.rcvd.code if closed.rcvd else None
        except (OSError, WebSocketException, msgspec.DecodeError) as error:
            cause = str(error) or "it timed out"
        finally:
            welcomed, self._socket = self._socket is not None, None
            self._announce()
        if isinstance(last, events.Error) and last.id is None and code:
            return welcomed, code, links.refused(last.code, last.message, last.retry_after)
        return welcomed, code, errors.Disconnected(f"No connection to {url}: {cause}.")

    def _hear(self, message: Any, socket: ClientConnection) -> None:
        self._apply(message)
        if isinstance(message, events.Welcome):
            self._socket, self._offered_token = socket, self.token
            self._review_requests()
        if self._joined:
            id = getattr(message, "id", None)
            ours = id in self._requests and getattr(message, "by", self.you.id) == self.you.id
            if ours and isinstance(message, events.Error):
                self._answer(id, links.refused(message.code, message.message, message.retry_after))
            elif ours:
                self._answer(id, message)
            is_reply = id is not None and not hasattr(message, "by")
            if not is_reply:
                self._backlog.put(message)
        self._joined = self._joined or self._socket is not None
        if self._joined:
            self._query["name"] = self.you.name
        self._announce()

    def _review_requests(self) -> None:
        """What had no reply may or may not have landed. It goes again only where that is safe."""
        flags: dict[tuple[int, int], str] = {}
        for id, request in list(self._requests.items()):
            message, kind = request.message, request.message["type"]
            if not request.sent or kind in _HARMLESS_TWICE:
                request.wake.set()
            elif request.seen is None and kind != "restart":
                self._answer(id, errors.Disconnected(f"The {kind} may or may not have landed."))
            elif request.round != self.round:
                self._answer(id, links.refused("stale", "A new round began while reconnecting."))
            elif request.seen is None:
                request.wake.set()
            elif (
                flags.get(cell := (message["row"], message["col"]), self.board[cell])
                != request.seen
            ):
                self._answer(id, events.Ack(self.seq, id))
            else:
                if kind == "flag" and request.seen in "HF":
                    flags[cell] = "F" if message["on"] else "H"
                request.wake.set()

    def _answer(self, id: Any, reply: object) -> None:
        request = self._requests.pop(id)
        request.reply = reply
        request.wake.set()

    def _end(self, error: errors.SweeproomError) -> None:
        self._ended = self._ended or error
        for id in list(self._requests):
            self._answer(id, self._ended)
        self._announce()

    def _announce(self) -> None:
        self._changed.set()
        self._changed.clear()
