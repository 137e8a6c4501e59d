"""Whom a ban covers. It keeps out newcomers and the guest, and leaves other seats as they are."""

from collections.abc import Container

from sweeproom.limits import visitors
from sweeproom.protocol.replies import BanReach
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats.callers import Caller, address_hash, identity_hash, stored_id
from sweeproom.rooms.seats.events import Seat
from sweeproom.rooms.seats.roster import MOST_BANS, Roster


def check_not_banned(room: str, roster: Roster, caller: Caller) -> None:
    if roster.bans and _covers(room, roster.bans, caller):
        raise Refusal(
            "forbidden", "The host has banned you, or someone on your network, from this room."
        )


def ban_of(room: str, seat: Seat, visitor: str, host: str) -> bytes | None:
    """The seat was last used by `visitor`, and `host` is the visitor who would ban it."""
    if seat.identity is not None:
        return identity_hash(room, seat.identity)
    return address_hash(room, visitors.to_ban(visitor, host)) if visitor else None


def checked(roster: Roster, ban: bytes | None) -> bytes:
    if ban is None:
        raise Refusal(
            "forbidden",
            "That player's address is not known, so they cannot be banned. "
            "Remove them without a ban, and close the room.",
            field="ban",
        )
    if len(roster.bans) >= MOST_BANS and ban not in roster.bans:
        raise Refusal(
            "forbidden",
            f"A room holds at most {MOST_BANS:,} bans. Lift them, or close the room instead.",
            field="ban",
        )
    return ban


def reach(room: str, seat: Seat, ban: bytes | None, asker: Caller) -> BanReach:
    if ban is None:
        return BanReach("nothing", own=False)
    return BanReach("address" if seat.identity is None else "identity", _covers(room, [ban], asker))


def _covers(room: str, bans: Container[bytes], caller: Caller) -> bool:
    if caller.admin:
        return False
    if caller.identity and identity_hash(room, stored_id(caller.identity)) in bans:
        return True
    # The peer too, or a banned visitor could get back in by claiming to be a proxy.
    forms = caller.visitor, visitors.peer_of(caller.visitor)
    return any(address_hash(room, form) in bans for form in forms)
