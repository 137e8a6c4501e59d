"""The `sweeproom` command."""

import click

from sweeproom.cli.serve import serve
from sweeproom.version import __version__


@click.group(commands=[serve], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """Cooperative Minesweeper."""
