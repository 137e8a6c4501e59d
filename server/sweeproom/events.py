"""What the Python client returns and yields: the protocol's messages, as typed structs."""

from msgspec import Struct

from sweeproom.protocol.outgoing import (
    Ack,
    BanReach,
    Chat,
    Cursors,
    EndedRound,
    Error,
    Hint,
    Laying,
    ListedRound,
    MineHit,
    Notice,
    Player,
    Point,
    Pong,
    Round,
    Seat,
    Tally,
    Update,
    Welcome,
)
from sweeproom.protocol.outgoing import Room as Lock

__all__ = [
    "Ack",
    "BanReach",
    "Chat",
    "Cursors",
    "EndedRound",
    "Error",
    "Event",
    "Hint",
    "Laying",
    "ListedRound",
    "Lock",
    "MineHit",
    "Missed",
    "Notice",
    "Player",
    "Point",
    "Pong",
    "Round",
    "Seat",
    "Tally",
    "Update",
    "Welcome",
]


class Missed(Struct):
    """Events that were dropped because nobody took them in time. The mirror has them all."""

    count: int

    @property
    def type(self) -> str:
        return "missed"


Event = (
    Welcome
    | Update
    | Round
    | Player
    | Lock
    | Chat
    | Point
    | Cursors
    | Hint
    | Laying
    | Notice
    | Error
    | Missed
)
