"""What players see of seats and chat. A token's hash never passes."""

from typing import assert_never

from sweeproom.engine.presence import Presence
from sweeproom.protocol import outgoing
from sweeproom.seats.events import Locked, Said, Seat, Seated, SeatEvent, Unseated
from sweeproom.seats.roster import Roster

AWAY_SEATS_LISTED = 200


def announcement(event: SeatEvent, presence: Presence) -> outgoing.Message:
    """What everyone is told of an event that has just been applied."""
    by, id = event.cause.by, event.cause.id
    match event:
        case Seated():
            return outgoing.Player(by, seat(event.seat, presence), id=id)
        case Unseated():
            return outgoing.Player(by, seat(event.seat, presence), removed=True, id=id)
        case Locked():
            return outgoing.Room(by, event.on, id)
        case Said():
            return outgoing.Chat(by, event.name, event.cause.at, event.text, id)
        case _:
            assert_never(event)


def seat(stored: Seat, presence: Presence) -> outgoing.Seat:
    online = stored.id in presence.online
    unclaimed = stored.unclaimed and not online  # its claim may be waiting for the store
    return outgoing.Seat(stored.id, stored.name, stored.color, stored.role, online, unclaimed)


def players(roster: Roster, presence: Presence) -> list[outgoing.Seat]:
    unlisted = set(presence.away(roster.seats)[:-AWAY_SEATS_LISTED])
    return [seat(stored, presence) for id, stored in roster.seats.items() if id not in unlisted]


def chat(roster: Roster) -> list[outgoing.Chat]:
    return [
        outgoing.Chat(line.cause.by, line.name, line.cause.at, line.text) for line in roster.chat
    ]
