"""The commands of a race."""

from sweeproom import events
from sweeproom.sdk.room import Room
from sweeproom.terminal.names import seat_named
from sweeproom.terminal.race_words import race_of, table, team_named

# For each, what follows it and what it does.
COMMANDS = {
    "mode": ("race|coop", "begin a new round of that kind"),
    "start": ("", "begin the race's countdown"),
    "team": ("[NUMBER [WHO]]", "join that team, or the next; the host may move others"),
    "follow": ("[NUMBER|WHO]", "watch that team's board, or the next"),
    "standings": ("", "list the teams, and how each is doing"),
}


async def run_race_command(room: Room, name: str, rest: str) -> list[str] | None:
    """None if it is not written as it should be."""
    match name, rest.split(None, 1):
        case "mode", ["race" | "coop" as mode]:
            await room.restart(mode=mode)
        case "start", []:
            await room.start()
        case "team", []:
            own = room.standing
            await room.choose_team(_after(race_of(room).teams, own.team if own else None))
        case "team", [team, *who]:
            seat = seat_named(room, who[0]) if who else None
            await room.choose_team(team_named(room, team), seat)
        case "follow", []:
            racing = [team for team in race_of(room).teams if team.players]
            await room.follow(_after(racing, room.team))
        case "follow", _:
            await room.follow(team_named(room, rest))
        case "standings", []:
            return table(room)
        case _:
            return None
    return []


def _after(teams: list[events.TeamState], current: str | None) -> str:
    if not (ids := [team.team for team in teams]):
        raise ValueError("Nobody is racing.")
    return ids[(ids.index(current) + 1) % len(ids)] if current in ids else ids[0]
