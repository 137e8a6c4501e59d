"""Which seat is whose: by token, by identity, or shared."""

import re
from collections.abc import Container, Sequence

from msgspec.structs import replace

from sweeproom.engine.presence import Presence
from sweeproom.identity import (
    Identity,
    KeyHolder,
    hash_of,
    ids_of,
    is_login,
    new_token,
    player_id,
    stored_id,
)
from sweeproom.limits.rates import Spend
from sweeproom.phrases import phrase
from sweeproom.plurals import counted
from sweeproom.protocol.outgoing import Role
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats import bans
from sweeproom.rooms.seats.callers import Caller, fitted_name, identity_hash
from sweeproom.rooms.seats.events import Seat
from sweeproom.rooms.seats.roster import ADMIN, GUEST, SHARED, Roster, owner_by, owner_of

COLORS = 12
_MORE_TOKENS = 4  # a device whose token has made way still has its key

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


def over_http(seat: Seat, online: Container[str]) -> Seat:
    is_news = not (seat.by_http or seat.id in online or seat.id in SHARED)
    return replace(seat, by_http=True) if is_news else seat


def has_fixed_name(roster: Roster, seat: Seat) -> bool:
    return is_login(seat.identity) or seat.id == ADMIN or roster.is_entrant(seat)


def held_by(roster: Roster, seat: Seat, caller: Caller) -> Seat:
    """The seat, with what is now known of its holder. One that has no player becomes theirs."""
    if caller.has_admin_token:
        return seat
    identity = caller.identity
    if identity and (seat.identity is None or str(seat.identity) in ids_of(identity)):
        if seat.identity != (id := stored_id(identity)):
            seat = _with_penalties(roster, replace(seat, identity=id), ids_of(identity))
        if not isinstance(identity, KeyHolder):
            seat = replace(seat, name=fitted_name(identity) or seat.name)
    if caller.admin:
        return replace(seat, admin=True, muted=False, demoted=False)
    return replace(seat, admin=False) if seat.admin else seat


def named_after(roster: Roster, seat: Seat, identity: Identity | None) -> Seat:
    """With its player's name, unless the host holds it to the one that it has."""
    if identity and seat.identity == identity.id and not (seat.muted or roster.is_entrant(seat)):
        return replace(seat, name=fitted_name(identity) or seat.name)
    return seat


def can_wait(stored: Seat | None, seat: Seat) -> bool:
    """Whether storing this change can be put off: a claim can, and so can a player's name."""
    if stored is None or (stored.identity, stored.admin) != (seat.identity, seat.admin):
        return False
    return seat.identity is not None or seat.name == stored.name


def seat_to_join(
    room: str, roster: Roster, caller: Caller, name: str | None, watch: bool, spend: Spend
) -> tuple[Seat, str]:
    """The seat of someone who joins, new or their own, and its token."""
    identity = caller.identity
    if identity and not isinstance(identity, KeyHolder):
        name = None
    if not (seat := _own_seat(room, roster, caller, watch)):
        seat, token = newcomer(room, roster, caller, name, watch)
        spend("new seats", 1)
        return seat, token
    seat = replace(seat, by_http=False)
    if not name:
        seat = named_after(roster, seat, identity)
    elif name != seat.name and not (seat.muted or has_fixed_name(roster, seat)):
        spend("chat lines", 1)
        seat = replace(seat, name=name)
    if isinstance(identity, KeyHolder) and not _opens(_hash_of_token(caller), seat):
        more = (*seat.more_tokens, hash_of(token := new_token()))
        return replace(seat, more_tokens=more[-_MORE_TOKENS:]), token
    # A login needs no token. It gets one that opens nothing, so that if it comes back with
    # that after a kick, it is told so and not seated anew.
    return seat, "" if seat.id == ADMIN else caller.token or new_token()


def seat_to_act(room: str, roster: Roster, caller: Caller) -> Seat:
    """The seat of an HTTP caller. It may not be in the roster yet."""
    if seat := _own_seat(room, roster, caller):
        return seat
    if caller.identity:
        return newcomer(room, roster, caller, None, watch=False)[0]
    _check_open(roster)
    bans.check_not_banned(room, roster, caller)
    if roster.locked:
        raise Refusal(
            "forbidden",
            "The room is locked, so only its players may play.",
            advice="Send a player's token as `Authorization: Bearer TOKEN`.",
        )
    return roster.seats.get(GUEST) or _with_penalties(roster, _GUEST_SEAT)


