"""Cells, as people read them."""

from sweeproom.rules.board.grid import Cell


def place(cell: Cell) -> str:
    """Counted from 1, as on the page. The protocol counts from 0."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"
