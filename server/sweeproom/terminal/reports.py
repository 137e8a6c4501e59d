"""A room, its rounds and its races, in words."""

import re

from sweeproom import events
from sweeproom.places import place
from sweeproom.plurals import counted
from sweeproom.rules.board.grid import EXPLODED
from sweeproom.sdk.room import Room
from sweeproom.terminal.names import label, listed, name_of, number_of, seat_named, without_mark
from sweeproom.wording.rounds import by_rank, not_ranked, progress, race_rules
from sweeproom.wording.text import ordinal, printable

_SEAT_FACTS = {
    "admin": "admin",
    "bot": "bot",
    "muted": "muted",
    "asking": "asks to play",
    "ready": "ready",
}
_TEAM_NUMBER = re.compile(r"(?:t|team )?([0-9]+)", re.IGNORECASE)


def who_knows_the_mines(room: Room) -> str | None:
    """Whoever chose a seed or a given board can know where the mines are."""
    settings = room.settings
    if not (settings.seeded or settings.chosen_by):
        return None
    what = "Seeded" if settings.seeded else "Board chosen"
    if settings.chosen_by is None:
        return f"{what}."
    seat = room.players.get(settings.chosen_by)
    if seat is None:
        return f"{what} by a player who has left."
    if seat.unclaimed:  # its name is a stand-in that nobody would know
        return f"{what} by the room's creator."
    return f"{what} by {'you' if seat.id == room.you.id else label(room, seat.id)}."


def rules_in_force(room: Room) -> list[str]:
    rules = {
        "closed" if room.closed else "locked": room.locked,
        "strict": room.strict,
        f"slow chat {room.slow:g} s": room.slow,
        counted(room.bans, "ban"): room.bans,
    }
    return [words for words, holds in rules.items() if holds]


def roll(room: Room) -> list[str]:
    """A line for each seat. The name comes last, so that it cannot pass for a fact."""
    facts = {}
    for seat in room.players.values():
        words = ["host"] * (seat.id == room.host) + [seat.role] + ["away"] * (not seat.online)
        words += [text for field, text in _SEAT_FACTS.items() if getattr(seat, field)]
        facts[seat.id] = ", ".join(words + ["you"] * (seat.id == room.you.id))
    width = max(map(len, facts.values()), default=0)
    lines = [f"{number_of(id):<4} {text:<{width}}  {label(room, id)}" for id, text in facts.items()]
    return [*lines, f"Rules: {', '.join(rules_in_force(room)) or 'none'}."]


def ends_with_a_blast(room: Room, update: events.Update) -> bool:
    """Whether this move ended the round, and there is a post-mortem to read."""
    if room.race:  # it would tell of the mines, and so waits for `results`
        return False
    return room.over and update.seq == room.seq and any(EXPLODED in row for row in room.board)


def post_mortem(room: Room, ended: events.EndedRound) -> list[str]:
    """A line for each mine that went off."""
    names = {player.id: player.name for player in ended.players}
    lines = []
    for hit in ended.post_mortem:
        line = f"{name_of(room, hit.by, names.get(hit.by))} hit {place((hit.row, hit.col))}."
        line += f" {printable(hit.text)}"
        if hit.flagged_by and hit.cell:
            flagger = name_of(room, hit.flagged_by, names.get(hit.flagged_by))
            line += f" {flagger} placed it, at {place(hit.cell)}."
        elif hit.cause == "safe_move" and hit.cell:
            line += f" See {place(hit.cell)}."
        lines.append(line)
    return lines


def results(room: Room, ended: events.EndedRound) -> list[str]:
    tallies = [
        f"{name_of(room, player.id, player.name)} opened {counted(player.opened, 'cell')}, "
        f"placed {counted(player.flags, 'flag')} and hit {counted(player.mines_hit, 'mine')}."
        for player in ended.players
    ]
    places = standings(room, list(ended.standings or []), ended)
    places += [not_ranked(ended.unranked)] if ended.unranked else []
    return [f"Round {ended.round}: {ended.status}.", *places, *post_mortem(room, ended), *tallies]


def race_of(room: Room) -> events.RaceState:
    if room.race is None:
        raise ValueError("This round is not a race. `mode race` makes it one.")
    return room.race


def team_name(room: Room, team: events.TeamState | events.SeriesRow) -> str:
    if not _is_solo(team):
        return f"Team {team.team.removeprefix('t')}"
    return name_of(room, team.team, next(iter(team.names), None))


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


def line_up(room: Room) -> list[str]:
    """A line for each team. Names come last, so that they cannot pass for a fact."""
    return [
        f"{counted(team.wins, 'win'):>7}  {with_members(room, team)}"
        for team in race_of(room).teams
    ]


def readiness(room: Room) -> list[str]:
    """In the lobby, which racers have not said that they are ready. Nobody asks the host."""
    race = race_of(room)
    seats = (room.players.get(seat) for team in race.teams for seat in team.players)
    asked = [seat for seat in seats if seat and not seat.bot and seat.id != room.host]
    if race.phase != "lobby" or not asked:
        return []
    names = [name_of(room, seat.id) for seat in asked if not seat.ready]
    return [f"Not ready ({len(names)}): {listed(names)}." if names else "Everyone is ready."]


def standings(
    room: Room, teams: list[events.TeamState], game: Room | events.EndedRound
) -> list[str]:
    width = max([10, *(len(progress(team, game)) for team in teams)])
    return [
        f"{ordinal(team.rank or 0):>4}  {progress(team, game):>{width}}  "
        f"{counted(team.mines_hit, 'mine') + ' hit':>12}  {counted(team.wins, 'win'):>7}  "
        f"{with_members(room, team)}"
        for team in by_rank(teams)
    ]


def table(room: Room) -> list[str]:
    """The standings, or before there are any, the teams."""
    places = standings(room, race_of(room).teams, room)
    return places or [*line_up(room), *readiness(room), race_rules(room)]


def _is_solo(team: events.TeamState | events.SeriesRow) -> bool:
    """Then its id is a seat's."""
    return not _TEAM_NUMBER.fullmatch(team.team)


def with_members(room: Room, team: events.TeamState | events.SeriesRow) -> str:
    if _is_solo(team):
        return team_name(room, team)
    if isinstance(team, events.Standing):
        members = [name_of(room, *pair) for pair in zip(team.players, team.names, strict=False)]
    elif isinstance(team, events.TeamState) and len(team.players) >= len(team.names):
        members = [name_of(room, seat) for seat in team.players]
    else:  # some have gone, and nothing says which name was whose
        members = [without_mark(name) for name in team.names]
    return f"{team_name(room, team)}: {', '.join(members) or 'nobody'}"
