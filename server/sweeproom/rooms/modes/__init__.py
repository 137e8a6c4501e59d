"""The rules of each way to play. Nothing outside this folder asks which one is on."""

from sweeproom.rooms.modes import coop, race
from sweeproom.rooms.modes.base import Mode
from sweeproom.rules.board.setup import Setup

_MODES: dict[str, Mode] = {"coop": coop, "race": race}


def mode_of(setup: Setup) -> Mode:
    return _MODES[setup.mode]
