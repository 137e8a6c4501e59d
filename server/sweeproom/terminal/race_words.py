"""A race in words: its teams, its standings and its rules."""

import re

from sweeproom import events
from sweeproom.plurals import counted
from sweeproom.sdk.room import Room
from sweeproom.terminal.names import label, name_of, seat_named
from sweeproom.terminal.text import ordinal, race_time

_TEAM_NUMBER = re.compile(r"(?:t|team )?([0-9]+)", re.IGNORECASE)


def race_of(room: Room) -> events.RaceState:
    if room.race is None:
        raise ValueError("This round is not a race. `mode race` makes it one.")
    return room.race


def team_name(room: Room, team: events.TeamState) -> str:
    if not _is_solo(team):
        return f"Team {team.team.removeprefix('t')}"
    return name_of(room, team.team, next(iter(getattr(team, "names", ())), None))


def team_named(room: Room, words: str) -> str:
    """The id of the team that a number, or one of its players, stands for."""
    teams = race_of(room).teams
    if room.settings.teams and (number := _TEAM_NUMBER.fullmatch(words)):
        return f"t{number[1]}"
    seat = seat_named(room, words)
    for team in teams:
        if seat in team.players:
            return team.team
    raise ValueError(f"{label(room, seat)} is not in the race.")


def by_rank(teams: list[events.TeamState]) -> list[events.TeamState]:
    """Without those that nobody races for."""
    return sorted((team for team in teams if team.rank), key=lambda team: team.rank or 0)


def progress(team: events.TeamState, game: Room | events.EndedRound) -> str:
    if team.time is not None:
        return race_time(team.time)
    safe = game.rows * game.cols - game.mines
    share = f"{100 * (safe - team.left) // max(safe, 1)}%"
    return f"out at {share}" if team.lives == 0 else share


def rules(room: Room) -> str:
    settings = room.settings
    lives = settings.lives
    facts = {
        f"{room.rows}×{room.cols}, {counted(room.mines, 'mine')}": True,
        "no guessing": settings.no_guess,
        "1 life" if lives == 1 else f"{lives or 'unlimited'} lives": True,
        f"a mine freezes for {settings.freeze:g} s": settings.freeze and lives != 1,
        f"limit {settings.time_limit or 0:g} s": settings.time_limit,
        "open view": settings.open_view,
    }
    return f"{', '.join(words for words, holds in facts.items() if holds)}."


def line_up(room: Room) -> list[str]:
    """A line for each team. Names come last, so that they cannot pass for a fact."""
    return [
        f"{counted(team.wins, 'win'):>7}  {_with_members(room, team)}"
        for team in race_of(room).teams
    ]


def standings(
    room: Room, teams: list[events.TeamState], game: Room | events.EndedRound
) -> list[str]:
    return [
        f"{ordinal(team.rank or 0):>4}  {progress(team, game):>10}  "
        f"{counted(team.mines_hit, 'mine') + ' hit':>12}  {counted(team.wins, 'win'):>7}  "
        f"{_with_members(room, team)}"
        for team in by_rank(teams)
    ]


def table(room: Room) -> list[str]:
    """The standings, or before there are any, the teams."""
    return standings(room, race_of(room).teams, room) or [*line_up(room), rules(room)]


def _is_solo(team: events.TeamState) -> bool:
    """Then its id is a seat's."""
    return not _TEAM_NUMBER.fullmatch(team.team)


def _with_members(room: Room, team: events.TeamState) -> str:
    if _is_solo(team):
        return team_name(room, team)
    names = dict(zip(team.players, getattr(team, "names", ()), strict=False))
    members = ", ".join(name_of(room, seat, names.get(seat)) for seat in team.players)
    return f"{team_name(room, team)}: {members or 'nobody'}"
