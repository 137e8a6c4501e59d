"""What a seat may do, and the events that follow from its message."""

import reprlib
import secrets
from collections.abc import Iterator

from msgspec.structs import replace

from sweeproom.game import grid
from sweeproom.game.setup import Setup, bad_setting, first_view
from sweeproom.limits.rates import Spend
from sweeproom.protocol import incoming
from sweeproom.protocol.incoming import Chat, Chord, Flag, Kick, Leave, Lock, Rename, Restart
from sweeproom.protocol.outgoing import Action
from sweeproom.protocol.settings import Settings
from sweeproom.refusal import Refusal
from sweeproom.rooms.model import events
from sweeproom.rooms.model.events import Cause, Event, Seat
from sweeproom.rooms.model.settings import resolve
from sweeproom.rooms.model.state import HOST, RoomState
from sweeproom.rooms.solving.jobs import SolverResult, hinted, no_guess_bitmap

_SPECTATORS_MAY = (Chat, Rename, Leave, incoming.Ping)
_NO_CHANGE = Settings()


def authorize(state: RoomState, seat: Seat, message: incoming.Message, host_is_here: bool) -> None:
    if seat.role == "spectator" and not isinstance(message, _SPECTATORS_MAY):
        raise Refusal("forbidden", "Spectators may only chat and watch. Join anew to play.")
    if seat.id == HOST:
        return
    if isinstance(message, (Kick, Lock)):
        raise Refusal("forbidden", "Only the host may kick players or lock the room.")
    if isinstance(message, Restart) and host_is_here:
        # Any settings count as a change: comparing them would confirm a guess at the seed.
        if message.settings not in (None, _NO_CHANGE):
            raise Refusal("forbidden", "Only the host may change the settings. Ask them to.")
        if state.round.status == "playing":
            raise Refusal("forbidden", "Only the host may restart a round in play. Ask them to.")


def decide(
    state: RoomState,
    seat: Seat,
    message: incoming.Message,
    cause: Cause,
    spend: Spend,
    max_cells: int,
    solved: SolverResult | None,
) -> Iterator[Event]:
    """The caller applies each event to `state` before asking for the next.

    A refusal or NeedsSolver is always raised before the first event.
    """
    match message:
        case incoming.Move():
            yield from _move(state, message, cause, spend, solved)
        case Restart():
            _check_round(state, message.round)
            spend("restarts", 1)
            setup = resolve(message.settings or _NO_CHANGE, state.setup, max_cells, seat.id)
            _check_start(state, setup)
            spend("board cells", setup.cells)
            cells = grid.shown(first_view(setup))
            yield events.Began(cause, state.seq + 1, state.record.number + 1, setup, cells)
        case Chat() if not (message.once and _has_said(state, cause)):
            spend("chat lines", 1)
            yield events.Said(cause, seat.name, message.text)
        case Rename() if message.name != seat.name:
            spend("chat lines", 1)
            yield events.Seated(cause, replace(seat, name=message.name))
        case Leave() if seat.id in state.seats:
            if seat.id == HOST and state.locked:  # nobody else could ever unlock it
                yield events.Locked(replace(cause, id=None), on=False)
            yield events.Unseated(cause, seat, kicked=False)
        case Kick():
            yield events.Unseated(cause, _kickable(state, message.player), kicked=True)
        case Lock() if message.on != state.locked:
            yield events.Locked(cause, message.on)
        case incoming.Hint():
            yield hinted(state, cause, solved, spend)


def _move(
    state: RoomState, move: incoming.Move, cause: Cause, spend: Spend, solved: SolverResult | None
) -> Iterator[Event]:
    _check_round(state, move.round)
    game, row, col = state.round, move.row, move.col
    action: Action
    match move:
        case incoming.Reveal():
            if game.opens_with(row, col):
                key = _key(state, row, col)
                if state.setup.no_guess:
                    bitmap = no_guess_bitmap(state, (row, col), key, solved, spend)
                else:
                    bitmap = game.mines_for(row, col, key)
                yield events.Laid(cause, bitmap)
            action, outcome = "reveal", game.reveal(row, col, first=move.first)
        case Flag():
            action, outcome = "flag", game.flag(row, col, on=move.on)
        case Chord():
            action, outcome = "chord", game.chord(row, col, marks=move.marks)
    if outcome:
        yield events.Moved(cause, state.seq + 1, action, row, col, outcome)


def _has_said(state: RoomState, cause: Cause) -> bool:
    said = ((line.cause.by, line.cause.id) for line in state.chat)
    return cause.id is not None and (cause.by, cause.id) in said


def _key(state: RoomState, row: int, col: int) -> bytes:
    if state.setup.seed is None:
        return secrets.token_bytes(32)
    return f"{state.record.number} {row} {col} {state.setup.seed}".encode()


def _check_round(state: RoomState, believed: int | None) -> None:
    if believed is not None and believed != state.record.number:
        raise Refusal(
            "stale",
            f"That was meant for round {believed}, but this is round {state.record.number}. "
            "GetRoom at the new board first.",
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


def _kickable(state: RoomState, player: str) -> Seat:
    if player == HOST:
        raise Refusal(
            "forbidden",
            "The host cannot be kicked, but may leave.",
            advice="Send `leave` to give up the seat.",
        )
    if player not in state.seats:
        raise Refusal(
            "bad_message",
            "That player is not in the room. They may have just left.",
            advice=f"No seat has the id {reprlib.repr(player)}. Take one from `players`.",
        )
    return state.seats[player]
