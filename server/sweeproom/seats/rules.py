"""What a seat may do, and the events that follow from a message about seats or chat."""

import reprlib
from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from sweeproom.engine.events import Cause
from sweeproom.limits.rates import Spend
from sweeproom.protocol.incoming import Chat, Kick, Leave, Lock, Message, Ping, Rename
from sweeproom.refusal import Refusal
from sweeproom.seats.events import Locked, Said, Seat, Seated, SeatEvent, Unseated
from sweeproom.seats.roster import HOST, Roster
from sweeproom.seats.seating import claimed

SeatMessage = Chat | Rename | Leave | Kick | Lock

_SPECTATORS_MAY = (Chat, Rename, Leave, Ping)
_HOST_ONLY = (Kick, Lock)


def authorize(seat: Seat, message: Message) -> None:
    if seat.role == "spectator" and not isinstance(message, _SPECTATORS_MAY):
        raise Refusal("forbidden", "Spectators may only chat and watch. Join anew to play.")
    if seat.id != HOST and isinstance(message, _HOST_ONLY):
        raise Refusal("forbidden", "Only the host may kick players or lock the room.")


def decide(
    roster: Roster, seat: Seat, message: SeatMessage, cause: Cause, spend: Spend
) -> Iterator[SeatEvent]:
    """A refusal is always raised before the first event."""
    match message:
        case Chat():
            if not (message.once and _has_said(roster, cause)):
                spend("chat lines", 1)
                yield Said(cause, seat.name, message.text)
        case Rename():
            if message.name != seat.name:
                spend("chat lines", 1)
                yield Seated(cause, replace(claimed(seat), name=message.name))
        case Leave():
            if seat.id == HOST and roster.locked:  # nobody else could ever unlock it
                yield Locked(replace(cause, id=None), on=False)
            if seat.id in roster.seats:
                yield Unseated(cause, claimed(seat), kicked=False)
        case Kick():
            yield Unseated(cause, _kickable(roster, message.player), kicked=True)
        case Lock():
            if message.on != roster.locked:
                yield Locked(cause, message.on)
        case _:
            assert_never(message)


def _has_said(roster: Roster, cause: Cause) -> bool:
    said = ((line.cause.by, line.cause.id) for line in roster.chat)
    return cause.id is not None and (cause.by, cause.id) in said


def _kickable(roster: Roster, player: str) -> Seat:
    if player == HOST:
        raise Refusal(
            "forbidden",
            "The host cannot be kicked, but may leave.",
            advice="Send `leave` to give up the seat.",
        )
    if player not in roster.seats:
        raise Refusal(
            "bad_message",
            "That player is not in the room. They may have just left.",
            advice=f"No seat has the id {reprlib.repr(player)}. Take one from `players`.",
        )
    return roster.seats[player]
