"""The model's seat. Each call does one thing there, and answers with all that is new."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from sweeproom import errors, events
from sweeproom.mcp.board import SIDE, area_of, at, land_of
from sweeproom.mcp.guards import Seen
from sweeproom.mcp.news import News
from sweeproom.mcp.quoting import answer, quote
from sweeproom.mcp.state import frozen_for
from sweeproom.protocol.outgoing import Action
from sweeproom.rules.board.grid import FLAG, HIDDEN, NUMBERS, Cell
from sweeproom.rules.endless.regions import FURTHEST
from sweeproom.sdk.links import RoomLink, WorldLink
from sweeproom.sdk.room import Room
from sweeproom.sdk.world import World

GRACE = 5.0  # seconds that a call gives a lost connection to come back
_LEAVING = 1.0  # a host waits only a moment for a server to exit
_MOST_REASONS = 9


class RefusedWithNews(ValueError):
    """Its cause is the refusal. Its arguments are the news and the quotes that may explain it."""


class Seat:
    def __init__(self, client: Room | World, invite: RoomLink, stack: AsyncExitStack) -> None:
        """`stack` holds the client's connection."""
        self.client = client
        self.invite = invite
        self._stack = stack
        self._news = News(client)
        self._seen = Seen(client.round, client.team) if isinstance(client, Room) else Seen(0, None)
        self._focus = land_of(client).middle
        self._lock = asyncio.Lock()
        self._new_event = asyncio.Event()
        self._is_closed = False
        self._listener = asyncio.create_task(self._listen())

    @property
    def is_held(self) -> bool:
        """Connected, or on its way back."""
        return not self._listener.done()

    async def close(self) -> None:
        """Give the seat up, unless it is a player's or came from a device, and so is not ours."""
        client, self._is_closed = self.client, True
        async with self._stack:
            if client.connected and not (client.known or client.link.code):
                with suppress(errors.SweeproomError, TimeoutError):
                    await asyncio.wait_for(client.leave(), _LEAVING)

    async def _listen(self) -> None:
        with suppress(errors.SweeproomError):  # the next call meets it too
            async for event in self.client:
                self._news.note(event)
                self._new_event.set()
        self._new_event.set()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[Seen]:
        """Calls take turns. Each is judged by what the model had seen when it made the call."""
        client, seen = self.client, self._seen
        if self._is_closed:
            raise ValueError("That call was for the room that you have just left.")
        try:
            await client.wait_until(lambda: client.connected, GRACE)
        except errors.Timeout:
            raise errors.Disconnected(str(client.connection_error or "No answer.")) from None
        async with self._lock:
            try:
                yield seen
            except (errors.Refused, ValueError) as error:
                if not client.connected:
                    raise
                # It is no look, and adds no marks, so moves that were sent with it fail as well.
                raise RefusedWithNews(*self._news.take(self._focus)[:2]) from error

    def _answer(
        self,
        lines: Sequence[str] = (),
        quotes: Sequence[str] = (),
        *,
        is_look: bool = False,
        is_read: bool = True,
        also: Sequence[Cell] = (),
    ) -> str:
        """It never yields, so a call that is cancelled has taken no news.

        `is_read` is whether the model asked in order to read the answer before it moves.
        """
        news, their_words, shown = self._news.take(self._focus, is_look, also)
        if isinstance(room := self.client, Room):
            self._seen = self._seen.after_look(room, shown) if is_read else self._seen
            self._seen.add_marks(room, shown)
        return answer([*lines, *news], [*quotes, *their_words])

    async def _go_to(self, cell: Cell) -> None:
        """A world's mirror holds only its view, which must then hold a window around the cell."""
        if isinstance(world := self.client, World):
            offsets = (abs(a - b) for a, b in zip(cell, world.board.middle, strict=True))
            if max(offsets) >= SIDE // 2:
                edge = FURTHEST - world.board.rows // 2
                await world.look_at(*(max(-edge, min(each, edge)) for each in cell))
        elif cell not in world.board:
            raise ValueError(f"That cell is off the board, which has {area_of(land_of(world))}.")
        self._focus = cell

    async def look(self, cell: Cell | None = None, lines: Sequence[str] = ()) -> str:
        async with self._turn():
            await self.client.ping()
            if cell:
                await self._go_to(cell)
            title = [quote("title", self.client.title)] if self.client.title else []
            link = quote("invite link", self.invite.url)
            return self._answer(lines, [link, *title], is_look=True)

    async def move(self, action: Action, cell: Cell, on: bool = True) -> str:
        client = self.client
        async with self._turn() as seen:
            if isinstance(client, Room):
                seen.check_move(client)
                if action == "chord":
                    seen.check_chord(client, cell)
            elif not on:
                raise ValueError("In a world every flag is right, and stays.")
            await self._go_to(cell)
            # In a room nothing has yielded since the checks, so the client's guards now match.
            reply = await getattr(client, action)(*cell, **({} if on else {"on": False}))
            if isinstance(reply, events.Ack):
                why = _why_nothing(action, cell, on, client)
                return self._answer([f"Nothing changed: {at(*cell)} {why}."], is_read=False)
            if action != "flag":
                seen.is_unopened = self._seen.is_unopened = False
            elif not on:
                seen.marks.discard(cell)
                self._seen.marks.discard(cell)
            return self._answer(is_read=False)

    async def hint(self) -> str:
        client = self.client
        async with self._turn():
            hint = await (client.hint(self._focus) if isinstance(client, World) else client.hint())
            await self._go_to(cell := (hint.row, hint.col))
            verdict = {
                "safe": "is safe. Reveal it",
                "mine": "is a mine. Flag it",
                "guess": f"is the best guess, with a {hint.risk:.1%} chance of a mine",
            }[hint.kind]
            if hint.kind != "mine" and client.board[cell] == FLAG:
                verdict += ", after `flag` with on=false"
            lines = [f"Hint: {at(*cell)} {verdict}."]
            if because := hint.because[:_MOST_REASONS]:
                lines.append(f"The reason rests on {'; '.join(at(*each) for each in because)}.")
                lines += ['Its "marked" numbers are among those.'] * ("marked" in hint.text)
            reason = quote("the server's reason", hint.text)
            return self._answer(lines, [reason], also=[cell, *because])

    async def chat(self, text: str) -> str:
        async with self._turn():
            await self.client.chat(text)
            return self._answer(["Sent."], is_read=False)

    async def wait(self, seconds: float) -> str:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.is_held and not await self._has_news():
                    thaw = frozen_for(self.client) or None  # in a world, no event tells of it
                    with suppress(TimeoutError):
                        async with asyncio.timeout(thaw):
                            await self._new_event.wait()
        async with self._turn():
            await self.client.ping()  # silence may be a dead connection
            return self._answer([] if self._news.is_waiting else ["Nothing new."])

    async def _has_news(self) -> bool:
        async with self._lock:  # or it would wake for what a move is about to tell
            self._new_event.clear()
            return self._news.is_waiting

    async def restart(self, settings: dict[str, Any]) -> None:
        async with self._turn() as seen:
            if isinstance(room := self.client, World) or settings.get("mode") == "world":
                raise ValueError("A world has no rounds. Leave out `here` to make a new place.")
            seen.check_round(room)
            await room.restart(**settings)

    async def settle_in(self, link: RoomLink, name: str | None, start: bool) -> None:
        """Do what `join` was asked, or else the nearest that this seat may."""
        client = self.client
        async with self._turn():
            if name and name != client.you.name and not client.known:
                await client.rename(name)
            if isinstance(link, WorldLink) and link.place:
                await self._go_to(link.place)
            if link.watch and client.you.role == "player":
                await client.set_role("spectator")
            elif client.you.role != "player" and not (link.watch or client.you.asking):
                try:
                    await client.set_role("player")
                except errors.Forbidden:
                    with suppress(errors.Refused):  # it has a seat, and is told that it watches
                        await client.ask()
            if start and not (isinstance(client, Room) and client.race):
                raise ValueError("This is not a race, so there is nothing to start.")
            if start and isinstance(client, Room):
                try:
                    await client.start()
                except errors.Forbidden:
                    if client.is_host or not client.race or client.race.phase != "lobby":
                        raise
                    await client.ready()


def _why_nothing(action: Action, cell: Cell, on: bool, client: Room | World) -> str:
    land = land_of(client)
    if cell not in land:
        return "is not on this board"
    if action == "chord" and land[cell] in NUMBERS:
        if HIDDEN not in (land[each] for each in land.around(*cell)):
            return "has no hidden cell beside it"
        return f"needs exactly {land[cell]} of F and X beside it"
    if action == "chord":
        return "is not an open number"
    if land[cell] == FLAG:
        return "has a flag" + " already" * (action == "flag")
    return "has no flag" if land[cell] == HIDDEN and not on else "is open already"
