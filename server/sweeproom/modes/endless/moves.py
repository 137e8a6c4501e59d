"""A seat's move as an event: its freeze, the rules of the board, and its score."""

import math
from collections.abc import Callable
from typing import NamedTuple, assert_never

from sweeproom.engine.events import Cause
from sweeproom.modes.endless.events import Moved
from sweeproom.modes.endless.state import WorldState
from sweeproom.protocol.incoming import Chord, Flag, Reveal
from sweeproom.protocol.outgoing import Action
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats.roster import GUEST
from sweeproom.rules.board.grid import HIDDEN
from sweeproom.rules.endless import moves
from sweeproom.rules.endless.regions import neighbours, sector_of
from sweeproom.rules.endless.scores import scored


class Play(NamedTuple):
    """The circumstances of one move."""

    cause: Cause
    address_frozen_until: int
    spare: moves.Spare
    pay_for_sector: Callable[[], None]


def decide(state: WorldState, move: Reveal | Flag | Chord, play: Play) -> Moved | None:
    """Whether it is refused never depends on an unopened cell."""
    if isinstance(move, Flag) and not move.on:
        raise Refusal("bad_message", "In a world every flag is right, and stays.", field="on")
    land, row, col, cause = state.land, move.row, move.col, play.cause
    moves.check_reach(land, row, col)
    aimed_at = neighbours((row, col)) if isinstance(move, Chord) else [(row, col)]
    if all(land.cell(*cell) != HIDDEN for cell in aimed_at):
        return None  # even while frozen, as it may be the very mistake, sent again
    _check_not_frozen(state, play)
    if any(land.sector(at).mines is None for at in set(map(sector_of, aimed_at))):
        play.pay_for_sector()

    action: Action
    match move:
        case Reveal():
            action, outcome = "reveal", moves.reveal(land, play.spare, row, col)
        case Flag():
            action, outcome = "flag", moves.flag(land, play.spare, row, col)
        case Chord():
            action, outcome = "chord", moves.chord(land, play.spare, row, col)
        case _:
            assert_never(move)
    if outcome is None:
        return None
    score = scored(state.standing(cause.by).score, outcome)
    if not (outcome.is_mistake and state.charter.freeze):
        return Moved(cause, action, row, col, outcome, score)
    until = cause.at + round(state.charter.freeze * 1000)
    return Moved(cause, action, row, col, outcome, score, until)


def _check_not_frozen(state: WorldState, play: Play) -> None:
    seat = play.cause.by
    until = state.standing(seat).frozen_until
    if seat == GUEST or seat not in state.seats:  # anyone can be the guest, so it is always new
        until = max(until, play.address_frozen_until)
    if (wait := (until - play.cause.at) / 1000) > 0:
        raise Refusal(
            "too_early",
            f"You are frozen after a mistake. Play again in {math.ceil(wait)} s.",
            retry_after=wait,
        )
