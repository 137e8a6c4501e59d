"""All that a room knows, and how each event changes it."""

from collections.abc import Container
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from sweeproom.identity import Identity, IdentityId
from sweeproom.modes.rounds import events
from sweeproom.modes.rounds.events import Began, Event, Hinted, Laid, Moved, Raced, RaceEvent
from sweeproom.modes.rounds.race_state import Race
from sweeproom.modes.rounds.series_state import RaceResult, Series
from sweeproom.protocol import outgoing
from sweeproom.protocol.replies import Result
from sweeproom.refusal import Refusal
from sweeproom.rooms.mode import RoomState
from sweeproom.rooms.seats.events import Seat, Seated, Unseated
from sweeproom.rules.board import grid
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.round import OVER, Round
from sweeproom.rules.board.setup import Setup

RESULTS_KEPT = 1000  # of a ladder

_FEW_RUNS = 100
_PURGED = "Removed"  # in place of a name
_LEAST_ROW = 32  # cells that take as much memory as an empty string does


class RoundRecord(
    Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True
):
    """A round's place in the log and who played it, for replays and tallies. Stored by name."""

    number: int
    first_entry: int
    first_seq: int  # of the `round` that began it
    last_entry: int | None = None
    started_at: int | None = None
    ended_at: int | None = None
    result: Result | None = None
    movers: dict[str, tuple[str, int]] = {}  # name and colour by seat, as seats may go
    identities: dict[str, IdentityId] = {}  # of the movers who have one
    teams: dict[str, int] = {}  # once a race has ended: each one's first `seq`, best first
    daily: str | None = None  # the day whose board it was, once it has opened
    practice: bool = False  # only of earlier releases, and skipped
    attempt: str = ""
    unranked: str | None = None  # once it has ended
    mines_hit: int = 0  # by the best team, once a race has ended

    def among(self, seats: Container[str]) -> Self:
        """With no other movers."""
        movers = {id: mover for id, mover in self.movers.items() if id in seats}
        identities = {id: who for id, who in self.identities.items() if id in seats}
        return replace(self, movers=movers, identities=identities)

    def identity_of(self, seat: str) -> Identity | None:
        """A mover's id and name, for the site's own code. It must never go on the wire."""
        id = self.identities.get(seat)
        return None if id is None else Identity(id, self.movers[seat][0])


