"""`sweeproom contest`."""

import os
import shlex
import shutil
import signal
import sys
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, cast

import click
from click.core import ParameterSource

from sweeproom.cli.boards import freeze_flag, plain_errors, settings_flags, settings_from
from sweeproom.protocol.incoming import LONGEST_NAME
from sweeproom.rules.board.setup import MOST_SOLO
from sweeproom.wording.text import printable

if TYPE_CHECKING:
    from sweeproom.sdk.api import Settings

_KNOWABLE = {
    "board": "Every game has the same --board, so a bot that remembers it knows the mines.",
    "seed": "A bot that reads --seed in the list of processes can work out the mines.",
}


def _commands(
    context: click.Context, parameter: click.Parameter, bots: tuple[str, ...]
) -> dict[str, list[str]]:
    """A remote bot's is empty."""
    if len(bots) > MOST_SOLO:
        raise click.BadParameter(f"a contest takes at most {MOST_SOLO} bots.")
    commands: dict[str, list[str]] = {}
    for bot in bots:
        name, equals, command = (part.strip() for part in bot.partition("="))
        try:
            words = shlex.split(command)
        except ValueError as error:
            raise click.BadParameter(f"{error} in {command!r}.") from None
        if not name or (equals and not words):
            raise click.BadParameter(f"write NAME=COMMAND, not {bot!r}.")
        if not (words or context.params["serve"]):
            raise click.BadParameter(f"write NAME=COMMAND, or add --serve if {bot!r} is remote.")
        if len(name) > LONGEST_NAME or printable(name) != name:
            raise click.BadParameter(f"a name is at most {LONGEST_NAME} printable characters.")
        if name in commands:
            raise click.BadParameter(f"two bots are called {name}.")
        if words and not shutil.which(words[0]):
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
    metavar="NAME[=COMMAND]",
    help="A bot, and the command that runs it, or none if it is remote. Give one for each.",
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
@click.option(
    "--pause", type=click.FloatRange(0, 3600), default=0, metavar="SECONDS", help="Between games."
)
@click.option(
    "--serve",
    is_flag=True,
    is_eager=True,
    help="Let in remote bots and the big screen, and stay up until Ctrl-C.",
)
@click.option("--host", default="0.0.0.0", show_default=True, help="Where --serve listens.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, metavar="N")
@click.option("--verbose", is_flag=True, help="Show all that the bots print.")
@click.option("--json", "as_json", is_flag=True, help="Print the totals and each game as JSON.")
def contest(
    commands: dict[str, list[str]],
    games: int,
    pause: float,
    serve: bool,
    host: str,
    port: int,
    verbose: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Race bots against each other on a server of their own, and report who won.

    Each COMMAND is run with SWEEPROOM_LINK and SWEEPROOM_TOKEN set, as `sweeproom bot` expects.
    With --serve, the two are printed for each remote bot, and the games begin once all are online.
    """
    import asyncio

    from sweeproom.bots.contest.games import hosting
    from sweeproom.cli.contest_links import print_links
    from sweeproom.cli.contest_report import Report
    from sweeproom.cli.contest_server import own_server, series_for
    from sweeproom.sdk.links import RoomLink
    from sweeproom.sync import create_room

    if os.name != "posix":
        raise click.ClickException("A contest needs process groups. On Windows, run it in WSL.")
    source_of = click.get_current_context().get_parameter_source
    for flag in ("host", "port"):
        if not serve and source_of(flag) is ParameterSource.COMMANDLINE:
            raise click.UsageError(f"--{flag} goes with --serve.")
    settings = {"mode": "race", "countdown": 0, **settings_from(flags)}
    report, is_complete = Report(games, verbose, as_json), False

    async def run(link: RoomLink) -> None:
        nonlocal is_complete
        async with hosting(link, commands, report) as contest:
            try:
                if serve:
                    await print_links(contest, host)
                    await contest.wait_for_remote()
                report.begin()
                await contest.play(cast("Settings", settings), games, pause)
            finally:
                report.finish()
            is_complete = True
            if serve:
                click.echo("The table and the big screen stay up. Ctrl-C stops.", err=True)
                await asyncio.Future()

    address = (host, port) if serve else None
    with plain_errors(), own_server(settings, len(commands), address) as (url, password):
        series = series_for(games)
        link = create_room(url, strict=True, password=password, series=series, **settings)
        for setting in _KNOWABLE.keys() & settings.keys():
            click.echo(f"Warning: {_KNOWABLE[setting]}", err=True)
        stopped_by = asyncio.run(_until_signal(run(link)))
    if stopped_by and not is_complete:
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
