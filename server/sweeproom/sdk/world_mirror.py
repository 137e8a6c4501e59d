"""A world as the server has described it: its seats, and the cells of one view and no others."""

from sweeproom import events
from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import Cell, Run
from sweeproom.sdk.land import Land
from sweeproom.sdk.seat_mirror import SeatMirror


class WorldMirror(SeatMirror):
    """The attributes are the protocol's fields of the same names, always up to date."""

    density: float
    freeze: float
    seeded: bool
    score: int
    frozen_until: int
    board: Land  # the view. Each change to it makes a new one.
    standing_hint: events.WorldHint | None = None  # the latest, until its cell is shown
    _spawn: Cell
    _has_view = False  # whether the present socket has one, so that `board` is kept up to date

    def __repr__(self) -> str:
        if not hasattr(self, "board"):
            return "<World, not yet joined>"
        return f"<World {self.id}: looking at {self.board.middle}, score {self.score}>"

    def _apply(self, message: object) -> None:
        match message:
            case events.WorldUpdate():
                # A view's reply holds every update that came before it, so none need wait for it.
                if self._has_view:
                    self.board = self.board._painted(message.cells)
                self._expire_hint(message.cells)
                if message.by == self.you.id:
                    self.score = message.score
                    self.frozen_until = max(self.frozen_until, message.frozen_until)
            case events.View():
                blank = tuple(grid.blank(message.rows, message.cols))
                self.board = Land(message.row, message.col, blank)._painted(message.cells)
                self._has_view = True
                self._expire_hint(message.cells)
            case events.WorldWelcome():
                self._take_seat(message.world, message)
                self.density, self.freeze = message.density, message.freeze
                self.seeded = message.seeded
                self.score, self.frozen_until = message.score, message.frozen_until
                self._spawn, self._has_view = message.spawn, False
            case events.WorldHint():
                self.standing_hint = message
            case _:
                super()._apply(message)

    def _expire_hint(self, shown: list[Run]) -> None:
        if (hint := self.standing_hint) and any(
            row == hint.row and col <= hint.col < col + len(text) for row, col, text in shown
        ):
            self.standing_hint = None
