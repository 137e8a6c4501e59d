"""Looking at a big board around one cell first, and further afield only if need be."""

from collections.abc import Callable, Iterable, Iterator

from sweeproom.rules.board.grid import FLAG, MINE, NUMBERS, Cell
from sweeproom.solver.position import UNREAD, Position

_FIRST_REACH = 30  # takes in an expert board from any of its cells
_GROWTH = 3
_UNREAD = str.maketrans(NUMBERS, UNREAD * len(NUMBERS))


def windows(view: list[str], mines: int, near: Cell) -> Iterator[Position]:
    """Ever larger pieces of the board. The last is the whole, and only it has the mine count."""
    rows, cols, reach = len(view), len(view[0]), _FIRST_REACH
    while True:
        top, bottom = max(near[0] - reach, 0), min(near[0] + reach + 1, rows)
        left, right = max(near[1] - reach, 0), min(near[1] + reach + 1, cols)
        if 2 * (bottom - top) * (right - left) > rows * cols:
            yield Position(view, mines)
            return
        # A number on the cut has lost neighbours, so it must not be used.
        piece = [line[left:right] for line in view[top:bottom]]
        if left:
            piece = [unread(line[0]) + line[1:] for line in piece]
        if right < cols:
            piece = [line[:-1] + unread(line[-1]) for line in piece]
        if top:
            piece[0] = unread(piece[0])
        if bottom < rows:
            piece[-1] = unread(piece[-1])
        yield Position(piece, None, (top, left))
        reach *= _GROWTH


def of_a_world(view: Iterable[str], origin: Cell) -> Position:
    """A piece that is cut on every side, from a board where every flag is right."""
    rows = [line.replace(FLAG, MINE) for line in view]
    rows = [unread(line[0]) + line[1:] for line in rows]
    rows = [line[:-1] + unread(line[-1]) for line in rows]
    rows[0], rows[-1] = unread(rows[0]), unread(rows[-1])
    return Position(rows, None, origin)


def unread(cells: str) -> str:
    """The same cells, with numbers that are not to be used."""
    return cells.translate(_UNREAD)


def distance_from(position: Position, near: Cell) -> Callable[[int], tuple[int, int]]:
    """A sort key for cells: the nearest first, and then in reading order."""

    def distance(at: int) -> tuple[int, int]:
        row, col = position.cell(at)
        return (row - near[0]) ** 2 + (col - near[1]) ** 2, at

    return distance
