"""A race's teams and boards, and how each event changes them.

Nothing here changes in place, not even a team's `game`. So a draft of the room shares the whole
race, and a move copies only the board that it is on.
"""

from typing import Self, assert_never

from msgspec import Struct
from msgspec.structs import replace

from sweeproom.modes.rounds import events
from sweeproom.modes.rounds.events import Ended, Gathered, Opened, Raced, Started, Teamed
from sweeproom.protocol.race import Phase
from sweeproom.rooms.seats.events import Seat
from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import EXPLODED, Cell
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.round import Round


class Team(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Stored by name, as are the fields of `game`."""

    game: Round
    seq: int  # its own, or it would tell of other teams' moves
    first_seq: int
    names: dict[str, str] = {}  # by seat, of all who started for it
    frozen_until: int | None = None
    ended_at: int | None = None
    reached: int = 0  # the room's `seq` when it last opened a cell, to settle ties
    mines_hit: int = 0
    stopped_by: str | None = None  # the reason, if its own moves did not end its game

    @property
    def reason(self) -> str | None:
        if self.game.status == "won":
            return "cleared"
        return "mines" if self.game.lives == 0 else self.stopped_by


class Race(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Stored by name."""

    teams: dict[str, Team]
    team_of: dict[str, str]  # by seat
    seq: int  # of the empty board, which those with no team follow
    most_teams: int
    phase: Phase = "lobby"
    starter: str = ""
    opening: Cell = (0, 0)
    starts_at: int | None = None
    ends_at: int | None = None
    unranked: str | None = None
    left_out: dict[str, str] = {}  # seats that are off their teams for now, and those teams
    is_cut_off: bool = False  # `ends_at` is the cutoff, and not the time limit

    @classmethod
    def gathered(cls, event: Gathered, blank: Round, before: "Race | None") -> Self:
        """Each board's `seq` goes on from the last race, as its followers stay with it."""
        seq = before.seq + 1 if before else event.seq
        seqs = {id: team.seq + 1 for id, team in before.teams.items()} if before else {}
        teams = {id: _new_team(blank, seqs.get(id, seq)) for id in event.teams}
        return cls(
            teams=teams,
            team_of=event.team_of,
            seq=seq,
            most_teams=event.most_teams,
            left_out=event.left_out,
        )

    @property
    def due_at(self) -> int | None:
        if self.phase != "running":
            return self.starts_at if self.phase == "countdown" else None
        times = (self.ends_at, *(team.frozen_until for team in self.teams.values()))
        return min(filter(None, times), default=None)

    @property
    def is_on(self) -> bool:
        return self.phase in ("countdown", "running")

    @property
    def is_decided(self) -> bool:
        """Whether it is running with nobody left to move."""
        racing = (team for team in self.teams.values() if team.names)
        return self.phase == "running" and all(team.game.over for team in racing)

    def on(self, minefield: Minefield | None) -> Self:
        """A snapshot holds the mines once, and not with each board."""
        games = {id: replace(team.game, minefield=minefield) for id, team in self.teams.items()}
        if games and self.phase == "lobby":
            games = dict.fromkeys(games, next(iter(games.values())))
        return self._with({id: replace(self.teams[id], game=game) for id, game in games.items()})

    def after_move(self, move: Raced, seq: int) -> Self:
        team, outcome = self.teams[move.team], move.outcome
        game = team.game.copy()
        game.apply(outcome)
        team = replace(
            team,
            game=game,
            seq=move.seq,
            frozen_until=move.frozen_until,
            ended_at=move.cause.at if game.over else None,
            reached=seq if game.left < team.game.left else team.reached,
            mines_hit=team.mines_hit + grid.count(outcome.cells, EXPLODED),
        )
        return self._with({move.team: team})

    def cut_off(self, at: int) -> Self:
        is_sooner = self.ends_at is None or at < self.ends_at
        return replace(self, ends_at=at, is_cut_off=True) if is_sooner else self

    def renamed(self, seat: str, name: str) -> Self:
        own = {id: team for id, team in self.teams.items() if seat in team.names}
        return self._with({id: replace(own[id], names=own[id].names | {seat: name}) for id in own})

    def after(self, event: events.RaceEvent, blank: Round, seats: dict[str, Seat]) -> Self:
        """`blank` is the board with nothing open."""
        match event:
            case Teamed():
                return self._regrouped(event, blank, seats)
            case Started():
                return self._started(event, seats)
            case Opened():
                return self._opened(event, blank)
            case events.Thawed():
                return self._with({event.team: replace(self.teams[event.team], frozen_until=None)})
            case events.Lapsed():
                at = event.cause.at
                return self._with({id: _retired(self.teams[id], at, "away") for id in event.teams})
            case events.Postponed():
                return self
            case Ended():
                at, lost = event.cause.at, (s for s in event.standings if s.status == "lost")
                race = self._with(
                    {s.team: _retired(self.teams[s.team], at, s.reason) for s in lost}
                )
                teams = {id: replace(team, frozen_until=None) for id, team in race.teams.items()}
                return replace(race, phase="over", ends_at=at, teams=teams, unranked=event.unranked)
            case _:
                assert_never(event)

    def _with(self, changed: dict[str, Team]) -> Self:
        return replace(self, teams=self.teams | changed)

    def _regrouped(self, event: Teamed, blank: Round, seats: dict[str, Seat]) -> Self:
        team_of = {seat: team for seat, team in (self.team_of | event.moves).items() if team}
        teams = dict(self.teams)
        for seat, id in event.moves.items():
            if id and id not in teams:  # only before the opening, so they can share a board
                shared = next((team.game for team in teams.values() if not team.game.over), None)
                teams[id] = _new_team(shared or blank.copy(), self.seq)
            if id and self.is_on:
                teams[id] = replace(teams[id], names=teams[id].names | {seat: seats[seat].name})
        for id in event.emptied:
            if self.phase == "lobby":
                del teams[id]
            else:
                teams[id] = _retired(teams[id], event.cause.at, "left")
        left_out = {seat: id for seat, id in self.left_out.items() if seat not in event.moves}
        return replace(self, teams=teams, team_of=team_of, left_out=left_out | event.left_out)

    def _started(self, event: Started, seats: dict[str, Seat]) -> Self:
        racers: dict[str, dict[str, str]] = {id: {} for id in self.teams}
        for seat, id in self.team_of.items():
            racers[id][seat] = seats[seat].name
        return replace(
            self,
            phase="countdown",
            teams={id: replace(team, names=racers[id]) for id, team in self.teams.items()},
            starter=event.cause.by,
            opening=event.opening,
            starts_at=event.starts_at,
            ends_at=event.ends_at,
            unranked=event.unranked,
        )

    def _opened(self, event: Opened, blank: Round) -> Self:
        game = blank.copy()
        game.apply(event.outcome)
        ended_at = event.cause.at if game.over else None
        opened = {
            id: replace(team, game=game, seq=team.seq + 1, ended_at=ended_at)
            for id, team in self.teams.items()
            if team.names and not team.game.over
        }
        return replace(self._with(opened), phase="running")


def _new_team(blank: Round, seq: int) -> Team:
    return Team(game=blank, seq=seq, first_seq=seq)


def _retired(team: Team, at: int, reason: str | None) -> Team:
    if team.game.over:
        return team
    game = replace(team.game, status="lost")
    return replace(team, game=game, frozen_until=None, ended_at=at, stopped_by=reason)
