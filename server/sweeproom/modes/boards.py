"""The rules of each way to play. Nothing outside this folder asks which one is on."""

from sweeproom.modes import coop
from sweeproom.modes.race import mode as race
from sweeproom.modes.rounds.mode import Mode
from sweeproom.rules.board.setup import Setup

_MODES: dict[str, Mode] = {"coop": coop, "race": race}


def mode_of(setup: Setup) -> Mode:
    return _MODES[setup.mode]
