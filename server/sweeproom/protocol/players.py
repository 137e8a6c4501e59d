"""The HTTP bodies of a player's own routes."""

import datetime
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from sweeproom.protocol.incoming import Name
from sweeproom.protocol.replies import Result

KEY_HEADER = "X-Sweeproom-Player"
UNNAMED = "Player"
MOST_PREFS_BYTES = 4096

Preset = Literal["beginner", "intermediate", "expert", "big team"]
BestKind = Literal["unaided", "helped"]
Help = Literal["others", "hints", "spare lives"]
_Time = Annotated[int, Meta(ge=0, le=2**53)]


class NewPlayer(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/players`."""

    name: Name | None = None


class PlayerKey(Struct, omit_defaults=True):
    """`key` is this device's secret. A page gets a cookie in its place, and a login needs none."""

    id: str
    name: str
    key: str | None = None

    def __repr__(self) -> str:
        return f"PlayerKey(id={self.id!r}, name={self.name!r})"


class Best(Struct, frozen=True):
    """`time` is in milliseconds. `game` is its id, unless it was carried over from a browser.

    `beat` is the time of the best that it replaced.
    """

    time: _Time
    ended_at: _Time | None = None
    help: Annotated[tuple[Help, ...], Meta(max_length=3)] = ()
    game: Annotated[str, Meta(max_length=32)] | None = None
    beat: _Time | None = None


class Record(Struct, frozen=True):
    played: int = 0
    won: int = 0


class VisitedRoom(Struct, frozen=True):
    """`kind` is `room` or `world`, and `at` is about when the player last came."""

    id: str
    kind: str  # not a closed set
    url: str
    at: int


class Me(Struct, kw_only=True):
    """The reply to `GET /api/me`. `identified` if a site's login is the player, and fixes its name.

    `days` has the last 400 dates whose daily board was cleared in time, oldest first. `stats` is by
    mode (`coop`, `race` or `daily`), and then by preset or `custom`. `rooms` has the latest first.
    """

    id: str
    name: str
    identified: bool
    played: int
    won: int
    streak: int
    longest_streak: int
    days: list[str]
    bests: dict[str, dict[BestKind, Best]]
    stats: dict[str, dict[str, Record]]
    prefs: dict[str, Any]
    rooms: list[VisitedRoom]


class MeChange(Struct, forbid_unknown_fields=True):
    """The body of `PATCH /api/me`. `prefs` is replaced whole, and holds at most 4,096 bytes."""

    name: Name | UnsetType = UNSET
    prefs: dict[str, Any] | UnsetType = UNSET


class Records(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/me/records`: bests, and a streak of days that ended `won_on`."""

    bests: dict[Preset, dict[BestKind, Best]] = {}
    streak: Annotated[int, Meta(ge=0, le=3660)] = 0
    won_on: datetime.date | None = None


class Game(Struct, frozen=True, kw_only=True, gc=False):
    """One round, as it was for one player. Ids sort by `ended_at`.

    A race is `won` only by the first to clear it, and only a race has a `rank`. `time` is the
    milliseconds that the player's board took, or null if it was not cleared. `others` names the
    first eight of the other `players`. `daily` is the date of a daily board.
    """

    id: str
    room: str
    round: int
    mode: str  # not a closed set
    preset: str
    rows: int
    cols: int
    mines: int
    status: Result
    ended_at: int
    time: int | None
    rank: int | None
    opened: int
    flags: int
    wrong_flags: int
    mines_hit: int
    hints: int
    moves: int
    players: int
    others: tuple[str, ...]
    daily: str | None = None
    unranked: str | None = None


class GamesPage(Struct):
    """The reply to `GET /api/me/games`. Pass `next` as `before`; it is null on the last page."""

    games: list[Game]
    next: str | None


class Device(Struct):
    """`name` is its browser and system, as far as they are known. The asker's is `current`."""

    id: str
    name: str
    created_at: int
    seen_at: int
    current: bool


class Devices(Struct):
    """The reply to `GET /api/me/devices`, oldest first."""

    devices: list[Device]
