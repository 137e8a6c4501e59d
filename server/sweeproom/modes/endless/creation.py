"""A new world: its settings, and its first opening."""

import hashlib
import secrets
from functools import partial

from sweeproom.engine.ids import new_id
from sweeproom.engine.registry import Registry
from sweeproom.modes.endless.events import PREFIX, Founded, WorldSettings
from sweeproom.protocol.world import NewWorld
from sweeproom.rooms.creation import create_room
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rules.board.setup import bad_setting
from sweeproom.rules.endless import borders
from sweeproom.rules.endless.opening import open_world
from sweeproom.workers.solver_pool import SolverPool

LEAST_DENSITY, MOST_DENSITY = 0.15, 0.24
LONGEST_FREEZE = 3600


async def create_world(
    registry: Registry, solvers: SolverPool, asked: NewWorld, creator: Caller
) -> tuple[str, str]:
    """Store a new world. Returns its id and the host's token."""
    id, settings = new_id(asked.id), settings_for(asked)
    await registry.ready()
    opening = await solvers.run(
        partial(open_world, settings.key, settings.density), payer=creator.limits
    )
    first = partial(Founded, settings=settings, opening=opening)
    return id, await create_room(registry, PREFIX + id, asked, creator, first)


def settings_for(asked: NewWorld) -> WorldSettings:
    if not LEAST_DENSITY <= asked.density <= MOST_DENSITY:
        raise bad_setting(
            "density", f"A world's density must be from {LEAST_DENSITY} to {MOST_DENSITY}.", None
        )
    if not 0 <= asked.freeze <= LONGEST_FREEZE:
        raise bad_setting("freeze", f"A freeze must be from 0 to {LONGEST_FREEZE:,} seconds.", None)
    key = secrets.token_bytes(32)
    if asked.seed is not None:
        key = hashlib.sha256(f"world {asked.seed}".encode()).digest()
    return WorldSettings(key, asked.density, asked.freeze, borders.VERSION, asked.seed is not None)
