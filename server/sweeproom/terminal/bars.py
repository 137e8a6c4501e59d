"""The lines above and below the board, and in its place a race's lobby or a series' table."""

import math

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.utils import get_cwidth

from sweeproom import events
from sweeproom.places import place
from sweeproom.rules.board.grid import FLAG, Cell
from sweeproom.sdk.room import Room
from sweeproom.terminal.commands import may_join
from sweeproom.terminal.daily import should_say_ready
from sweeproom.terminal.field import SEAT_COLORS
from sweeproom.terminal.names import HOST_MARK, label
from sweeproom.terminal.reports import (
    line_up,
    race_of,
    readiness,
    rules_in_force,
    team_name,
    who_knows_the_mines,
)
from sweeproom.terminal.series import finalists, outlook, points_table, series_of
from sweeproom.wording.rounds import by_rank, fate, progress, race_rules, score, title
from sweeproom.wording.text import ordinal, printable, race_time, seconds_to

_RESULTS = {"won": ("bg:ansigreen", "Board cleared!"), "lost": ("bg:ansired", "Out of lives.")}
_MOST_NAMES = 20
_FROZEN = "bg:ansiblue ansiwhite bold"

_RIVAL_WIDTH = 26
_MOST_ROWS = 3
_TABLE_ROWS = 7


