"""What has happened since the model last heard. It is kept until an answer takes it."""

from collections import deque
from collections.abc import Sequence
from itertools import product

from sweeproom import events
from sweeproom.mcp import board
from sweeproom.mcp.board import area_of, at, land_of
from sweeproom.mcp.quoting import quote, who
from sweeproom.mcp.state import frozen_for, has_board, stage, standings, state
from sweeproom.plurals import counted
from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import Cell
from sweeproom.sdk.room import Room
from sweeproom.sdk.world import World

_MOST = 12  # of each kind: deeds, words, names and results
_VERBS = {"reveal": "revealed", "flag": "flagged", "chord": "chorded"}


class _Latest:
    """The last few lines, each with its seat, and a count of those that made way."""

    def __init__(self, what: str) -> None:
        self.lines: deque[tuple[str, str]] = deque(maxlen=_MOST)
        self._what = what
        self._dropped = 0

    def add(self, seat: str, line: str) -> None:
        self._dropped += len(self.lines) == _MOST
        self.lines.append((seat, line))

    def purge(self, seat: str) -> None:
        self.lines = deque((each for each in self.lines if each[0] != seat), _MOST)

    def omission(self) -> list[str]:
        return [f"Earlier {self._what} left out: {self._dropped}."] if self._dropped else []


class News:
    def __init__(self, client: Room | World) -> None:
        self._client = client
        self._names: dict[str, str] = {}  # as the model was told them
        self._seats = dict(client.players)
        self._chat = list(client.chat_log)
        self._forget()
        self._board: object = None  # so that the first answer draws it
        for line in self._chat:
            self._note_chat(line)

    def _forget(self) -> None:
        self._deeds, self._words = _Latest("events"), _Latest("lines of chat")
        self._land, self._stage = land_of(self._client), stage(self._client)
        self._board, self._was_frozen = self._which_board(), frozen_for(self._client)
        self._results: dict[int, str] = {}  # of races, by round

    def _which_board(self) -> object:
        """A world's view that has moved is another board, since its past is not known."""
        client = self._client
        return (client.round, client.team) if isinstance(client, Room) else area_of(client.board)

    @property
    def is_waiting(self) -> bool:
        client = self._client
        is_new = (self._board, self._stage) != (self._which_board(), stage(client))
        lines = self._deeds.lines or self._words.lines
        return bool(is_new or lines or self._land != land_of(client))

    def note(self, event: events.Event | events.WorldEvent) -> None:
        match event:
            case events.Update() if self._is_opening(event):
                self._deeds.add("", f"The race opened at {at(event.row, event.col)}.")
            case events.Update() | events.WorldUpdate():
                self._did(event.by, _move(event))
            case events.Round():
                self._did(event.by, f"began round {event.round}")
            case events.Race(phase="over") if isinstance(self._client, Room):
                self._results[event.round] = standings(self._client, event.teams)
            case events.Point():
                self._did(event.by, f"pointed at {at(event.row, event.col)}")
            case events.Chat():
                self._note_chat(event)
            case events.Notice():
                self._words.add("", quote("the server's operator", event.text))
            case events.Player(removed=True, player=seat):
                self._seats.pop(seat.id, None)
                self._did(seat.id, "left" if event.by == seat.id else "was removed")
                if event.purged:
                    self._words.purge(seat.id)
            case events.Player():
                self._note_seat(event.player)
            case events.Welcome() | events.WorldWelcome():  # it has what a lost connection missed
                for seat in event.players:
                    self._note_seat(seat)
                heard = {(line.by, line.at, line.text) for line in self._chat}
                for line in event.chat:
                    if (line.by, line.at, line.text) not in heard:
                        self._note_chat(line)
        if isinstance(event, events.Chat | events.Welcome | events.WorldWelcome):
            self._chat = self._client.chat_log

    def _is_opening(self, update: events.Update) -> bool:
        """It comes as a reveal by whoever started the race."""
        race = self._client.race if isinstance(self._client, Room) else None
        return race is not None and update.id is None and update.at == race.starts_at

    def _did(self, seat: str, deed: str) -> None:
        self._deeds.add(seat, f"{'You' if seat == self._client.you.id else who(seat)} {deed}.")

    def _note_chat(self, line: events.Chat) -> None:
        if line.by != self._client.you.id:
            self._words.add(line.by, quote(f"{who(line.by)} says", line.text))

    def _note_seat(self, seat: events.Seat) -> None:
        before, self._seats[seat.id] = self._seats.get(seat.id), seat
        if seat.id == self._client.you.id:
            return
        if seat.online != bool(before and before.online):
            self._did(seat.id, "came" if seat.online else "went away")
        if seat.ready and not (before and before.ready):
            self._did(seat.id, "is ready")

    def take(
        self, focus: Cell, is_look: bool = False, also: Sequence[Cell] = ()
    ) -> tuple[list[str], list[str], list[Cell]]:
        """Our lines, the quotes, and the cells that are shown. `also` are drawn in any case."""
        client, deeds, words = self._client, self._deeds, self._words
        drawing, shown = self._cells(focus, is_look, also) if has_board(client) else ([], [])
        lines = [
            f"The race of round {round} is over: {result}."
            for round, result in list(self._results.items())[-_MOST:]
            if isinstance(client, Room) and round != client.round  # or the state tells it
        ]
        lines += [*deeds.omission(), *(line for _, line in deeds.lines)]
        lines += ["The freeze is over."] if self._was_frozen and not frozen_for(client) else []
        lines += [*drawing, *state(client)]
        seats = [seat for seat, _ in (*deeds.lines, *words.lines)]
        if is_look:
            self._names.clear()
            here = [id for id, seat in client.players.items() if seat.online]
            seats += here[:_MOST]
            more = f", and {len(here) - _MOST} more" * (len(here) > _MOST)
            lines.append(f"Online: {', '.join(map(who, here[:_MOST]))}{more}.")
        self._forget()
        quotes = [*self._introduce(seats), *(line for _, line in words.lines)]
        return lines + words.omission(), quotes, shown

    def _introduce(self, seats: list[str]) -> list[str]:
        players = self._client.players
        names = {id: players[id].name for id in seats if id in players}
        new = {id: name for id, name in names.items() if self._names.get(id) != name}
        self._names |= new
        return [quote(f"{who(id)} is named", name) for id, name in new.items()]

    def _cells(
        self, focus: Cell, is_look: bool, also: Sequence[Cell]
    ) -> tuple[list[str], list[Cell]]:
        land = land_of(self._client)
        whole, is_new = area_of(land), self._board != self._which_board()
        changed = {} if is_new else board.changes(self._land, land)
        if is_look or is_new:
            area = whole.window(focus)
            lines = [board.LEGEND, f"{'The' if area == whole else 'Part of the'} board, {area}:"]
        elif changed or also:
            area = board.patch(changed, also, focus) & whole
            count = sum(map(len, changed.values()))
            lines = [f"{counted(count, 'cell')} changed. " * bool(count) + f"Now {area} are:"]
        else:
            return [], []
        lines += board.draw(land, area)
        if changed and (extent := board.extent(changed)) != extent & area:
            lines.append(f"The changes reach over {extent}. `look` shows any part.")
        return lines, list(product(*area))


def _move(update: events.Update | events.WorldUpdate) -> str:
    move = f"{_VERBS[update.action]} {at(update.row, update.col)}"
    if grid.count(update.cells, grid.EXPLODED):
        return f"{move} and hit a mine"
    if isinstance(update, events.WorldUpdate) and update.frozen_until:
        return f"{move}, which was a mistake"
    return f"un{move}" if grid.count(update.cells, grid.HIDDEN) else move
