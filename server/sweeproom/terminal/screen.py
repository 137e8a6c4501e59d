"""The full-screen game."""

import time
from collections import deque
from collections.abc import Awaitable, Callable
from textwrap import wrap

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition, has_focus
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import (
    AnyDimension,
    ConditionalContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.widgets import TextArea

from sweeproom import events
from sweeproom.errors import SweeproomError
from sweeproom.game.grid import EXPLODED, FLAG, HIDDEN, NUMBERS, Cell
from sweeproom.places import place
from sweeproom.sdk.room import Room
from sweeproom.terminal.field import SEAT_COLORS, Field
from sweeproom.terminal.text import explained, name_of, printable, score, who_knows_the_mines

_LEAP = 10
_LOG_LINES, _FEW_LOG_LINES = 5, 3
_TALL_ROWS = 24  # where the longer log still leaves an intermediate board in view
_ROOMY_ROWS = 12  # in a shorter window, the board has it all
_STEPS = {
    ("up", "k"): (-1, 0),
    ("down", "j"): (1, 0),
    ("left", "h"): (0, -1),
    ("right", "l"): (0, 1),
}
_ACTIONS = {" ": "dig", "enter": "dig", "f": "flag", "c": "chord", "p": "point"}
_RESULTS = {"won": ("bg:ansigreen", "Board cleared!"), "lost": ("bg:ansired", "Out of lives.")}


class Screen:
    def __init__(self, room: Room, alone: bool) -> None:
        self.room = room
        self.field = Field(room, self._act)
        self._alone = alone
        self._log: deque[str | events.Hint] = deque(maxlen=_LOG_LINES)
        self._called: Cell | None = None  # the latest point, hint or blast
        self._asked_to_restart = False
        self._clock_offset = 0.0
        self._opened = room.status != "ready"
        self._chat = TextArea(prompt="say: ", multiline=False, accept_handler=self._say)
        self._board = Window(self.field)

        def bar(
            text: Callable[[], StyleAndTextTuples | str], height: AnyDimension, style: str = ""
        ) -> Window:
            return Window(FormattedTextControl(text), height=height, style=style)

        roomy = Condition(lambda: self._app.output.get_size().rows >= _ROOMY_ROWS)
        rows = [
            bar(self._header, 1, "reverse"),
            ConditionalContainer(bar(self._team, 1), roomy),
            self._board,
            ConditionalContainer(bar(self._recent, self._log_height), roomy),
            ConditionalContainer(self._chat, has_focus(self._chat)),
            bar(self._help, 1, "ansibrightblack"),
        ]
        self._app: Application[None] = Application(
            Layout(HSplit(rows), focused_element=self._board),
            key_bindings=self._keys(),
            full_screen=True,
            mouse_support=True,
            refresh_interval=0.5,
            min_redraw_interval=0.02,
        )

    async def run(self) -> None:
        self._clock_offset = (await self.room.ping()).now / 1000 - time.time()
        self._log.extend(map(_said, self.room.chat_log))
        await self._app.run_async(pre_run=lambda: self._start(self._listen()))

    def _keys(self) -> KeyBindings:
        keys, playing = KeyBindings(), has_focus(self._board)

        def bind(key: str, action: Callable[..., object], *arguments: object) -> None:
            @keys.add(key, filter=playing)
            def pressed(event: KeyPressEvent) -> None:
                self._asked_to_restart &= key == "n"
                action(*arguments)

        for (arrow, letter), (rows, cols) in _STEPS.items():
            for key, stride in (
                (arrow, 1),
                (letter, 1),
                (f"s-{arrow}", _LEAP),
                (letter.upper(), _LEAP),
            ):
                bind(key, self._step, rows * stride, cols * stride)
        bind("pageup", self._step, -_LEAP, 0)
        bind("pagedown", self._step, _LEAP, 0)
        for key, action in _ACTIONS.items():
            bind(key, self._act, action)
        bind("g", lambda: self.field.go(*self._called or self.field.cursor))
        bind("?", lambda: self._start(self.room.hint()))
        bind("n", self._restart)
        if not self._alone:
            bind("t", lambda: self._app.layout.focus(self._chat))
        bind("q", lambda: self._app.exit())
        keys.add("c-c")(lambda event: event.app.exit())
        keys.add("escape", eager=True)(lambda event: event.app.layout.focus(self._board))
        return keys

    def _step(self, rows: int, cols: int) -> None:
        self.field.go(self.field.cursor[0] + rows, self.field.cursor[1] + cols)
        if self.room.you.role == "player":
            self._start(self.room.cursor(*self.field.cursor))

    def _act(self, action: str) -> None:
        room, cell = self.room, self.field.cursor
        if cell not in room.board:
            return
        shown = room.board[cell]
        if action == "point":
            self._start(room.point(*cell))
        elif room.over or self.field.is_fresh(cell):
            return
        elif action == "flag" and shown in HIDDEN + FLAG:
            self._start(room.flag(*cell, on=shown == HIDDEN))
        elif action == "dig" and shown == HIDDEN:
            self._start(room.reveal(*cell))
        elif action != "flag" and shown in NUMBERS:
            self._start(room.chord(*cell))

    def _restart(self) -> None:
        self._asked_to_restart = self.room.status == "playing" and not self._asked_to_restart
        if not self._asked_to_restart:
            self._start(self.room.restart())

    def _say(self, buffer: Buffer) -> bool:
        if buffer.text.strip():
            self._start(self.room.chat(buffer.text))
        self._app.layout.focus(self._board)
        return False

    def _start(self, request: Awaitable[object]) -> None:
        async def watch() -> None:
            try:
                await request
            except SweeproomError as error:
                self._log.append(explained(error))
            self._app.invalidate()

        self._app.create_background_task(watch())

    async def _listen(self) -> None:
        try:
            async for event in self.room:
                self._hear(event)
                self._app.invalidate()
        except SweeproomError as error:
            self._app.exit(exception=error)

    def _hear(self, event: events.Event) -> None:
        room = self.room
        match event:
            case events.Update(by=by):
                if by != room.you.id:
                    self.field.note(event)
                    if not (self._opened or room.settings.given or event.status == "ready"):
                        self.field.go(event.row, event.col)  # the opening is all there is to see
                self._opened = event.status != "ready"
                for row, col, text in event.cells:
                    if EXPLODED in text:
                        self._call(by, "hit a mine", (row, col + text.index(EXPLODED)))
                        break
            case events.Point():
                self._call(event.by, "pointed", (event.row, event.col))
            case events.Hint():
                self._called = (event.row, event.col)
                self._log = deque((e for e in self._log if isinstance(e, str)), _LOG_LINES)
                self._log.append(event)
                if event.by == room.you.id:
                    self.field.go(event.row, event.col)
            case events.Cursors():
                moved = {id: (row, col) for id, row, col in event.cursors if id != room.you.id}
                self.field.others.update(moved)
            case events.Laying(failed=True) if event.by != room.you.id:  # ours gets the error
                whose = f"{name_of(room, event.by)}'s first dig"
                self._log.append(f"No board that needs no guess was found for {whose}. Try again.")
            case events.Chat():
                self._log.append(_said(event))
            case events.Round():
                self._opened = False
                self._log.append(f"{name_of(room, event.by)} started round {event.round}.")

    def _call(self, by: str, what: str, cell: Cell) -> None:
        self._called = cell
        line = f"{name_of(self.room, by)} {what} at {place(cell)}."
        # A point may be repeated, to keep it in view on the page.
        if not self._log or self._log[-1] != line:
            self._log.append(line)

    def _header(self) -> StyleAndTextTuples:
        room = self.room
        now = 1000 * (time.time() + self._clock_offset)
        seconds = max(int((room.ended_at or now) - (room.started_at or now)) // 1000, 0)
        parts: StyleAndTextTuples = []
        if not room.connected:
            parts.append(("noreverse bg:ansiyellow ansiblack", " Reconnecting… "))
        elif room.laying:
            parts.append(("noreverse bg:ansiyellow ansiblack", " Laying the board… "))
        elif room.over:
            color, words = _RESULTS[room.status]
            parts.append((f"noreverse {color} ansiwhite bold", f" {words} "))
        where = f"{place(self.field.cursor)} of {room.rows}×{room.cols}"
        return [*parts, ("", f" {seconds // 60}:{seconds % 60:02}  {score(room)}  {where}")]

    def _recent(self) -> str:
        width = self._app.output.get_size().columns
        lines = [part for entry in self._log for part in wrap(self._words(entry), width)]
        return "\n".join(lines[-self._log_height() :])

    def _words(self, entry: str | events.Hint) -> str:
        """A hint's words must go when it does."""
        if isinstance(entry, str):
            return entry
        if entry is not self.room.standing_hint:
            return ""
        who, where = name_of(self.room, entry.by), place((entry.row, entry.col))
        return printable(f"{who} got a hint for {where}. {entry.text}")

    def _log_height(self) -> int:
        """Fixed for a window's size, or the board could scroll under a click."""
        return _LOG_LINES if self._app.output.get_size().rows >= _TALL_ROWS else _FEW_LOG_LINES

    def _keys_for(self, hint: events.Hint) -> str:
        cell = (hint.row, hint.col)
        if self.room.board[cell] == FLAG:
            key = "f to take the flag off"
        else:
            key = "f to flag it" if hint.kind == "mine" else "space to dig it"
        if self.field.cursor == cell:
            return f"Press {key}."
        return f"{'Press g to go there' if self._called == cell else 'Move there'}, then {key}."

    def _team(self) -> StyleAndTextTuples:
        others = [
            seat for seat in self.room.players.values() if seat.online and seat != self.room.you
        ]
        names: StyleAndTextTuples = [
            (
                f"bg:{SEAT_COLORS[seat.color % len(SEAT_COLORS)]} ansiwhite",
                f" {printable(seat.name)} ",
            )
            for seat in others[:20]
        ]
        known = who_knows_the_mines(self.room)
        return [("ansiyellow", f" {known} "), *names] if known else names

    def _help(self) -> str:
        if self._asked_to_restart:
            return " Press n again to end this round."
        team = "" if self._alone else "  t talk  p point  g go"
        if (hint := self.room.standing_hint) and self.room.you.role == "player":
            return f" {self._keys_for(hint)}  q quit  ? hint  arrows move{team}"
        return f" q quit  n new  space dig  f flag  ? hint  arrows move{team}"


def _said(chat: events.Chat) -> str:
    return printable(f"{chat.name}: {chat.text}")
