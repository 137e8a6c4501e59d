"""A series' table, and how each race changes it. Nothing here changes in place."""

from collections.abc import Container, Mapping, Sequence
from itertools import islice
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from sweeproom.modes.rounds.events import Ended
from sweeproom.protocol.race import MOST_NAMES, SeriesPhase, Standing
from sweeproom.rooms.seats.events import Seat
from sweeproom.rules.board import points
from sweeproom.rules.board.setup import SeriesSettings

MOST_ROWS = 200


class Row(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """One team's totals over the heats. Stored by name."""

    names: dict[str, str] = {}  # by seat, of those who last raced for it
    points: int = 0
    played: int = 0
    wins: int = 0
    time: int = 0
    final: int | None = None  # its rank there

    def after(self, standing: Standing, scored: int) -> Self:
        return replace(
            self,
            points=self.points + scored,
            played=self.played + 1,
            wins=self.wins + standing.is_winner,
            time=self.time + (standing.time or 0),
        )


class Series(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Stored by name."""

    settings: SeriesSettings
    race: int = 1  # the current one
    scored: int = 0  # races, with any final
    rows: dict[str, Row] = {}  # by team
    finalists: tuple[str, ...] = ()
    next_at: int | None = None
    successors: dict[str, str] = {}  # by a solo racer's old seat, the one that they have now

    @property
    def is_over(self) -> bool:
        heats = self.settings.races
        return heats is not None and self.scored == heats + bool(self.finalists)

    @property
    def phase(self) -> SeriesPhase:
        if self.is_over:
            return "over"
        return "final" if self.race > (self.settings.races or self.race) else "heats"

    def ranks(self) -> dict[str, int]:
        """By team, the best first."""
        is_ladder = self.settings.races is None
        return points.ranked(
            {
                id: (
                    row.final or MOST_ROWS,
                    -row.points / (row.played if is_ladder else 1),
                    -row.wins,
                    row.time,
                )
                for id, row in self.rows.items()
            }
        )

    def team_now(self, team: str) -> str:
        return self.successors.get(team, team)

    def gathered(self, at: int) -> Self:
        """A race that was cut short is run again. A lobby that opens early waits for its host."""
        is_due = self.next_at is not None and self.next_at <= at
        return replace(self, race=self.scored + 1, next_at=self.next_at if is_due else None)

    def after(self, ended: Ended, seats: Mapping[str, Seat]) -> Self:
        rows, pause = dict(self.rows), self.settings.pause
        for standing, scored in zip(ended.standings, points_of(ended.standings), strict=True):
            row = rows.get(team := self.team_now(standing.team), Row())
            is_final = self.phase == "final"
            row = replace(row, final=standing.rank) if is_final else row.after(standing, scored)
            racers = zip(map(self.team_now, standing.players), standing.names, strict=True)
            names = {id: seats[id].name if id in seats else name for id, name in racers}
            rows[team] = replace(row, names=dict(islice(names.items(), MOST_NAMES)))
        racing = {self.team_now(standing.team) for standing in ended.standings}
        series = replace(self, rows=rows, scored=self.scored + 1)._within_limit(racing)
        if series.scored == self.settings.races and len(rows) > 1:
            best = (id for id, rank in series.ranks().items() if rank <= self.settings.final)
            series = replace(series, finalists=tuple(best))
        if pause is None or series.is_over:
            return series
        return replace(series, next_at=ended.cause.at + round(pause * 1000))

    def renamed(self, seat: str, name: str) -> Self:
        own = {id: row for id, row in self.rows.items() if row.names.get(seat, name) != name}
        rows = {id: replace(row, names=row.names | {seat: name}) for id, row in own.items()}
        return replace(self, rows=self.rows | rows) if rows else self

    def succeeded(self, old: str, new: str, name: str) -> Self:
        """A solo racer has left, and come back to another seat."""
        rows = dict(self.rows)
        if old in rows:
            rows[new] = replace(rows.pop(old), names={new: name})
        successors = {seat: new if now == old else now for seat, now in self.successors.items()}
        return replace(
            self,
            rows=rows,
            finalists=tuple(new if id == old else id for id in self.finalists),
            successors=dict([*successors.items(), (old, new)][-MOST_ROWS:]),
        )

    def _within_limit(self, racing: Container[str]) -> Self:
        """The lowest of those who no longer race make way."""
        if (surplus := len(self.rows) - MOST_ROWS) <= 0:
            return self
        gone = [id for id in self.ranks() if id not in racing][-surplus:]
        return replace(self, rows={id: row for id, row in self.rows.items() if id not in gone})


def points_of(standings: Sequence[Standing]) -> list[int]:
    return points.scored([(each.rank or 0, each.status == "won") for each in standings])


class RaceResult(Struct, frozen=True, forbid_unknown_fields=True):
    """Stored by name, as a page, so that a long series makes no snapshot bigger."""

    round: int
    standings: list[Standing]
