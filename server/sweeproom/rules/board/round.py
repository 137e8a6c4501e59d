"""One game on one board: reveal, flag, chord, lives, win and loss.

Deciding a move changes nothing and gives an `Outcome`, or None if the move has no effect.
Applying the outcome is a separate step, so it can be stored and later applied again.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from sweeproom.refusal import Refusal
from sweeproom.rules.board import ending, grid
from sweeproom.rules.board.flood import open_cells
from sweeproom.rules.board.grid import EXPLODED, FLAG, HIDDEN, NUMBERS, WRONG_FLAG, Cell, Run
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.random_mines import lay

Status = Literal["ready", "playing", "won", "lost"]

OVER = ("won", "lost")
_FAR = ("0", EXPLODED)  # the faces of a cell that floods, and of a mine


class Outcome(Struct, frozen=True, array_like=True):
    """The cells that a move changes, and the round's figures after it. Stored as it is."""

    cells: list[Run]
    status: Status
    lives: int | None
    flags: int
    left: int


class Round(Struct, kw_only=True):
    view: list[str]  # what the players see
    minefield: Minefield | None  # None until a random board is laid
    mines: int
    lives: int | None  # None is unlimited
    left: int  # safe cells not yet open
    flags: int = 0
    status: Status = "ready"

    @classmethod
    def begin(
        cls, view: list[str], mines: int, lives: int | None, minefield: Minefield | None = None
    ) -> Self:
        left = sum(line.count(HIDDEN) + line.count(EXPLODED) for line in view) - mines
        return cls(view=view, minefield=minefield, mines=mines, lives=lives, left=left)

    @property
    def rows(self) -> int:
        return len(self.view)

    @property
    def cols(self) -> int:
        return len(self.view[0])

    @property
    def over(self) -> bool:
        return self.status in OVER

    def copy(self) -> Self:
        """Cheap at any size: rows are strings, so the copy shares them."""
        return replace(self, view=self.view.copy())

    def check_bounds(self, row: int, col: int) -> None:
        if not (0 <= row < len(self.view) and 0 <= col < len(self.view[0])):
            raise Refusal(
                "out_of_bounds",
                f"Row {row}, column {col} is off the board: "
                f"rows go from 0 to {self.rows - 1} and columns from 0 to {self.cols - 1}.",
            )

    def check_in_play(self) -> None:
        if self.status in OVER:
            raise Refusal("round_over", f"This round is {self.status}. Restart to play again.")

    def opens_with(self, row: int, col: int) -> bool:
        """Whether a reveal here is a random board's opening, so that `lay` must come first."""
        return not self.minefield and self._playable(row, col) == HIDDEN

    def mines_for(self, row: int, col: int, key: bytes) -> bytes:
        return lay(self.rows, self.cols, self.mines, (row, col), key)

    def lay(self, bitmap: bytes) -> None:
        self.minefield = Minefield(self.rows, self.cols, bitmap)

    def reveal(self, row: int, col: int, *, first: bool = False) -> Outcome | None:
        return self._open([(row, col)]) if self._can_reveal(row, col, first) else None

    def reveal_goes_far(self, row: int, col: int, *, first: bool = False) -> bool:
        """Whether it may flood or end the round. It is refused just as `reveal` would be."""
        if not self._can_reveal(row, col, first):
            return False
        return not self.minefield or self.minefield.faces[row][col] in _FAR or self.left == 1

    def flag(self, row: int, col: int, *, on: bool = True) -> Outcome | None:
        before, after = (HIDDEN, FLAG) if on else (FLAG, HIDDEN)
        if self._playable(row, col) != before:
            return None
        flags = self.flags + (1 if on else -1)
        return Outcome([(row, col, after)], self.status, self.lives, flags, self.left)

    def chord(self, row: int, col: int, *, marks: Iterable[Cell] | None = None) -> Outcome | None:
        cell = self._playable(row, col)
        marked = self._neighbours(row, col, FLAG + EXPLODED)
        if marks is not None and set(marks) != set(marked):
            raise Refusal(
                "stale", "The flags around that cell have changed. Look again before you chord."
            )
        if cell not in NUMBERS or int(cell) != len(marked):
            return None
        hidden = self._neighbours(row, col, HIDDEN)
        return self._open(hidden) if hidden else None

    def apply(self, outcome: Outcome) -> None:
        grid.paint(self.view, outcome.cells)
        self.status = outcome.status
        self.lives = outcome.lives
        self.flags = outcome.flags
        self.left = outcome.left

    def _playable(self, row: int, col: int) -> str:
        self.check_bounds(row, col)
        self.check_in_play()
        return self.view[row][col]

    def _can_reveal(self, row: int, col: int, first: bool) -> bool:
        cell = self._playable(row, col)
        if first and self.status != "ready":
            raise Refusal(
                "stale", "Someone else opened the board first. Look again before you reveal."
            )
        return cell == HIDDEN

    def _neighbours(self, row: int, col: int, kinds: str) -> list[Cell]:
        cells = grid.around(row, col, self.rows, self.cols)
        return [(r, c) for r, c in cells if self.view[r][c] in kinds and (r, c) != (row, col)]

    def _open(self, cells: Sequence[Cell]) -> Outcome:
        assert self.minefield, "a random board is laid before its first reveal"
        runs = open_cells(self.minefield, self.view, cells)
        hits = opened = 0
        for _, _, text in runs:
            hits += text.count(EXPLODED)
            opened += len(text)
        left = self.left - (opened - hits)
        lives = self.lives - 1 if hits and self.lives is not None else self.lives
        if lives != 0 and left != 0:
            return Outcome(runs, "playing", lives, self.flags, left)

        if lives == 0:
            runs = ending.after_loss(self.minefield, self.view, runs)
            return Outcome(runs, "lost", lives, self.flags - grid.count(runs, WRONG_FLAG), left)
        runs = ending.after_win(self.minefield, self.view, runs)
        return Outcome(runs, "won", lives, self.flags + grid.count(runs, FLAG), left)
