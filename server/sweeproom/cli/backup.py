"""`sweeproom backup`."""

from pathlib import Path

import click

from sweeproom.cli.flags import flag
from sweeproom.terminal.text import printable


@click.command(
    params=[flag("store", default="", help="The SQLite file. The default is that of `serve`.")]
)
@click.argument("file", type=click.Path(path_type=Path))
def backup(store: str, file: Path) -> None:
    """Copy a SQLite store to a new FILE. Its server may keep running."""
    from sweeproom.store import store_at
    from sweeproom.store.interface import StoreError
    from sweeproom.store.sqlite import SqliteStore
    from sweeproom.store.sqlite_backup import back_up

    try:
        source = store_at(store)
        if not isinstance(source, SqliteStore):
            raise ValueError("This backs up a SQLite file. For Redis, use `sweeproom copy`.")
        rooms = back_up(source.path, file)
    except (ValueError, StoreError) as error:
        raise click.ClickException(printable(str(error))) from None
    click.echo(printable(f"Backed up {rooms:,} room{'s' * (rooms != 1)} from {source} to {file}."))
