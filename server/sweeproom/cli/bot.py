"""`sweeproom bot`."""

import os
import secrets
import signal
import sys
from functools import partial
from typing import Any

import click
from click.core import ParameterSource

from sweeproom.cli.boards import password_flag, plain_errors, settings_flags, settings_from
from sweeproom.game.grid import Cell
from sweeproom.game.plurals import counted
from sweeproom.game.setup import MAX_SIDE, first_view
from sweeproom.terminal.text import printable

_IN_A_ROOM = {"name", "token", "password", "pace", "fast", "opening", "rounds"}
_EITHER = {"link", "guess"}


@click.command()
@click.argument("link", required=False)
@click.option("--name", default="Bot", show_default=True, help="Its name in the room.")
@click.option("--token", envvar="SWEEPROOM_TOKEN", help="Take this seat.")
@password_flag
@click.option(
    "--pace",
    type=click.FloatRange(0, 3600),
    metavar="SECONDS",
    default=1.0,
    show_default=True,
    help="The usual time between moves.",
)
@click.option("--fast", is_flag=True, help="Play flat out.")
@click.option(
    "--opening/--no-opening",
    default=None,
    help="Make a round's first dig even when people are there.  [default: only with --fast]",
)
@click.option("--guess", is_flag=True, help="Guess when nothing is certain, instead of waiting.")
@click.option("--rounds", type=click.IntRange(1), metavar="N", help="Stop after so many rounds.")
@click.option("--games", type=click.IntRange(1), metavar="N", help="Play so many games offline.")
@click.option(
    "--start",
    type=(int, int),
    metavar="ROW COL",
    help="Open here, counting from 0.  [default: 3 3]",
)
@click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Processes.  [default: all cores]"
)
@settings_flags(for_a_room=False)
def bot(
    link: str | None,
    name: str,
    token: str | None,
    password: str | None,
    pace: float,
    fast: bool,
    opening: bool | None,
    guess: bool,
    rounds: int | None,
    games: int | None,
    start: Cell | None,
    jobs: int | None,
    **flags: Any,
) -> None:
    """Play as a teammate in the room at LINK, or play --games offline and report the win rate.

    LINK may be given in SWEEPROOM_LINK, as `sweeproom contest` does.
    """
    import asyncio

    if not games:
        link = link or os.environ.get("SWEEPROOM_LINK")
    if bool(link) == bool(games):
        raise click.UsageError("Give a room's LINK or --games, and not both.")
    context = click.get_current_context()
    for flag in context.params.keys() - _EITHER:
        typed = context.get_parameter_source(flag) is ParameterSource.COMMANDLINE
        if typed and (flag in _IN_A_ROOM) != bool(link):
            other = "--games" if link else "a room's LINK"
            raise click.UsageError(f"--{flag.replace('_', '-')} goes with {other}.")
    with plain_errors():
        if link:
            pace = 0 if fast else pace
            may_open = not pace if opening is None else opening
            asyncio.run(_join(link, name, token, password, pace, guess, may_open, rounds))
        elif games:
            _play_offline(games, start, jobs or os.cpu_count() or 1, settings_from(flags))


async def _join(
    link: str,
    name: str,
    token: str | None,
    password: str | None,
    pace: float,
    may_guess: bool,
    may_open: bool,
    rounds: int | None,
) -> None:
    from sweeproom.sdk.links import parse_link
    from sweeproom.sdk.room import connect
    from sweeproom.teammate import Teammate

    if (room_link := parse_link(link)).watch and not token:
        raise click.ClickException(f"That link is for watching. To play, give {room_link}")
    async with connect(link, name=name, token=token, password=password) as room:
        if room.you.role != "player":
            raise click.ClickException("The bot could only watch. Ask the host to unlock the room.")
        click.echo(printable(f"Playing as {room.you.name}. Ctrl-C stops."))
        bot = Teammate(room, pace, may_guess, lambda text: click.echo(printable(text)), may_open)
        await bot.play(rounds)


def _play_offline(games: int, start: Cell | None, jobs: int, settings: dict[str, Any]) -> None:
    from multiprocessing import Pool

    from sweeproom.protocol.settings import Settings
    from sweeproom.rooms.model.settings import DEFAULT, resolve
    from sweeproom.solver import NoGuessFailed
    from sweeproom.solver.selfplay import interval, play_seeded

    setup = resolve(Settings(**{"seed": secrets.token_hex(4), **settings}), DEFAULT, MAX_SIDE**2)
    first_view(setup)
    start = start or (min(3, setup.rows // 2), min(3, setup.cols // 2))
    wins = guesses = 0
    with (
        Pool(min(jobs, games), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool,
        click.progressbar(length=games, label="Playing", show_pos=True, file=sys.stderr) as bar,
    ):
        try:
            for result in pool.imap_unordered(partial(play_seeded, setup, start), range(games)):
                wins, guesses = wins + result.won, guesses + result.guesses
                bar.update(1)
        except NoGuessFailed as error:
            raise click.ClickException(str(error)) from None
    low, high = interval(wins, games)
    click.echo(
        f"Won {wins:,} of {games:,}: {wins / games:.1%} (95% interval {low:.1%} to {high:.1%})"
    )
    size = f"{counted(setup.rows, 'row')} by {counted(setup.cols, 'column')}"
    board = f"{size}, {counted(setup.mines, 'mine')}"
    click.echo(f"{board}, opened at row {start[0]}, column {start[1]}. That counts from 0.")
    click.echo(printable(f"{guesses / games:.2f} guesses a game. Seed {setup.seed}."))
