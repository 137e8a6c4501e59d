"""The next move to suggest, and why."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from sweeproom.game.grid import FLAG, HIDDEN, Cell
from sweeproom.solver import guessing, proofs, wording
from sweeproom.solver.odds import Odds, settle
from sweeproom.solver.parts import Counter
from sweeproom.solver.position import MINE, Position, read_count, read_view
from sweeproom.solver.windows import distance_from, windows

_NEARBY_WINDOWS = 2


@dataclass(frozen=True)
class Hint:
    """`because` holds the numbers that prove it, and the known mines that those numbers touch.

    A `local` hint rests only on its cell, those in `because`, and their neighbours.
    """

    kind: Literal["safe", "mine", "guess"]
    row: int
    col: int
    risk: float
    exact: bool
    because: list[Cell]
    text: str
    local: bool = field(default=False, compare=False)  # so that one built without it is equal


def hint(view: Iterable[str], mines: int, near: Cell | None = None) -> Hint:
    """A wrong flag, or else the easiest certain move that is not yet made, or else a guess."""
    return find_hint(read_view(view), read_count(mines), near)


def find_hint(view: list[str], mines: int, near: Cell | None) -> Hint:
    return next(filter(None, _looks(view, mines, near)))


def nearby_hint(view: list[str], mines: int, near: Cell | None) -> Hint | None:
    """The same as `find_hint`, or None if that would have to look far."""
    return next(filter(None, islice(_looks(view, mines, near), _NEARBY_WINDOWS)), None)


def opening_hint(view: list[str]) -> Hint:
    """For a random board that is not yet laid."""
    middle = _middle(view)
    unflagged = ((row, line.find(HIDDEN)) for row, line in enumerate(view) if HIDDEN in line)
    row, col = middle if view[middle[0]][middle[1]] == HIDDEN else next(unflagged, middle)
    return Hint("safe", row, col, 0.0, True, [], "Dig anywhere: the first cell is always safe.")


def _middle(view: list[str]) -> Cell:
    return len(view) // 2, len(view[0]) // 2


def _looks(view: list[str], mines: int, near: Cell | None) -> Iterator[Hint | None]:
    """What is certain in each ever larger window, and last of all a guess."""
    near, counter = near or _middle(view), Counter()
    for seen in windows(view, mines, near):
        proved = seen.copy()
        odds = settle(proved, counter)
        yield _certain(view, seen, proved, near)
    yield _guess(view, proved, odds, counter)


def _certain(view: list[str], seen: Position, proved: Position, near: Cell) -> Hint | None:
    def flagged(at: int) -> bool:
        row, col = seen.cell(at)
        return view[row][col] == FLAG

    unflagged = []
    for at in proved.mined:
        if flagged(at):  # the team knows of it, and it is right, so an argument may lean on it
            seen.decide(at, MINE)
        else:
            unflagged.append(at)
    wrong = list(filter(flagged, proved.safe))
    if not (cells := wrong or proved.safe + unflagged):
        return None

    proof = proofs.easiest(seen, sorted(cells, key=distance_from(seen, near)))
    is_mine = proved.cells[proof.at] == MINE
    leant_on = {mine for number in proof.numbers for mine in seen.around(number, MINE)}
    because = [seen.cell(at) for at in (*proof.numbers, *sorted(leant_on))]
    text = wording.certainty(seen, proof, is_mine, is_flagged=bool(wrong))
    kind: Literal["mine", "safe"] = "mine" if is_mine else "safe"
    return Hint(kind, *seen.cell(proof.at), float(is_mine), True, because, text, proof.is_local)


def _guess(view: list[str], position: Position, odds: Odds, counter: Counter) -> Hint:
    at, why = guessing.choose(position, odds, counter)
    row, col = position.cell(at)
    text = wording.guess(odds.risk(at), odds.exact, why)
    if view[row][col] == FLAG:
        text += " Its flag is only a guess too; take it off first."
    because = [position.cell(number) for number in position.numbers_around(at)]
    return Hint("guess", row, col, odds.risk(at), odds.exact, because, text)
