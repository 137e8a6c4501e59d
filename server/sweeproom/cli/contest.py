"""`sweeproom contest`."""

import os
import secrets
import shlex
import shutil
import signal
import sys
import time
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, cast

import click

from sweeproom.cli.boards import freeze_flag, plain_errors, settings_flags, settings_from
from sweeproom.protocol.incoming import LONGEST_NAME
from sweeproom.rules.board.setup import MAX_SIDE
from sweeproom.terminal.text import printable

if TYPE_CHECKING:
    from sweeproom.sdk.api import Settings

_SERVER = {
    "store": "memory://",
    "no_rate_limits": True,
    "max_cells": MAX_SIDE**2,
    "max_body_bytes": 2**25,
}
_KNOWABLE = {
    "board": "Every game has the same --board, so a bot that remembers it knows the mines.",
    "seed": "A bot that reads --seed in the list of processes can work out the mines.",
}


def _commands(
    context: click.Context, parameter: click.Parameter, bots: tuple[str, ...]
) -> dict[str, list[str]]:
    commands: dict[str, list[str]] = {}
    for bot in bots:
        name, _, command = (part.strip() for part in bot.partition("="))
        try:
            words = shlex.split(command)
        except ValueError as error:
            raise click.BadParameter(f"{error} in {command!r}.") from None
        if not (name and words):
            raise click.BadParameter(f"write NAME=COMMAND, not {bot!r}.")
        if len(name) > LONGEST_NAME or printable(name) != name:
            raise click.BadParameter(f"a name is at most {LONGEST_NAME} printable characters.")
        if name in commands:
            raise click.BadParameter(f"two bots are called {name}.")
        if not shutil.which(words[0]):
            raise click.BadParameter(f"{name}'s program, {words[0]!r}, cannot be found or run.")
        commands[name] = words
    return commands


@click.command()
@click.option(
    "--bot",
    "commands",
    multiple=True,
    required=True,
    callback=_commands,
    metavar="NAME=COMMAND",
    help="A bot, and the command that runs it. Give one for each.",
)
@click.option("--games", type=click.IntRange(1), default=10, show_default=True, metavar="N")
@settings_flags()
@click.option(
    "--time-limit",
    type=float,
    default=60,
    show_default=True,
    metavar="SECONDS",
    help="For each game. A bot that is still playing then is started again.",
)
@freeze_flag
@click.option("--verbose", is_flag=True, help="Show all that the bots print.")
@click.option("--json", "as_json", is_flag=True, help="Print the totals and each game as JSON.")
def contest(
    commands: dict[str, list[str]], games: int, verbose: bool, as_json: bool, **flags: Any
) -> None:
    """Race bots against each other on a private server, and report who won.

    Each COMMAND is run with SWEEPROOM_LINK and SWEEPROOM_TOKEN set, as `sweeproom bot` expects.
    """
    import asyncio

    from sweeproom.bots.contest.games import play_games
    from sweeproom.cli.contest_report import Report
    from sweeproom.serve.background import in_background
    from sweeproom.sync import create_room

    if os.name != "posix":
        raise click.ClickException("A contest needs process groups. On Windows, run it in WSL.")
    settings = {"mode": "race", "countdown": 0, **settings_from(flags)}
    password = secrets.token_urlsafe()  # so that a bot cannot lay boards in rooms of its own
    began = time.monotonic()
    with plain_errors(), in_background({**_SERVER, "create_password": password}) as server:
        link = create_room(server.url, strict=True, password=password, **settings)
        for setting in _KNOWABLE.keys() & settings.keys():
            click.echo(f"Warning: {_KNOWABLE[setting]}", err=True)
        report = Report(games, verbose)
        try:
            playing = play_games(link, cast("Settings", settings), commands, games, report)
            stopped_by = asyncio.run(_until_signal(playing))
        finally:
            report.finish(time.monotonic() - began, as_json)
    if stopped_by:
        sys.exit(128 + stopped_by)


async def _until_signal(work: Coroutine[Any, Any, None]) -> int | None:
    """The signal that cut it short, if any. A second one does not disturb its tidying up."""
    import asyncio

    from sweeproom.sdk.tasks import first_of

    received: list[int] = []
    stop = asyncio.Event()

    def on_signal(number: int) -> None:
        received.append(number)
        stop.set()

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            asyncio.get_running_loop().add_signal_handler(number, on_signal, number)
    await first_of(work, stop.wait())
    return received[0] if received else None
