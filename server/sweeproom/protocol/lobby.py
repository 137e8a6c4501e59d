"""The HTTP bodies by which people find a game, and move their seat to another device."""

from typing import Annotated

from msgspec import Meta, Struct

from sweeproom.rules.board.round import Status


class LobbyRoom(Struct, frozen=True):
    """`mode` is `coop`, `race` or `world`. `online` counts people. `title` may be empty."""

    id: str
    url: str
    title: str
    mode: str  # not a closed set
    online: int
    status: Status


class LobbyRooms(Struct):
    """The reply to `GET /api/lobby`, the fullest first."""

    rooms: list[LobbyRoom]


class DailyResult(Struct):
    """`time` is in milliseconds. An admin removes a result by its `id`, which names no room.

    `names` has only the first few of the team's `players`.
    """

    id: str
    rank: int
    names: list[str]
    time: int
    mines_hit: int
    players: int


class DailyTable(Struct):
    """The reply to `GET /api/daily`: a UTC day's best wins, the fastest first."""

    date: str
    ends_at: int
    results: list[DailyResult]


class SeatCode(Struct):
    """The reply to `POST …/transfers`. `url` opens the page with the code, and `qr` shows `url`."""

    code: str
    expires_at: int
    url: str
    qr: str


class Redemption(Struct, forbid_unknown_fields=True):
    """The body of `POST …/transfers/redeem`."""

    code: Annotated[str, Meta(max_length=100)]


class MovedSeat(Struct):
    """The reply to `POST …/transfers/redeem`: the seat's id, and its new token."""

    seat: str
    token: str
