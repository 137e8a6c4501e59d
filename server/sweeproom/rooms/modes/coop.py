"""Co-op: everyone plays one board, and sees all of it."""

import secrets
from collections.abc import Iterator
from typing import assert_never

from sweeproom.engine.member import EVERYONE
from sweeproom.game import grid
from sweeproom.game.setup import Setup, bad_setting, first_view
from sweeproom.protocol.incoming import Chord, Flag, Hint, Restart, Reveal
from sweeproom.protocol.outgoing import Action
from sweeproom.protocol.settings import Settings
from sweeproom.refusal import Refusal
from sweeproom.rooms.model import views
from sweeproom.rooms.model.events import Began, Hinted, Laid, Moved, RoundEvent
from sweeproom.rooms.model.settings import resolve
from sweeproom.rooms.model.state import RoomState
from sweeproom.rooms.modes.base import Announcement, Play, RoundMessage
from sweeproom.rooms.solving.jobs import hinted, no_guess_bitmap
from sweeproom.seats.events import Seat
from sweeproom.seats.powers import require_stand_in

# A replay is kept whole, so what can be done for ever must stop: placing flags, and asking hints.
SPARE_STEPS = 100_000
_STEPS_PER_CELL = 4

_NO_CHANGE = Settings()


def decide(state: RoomState, message: RoundMessage, play: Play) -> Iterator[RoundEvent]:
    match message:
        case Reveal() | Flag() | Chord():
            return _move(state, message, play)
        case Restart():
            return _restart(state, message, play)
        case Hint():
            return _hint(state, play)
        case _:
            assert_never(message)


def announce(state: RoomState, event: RoundEvent) -> Announcement | None:
    match event:
        case Moved():
            return EVERYONE, views.update(event)
        case Began():
            return EVERYONE, views.new_round(state, event)
        case Hinted():
            return EVERYONE, views.hint(event)
        case Laid():
            return None
        case _:
            assert_never(event)


def view(state: RoomState, seat: Seat | None) -> list[str]:
    return state.round.view


def may_show_layout(state: RoomState) -> bool:
    return state.round.over


def _move(state: RoomState, move: Reveal | Flag | Chord, play: Play) -> Iterator[RoundEvent]:
    _check_round(state, move.round)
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


def _restart(state: RoomState, restart: Restart, play: Play) -> Iterator[RoundEvent]:
    settings, by = restart.settings or _NO_CHANGE, play.cause.by
    # Any settings count as a change: comparing them would confirm a guess at the seed.
    if settings != _NO_CHANGE:
        require_stand_in(state, play.seat, play.host_is_here, "change the settings")
    if state.round.status == "playing":
        require_stand_in(state, play.seat, play.host_is_here, "restart a round in play")
    _check_round(state, restart.round)
    play.spend("restarts", 1)
    setup = resolve(settings, state.setup, play.options.max_cells, by)
    _check_start(state, setup)
    play.spend("board cells", setup.cells)
    cells = grid.shown(first_view(setup))
    yield Began(play.cause, state.seq + 1, state.record.number + 1, setup, cells)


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


def _check_round(state: RoomState, believed: int | None) -> None:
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


def _check_start(state: RoomState, setup: Setup) -> None:
    """Refusing a new `start` only when it is a mine would give away the board in play."""
    same_board = setup.given and setup.given is state.setup.given
    if same_board and setup.start not in (None, state.setup.start) and not state.round.over:
        raise bad_setting(
            "start",
            "This board's start cannot be moved until the round ends.",
            "To move it now, send `board` along with the new `start`.",
        )
