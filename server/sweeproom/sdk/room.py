"""The async client."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any, TypedDict, Unpack, get_args

from sweeproom import events
from sweeproom.protocol.outgoing import AnyMessage
from sweeproom.rules.board.grid import EXPLODED, FLAG, Cell
from sweeproom.sdk.credentials import Credentials
from sweeproom.sdk.history import History
from sweeproom.sdk.hosting import Hosting
from sweeproom.sdk.joining import TIMEOUT, create, join
from sweeproom.sdk.links import RoomLink, parse_link
from sweeproom.sdk.racing import Racing
from sweeproom.sdk.room_outbox import RoomOutbox
from sweeproom.sdk.stream import decoders_of
from sweeproom.sdk.talking import Talking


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
    mode: str
    teams: int | None
    countdown: float
    freeze: float
    time_limit: float | None
    open_view: bool


class Room(Talking[events.Event], Hosting, History, Racing):
    """A seat in a room, and a live mirror of it. `connect` gives one.

    Each call returns the server's reply, by which time the mirror shows it. Iterating gives events.
    """

    _decoders = decoders_of(*get_args(AnyMessage))
    _outbox: RoomOutbox

    def _new_outbox(self) -> RoomOutbox:
        return RoomOutbox(self)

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
        if self.race:
            await self.ping()  # the teams come in a message of their own
        return reply

    async def hint(self) -> events.Hint:
        """The next move, with its reason. The whole team hears it."""
        reply: events.Hint = await self._ask({"type": "hint"})
        return reply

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
    listed: bool = False,
    title: str = "",
    daily: bool = False,
    practice: bool = False,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
    **settings: Unpack[Settings],
) -> RoomLink:
    """Create a room on the server at this address."""
    rules = {"strict": strict, "slow": slow, "listed": listed, "title": title}
    rules |= {"daily": daily, "practice": practice}
    body = {**settings, **{rule: value for rule, value in rules.items() if value}, "id": id}
    return create(RoomLink, server, body, timeout, Credentials(headers, password))


async def create_room(
    server: str,
    *,
    id: str | None = None,
    timeout: float = TIMEOUT,
    strict: bool = False,
    slow: float = 0,
    listed: bool = False,
    title: str = "",
    daily: bool = False,
    practice: bool = False,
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
        listed=listed,
        title=title,
        daily=daily,
        practice=practice,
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
    query = {"watch": watch, "cursors": int(cursors), "name": name or ""}
    credentials = Credentials(headers, password)
    async with join(Room, parse_link(link), query, token, timeout, reconnect, credentials) as room:
        yield room
