"""A race: each team clears its own copy of one board, from one opening, at one instant."""

from collections.abc import Iterator
from typing import assert_never

from sweeproom.engine.events import Cause
from sweeproom.modes.race import moves, ranks, start_line, teams
from sweeproom.modes.race.followers import (
    announce,
    board_topic,
    check_may_follow,
    may_show_layout,
    talk_topic,
    team_of,
    view,
)
from sweeproom.modes.race.ranks import standings
from sweeproom.modes.race.teams import after_seating, begin
from sweeproom.modes.rounds.events import RoundEvent, Thawed
from sweeproom.modes.rounds.mode import Play, RoundMessage
from sweeproom.modes.rounds.state import RoomState
from sweeproom.protocol.incoming import Chord, Flag, Hint, Reveal, Start, Team

__all__ = [
    "HAS_TEAMS",
    "after_seating",
    "announce",
    "at_deadline",
    "begin",
    "board_topic",
    "check_may_follow",
    "decide",
    "may_show_layout",
    "standings",
    "talk_topic",
    "team_of",
    "view",
]

HAS_TEAMS = True


def decide(state: RoomState, message: RoundMessage, play: Play) -> Iterator[RoundEvent]:
    match message:
        case Reveal() | Flag() | Chord():
            return moves.move(state, message, play)
        case Hint():
            return moves.hint(state, message, play)
        case Team():
            return teams.switch(state, message, play)
        case Start():
            return start_line.start(state, message, play)
        case _:
            assert_never(message)


def at_deadline(state: RoomState) -> Iterator[RoundEvent]:
    """Each is dated at its deadline, however late it is decided."""
    race = state.current_race
    assert state.due_at is not None
    cause = Cause(race.starter, state.due_at)
    if race.phase == "countdown":
        yield start_line.opened(state, cause)
        yield from ranks.if_decided(state, cause)
    elif race.ends_at == cause.at:
        yield ranks.ended(state, cause)
    else:
        yield Thawed(cause, next(id for id, t in race.teams.items() if t.frozen_until == cause.at))
