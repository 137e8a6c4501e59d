"""What a room's log holds: facts, which can be applied again without the rules.

Events hold mines and token hashes, so they never go on the wire; `views` makes what does.

This is stored format: `engine/events.py` says how it may change. The other tags are in `seats/`.
"""

from sweeproom.engine.events import Fact
from sweeproom.game.grid import Cell, Run
from sweeproom.game.round import Outcome
from sweeproom.game.setup import Setup
from sweeproom.protocol.outgoing import Action, HintKind
from sweeproom.seats.events import SeatEvent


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


RoundEvent = (
    Moved | Began | Laid | Hinted
)  # the commonest first, as `isinstance` tries them in turn
Event = SeatEvent | RoundEvent
