"""Seats and their tokens."""

import hashlib
import secrets

from msgspec.structs import replace

from sweeproom.engine.presence import Presence
from sweeproom.game.plurals import counted
from sweeproom.protocol.outgoing import Role
from sweeproom.refusal import Refusal
from sweeproom.rooms.model.events import Seat
from sweeproom.rooms.model.state import GUEST, HOST, RoomState

COLORS = 12


def new_seat(number: int, name: str | None, role: Role) -> tuple[Seat, str]:
    """A seat, and the token that only its holder will ever see."""
    token = secrets.token_urlsafe(24)
    name = name or f"{role.capitalize()} {number}"
    color = (number - 1) % COLORS
    return Seat(f"p{number}", name, color, role, _hash(token), unclaimed=True), token


def claimed(seat: Seat) -> Seat:
    return replace(seat, unclaimed=False) if seat.unclaimed else seat


def seat_with(state: RoomState, token: str) -> Seat:
    token_hash = _hash(token)
    for seat in state.seats.values():
        if seat.token_hash == token_hash:
            return seat
    raise Refusal(
        "bad_token",
        "You have no seat in this room. Join again to get one.",
        advice="The token matches no seat. Join without it.",
    )


def guest_seat(state: RoomState) -> Seat:
    if state.locked:
        raise Refusal(
            "forbidden",
            "The room is locked, so only its players may play.",
            advice="Send a player's token as `Authorization: Bearer TOKEN`.",
        )
    return state.seats.get(GUEST) or Seat(GUEST, GUEST, COLORS - 1, "player", None)


def seats_to_drop(state: RoomState, presence: Presence, max_seats: int) -> list[Seat]:
    """The seats that must go to make room for one more."""
    surplus = len(state.seats) + 1 - max_seats
    if surplus <= 0:
        return []
    away = presence.away(id for id in state.seats if id != HOST)
    if len(away) < surplus:
        seats = counted(max_seats, "seat")
        raise Refusal("room_full", f"The room is full: it has only {seats}. Try again later.")
    return [state.seats[id] for id in away[:surplus]]


def _hash(token: str) -> bytes:
    # A token is 192 random bits, so a fast hash is as safe as a slow one.
    return hashlib.sha256(token.encode()).digest()
