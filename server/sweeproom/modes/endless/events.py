"""What a world's log holds. Events hold the key and mines, so they never go on the wire.

This is stored format: `Positional` says how it may change. The other tags are in `rooms/seats/`.
"""

from typing import Literal

from msgspec import Struct, field

from sweeproom.engine.codec import Fact
from sweeproom.phrases import Phrase
from sweeproom.protocol.outgoing import Action
from sweeproom.rooms.seats.events import Seat, SeatEvent
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.progress import Outcome

PREFIX = "world:"  # of a world's id in the store, so that it shares none with a room


class WorldSettings(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """What never changes. `borders` is the version of the rules for corners and seams."""

    key: bytes
    density: float
    freeze: float
    borders: int
    seeded: bool = False  # format 3 did not say


class Founded(Fact, frozen=True, tag=100):
    settings: WorldSettings
    opening: Outcome


class Moved(Fact, frozen=True, tag=101):
    action: Action
    row: int
    col: int
    outcome: Outcome
    score: int  # the mover's, after it
    frozen_until: int = 0
    address: bytes | None = None  # only of earlier releases, and skipped


class Frozen(Fact, frozen=True, tag=102):
    """A new seat starts under the freeze of its address."""

    until: int


class Returned(Fact, frozen=True, tag=103):
    """A seat that had made way for others is back."""

    seat: Seat
    score: int


class Hinted(Fact, frozen=True, tag=104):
    kind: Literal["safe", "mine"]
    row: int
    col: int
    because: list[Cell]
    text: str
    phrases: list[Phrase] = field(default_factory=list)


WorldEvent = Moved | Founded | Frozen | Returned | Hinted
Event = SeatEvent | WorldEvent
