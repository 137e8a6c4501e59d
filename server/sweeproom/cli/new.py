"""`sweeproom new`."""

import json
from contextlib import closing
from typing import Any

import click

from sweeproom.cli.boards import (
    freeze_flag,
    plain_errors,
    player_flag,
    settings_flags,
    settings_from,
)
from sweeproom.wording.text import local_date

_OF_A_RACE = ("teams", "countdown", "freeze", "time_limit", "cutoff", "open_view", "series")
_OF_A_WORLD = {"world", "density", "freeze", "seed"}


@click.command()
@click.option(
    "--server", default="http://127.0.0.1:8000", envvar="SWEEPROOM_SERVER", show_default=True
)
@click.option("--id", help="A name for the room, in place of a random one.")
@settings_flags()
@click.option("--race", is_flag=True, help="Race on copies of one board. The next ten imply it.")
@click.option("--teams", type=int, metavar="N", help="[default: each player is a team]")
@click.option("--countdown", type=float, metavar="SECONDS", help="[default: 3]")
@freeze_flag
@click.option("--time-limit", type=float, metavar="SECONDS", help="[default: none]")
@click.option(
    "--cutoff",
    type=float,
    metavar="SECONDS",
    help="What the others have, once a team has cleared its board.  [default: no limit]",
)
@click.option("--series", type=int, metavar="N", help="Run so many races, for points.")
@click.option("--ladder", is_flag=True, help="A series with no end.")
@click.option(
    "--pause",
    type=float,
    metavar="SECONDS",
    help="In a series, start each next race after so long.  [default: the host starts each]",
)
@click.option("--final", type=int, metavar="N", help="End a series with a race of the best N.")
@click.option("--open-view", is_flag=True, help="Let those with no board in play watch the boards.")
@click.option("--hints", is_flag=True, help="Give hints, even in a race.")
@click.option(
    "--daily", is_flag=True, help="Today's board, the same for everyone. It has no settings."
)
@click.option("--date", metavar="YYYY-MM-DD", help="The daily board of that day, not today's.")
@click.option("--world", is_flag=True, help="An endless world. It takes --freeze and --seed too.")
@click.option("--density", type=float, help="Of a world's mines, 0.15 to 0.24.  [default: 0.18]")
@click.option("--strict", is_flag=True, help="Nobody stands in for the host while they are away.")
@click.option(
    "--slow", type=float, default=0, metavar="SECONDS", help="The wait between a seat's chat lines."
)
@click.option("--listed", is_flag=True, help="Show it in the lobby while anyone is in it.")
@click.option("--title", default="", help="For the lobby and link previews, once it is listed.")
@click.option(
    "--password",
    envvar=["SWEEPROOM_CREATE_PASSWORD", "SWEEPROOM_PASSWORD"],
    show_envvar=True,
    help="The server's password for creating rooms, if it has one.",
)
@player_flag
@click.option("--json", "as_json", is_flag=True, help="Print the host's token and addresses too.")
def new(
    server: str,
    id: str | None,
    strict: bool,
    slow: float,
    listed: bool,
    title: str,
    date: str | None,
    password: str | None,
    player: str | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Create a room or a world on a running server, and print its link.

    `sweeproom play LINK` then takes the host's seat in a room.
    """
    from sweeproom.sync import create_room, create_world, daily_table
    from sweeproom.terminal.history import todays_try
    from sweeproom.terminal.memory import Memory, warn
    from sweeproom.terminal.seat_file import KeptSeat

    if flags["hints"] and flags["no_hints"]:
        raise click.UsageError("Give --hints or --no-hints, not both.")
    if flags["ladder"] and flags["series"] is not None:
        raise click.UsageError("Give --series or --ladder, not both.")
    flags["daily"] |= date is not None
    is_world = flags["world"] or flags["density"] is not None
    given = [flag for flag, value in flags.items() if value is not None and value is not False]
    for flag in given:
        if is_world and flag not in _OF_A_WORLD:
            raise click.UsageError(f"--{flag.replace('_', '-')} goes with a room, not a world.")
        if flags["daily"] and flag != "daily":
            raise click.UsageError(
                f"--daily has no settings. Leave out --{flag.replace('_', '-')}."
            )
    settings = settings_from(flags | {"world": False})
    if series := _take_series(settings):
        settings["series"] = series
    if not is_world and (settings.pop("race", False) or settings.keys() & _OF_A_RACE):
        settings["mode"] = "race"
    if flags["daily"]:
        settings["date"] = date or local_date()
    create = create_world if is_world else create_room
    settings |= {"strict": strict, "slow": slow, "listed": listed, "title": title}
    with plain_errors(), closing(Memory()) as memory:
        key = player or memory.ensure_key(server, password)
        if flags["daily"] and not date:
            table = daily_table(server, settings["date"], password=password, player=key)
            if table.attempt:
                warn(todays_try(server.rstrip("/"), table))
        link = create(server, id=id, password=password, player=key, **settings)
        if link.token and not player:  # a player that is given finds its seat by its key
            memory.attempt(memory.file.keep, KeptSeat(link.url, link.token, host=True))
    details = {"id": link.id, "url": link.url, "ws_url": link.ws_url, "token": link.token}
    if series:
        details["screen_url"] = f"{link.url}/screen"
    click.echo(json.dumps(details) if as_json else link.url)
    if series and not as_json:  # apart, so that `$(sweeproom new)` is still the link alone
        click.echo(f"The big screen: {details['screen_url']}", err=True)


def _take_series(settings: dict[str, Any]) -> dict[str, Any]:
    """Remove the flags of a series, and give them as its setting."""
    fields = {"series": "races", "pause": "pause", "final": "final"}
    series = {field: settings.pop(flag) for flag, field in fields.items() if flag in settings}
    return series | {"races": None} if settings.pop("ladder", False) else series
