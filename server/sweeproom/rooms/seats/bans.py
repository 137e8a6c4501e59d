"""Whom a ban covers: a player, and newcomers from an address. Other seats stay as they are."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from sweeproom.identity import KeyHolder, ids_of, is_login
from sweeproom.limits import visitors
from sweeproom.phrases import phrase
from sweeproom.protocol.replies import BanReach
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats.callers import Caller, address_hash, identity_hash
from sweeproom.rooms.seats.events import Seat
from sweeproom.rooms.seats.roster import MOST_BANS, Roster


class Target(NamedTuple):
    """The hashes that a ban of one seat would store."""

    identity: bytes | None
    address: bytes | None


def check_not_banned(room: str, roster: Roster, caller: Caller) -> None:
    """For someone who has no seat yet."""
    if caller.is_barred:
        raise barred_from_server()
    if roster.bans and (
        is_banned(room, roster.bans, caller) or is_barred(room, roster.barred, caller, roster.bans)
    ):
        raise banned_from_room()


def banned_from_room() -> Refusal:
    return Refusal(
        "forbidden",
        "The host has banned you, or someone on your network, from this room.",
        phrase("refused_room_ban"),
    )


def barred_from_server() -> Refusal:
    return Refusal(
        "forbidden",
        "You, or someone on your network, have been banned from this server.",
        phrase("refused_server_ban"),
    )


def is_banned(room: str, bans: Container[bytes | None], caller: Caller) -> bool:
    ids = ids_of(caller.identity) if caller.identity and not caller.admin else ()
    return any(identity_hash(room, id) in bans for id in ids)


def target_of(room: str, seat: Seat, visitor: str, host: str) -> Target:
    """The seat was last used by `visitor`, and `host` is the visitor who would ban it.

    A login cannot be swapped for a new one, so its address is left alone.
    """
    has_address = visitor and not is_login(seat.identity)
    return Target(
        None if seat.identity is None else identity_hash(room, seat.identity),
        address_hash(room, visitors.to_ban(visitor, host)) if has_address else None,
    )


def checked(roster: Roster, target: Target) -> bytes:
    """The hash by which the ban is counted."""
    if (ban := target.identity or target.address) is None:
        raise unknown_address()
    if len(roster.bans) >= MOST_BANS and ban not in roster.bans:
        raise Refusal(
            "forbidden",
            f"A room holds at most {MOST_BANS:,} bans. Lift them, or close the room instead.",
            phrase("host_most_bans", count=MOST_BANS),
            field="ban",
        )
    return ban


def unknown_address() -> Refusal:
    return Refusal(
        "forbidden",
        "That player's address is not known, so they cannot be banned. "
        "Remove them without a ban, and close the room.",
        phrase("host_no_address"),
        field="ban",
    )


def reach(room: str, target: Target, asker: Caller) -> BanReach:
    barred, neighbour = {target.address: 0} if target.address else {}, asker._replace(identity=None)
    own = is_banned(room, [target.identity], asker) or is_barred(room, barred, neighbour)
    if target.identity:
        return BanReach("identity", own, bool(barred))
    return BanReach("address" if barred else "nothing", own, bool(barred))


def is_barred(
    room: str, barred: Mapping[bytes, int], caller: Caller, undated: Container[bytes] = ()
) -> bool:
    """A player from before the ban is not the one who was banned, come back with a new key."""
    if caller.admin:
        return False
    identity = caller.identity
    # The peer too, or a banned visitor could get back in by claiming to be a proxy.
    for form in (caller.visitor, visitors.peer_of(caller.visitor)):
        if (address := address_hash(room, form)) in barred:
            if not isinstance(identity, KeyHolder) or identity.since >= barred[address]:
                return True
        elif address in undated:  # a ban of an earlier release
            return True
    return False
