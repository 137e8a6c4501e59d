"""`sweeproom backup`."""

from pathlib import Path

import click

from sweeproom.cli.flags import flag
from sweeproom.plurals import counted
from sweeproom.wording.text import printable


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
    from sweeproom.players.directory import PREFIX
    from sweeproom.store import store_at
    from sweeproom.store.backup import back_up
    from sweeproom.store.interface import StoreError

    try:
        source = store_at(store)
        logs = back_up(source, file, merging=PREFIX)
    except (ValueError, StoreError) as error:
        raise click.ClickException(printable(str(error))) from None
    players = logs.pop(PREFIX, 0)
    held = counted(logs.total(), "room") + (f" and {counted(players, 'player')}" if players else "")
    click.echo(printable(f"Backed up {held} from {source} to {file}."))
