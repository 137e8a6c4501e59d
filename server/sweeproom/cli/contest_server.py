"""A contest's own server."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import click
import msgspec

from sweeproom.cli.banner import own_url
from sweeproom.modes.rounds.settings import DEFAULT, MOST_RACES, resolve
from sweeproom.options import KIB
from sweeproom.protocol.settings import Settings
from sweeproom.rules.board.setup import MAX_SIDE
from sweeproom.sdk.api import SeriesSettings
from sweeproom.serve.background import in_background
from sweeproom.serve.server import CannotListen
from sweeproom.serve.tuning import fit_open_files

_PRIVATE = {
    "store": "memory://",
    "no_rate_limits": True,
    "max_cells": MAX_SIDE**2,
    "max_body_bytes": 2**25,
}
_FLAT_OUT = 20_000
_SPARE_CONNECTIONS = 16  # for the host, the big screen and reconnects


def series_for(games: int) -> SeriesSettings:
    """Any other number of games is a ladder, which the contest stops."""
    return {"races": games if 2 <= games <= MOST_RACES else None}


@contextmanager
def own_server(
    settings: dict[str, Any], bots: int, address: tuple[str, int] | None
) -> Iterator[tuple[str, str]]:
    """Its URL, and the password for making a room. With no `address`, it is on loopback."""
    password = secrets.token_urlsafe()  # so that a bot cannot lay boards in rooms of its own
    options = (_reachable(settings, bots) if address else _PRIVATE) | {"create_password": password}
    host, port = address or ("127.0.0.1", 0)
    try:
        with in_background(options, port, host=host) as server:
            if address:
                fit_open_files(server.context.connections)
            yield own_url(host, urlsplit(server.url).port or port), password
    except CannotListen as error:
        raise click.ClickException(str(error)) from None


def _reachable(settings: dict[str, Any], bots: int) -> dict[str, Any]:
    """For strangers' sake the usual limits hold, and sizes are no more than the contest needs."""
    board = resolve(Settings(**settings), DEFAULT, MAX_SIDE**2)
    return {
        "store": "memory://",
        "no_lobby": True,
        "max_cells": min(max(board.cells * max(bots, 2), 10), MAX_SIDE**2),
        "max_body_bytes": len(msgspec.json.encode(settings)) + 16 * KIB,
        "players_per_minute": bots,
        "max_address_connections": 2 * bots + _SPARE_CONNECTIONS,  # so no bot can fill the room
        # Only a seat can use these.
        "message_rate": _FLAT_OUT,
        "message_burst": _FLAT_OUT,
        "restarts_per_minute": _FLAT_OUT,
    }
