"""The options of a contest's own server."""

from typing import Any

import msgspec

from sweeproom.modes.rounds.settings import DEFAULT, resolve
from sweeproom.options import KIB
from sweeproom.protocol.settings import Settings
from sweeproom.rules.board.setup import MAX_SIDE

PRIVATE = {
    "store": "memory://",
    "no_rate_limits": True,
    "max_cells": MAX_SIDE**2,
    "max_body_bytes": 2**25,
}
_FLAT_OUT = 20_000
_SPARE_CONNECTIONS = 16  # for the host, the big screen and reconnects


def reachable(settings: dict[str, Any], bots: int) -> dict[str, Any]:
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
