"""How things stand, and what the model can do next."""

from collections.abc import Sequence

from sweeproom import events
from sweeproom.mcp.quoting import who
from sweeproom.plurals import counted
from sweeproom.sdk.room import Room
from sweeproom.sdk.world import World
from sweeproom.wording.rounds import by_rank, fate, not_ranked, progress, race_rules, score, title
from sweeproom.wording.text import ordinal, seconds_to

_MOST_TEAMS = 8
_AGAIN = "`create_room` with here=true begins another round for everyone here."


def state(client: Room | World) -> list[str]:
    you = client.you
    facts = {"the host": client.is_host, "muted": you.muted, "only watching": you.role != "player"}
    seat = ", ".join([who(you.id), *(fact for fact, holds in facts.items() if holds)])
    lines = [f"You are {seat}." + " You have asked to play." * you.asking]
    if isinstance(client, World):
        lines.append(f"This is an endless world. Your score is {client.score}.")
    else:
        size = f"{counted(client.rows, 'row')} by {counted(client.cols, 'column')}"
        if has_board(client):
            status = f"is {client.status}: unflagged {score(client)}"
            lines.append(f"Round {client.round}, {size}, {status}.")
        lines += _of_race(client, client.race) if client.race else _of_coop(client)
    if seconds := frozen_for(client):
        lines.append(f"You are frozen for {seconds} s more. Call `wait`.")
    return lines


def has_board(client: Room | World) -> bool:
    """Whoever is in no team of a race is sent a blank one."""
    return isinstance(client, World) or not client.race or client.team is not None


def frozen_for(client: Room | World) -> int:
    if isinstance(client, Room) and client.frozen_until:  # until the server says that it is over
        return max(seconds_to(client.now, client.frozen_until), 1)
    return seconds_to(client.now, client.frozen_until)


def stage(client: Room | World) -> object:
    """A change in this is news. A rival's progress and the clock are not."""
    you = client.you
    seat = you.id, you.role, you.muted, you.asking, client.is_host, bool(frozen_for(client))
    if isinstance(client, World):
        return seat
    race = client.race
    teams = race and (race.phase, [(team.players, team.status) for team in race.teams])
    return seat, client.round, client.status, teams


def _of_coop(room: Room) -> list[str]:
    if room.status == "ready" and not room.settings.given:
        return ["The first reveal is safe anywhere."]
    return [_AGAIN] if room.over else []


def _of_race(room: Room, race: events.RaceState) -> list[str]:
    name = title(race.series) if race.series else "The race"
    match race.phase:
        case "lobby" if room.you.ready and not room.is_host:
            now = "has not been started. You are ready, so call `wait`."
        case "lobby":
            how = "begins it" if room.is_host else "says that you are ready"
            now = f"has not been started: {race_rules(room)} `join` with start=true {how}."
        case "countdown":
            now = f"starts in {seconds_to(room.now, race.starts_at)} s. Call `wait`."
        case "running" if not room.standing:
            now = "is on, but you are not in it. Call `wait` for the result."
        case "running" if room.over:
            now = "is on for the others. Call `wait` for the result."
        case "running":
            is_won = any(team.is_winner for team in race.teams)
            now = "has a winner, but you can play on for your place" if is_won else "is on"
            now += f", for {seconds_to(room.now, race.ends_at)} s more." if race.ends_at else "."
        case "over" if race.series and race.series.phase != "over":
            now = "is over. Call `wait` for the next, or as the host `join` with start=true."
        case "over":
            now = f"is over{', and so is the series' if race.series else ''}. {_AGAIN}"
    lines = [f"{name} {now}", f"Teams: {standings(room, race.teams)}."]
    if race.series and (table := race.series.table):
        rows = [(row.team, row.rank, counted(row.points, "point")) for row in table]
        lines.append(f"Series: {_table(room, rows)}.")
    return lines + ([not_ranked(race.unranked)] if race.unranked else [])


def standings(room: Room, teams: list[events.TeamState]) -> str:
    rows = [
        (team.team, team.rank, progress(team, room) if team.time is None else fate(team))
        for team in by_rank(teams) or [team for team in teams if team.players]
    ]
    return _table(room, rows) or "none"


def _table(room: Room, rows: Sequence[tuple[str, int | None, str]]) -> str:
    """The first few teams and our own, each with its rank and its result once it has them."""
    told = []
    for n, (team, rank, result) in enumerate(rows):
        is_ours = room.standing is not None and team == room.standing.team
        name = who(team) + " (you)" * is_ours
        if n < _MOST_TEAMS or is_ours:
            told.append(f"{ordinal(rank)} {name}, {result}" if rank else name)
    return "; ".join(told)
