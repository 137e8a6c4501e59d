"""A series with each race's standings, as JSON or as a spreadsheet."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from sweeproom.engine.codec import unpack
from sweeproom.modes.rounds import views
from sweeproom.modes.rounds.mode import RoundsTurn
from sweeproom.modes.rounds.series_state import RaceResult, Series, points_of
from sweeproom.modes.rounds.state import RESULTS_KEPT, result_key
from sweeproom.players import spreadsheet
from sweeproom.protocol.race import SeriesResults
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.seating import check_may_look

_TOTALS = ("rank", "team", "names", "points", "played", "wins", "seconds")

_results = msgspec.msgpack.Decoder(RaceResult)


class SeriesNow(NamedTuple):
    """As of one turn. The results that are not `new` are in the store's pages."""

    series: Series
    round: int
    new: Mapping[str, RaceResult]

    @property
    def races(self) -> range:
        kept = self.series.scored if self.series.settings.races else RESULTS_KEPT
        return range(1, self.series.scored + 1)[-kept:]

    @property
    def stored_keys(self) -> list[str]:
        return [key for key in map(result_key, self.races) if key not in self.new]

    def with_results(self, pages: Mapping[str, bytes]) -> SeriesResults:
        series, keys = self.series, map(result_key, self.races)
        found = [self.new.get(key) or unpack(pages.get(key, b""), _results) for key in keys]
        # The room may have played on, and reused the first pages, before they were read.
        found = [result for result in found if result.round <= self.round]
        return SeriesResults(
            **asdict(views.series(series)),
            first=series.scored + 1 - len(found),
            rounds=[result.round for result in found],
            results=[
                [replace(each, team=series.team_now(each.team)) for each in result.standings]
                for result in found
            ],
        )


def series_now(turn: RoundsTurn, caller: Caller) -> SeriesNow:
    """The `run` of a `Query`."""
    state = turn.state
    check_may_look(state, caller)
    if not state.series:
        raise Refusal("not_found", "This room is not running a series.")
    caller.limits.check_work()
    return SeriesNow(state.series, state.record.number, state.new_results)


def as_csv(series: SeriesResults) -> str:
    """A heat's column has the points that it gave, and the final's has the rank."""
    columns: dict[str, Mapping[str, int | None]] = {}
    for race, standings in enumerate(series.results, series.first):
        teams = [each.team for each in standings]
        if race <= (series.races or race):
            columns[f"race {race}"] = dict(zip(teams, points_of(standings), strict=True))
        else:
            columns["final"] = {each.team: each.rank for each in standings}
    rows = (
        (
            *(row.rank, row.team, spreadsheet.names_cell(row.names)),
            *(row.points, row.played, row.wins, row.time / 1000),
            *(column.get(row.team) for column in columns.values()),
        )
        for row in series.table
    )
    return spreadsheet.heading([*_TOTALS, *columns]) + spreadsheet.lines(rows)
