"""What the Python client returns and yields: the protocol's messages, as typed structs."""

from msgspec import Struct

from sweeproom.protocol.outgoing import (
    Ack,
    Chat,
    Cursors,
    Error,
    Hint,
    Laying,
    Player,
    Point,
    Pong,
    Round,
    Seat,
    Update,
    Welcome,
)
from sweeproom.protocol.outgoing import Room as Lock

__all__ = [
    "Ack",
    "Chat",
    "Cursors",
    "Error",
    "Event",
    "Hint",
    "Laying",
    "Lock",
    "Missed",
    "Player",
    "Point",
    "Pong",
    "Round",
    "Seat",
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
    | Error
    | Missed
)
