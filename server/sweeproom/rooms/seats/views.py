"""What players see of seats and chat. No hash and no identity ever passes."""

from typing import Any, assert_never

from msgspec.structs import asdict

from sweeproom.engine.presence import Presence
from sweeproom.identity import is_login
from sweeproom.protocol import outgoing
from sweeproom.rooms.requests import Client
from sweeproom.rooms.seats import events
from sweeproom.rooms.seats.events import Said, Seat, Seated, SeatEvent, Unseated
from sweeproom.rooms.seats.roster import Roster
from sweeproom.version import __version__

AWAY_SEATS_LISTED = 200


def announcement(roster: Roster, event: SeatEvent, presence: Presence) -> outgoing.Message | None:
    """What everyone is told of an event that has just been applied."""
    by, id = event.cause.by, event.cause.id
    match event:
        case Seated():
            return outgoing.Player(by, seat(event.seat, presence), id=id)
        case Unseated():
            gone = seat(event.seat, presence)
            return outgoing.Player(by, gone, removed=True, id=id, purged=event.purged)
        case Said():
            return outgoing.Chat(by, event.name, event.cause.at, event.text, id)
        case (
            events.Locked()
            | events.Hosted()
            | events.Ruled()
            | events.Banned()
            | events.Unbanned()
            | events.Listed()
        ):
            return outgoing.Room(by=by, id=id, **room_fields(roster))
        case (
            events.Upheld()
            | events.Merged()
            | events.Located()
            | events.Offered()
            | events.Transferred()
        ):
            return None
        case _:
            assert_never(event)


def room_fields(roster: Roster) -> dict[str, Any]:
    return {
        "host": roster.host,
        "locked": roster.locked,
        "closed": roster.closed,
        "strict": roster.strict,
        "slow": roster.slow,
        "bans": len(roster.bans),
        "listed": roster.listed,
        "title": roster.title,
    }


def seat(stored: Seat, presence: Presence) -> outgoing.Seat:
    online = stored.id in presence.online
    return outgoing.Seat(
        id=stored.id,
        name=stored.name,
        color=stored.color,
        role=stored.role,
        online=online,
        unclaimed=stored.unclaimed and not online,  # its claim may be waiting for the store
        muted=stored.muted,
        asking=stored.asking,
        demoted=stored.demoted,
        admin=stored.admin,
        bot=stored.bot is not None,
        ready=stored.ready,
        http=stored.by_http,
        entrant=stored.handed_out,
    )


def players(roster: Roster, presence: Presence) -> list[outgoing.Seat]:
    """The host is always listed, so that a client can tell when its seat is gone."""
    unlisted = set(presence.away(roster.seats)[:-AWAY_SEATS_LISTED]) - {roster.host}
    return [seat(stored, presence) for id, stored in roster.seats.items() if id not in unlisted]


def welcome(
    roster: Roster, presence: Presence, own: Seat, member: Client, now: int, most: int
) -> tuple[dict[str, Any], list[outgoing.Player]]:
    """The fields that every `welcome` has, and a `player` for each seat that has no space in it."""
    seats = players(roster, presence)
    if len(seats) > most:
        seats.sort(key=lambda each: each.id != roster.host)
    you = outgoing.OwnSeat(
        **asdict(seat(own, presence)),
        token=member.token,
        identified=is_login(own.identity),
        known=member.identity is not None,
    )
    fields = room_fields(roster) | {
        "protocol": outgoing.PROTOCOL,
        "version": __version__,
        "you": you,
        "players": seats[:most],
        "chat": [outgoing.Chat(s.cause.by, s.name, s.cause.at, s.text) for s in roster.chat],
        "now": now,
    }
    return fields, [outgoing.Player(each.id, each) for each in seats[most:]]
