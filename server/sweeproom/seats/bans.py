"""Whom a ban covers. It keeps out newcomers and the guest, and leaves other seats as they are."""

from sweeproom.protocol.replies import BanReach
from sweeproom.refusal import Refusal
from sweeproom.seats.callers import Caller, address_hash, identity_hash, stored_id
from sweeproom.seats.events import Seat
from sweeproom.seats.roster import MOST_BANS, Roster


def check_not_banned(room: str, roster: Roster, caller: Caller) -> None:
    if roster.bans and _covers(room, roster.bans, caller):
        raise Refusal(
            "forbidden", "The host has banned you, or someone on your network, from this room."
        )


def new_ban(room: str, roster: Roster, seat: Seat) -> bytes:
    if (ban := _ban_of(room, roster, seat)) is None:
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


def reach(room: str, roster: Roster, seat: Seat, asker: Caller) -> BanReach:
    if (ban := _ban_of(room, roster, seat)) is None:
        return BanReach("nothing", own=False)
    own = _covers(room, frozenset([ban]), asker)
    return BanReach("address" if seat.identity is None else "identity", own)


def _ban_of(room: str, roster: Roster, seat: Seat) -> bytes | None:
    if seat.identity is None:
        return roster.addresses.get(seat.id)
    return identity_hash(room, seat.identity)


def _covers(room: str, bans: frozenset[bytes], caller: Caller) -> bool:
    if caller.admin:
        return False
    if caller.identity and identity_hash(room, stored_id(caller.identity)) in bans:
        return True
    return address_hash(room, caller.address) in bans
