"""A new room: its first round, and its host's seat."""

from sweeproom.engine import clock
from sweeproom.engine.events import Cause
from sweeproom.engine.ids import new_id
from sweeproom.engine.registry import Registry
from sweeproom.modes.boards import mode_of
from sweeproom.modes.rounds import codec
from sweeproom.modes.rounds.events import Event
from sweeproom.options import Options
from sweeproom.protocol.settings import NewRoom
from sweeproom.rooms.requests import Request
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.events import Seat, Seated
from sweeproom.rooms.seats.moderation import first_rules
from sweeproom.rooms.seats.seating import held_by, new_seat
from sweeproom.rules.board.setup import Setup
from sweeproom.workers.thread import sized


async def create_room(
    registry: Registry[Request], asked: NewRoom, setup: Setup, creator: Caller, options: Options
) -> tuple[str, str]:
    """Store a new room. Returns its id and the host's token."""
    id = new_id(asked.id)
    host, token = new_seat(1, None, "player")
    now = clock.now()
    host = held_by(host, creator)
    rules = first_rules(asked, Cause(host.id, now))
    entry = await sized(
        setup.cells,
        lambda: codec.write_entry([*first_events(setup, host, now, options), *rules]),
        creator.limits,
    )
    await registry.create(id, entry, now)
    return id, token


def first_events(setup: Setup, host: Seat, now: int, options: Options) -> list[Event]:
    cause = Cause(host.id, now)
    return [mode_of(setup).begin(None, setup, cause, options), Seated(cause, host)]
