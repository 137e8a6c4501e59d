"""Whose each flag of a round is, in a few bytes a cell however many flags there were."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from sweeproom.protocol.replies import Tally
from sweeproom.rules.board.grid import EXPLODED, Cell
from sweeproom.rules.board.minefield import Minefield


class FlagTally:
    def __init__(self, seats: Iterable[str], cols: int) -> None:
        self._seats = ["", *seats]
        self._numbers = {seat: number for number, seat in enumerate(self._seats)}
        # By row and column: the number of the seat whose flag stands there, or 0.
        self._placers: dict[int, array[int]] = defaultdict(lambda: array("I", [0]) * cols)

    def add(self, seat: str, row: int, col: int) -> None:
        self._placers[row][col] = self._numbers[seat]

    def remove(self, row: int, col: int) -> None:
        self._placers[row][col] = 0

    def placer(self, flag: Cell) -> str:
        return self._seats[self._placers[flag[0]][flag[1]]]

    def count_into(self, tallies: dict[str, Tally], minefield: Minefield) -> Iterator[None]:
        """Add the flags that stand to their placers' tallies, yielding after each row."""
        for row, placers in self._placers.items():
            flags = Counter(zip(placers, minefield.faces[row], strict=True))
            for (number, face), count in flags.items():
                if number:
                    tally = tallies[self._seats[number]]
                    tally.flags += count
                    tally.wrong_flags += count * (face != EXPLODED)
            yield
