"""`sweeproom me`."""

import re
import sys
from contextlib import closing
from typing import TYPE_CHECKING

import click

from sweeproom.cli.boards import password_flag, plain_errors, player_flag
from sweeproom.wording.text import local_date, printable

if TYPE_CHECKING:
    from sweeproom.terminal.memory import Memory

_LINK = re.compile(r"(?P<server>https?://\S+)/me#link=(?P<code>[\w-]+)")
_GAMES_SHOWN = 10


@click.command()
@click.option("--server", envvar="SWEEPROOM_SERVER", help="[default: the last one played on]")
@click.option("--name", help="Rename your player.")
@click.option("--link", is_flag=True, help="Print a link that makes another device your player.")
@click.option("--redeem", metavar="LINK", help="Become the player of another device's link.")
@click.option("--yes", is_flag=True, help="With --redeem, merge the two players without asking.")
@password_flag
@player_flag
def me(
    server: str | None,
    name: str | None,
    link: bool,
    redeem: str | None,
    yes: bool,
    password: str | None,
    player: str | None,
) -> None:
    """Show your streak, bests and latest games, or link this terminal with another device."""
    from sweeproom.sync import Profile, create_player
    from sweeproom.terminal.memory import Memory

    if redeem and (link or player):
        raise click.UsageError("--redeem goes with neither --link nor --player (SWEEPROOM_PLAYER).")
    if redeem and (parts := _LINK.fullmatch(redeem.strip())):
        server, redeem = parts["server"], parts["code"]
    with plain_errors(), closing(Memory()) as memory:
        # A key that is given may be for any server, so it is not sent to the last one.
        kept = None if player else memory.attempt(memory.file.keys)
        server = (server or (kept[0].server if kept else "http://127.0.0.1:8000")).rstrip("/")
        key = player or memory.find_key(server, password)
        if redeem:
            key = _redeem(memory, server, redeem, key, yes, password)
        elif not key and (link or name):
            key = _keep(memory, server, create_player(server, password=password).key)
        if not key:
            _say(f"This terminal has no player on {server} yet. Play there, or give --redeem.")
            return
        profile = Profile(server, key, password=password)
        if name:
            profile.rename(name)
        if link:
            _offer(profile.link().url)
        else:
            _show(server, key, password)


def _keep(memory: "Memory", server: str, key: str | None) -> str | None:
    from sweeproom.terminal.seat_file import KeptKey

    if key:
        memory.attempt(memory.file.keep_key, KeptKey(server, key))
    if memory.is_broken:
        sys.exit(1)  # it has said why
    return key


def _redeem(
    memory: "Memory", server: str, code: str, old: str | None, yes: bool, password: str | None
) -> str | None:
    from sweeproom.sync import redeem_link

    if memory.is_broken:
        sys.exit(1)  # the new key would be lost
    if old and not yes:
        click.confirm("This terminal's games will join that player's for good. Go on?", abort=True)
    key = _keep(memory, server, redeem_link(server, code, password=password, player=old).key or old)
    if old and old != key:
        memory.attempt(memory.file.forget, old)
    return key


def _offer(url: str) -> None:
    click.echo(
        "Open this on the other device, or give it to `sweeproom me --redeem`.\n"
        "It works once, for five minutes, and whoever opens it becomes you.",
        err=True,
    )
    _say(url)
    if sys.stdout.isatty() and sys.stdout.encoding.lower() == "utf-8":
        import segno

        segno.make_qr(url).terminal(compact=True)


def _show(server: str, key: str, password: str | None) -> None:
    from sweeproom.sync import Profile, daily_table
    from sweeproom.terminal import history

    profile = Profile(server, key, password=password)
    me, games = profile.me(), profile.games(limit=_GAMES_SHOWN).games
    table = daily_table(server, local_date(), password=password, player=key)
    _say(*history.totals(me), history.todays_try(server, table))
    sections = {"Bests": history.bests(me), "Latest games": [*map(history.game_line, games)]}
    for title, lines in sections.items():
        if lines:
            _say("", f"{title}:", *(f"  {line}" for line in lines))


def _say(*lines: str) -> None:
    for line in lines:
        click.echo(printable(line))
