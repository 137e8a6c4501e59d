"""The `sweeproom` command."""

import click

from sweeproom.cli.backup import backup
from sweeproom.cli.bot import bot
from sweeproom.cli.contest import contest
from sweeproom.cli.convert import convert
from sweeproom.cli.copy import copy
from sweeproom.cli.mcp import mcp
from sweeproom.cli.me import me
from sweeproom.cli.new import new
from sweeproom.cli.play import play
from sweeproom.cli.rooms import rooms
from sweeproom.cli.serve import serve
from sweeproom.version import __version__


@click.group(
    commands=[serve, new, play, me, bot, mcp, contest, convert, copy, backup, rooms],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__)
def main() -> None:
    """Cooperative Minesweeper."""
