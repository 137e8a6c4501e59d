"""What the screen shows of a race: its state, the rivals, and the lobby in the board's place."""

import math

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.utils import get_cwidth

from sweeproom import events
from sweeproom.sdk.room import Room
from sweeproom.terminal.race_words import by_rank, line_up, progress, race_of, rules, team_name
from sweeproom.terminal.text import ordinal, race_time

FROZEN = "bg:ansiblue ansiwhite bold"

_RIVAL_WIDTH = 26
_MOST_ROWS = 3


def is_waiting(room: Room) -> bool:
    """Whether there is no board to show yet."""
    return room.race is not None and (room.team is None or room.status == "ready")


def banner(room: Room) -> tuple[str, str] | None:
    """A style, and the words for the top line."""
    race, own = race_of(room), room.standing
    shown = next((team for team in race.teams if team.team == room.team), None)
    if race.phase == "lobby":
        return "bg:ansicyan ansiblack", "Lobby"
    if race.phase == "countdown":
        return "bg:ansiyellow ansiblack bold", f"Starts in {_seconds_to(room, race.starts_at)}"
    if shown and shown is not own:
        return "bg:ansicyan ansiblack", f"Watching {team_name(room, shown)}"
    if room.frozen_until:
        return FROZEN, f"Frozen for {_seconds_to(room, room.frozen_until)} s"
    if own and own.rank and own.time is not None:
        return "bg:ansigreen ansiwhite bold", f"{ordinal(own.rank)}, in {race_time(own.time)}"
    if race.phase == "over":
        has_rivals = sum(team.rank is not None for team in race.teams) > 1
        rank = own.rank if own and has_rivals else None
        place = f"You came {ordinal(rank)}." if rank else "The race is over."
        return "bg:ansired ansiwhite bold", place
    return None


def time_left(room: Room) -> str:
    race = race_of(room)
    if race.phase != "running" or race.ends_at is None:
        return ""
    minutes, seconds = divmod(_seconds_to(room, race.ends_at), 60)
    return f" ({minutes}:{seconds:02} left)"


def lobby(room: Room) -> StyleAndTextTuples:
    race = race_of(room)
    title = {
        "lobby": "Press s to start the race." if room.is_host else "Waiting for the host to start.",
        "countdown": f"Get ready: {_seconds_to(room, race.starts_at)}",
    }.get(race.phase, "You have no board in this race.")
    teams = "\n".join(f"  {line}" for line in line_up(room))
    return [("bold", f"\n  {title}\n"), ("", f"  {rules(room)}\n\n{teams}")]


def rival_rows(room: Room, width: int) -> int:
    """The same from lobby to finish, so that the board never moves under a click."""
    teams = len(room.race.teams) if room.race else 0
    return min(math.ceil(teams / _across(width)), _MOST_ROWS)


def rivals(room: Room, width: int) -> StyleAndTextTuples:
    """The leaders, and your own team wherever it stands."""
    ranked, across = by_rank(race_of(room).teams), _across(width)
    shown, own = ranked[: across * _MOST_ROWS], room.standing
    if own and own in ranked and own not in shown:
        shown[-1] = own
    parts: StyleAndTextTuples = []
    for count, team in enumerate(shown, 1):
        is_frozen = team.status == "playing" and team.frozen_until is not None
        style = FROZEN if is_frozen else "bold" if team is own else ""
        parts.append((style, _fitted(f" {_rival(room, team, is_frozen)}", width // across)))
        parts.append(("", "" if count % across else "\n"))
    return parts


def keys(room: Room) -> str | None:
    """None while the usual keys apply."""
    race, talk = race_of(room), "  t talk  / more"
    switch = "  x switch team" * bool((room.settings.teams or 0) > 1 and room.standing)
    if race.phase == "lobby":
        return f" q quit{'  s start' * room.is_host}{switch}{talk}"
    if race.phase == "over":
        return f" q quit{'  n rematch' * room.is_host}  r results  w next board{switch}{talk}"
    if room.over or room.standing is None:
        return f" q quit  r standings{'  w next board' * room.settings.open_view}{talk}"
    if race.phase == "countdown" or room.frozen_until:
        return f" q quit  arrows move{talk}"
    hint = "  ? hint" * room.settings.hints
    return None if room.standing_hint else f" q quit  space dig  f flag{hint}  arrows move{talk}"


def _rival(room: Room, team: events.TeamState, is_frozen: bool) -> str:
    lives = f" ♥{team.lives}" * (team.status == "playing" and team.lives is not None)
    state = f"{progress(team, room)}{lives}{' frozen' * is_frozen}"
    return f"{ordinal(team.rank or 0)} {state} {team_name(room, team)}"


def _seconds_to(room: Room, time: int | None) -> int:
    return max(math.ceil(((time or 0) - room.now) / 1000), 0)


def _across(width: int) -> int:
    return max(width // _RIVAL_WIDTH, 1)


def _fitted(text: str, width: int) -> str:
    while get_cwidth(text) > width:
        text = f"{text.removesuffix('…')[:-1]}…" if len(text) > 1 else ""
    return text + " " * (width - get_cwidth(text))