def seat_id(roster: Roster, caller: Caller) -> str | None:
    seat = find(roster, caller) or find(roster, caller, watch=True)
    return seat.id if seat else None


def check_may_look(roster: Roster, caller: Caller) -> None:
    if roster.closed and not (caller.admin or seat_id(roster, caller)):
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


def _own_seat(room: str, roster: Roster, caller: Caller, watch: bool = False) -> Seat | None:
    if caller.has_admin_token:
        return _ADMIN_SEAT
    if found := find(roster, caller, watch):
        seat = claimed(held_by(roster, found, caller))
        if seat.identity != found.identity and bans.is_banned(room, roster.bans, caller):
            raise bans.banned_from_room()
        if caller.banned_players and is_of(seat, caller.banned_players):
            raise bans.barred_from_server()
        return seat
    if caller.token is None:
        return None
    raise Refusal(
        "bad_token",
        "You have no seat in this room. Join again to get one.",
        advice="The token matches no seat of yours. Join without it.",
    )


def find(roster: Roster, caller: Caller, watch: bool = False) -> Seat | None:
    """A token gives its seat, but to a login only if that has no other, and it is nobody's."""
    identity, opened = caller.identity, None
    if token_hash := _hash_of_token(caller):
        opened = next((seat for seat in roster.seats.values() if _opens(token_hash, seat)), None)
    if not identity or (opened and isinstance(identity, KeyHolder)):
        return opened
    own = roster.seats_of(ids_of(identity))
    if opened in own:
        return opened
    if fitting := [seat for seat in own if seat.watching == watch]:
        return max(fitting, key=lambda seat: (seat.role == "player", seat.id == roster.host))
    return opened if opened and opened.identity is None else None


def is_of(seat: Seat, players: Container[str]) -> bool:
    return seat.identity is not None and player_id(seat.identity) in players


def _hash_of_token(caller: Caller) -> bytes:
    return b"" if caller.token is None else hash_of(caller.token)


def _opens(token_hash: bytes, seat: Seat) -> bool:
    return seat.token_hash == token_hash or token_hash in seat.more_tokens


def newcomer(
    room: str, roster: Roster, caller: Caller, name: str | None, watch: bool
) -> tuple[Seat, str]:
    bans.check_not_banned(room, roster, caller)
    if not caller.admin:
        _check_open(roster)
    role: Role = "spectator" if watch or roster.locked else "player"
    name = name or (fitted_name(caller.identity) if caller.identity else None)
    seat, token = new_seat(roster.seats_made + 1, name, role)
    seat = claimed(held_by(roster, replace(seat, watching=watch), caller))
    if seat.muted and not has_fixed_name(roster, seat):  # a new name is a way to speak
        names = [name for who, name in roster.former.values() if who == seat.identity]
        names += [other.name for other in roster.seats_with(seat)]
        seat = replace(seat, name=names[-1]) if names else seat
    return seat, token


def returning(room: str, roster: Roster, seat: Seat) -> Seat:
    """A seat that was put aside, with what its player has earned by another meanwhile."""
    if seat.identity is None:
        return seat
    if identity_hash(room, seat.identity) in roster.bans:
        raise bans.banned_from_room()
    return _with_penalties(roster, replace(seat, muted=False, demoted=False), [str(seat.identity)])


def _check_open(roster: Roster) -> None:
    if roster.closed:
        raise Refusal(
            "forbidden",
            "The host has closed this room to newcomers.",
            phrase("refused_closed"),
            advice="If you have a seat, send its token as `Authorization: Bearer TOKEN`.",
        )


def _with_penalties(roster: Roster, seat: Seat, ids: Sequence[str] = ()) -> Seat:
    """Its own, and those of every seat that its holder has or had. `ids` are the holder's."""
    owners = [owner_of(seat), *map(owner_by, ids)]
    penalties = [(each.muted, each.demoted) for each in (seat, *roster.seats_of(ids))]
    penalties += [roster.penalties[owner] for owner in owners if owner in roster.penalties]
    muted, demoted = map(any, zip(*penalties, strict=True))
    return replace(seat, muted=muted, demoted=demoted, role="spectator" if demoted else seat.role)


def is_token(text: str) -> bool:
    """Whether it has the shape of one."""
    return bool(re.fullmatch(r"[\w-]{32}", text))
