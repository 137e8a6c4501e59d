"""Co-op: everyone plays one board, and sees all of it."""

import secrets
from collections.abc import Iterator
from typing import assert_never

from sweeproom.engine.codec import Cause
from sweeproom.engine.presence import EVERYONE, Topic
from sweeproom.modes.rounds import views
from sweeproom.modes.rounds.events import Began, Hinted, Laid, Moved, RaceEvent, RoundEvent
from sweeproom.modes.rounds.jobs import hinted, no_guess_bitmap
from sweeproom.modes.rounds.mode import RoundsMode, RoundsTurn, next_numbers, no_race
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.options import Options
from sweeproom.phrases import phrase
from sweeproom.protocol import outgoing
from sweeproom.protocol.incoming import (
    Board,
    Chord,
    Flag,
    Follow,
    Hint,
    Message,
    RaceMessage,
    Restart,
    Reveal,
)
from sweeproom.protocol.outgoing import Ack, Action
from sweeproom.refusal import Refusal
from sweeproom.rooms.mode import Play, Steps
from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import SMALL_BOARD, Cell
from sweeproom.rules.board.random_mines import seeded_key
from sweeproom.rules.board.setup import Setup, first_view

# A replay is kept whole, so what can be done for ever must stop: placing flags, and asking hints.
SPARE_STEPS = 100_000
_STEPS_PER_CELL = 4


class Coop(RoundsMode):
    def begin(
        self, before: RoundsState | None, setup: Setup, cause: Cause, options: Options
    ) -> Began:
        return Began(cause, *next_numbers(before), setup, grid.shown(first_view(setup)))

    def decide(self, state: RoundsState, message: Message, play: Play) -> Steps:
        match message:
            case Reveal() | Flag() | Chord():
                return decide_move(state, message, play)
            case Hint():
                return decide_hint(state, play)
            case Restart():
                return self.restart(state, message, play)
            case Board():
                return self.show_board(state, play)
            case Follow():
                return self.follow(state, message, play)
            case _ if isinstance(message, RaceMessage):
                raise no_race()
            case _:
                return self.decide_common(state, message, play)

    def announce(self, turn: RoundsTurn, event: RoundEvent) -> outgoing.Message | None:
        match event:
            case Moved():
                return turn.publish(EVERYONE, views.update(event))
            case Hinted():
                return turn.publish(EVERYONE, views.hint(event))
            case Began():
                reply = turn.publish(EVERYONE, views.new_round(turn.state, event))
                turn.mode.after_begin(turn)
                return reply
            case _ if isinstance(event, Laid | RaceEvent):
                return None
            case _:
                assert_never(event)

    def ack(self, state: RoundsState, play: Play) -> Ack:
        return Ack(self.shown_to(state, play).seq, play.cause.id)

    def audience(self, state: RoundsState, seat: str, place: Cell) -> Topic | None:
        state.round.check_bounds(*place)
        return EVERYONE


def decide_move(
    state: RoundsState, move: Reveal | Flag | Chord, play: Play
) -> Iterator[RoundEvent]:
    state.check_round(move.round)
    game, row, col = state.round, move.row, move.col
    cells = state.setup.rows * state.setup.cols
    action: Action
    match move:
        case Reveal():
            if cells > SMALL_BOARD and game.reveal_goes_far(row, col, first=move.first):
                play.turn.weigh(cells)
            if game.opens_with(row, col):
                yield Laid(play.cause, _mines(state, row, col, play))
            action, outcome = "reveal", game.reveal(row, col, first=move.first)
        case Flag():
            action, outcome = "flag", game.flag(row, col, on=move.on)
            if outcome and move.on and (moves := state.seq - state.record.first_seq) >= SPARE_STEPS:
                _check_length(state, moves, "flags", play)
        case Chord():
            play.turn.weigh(cells)
            action, outcome = "chord", game.chord(row, col, marks=move.marks)
        case _:
            assert_never(move)
    if outcome:
        yield Moved(play.cause, state.seq + 1, action, row, col, outcome)


def decide_hint(state: RoundsState, play: Play) -> Iterator[RoundEvent]:
    if not state.round.over:
        _check_length(state, play.turn.entry - state.record.first_entry, "hints", play)
    yield hinted(state, play)


def _mines(state: RoundsState, row: int, col: int, play: Play) -> bytes:
    """For a random board that is opened here."""
    if state.setup.seed is None:
        key = secrets.token_bytes(32)
    else:
        key = seeded_key(state.setup.seed, state.record.number, (row, col))
    if state.setup.no_guess:
        return no_guess_bitmap(state, (row, col), key, play)
    return state.round.mines_for(row, col, key)


def _check_length(state: RoundsState, steps: int, wanted: str, play: Play) -> None:
    most = SPARE_STEPS + _STEPS_PER_CELL * state.setup.cells
    if steps >= most and not play.turn.services.options.no_rate_limits:
        raise Refusal(
            "forbidden",
            f"This round is too long for any more {wanted}. Finish it, or restart.",
            phrase("refused_long_round", wanted=wanted),
        )
