"""What the model has seen. The client's own guards rest on its mirror, which is seconds ahead."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from sweeproom.rules.board.grid import EXPLODED, FLAG, Cell
from sweeproom.sdk.room import Room


@dataclass
class Seen:
    """A model may send several moves that it chose together, and read their answers only after.

    So the answer to a move only adds marks. All else that it must know takes a look.
    """

    round: int
    team: str | None
    is_unopened: bool = True
    marks: set[Cell] = field(default_factory=set)

    def after_look(self, room: Room, shown: Iterable[Cell]) -> Self:
        kept = self.marks.difference(shown) if self._is_of(room) else set()
        return type(self)(room.round, room.team, room.status == "ready", kept)

    def add_marks(self, room: Room, shown: Iterable[Cell]) -> None:
        self.marks |= _marked(room, shown)

    def check_round(self, room: Room) -> None:
        if not self._is_of(room):
            raise _stale("A new round has begun, or you have changed teams,")

    def check_move(self, room: Room) -> None:
        self.check_round(room)
        if self.is_unopened and room.status == "playing" and not room.settings.given:
            raise _stale("The board was opened")

    def check_chord(self, room: Room, cell: Cell) -> None:
        near = room.board.around(*cell) if cell in room.board and not room.over else []
        if self.marks.intersection(near) != _marked(room, near):
            raise _stale("The flags around that cell have changed")

    def _is_of(self, room: Room) -> bool:
        return (self.round, self.team) == (room.round, room.team)


def _marked(room: Room, cells: Iterable[Cell]) -> set[Cell]:
    return {cell for cell in cells if room.board[cell] in FLAG + EXPLODED}


def _stale(what: str) -> ValueError:
    return ValueError(f"{what} since you last looked. Nothing was played. Call `look` first.")
