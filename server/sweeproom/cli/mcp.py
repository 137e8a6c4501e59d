"""`sweeproom mcp`."""

import asyncio
import signal
from importlib.util import find_spec

import click

from sweeproom.cli.boards import password_flag, player_flag


@click.command()
@click.argument("link", required=False)
@click.option("--name", default="Model", show_default=True, help="Its name, if not a --player.")
@click.option(
    "--server",
    envvar="SWEEPROOM_SERVER",
    show_envvar=True,
    help="Where rooms are made, and the only server that is sent a password or a key.  "
    "[default: LINK's, or http://127.0.0.1:8000]",
)
@password_flag
@click.option(
    "--create-password",
    envvar="SWEEPROOM_CREATE_PASSWORD",
    show_envvar=True,
    help="The server's password for creating rooms, if it has one.",
)
@player_flag
def mcp(link: str | None, name: str, server: str | None, **secrets: str | None) -> None:
    """Let a language model play, as an MCP server on standard input and output.

    With a LINK, it takes a seat in that room or world at once.
    """
    if not find_spec("mcp"):
        raise click.ClickException(
            'This needs the `mcp` extra. In a clone of Sweeproom, run: pip install ".[mcp]"'
        )
    from sweeproom.mcp.joining import Config, Joiner
    from sweeproom.mcp.tools import build
    from sweeproom.sdk.links import read_link

    found = read_link(link or "")
    server = server or (found.server if found else "http://127.0.0.1:8000")
    joiner = Joiner(Config(server.rstrip("/"), name, link, **secrets))

    def leave_and_die(number: int, _: object) -> None:
        """An orderly exit would wait for the SDK's thread, which waits for the next line."""
        signal.signal(number, signal.SIG_DFL)
        left = asyncio.run_coroutine_threadsafe(joiner.leave(), asyncio.get_running_loop())
        left.add_done_callback(lambda _: signal.raise_signal(number))

    signal.signal(signal.SIGINT, leave_and_die)
    signal.signal(signal.SIGTERM, leave_and_die)
    build(joiner).run()
