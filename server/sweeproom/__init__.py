"""Cooperative Minesweeper: a server, a client, and the rules."""

from importlib import import_module
from typing import TYPE_CHECKING

from sweeproom import errors
from sweeproom.identity import Identity
from sweeproom.version import __version__

__all__ = [
    "Board",
    "Game",
    "Identity",
    "Land",
    "Minesweeper",
    "Profile",
    "Room",
    "RoomLink",
    "RoundSummary",
    "World",
    "WorldLink",
    "__version__",
    "connect",
    "connect_world",
    "create_app",
    "create_player",
    "create_room",
    "create_world",
    "daily_table",
    "errors",
    "events",
    "lobby",
    "redeem_link",
    "revealMinesweeper",
    "reveal_minesweeper",
    "solver",
    "sync",
]

if TYPE_CHECKING:
    from sweeproom import events, solver, sync
    from sweeproom.classic import Minesweeper, reveal_minesweeper, revealMinesweeper
    from sweeproom.game import Game
    from sweeproom.modes.rounds.history.round_hook import RoundSummary
    from sweeproom.sdk.links import RoomLink, WorldLink
    from sweeproom.sdk.profile import Profile, create_player, redeem_link
    from sweeproom.sdk.room import Room, connect, create_room, daily_table, lobby
    from sweeproom.sdk.room_mirror import Board
    from sweeproom.sdk.world import World, connect_world, create_world
    from sweeproom.sdk.world_mirror import Land
    from sweeproom.web.app import create_app
else:
    # Imported on first use, so that `import sweeproom` is quick and loads no web code.
    _HOMES = {
        "Board": "sdk.room_mirror",
        "Game": "game",
        "Land": "sdk.world_mirror",
        "Minesweeper": "classic",
        "Profile": "sdk.profile",
        "Room": "sdk.room",
        "RoomLink": "sdk.links",
        "RoundSummary": "modes.rounds.history.round_hook",
        "World": "sdk.world",
        "WorldLink": "sdk.links",
        "connect": "sdk.room",
        "connect_world": "sdk.world",
        "create_app": "web.app",
        "create_player": "sdk.profile",
        "create_room": "sdk.room",
        "create_world": "sdk.world",
        "daily_table": "sdk.room",
        "lobby": "sdk.room",
        "redeem_link": "sdk.profile",
        "revealMinesweeper": "classic",
        "reveal_minesweeper": "classic",
    }

    def __getattr__(name: str) -> object:
        if name in _HOMES:
            return getattr(import_module(f"sweeproom.{_HOMES[name]}"), name)
        if name in ("events", "solver", "sync", "testing"):
            return import_module(f"sweeproom.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
