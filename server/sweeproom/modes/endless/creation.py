"""A new world: its first opening, and its host's seat."""

import hashlib
import secrets
from functools import partial
from typing import Any

from sweeproom.engine import clock
from sweeproom.engine.events import Cause
from sweeproom.engine.ids import new_id
from sweeproom.engine.registry import Registry
from sweeproom.modes.endless import codec
from sweeproom.modes.endless.events import PREFIX, Charter, Event, Founded
from sweeproom.protocol.world import NewWorld
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.events import Seated
from sweeproom.rooms.seats.moderation import first_rules
from sweeproom.rooms.seats.seating import held_by, new_seat
from sweeproom.rules.board.setup import bad_setting
from sweeproom.rules.endless import borders
from sweeproom.rules.endless.opening import open_world
from sweeproom.workers.solver_pool import SolverPool

LEAST_DENSITY, MOST_DENSITY = 0.15, 0.24
LONGEST_FREEZE = 3600


async def create_world(
    registry: Registry[Any], solvers: SolverPool, asked: NewWorld, creator: Caller
) -> tuple[str, str]:
    """Store a new world. Returns its id and the host's token."""
    id, charter = new_id(asked.id), charter_for(asked)
    await registry.ready()
    opening = await solvers.run(
        partial(open_world, charter.key, charter.density), payer=creator.limits
    )
    host, token = new_seat(1, None, "player")
    cause = Cause(host.id, clock.now())
    events: list[Event] = [Founded(cause, charter, opening), Seated(cause, held_by(host, creator))]
    events += first_rules(asked, cause)
    await registry.create(PREFIX + id, codec.write_entry(events), cause.at)
    return id, token


def charter_for(asked: NewWorld) -> Charter:
    if not LEAST_DENSITY <= asked.density <= MOST_DENSITY:
        raise bad_setting(
            "density", f"A world's density must be from {LEAST_DENSITY} to {MOST_DENSITY}."
        )
    if not 0 <= asked.freeze <= LONGEST_FREEZE:
        raise bad_setting("freeze", f"A freeze must be from 0 to {LONGEST_FREEZE:,} seconds.")
    key = secrets.token_bytes(32)
    if asked.seed is not None:
        key = hashlib.sha256(f"world {asked.seed}".encode()).digest()
    return Charter(key, asked.density, asked.freeze, borders.VERSION, asked.seed is not None)
