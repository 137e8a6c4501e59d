"""What the commands share about boards: the flags that choose one, and reading a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Any, TypeVar

import click

from sweeproom.errors import PasswordNeeded, SweeproomError
from sweeproom.formats.board import READINGS, BoardFile, Reading
from sweeproom.refusal import Refusal
from sweeproom.rules.board.setup import MAX_SIDE, PRESETS
from sweeproom.wording.text import explained, printable

F = TypeVar("F", bound=Callable[..., Any])

_BIGGEST_FILE = 8 * MAX_SIDE**2

format_flag = click.option(
    "--format", type=click.Choice(READINGS), help="The file's format, if it cannot be detected."
)
password_flag = click.option(
    "--password",
    envvar="SWEEPROOM_PASSWORD",
    show_envvar=True,
    help="The server's password, if it has one.",
)
player_flag = click.option(
    "--player",
    envvar="SWEEPROOM_PLAYER",
    show_envvar=True,
    metavar="KEY",
    help="Be the player that has this key.",
)


def settings_flags(for_a_room: bool = True) -> Callable[[F], F]:
    flags = [
        click.option("--preset", type=click.Choice(list(PRESETS)), help="[default: intermediate]"),
        click.option("--rows", type=int, help="With --cols and --mines, a custom size."),
        click.option("--cols", type=int),
        click.option("--mines", type=int),
        click.option("--no-guess", is_flag=True, help="A board that logic alone can clear."),
        click.option("--lives", type=click.IntRange(0), help="0 for unlimited.  [default: 1]"),
        click.option("--seed", help="The same seed and first move give the same board."),
    ]
    if for_a_room:
        flags += [
            click.option("--board", type=click.File("rb"), help="Play a board file."),
            format_flag,
            click.option(
                "--start",
                type=(int, int),
                metavar="ROW COL",
                help="Open the --board here, counting from 0.",
            ),
            click.option("--no-hints", is_flag=True, help="Refuse to give hints."),
        ]

    def add(command: F) -> F:
        for flag in reversed(flags):
            command = flag(command)
        return command

    return add


freeze_flag = click.option(
    "--freeze",
    type=float,
    metavar="SECONDS",
    help="How long a team cannot move after a mine.  [default: 5]",
)


def settings_from(flags: dict[str, Any]) -> dict[str, Any]:
    settings = {
        name: value for name, value in flags.items() if value is not None and value is not False
    }
    if settings.pop("no_hints", False):
        settings["hints"] = False
    format = settings.pop("format", None)
    if format and "board" not in settings:
        raise click.UsageError("--format goes with --board.")
    if 0 < len(settings.keys() & {"rows", "cols", "mines"}) < 3:
        raise click.UsageError("Give --rows, --cols and --mines together.")
    if "board" in settings:
        file = read_file(settings["board"], format)
        settings |= {"board": file.board, "start": settings.get("start", file.start)}
    if settings.get("lives") == 0:
        settings["lives"] = None
    return settings


def read_file(file: IO[bytes], format: Reading | None) -> BoardFile:
    from sweeproom.formats.reader import read_board

    data = file.read(_BIGGEST_FILE + 1)
    if len(data) > _BIGGEST_FILE:
        raise click.ClickException(f"{file.name} is bigger than any board.")
    with plain_errors(f"{file.name}: "):
        return read_board(data, MAX_SIDE**2, format)


@contextmanager
def plain_errors(prefix: str = "") -> Iterator[None]:
    """A message and no traceback, for what the user can put right."""
    try:
        yield
    except PasswordNeeded as error:
        advice = "Give it with --password, or in SWEEPROOM_PASSWORD."
        raise click.ClickException(f"{printable(str(error))} {advice}") from None
    except (Refusal, SweeproomError, ValueError) as error:
        raise click.ClickException(printable(prefix) + explained(error)) from None
