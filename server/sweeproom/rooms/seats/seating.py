"""Which seat is whose: by token, by identity, or shared."""

import hashlib
import re
import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from sweeproom.engine.presence import Presence
from sweeproom.limits.rates import Spend
from sweeproom.plurals import counted
from sweeproom.protocol.outgoing import Role
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats.bans import check_not_banned
from sweeproom.rooms.seats.callers import Caller, fitted_name, stored_id
from sweeproom.rooms.seats.events import Seat
from sweeproom.rooms.seats.roster import ADMIN, GUEST, Roster, owner_of

COLORS = 12

_GUEST_SEAT = Seat(GUEST, GUEST, COLORS - 1, "player", None)
_ADMIN_SEAT = Seat(ADMIN, ADMIN, COLORS - 2, "spectator", None, admin=True)


def new_seat(number: int, name: str | None, role: Role) -> tuple[Seat, str]:
    """A seat, and the token that only its holder will ever see."""
    token = new_token()
    name = name or f"{role.capitalize()} {number}"
    color = (number - 1) % COLORS
    return Seat(f"p{number}", name, color, role, hash_of(token), unclaimed=True), token


def claimed(seat: Seat) -> Seat:
    return replace(seat, unclaimed=False) if seat.unclaimed else seat


def has_fixed_name(seat: Seat) -> bool:
    return seat.identity is not None or seat.id == ADMIN


def held_by(seat: Seat, caller: Caller) -> Seat:
    """The seat, with what the site now says of its holder."""
    if caller.has_admin_token:
        return seat
    if not caller.identity:
        return replace(seat, admin=False) if seat.admin else seat
    name = fitted_name(caller.identity) or seat.name
    seat = replace(seat, name=name, identity=stored_id(caller.identity), admin=caller.admin)
    return replace(seat, muted=False, demoted=False) if caller.admin else seat


def can_wait(stored: Seat | None, seat: Seat) -> bool:
    """Whether storing this change can be put off: a claim can, and so can a name from the site."""
    if stored is None or (stored.identity, stored.admin) != (seat.identity, seat.admin):
        return False
    return seat.identity is not None or seat.name == stored.name


def seat_to_join(
    room: str, roster: Roster, caller: Caller, name: str | None, watch: bool, spend: Spend
) -> tuple[Seat, str]:
    """The seat of someone who joins, new or their own, and its token."""
    if caller.identity:
        name = None
    if not (seat := _own_seat(roster, caller)):
        seat, token = _newcomer(room, roster, caller, name, watch)
        spend("new seats", 1)
        return seat, token
    if name and name != seat.name and not (seat.muted or has_fixed_name(seat)):
        spend("chat lines", 1)
        seat = replace(seat, name=name)
    # An identity needs no token. It gets one that opens nothing, so that if it comes back with
    # that after a kick, it is told so and not seated anew.
    return seat, "" if seat.id == ADMIN else caller.token or new_token()


def seat_to_act(room: str, roster: Roster, caller: Caller) -> Seat:
    """The seat of an HTTP caller. It may not be in the roster yet."""
    if seat := _own_seat(roster, caller):
        return seat
    if caller.identity:
        return _newcomer(room, roster, caller, None, watch=False)[0]
    _check_open(roster)
    check_not_banned(room, roster, caller)
    if roster.locked:
        raise Refusal(
            "forbidden",
            "The room is locked, so only its players may play.",
            advice="Send a player's token as `Authorization: Bearer TOKEN`.",
        )
    return roster.seats.get(GUEST) or _with_penalties(roster, _GUEST_SEAT)


def seat_id(roster: Roster, caller: Caller) -> str | None:
    seat = find(roster, caller)
    return seat.id if seat else None


def check_may_look(roster: Roster, caller: Caller) -> None:
    if roster.closed and not (caller.admin or find(roster, caller)):
        _check_open(roster)


def seats_to_drop(
    roster: Roster, presence: Presence, max_seats: int, last: Sequence[str] = ()
) -> list[Seat]:
    """The seats that must go to make room for one more. The admin token's does not count."""
    surplus = len(roster.seats) - (ADMIN in roster.seats) + 1 - max_seats
    if surplus <= 0:
        return []
    away = presence.away(id for id in roster.seats if id not in (roster.host, ADMIN))
    if len(away) < surplus:
        seats = counted(max_seats, "seat")
        raise Refusal("room_full", f"The room is full: it has only {seats}. Try again later.")
    away = [*(id for id in away if id not in last), *(id for id in last if id in away)]
    return [roster.seats[id] for id in away[:surplus]]


def _own_seat(roster: Roster, caller: Caller) -> Seat | None:
    if caller.has_admin_token:
        return _ADMIN_SEAT
    if seat := find(roster, caller):
        return claimed(held_by(seat, caller))
    if caller.token is None:
        return None
    raise Refusal(
        "bad_token",
        "You have no seat in this room. Join again to get one.",
        advice="The token matches no seat of yours. Join without it.",
    )


def find(roster: Roster, caller: Caller) -> Seat | None:
    """An identity's own seat comes first. By token, it can take only a seat that has no owner."""
    if caller.identity:
        id = str(stored_id(caller.identity))
        for seat in roster.seats.values():
            if seat.identity is not None and str(seat.identity) == id:
                return seat
    if caller.token is not None:
        token_hash = hash_of(caller.token)
        for seat in roster.seats.values():
            if seat.token_hash == token_hash:
                return None if caller.identity and seat.identity is not None else seat
    return None


def _newcomer(
    room: str, roster: Roster, caller: Caller, name: str | None, watch: bool
) -> tuple[Seat, str]:
    check_not_banned(room, roster, caller)
    if not caller.admin:
        _check_open(roster)
    role: Role = "spectator" if watch or roster.locked else "player"
    seat, token = new_seat(roster.seats_made + 1, name, role)
    seat = claimed(held_by(seat, caller))
    return seat if seat.admin else _with_penalties(roster, seat), token


def _check_open(roster: Roster) -> None:
    if roster.closed:
        raise Refusal(
            "forbidden",
            "The host has closed this room to newcomers.",
            advice="If you have a seat, send its token as `Authorization: Bearer TOKEN`.",
        )


def _with_penalties(roster: Roster, seat: Seat) -> Seat:
    muted, demoted = roster.penalties.get(owner_of(seat) or "", (False, False))
    return replace(seat, muted=muted, demoted=demoted, role="spectator" if demoted else seat.role)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    """Whether it has the shape of one."""
    return bool(re.fullmatch(r"[\w-]{32}", text))


def hash_of(token: str) -> bytes:
    # A token is 192 random bits, so a fast hash is as safe as a slow one.
    return hashlib.sha256(token.encode()).digest()
