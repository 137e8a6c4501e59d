"""What a room's log holds: facts, which can be applied again without the rules.

Events hold mines and token hashes, so they never go on the wire; `views` makes what does.

This is stored format: `Positional` says how it may change. The other tags are in `rooms/seats/`.
"""

from msgspec import field

from sweeproom.engine.codec import Fact
from sweeproom.phrases import Phrase
from sweeproom.protocol.outgoing import Action, HintKind
from sweeproom.protocol.race import Standing
from sweeproom.protocol.replies import Result
from sweeproom.rooms.seats.events import SeatEvent
from sweeproom.rules.board.grid import Cell, Run
from sweeproom.rules.board.round import Outcome
from sweeproom.rules.board.setup import Setup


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
    phrases: list[Phrase] = field(default_factory=list)


class Gathered(Began, frozen=True, tag=30):
    """A round has begun as a race's lobby. Nothing is open yet, even on a given board."""

    teams: list[str]
    team_of: dict[str, str]  # by seat
    most_teams: int
    left_out: dict[str, str] = field(default_factory=dict)  # as in `Teamed`
    new_series: bool = False


class Teamed(Fact, frozen=True, tag=31):
    moves: dict[str, str | None]  # each seat's new team
    emptied: tuple[str, ...] = ()  # teams that go from the lobby, or that lose a race under way
    is_asked: bool = False  # by a `team` message
    left_out: dict[str, str] = field(default_factory=dict)  # the team each seat may come back to


class Started(Fact, frozen=True, tag=32):
    bitmap: bytes | None  # None for a given board
    opening: Cell
    starts_at: int
    ends_at: int | None
    unranked: str | None = None


class Opened(Fact, frozen=True, tag=33):
    """The first move of every team."""

    row: int
    col: int
    outcome: Outcome

    def as_move(self, seq: int) -> Moved:
        return Moved(self.cause, seq, "reveal", self.row, self.col, self.outcome)


class Raced(Moved, frozen=True, tag=34):
    """A move on one team's board, with that board's `seq`."""

    team: str
    frozen_until: int | None


class Thawed(Fact, frozen=True, tag=35):
    team: str


class Ended(Fact, frozen=True, tag=36):
    result: Result
    standings: list[Standing]  # best first
    unranked: str | None = None
    is_cut_short: bool = False  # by a restart
    is_asked: bool = False  # by a `finish` message


class Lapsed(Fact, frozen=True, tag=37):
    """These teams are out, as all their players have been offline for too long."""

    teams: list[str]


class Postponed(Fact, frozen=True, tag=38):
    """The next race of a series could not start by itself."""

    until: int


RaceEvent = Teamed | Started | Opened | Thawed | Ended | Lapsed | Postponed
# The commonest first, as `isinstance` tries them in turn.
RoundEvent = Moved | Began | Laid | Hinted | Raced | Gathered | RaceEvent
Event = SeatEvent | RoundEvent
