"""Messages and replies from the server. None has a place for an unopened mine."""

from typing import Literal, Self

from msgspec import Struct

from sweeproom.game.grid import Cell, Run
from sweeproom.game.round import Status
from sweeproom.protocol.incoming import MessageId
from sweeproom.refusal import Refusal

PROTOCOL = 1

Role = Literal["player", "spectator"]
Action = Literal["reveal", "flag", "chord"]
Result = Literal["won", "lost", "abandoned"]
HintKind = Literal["safe", "mine", "guess"]


class Seat(Struct, omit_defaults=True, gc=False):
    """`unclaimed` while its token has never been used, as for the host of a room made by API."""

    id: str
    name: str
    color: int
    role: Role
    online: bool
    unclaimed: bool = False


class OwnSeat(Seat, kw_only=True):
    token: str


class PublicSettings(Struct, gc=False):
    """`chosen_by` is the seat that chose the seed or the given board, and so may know the mines."""

    lives: int | None
    no_guess: bool
    hints: bool
    given: bool
    seeded: bool = False
    chosen_by: str | None = None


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
    chat: list[Chat]
    now: int
    seq: int
    cells: list[Run]
    more: bool = False


class Round(RoundFields, Typed, tag=str.lower, omit_defaults=True, kw_only=True):
    seq: int
    by: str
    id: MessageId | None = None
    cells: list[Run]
    more: bool = False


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


class Player(Outgoing):
    by: str
    player: Seat
    removed: bool = False
    id: MessageId | None = None


class Room(Outgoing):
    by: str
    locked: bool
    id: MessageId | None = None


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


class Cursors(Outgoing):
    cursors: list[tuple[str, int, int]]


class Pong(Outgoing):
    now: int
    id: MessageId | None = None


Message = Outgoing | Welcome | Round
AnyMessage = (
    Welcome
    | Update
    | Round
    | Cells
    | Ack
    | Error
    | Hint
    | Player
    | Room
    | Chat
    | Point
    | Laying
    | Cursors
    | Pong
)


class RoomCreated(Struct):
    """The reply to `POST /api/rooms`."""

    id: str
    url: str
    ws_url: str
    token: str


class RoomView(RoundFields, kw_only=True):
    """The reply to `GET /api/rooms/{room}`."""

    seq: int
    players: list[Seat]
    board: list[str]


class Tally(Struct):
    """What one seat did in a round. `flags` counts each cell that it flagged once."""

    id: str
    name: str
    color: int
    opened: int
    flags: int
    wrong_flags: int
    mines_hit: int
    hints: int


class MineHit(Struct):
    """Why a mine went off. `cell` is the wrong flag, or a safe move that was there.

    `flagged_by` is the seat that placed the wrong flag.
    """

    seq: int
    by: str
    row: int
    col: int
    cause: Literal["wrong_flag", "safe_move", "forced_guess", "unknown"]
    text: str
    cell: Cell | None
    risk: float | None
    flagged_by: str | None = None


class EndedRound(RoundFields, kw_only=True):
    """The reply to `GET /api/rooms/{room}/rounds/{n}`. `cells` were open as it began.

    `start` is safe to open first.
    """

    status: Result  # type: ignore[assignment]
    board: list[str]
    cells: list[Run]
    bbbv: int
    players: list[Tally]
    post_mortem: list[MineHit]
    start: Cell | None = None


class ListedRound(Struct):
    round: int
    status: Result
    started_at: int | None
    ended_at: int | None


class RoundList(Struct):
    """The reply to `GET /api/rooms/{room}/rounds`: the kept ended rounds, oldest first."""

    rounds: list[ListedRound]


class MovesPage(Struct):
    """Pass `next` as `after` for the following page. It is null on the last."""

    moves: list[Update]
    next: int | None
