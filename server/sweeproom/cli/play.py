"""`sweeproom play`."""

import sys
from contextlib import AbstractAsyncContextManager, ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sweeproom.cli.boards import (
    password_flag,
    plain_errors,
    player_flag,
    settings_flags,
    settings_from,
)
from sweeproom.rules.board.setup import MAX_SIDE
from sweeproom.wording.text import printable

if TYPE_CHECKING:
    from sweeproom.sdk.room import Room

# A game on one's own is a private room, so that there is one set of rules and one client.
_ALONE = {"store": "memory://", "no_rate_limits": True, "max_cells": MAX_SIDE**2}


@click.command()
@click.argument("link", required=False)
@click.option("--name", help="Your name in the room.")
@click.option("--watch", is_flag=True, help="Join as a spectator.")
@click.option("--token", envvar="SWEEPROOM_TOKEN", help="Return to a seat, such as the host's.")
@click.option(
    "--new-seat",
    is_flag=True,
    envvar="SWEEPROOM_NEW_SEAT",
    help="Join as a guest, in a new seat and with no player.",
)
@password_flag
@player_flag
@settings_flags()
def play(
    link: str | None,
    name: str | None,
    watch: bool,
    token: str | None,
    new_seat: bool,
    password: str | None,
    player: str | None,
    **flags: Any,
) -> None:
    """Play in the terminal: alone, or in the room at LINK.

    The terminal is a lasting player on each server, and `sweeproom me` shows its games. It returns
    to the seat that it last had in the room. If another terminal is in that, or the seat has
    another --name, it joins as a guest.

    When input is not a terminal, it reads one move to a line: `3 4` digs, `f 3 4` flags,
    `u 3 4` unflags, `c 3 4` chords, `h` asks for a hint, `n` starts a new round and
    `say hello` chats. Those lines count rows and columns from 0. `help` lists the host's actions.
    """
    import asyncio

    from sweeproom.sdk.links import WorldLink, parse_link, read_link
    from sweeproom.sdk.room import connect
    from sweeproom.sync import create_room
    from sweeproom.terminal.seats import seated

    settings = settings_from(flags)
    if link and "://" not in link and Path(link).is_file():
        raise click.UsageError("To play a file, put --board before it.")
    if link and isinstance(world := read_link(link), WorldLink):
        raise click.ClickException(
            printable(
                f"{world} is an endless world, and the terminal plays only rooms. Open it in a "
                "browser, give it to `sweeproom bot`, or join it with `sweeproom.connect_world`."
            )
        )
    if link and settings:
        raise click.UsageError("A room has its board already. Give LINK or settings, not both.")
    interactive = sys.stdin.isatty() and sys.stdout.isatty()
    with plain_errors(), ExitStack() as stack:
        if link:
            joining = seated(
                parse_link(link),
                name,
                watch,
                token,
                new_seat,
                player,
                cursors=interactive,
                password=password,
            )
        else:
            from sweeproom.serve.background import in_background

            server = stack.enter_context(in_background({**_ALONE, "max_body_bytes": 2**25}))
            joining = connect(create_room(server.url, **settings), name=name, cursors=interactive)
        if not asyncio.run(_play(joining, interactive, alone=not link)):
            sys.exit(1)


async def _play(
    joining: AbstractAsyncContextManager["Room"], interactive: bool, alone: bool
) -> bool:
    async with joining as room:
        if not interactive:
            from sweeproom.terminal.lines import play_lines

            return await play_lines(room)
        from sweeproom.terminal.screen import Screen

        await Screen(room, alone).run()
        return True
