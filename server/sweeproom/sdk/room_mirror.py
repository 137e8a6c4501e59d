"""A room as the server has described it."""

from collections.abc import Iterator
from typing import overload

import msgspec

from sweeproom import events
from sweeproom.protocol.hint_expiry import expires
from sweeproom.protocol.outgoing import PublicSettings
from sweeproom.protocol.race import Phase
from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.board.round import Status
from sweeproom.sdk.seat_mirror import SeatMirror

_RACES_KEPT = 20


class Board:
    """A live view of the cells. Iterating gives row strings, and `board[row, col]` one cell."""

    def __init__(self) -> None:
        self._rows: list[str] = []

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, where: int | Cell) -> str: ...
    @overload
    def __getitem__(self, where: slice) -> list[str]: ...
    def __getitem__(self, where: int | Cell | slice) -> str | list[str]:
        if not isinstance(where, tuple):
            return self._rows[where]
        if where not in self:
            raise IndexError(f"Row {where[0]}, column {where[1]} is off the board.")
        return self._rows[where[0]][where[1]]

    def __contains__(self, cell: Cell | str) -> bool:
        if isinstance(cell, str):
            return cell in self._rows
        return 0 <= cell[0] < len(self._rows) and 0 <= cell[1] < len(self._rows[0])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board | list) and self._rows == list(other)

    def __str__(self) -> str:
        return "\n".join(self._rows)

    def __repr__(self) -> str:
        return f"Board({self._rows!r})"

    def find(self, kinds: str) -> list[Cell]:
        """The cells that show any of these characters, such as `find("H")`."""
        rows = enumerate(self._rows)
        return [(row, col) for row, line in rows for col, cell in enumerate(line) if cell in kinds]

    def around(self, row: int, col: int) -> list[Cell]:
        """A cell's neighbours."""
        cells = grid.around(row, col, len(self._rows), len(self._rows[0]))
        return [cell for cell in cells if cell != (row, col)]


class RoomMirror(SeatMirror):
    """The attributes are the protocol's fields of the same names, always up to date."""

    seq: int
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
    laying: frozenset[str] = frozenset()  # the seats whose first dig waits for a slow board
    standing_hint: events.Hint | None = None  # the latest, until a move could have made it false
    race: events.RaceState | None = None  # None in co-op
    team: str | None = None  # in a race, whose board this is

    def __init__(self) -> None:
        self.board = Board()
        self._earlier_races: dict[int, events.RaceState] = {}  # by round, as they were last told
        self._joined_in = 0  # a round whose beginning we missed, as we may have the end before it

    def __repr__(self) -> str:
        if not self.board:
            return "<Room, not yet joined>"
        return f"<Room {self.id}: round {self.round}, {self.status}, {self.left} to open>"

    @property
    def over(self) -> bool:
        """Whether this board is over. In a race, others may still be in play."""
        return self.status in ("won", "lost") or self._phase == "over"

    @property
    def standing(self) -> events.TeamState | None:
        """Your own team's entry in `race.teams`."""
        return next((team for team in self._teams if self.you.id in team.players), None)

    @property
    def series(self) -> events.SeriesState | None:
        """Short for `race.series`, and None in co-op too."""
        return race.series if (race := self.race) else None

    @property
    def frozen_until(self) -> int | None:
        """When this board's freeze will end. None unless it is frozen."""
        shown = self._shown_team()
        return shown.frozen_until if shown and not self.over else None

    @property
    def may_move(self) -> bool:
        if self.over or self.you.role != "player":
            return False
        if not self.race:
            return True
        is_ours = (own := self.standing) is not None and own.team == self.team
        return is_ours and self._phase == "running" and not self.frozen_until

    @property
    def _phase(self) -> Phase | None:
        return race.phase if (race := self.race) else None

    @property
    def _teams(self) -> list[events.TeamState]:
        return race.teams if (race := self.race) else []

    def _shown_team(self) -> events.TeamState | None:
        return next((team for team in self._teams if team.team == self.team), None)

    def _apply(self, message: object) -> None:
        if self.standing_hint and expires(self.standing_hint, message):
            self.standing_hint = None
        match message:
            case events.Update():
                self._paint(self.board._rows.copy(), message)
                if self.status != "ready" and self.started_at is None:
                    self.started_at = message.at
                if self.over:
                    self.ended_at = message.at
            case events.Round():
                self._begin(message)
            case events.Welcome():
                self._take_seat(message.room, message)
                self.laying = frozenset()
                if not self.board or message.round != self.round:
                    self._joined_in = message.round
                self._begin(message)
                self.race, self.team = message.race, message.team or None
            case events.Race(round=self.round):
                self._follow_race(message)
            case events.Hint():
                self.standing_hint = message
            case events.Laying(by=by):
                self.laying = self.laying | {by} if message.on else self.laying - {by}
            case _:
                super()._apply(message)

    def _follow_race(self, message: events.Race) -> None:
        self.race = msgspec.convert(message, events.RaceState, from_attributes=True)
        # A board that runs out of time, or of players, is lost with no update.
        if (shown := self._shown_team()) and shown.status == "lost" and self.status != "lost":
            self.status = "lost"
            self.ended_at = message.ends_at if message.phase == "over" else self.now

    def _leave_race(self, settings: PublicSettings) -> None:
        """At a new round, whose own race is told of in the next message."""
        if self.race:
            kept = list(self._earlier_races.items())[-_RACES_KEPT:]
            self._earlier_races = dict([*kept, (self.round, self.race)])
        if settings.mode != "race":
            self.race = self.team = None
            return
        series = self.series if settings.series else None
        if settings.series and (not series or series.phase == "over"):
            races = settings.series.races
            series = events.SeriesState(
                race=1, races=races, phase="heats", next_at=None, table=[], finalists=[]
            )
        self.race = events.RaceState(
            phase="lobby", starts_at=None, ends_at=None, teams=[], series=series
        )

    def _begin(self, message: events.Welcome | events.Round) -> None:
        if self.board and message.round != self.round:
            self._leave_race(message.settings)
        for name in ("round", "rows", "cols", "mines", "started_at", "ended_at", "settings"):
            setattr(self, name, getattr(message, name))
        self._paint(grid.blank(message.rows, message.cols), message)

    def _paint(
        self, rows: list[str], message: events.Welcome | events.Round | events.Update
    ) -> None:
        grid.paint(rows, message.cells)
        self.board._rows = rows
        self.seq, self.status, self.lives = message.seq, message.status, message.lives
        self.flags, self.left = message.flags, message.left
