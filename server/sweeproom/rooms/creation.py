"""A new room: its first event, its host's seat and its rules."""

from collections.abc import Callable

from sweeproom import clock
from sweeproom.engine.codec import Cause, Fact, pack
from sweeproom.engine.registry import Registry
from sweeproom.protocol.incoming import Rules
from sweeproom.protocol.settings import NewRoom
from sweeproom.protocol.world import NewWorld
from sweeproom.rooms.seats.bans import barred_from_server
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.events import Seated
from sweeproom.rooms.seats.moderation import set_rules
from sweeproom.rooms.seats.roster import Roster
from sweeproom.rooms.seats.seating import held_by, named_after, new_seat
from sweeproom.workers.thread import sized


async def create_room(
    registry: Registry,
    key: str,
    asked: NewRoom | NewWorld,
    creator: Caller,
    first: Callable[[Cause], Fact],
    weight: int = 0,
) -> str:
    """Store it under `key`, its prefix and id, and return the host's token."""
    if creator.is_barred:
        raise barred_from_server()
    host, token = new_seat(1, None, "player")
    cause = Cause(host.id, clock.now())
    rules = Rules(strict=asked.strict, slow=asked.slow, listed=asked.listed, title=asked.title)
    host = named_after(Roster(), held_by(Roster(), host, creator), creator.identity)
    events = [Seated(cause, host), *set_rules(Roster(), rules, cause)]
    entry = await sized(weight, lambda: pack([first(cause), *events]), creator.limits)
    await registry.create(key, entry, cause.at)
    return token
