"""Which seat a terminal takes in a room, and remembering it for next time."""

import asyncio
import math
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from typing import Any, TypeVar

from msgspec.structs import replace

from sweeproom import errors
from sweeproom.sdk.links import RoomLink
from sweeproom.sdk.room import Room, connect
from sweeproom.terminal.commands import may_join
from sweeproom.terminal.seat_file import KeptSeat, SeatFile
from sweeproom.terminal.text import printable

T = TypeVar("T")

_RETRIED = 3  # how many tokens that were refused before get another try


class _Memory:
    """A seat file whose faults stop no game. The first is told, and the file is then left alone."""

    def __init__(self) -> None:
        self.file = SeatFile()
        self._broken = False

    def attempt(self, action: Callable[..., T], *arguments: object) -> T | None:
        try:
            return None if self._broken else action(*arguments)
        except OSError as error:
            self._broken = True
            warning = f"Seats cannot be remembered in {self.file.path}: {error.strerror or error}."
            print(printable(warning), file=sys.stderr)
            return None

    def close(self) -> None:
        self.file.close()


def keep_host_seat(link: RoomLink) -> None:
    with closing(_Memory()) as memory:
        if link.token:
            memory.attempt(memory.file.keep, KeptSeat(link.url, link.token, host=True))


@asynccontextmanager
async def seated(
    link: RoomLink, name: str | None, watch: bool, token: str | None, new: bool, **options: Any
) -> AsyncIterator[Room]:
    """Connect in a remembered seat that fits and is free, or else in a new one."""
    watch = watch or link.watch
    options |= {"name": name, "watch": watch}
    async with AsyncExitStack() as stack:
        memory = stack.enter_context(closing(_Memory()))
        if token:  # its owner keeps it, and it may be the admin's
            if token in [seat.token for seat in memory.attempt(memory.file.read) or []]:
                memory.attempt(memory.file.occupy, token)
            yield await stack.enter_async_context(connect(link, token=token, **options))
            return

        kept = [] if new or link.code else memory.attempt(memory.file.read) or []
        for seat in _candidates(kept, link, name, watch):
            if not memory.attempt(memory.file.occupy, seat.token):
                continue
            try:
                room = await stack.enter_async_context(_back_in(link, seat, options))
            except errors.BadToken:
                # Not forgotten: this may be another store's room of the same name.
                memory.attempt(memory.file.keep, replace(seat, refused=True))
            else:
                name = name or seat.name
                break
        else:
            room = await stack.enter_async_context(connect(link, **options))
        await stack.enter_async_context(_remembered(memory, room, name, watch))
        yield room


def _candidates(
    kept: list[KeptSeat], link: RoomLink, name: str | None, watch: bool
) -> list[KeptSeat]:
    """Best first. Another name is another player, but any name may take a host that has none."""
    seats = [
        seat
        for seat in kept
        if (seat.room, seat.watch) == (link.url, watch)
        and (not name or seat.name == name or (seat.host and not seat.name))
    ]
    seats.sort(key=lambda seat: (bool(name) and seat.name != name, not seat.host))
    refused = [seat for seat in seats if seat.refused]
    return [seat for seat in seats if not seat.refused] + refused[:_RETRIED]


@asynccontextmanager
async def _back_in(link: RoomLink, seat: KeptSeat, options: dict[str, Any]) -> AsyncIterator[Room]:
    async with connect(link, token=seat.token, **options) as room:
        # Whoever had to watch a locked room came to play, as a newcomer now could.
        if not seat.watch and room.you.role == "spectator" and may_join(room):
            await room.set_role("player")
        yield room


@asynccontextmanager
async def _remembered(
    memory: _Memory, room: Room, name: str | None, watch: bool
) -> AsyncIterator[None]:
    """Follows the seat, since a reconnect may bring a new one and the host's role may pass."""
    saved: KeptSeat | None = None

    def current() -> KeptSeat:
        watching = watch and room.you.role == "spectator"
        return KeptSeat(room.link.url, room.token, name, room.is_host, watching)

    def save() -> None:
        nonlocal saved
        if saved != (saved := current()) and saved.token and not room.identified:
            memory.attempt(memory.file.occupy, saved.token)
            memory.attempt(memory.file.keep, saved)

    async def follow() -> None:
        with suppress(errors.SweeproomError):
            while True:
                await room.wait_until(lambda: current() != saved, math.inf)
                save()

    save()
    follower = asyncio.create_task(follow())
    lost = False
    try:
        yield
    except (errors.Kicked, errors.SeatMoved):
        lost = True
        raise
    finally:
        follower.cancel()
        if lost or room.you.id not in room.players:
            memory.attempt(memory.file.forget, room.token)
        else:
            save()
