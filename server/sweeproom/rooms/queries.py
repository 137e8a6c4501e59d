"""What any room can be asked over HTTP. Each function is the `run` of a `Query`."""

import secrets
from typing import Any

from sweeproom.engine.codec import Cause
from sweeproom.identity import KeyHolder, hash_of, is_login, new_token
from sweeproom.phrases import phrase
from sweeproom.players.keys import CODE_SECONDS
from sweeproom.protocol.lobby import MovedSeat
from sweeproom.protocol.replies import BanReach
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats import bans, powers
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.events import Offered, Seat, Transferred, Unseated
from sweeproom.rooms.seats.roster import ADMIN, SHARED
from sweeproom.rooms.seats.seating import check_may_look, find, seat_to_act
from sweeproom.rooms.turn import Turn


def title(turn: Turn[Any, Any], caller: Caller) -> str:
    """What anyone may see, which is nothing unless the room is listed."""
    return str(turn.state.title) if turn.state.is_public else ""


def ban_reach(turn: Turn[Any, Any], caller: Caller, *, player: str) -> BanReach:
    check_may_look(turn.state, caller)
    asker = seat_to_act(turn.room, turn.state, caller)
    powers.require_powers(turn.state, asker, "see what a ban would cover")
    seat = powers.named_or_gone(turn.state, player)
    return bans.reach(turn.room, turn.ban_of(caller.visitor, seat), caller)


def holder_of(turn: Turn[Any, Any], caller: Caller, *, seat: str) -> tuple[Seat, str]:
    """For the operator: a seat that may be banned, and its last visitor if that is known."""
    found = powers.named_or_gone(turn.state, seat)
    if found.admin or found.bot:
        raise Refusal(
            "forbidden",
            "An admin or a bot of the server's cannot be banned.",
            phrase("host_unbannable"),
        )
    return found, "" if found.unclaimed or is_login(found.identity) else turn.visitor_of(seat)


def expel(turn: Turn[Any, Any], caller: Caller, *, seat: Seat) -> None:
    """For the operator: remove a seat, with the others of its player."""
    for id in (seat.id, *(other.id for other in turn.state.seats_with(seat))):
        if id in turn.state.seats:
            turn.record(Unseated(Cause(ADMIN, turn.now), turn.state.seats[id], kicked=True))


def offer_seat(turn: Turn[Any, Any], caller: Caller) -> tuple[str, int]:
    """A code that moves the caller's seat to another device, and when it expires."""
    if caller.identity and not isinstance(caller.identity, KeyHolder):
        raise Refusal(
            "forbidden",
            "Your seat follows your login. Open the link on the other device.",
            phrase("transfer_login"),
        )
    if caller.token is None and not (caller.admin or find(turn.state, caller)):
        raise Refusal(
            "bad_token",
            "Only the holder of a seat may move it.",
            advice="Send the seat's token as `Authorization: Bearer TOKEN`.",
        )
    seat = seat_to_act(turn.room, turn.state, caller)
    if seat.id in SHARED:
        raise Refusal(
            "forbidden",
            f"The {seat.id}'s seat is shared, so it cannot be moved.",
            phrase("transfer_shared"),
        )
    code, expires_at = secrets.token_urlsafe(16), turn.now + CODE_SECONDS * 1000
    turn.ensure_seated(turn.state.seats[seat.id], caller.limits)
    turn.record(Offered(Cause(seat.id, turn.now), hash_of(code), expires_at))
    return code, expires_at


def redeem_code(turn: Turn[Any, Any], caller: Caller, *, code: str) -> MovedSeat:
    """Trade a code, once, for its seat's new token. A refusal leaves the code as it is."""
    state, code_hash, now = turn.state, hash_of(code), turn.now
    offers = state.offers.items()
    seat = next((id for id, (hash, until) in offers if hash == code_hash and now < until), None)
    if seat is None or is_login(state.seats[seat].identity):
        raise Refusal(
            "bad_token",
            "That code is wrong, used or too old. Make a new one on the device that has the seat.",
            field="code",
        )
    # A ban leaves alone the host, and the seats that were already at its address.
    if turn.visitor_of(seat) != caller.visitor and seat != state.host:
        bans.check_not_banned(turn.room, state, caller)
    token = new_token()
    turn.record(Transferred(Cause(seat, turn.now), hash_of(token)))
    return MovedSeat(seat, token, state.seats[seat].name)
