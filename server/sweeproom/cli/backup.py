"""`sweeproom backup`."""

from pathlib import Path

import click

from sweeproom.cli.flags import flag
from sweeproom.terminal.text import printable


@click.command(
    params=[
        flag(
            "store", default="", help="A SQLite file or redis://…. The default is that of `serve`."
        )
    ]
)
@click.argument("file", type=click.Path(path_type=Path))
def backup(store: str, file: Path) -> None:
    """Copy a store to a new SQLite FILE, and check the copy. Its servers may keep running."""
    from sweeproom.store import store_at
    from sweeproom.store.backup import back_up
    from sweeproom.store.interface import StoreError

    try:
        source = store_at(store)
        rooms = back_up(source, file)
    except (ValueError, StoreError) as error:
        raise click.ClickException(printable(str(error))) from None
    click.echo(printable(f"Backed up {rooms:,} room{'s' * (rooms != 1)} from {source} to {file}."))
