"""`sweeproom new`."""

import json
from typing import Any

import click

from sweeproom.cli.boards import plain_errors, settings_flags, settings_from


@click.command()
@click.option(
    "--server", default="http://127.0.0.1:8000", envvar="SWEEPROOM_SERVER", show_default=True
)
@click.option("--id", help="A name for the room, in place of a random one.")
@settings_flags()
@click.option("--json", "as_json", is_flag=True, help="Print the host's token and addresses too.")
def new(server: str, id: str | None, as_json: bool, **flags: Any) -> None:
    """Create a room on a running server, and print its link."""
    from sweeproom.sync import create_room

    with plain_errors():
        link = create_room(server, id=id, **settings_from(flags))
    details = {"id": link.id, "url": link.url, "ws_url": link.ws_url, "token": link.token}
    click.echo(json.dumps(details) if as_json else link.url)
