"""Two well-known exercise interfaces, over the engine that the rooms use."""

from collections.abc import Collection, Sequence

from sweeproom.plurals import counted
from sweeproom.refusal import Refusal
from sweeproom.rules.board import grid
from sweeproom.rules.board.flood import open_cells
from sweeproom.rules.board.grid import EXPLODED, HIDDEN, MINE, NUMBERS
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.round import Round


def reveal_minesweeper(board: list[list[str]], row: int, column: int) -> list[list[str]]:
    """Apply one click to `board` in place, and return it.

    `M` is a mine, `X` a mine that was clicked, `H` a hidden safe cell, and `0` to `8` an open one.
    Raises ValueError for a click off the board, a ragged board or an unknown character.
    """
    _check_grid(board, tuple(MINE + EXPLODED + HIDDEN + NUMBERS))
    lines = ["".join(cells) for cells in board]
    minefield = Minefield.from_rows(lines)
    view = [line.replace(MINE, HIDDEN) for line in lines]
    _check_click(Round.begin(view, minefield.mines, lives=None), row, column)
    if view[row][column] == HIDDEN:
        for r, c, text in open_cells(minefield, view, [(row, column)]):
            board[r][c : c + len(text)] = text
    return board


revealMinesweeper = reveal_minesweeper


class Minesweeper:
    """A game on a matrix of 0 (safe) and 1 (mine), printed after each check.

    `gameGrid` holds `_` for an unchecked cell, `0` to `8`, and `*` for the mine that was hit.
    """

    def __init__(
        self,
        bombGrid: Sequence[Sequence[int]] | None = None,
        *,
        bomb_grid: Sequence[Sequence[int]] | None = None,
    ) -> None:
        bombs = bombGrid if bomb_grid is None else bomb_grid
        if bombs is None or (bombGrid is not None and bomb_grid is not None):
            raise TypeError("Minesweeper takes one grid, as bombGrid or as bomb_grid.")
        _check_grid(bombs, (0, 1, "0", "1"))
        minefield = Minefield.from_rows(
            ["".join(MINE if int(bomb) else HIDDEN for bomb in cells) for cells in bombs]
        )
        view = grid.blank(minefield.rows, minefield.cols)
        self._round = Round.begin(view, minefield.mines, lives=1, minefield=minefield)
        self.gameGrid = [["_"] * minefield.cols for _ in bombs]

    @property
    def game_grid(self) -> list[list[str]]:
        return self.gameGrid

    def checkCell(self, row: int, col: int) -> None:
        """Check one cell, row first, and print the grid."""
        _check_click(self._round, row, col)
        if not self._round.over and (outcome := self._round.reveal(row, col)):
            self._round.apply(outcome)
            for r, start, text in outcome.cells:
                for c, cell in enumerate(text, start):
                    if cell in NUMBERS + EXPLODED:  # the other mines stay unchecked
                        self.gameGrid[r][c] = cell.replace(EXPLODED, "*")
            if outcome.status == "lost":
                print("Game over you landed on a mine")
            elif outcome.status == "won":
                print("You won")
        print("\n".join(" ".join(cells) for cells in self.gameGrid))

    check_cell = checkCell


def _check_grid(matrix: Sequence[Sequence[object]], known: Collection[object]) -> None:
    if len(matrix) == 0 or len(matrix[0]) == 0:
        raise ValueError("The board is empty: row 0, column 0 is missing.")
    for row, cells in enumerate(matrix):
        if len(cells) != len(matrix[0]):
            raise ValueError(
                f"Row {row} has {counted(len(cells), 'cell')}, but row 0 has {len(matrix[0])}."
            )
        for col, cell in enumerate(cells):
            if cell not in known:
                choices = ", ".join(dict.fromkeys(map(str, known)))
                raise ValueError(f"Row {row}, column {col} holds {cell!r}; use one of {choices}.")


def _check_click(game: Round, row: int, col: int) -> None:
    try:
        game.check_bounds(row, col)
    except Refusal as refusal:
        raise ValueError(refusal.message) from None
