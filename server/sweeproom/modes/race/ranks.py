"""Who is ahead, and how a race ends."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import asdict

from sweeproom.engine.codec import Cause
from sweeproom.modes.rounds import views
from sweeproom.modes.rounds.events import Ended
from sweeproom.modes.rounds.race_state import Race, Team
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.protocol.race import MOST_NAMES, RaceState, Standing, TeamState
from sweeproom.protocol.replies import Result
from sweeproom.rules.board import days, points


def standings(state: RoundsState) -> RaceState:
    race = state.current_race
    ranks = _ranks(race) if race.phase in ("running", "over") else {}
    players: dict[str, list[str]] = {id: [] for id in race.teams}
    for seat, id in race.team_of.items():
        players[id].append(seat)
    teams = [
        TeamState(
            team=id,
            players=players[id],
            status=team.game.status,
            left=team.game.left,
            lives=team.game.lives,
            frozen_until=team.frozen_until,
            time=_time(race, team),
            rank=ranks.get(id),
            mines_hit=team.mines_hit,
            wins=state.wins.get(id, 0),
            reason=team.reason,
            names=list(islice(team.names.values(), MOST_NAMES)),
        )
        for id, team in race.teams.items()
    ]
    return RaceState(
        phase=race.phase,
        starts_at=race.starts_at,
        ends_at=race.ends_at,
        teams=teams,
        unranked="practice" if state.setup.practice else race.unranked,
        series=views.series(state.series) if state.series else None,
    )


def if_decided(state: RoundsState, cause: Cause) -> Iterator[Ended]:
    if state.current_race.is_decided:
        yield ended(state, cause, "ended")


def ended(state: RoundsState, cause: Cause, reason: str, *, cut_short: bool = False) -> Ended:
    """Whoever is still racing has lost for this reason, unless it is `cut_short` by a restart."""
    results, shown = [], standings(state)
    for team in shown.teams:
        if names := state.current_race.teams[team.team].names:
            result = Standing(**asdict(team))
            result.players, result.names = list(names), list(names.values())
            result.frozen_until = None
            result.wins += team.is_winner
            if team.status == "playing":
                result.status, result.reason = "playing" if cut_short else "lost", reason
            results.append(result)
    results.sort(key=lambda result: result.rank or 0)
    unwon: Result = "abandoned" if cut_short else "lost"
    time, unranked = results[0].time if results else None, shown.unranked
    if state.setup.daily and time is not None:
        unranked = unranked or days.unranked_win(state.setup.daily, cause.at, time)
    is_won = any(each.status == "won" for each in results)
    return Ended(cause, "won" if is_won else unwon, results, unranked, cut_short)


def _time(race: Race, team: Team) -> int | None:
    if team.game.status != "won" or team.ended_at is None or race.starts_at is None:
        return None
    return max(team.ended_at - race.starts_at, 0)  # another node's clock may be behind


def _ranks(race: Race) -> dict[str, int]:
    """Two teams that have not moved share a rank."""
    keys = {
        id: (team.game.left, _time(race, team) or 0, team.reached)
        for id, team in race.teams.items()
        if team.names
    }
    return points.ranked(keys)
