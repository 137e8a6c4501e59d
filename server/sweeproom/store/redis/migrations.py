"""The numbered steps that change a Redis store's keys. `migrate.lua` runs them."""

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from redis.asyncio.connection import AbstractConnection

from sweeproom.store.formats import log_upgrade, needs_migration, newer_format
from sweeproom.store.interface import FORMAT
from sweeproom.store.redis.address import Address, command

_FORMAT_KEY = "sweeproom:format"
_FIRST_FORMAT = 2
_UNFINISHED = " (unfinished)"  # no number, so that every earlier release refuses the store
_RUNNER = files("sweeproom.store.redis").joinpath("migrate.lua").read_text()


class Step(NamedTuple):
    """`change` is Lua that is run for each `room`.

    Redis undoes nothing, so it must be safe to run again from any point.
    """

    format: int
    change: str


# In order. A released step never changes. Format 3 changed only records, so has none.
STEPS: tuple[Step, ...] = ()


async def migrate(
    address: Address, connection: AbstractConnection, steps: Sequence[Step], only_to_read: bool
) -> int:
    """Run the steps that the store has not had, and return its format."""
    async with address.guarded():
        # Rooms whose stamp has been lost may be in any format.
        has_rooms = await command(connection, "EXISTS", "sweeproom:visits")
        if not only_to_read:
            await command(
                connection, "SET", _FORMAT_KEY, FORMAT if has_rooms else _FIRST_FORMAT, "NX"
            )
        found = await command(connection, "GET", _FORMAT_KEY)
    stamp = found.decode(errors="replace") if found else str(FORMAT if has_rooms else 0)
    unfinished = {f"{step.format}{_UNFINISHED}": step.format - 1 for step in steps}
    old = int(stamp) if stamp.isdecimal() else unfinished.get(stamp)
    if old is None or old > max([FORMAT, *(step.format for step in steps)]):
        raise newer_format(address, stamp)
    if not (pending := [step for step in steps if step.format > old]):
        return old
    if only_to_read:
        raise needs_migration(address)
    for step in pending:
        await _run(address, connection, step)
    if has_rooms:
        log_upgrade(address, old, pending[-1].format)
    return pending[-1].format


async def _run(address: Address, connection: AbstractConnection, step: Step) -> None:
    script = f"local function change(room)\n{step.change}\nend\n{_RUNNER}"
    cursor = None
    while cursor != b"0":
        async with address.guarded():
            words = step.format, f"{step.format}{_UNFINISHED}", cursor or b"0"
            cursor = await command(connection, "EVAL", script, 0, *words)
