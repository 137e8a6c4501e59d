"""Who may do what."""

import reprlib
from collections.abc import Container

from msgspec.structs import replace

from sweeproom.phrases import phrase
from sweeproom.protocol.incoming import (
    Ask,
    Chat,
    HostMessage,
    Ping,
    Point,
    Rename,
    Rules,
    SeatMessage,
)
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats.events import Seat
from sweeproom.rooms.seats.roster import Roster

# The rules of a `HostMessage` say for themselves who may send it.
_SPECTATORS_MAY = SeatMessage | Ping | HostMessage


def authorize(
    roster: Roster,
    seat: Seat,
    message: object,
    for_spectators: tuple[type, ...],
    for_hosts: tuple[type, ...],
) -> None:
    """The mode names those of its own messages that are not for players alone."""
    if seat.muted and _is_speech(message):
        raise Refusal("forbidden", "The host has muted you in this room.", phrase("refused_muted"))
    if seat.role == "player" or isinstance(message, (_SPECTATORS_MAY, *for_spectators)):
        return
    if not (isinstance(message, for_hosts) and has_powers(roster, seat)):
        raise Refusal(
            "forbidden",
            "Spectators may only chat and watch.",
            phrase("refused_spectator"),
            advice="Send `role` to become a player, or `ask` if the room is locked.",
        )


def has_powers(roster: Roster, seat: Seat) -> bool:
    return seat.id == roster.host or seat.admin


def require_powers(roster: Roster, seat: Seat, deed: str) -> None:
    if not has_powers(roster, seat):
        raise Refusal("forbidden", f"Only the host may {deed}.", phrase("refused_host_only"))


def require_stand_in(roster: Roster, seat: Seat, online: Container[str], deed: str) -> None:
    """For the powers that pass to the players while the host is away."""
    if has_powers(roster, seat):
        return
    if roster.host in online or seat.role != "player" or seat.muted or roster.is_entrant(seat):
        raise Refusal(
            "forbidden", f"Only the host may {deed}. Ask them to.", phrase("refused_ask_host")
        )
    if roster.strict:
        raise Refusal(
            "forbidden",
            f"This room is strict: only the host may {deed}, even if away.",
            phrase("refused_strict"),
        )


def require_removable(
    roster: Roster, by: Seat, seat: Seat, online: Container[str], done: str
) -> None:
    if seat.id == roster.host and (not by.admin or by.id == seat.id):
        raise Refusal(
            "forbidden",
            f"The host cannot be {done}, but may leave or pass the role on.",
            phrase("host_stays"),
            advice="Send `leave` to give up the seat, or `host` to name another host.",
        )
    if seat.admin and seat.id in online:
        raise Refusal("forbidden", f"An admin cannot be {done}.", phrase("host_admin_stays"))


def named_seat(roster: Roster, id: str) -> Seat:
    if id not in roster.seats:
        raise Refusal(
            "bad_message",
            "That player is not in the room. They may have just left.",
            advice=f"No seat has the id {reprlib.repr(id)}. Take one from `players`.",
        )
    return roster.seats[id]


def named_or_gone(roster: Roster, id: str) -> Seat:
    """Also one that has left, or has been passed on, with the player that it last had."""
    if id in roster.former:
        identity, name = roster.former[id]
        return replace(
            roster.seats.get(id) or Seat(id, name, 0, "spectator", None), identity=identity
        )
    names = [line.name for line in roster.chat if line.cause.by == id]
    if names and id not in roster.seats:
        return Seat(id, names[-1], 0, "spectator", None)
    return named_seat(roster, id)


def _is_speech(message: object) -> bool:
    if isinstance(message, Rules):
        return message.title is not None
    return isinstance(message, Chat | Point | Rename) or (isinstance(message, Ask) and message.on)
