"""Co-op: everyone plays one board, and sees all of it."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from sweeproom.engine.events import Cause
from sweeproom.engine.member import EVERYONE, Topic
from sweeproom.modes.rounds import views
from sweeproom.modes.rounds.events import Began, Hinted, Laid, Moved, RoundEvent
from sweeproom.modes.rounds.jobs import hinted, no_guess_bitmap
from sweeproom.modes.rounds.mode import Announcement, Play, RoundMessage
from sweeproom.modes.rounds.state import RoomState
from sweeproom.options import Options
from sweeproom.protocol.incoming import Chord, Flag, Hint, Reveal, Start, Team
from sweeproom.protocol.outgoing import Action
from sweeproom.refusal import Refusal
from sweeproom.rules.board import grid
from sweeproom.rules.board.setup import Setup, first_view

# A replay is kept whole, so what can be done for ever must stop: placing flags, and asking hints.
SPARE_STEPS = 100_000
_STEPS_PER_CELL = 4

HAS_TEAMS = False

_NO_RACE = "This round is not a race, so it has no teams and no start."


def begin(before: RoomState | None, setup: Setup, cause: Cause, options: Options) -> Began:
    return Began(cause, *next_numbers(before), setup, grid.shown(first_view(setup)))


def decide(state: RoomState, message: RoundMessage, play: Play) -> Iterator[RoundEvent]:
    match message:
        case Reveal() | Flag() | Chord():
            return decide_move(state, message, play)
        case Hint():
            return _hint(state, play)
        case Team() | Start():
            raise Refusal("forbidden", _NO_RACE)
        case _:
            assert_never(message)


def after_seating(state: RoomState, cause: Cause) -> Iterable[RoundEvent]:
    return ()


def at_deadline(state: RoomState) -> Iterable[RoundEvent]:
    return ()


def announce(state: RoomState, event: RoundEvent) -> Sequence[Announcement]:
    match event:
        case Moved():
            return ((EVERYONE, views.update(event)),)
        case Hinted():
            return ((EVERYONE, views.hint(event)),)
        case _:
            return ()


def view(state: RoomState, team: str | None) -> RoomState:
    return state


def standings(state: RoomState) -> None:
    return None


def team_of(state: RoomState, seat: str | None) -> None:
    return None


def check_may_follow(state: RoomState, seat: str | None, team: str | None) -> None:
    raise Refusal("forbidden", _NO_RACE)


def board_topic(team: str | None) -> Topic:
    return EVERYONE


def talk_topic(state: RoomState, seat: str) -> Topic:
    return EVERYONE


def may_show_layout(state: RoomState) -> bool:
    return state.round.over


def next_numbers(before: RoomState | None) -> tuple[int, int]:
    """The `seq` and the number of the next round."""
    return (before.seq + 1, before.record.number + 1) if before else (0, 1)


def decide_move(state: RoomState, move: Reveal | Flag | Chord, play: Play) -> Iterator[RoundEvent]:
    check_round(state, move.round)
    game, row, col = state.round, move.row, move.col
    action: Action
    match move:
        case Reveal():
            if game.opens_with(row, col):
                yield Laid(play.cause, _mines(state, row, col, play))
            action, outcome = "reveal", game.reveal(row, col, first=move.first)
        case Flag():
            action, outcome = "flag", game.flag(row, col, on=move.on)
            if outcome and move.on and (moves := state.seq - state.record.first_seq) >= SPARE_STEPS:
                _check_length(state, moves, "flags", play)
        case Chord():
            action, outcome = "chord", game.chord(row, col, marks=move.marks)
        case _:
            assert_never(move)
    if outcome:
        yield Moved(play.cause, state.seq + 1, action, row, col, outcome)


def _hint(state: RoomState, play: Play) -> Iterator[RoundEvent]:
    if not state.round.over:
        _check_length(state, play.entry - state.record.first_entry, "hints", play)
    yield hinted(state, play.cause, play.solved, play.spend)


def _mines(state: RoomState, row: int, col: int, play: Play) -> bytes:
    """For a random board that is opened here."""
    if state.setup.seed is None:
        key = secrets.token_bytes(32)
    else:
        key = f"{state.record.number} {row} {col} {state.setup.seed}".encode()
    if state.setup.no_guess:
        return no_guess_bitmap(state, (row, col), key, play.solved, play.spend)
    return state.round.mines_for(row, col, key)


def check_round(state: RoomState, believed: int | None) -> None:
    if believed is not None and believed != state.record.number:
        raise Refusal(
            "stale",
            f"That was meant for round {believed}, but this is round {state.record.number}. "
            "Look at the new board first.",
        )


def _check_length(state: RoomState, steps: int, wanted: str, play: Play) -> None:
    most = SPARE_STEPS + _STEPS_PER_CELL * state.setup.cells
    if steps >= most and not play.options.no_rate_limits:
        raise Refusal(
            "forbidden", f"This round is too long for any more {wanted}. Finish it, or restart."
        )
