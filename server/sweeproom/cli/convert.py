"""`sweeproom convert`."""

import sys
from typing import IO

import click

from sweeproom.cli.boards import format_flag, plain_errors, read_file
from sweeproom.formats.board import FORMATS, Format, Reading


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--to", type=click.Choice(FORMATS), default="rows", show_default=True)
@format_flag
def convert(file: IO[bytes], to: Format, format: Reading | None) -> None:
    """Print a board file in another format. Use - to read standard input."""
    from sweeproom.formats.reader import read_board
    from sweeproom.formats.writer import KEEP_START, write_board

    board = read_file(file, format)
    with plain_errors():
        data = write_board(board.board, to, board.start)
    if board.form:
        click.echo(f"Note: read as {board.form}.", err=True)
    if board.start and to not in KEEP_START:
        row, col = board.start
        click.echo(
            f"Note: {to} has no place for the start, row {row} column {col} (counted from 0), "
            f"so the board may need a guess. --to {' or '.join(KEEP_START)} keeps it.",
            err=True,
        )
    if read_board(data, len(board.board) * len(board.board[0]), to).board != board.board:
        click.echo(f"Note: {to} keeps the mines, but not all that was open.", err=True)
    if to == "mbf" and sys.stdout.isatty():
        click.echo(data.hex())
    else:
        sys.stdout.buffer.write(data)