def header(room: Room, cursor: Cell) -> StyleAndTextTuples:
    now = room.now
    if room.race and room.race.phase == "over":
        now = room.race.ends_at or now
    seconds = max(((room.ended_at or now) - (room.started_at or now)) // 1000, 0)
    clock = f"{seconds // 60}:{seconds % 60:02}{_time_left(room) if room.race else ''}"
    parts: StyleAndTextTuples = []
    if not room.connected:
        parts.append(("noreverse bg:ansiyellow ansiblack", " Reconnecting… "))
    elif room.laying:
        parts.append(("noreverse bg:ansiyellow ansiblack", " Laying the board… "))
    elif room.race and (banner := _race_banner(room)):
        parts.append((f"noreverse {banner[0]}", f" {banner[1]} "))
    elif room.over:
        color, words = _RESULTS[room.status]
        parts.append((f"noreverse {color} ansiwhite bold", f" {words} "))
    where = f"{place(cursor)} of {room.rows}×{room.cols}"
    return [*parts, ("", f" {clock}  {score(room)}  {where}")]


def team(room: Room, alone: bool) -> StyleAndTextTuples:
    you = room.you
    facts = [f"{HOST_MARK} you host"] * (room.is_host and not alone) + rules_in_force(room)
    facts += ["you watch"] * (you.role == "spectator") + ["you are muted"] * you.muted
    facts += ["you are ready"] * (you.ready and is_waiting(room))
    facts += ["you are a guest"] * (not room.known and not alone)
    facts += ["not ranked"] * bool(room.race and room.race.unranked)
    parts: StyleAndTextTuples = [("bold ansicyan", f" {_stage(room)} ")] if room.series else []
    parts += [("bold", f" {', '.join(facts)} ")] if facts else []
    if known := who_knows_the_mines(room):
        parts.append(("ansiyellow", f" {known} "))
    others = [seat for seat in room.players.values() if seat.online and seat.id != you.id]
    # The line may be too short for all, so those who wait for an answer come first.
    for seat in sorted(others, key=lambda seat: not seat.asking)[:_MOST_NAMES]:
        color = SEAT_COLORS[seat.color % len(SEAT_COLORS)]
        parts.append((f"bg:{color} ansiwhite", f" {label(room, seat.id)} "))
        doing = "asks to play" if seat.asking else "watches" * (seat.role == "spectator")
        ready = "ready" * (seat.ready and is_waiting(room))
        if state := ", ".join(filter(None, [doing, ready, "muted" * seat.muted])):
            parts.append(("ansiyellow" if seat.asking else "ansibrightblack", f"({state}) "))
    return parts


def keys(room: Room, alone: bool, cursor: Cell, called: Cell | None) -> str:
    """`called` is where `g` goes."""
    if room.you.role == "spectator":
        join = "join" if may_join(room) else "ask to play"
        if room.race:
            return f"{_race_keys(room)}  a {join}"
        return f" q quit  a {join}  arrows move  t talk  g go  / more"
    if room.race and (race_keys := _race_keys(room)):
        return race_keys
    more = "" if alone else "  t talk  / more  p point  g go"
    if hint := room.standing_hint:
        return f" {_keys_for(room, hint, cursor, called)}  q quit  ? hint  arrows move{more}"
    if room.over:
        return f" q quit  n new  r results  arrows move{more}"
    return f" q quit  n new  space dig  f flag  ? hint  arrows move{more}"


def _keys_for(room: Room, hint: events.Hint, cursor: Cell, called: Cell | None) -> str:
    cell = (hint.row, hint.col)
    if room.board[cell] == FLAG:
        key = "f to take the flag off"
    else:
        key = "f to flag it" if hint.kind == "mine" else "space to dig it"
    if cursor == cell:
        return f"Press {key}."
    return f"{'Press g to go there' if called == cell else 'Move there'}, then {key}."


def is_waiting(room: Room) -> bool:
    """Whether there is no board to show yet."""
    return room.race is not None and (room.team is None or room.status == "ready")


def _race_banner(room: Room) -> tuple[str, str] | None:
    """A style, and the words for the top line."""
    race, own = race_of(room), room.standing
    shown = next((team for team in race.teams if team.team == room.team), None)
    if race.phase == "lobby":
        return "bg:ansicyan ansiblack", "Lobby"
    if race.phase == "countdown":
        return "bg:ansiyellow ansiblack bold", f"Starts in {seconds_to(room.now, race.starts_at)}"
    if shown and shown is not own:
        return "bg:ansicyan ansiblack", f"Watching {team_name(room, shown)}"
    if room.frozen_until:
        return _FROZEN, f"Frozen for {seconds_to(room.now, room.frozen_until)} s"
    if own and own.rank and own.time is not None:
        return "bg:ansigreen ansiwhite bold", f"{ordinal(own.rank)}, in {race_time(own.time)}"
    if race.phase == "over":
        has_rivals = sum(team.rank is not None for team in race.teams) > 1
        rank = own.rank if own and has_rivals else None
        place = f"You came {ordinal(rank)}." if rank else "The race is over."
        return "bg:ansired ansiwhite bold", place
    if own and own.status == "lost" and own.lives != 0:
        return "bg:ansired ansiwhite bold", f"You {fate(own)}."
    return None


def _stage(room: Room) -> str:
    series = series_of(room)
    seconds = seconds_to(room.now, series.next_at)
    return title(series) + f", next in {seconds} s" * bool(seconds)


def _time_left(room: Room) -> str:
    race = race_of(room)
    if race.phase != "running" or race.ends_at is None:
        return ""
    minutes, seconds = divmod(seconds_to(room.now, race.ends_at), 60)
    return f" ({minutes}:{seconds:02} left)"


def lobby(room: Room, tries: list[str]) -> StyleAndTextTuples:
    """`tries` says who would leave a daily try unranked."""
    race, waiting = race_of(room), "Waiting for the host to start."
    if should_say_ready(room):
        waiting = "Press y when you are ready. Until then, the host cannot spend your first try."
    elif room.is_host:
        waiting = "Press s to start the race."
    if room.series and room.series.next_at is not None:
        waiting = "The race starts by itself, once two teams are online."
    heading = {
        "lobby": waiting,
        "countdown": f"Get ready: {seconds_to(room.now, race.starts_at)}",
    }.get(race.phase, "You have no board in this race.")
    teams = _indented(line_up(room))
    warnings: StyleAndTextTuples = [("ansiyellow", f"  {line}\n") for line in tries]
    day = f"  The daily board of {printable(room.settings.daily)}.\n" if room.settings.daily else ""
    facts = [race_rules(room), *(finalists(room, room.series) if room.series else [])]
    about = _indented([*facts, *readiness(room)])
    return [("bold", f"\n  {heading}\n"), *warnings, ("", f"{day}{about}\n{teams}")]


def between_races(room: Room) -> StyleAndTextTuples:
    """A series' table, and what comes next."""
    series = series_of(room)
    how = "Press s to start it." if room.is_host else "The host starts it."
    return [
        ("bold", f"\n{_indented(outlook(room, series, how))}"),
        ("", _indented(points_table(room, series, _TABLE_ROWS))),
    ]


def _indented(lines: list[str]) -> str:
    return "".join(f"  {line}\n" for line in lines)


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
        style = _FROZEN if is_frozen else "bold" if team is own else ""
        parts.append((style, _fitted(f" {_rival(room, team, is_frozen)}", width // across)))
        parts.append(("", "" if count % across else "\n"))
    return parts


def _race_keys(room: Room) -> str | None:
    """None while the usual keys apply."""
    race, talk = race_of(room), "  t talk  / more"
    switch = "  x switch team" * bool((room.settings.teams or 0) > 1 and room.standing)
    if race.phase == "lobby":
        ready = "  y not ready" if room.you.ready else "  y ready" * (room.you.role == "player")
        return f" q quit{'  s start' if room.is_host else ready}{switch}{talk}"
    if race.phase == "over":
        again = "  n rematch"
        if race.series:
            again = "  n new series" if race.series.phase == "over" else "  s next race"
        return f" q quit{again * room.is_host}  r results  w next board{switch}{talk}"
    if room.over or room.standing is None:
        return f" q quit  r standings{'  w next board' * room.settings.open_view}{talk}"
    if race.phase == "countdown" or room.frozen_until:
        return f" q quit  arrows move{talk}"
    hint = "  ? hint" * room.settings.hints
    return None if room.standing_hint else f" q quit  space dig  f flag{hint}  arrows move{talk}"


def _rival(room: Room, team: events.TeamState, is_frozen: bool) -> str:
    lives = f" ♥{team.lives}" * (team.status == "playing" and team.lives is not None)
    brief = progress(team, room).replace(" at ", " ")  # or the name would not fit
    state = f"{brief}{lives}{' frozen' * is_frozen}"
    return f"{ordinal(team.rank or 0)} {state} {team_name(room, team)}"


def _across(width: int) -> int:
    return max(width // _RIVAL_WIDTH, 1)


def _fitted(text: str, width: int) -> str:
    while get_cwidth(text) > width:
        text = f"{text.removesuffix('…')[:-1]}…" if len(text) > 1 else ""
    return text + " " * (width - get_cwidth(text))
