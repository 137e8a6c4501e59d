"""The board in a terminal: what is in view, the cursor, and teammates' places."""

import time
from collections import deque
from collections.abc import Callable

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import UIContent, UIControl
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from sweeproom import events
from sweeproom.rules.board.grid import Cell
from sweeproom.sdk.room import Room

REACTION_SECONDS = 0.4
SEAT_COLORS = ("#c2410c", "#0f766e", "#9333ea", "#be185d", "#4d7c0f", "#2563eb")

_MARGIN = 2
_WHEEL_ROWS = 3
_NUMBERS = ("brightblue", "green", "red", "magenta", "yellow", "cyan", "default", "brightblack")
# Each has a glyph of its own, so the game works without colour.
_LOOKS = {
    "H": ("ansibrightblack", "■"),
    "0": ("", " "),
    "F": ("ansibrightred bold", "F"),
    "X": ("bg:ansired ansiwhite bold", "X"),
    "M": ("bold", "*"),
    "W": ("ansiyellow bold strike", "W"),
    **{str(n): (f"ansi{color} bold", str(n)) for n, color in enumerate(_NUMBERS, 1)},
}
_BUTTONS = {MouseButton.LEFT: "dig", MouseButton.RIGHT: "flag", MouseButton.MIDDLE: "chord"}


class Field(UIControl):
    def __init__(self, room: Room, act: Callable[[str], None]) -> None:
        self.room = room
        self.cursor: Cell = (room.rows // 2, room.cols // 2)
        self.others: dict[str, Cell] = {}
        self._act = act
        self._corner: Cell | None = None  # the first cell in view
        self._indent = 0
        self._cell_width = 3
        self._lately: deque[tuple[float, events.Update]] = deque(maxlen=100)
        self._pressed: tuple[Cell, str, MouseButton] | None = None

    def go(self, row: int, col: int) -> None:
        self.cursor = (_clamp(row, 0, self.room.rows - 1), _clamp(col, 0, self.room.cols - 1))

    def note(self, update: events.Update) -> None:
        """A teammate's move."""
        self.others[update.by] = (update.row, update.col)
        self._lately.append((time.monotonic(), update))

    def is_fresh(self, cell: Cell) -> bool:
        """Whether a teammate changed the cell too lately for the player to have noticed."""
        since = time.monotonic() - REACTION_SECONDS
        return any(at > since and _changes(update, cell) for at, update in self._lately)

    def is_focusable(self) -> bool:
        return True

    def create_content(self, width: int, height: int) -> UIContent:
        room = self.room
        self.go(*self.cursor)  # the board may have shrunk
        # Narrower cells, where that brings the whole width into view.
        narrow = 2 * room.cols < width <= 3 * room.cols
        self._cell_width = 2 if narrow else 3
        rows, cols = min(height, room.rows), min(width // self._cell_width, room.cols)
        top, left = self._corner or (self.cursor[0] - rows // 2, self.cursor[1] - cols // 2)
        top = _follow(top, self.cursor[0], rows, room.rows)
        left = _follow(left, self.cursor[1], cols, room.cols)
        self._corner, self._indent = (top, left), (width - cols * self._cell_width) // 2
        tints = {
            cell: f" bg:{SEAT_COLORS[seat.color % len(SEAT_COLORS)]} ansiwhite"
            for id, cell in self.others.items()
            if (seat := room.players.get(id)) and seat.online
        }
        brackets = dict.fromkeys(tints, "()")
        if hint := room.standing_hint:
            tints |= dict.fromkeys(hint.because, " underline")
            tints[hint.row, hint.col] = " bg:ansiyellow ansiblack"
            brackets |= {**dict.fromkeys(hint.because, "''"), (hint.row, hint.col): "><"}

        def line(index: int) -> StyleAndTextTuples:
            parts: StyleAndTextTuples = [("", " " * self._indent)]
            for col, shown in enumerate(room.board[top + index][left : left + cols], left):
                (style, glyph), cell = _LOOKS[shown], (top + index, col)
                sides = "[]" if cell == self.cursor else brackets.get(cell, "  ")
                style += " reverse" if cell == self.cursor else tints.get(cell, "")
                parts.append((style, f"{sides[0]}{glyph}{sides[1]}"[: self._cell_width]))
            return [*parts, ("", " ")]  # so that a click past the edge is not on the last cell

        return UIContent(line, line_count=rows, show_cursor=False)

    def mouse_handler(self, mouse_event: MouseEvent) -> None:
        kind, at = mouse_event.event_type, mouse_event.position
        if kind in (MouseEventType.SCROLL_UP, MouseEventType.SCROLL_DOWN):
            step = _WHEEL_ROWS if kind is MouseEventType.SCROLL_DOWN else -_WHEEL_ROWS
            top, left = self._corner or (0, 0)
            self._corner = (top + step, left)
            self.go(self.cursor[0] + step, self.cursor[1])
            return
        top, left = self._corner or (0, 0)
        cell = (top + at.y, left + (at.x - self._indent) // self._cell_width)
        on_board = at.x >= self._indent and cell in self.room.board
        if kind is MouseEventType.MOUSE_DOWN:
            self._pressed = (cell, self.room.board[cell], mouse_event.button) if on_board else None
        elif kind is MouseEventType.MOUSE_UP and self._pressed:
            (pressed, seen, button), self._pressed = self._pressed, None
            if on_board and (pressed, seen) == (cell, self.room.board[cell]) and button in _BUTTONS:
                self.cursor = cell
                self._act(_BUTTONS[button])


def _changes(update: events.Update, cell: Cell) -> bool:
    return any(r == cell[0] and c <= cell[1] < c + len(text) for r, c, text in update.cells)


def _clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def _follow(first: int, cursor: int, shown: int, total: int) -> int:
    """Scroll no more than it takes to keep the cursor a little way from the edge."""
    margin = min(_MARGIN, max(shown - 1, 0) // 2)
    return _clamp(_clamp(first, cursor + margin - shown + 1, cursor - margin), 0, total - shown)
