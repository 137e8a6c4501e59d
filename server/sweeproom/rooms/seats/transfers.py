"""Moving a seat to another device: a short-lived code is traded, once, for a new token."""

import secrets
from collections.abc import Callable

from sweeproom.engine.events import Cause
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats.bans import check_not_banned
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.events import Offered, Transferred
from sweeproom.rooms.seats.roster import SHARED, Roster
from sweeproom.rooms.seats.seating import hash_of, new_token, seat_to_act

CODE_SECONDS = 300


def offer(room: str, roster: Roster, caller: Caller, now: int) -> tuple[Offered, str]:
    """The event, and a code that only the caller will see. It replaces the seat's last code."""
    if caller.identity:
        raise Refusal(
            "forbidden", "Your seat follows your login. Open the link on the other device."
        )
    if caller.token is None and not caller.admin:
        raise Refusal(
            "bad_token",
            "Only the holder of a seat may move it.",
            advice="Send the seat's token as `Authorization: Bearer TOKEN`.",
        )
    seat = seat_to_act(room, roster, caller)
    if seat.id in SHARED:
        raise Refusal("forbidden", f"The {seat.id}'s seat is shared, so it cannot be moved.")
    code = secrets.token_urlsafe(16)
    return Offered(Cause(seat.id, now), hash_of(code), now + CODE_SECONDS * 1000), code


def redeem(
    room: str, roster: Roster, caller: Caller, code: str, now: int, visitor_of: Callable[[str], str]
) -> tuple[Transferred, str]:
    """The event, and the seat's new token. A refusal leaves the code as it is."""
    code_hash = hash_of(code)
    offers = roster.offers.items()
    seat = next((id for id, (hash, until) in offers if hash == code_hash and now < until), None)
    if seat is None or roster.seats[seat].identity is not None:
        raise Refusal(
            "bad_token",
            "That code is wrong, used or too old. Make a new one on the device that has the seat.",
            field="code",
        )
    # A ban leaves alone the host, and the seats that were already at its address.
    if visitor_of(seat) != caller.visitor and seat != roster.host:
        check_not_banned(room, roster, caller)
    token = new_token()
    return Transferred(Cause(seat, now), hash_of(token)), token
