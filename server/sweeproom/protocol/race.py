"""What the server says of a race, inside its messages and replies."""

from typing import Literal

from msgspec import Struct

from sweeproom.rules.board.round import Status

Phase = Literal["lobby", "countdown", "running", "over"]
SeriesPhase = Literal["heats", "final", "over"]

MOST_NAMES = 12  # of a team, in a message


class TeamState(Struct, kw_only=True):
    """`time` is milliseconds from the race's start to the team's win.

    `rank` is null until the opening, and for a team that nobody is racing for.
    `wins` counts the races in this room in which it was the first to clear the board.
    `reason` is why it is no longer in play: `cleared`, `mines`, `time`, `cutoff`, `left`, `away`
    or `ended`. `names` are of the first twelve who started for it, even if they have gone.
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
    reason: str | None = None  # not a closed set
    names: list[str] = []

    @property
    def is_winner(self) -> bool:
        """Whether it was the first to clear the board."""
        return self.status == "won" and self.rank == 1


class Standing(TeamState, kw_only=True):
    """How a team finished. `players` are all who started for it, and `names` are all theirs."""


class SeriesRow(Struct, kw_only=True):
    """A team's totals over the heats. `time` is the milliseconds of the boards that it cleared.

    `final` is its rank in the final, once it has played that.
    """

    team: str
    names: list[str]
    rank: int
    points: int
    played: int
    wins: int
    time: int
    final: int | None


class SeriesState(Struct, kw_only=True):
    """`race` is the current one, from 1. The final is the one after the last of `races`.

    The next race starts by itself at `next_at`, or once two teams are online after that.
    `table` has the best first. `finalists` are teams, and are named once the heats are over.
    """

    race: int
    races: int | None
    phase: SeriesPhase
    next_at: int | None
    table: list[SeriesRow]
    finalists: list[str]


class SeriesResults(SeriesState, kw_only=True):
    """The reply to `GET /api/rooms/{room}/series`.

    `results` has each race's standings, from race number `first` on, and `rounds` has their rounds.
    """

    first: int
    rounds: list[int]
    results: list[list[Standing]]


class RaceState(Struct, kw_only=True):
    """`ends_at` is the time limit or the cutoff, or null. Once over, it is when that was.

    `unranked` is why a try at the daily board stays out of its table: `practice`, `second_try`,
    `no_player`, `late` or `too_fast`.
    """

    phase: Phase
    starts_at: int | None
    ends_at: int | None
    teams: list[TeamState]
    unranked: str | None = None  # not a closed set
    series: SeriesState | None = None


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
