"""`sweeproom play`."""

import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sweeproom.cli.boards import plain_errors, settings_flags, settings_from
from sweeproom.game.setup import MAX_SIDE

if TYPE_CHECKING:
    from sweeproom.sdk.links import RoomLink

# A game on one's own is a private room, so that there is one set of rules and one client.
_ALONE = {"store": "memory://", "no_rate_limits": True, "max_cells": MAX_SIDE**2}


@click.command()
@click.argument("link", required=False)
@click.option("--name", help="Your name in the room.")
@click.option("--watch", is_flag=True, help="Join as a spectator.")
@click.option("--token", envvar="SWEEPROOM_TOKEN", help="Return to a seat, such as the host's.")
@settings_flags()
def play(link: str | None, name: str | None, watch: bool, token: str | None, **flags: Any) -> None:
    """Play in the terminal: alone, or in the room at LINK.

    When input is not a terminal, it reads one move to a line: `3 4` digs, `f 3 4` flags,
    `u 3 4` unflags, `c 3 4` chords, `h` asks for a hint, `n` starts a new round and
    `say hello` chats. Those lines count rows and columns from 0.
    """
    import asyncio

    from sweeproom.sync import create_room

    settings = settings_from(flags)
    if link and "://" not in link and Path(link).is_file():
        raise click.UsageError("To play a file, put --board before it.")
    if link and settings:
        raise click.UsageError("A room has its board already. Give LINK or settings, not both.")
    with plain_errors(), ExitStack() as stack:
        where: RoomLink | str
        if link:
            where, seat = link, {"name": name, "watch": watch, "token": token}
        else:
            from sweeproom.web.background import in_background

            server = stack.enter_context(in_background({**_ALONE, "max_body_bytes": 2**25}))
            where, seat = create_room(server.url, **settings), {"name": name}
        if not asyncio.run(_play(where, seat, alone=not link)):
            sys.exit(1)


async def _play(where: "RoomLink | str", seat: dict[str, Any], alone: bool) -> bool:
    from sweeproom.sdk.room import connect

    interactive = sys.stdin.isatty() and sys.stdout.isatty()
    async with connect(where, cursors=interactive, **seat) as room:
        if not interactive:
            from sweeproom.terminal.lines import play_lines

            return await play_lines(room)
        from sweeproom.terminal.screen import Screen

        await Screen(room, alone).run()
        return True
