"""A world's messages and HTTP bodies. Those of seats and chat are the same as a room's.

Rows and columns are signed. A cell only ever goes from `H` to its true value, so cells can be
painted in any order and twice, and nothing has a `seq`. Times are Unix milliseconds.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from sweeproom.phrases import Phrase
from sweeproom.protocol import incoming, outgoing
from sweeproom.protocol.incoming import MessageId, Numbered
from sweeproom.protocol.outgoing import Action, Outgoing
from sweeproom.protocol.settings import Slow, Title
from sweeproom.rules.board.grid import Cell, Run

LONGEST_VIEW = 256  # cells to the side of a view, and tiles to the side of a map

CertainKind = Literal["safe", "mine"]
Side = Annotated[int, Meta(ge=1, le=LONGEST_VIEW)]
Near = Annotated[Cell | None, Meta(description="Where to look; by default the middle of the view.")]


# From a client.


class SetView(Numbered, tag="view", kw_only=True):
    """Replaces the connection's view. The reply is a `view`."""

    row: int
    col: int
    rows: Side
    cols: Side


class FindSpawn(Numbered, tag="spawn", omit_defaults=True):
    """Asks for a place with work to do, or for where a `player` is. The reply is a `spawn`."""

    player: str | None = None
    near: Near = None


class FindHint(incoming.Hint, tag="hint", omit_defaults=True):
    """Asks for a certain move. The reply is a `hint`."""

    near: Near = None


# A move's `round`, `first` and `marks` mean nothing here, and are ignored.
ClientMessage = (
    incoming.Reveal
    | incoming.Flag
    | incoming.Chord
    | SetView
    | FindSpawn
    | FindHint
    | incoming.CommonMessage
)


class NewWorld(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/worlds`. The reply is the same as for a room.

    `density` is the share of cells that are mines, from 0.15 to 0.24. `freeze` is the seconds
    that a mistake costs, from 0 to 3,600.
    """

    id: str | None = None
    density: float = 0.18
    freeze: float = 5
    seed: Annotated[str, Meta(max_length=1000)] | int | None = None
    strict: bool = False
    slow: Slow = 0
    listed: bool = False
    title: Title = ""


# From the server.


class Welcome(Outgoing, kw_only=True):
    """It has no cells: send a `view`, perhaps around `spawn`.

    `score`, `last_move` and `frozen_until` are your own. The last is 0, or in the past, if you may
    move. Whoever made a `seeded` world can know its mines.
    """

    protocol: int
    version: str
    world: str
    you: outgoing.OwnSeat
    players: list[outgoing.Seat]
    host: str
    locked: bool
    closed: bool
    strict: bool
    slow: float
    bans: int
    listed: bool
    title: str
    chat: list[outgoing.Chat]
    now: int
    density: float
    freeze: float
    spawn: Cell
    score: int
    frozen_until: int
    last_move: Cell | None = None
    seeded: bool = False


class View(Outgoing, kw_only=True):
    """All in the rectangle that is not `H`. With `more`, `cells` messages follow at once."""

    id: MessageId | None = None
    row: int
    col: int
    rows: int
    cols: int
    cells: list[Run]
    more: bool = False


class Update(Outgoing, kw_only=True):
    """A move, sent whole to its seat and to each view that touches a sector which it changed.

    `score` and `frozen_until` are the mover's; the latter is 0 unless this move was a mistake.
    `cleared` holds sectors, whose last mines are among `cells`.
    """

    by: str
    id: MessageId | None = None
    action: Action
    row: int
    col: int
    at: int
    cells: list[Run]
    score: int
    frozen_until: int
    cleared: list[Cell] = field(default_factory=list)


class Ack(Outgoing):
    """The message changed nothing."""

    id: MessageId | None = None


class Hint(Outgoing, kw_only=True):
    """For the asker, and the views that touch its sector. It holds until its cell is shown.

    It is never a guess: if nothing is certain where the asker looks, it lies further off.
    """

    by: str
    id: MessageId | None = None
    kind: CertainKind
    row: int
    col: int
    risk: float
    exact: bool
    because: list[Cell]
    text: str
    local: bool
    phrases: list[Phrase] = field(default_factory=list)


class Spawn(Outgoing):
    row: int
    col: int
    id: MessageId | None = None


ServerMessage = (
    Welcome
    | View
    | Update
    | outgoing.Cells
    | Ack
    | outgoing.Error
    | Hint
    | Spawn
    | outgoing.Player
    | outgoing.Room
    | outgoing.Notice
    | outgoing.Chat
    | outgoing.Point
    | outgoing.Cursors
    | outgoing.Pong
)


class Score(Struct):
    id: str
    name: str
    color: int
    score: int


class WorldInfo(Struct):
    """The reply to `GET /api/worlds/{world}`.

    `opened` counts safe cells, `cleared` sectors and `online` seats. `top` is best first.
    `bounds` is the top, left, bottom and right cell of the touched sectors, all inclusive.
    """

    density: float
    freeze: float
    opened: int
    cleared: int
    online: int
    top: list[Score]
    bounds: tuple[int, int, int, int]
    seeded: bool = False


class WorldCells(Struct):
    """The reply to `GET /api/worlds/{world}/cells`: a string for each row."""

    row: int
    col: int
    rows: int
    cols: int
    board: list[str]


class WorldMap(Struct):
    """The reply to `GET /api/worlds/{world}/map`.

    A tile is `scale` sectors to a side, and `row`, `col`, `rows` and `cols` count tiles. In `map`
    a tile is `.` if untouched, `#` if cleared, or else the tenths of its cells that are shown.
    `players` holds the seat, row and column, in cells, of those who are online in the region.
    """

    row: int
    col: int
    rows: int
    cols: int
    scale: int
    map: list[str]
    players: list[tuple[str, int, int]]


class ListedWorld(Struct):
    """`online` counts the seats that are connected. An unreadable world has null totals."""

    id: str
    online: int
    opened: int | None
    cleared: int | None
    visited_at: int


class WorldsPage(Struct):
    """The reply to `GET /api/admin/worlds`. Pass `next` as `after`; it is null on the last page."""

    worlds: list[ListedWorld]
    next: str | None
