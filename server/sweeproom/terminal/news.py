"""What there is to tell of seats, rules, notices and races, on the screen and by lines alike."""

from sweeproom import events
from sweeproom.plurals import counted
from sweeproom.sdk.room import Room
from sweeproom.sdk.seat_mirror import RULES
from sweeproom.terminal.names import label, name_of, number_of
from sweeproom.terminal.race_news import RaceNews
from sweeproom.wording.text import printable


class News:
    """An event says how things now are, so this keeps how they were."""

    def __init__(self, room: Room, prefix: str = "", table_rows: int = 0) -> None:
        """`prefix` is typed before a command. A series tells `table_rows` after each race."""
        self._room = room
        self._prefix = prefix
        self._race = RaceNews(room, prefix, table_rows)
        self._seats = dict(room.players)
        self._known = room.known
        self._rules: events.Lock | events.Welcome = events.Lock(
            by="", **{rule: getattr(room, rule) for rule in RULES}
        )

    def on_arrival(self) -> list[str]:
        room = self._room
        lines = [self._asks(seat) for seat in room.players.values() if seat.asking]
        if room.you.muted:
            lines.append("You are muted.")
        if room.you.role == "spectator" and (room.locked or room.you.demoted):
            lines.append(f"You are watching. `{self._prefix}join` asks to play.")
        return lines + self._race.on_arrival()

    def of(self, event: events.Event) -> list[str]:
        return self._of_room(event) + self._race.of(event)

    def _of_room(self, event: events.Event) -> list[str]:
        match event:
            case events.Notice():
                return [f"Notice: {printable(event.text)}"]
            case events.Player(removed=True, player=seat):
                self._seats.pop(seat.id, None)
                if event.by == seat.id:
                    return []
                whom = label(self._room, seat.id, seat.name)
                if event.purged:  # the name may be as unwelcome as the chat
                    whom = f"{number_of(seat.id)} and their chat"
                return [f"{name_of(self._room, event.by)} removed {whom}."]
            case events.Player():
                return self._of_seat(event.player, event.by)
            case events.Lock():
                return self._of_rules(event)
            case events.Welcome():  # whatever changed while the connection was down
                lines = [line for seat in event.players for line in self._of_seat(seat, None)]
                was_known, self._known = self._known, event.you.known
                if was_known and not self._known:
                    lines.append(
                        "The server no longer knows your player. You play on in this seat."
                    )
                return lines + self._of_rules(event)
        return []

    def _of_seat(self, seat: events.Seat, by: str | None) -> list[str]:
        before, self._seats[seat.id] = self._seats.get(seat.id, seat), seat
        you = seat.id == self._room.you.id
        who = name_of(self._room, seat.id, seat.name)
        is_now = f"{who} {'are' if you else 'is'}"
        lines = []
        if seat.muted != before.muted:
            lines.append(f"{is_now} {'muted' if seat.muted else 'no longer muted'}.")
        if seat.ready != before.ready and (seat.ready or by == seat.id):
            lines.append(f"{is_now} {'ready' if seat.ready else 'not ready'}.")
        if seat.role != before.role:
            lines.append(f"{is_now} now {'playing' if seat.role == 'player' else 'watching'}.")
        elif seat.asking and not before.asking:
            lines.append(self._asks(seat))
        elif before.asking and not seat.asking and by != seat.id:
            lines.append(f"{who} {'were' if you else 'was'} not let in.")
        return lines

    def _asks(self, seat: events.Seat) -> str:
        room = self._room
        if seat.id == room.you.id:
            return "You asked to play."
        line = f"{label(room, seat.id, seat.name)} asks to play."
        host = room.players.get(room.host)
        is_trusted = room.you.role == "player" and not (room.you.muted or room.you.demoted)
        stands_in = is_trusted and not room.strict and not (host and host.online)
        if room.is_host or room.you.admin or stands_in:
            line += f" `{self._prefix}admit {number_of(seat.id)}` lets them in."
        return line

    def _of_rules(self, now: events.Lock | events.Welcome) -> list[str]:
        before, lines = self._rules, []
        if now.host != before.host:
            is_you = now.host == self._room.you.id
            who = "You are" if is_you else f"{label(self._room, now.host)} is"
            lines.append(f"{who} now the host.")
        if (now.locked, now.closed) != (before.locked, before.closed):
            state = "closed" if now.closed else "locked" if now.locked else "open"
            lines.append(f"The room is now {state}.")
        if now.strict != before.strict:
            lines.append(f"The room is {'now' if now.strict else 'no longer'} strict.")
        if now.slow != before.slow:
            lines.append(f"Slow chat is {f'{now.slow:g} s' if now.slow else 'off'}.")
        if now.listed and (not before.listed or now.title != before.title):
            title = f' as "{printable(now.title)}"' if now.title else ""
            lines.append(f"The room is now listed in the lobby{title}.")
        elif before.listed and not now.listed:
            lines.append("The room is no longer listed in the lobby.")
        if now.bans != before.bans:
            lines.append(f"The room has {counted(now.bans, 'ban')}.")
        self._rules = now
        return lines
