"""`sweeproom serve`."""

import logging
from typing import Any

import click

from sweeproom.cli.banner import banner, in_container
from sweeproom.cli.flags import CommandWithLimits, flag, option_flags
from sweeproom.options import read_options


@click.command(
    cls=CommandWithLimits,
    params=[
        flag("host", default="127.0.0.1", help="Use 0.0.0.0 to let other machines in."),
        flag(
            "port",
            default=8000,
            type=click.IntRange(0, 65535),
            metavar="N",
            help="Use 0 for any free port.",
        ),
        *option_flags(),
    ],
    epilog="Every option can also be set in the environment, as in SWEEPROOM_MAX_CELLS.",
)
def serve(host: str, port: int, **values: Any) -> None:
    """Host rooms for browsers and scripts."""
    # Imported here, so that --help is quick.
    from sweeproom.serve.server import SLOWER, CannotListen, Server, listen
    from sweeproom.store.interface import StoreError
    from sweeproom.web.context import Context

    try:
        given = {name: value for name, value in values.items() if value is not None}
        context = Context(read_options(given))
    except ValueError as error:
        raise click.ClickException(str(error)) from None

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.INFO)
    logging.getLogger("uvicorn").setLevel(logging.WARNING)  # below that, it names rooms
    try:
        # The port first, so that the store is untouched if it is taken.
        with listen(host, port) as listener:

            def announce() -> None:
                bound = listener.getsockname()[1]
                click.echo(
                    banner(host, bound, context.options.public_url, contained=in_container())
                )
                click.echo(f"Rooms are kept in {context.services.store}. Ctrl-C stops.")
                if not server.is_fast:
                    logging.getLogger("sweeproom").warning(SLOWER)

            server = Server(context, listener, announce)
            server.run_until_signal()
    except (CannotListen, StoreError) as error:
        raise click.ClickException(str(error)) from None
