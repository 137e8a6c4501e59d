"""The rules of each way to play. Nothing outside this folder asks which one is on."""

from sweeproom.game.setup import Setup
from sweeproom.rooms.modes import coop
from sweeproom.rooms.modes.base import Mode


def mode_of(setup: Setup) -> Mode:
    """Co-op is the only mode, so no setting chooses one."""
    return coop
