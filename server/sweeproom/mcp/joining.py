"""Which seat the model has, and who is sent the user's secrets."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from sweeproom import errors
from sweeproom.mcp.seat import Seat
from sweeproom.sdk.links import RoomLink, WorldLink, read_link
from sweeproom.sdk.room import Room, connect, create_room
from sweeproom.sdk.world import World, connect_world, create_world

_TIMEOUT = 20.0


@dataclass(frozen=True)
class Config:
    server: str
    name: str
    link: str | None = None
    password: str | None = field(default=None, repr=False)
    create_password: str | None = field(default=None, repr=False)
    player: str | None = field(default=None, repr=False)

    def options_for(self, server: str) -> dict[str, Any]:
        """Chat may talk the model into joining any server, so only the user's gets the secrets."""
        secrets = {"password": self.password, "player": self.player}
        return {"timeout": _TIMEOUT, **(secrets if server == self.server else {})}


class NoSeat(ValueError):
    """Its cause, if it has one, is why the link that was given at start-up failed."""


class Joiner:
    def __init__(self, config: Config) -> None:
        self.held: Seat | None = None
        self._config = config
        self._lock = asyncio.Lock()
        self._start_up: asyncio.Task[None] | None = None
        self._failure: Exception | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        # In the background, so that a slow server cannot fail the host's handshake.
        self._start_up = asyncio.create_task(self._join_at_start_up())
        try:
            yield
        finally:
            self._start_up.cancel()
            await self.leave()

    async def leave(self) -> None:
        if self.held:
            await asyncio.shield(self.held.close())

    async def _join_at_start_up(self) -> None:
        try:
            if self._config.link:
                await self.join()
        except (errors.SweeproomError, ValueError) as error:
            self._failure = error

    async def seat(self) -> Seat:
        if self._start_up and not self._start_up.done():
            await asyncio.wait([self._start_up])
        if not self.held:
            raise NoSeat("You have no seat. Call `join` or `create_room`.") from self._failure
        return self.held

    async def join(
        self, text: str | None = None, name: str | None = None, start: bool = False
    ) -> Seat:
        async with self._lock:
            seat = self.held
            own = seat.client.link.url if seat else self._config.link
            if not (link := read_link(text or own or "")):
                raise ValueError("An invite link looks like http://HOST/r/ID or http://HOST/w/ID.")
            if not (seat and seat.is_held and _leads_to(link, seat)):
                seat, name = await self._take(link, link, name), None
            await seat.settle_in(link, name, start)
            return seat

    async def create(self, settings: dict[str, Any]) -> Seat:
        config = self._config
        options = config.options_for(config.server)
        options["password"] = config.create_password or config.password
        async with self._lock:
            invite: RoomLink
            if settings.get("mode") != "world":
                invite = await create_room(config.server, **options, **settings)
            elif len(settings) == 1:
                invite = await create_world(config.server, **options)
            else:
                raise ValueError("A world takes no other settings.")
            # The invite has the server's public address, which may not be the configured one.
            return await self._take(invite.by_way_of(config.server), invite, None)

    async def _take(self, link: RoomLink, invite: RoomLink, name: str | None) -> Seat:
        """The old seat is given up only once there is a new one."""
        options = self._config.options_for(link.server)
        if not options.get("player"):  # or it would name the user's player, or rename their seat
            options["name"] = name or self._config.name
        stack = AsyncExitStack()
        client: Room | World
        if isinstance(link, WorldLink):
            client = await stack.enter_async_context(connect_world(link, **options))
        else:
            client = await stack.enter_async_context(connect(link, **options))
        old, self.held = self.held, Seat(client, invite, stack)
        if old:
            await asyncio.shield(old.close())
        return self.held


def _leads_to(link: RoomLink, seat: Seat) -> bool:
    own = seat.client.link
    return link.url in (own.url, seat.invite.url) and link.code in (None, own.code)
