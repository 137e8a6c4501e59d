"""Replies of the HTTP routes of rooms. Only an ended round has a place for an unopened mine."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from sweeproom.phrases import Phrase
from sweeproom.protocol.outgoing import RoundFields, Seat, Update
from sweeproom.protocol.race import RaceState, Standing
from sweeproom.rules.board.grid import Cell, Run
from sweeproom.rules.board.round import Status

Result = Literal["won", "lost", "abandoned"]
BanCover = Literal["identity", "address", "nothing"]
HitCause = Literal["wrong_flag", "safe_move", "forced_guess", "unknown"]


class Ok(Struct):
    """The reply of a route that has nothing more to say. `status` is `ok`."""

    status: str = "ok"


class RoomCreated(Struct):
    """The reply to `POST /api/rooms`."""

    id: str
    url: str
    ws_url: str
    token: str


class RoomView(RoundFields, kw_only=True, omit_defaults=True):
    """The reply to `GET /api/rooms/{room}`."""

    seq: int
    players: list[Seat]
    board: list[str]
    race: RaceState | None = None
    team: str | UnsetType | None = UNSET  # in a race, whose board this is


class BanReach(Struct):
    """What a ban of a seat would shut out. `own` if that includes the asker's own address.

    With `address`, it also refuses newcomers from the seat's address.
    """

    covers: BanCover
    own: bool
    address: bool = False


class ListedRoom(Struct):
    """`online` counts the seats that are connected. An unreadable room has a null `status`."""

    id: str
    online: int
    status: Status | None
    rows: int
    cols: int
    visited_at: int


class RoomsPage(Struct):
    """The reply to `GET /api/admin/rooms`. Pass `next` as `after`; it is null on the last page."""

    rooms: list[ListedRoom]
    next: str | None


class Tally(Struct):
    """What one seat did in a round. `flags` are those of its flags that stood at the end.

    `status` is its own: a race is `won` only by the first to clear it. Only a race has a `rank`.
    """

    id: str
    name: str
    color: int
    opened: int
    flags: int
    wrong_flags: int
    mines_hit: int
    hints: int
    moves: int = 0
    status: Result | None = None
    rank: int | None = None


class MineHit(Struct):
    """Why a mine went off. `cell` is the wrong flag, or a safe move that was there.

    `flagged_by` is the seat that placed the wrong flag.
    """

    seq: int
    by: str
    row: int
    col: int
    cause: HitCause
    text: str
    cell: Cell | None
    risk: float | None
    flagged_by: str | None = None
    team: str | UnsetType = UNSET  # in a race
    phrases: list[Phrase] = []


class EndedRound(RoundFields, kw_only=True):
    """The reply to `GET /api/rooms/{room}/rounds/{n}`. `cells` were open as it began.

    `bbbv` is the fewest reveals that clear the board, and `bbbv_left` the fewest once `cells` and
    a race's opening are open.

    `start` is safe to open first. A race has `standings`, best first, and its own figures are
    those of the best team. A daily board has no `board`, `cells`, `start` or `post_mortem`
    before the time in `withheld_until`, and `unranked` is as in `race`.
    """

    status: Result  # type: ignore[assignment]
    board: list[str]
    cells: list[Run]
    bbbv: int
    bbbv_left: int = 0
    players: list[Tally]
    post_mortem: list[MineHit]
    start: Cell | None = None
    standings: list[Standing] | None = None
    withheld_until: int | None = None
    unranked: str | None = None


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
