"""One seat's connection: kept open, read in the background, and made again when it drops."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import Any, ClassVar, Self, TypeVar
from urllib.parse import quote, urlencode

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, InvalidURI, WebSocketException
from websockets.uri import parse_uri

from sweeproom import errors, events
from sweeproom.protocol.lobby import MovedSeat, Redemption
from sweeproom.protocol.players import KEY_HEADER
from sweeproom.sdk import http, links
from sweeproom.sdk.http import Credentials
from sweeproom.sdk.outbox import Outbox
from sweeproom.sdk.seat_mirror import SeatMirror
from sweeproom.sdk.stream import Backlog, Decoders, messages

T = TypeVar("T")

_LONGEST_WAIT = 5.0
_MOST_UNTAKEN_BYTES = 32 * 2**20
_MOST_UNEXPECTED_BYTES = 4 * 2**20  # less, as every client holds these and few ask for them
_FINAL = (4400, 4403, 4404)
# These share 4401 with a lost seat.
_SHUT_OUT = (errors.PasswordNeeded, errors.Unidentified, errors.SeatMoved)
_ONLY_WATCHING = (
    "A connection that watches has a seat of its own, even if its link came from `create_room` "
    "or `create_world`. To be the host, connect without `watch`."
)

# At the debug level, websockets logs each header that it sends.
_socket_logger = logging.getLogger("websockets.client.sweeproom")
_socket_logger.addFilter(lambda record: KEY_HEADER not in (record.args or ()))


class _PrivateConnect(connect):
    """Like `connect`, which on a redirect to another server drops only the standard secrets."""

    def process_redirect(self, exc: Exception) -> Exception | str:
        target = super().process_redirect(exc)
        if isinstance(target, str):
            old, new = self.ws_uri, parse_uri(target)
            if (old.secure, old.host, old.port) != (new.secure, new.host, new.port):
                self.additional_headers = None
        return target


class Session(SeatMirror):
    _decoders: ClassVar[Decoders]

    def __init__(
        self,
        link: links.RoomLink,
        query: dict[str, Any],
        token: str | None,
        timeout: float,
        reconnect: bool,
        credentials: Credentials,
    ) -> None:
        super().__init__()
        self.link = link
        self._api = link.api_url
        self._query = query
        self._offered_token = token
        self._credentials = credentials
        self._timeout = timeout
        self._reconnect = reconnect
        self._outlives_key = False
        self._socket: ClientConnection | None = None  # set once it has been welcomed
        self._joined = False
        self.connection_error: errors.SweeproomError | None = None  # why it is reconnecting
        self._ended: errors.SweeproomError | None = None
        self._closed = False  # by our own choice
        self._outbox = self._new_outbox()
        self._answered_at = 0.0
        self._backlog = Backlog(_MOST_UNTAKEN_BYTES)
        self._unexpected = Backlog(_MOST_UNEXPECTED_BYTES)  # for `expect`, whoever iterates
        self._changed = asyncio.Event()

    def _new_outbox(self) -> Outbox:
        raise NotImplementedError

    @property
    def connected(self) -> bool:
        """False while reconnecting, and once closed."""
        return self._socket is not None

    def outlive_key(self) -> None:
        """If the player's key is ended, reconnect without it, and so play on in this seat."""
        self._outlives_key = True

    @property
    def _watches_with_host_link(self) -> bool:
        return bool(self._query["watch"] and self.link.token and self.you.role == "spectator")

    @classmethod
    @asynccontextmanager
    async def _join(
        cls,
        link: links.RoomLink,
        query: dict[str, Any],
        token: str | None,
        timeout: float,
        reconnect: bool,
        credentials: Credentials,
    ) -> AsyncIterator[Self]:
        """A link with the host's token seats one connection at a time as the host."""
        if link.code and not token:
            token = await asyncio.to_thread(_redeem, link, link.code, timeout, credentials)
        watch = query["watch"] or link.watch
        as_host = bool(link.token and not (token or watch or link._hosts))
        query = {"batch": 1, **query, "watch": int(watch)}
        self = cls(link, query, link.token if as_host else token, timeout, reconnect, credentials)
        if as_host:
            link._hosts.add(id(self))
        reader = asyncio.create_task(self._keep_connected())
        reader.add_done_callback(self._reader_stopped)
        try:
            await self._until(lambda: self._joined, timeout, "a welcome")
            yield self
        finally:
            self._closed = True
            reader.cancel()
            try:
                await asyncio.wait([reader])
            finally:
                link._hosts.discard(id(self))
            self._end(errors.Disconnected(f"The {link.kind} has been closed."))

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

    async def _ask(self, type: str, seen: str | None = None, /, **fields: Any) -> Any:
        """Send a request, and wait for its reply. `seen` is a move's cell as we saw it."""
        if self._ended:
            raise self._ended
        message = {"type": type, **fields}
        request, asked_at = self._outbox.add(message, seen), monotonic()
        self._wake_waiters()
        try:
            while not request.reply.done():
                # A long queue is no fault, so the time runs from the last answer to anything.
                left = max(asked_at, self._answered_at) + self._timeout - monotonic()
                if left <= 0:
                    silence = f"No answer to {request.kind} in {self._timeout:g} s."
                    raise errors.Timeout(f"{silence} {self.connection_error or ''}".strip())
                await asyncio.wait([request.reply], timeout=left)
        finally:
            if self._outbox.settle(message["id"], None):
                self._wake_waiters()
        if isinstance(reply := request.reply.result(), Exception):
            raise reply
        return reply

    async def _tell(self, message: dict[str, Any]) -> None:
        if self._socket:
            with suppress(ConnectionClosed):
                await self._socket.send(http.to_json(message), text=True)

    async def _get(self, path: tuple[str | int, ...], reply: type[T], **query: object) -> T:
        url = "/".join([self._api, *(quote(str(part), safe="") for part in path)])
        url += f"?{urlencode(query)}" if query else ""
        headers = self._credentials.for_http(self.token or self._offered_token)
        return await asyncio.to_thread(http.fetch, url, reply, self._timeout, headers)

    async def _post(self, path: str, data: bytes, reply: type[T]) -> T:
        headers = self._credentials.for_http(self.token or self._offered_token)
        url = f"{self._api}/{path}"
        return await asyncio.to_thread(http.fetch, url, reply, self._timeout, headers, data)

    async def _send_by_http(self, data: bytes) -> None:
        if self._credentials.has_authorization and not (self.identified or self.you.admin):
            # With no token, the server would play it as the guest.
            raise errors.TooLarge(
                "too_large",
                "A message this big goes by HTTP, where the seat's token needs the "
                "Authorization header, and this connection uses that for something else.",
            )
        await self._post("moves", data, dict)

    async def _write(self, socket: ClientConnection) -> None:
        """The only sender of requests, which keeps them in order."""
        with suppress(ConnectionClosed):
            while True:
                if not (self._socket and (request := self._outbox.next_to_send())):
                    await self._changed.wait()
                elif request.fits_a_frame:
                    await socket.send(request.data, text=True)
                else:
                    try:  # its reply still comes on the socket
                        await self._send_by_http(request.data)
                    except errors.SweeproomError as error:
                        self._outbox.settle(request.message["id"], error)

    async def _keep_connected(self) -> None:
        failures = 0
        while True:
            welcomed, code, error = await self._listen()
            is_unknown = isinstance(error, errors.Unidentified)
            if is_unknown and self._outlives_key and self._credentials.drop_key():
                continue
            leaving = any(request.kind == "leave" for request in self._outbox.sent.values())
            final = code in _FINAL or isinstance(error, _SHUT_OUT)
            self._closed |= code == 1000 or (code == 4401 and leaving and not final)
            if self._closed or final or not (self._joined and self._reconnect):
                self._end(error)
                return
            self.connection_error = error
            self._wake_waiters()
            if code == 4401:
                self._offered_token = None
            failures = 0 if welcomed else failures + 1
            wait = min(0.1 * 1.6 ** min(failures, 20), _LONGEST_WAIT) * random.uniform(0.5, 1)
            await asyncio.sleep(wait + (error.retry_after or 0))

    async def _listen(self) -> tuple[bool, int | None, errors.SweeproomError]:
        """Run one socket to its end: whether it was welcomed, its close code, and why."""
        url, token, last = self.link.ws_url, self._offered_token, None
        code, cause = None, "the connection was lost"
        try:
            async with _PrivateConnect(
                f"{url}?{urlencode(self._query)}",
                additional_headers=self._credentials.for_socket(token),
                proxy=None if http.is_local(url) else True,
                compression=None,
                ping_interval=5,  # to leave a frozen server before a call's usual 30 s are up
                close_timeout=1,
                logger=_socket_logger,
            ) as socket:
                writer = asyncio.create_task(self._write(socket))
                try:
                    async for last in messages(socket, self._decoders):
                        self._receive(last, socket)
                finally:
                    writer.cancel()
        except ConnectionClosed as closed:
            code = closed.rcvd.code if closed.rcvd else None
        except InvalidStatus as refused:
            answer = refused.response
            cause = http.failed_handshake(answer.status_code, bytes(answer.body or b""))
        except InvalidURI as redirect:
            cause = str(redirect)
            if redirect.uri.startswith("http"):
                cause = f"a proxy redirects to {redirect.uri}, which may be its login page"
        except ConnectionRefusedError:
            cause = "nothing answers there. Is the server running?"
        except (OSError, WebSocketException, msgspec.DecodeError) as error:
            cause = str(error) or "it timed out"
        finally:
            welcomed, self._socket = self._socket is not None, None
            self._wake_waiters()
        if isinstance(last, events.Error) and last.id is None and code:
            return welcomed, code, http.refused(last)
        failure = http.sentence(f"No connection to {url}: {cause}")
        return welcomed, code, errors.Disconnected(failure)

    def _receive(self, message: Any, socket: ClientConnection) -> None:
        self._apply(message)
        is_welcome = message.type == "welcome"
        # A later welcome on the same socket only changes the board: no request was lost.
        if is_welcome and socket is not self._socket:
            # The admin's seat has no token of its own, so the admin token is shown again.
            self._socket, self._offered_token = socket, self.token or self._offered_token
            self.connection_error = None
            self._outbox.review()
        if self._joined:
            id, reply = getattr(message, "id", None), message
            if isinstance(message, events.Error):
                if message.code == "forbidden" and self._watches_with_host_link:
                    message.advice = _ONLY_WATCHING
                reply = http.refused(message)
            is_ours = getattr(message, "by", self.you.id) == self.you.id
            if is_ours and self._outbox.settle(id, reply):
                self._answered_at = monotonic()
            if id is None or is_welcome or hasattr(message, "by"):  # the rest only answer us
                self._backlog.put(message)
                self._unexpected.put(message)
        if self._socket:
            # A player's name is the server's to keep, and may change while we are away.
            self._joined, self._query["name"] = True, "" if self.known else self.you.name
        self._wake_waiters()

    def _reader_stopped(self, reader: asyncio.Task[None]) -> None:
        if not reader.cancelled() and (fault := reader.exception()):
            self._end(errors.Disconnected(f"The client failed: {fault!r}"))

    def _end(self, error: errors.SweeproomError) -> None:
        self._ended = self._ended or error
        self._outbox.settle_all(self._ended)
        self._wake_waiters()

    def _wake_waiters(self) -> None:
        self._changed.set()
        self._changed.clear()


def _redeem(link: links.RoomLink, code: str, timeout: float, credentials: Credentials) -> str:
    url, body = f"{link.api_url}/transfers/redeem", msgspec.json.encode(Redemption(code))
    return http.fetch(url, MovedSeat, timeout, credentials.for_http(), body).token
