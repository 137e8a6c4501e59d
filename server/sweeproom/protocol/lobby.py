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


class DailyAttempt(Struct):
    """A player's first try of a day. Its `status` is `playing`, `won`, `lost` or `abandoned`."""

    room: str
    round: int
    status: str  # not a closed set
    unranked: str | None
    time: int | None


class DailyTable(Struct):
    """The reply to `GET /api/daily`: a date's best wins, the fastest first.

    Wins are ranked until `ends_at`. `you` is the caller's result, however low, and `attempt` their
    first try, ranked or not. A table that the operator has `hidden` has no results.
    """

    date: str
    ends_at: int
    results: list[DailyResult]
    you: DailyResult | None = None
    attempt: DailyAttempt | None = None
    hidden: bool = False


class DailyTries(Struct):
    """The reply to `GET /api/rooms/{room}/tries`: the seats that would leave a try unranked.

    Those in `played` have had their first try, and those in `unknown` have no player.
    """

    played: list[str]
    unknown: list[str]


class SeatCode(Struct):
    """The reply to `…/transfers` or `/api/me/links`. `url` has the code, and `qr` shows `url`."""

    code: str
    expires_at: int
    url: str
    qr: str


class Redemption(Struct, forbid_unknown_fields=True):
    """The body of `POST …/redeem`."""

    code: Annotated[str, Meta(max_length=100)]


class MovedSeat(Struct):
    """The reply to `POST …/transfers/redeem`: the seat's id, its new token, and its name."""

    seat: str
    token: str
    name: str
