"""What a room's log holds: facts, which can be applied again without the rules.

Events hold mines and token hashes, so they never go on the wire; `views` makes what does.

This is stored format. The fields of an event are stored by position: add new ones at the end,
with a default, never reuse a tag, and raise the store's `FORMAT`.
"""

from msgspec import Struct

from sweeproom.game.grid import Cell, Run
from sweeproom.game.round import Outcome
from sweeproom.game.setup import Setup
from sweeproom.protocol.outgoing import Action, HintKind, Role


class Seat(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    id: str
    name: str
    color: int
    role: Role
    token_hash: bytes | None  # None for the shared guest seat
    unclaimed: bool = False  # its token has never been used


class Cause(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """Who did it, when, and the `id` of their message."""

    by: str
    at: int
    id: str | int | None = None


class Fact(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    cause: Cause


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


class Began(Fact, frozen=True, tag=5):
    seq: int
    round: int
    setup: Setup
    cells: list[Run]  # open from the start


class Laid(Fact, frozen=True, tag=6):
    bitmap: bytes


class Moved(Fact, frozen=True, tag=7):
    seq: int
    action: Action
    row: int
    col: int
    outcome: Outcome


class Hinted(Fact, frozen=True, tag=8):
    as_of: int
    kind: HintKind
    row: int
    col: int
    risk: float
    exact: bool
    because: list[Cell]
    text: str
    local: bool = False


Event = Seated | Unseated | Locked | Said | Began | Laid | Moved | Hinted
