"""Whether a race has moved on since a move was made, so that the move must not be sent."""

from typing import NamedTuple

from sweeproom import errors
from sweeproom.sdk.mirror import Mirror


class Stage(NamedTuple):
    """A race's board, as a move's sender saw it."""

    round: int
    team: str | None
    is_waiting: bool  # for the opening, or for a freeze to end
    mines_hit: int


def stage_of(room: Mirror) -> Stage | None:
    if not room.race:
        return None
    is_waiting = room.race.phase in ("lobby", "countdown") or room.frozen_until is not None
    own = room.standing
    return Stage(room.round, room.team, is_waiting, own.mines_hit if own else 0)


def overtaken(then: Stage | None, room: Mirror) -> errors.Refused | None:
    """Why a move that was in order when it was made no longer is."""
    now = stage_of(room)
    if then is None and now is None:
        return None
    if then is None or now is None or (then.round, then.team) != (now.round, now.team):
        return errors.Stale("stale", "The board changed while reconnecting.")
    if room.over:
        return errors.RoundOver("round_over", "The round ended while reconnecting.")
    if then.mines_hit != now.mines_hit and room.settings.freeze:
        return errors.TooEarly("too_early", "A mine froze the team while reconnecting.")
    return None
