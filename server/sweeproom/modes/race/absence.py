"""Racers who are not there. No race waits for them for long."""

from collections.abc import Iterator

from sweeproom.engine.codec import Cause
from sweeproom.engine.presence import Presence
from sweeproom.modes.race import ranks
from sweeproom.modes.rounds.events import Lapsed, RoundEvent
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.rooms.seats.events import Seat

AWAY_SECONDS = 60


def is_there(seat: Seat, presence: Presence) -> bool:
    return seat.id in presence.online or seat.by_http


def is_away(seat: Seat, presence: Presence) -> bool:
    """One that has never been used is neither, as it may yet play over HTTP."""
    return not (is_there(seat, presence) or seat.unclaimed)


def out_at(state: RoundsState, presence: Presence) -> dict[str, int]:
    """For each team in play that has nobody there, when it will be out."""
    race = state.current_race
    if race.phase != "running" or race.team_of.keys() <= presence.online:
        return {}
    since, present, unused = dict[str, int](), set[str](), set[str]()
    for seat, team in race.team_of.items():
        if race.teams[team].game.over:
            continue
        if is_there(state.seats[seat], presence):
            present.add(team)
        else:
            since[team] = max(since.get(team, 0), presence.offline_since(seat))
            if state.seats[seat].unclaimed:
                unused.add(team)
    # A seat that has never been used has its minute only once the others are waiting for it.
    if unused and not present and (last := max(team.ended_at or 0 for team in race.teams.values())):
        since |= {team: max(since[team], last) for team in unused}
    else:
        present |= unused
    return {team: at + AWAY_SECONDS * 1000 for team, at in since.items() if team not in present}


def lapsed(state: RoundsState, presence: Presence, now: int) -> Iterator[RoundEvent]:
    if teams := [team for team, at in out_at(state, presence).items() if at <= now]:
        yield Lapsed(cause := Cause(state.current_race.starter, now), teams)
        yield from ranks.if_decided(state, cause)
