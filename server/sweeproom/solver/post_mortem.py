"""Why a mine was hit."""

from collections.abc import Sequence
from time import monotonic
from typing import Literal, NamedTuple

from sweeproom.game import grid
from sweeproom.game.grid import EXPLODED, FLAG, NUMBERS, Cell
from sweeproom.solver.odds import settle
from sweeproom.solver.parts import Counter
from sweeproom.solver.position import MINE
from sweeproom.solver.windows import distance_from, windows
from sweeproom.solver.wording import percent

Cause = Literal["wrong_flag", "safe_move", "forced_guess", "unknown"]


class Verdict(NamedTuple):
    cause: Cause
    text: str
    cell: Cell | None = None  # the wrong flag, or the safe move
    risk: float | None = None  # as the players could have known it, if that is exact


UNEXAMINED = Verdict("unknown", "It was not looked into.")
_MARKS = FLAG + EXPLODED


def wrong_flag(view: Sequence[str], faces: Sequence[str], mine: Cell) -> Verdict | None:
    """If flags made a number beside the mine look complete. Only this needs the true layout."""
    rows, cols = len(view), len(view[0])
    for row, col in grid.around(*mine, rows, cols):
        if (number := view[row][col]) in NUMBERS:
            marks = [(r, c) for r, c in grid.around(row, col, rows, cols) if view[r][c] in _MARKS]
            if len(marks) == int(number):
                flag = next((r, c) for r, c in marks if faces[r][c] != EXPLODED)
                return Verdict("wrong_flag", f"A wrong flag made the {number} look complete.", flag)
    return None


def examine_all(
    hits: Sequence[tuple[list[str], Cell]], mines: int, seconds: float
) -> list[Verdict]:
    """Each hit is the view before the move, and the mine."""
    deadline, counter = monotonic() + seconds, Counter()
    return [
        examine(view, mines, mine, counter) if monotonic() < deadline else UNEXAMINED
        for view, mine in hits
    ]


def examine(view: list[str], mines: int, mine: Cell, counter: Counter) -> Verdict:
    for position in windows(view, mines, mine):
        odds, at = settle(position, counter), position.index(mine)
        known = position.cells[at] == MINE
        risk = 1.0 if known else odds.risk(at) if odds.exact else None
        if position.safe:
            safe = position.cell(min(position.safe, key=distance_from(position, mine)))
            text = "The numbers proved it a mine" if known else "It was a needless guess"
            return Verdict(
                "safe_move", f"{text}, while another cell was provably safe.", safe, risk
            )
    if not odds.exact or risk is None:
        return Verdict(
            "unknown", "No safe move was found, but the board was too tangled to be sure."
        )
    least = min([*odds.frontier.values(), *[odds.rest_risk] * bool(odds.rest)])
    text = "No cell was safe, so a guess was forced. "
    text += "But the numbers proved this one a mine" if known else f"Its risk was {percent(risk)}"
    if percent(least) != percent(risk):
        text += f"; the least was {percent(least)}"
    return Verdict("forced_guess", f"{text}.", None, risk)
