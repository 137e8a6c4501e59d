"""A room and its rounds, in words."""

from sweeproom import events
from sweeproom.places import place
from sweeproom.plurals import counted
from sweeproom.rules.board.grid import EXPLODED
from sweeproom.sdk.room import Room
from sweeproom.terminal.names import label, name_of, number_of
from sweeproom.terminal.race_words import standings
from sweeproom.terminal.text import printable

_SEAT_FACTS = {
    "admin": "admin",
    "bot": "bot",
    "muted": "muted",
    "asking": "asks to play",
}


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
    return [f"Round {ended.round}: {ended.status}.", *places, *post_mortem(room, ended), *tallies]
