"""Which seat a terminal takes in a room, and remembering it for next time."""

import asyncio
import math
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from typing import Any

from msgspec.structs import replace

from sweeproom import errors
from sweeproom.sdk.links import RoomLink
from sweeproom.sdk.room import Room, connect
from sweeproom.terminal.commands import may_join
from sweeproom.terminal.memory import RETRIED, Memory
from sweeproom.terminal.seat_file import KeptKey, KeptSeat


@asynccontextmanager
async def seated(
    link: RoomLink,
    name: str | None,
    watch: bool,
    token: str | None,
    new: bool,
    player: str | None,
    **options: Any,
) -> AsyncIterator[Room]:
    """Connect as the `player` that is given, or else as the terminal's own, or as a guest."""
    watch = watch or link.watch
    options |= {"name": name, "watch": watch}
    async with AsyncExitStack() as stack:
        if player and not new:  # the server knows its seat, and those remembered are another's
            yield await stack.enter_async_context(
                connect(link, token=token, player=player, **options)
            )
            return

        memory = stack.enter_context(closing(Memory()))
        key = None if new else _free_key(memory, link, watch, options["password"])
        if token:  # its owner keeps it, and it may be the admin's
            if token in [seat.token for seat in memory.attempt(memory.file.read) or []]:
                memory.attempt(memory.file.occupy, token)
            room = await stack.enter_async_context(
                connect(link, token=token, player=key, **options)
            )
        else:
            kept = [] if new or link.code else memory.attempt(memory.file.read) or []
            kept = [seat for seat in kept if (seat.room, seat.watch) == (link.url, watch)]
            room = await stack.enter_async_context(_in_best_seat(memory, link, kept, key, options))
        if key and room.known:
            stack.enter_context(_outliving(memory, room, KeptKey(link.server, key)))
        yield room


def _free_key(memory: Memory, link: RoomLink, watch: bool, password: str | None) -> str | None:
    """A player has one seat in a room, so a second terminal there is a guest."""
    key = memory.ensure_key(link.server, password)
    return key if key and memory.attempt(memory.file.occupy, f"{key} {link} {watch}") else None


@asynccontextmanager
async def _in_best_seat(
    memory: Memory, link: RoomLink, kept: list[KeptSeat], key: str | None, options: dict[str, Any]
) -> AsyncIterator[Room]:
    """A remembered seat that fits and is free, or else whichever the server gives."""
    name = options["name"]
    fitting = _candidates(kept, name)
    async with AsyncExitStack() as stack:
        for seat in fitting:
            if not memory.attempt(memory.file.occupy, seat.token):
                continue
            try:
                player = None if seat.guest else key
                room = await stack.enter_async_context(_back_in(link, seat, player, options))
            except errors.BadToken:
                # Not forgotten: this may be another store's room of the same name.
                memory.attempt(memory.file.keep, replace(seat, refused=True))
            else:
                name, guest = name or seat.name, seat.guest
                break
        else:
            # The key would lead back to the player's seat, which has another name.
            taken = any(not (seat in fitting or seat.guest or seat.refused) for seat in kept)
            player = None if taken else key
            room = await stack.enter_async_context(connect(link, player=player, **options))
            guest = not room.known
        await stack.enter_async_context(_remembered(memory, room, name, options["watch"], guest))
        yield room


def _candidates(kept: list[KeptSeat], name: str | None) -> list[KeptSeat]:
    """Best first. Another name is someone else, but any may take our own seat if it has none."""
    seats = [
        seat
        for seat in kept
        if not name or seat.name == name or (not seat.name and (seat.host or not seat.guest))
    ]
    seats.sort(key=lambda seat: (bool(name) and seat.name != name, not seat.host, seat.guest))
    refused = [seat for seat in seats if seat.refused]
    return [seat for seat in seats if not seat.refused] + refused[:RETRIED]


@contextmanager
def _outliving(memory: Memory, room: Room, key: KeptKey) -> Iterator[None]:
    """Play goes on if the key is ended meanwhile. The news says so, and the next run need not."""
    room.outlive_key()
    try:
        yield
    finally:
        if not room.known:
            memory.note_refusal(key)


@asynccontextmanager
async def _back_in(
    link: RoomLink, seat: KeptSeat, player: str | None, options: dict[str, Any]
) -> AsyncIterator[Room]:
    async with connect(link, token=seat.token, player=player, **options) as room:
        # Whoever had to watch a locked room came to play, as a newcomer now could.
        if not seat.watch and room.you.role == "spectator" and may_join(room):
            await room.set_role("player")
        yield room


@asynccontextmanager
async def _remembered(
    memory: Memory, room: Room, name: str | None, watch: bool, guest: bool
) -> AsyncIterator[None]:
    """Follows the seat, since a reconnect may bring a new one and the host's role may pass."""
    saved: KeptSeat | None = None

    def current() -> KeptSeat:
        watching = watch and room.you.role == "spectator"
        return KeptSeat(room.link.url, room.token, name, room.is_host, watching, guest)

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
