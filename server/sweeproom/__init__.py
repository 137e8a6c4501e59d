"""Cooperative Minesweeper. The names exported here are the package's whole Python API."""

from typing import TYPE_CHECKING

from sweeproom.classic import Minesweeper, reveal_minesweeper, revealMinesweeper
from sweeproom.version import __version__

__all__ = ["Minesweeper", "__version__", "create_app", "revealMinesweeper", "reveal_minesweeper"]

if TYPE_CHECKING:
    from sweeproom.web.app import create_app
else:

    def __getattr__(name: str) -> object:
        # Imported on first use, so that the classic interfaces load no web code.
        if name == "create_app":
            from sweeproom.web.app import create_app

            return create_app
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
