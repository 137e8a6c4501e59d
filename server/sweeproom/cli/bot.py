"""`sweeproom bot`."""

import os
import secrets
import signal
import sys
from functools import partial
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from sweeproom.cli.boards import (
    password_flag,
    plain_errors,
    player_flag,
    settings_flags,
    settings_from,
)
from sweeproom.plurals import counted
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.board.setup import MAX_SIDE, first_view
from sweeproom.wording.text import printable

if TYPE_CHECKING:
    from sweeproom.sdk.session import Session

_ROOM, _WORLD, _OFFLINE = "a room's LINK", "a world's LINK", "--games"
# What each flag goes with. The rest go with --games alone.
_USES = {
    **dict.fromkeys(
        ["link", "name", "token", "password", "player", "pace", "fast"], (_ROOM, _WORLD)
    ),
    **dict.fromkeys(["opening", "rounds"], (_ROOM,)),
    "sectors": (_WORLD,),
    "guess": (_ROOM, _OFFLINE),
}


@click.command()
@click.argument("link", required=False)
@click.option("--name", default="Bot", show_default=True, help="Its name.")
@click.option("--token", envvar="SWEEPROOM_TOKEN", help="Take this seat.")
@password_flag
@player_flag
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
@click.option(
    "--sectors",
    type=click.IntRange(1),
    metavar="N",
    help="In a world, stop after clearing so many.",
)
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
    player: str | None,
    pace: float,
    fast: bool,
    opening: bool | None,
    guess: bool,
    rounds: int | None,
    sectors: int | None,
    games: int | None,
    start: Cell | None,
    jobs: int | None,
    **flags: Any,
) -> None:
    """Play as a teammate in the room or world at LINK, or report the win rate of --games offline.

    LINK may be given in SWEEPROOM_LINK, as `sweeproom contest` does.
    """
    import asyncio

    from sweeproom.sdk.links import WorldLink, read_link

    if not games:
        link = link or os.environ.get("SWEEPROOM_LINK")
    if bool(link) == bool(games):
        raise click.UsageError("Give a room's LINK or --games, and not both.")
    found = read_link(link) if link else None
    use = _WORLD if isinstance(found, WorldLink) else _ROOM if link else _OFFLINE
    _check_flags(use)
    if found and found.watch and not token:
        raise click.ClickException(f"That link is for watching. To play, give {found}")
    seat = {"name": name, "token": token, "password": password, "player": player}
    pace = 0 if fast else pace
    with plain_errors():
        if link and use == _WORLD:
            asyncio.run(_play_in_world(link, seat, pace, sectors))
        elif link:
            may_open = not pace if opening is None else opening
            asyncio.run(_play_in_room(link, seat, pace, guess, may_open, rounds))
        elif games:
            _play_offline(games, start, jobs or os.cpu_count() or 1, settings_from(flags))


def _check_flags(use: str) -> None:
    context = click.get_current_context()
    for flag in context.params:
        typed = context.get_parameter_source(flag) is ParameterSource.COMMANDLINE
        if typed and use not in (uses := _USES.get(flag, (_OFFLINE,))):
            raise click.UsageError(f"--{flag.replace('_', '-')} goes with {' or '.join(uses)}.")


async def _play_in_room(
    link: str,
    seat: dict[str, Any],
    pace: float,
    may_guess: bool,
    may_open: bool,
    rounds: int | None,
) -> None:
    from sweeproom.bots.teammate import Teammate
    from sweeproom.sdk.room import connect

    async with connect(link, **seat) as room:
        _greet(room)
        await Teammate(room, pace, may_guess, _report, may_open).play(rounds)


async def _play_in_world(link: str, seat: dict[str, Any], pace: float, sectors: int | None) -> None:
    from sweeproom.bots.world import VIEW, WorldBot
    from sweeproom.sdk.world import connect_world

    async with connect_world(link, size=VIEW, cursors=True, **seat) as world:
        _greet(world)
        await WorldBot(world, pace, _report).play(sectors)


def _greet(session: "Session") -> None:
    if session.you.role != "player":
        kind = session.link.kind
        raise click.ClickException(f"The bot could only watch. Ask the host to unlock the {kind}.")
    _report(f"Playing as {session.you.name}. Ctrl-C stops.")


def _report(text: str) -> None:
    click.echo(printable(text))


def _play_offline(games: int, start: Cell | None, jobs: int, settings: dict[str, Any]) -> None:
    from multiprocessing import Pool

    from sweeproom.modes.rounds.settings import DEFAULT, resolve
    from sweeproom.protocol.settings import Settings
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
