"""Seats and their tokens."""

import hashlib
import secrets

from msgspec.structs import replace

from sweeproom.engine.presence import Presence
from sweeproom.game.plurals import counted
from sweeproom.limits.rates import Spend
from sweeproom.protocol.outgoing import Role
from sweeproom.refusal import Refusal
from sweeproom.seats.events import Seat
from sweeproom.seats.roster import GUEST, HOST, Roster

COLORS = 12


def new_seat(number: int, name: str | None, role: Role) -> tuple[Seat, str]:
    """A seat, and the token that only its holder will ever see."""
    token = secrets.token_urlsafe(24)
    name = name or f"{role.capitalize()} {number}"
    color = (number - 1) % COLORS
    return Seat(f"p{number}", name, color, role, _hash(token), unclaimed=True), token


def claimed(seat: Seat) -> Seat:
    return replace(seat, unclaimed=False) if seat.unclaimed else seat


def seat_with(roster: Roster, token: str) -> Seat:
    token_hash = _hash(token)
    for seat in roster.seats.values():
        if seat.token_hash == token_hash:
            return seat
    raise Refusal(
        "bad_token",
        "You have no seat in this room. Join again to get one.",
        advice="The token matches no seat. Join without it.",
    )


def seat_for(
    roster: Roster, token: str | None, name: str | None, watch: bool, spend: Spend
) -> tuple[Seat, str]:
    """The seat of someone who joins, new or their own, and its token."""
    if token is None:
        spend("new seats", 1)
        role: Role = "spectator" if watch or roster.locked else "player"
        seat, token = new_seat(roster.seats_made + 1, name, role)
    else:
        seat = seat_with(roster, token)
        if name and name != seat.name:
            spend("chat lines", 1)
            seat = replace(seat, name=name)
    return claimed(seat), token


def guest_seat(roster: Roster) -> Seat:
    if roster.locked:
        raise Refusal(
            "forbidden",
            "The room is locked, so only its players may play.",
            advice="Send a player's token as `Authorization: Bearer TOKEN`.",
        )
    return roster.seats.get(GUEST) or Seat(GUEST, GUEST, COLORS - 1, "player", None)


def seats_to_drop(roster: Roster, presence: Presence, max_seats: int) -> list[Seat]:
    """The seats that must go to make room for one more."""
    surplus = len(roster.seats) + 1 - max_seats
    if surplus <= 0:
        return []
    away = presence.away(id for id in roster.seats if id != HOST)
    if len(away) < surplus:
        seats = counted(max_seats, "seat")
        raise Refusal("room_full", f"The room is full: it has only {seats}. Try again later.")
    return [roster.seats[id] for id in away[:surplus]]


def _hash(token: str) -> bytes:
    # A token is 192 random bits, so a fast hash is as safe as a slow one.
    return hashlib.sha256(token.encode()).digest()
