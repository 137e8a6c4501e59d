"""The lines under the board: chat, hints and news."""

from collections import deque
from dataclasses import dataclass
from textwrap import wrap

from prompt_toolkit.formatted_text import StyleAndTextTuples

from sweeproom import events
from sweeproom.places import place
from sweeproom.sdk.room import Room
from sweeproom.terminal.names import label, name_of, without_mark
from sweeproom.wording.text import printable

_KEPT = 100  # more than fit, so that a purge uncovers what a flood pushed out


@dataclass
class _Line:
    text: str
    style: str = ""
    by: str | None = None


class Log:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._entries: deque[_Line | events.Chat | events.Hint] = deque(room.chat_log, _KEPT)

    def write(self, text: str, style: str = "", by: str | None = None) -> None:
        """`by` is a seat whose purge takes the line with it."""
        line = _Line(text, style, by)
        # A point may be repeated, to keep it in view on the page.
        if not self._entries or self._entries[-1] != line:
            self._entries.append(line)

    def add_event(self, event: events.Event) -> None:
        match event:
            case events.Chat() | events.Hint():
                self._entries.append(event)
            case events.Player(purged=True, player=seat):
                self._entries = deque((e for e in self._entries if e.by != seat.id), _KEPT)
            case events.Welcome() | events.Missed():  # lines may have been said or purged meanwhile
                chat = event.chat if isinstance(event, events.Welcome) else self._room.chat_log
                self._agree_with(chat)

    def _agree_with(self, chat: list[events.Chat]) -> None:
        # A line in a welcome has no `id`, so it does not equal the one that was heard.
        unseen = {(line.by, line.at, line.text): line for line in chat}
        kept: list[_Line | events.Chat | events.Hint] = []
        for entry in self._entries:
            if not isinstance(entry, events.Chat):
                kept.append(entry)
            elif (key := (entry.by, entry.at, entry.text)) in unseen:
                kept.append(unseen.pop(key))
        self._entries = deque([*kept, *unseen.values()], _KEPT)

    def last(self, height: int, width: int) -> StyleAndTextTuples:
        rows: StyleAndTextTuples = []
        for entry in reversed(self._entries):
            line = self._line(entry)
            # Indented, so that the rest of a long line cannot pass for somebody else's.
            parts = wrap(line.text, max(width, 3), subsequent_indent="  ")
            rows[:0] = [(line.style, f"{part}\n") for part in parts]
            if len(rows) >= height:
                break
        return rows[-height:]

    def _line(self, entry: _Line | events.Chat | events.Hint) -> _Line:
        room = self._room
        if isinstance(entry, _Line):
            return entry
        if isinstance(entry, events.Chat):
            return _Line(f"{label(room, entry.by, entry.name)}: {without_mark(entry.text)}")
        if entry is not room.standing_hint:  # a hint's words must go when it does
            return _Line("")
        who, where = name_of(room, entry.by), place((entry.row, entry.col))
        return _Line(f"{who} got a hint for {where}. {printable(entry.text)}")