class RoundsState(RoomState, kw_only=True):
    """Only `round` and `last_moves` change in place. The rest is replaced, so a copy is cheap.

    In a race, `round` holds the mines and stays unopened, and `seq` counts every team's moves.
    """

    setup: Setup
    round: Round
    record: RoundRecord
    past: tuple[RoundRecord, ...] = ()  # played rounds, oldest first
    race: Race | None = None
    wins: dict[str, int] = field(default_factory=dict)  # of races, by team
    series: Series | None = None
    # These are not in a snapshot.
    new_results: dict[str, RaceResult] = field(default_factory=dict)  # pages since the last, by key
    previous_race: Race | None = None  # until the round that follows it has been announced
    standings_told: outgoing.Race | None = None  # the last that a turn told everyone

    @classmethod
    def founded(cls, began: Began, entry: int) -> Self:
        record = RoundRecord(number=began.round, first_entry=entry, first_seq=began.seq)
        state = cls(setup=began.setup, round=_new_round(began), record=record)
        state._set_up(began)
        return state

    @property
    def current_race(self) -> Race:
        assert self.race, "this round is a race"
        return self.race

    @property
    def finalists(self) -> tuple[str, ...]:
        """From the end of a series' heats to the end of its final."""
        return self.series.finalists if self.series and not self.series.is_over else ()

    def size(self) -> int:
        """What it holds in memory. The teams in a lobby all share one blank board."""
        race = self.race
        return self.size_with(self.setup, len(race.teams) if race and race.phase != "lobby" else 1)

    def size_with(self, setup: Setup, boards: int) -> int:
        return self.size_beside(boards * setup.rows * max(setup.cols, _LEAST_ROW))

    def copy(self) -> Self:
        game, last_moves = self.round.copy(), self.last_moves.copy()
        return replace(self, round=game, last_moves=last_moves, previous_race=None)

    def weigh(self, event: Event) -> int:
        if isinstance(event, Began):
            return event.setup.cells
        is_flood = isinstance(event, Moved) and len(event.outcome.cells) > _FEW_RUNS
        is_heavy = is_flood or isinstance(event, Laid | events.Started | events.Opened)
        return self.setup.cells if is_heavy else 0

    def apply(self, event: Event, entry: int) -> None:
        match event:
            case Moved():
                if isinstance(event, Raced):
                    self._race_move(event)
                else:
                    self._move(event, entry)
            case Laid():
                self.round.lay(event.bitmap)
            case Began():
                self._begin(event, entry)
            case Hinted():
                self._credit(self.seats[event.cause.by])
            case Seated(seat=seat):
                self.apply_to_seats(event)
                if seat.id in self.record.movers and not self.record.result:
                    self._credit(seat)
                if self.series:
                    self.series = self._series_with(self.series, seat)
            case Unseated(seat=gone):
                self.apply_to_seats(event)
                self.last_moves.pop(gone.id, None)
                if event.purged:
                    self.race = self.race and self.race.renamed(gone.id, _PURGED)
                    self.series = self.series and self.series.renamed(gone.id, _PURGED)
            case _ if isinstance(event, RaceEvent):
                self._race_event(event, entry)
            case _:
                self.apply_to_seats(event)

    def check_round(self, believed: int | None) -> None:
        if believed is not None and believed != self.record.number:
            raise Refusal(
                "stale",
                f"That was meant for round {believed}, but this is round {self.record.number}. "
                "Look at the new board first.",
            )

    def ended_records(self, keep: int) -> list[RoundRecord]:
        """Those that may be asked for, oldest first."""
        kept = (*self.past[max(len(self.past) - keep, 0) :], self.record)
        return [record for record in kept if record.result]

    def forget_rounds(self, keep: int) -> None:
        """All but the last that were played."""
        self.past = self.past[-keep:] if keep else ()

    def _move(self, event: Moved, entry: int) -> None:
        before, after = self.round.status, event.outcome.status
        self.round.apply(event.outcome)
        self.seq = event.seq
        by, at = event.cause.by, event.cause.at
        self.last_moves[by] = (event.row, event.col)
        if by not in self.record.movers:
            self._credit(self.seats[by])
        if before == "ready" and after != "ready":
            self.record = replace(self.record, started_at=at)
        if after in OVER:
            self.record = replace(self.record, ended_at=at, result=after, last_entry=entry)

    def _race_move(self, event: Raced) -> None:
        self.seq += 1
        self.race = self.current_race.after_move(event, self.seq)
        self.last_moves[event.cause.by] = (event.row, event.col)
        is_cleared = event.outcome.status == "won"
        if is_cleared and self.setup.cutoff is not None:
            self.race = self.race.cut_off(event.cause.at + round(self.setup.cutoff * 1000))
        if is_cleared or event.frozen_until:
            self.due_at = self.race.due_at

    def _race_event(self, event: RaceEvent, entry: int) -> None:
        self.race = race = self.current_race.after(event, self.round, self.seats)
        self.due_at, at = race.due_at, event.cause.at
        if self.series:
            self.series = self._series_after(self.series, event)
        if isinstance(event, events.Started):
            if event.bitmap:
                self.round.lay(event.bitmap)
            for seat in race.team_of:
                self._credit(self.seats[seat])
        elif isinstance(event, events.Teamed) and race.is_on:
            for seat in filter(event.moves.get, event.moves):
                self._credit(self.seats[seat])
        elif isinstance(event, events.Opened):
            self.round.status = "playing"
            self.record = replace(self.record, started_at=at)
            if self.setup.daily:
                racers = self.record.among(race.team_of)  # leaving in the countdown is no attempt
                self.record = replace(racers, daily=self.setup.daily, attempt=self.setup.attempt)
        elif isinstance(event, events.Ended):
            self.round.status = "won" if event.result == "won" else "lost"
            self.wins = self.wins | {each.team: each.wins for each in event.standings if each.wins}
            teams = {each.team: race.teams[each.team].first_seq for each in event.standings}
            self.record = replace(
                self.record,
                ended_at=at,
                result=event.result,
                last_entry=entry,
                teams=teams,
                unranked=event.unranked,
                mines_hit=event.standings[0].mines_hit if event.standings else 0,
            )

    def _series_after(self, series: Series, event: RaceEvent) -> Series:
        match event:
            case events.Started():
                return replace(series, next_at=None)
            case events.Postponed():
                return replace(series, next_at=event.until)
            case events.Ended() if event.standings and not event.is_cut_short:
                result = RaceResult(self.record.number, event.standings)
                self.new_results = self.new_results | {result_key(series.race): result}
                return series.after(event, self.seats)
        return series

    def _series_with(self, series: Series, seat: Seat) -> Series:
        """Points stay with a player, under whatever name and in whatever seat."""
        race = self.current_race
        has_own = seat.id in series.rows or (race.is_on and seat.id in race.teams)
        if seat.role == "player" and not has_own:
            known = {*series.rows, *race.teams} - {*self.seats, *series.successors}
            for old, (identity, _) in self.former.items():
                if identity == seat.identity and old in known:
                    return series.succeeded(old, seat.id, seat.name)
        return series.renamed(seat.id, seat.name)

    def _credit(self, seat: Seat) -> None:
        movers = {**self.record.movers, seat.id: (seat.name, seat.color)}
        self.record = replace(self.record, movers=movers)
        if seat.identity is not None:
            identities = {**self.record.identities, seat.id: seat.identity}
            self.record = replace(self.record, identities=identities)

    def _begin(self, event: Began, entry: int) -> None:
        if self.round.status == "playing":
            self.record = replace(
                self.record, ended_at=event.cause.at, result="abandoned", last_entry=entry
            )
        if self.record.result:
            self.past = (*self.past, self.record)
        self.setup, self.previous_race = event.setup, self.race
        self.last_moves = {}
        self.round = _new_round(event)
        self.record = RoundRecord(number=event.round, first_entry=entry, first_seq=event.seq)
        self._set_up(event)

    def _set_up(self, event: Began) -> None:
        self.mode, self.seq, self.due_at = mode_of(event.setup), event.seq, None
        if not isinstance(event, events.Gathered):
            self.race = self.series = None
            return
        if (settings := event.setup.series) and (event.new_series or not self.series):
            self.series = Series(settings=settings)
        else:
            self.series = self.series.gathered(event.cause.at) if self.series and settings else None
        self.race = Race.gathered(event, self.round.copy(), self.race)
        known = {*event.teams, *self.seats}
        self.wins = {team: wins for team, wins in self.wins.items() if team in known}


def result_key(race: int) -> str:
    """A later series, or a later stretch of a ladder, takes over the same pages."""
    return f"race {race % (RESULTS_KEPT + 1)}"  # one more, for a final


def mode_of(setup: Setup) -> str:
    return "daily" if setup.daily else setup.mode


def _new_round(began: Began) -> Round:
    setup = began.setup
    view = grid.blank(setup.rows, setup.cols)
    grid.paint(view, began.cells)
    minefield = Minefield.from_rows(setup.given) if setup.given else None
    return Round.begin(view, setup.mines, setup.lives, minefield)
