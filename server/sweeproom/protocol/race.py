"""What the server says of a race, inside its messages and replies."""

from typing import Literal

from msgspec import Struct

from sweeproom.rules.board.round import Status

Phase = Literal["lobby", "countdown", "running", "over"]


class TeamState(Struct, kw_only=True):
    """`time` is milliseconds from the race's start to the team's win.

    `rank` is null until the opening, and for a team that nobody is racing for.
    `wins` counts the races in this room in which it was the first to clear the board.
    """

    team: str
    players: list[str]
    status: Status
    left: int
    lives: int | None
    frozen_until: int | None
    time: int | None
    rank: int | None
    mines_hit: int
    wins: int


class Standing(TeamState, kw_only=True):
    """How a team finished. `players` are all who started for it, and `names` are theirs."""

    names: list[str]


class RaceState(Struct, kw_only=True):
    """`ends_at` is the time limit, or null if there is none. Once over, it is when that was.

    `unranked` is why a try at the daily board stays out of its table: `practice`, `second_try`,
    `no_player`, `late` or `too_fast`.
    """

    phase: Phase
    starts_at: int | None
    ends_at: int | None
    teams: list[TeamState]
    unranked: str | None = None  # not a closed set


class TeamBoard(Struct):
    team: str
    board: list[str]


class Boards(Struct):
    """The reply to `GET /api/rooms/{room}/boards`."""

    round: int
    boards: list[TeamBoard]


class SeatCreated(Struct):
    """The reply to `POST /api/rooms/{room}/seats`. `seat` is the seat's id."""

    seat: str
    token: str


class BotAdded(Struct):
    """The reply to `POST /api/rooms/{room}/bots`."""

    seat: str
