"""The async client for a world."""

# A reply has the type that its call declares.
# mypy: disable-error-code="no-any-return"

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import get_args

from sweeproom import errors, events
from sweeproom.protocol.world import ServerMessage, WorldCells
from sweeproom.sdk import api
from sweeproom.sdk.client import Client, SeatOrId, given, whose
from sweeproom.sdk.http import Credentials
from sweeproom.sdk.links import WorldLink
from sweeproom.sdk.outbox import HARMLESS_TWICE, MOVES, Outbox
from sweeproom.sdk.stream import decoders_of
from sweeproom.sdk.tasks import in_thread
from sweeproom.sdk.world_mirror import Land, WorldMirror

SIZE = 64  # cells to the side of the first view


class Ack(events.Ack):
    """A world has no `seq`, but its callers get the same class as a room's."""

    seq: int = 0


class World(Client[events.WorldEvent], WorldMirror):
    """A seat in a world, and a live mirror of one view of it. `connect_world` gives one.

    Each call returns the server's reply, by which time the mirror shows it. Iterating gives events.
    """

    _decoders = decoders_of(*get_args(ServerMessage), Ack)
    _event_kinds = get_args(events.WorldEvent)

    def _new_outbox(self) -> Outbox:
        return Outbox({*HARMLESS_TWICE, *MOVES, "view", "spawn"})  # a cell only changes once

    @property
    def connected(self) -> bool:
        """False while reconnecting, until the view is up to date again, and once closed."""
        return super().connected and self._has_view

    async def reveal(self, row: int, col: int) -> events.WorldUpdate | events.Ack:
        return await self._move("reveal", row, col)

    async def flag(self, row: int, col: int) -> events.WorldUpdate | events.Ack:
        """It is judged at once: a right flag stays for good, and a wrong one opens the cell."""
        return await self._move("flag", row, col)

    async def chord(self, row: int, col: int) -> events.WorldUpdate | events.Ack:
        return await self._move("chord", row, col)

    async def hint(self, near: tuple[int, int] | None = None) -> events.WorldHint:
        """A certain move near that cell, or else near the view, with its reason."""
        return await self._ask("hint", **given(near=near))

    async def view(self, row: int, col: int, rows: int, cols: int) -> events.View:
        """Mirror this rectangle from now on, in place of the last."""
        return await self._ask("view", row=row, col=col, rows=rows, cols=cols)

    async def look_at(self, row: int, col: int) -> events.View:
        """Move the view, so that this cell is in its middle."""
        rows, cols = self.board.rows, self.board.cols
        return await self.view(row - rows // 2, col - cols // 2, rows, cols)

    async def spawn(self, player: SeatOrId | None = None) -> events.Spawn:
        """A place with work to do, or where that player is. The view stays where it is."""
        return await self._ask("spawn", **whose(player))

    async def cells(self, row: int, col: int, rows: int, cols: int) -> Land:
        """Read any rectangle once."""
        read = await self._get(("cells",), WorldCells, row=row, col=col, rows=rows, cols=cols)
        return Land(read.row, read.col, tuple(read.board))

    async def map(
        self, row: int, col: int, rows: int, cols: int, scale: int = 1
    ) -> events.WorldMap:
        """How far each tile of `scale` by `scale` sectors is cleared. The rest count tiles."""
        region = {"row": row, "col": col, "rows": rows, "cols": cols, "scale": scale}
        return await self._get(("map",), events.WorldMap, **region)

    async def totals(self) -> events.WorldInfo:
        return await self._get((), events.WorldInfo)

    async def ping(self) -> events.Pong:
        """On return, the view holds everything that anyone had been told of before the call."""
        pong = await super().ping()
        await self._until_in_view()
        return pong

    async def _move(self, type: str, row: int, col: int) -> events.WorldUpdate | events.Ack:
        reply = await self._ask(type, row=row, col=col)
        await self._until_in_view()
        return reply

    async def _until_in_view(self) -> None:
        if not self._has_view:
            await self._until(lambda: self._has_view, self._timeout, "the view")

    async def _keep_view(self) -> None:
        """A new socket has no view, so ask for the last one, unless another is on its way."""

        def is_lost() -> bool:
            return bool(self._socket) and not (self._has_view or self._outbox.has("view"))

        with suppress(errors.SweeproomError):  # the connection has ended for good
            while await self._until(is_lost, None, "a new socket"):
                try:
                    await self.look_at(*self.board.middle)
                except (errors.Refused, errors.Timeout) as error:
                    await asyncio.sleep(error.retry_after or 1)


create_world = in_thread(api.create_world)


@asynccontextmanager
async def connect_world(
    link: WorldLink | str,
    *,
    size: int = SIZE,
    name: str | None = None,
    token: str | None = None,
    watch: bool = False,
    cursors: bool = False,
    timeout: float = api.TIMEOUT,
    reconnect: bool = True,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
    player: str | None = None,
) -> AsyncIterator[World]:
    """Take a seat in a world, as `connect` does in a room.

    The view is `size` cells to a side, around the link's `#row,col` or else a place with work.
    """
    link = WorldLink.parse(link)
    query = {"watch": watch, "cursors": int(cursors), "name": name or ""}
    credentials = Credentials(headers, password, player)
    async with World._join(link, query, token, timeout, reconnect, credentials) as world:
        row, col = link.place or world._spawn
        await world.view(row - size // 2, col - size // 2, size, size)
        keeper = asyncio.create_task(world._keep_view())
        try:
            yield world
        finally:
            keeper.cancel()
