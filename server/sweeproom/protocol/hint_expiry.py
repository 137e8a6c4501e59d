"""When a hint may have become false, so that a client must stop showing it."""

from sweeproom.protocol.outgoing import Hint, Round, Update, Welcome
from sweeproom.rules.board.grid import Cell


def footprint(cell: Cell, because: list[Cell]) -> set[Cell]:
    """A hint's cell, its reasons and their neighbours. Some may be off the board."""
    steps = (-1, 0, 1)
    return {(r + down, c + right) for r, c in (cell, *because) for down in steps for right in steps}


def expires(hint: Hint, message: object) -> bool:
    """Whether a message that came after the hint ends it."""
    if not isinstance(message, Update):
        return isinstance(message, Round | Welcome)
    if message.status in ("won", "lost"):
        return True
    # The odds of a guess change with any cell that opens, but flags have no part in them.
    if not (hint.local or (hint.kind == "guess" and message.action == "flag")):
        return True
    cells = footprint((hint.row, hint.col), hint.because)
    rows = {row for row, _ in cells}
    return any(
        r == row and col <= c < col + len(text)
        for row, col, text in message.cells
        if row in rows
        for r, c in cells
    )
