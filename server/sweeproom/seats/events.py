"""The stored facts about seats and chat. `engine/events.py` says how these may change."""

from msgspec import Struct

from sweeproom.engine.events import Fact
from sweeproom.protocol.outgoing import Role


class Seat(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    id: str
    name: str
    color: int
    role: Role
    token_hash: bytes | None  # None for the shared guest seat
    unclaimed: bool = False  # its token has never been used


class Seated(Fact, frozen=True, tag=1):
    """A new seat, or one with a new name or newly claimed."""

    seat: Seat


class Unseated(Fact, frozen=True, tag=2):
    seat: Seat
    kicked: bool


class Locked(Fact, frozen=True, tag=3):
    on: bool


class Said(Fact, frozen=True, tag=4):
    name: str
    text: str


SeatEvent = Seated | Unseated | Locked | Said
