"""Who flagged what in a round, in a few bytes a cell however many flags there were."""

from array import array
from collections import defaultdict
from collections.abc import Iterable

from sweeproom.game.grid import EXPLODED, Cell, picking
from sweeproom.game.minefield import Minefield

_PICK_MINES = picking(EXPLODED)


class FlagTally:
    def __init__(self, seats: Iterable[str], cols: int) -> None:
        self._seats = list(seats)
        self._numbers = {seat: number for number, seat in enumerate(self._seats)}
        self._cols = cols
        # By seat and row: a bit for each cell that it ever flagged, the leftmost highest.
        self._ever: dict[str, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        # By row and column: the number of the seat that flagged it last.
        self._last: dict[int, array[int]] = defaultdict(lambda: array("I", [0]) * cols)

    def add(self, seat: str, row: int, col: int) -> None:
        self._ever[seat][row] |= 1 << self._cols - 1 - col
        self._last[row][col] = self._numbers[seat]

    def placer(self, flag: Cell) -> str:
        return self._seats[self._last[flag[0]][flag[1]]]

    def count(self, seat: str, minefield: Minefield) -> tuple[int, int]:
        """The cells that a seat ever flagged, and the safe ones among them."""
        flags = wrong = 0
        for row, flagged in self._ever[seat].items():
            mines = int(minefield.faces[row].encode().translate(_PICK_MINES), 2)
            flags += flagged.bit_count()
            wrong += (flagged & ~mines).bit_count()
        return flags, wrong
