"""Counts and cells, as people read them."""

from sweeproom.game.grid import Cell


def counted(count: int, noun: str) -> str:
    """Such as `1 mine` or `2 mines`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def place(cell: Cell) -> str:
    """Counted from 1, as on the page. The protocol counts from 0."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"
