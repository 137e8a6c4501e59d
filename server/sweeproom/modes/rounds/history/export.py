"""An ended round's board as a file."""

from sweeproom.formats.board import Format
from sweeproom.formats.writer import write_board
from sweeproom.protocol.replies import EndedRound
from sweeproom.refusal import Refusal
from sweeproom.rules.board import grid
from sweeproom.rules.board.flood import open_cells
from sweeproom.rules.board.minefield import Minefield

_KEEP_OPEN_CELLS: tuple[Format, ...] = ("rows", "leetcode", "mine")
_KEEP_START: tuple[Format, ...] = ("tatham",)


def export(ended: EndedRound, format: Format, *, opened: bool) -> bytes:
    """With `opened`, the file begins as the round did, so a no-guess board still needs no guess."""
    if not opened:
        return write_board(ended.board, format, ended.start)
    minefield = Minefield.from_rows(ended.board)
    hidden = grid.blank(ended.rows, ended.cols)
    opening = open_cells(minefield, hidden, [ended.start]) if ended.start else []
    from_start, board = ended.board.copy(), ended.board.copy()
    grid.paint(from_start, opening)
    # A given board's `cells` already hold all that its start opened.
    grid.paint(board, ended.cells or opening)

    if format in _KEEP_OPEN_CELLS:
        return write_board(board, format)
    able = _KEEP_OPEN_CELLS + _KEEP_START if board == from_start else _KEEP_OPEN_CELLS
    if format in able or board == ended.board:
        return write_board(ended.board, format, ended.start)
    kept = "a start, but no other open cells" if format in _KEEP_START else "only the mines"
    raise Refusal(
        "bad_message",
        f"The {format} format keeps {kept}, so this board would lose its opening. "
        f"Save it as {', '.join(able[:-1])} or {able[-1]}.",
        field="format",
        choices=list(able),
        advice="Leave out `opened` to get the mines alone.",
    )
