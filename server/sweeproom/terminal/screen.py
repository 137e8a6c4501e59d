"""The full-screen game."""

from collections.abc import Awaitable, Callable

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
from sweeproom.places import place
from sweeproom.rules.board.grid import EXPLODED, FLAG, HIDDEN, NUMBERS, Cell
from sweeproom.sdk.room import Room
from sweeproom.sdk.tasks import all_of
from sweeproom.terminal import bars
from sweeproom.terminal.commands import run_command, say
from sweeproom.terminal.daily import Tries
from sweeproom.terminal.field import Field
from sweeproom.terminal.log import Log
from sweeproom.terminal.names import HOST_MARK, name_of
from sweeproom.terminal.news import News
from sweeproom.terminal.reports import ends_with_a_blast, post_mortem
from sweeproom.wording.text import explained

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
_COMMAND_KEYS = {"a": "join", "s": "start", "x": "team", "w": "follow"}
_NEWS, _NOTICE = "ansicyan", "bg:ansiyellow ansiblack"  # no chat has these


class Screen:
    def __init__(self, room: Room, alone: bool) -> None:
        self.room = room
        self.field = Field(room, self._act)
        self._alone = alone
        self._log = Log(room)
        self._news = News(room, "/")
        self._tries = Tries(room, lambda lines: self._app.invalidate())
        self._called: Cell | None = None  # the latest point, hint or blast
        self._asked_to_restart = False
        self._followed_in = 0  # the round whose boards were asked for, in place of the table
        self._opened = room.status != "ready"
        self._chat = TextArea(prompt="say: ", multiline=False, accept_handler=self._say)
        self._command = TextArea(prompt="/", multiline=False, accept_handler=self._enter_command)
        self._panel = TextArea(read_only=True, scrollbar=True)  # in the board's place
        self._board = Window(self.field, style=lambda: "bg:ansiblue" if room.frozen_until else "")

        def bar(
            text: Callable[[], StyleAndTextTuples | str], height: AnyDimension, style: str = ""
        ) -> Window:
            return Window(FormattedTextControl(text), height=height, style=style)

        roomy = Condition(lambda: self._app.output.get_size().rows >= _ROOMY_ROWS)
        racing = Condition(lambda: room.race is not None)
        waiting = Condition(lambda: bars.is_waiting(room))
        scored = Condition(self._shows_table)
        playing = ~has_focus(self._panel)
        rivals = bar(
            lambda: bars.rivals(room, self._width()),
            lambda: bars.rival_rows(room, self._width()),
        )
        lobby = Window(
            FormattedTextControl(lambda: bars.lobby(room, self._tries.lines)), wrap_lines=True
        )
        table = Window(FormattedTextControl(lambda: bars.between_races(room)))
        rows = [
            bar(lambda: bars.header(room, self.field.cursor), 1, "reverse"),
            ConditionalContainer(bar(lambda: bars.team(room, alone), 1), roomy),
            ConditionalContainer(rivals, roomy & racing),
            ConditionalContainer(table, playing & scored),
            ConditionalContainer(lobby, playing & waiting & ~scored),
            ConditionalContainer(self._board, playing & ~waiting & ~scored),
            ConditionalContainer(self._panel, has_focus(self._panel)),
            ConditionalContainer(bar(self._recent, self._log_height), roomy),
            ConditionalContainer(self._chat, has_focus(self._chat)),
            ConditionalContainer(self._command, has_focus(self._command)),
            bar(self._help, 1, "ansibrightblack"),
        ]
        self._app: Application[None] = Application(
            Layout(HSplit(rows), focused_element=self._board),
            key_bindings=self._keys(),
            full_screen=True,
            mouse_support=True,
            refresh_interval=0.25,
            min_redraw_interval=0.02,
        )

    async def run(self) -> None:
        for line in self._news.on_arrival():
            self._log.write(line, _NEWS)
        await self._app.run_async(
            pre_run=lambda: self._start(all_of(self._listen(), self._tries.follow()))
        )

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
        bind("r", lambda: self._start(self._run("results")))
        if not self._alone:
            for key, command in _COMMAND_KEYS.items():
                bind(key, lambda command: self._start(self._run(command)), command)
            bind("y", lambda: self._start(self.room.ready(not self.room.you.ready)))
            bind("/", lambda: self._app.layout.focus(self._command))
            bind("t", lambda: self._app.layout.focus(self._chat))
        bind("q", lambda: self._app.exit())
        keys.add("c-c")(lambda event: event.app.exit())
        keys.add("escape", eager=True)(lambda event: event.app.layout.focus(self._board))
        for key in ("q", "enter"):
            keys.add(key, filter=has_focus(self._panel))(lambda e: e.app.layout.focus(self._board))
        return keys

    def _step(self, rows: int, cols: int) -> None:
        self.field.go(self.field.cursor[0] + rows, self.field.cursor[1] + cols)
        if self.room.you.role == "player" and not bars.is_waiting(self.room):
            self._start(self.room.cursor(*self.field.cursor))

    def _act(self, action: str) -> None:
        room, cell = self.room, self.field.cursor
        if cell not in room.board:
            return
        shown = room.board[cell]
        if action == "point":
            self._start(room.point(*cell))
        elif room.over or (room.race and not room.may_move) or self.field.is_fresh(cell):
            return
        elif action == "flag" and shown in HIDDEN + FLAG:
            self._start(room.flag(*cell, on=shown == HIDDEN))
        elif action == "dig" and shown == HIDDEN:
            self._start(room.reveal(*cell))
        elif action != "flag" and shown in NUMBERS:
            self._start(room.chord(*cell))

    def _shows_table(self) -> bool:
        race = self.room.race
        is_between = bool(race and race.series and race.phase == "over")
        return is_between and self._followed_in != self.room.round

    def _series_is_over(self) -> bool:
        return self.room.series is not None and self.room.series.phase == "over"

    def _restart(self) -> None:
        race = self.room.race
        is_on = race.phase in ("countdown", "running") if race else self.room.status == "playing"
        self._asked_to_restart = (is_on or self._series_is_over()) and not self._asked_to_restart
        if not self._asked_to_restart:
            self._start(self.room.restart())

    def _say(self, buffer: Buffer) -> bool:
        if buffer.text.strip():
            self._start(say(self.room, buffer.text))
        self._app.layout.focus(self._board)
        return False

    def _enter_command(self, buffer: Buffer) -> bool:
        self._start(self._run(buffer.text.strip() or "help"))
        self._app.layout.focus(self._board)
        return False

    async def _run(self, command: str) -> None:
        try:
            answer = await run_command(self.room, command)
            if command.lower().startswith("follow") and self._shows_table():
                self._followed_in = self.room.round
        except ValueError as mistake:
            answer = [explained(mistake)]
        if len(answer) == 1:
            self._log.write(answer[0])
        elif answer:
            self._panel.text = "\n".join(answer)
            self._app.layout.focus(self._panel)

    async def _explain_the_end(self) -> None:
        """The last mine's post-mortem. `r` shows them all."""
        ended = await self.room.summary(self.room.round)
        if ended.round == self.room.round and ended.post_mortem:
            last = ended.post_mortem[-1]
            self._called = last.cell or (last.row, last.col)
            self._log.write(post_mortem(self.room, ended)[-1])

    def _start(self, request: Awaitable[object]) -> None:
        async def watch() -> None:
            try:
                await request
            except SweeproomError as error:
                self._log.write(explained(error))
            self._app.invalidate()

        self._app.create_background_task(watch())

    async def _listen(self) -> None:
        try:
            async for event in self.room:
                self._show_event(event)
                self._app.invalidate()
        except SweeproomError as error:
            self._app.exit(exception=error)
        else:
            self._app.exit()  # the player left

    def _show_event(self, event: events.Event) -> None:
        room = self.room
        self._log.add_event(event)
        about = event.player.id if isinstance(event, events.Player) else None
        for line in self._news.of(event):
            self._log.write(line, _NOTICE if isinstance(event, events.Notice) else _NEWS, about)
        match event:
            case events.Update() if room.race and not self._opened:  # the server's own dig
                self._opened = True
                self.field.go(event.row, event.col)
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
                if ends_with_a_blast(room, event):
                    self._start(self._explain_the_end())
            case events.Point():
                self._call(event.by, "pointed", (event.row, event.col))
            case events.Hint():
                self._called = (event.row, event.col)
                if event.by == room.you.id:
                    self.field.go(event.row, event.col)
            case events.Cursors():
                moved = {id: (row, col) for id, row, col in event.cursors if id != room.you.id}
                self.field.others.update(moved)
            case events.Laying(failed=True) if event.by != room.you.id:  # ours gets the error
                whose = f"{name_of(room, event.by).removeprefix(f'{HOST_MARK} ')}'s first dig"
                self._log.write(f"No board that needs no guess was found for {whose}. Try again.")
            case events.Welcome():
                self._opened = event.status != "ready"
                self.field.others.clear()
            case events.Round():
                self._opened = False
                if not event.settings.series:  # whose races have numbers of their own
                    self._log.write(f"{name_of(room, event.by)} started round {event.round}.")

    def _call(self, by: str, what: str, cell: Cell) -> None:
        self._called = cell
        self._log.write(f"{name_of(self.room, by)} {what} at {place(cell)}.", by=by)

    def _width(self) -> int:
        return self._app.output.get_size().columns

    def _recent(self) -> StyleAndTextTuples:
        return self._log.last(self._log_height(), self._width())

    def _log_height(self) -> int:
        """Fixed for a window's size, or the board could scroll under a click."""
        return _LOG_LINES if self._app.output.get_size().rows >= _TALL_ROWS else _FEW_LOG_LINES

    def _help(self) -> str:
        if self._app.layout.has_focus(self._panel):
            return " Esc back to the board  arrows scroll"
        if self._app.layout.has_focus(self._command):
            return " who, admit, mute, kick, ban, lock, host…  Enter alone lists them  Esc cancel"
        if self._asked_to_restart and self._series_is_over():
            return " Press n again to drop this table, and begin a new series."
        if self._asked_to_restart:
            unscored = " Only /finish would score it." * bool(self.room.series)
            return f" Press n again to end this round.{unscored}"
        return bars.keys(self.room, self._alone, self.field.cursor, self._called)
