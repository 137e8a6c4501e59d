"""`sweeproom copy`."""

import logging
import os
import sys
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING

import click

from sweeproom.wording.text import printable

if TYPE_CHECKING:
    from sweeproom.store.copy import Result
    from sweeproom.store.interface import Store

_TALLIES: "dict[Result, str]" = {
    "copied": "Copied",
    "there": "Already there",
    "updated": "Brought up to date",
    "ahead": "Left alone, as they have been played further in TO",
    "replaced": "Overwritten",
    "gone": "Expired meanwhile",
    "differs": "Not copied, as TO has other moves under that id",
    "longer": "Not copied, as TO has more moves under that id, perhaps from playing on",
    "damaged": "Not copied, as FROM has lost part of them",
}
_NAMED = ("replaced", "differs", "longer", "damaged")


@click.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
@click.option("--overwrite", is_flag=True, help="Replace a different room that has the same id.")
def copy(source: str, target: str, overwrite: bool) -> None:
    """Copy every room, kept round and player between SQLite files or Redis servers.

    Stop the servers on FROM first. If it is interrupted, run it again.

    To keep a password off the command line, give env:NAME for an address that is in the
    environment variable NAME.
    """
    import asyncio

    from sweeproom.store.copy import CONFLICTS
    from sweeproom.store.interface import StoreError

    logging.basicConfig(format="Warning: %(message)s")
    try:
        results = asyncio.run(_copy_all(*_stores(_address(source), _address(target)), overwrite))
    except StoreError as error:
        raise click.ClickException(printable(str(error))) from None
    if not results:
        click.echo("FROM has no rooms.")
    for result, label in _TALLIES.items():
        if rooms := sorted(room for room in results if results[room] == result):
            names = f" ({', '.join(rooms)})" if result in _NAMED else ""
            click.echo(printable(f"{label}: {len(rooms):,}{names}"))
    if set(CONFLICTS) & set(results.values()):
        raise click.ClickException(
            "Some rooms were not copied. --overwrite replaces them in TO, and loses those moves."
        )
    if "damaged" in results.values():
        raise click.ClickException("Some rooms were not copied. Restore them from a backup.")


def _address(argument: str) -> str:
    name = argument.removeprefix("env:")
    if name == argument or not name.isidentifier():
        return argument
    if not os.environ.get(name):
        raise click.ClickException(f"The environment variable {name} is not set.")
    return os.environ[name]


def _stores(*addresses: str) -> "tuple[Store, Store]":
    from sweeproom.store import store_at
    from sweeproom.store.sqlite.store import SqliteStore

    if {"", "memory://"} & set(addresses):
        raise click.ClickException("FROM and TO must each name a file or redis://….")
    try:
        source, target = map(store_at, addresses)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    if isinstance(source, SqliteStore) and not source.path.exists():
        raise click.ClickException(printable(f"There is no store at {source}."))
    places = {
        store.path.resolve() if isinstance(store, SqliteStore) else str(store)
        for store in (source, target)
    }
    if len(places) == 1:
        raise click.ClickException("FROM and TO are the same store.")
    return source, target


async def _copy_all(source: "Store", target: "Store", overwrite: bool) -> "dict[str, Result]":
    from sweeproom.store.copy import copy_room, in_order

    async with AsyncExitStack() as stack:
        for store in (source, target):
            stack.push_async_callback(store.close)
            await store.open(only_to_read=store is source)
        rooms = in_order(await source.rooms())
        # What TO has noted of itself is not true of the rooms that are about to join it.
        await target.set_meta("uptime", b"")
        await target.set_meta("addresses_removed", b"")
        click.echo(printable(f"From {source} to {target}"), err=True)
        with click.progressbar(rooms, label="Copying", show_pos=True, file=sys.stderr) as bar:
            return {room: await copy_room(room, at, source, target, overwrite) for room, at in bar}
