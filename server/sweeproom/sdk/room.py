"""The async client."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any, Self, TypedDict, TypeVar, Unpack

import msgspec

from sweeproom import errors, events
from sweeproom.game.grid import EXPLODED, FLAG, Cell
from sweeproom.protocol.outgoing import RoomCreated
from sweeproom.sdk.credentials import Credentials
from sweeproom.sdk.history import History
from sweeproom.sdk.hosting import Hosting, given
from sweeproom.sdk.http import fetch
from sweeproom.sdk.links import RoomLink, parse_link

T = TypeVar("T")

TIMEOUT = 30.0


class Settings(TypedDict, total=False):
    preset: str
    rows: int
    cols: int
    mines: int
    board: str | Sequence[str] | Sequence[Sequence[str | int]]
    start: Cell | None
    lives: int | None
    seed: str | int | None
    no_guess: bool
    hints: bool


class Room(Hosting, History):
    """A seat in a room, and a live mirror of it. `connect` gives one.

    Each call returns the server's reply, by which time the mirror shows it. Iterating gives events.
    """

    async def reveal(self, row: int, col: int, *, guard: bool = True) -> events.Update | events.Ack:
        """`guard=False` plays it on the board as it then is, whatever this client has seen."""
        # Only a random board's opening is safe, and only our first reveal is meant as that.
        opening = self.status == "ready" and not self.settings.given
        first = opening and not self._outbox.reveals
        return await self._move("reveal", row, col, {"first": first} if guard else None)

    async def flag(
        self, row: int, col: int, on: bool = True, *, guard: bool = True
    ) -> events.Update | events.Ack:
        return await self._move("flag", row, col, {} if guard else None, on=on)

    async def chord(self, row: int, col: int, *, guard: bool = True) -> events.Update | events.Ack:
        near = self.board.around(row, col) if self._has(row, col) else []
        marks = [cell for cell in near if self._outbox.shown(cell) in FLAG + EXPLODED]
        return await self._move("chord", row, col, {"marks": marks} if guard else None)

    async def restart(self, **settings: Unpack[Settings]) -> events.Round:
        reply: events.Round = await self._ask(
            {"type": "restart", "round": self.round, "settings": settings}
        )
        return reply

    async def hint(self) -> events.Hint:
        """The next move, with its reason. The whole team hears it."""
        reply: events.Hint = await self._ask({"type": "hint"})
        return reply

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
        """Wait for a condition on this room's mirror, and return its first true value."""
        limit = self._timeout if timeout is None else timeout
        return await self._until(condition, limit, "the condition to hold")

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> events.Event:
        try:
            return await self._until(self._backlog.take, None, "an event")
        except errors.SweeproomError:
            if self._closed:
                raise StopAsyncIteration from None
            raise

    async def _move(
        self, type: str, row: int, col: int, guards: dict[str, Any] | None, **fields: Any
    ) -> events.Update | events.Ack:
        guarded = {} if guards is None else {"round": self.round, **guards}
        seen = self._outbox.shown((row, col)) if self._has(row, col) else None
        message = {"type": type, "row": row, "col": col, **fields, **guarded}
        reply: events.Update | events.Ack = await self._ask(message, seen)
        return reply

    def _has(self, row: object, col: object) -> bool:
        return isinstance(row, int) and isinstance(col, int) and (row, col) in self.board


def request_room(
    server: str,
    *,
    id: str | None = None,
    timeout: float = TIMEOUT,
    strict: bool = False,
    slow: float = 0,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
    **settings: Unpack[Settings],
) -> RoomLink:
    """Create a room on the server at this address."""
    if not server.startswith(("http://", "https://")):
        raise ValueError(
            f"The server's address must start with http:// or https://, not {server!r}."
        )
    rules = given(strict=strict or None, slow=slow or None)
    body = msgspec.json.encode({**settings, **rules, "id": id})
    shown = Credentials(headers, password).for_http()
    made = fetch(f"{server.rstrip('/')}/api/rooms", RoomCreated, timeout, shown, body)
    link = parse_link(made.url)
    link.token = made.token
    return link


async def create_room(
    server: str,
    *,
    id: str | None = None,
    timeout: float = TIMEOUT,
    strict: bool = False,
    slow: float = 0,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
    **settings: Unpack[Settings],
) -> RoomLink:
    """Create a room on the server at this address."""
    return await asyncio.to_thread(
        request_room,
        server,
        id=id,
        timeout=timeout,
        strict=strict,
        slow=slow,
        headers=headers,
        password=password,
        **settings,
    )


@asynccontextmanager
async def connect(
    link: RoomLink | str,
    *,
    name: str | None = None,
    token: str | None = None,
    watch: bool = False,
    cursors: bool = False,
    timeout: float = TIMEOUT,
    reconnect: bool = True,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
) -> AsyncIterator[Room]:
    """Take a seat in a room, for the length of an `async with` block.

    What `create_room` returned seats one connection at a time as the host; others get new seats.
    `watch`, or a link with `?watch=1`, takes a new spectator's seat, which is never the host's.
    """
    link = parse_link(link)
    watch = watch or link.watch
    hosting = bool(link.token and not (token or watch or link._hosting))
    query = {"batch": 1, "watch": int(watch), "cursors": int(cursors), "name": name or ""}
    credentials = Credentials(headers, password)
    room = Room(link, query, link.token if hosting else token, timeout, reconnect, credentials)
    link._hosting |= hosting
    try:
        await room._open()
        try:
            yield room
        finally:
            await room._close()
    finally:
        link._hosting &= not hosting
