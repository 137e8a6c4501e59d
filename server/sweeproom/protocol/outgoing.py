"""Messages from the server. None has a place for an unopened mine."""

from typing import Literal, Self

from msgspec import UNSET, Struct, UnsetType

from sweeproom.phrases import Phrase
from sweeproom.protocol.incoming import MessageId
from sweeproom.protocol.race import Phase, RaceState, SeriesState, TeamState
from sweeproom.refusal import Refusal
from sweeproom.rules.board.grid import Cell, Run
from sweeproom.rules.board.round import Status as Status
from sweeproom.rules.board.setup import SeriesSettings

PROTOCOL = 1
FIRST_HOST = "p1"  # the seat of a room's creator

Role = Literal["player", "spectator"]
Action = Literal["reveal", "flag", "chord"]
HintKind = Literal["safe", "mine", "guess"]


class Seat(Struct, omit_defaults=True, gc=False):
    """`unclaimed` while its token has never been used, as for the host of a room made by API.

    A spectator may be `asking` to play, or `demoted` by the host. An `admin` has a host's powers.
    A `bot` is played by the server. In the lobby of a race, a seat may be `ready`.
    One that was last used over `http` is never online. An `entrant` was handed out by the host.
    """

    id: str
    name: str
    color: int
    role: Role
    online: bool
    unclaimed: bool = False
    muted: bool = False
    asking: bool = False
    demoted: bool = False
    admin: bool = False
    bot: bool = False
    ready: bool = False
    http: bool = False
    entrant: bool = False


class OwnSeat(Seat, kw_only=True):
    """`identified` if the site's login holds the seat, and fixes its name.

    `known` if this connection came as a player, by a key or a login.
    """

    token: str
    identified: bool = False
    known: bool = False


class PublicSettings(Struct, gc=False):
    """`chosen_by` is the seat that chose the seed or the given board, and so may know the mines."""

    lives: int | None
    no_guess: bool
    hints: bool
    given: bool
    seeded: bool = False
    chosen_by: str | None = None
    mode: str = "coop"  # not a closed set
    teams: int | None = None
    countdown: float = 3
    freeze: float = 5
    time_limit: float | None = None
    open_view: bool = False
    daily: str | None = None  # the date, on a daily board
    practice: bool = False
    cutoff: float | None = None
    series: SeriesSettings | None = None


class Typed:
    __slots__ = ()

    @property
    def type(self) -> str:
        """As on the wire."""
        return type(self).__name__.lower()


class RoundFields(Struct, kw_only=True):
    round: int
    rows: int
    cols: int
    mines: int
    status: Status
    lives: int | None
    flags: int
    left: int
    started_at: int | None
    ended_at: int | None
    settings: PublicSettings


class Outgoing(Struct, Typed, tag=str.lower, omit_defaults=True, gc=False):
    pass


class Chat(Outgoing):
    by: str
    name: str
    at: int
    text: str
    id: MessageId | None = None


class Welcome(RoundFields, Typed, tag=str.lower, omit_defaults=True, kw_only=True):
    protocol: int
    version: str
    room: str
    you: OwnSeat
    players: list[Seat]
    host: str
    locked: bool
    closed: bool
    strict: bool
    slow: float
    bans: int
    listed: bool
    title: str
    chat: list[Chat]
    now: int
    seq: int
    cells: list[Run]
    more: bool = False
    race: RaceState | None = None
    team: str | UnsetType | None = UNSET  # in a race, whose board this is
    id: MessageId | None = None  # of the `follow` that asked for it


class Round(RoundFields, Typed, tag=str.lower, omit_defaults=True, kw_only=True):
    seq: int
    by: str
    id: MessageId | None = None
    cells: list[Run]
    more: bool = False


class Board(RoundFields, Typed, tag=str.lower, omit_defaults=True, kw_only=True):
    """For the asker alone. `board` has a string for each row."""

    seq: int
    id: MessageId | None = None
    board: list[str]


class Update(Outgoing, kw_only=True):
    seq: int
    by: str
    id: MessageId | None = None
    action: Action
    row: int
    col: int
    at: int
    cells: list[Run]
    status: Status
    lives: int | None
    flags: int
    left: int
    more: bool = False


class Cells(Outgoing):
    cells: list[Run]
    more: bool = False


class Ack(Outgoing):
    seq: int
    id: MessageId | None = None


class Error(Outgoing):
    code: str  # not a closed set: a later server may have more
    message: str
    retry_after: float | None = None
    field: str | None = None
    id: MessageId | None = None
    choices: list[str] | None = None
    advice: str | None = None
    phrases: list[Phrase] | None = None

    @classmethod
    def of(cls, refusal: Refusal, id: MessageId | None = None) -> Self:
        return cls(
            code=refusal.code,
            message=refusal.message,
            retry_after=refusal.retry_after,
            field=refusal.field,
            id=id,
            choices=refusal.choices,
            advice=refusal.advice,
            phrases=list(refusal.phrases) or None,
        )


class Hint(Outgoing):
    """`risk` is the chance of a mine. It is an estimate unless `exact`.

    A `local` hint rests only on its cell, those in `because`, and their neighbours.
    """

    by: str
    as_of: int
    kind: HintKind
    row: int
    col: int
    risk: float
    exact: bool
    because: list[Cell]
    text: str
    id: MessageId | None = None
    local: bool = False
    phrases: list[Phrase] = []


class Player(Outgoing):
    by: str
    player: Seat
    removed: bool = False
    id: MessageId | None = None
    purged: bool = False


class Room(Outgoing, kw_only=True):
    by: str
    locked: bool
    id: MessageId | None = None
    host: str
    closed: bool
    strict: bool
    slow: float
    bans: int
    listed: bool
    title: str


class Notice(Outgoing):
    """From the server's operator, to everyone connected."""

    text: str
    at: int


class Point(Outgoing):
    by: str
    row: int
    col: int
    id: MessageId | None = None


class Laying(Outgoing):
    """A no-guess board is taking a while, or no longer is. `failed` if none was found."""

    by: str
    on: bool
    failed: bool = False


class Race(Outgoing, kw_only=True):
    """The fields of `welcome.race`. It has `by` if it answers `team`, `start` or `finish`."""

    round: int
    phase: Phase
    starts_at: int | None
    ends_at: int | None
    teams: list[TeamState]
    unranked: str | None
    series: SeriesState | None
    by: str | None = None
    id: MessageId | None = None


class Cursors(Outgoing):
    cursors: list[tuple[str, int, int]]


class Pong(Outgoing):
    now: int
    id: MessageId | None = None


Message = Outgoing | Welcome | Round | Board
AnyMessage = (
    Welcome
    | Update
    | Round
    | Board
    | Cells
    | Ack
    | Error
    | Hint
    | Player
    | Room
    | Notice
    | Chat
    | Point
    | Laying
    | Race
    | Cursors
    | Pong
)
