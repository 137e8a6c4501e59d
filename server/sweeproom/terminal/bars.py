"""The single lines above and below the board."""

from prompt_toolkit.formatted_text import StyleAndTextTuples

from sweeproom import events
from sweeproom.places import place
from sweeproom.rules.board.grid import FLAG, Cell
from sweeproom.sdk.room import Room
from sweeproom.terminal import race_bars
from sweeproom.terminal.commands import may_join
from sweeproom.terminal.field import SEAT_COLORS
from sweeproom.terminal.names import HOST_MARK, label
from sweeproom.terminal.reports import rules_in_force, who_knows_the_mines
from sweeproom.terminal.text import score

_RESULTS = {"won": ("bg:ansigreen", "Board cleared!"), "lost": ("bg:ansired", "Out of lives.")}
_MOST_NAMES = 20


def header(room: Room, cursor: Cell) -> StyleAndTextTuples:
    now = room.now
    if room.race and room.race.phase == "over":
        now = room.race.ends_at or now
    seconds = max(((room.ended_at or now) - (room.started_at or now)) // 1000, 0)
    clock = f"{seconds // 60}:{seconds % 60:02}{race_bars.time_left(room) if room.race else ''}"
    parts: StyleAndTextTuples = []
    if not room.connected:
        parts.append(("noreverse bg:ansiyellow ansiblack", " Reconnecting… "))
    elif room.laying:
        parts.append(("noreverse bg:ansiyellow ansiblack", " Laying the board… "))
    elif room.race and (banner := race_bars.banner(room)):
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
    parts: StyleAndTextTuples = [("bold", f" {', '.join(facts)} ")] if facts else []
    if known := who_knows_the_mines(room):
        parts.append(("ansiyellow", f" {known} "))
    others = [seat for seat in room.players.values() if seat.online and seat.id != you.id]
    # The line may be too short for all, so those who wait for an answer come first.
    for seat in sorted(others, key=lambda seat: not seat.asking)[:_MOST_NAMES]:
        color = SEAT_COLORS[seat.color % len(SEAT_COLORS)]
        parts.append((f"bg:{color} ansiwhite", f" {label(room, seat.id)} "))
        doing = "asks to play" if seat.asking else "watches" * (seat.role == "spectator")
        if state := ", ".join(filter(None, [doing, "muted" * seat.muted])):
            parts.append(("ansiyellow" if seat.asking else "ansibrightblack", f"({state}) "))
    return parts


def keys(room: Room, alone: bool, cursor: Cell, called: Cell | None) -> str:
    """`called` is where `g` goes."""
    if room.you.role == "spectator":
        join = "join" if may_join(room) else "ask to play"
        if room.race:
            return f"{race_bars.keys(room)}  a {join}"
        return f" q quit  a {join}  arrows move  t talk  g go  / more"
    if room.race and (racing := race_bars.keys(room)):
        return racing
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
