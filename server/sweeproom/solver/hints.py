"""The next move to suggest, and why."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from sweeproom.phrases import Phrase
from sweeproom.rules.board.grid import EXPLODED, FLAG, HIDDEN, Cell
from sweeproom.solver import explanations, guesses, proofs, rules
from sweeproom.solver.odds import Odds, settle
from sweeproom.solver.parts import Counter
from sweeproom.solver.position import MINE, SAFE, UNDECIDED, Position, read_count, read_view
from sweeproom.solver.windows import distance_from, windows

_NEARBY_WINDOWS = 2
_MOST_FLAGS_BEFORE_A_GUESS = 10  # a few make the guess easier to see; more only put it off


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
    phrases: list[Phrase] = field(default_factory=list, compare=False, repr=False)


def hint(view: Iterable[str], mines: int, near: Cell | None = None) -> Hint:
    """A wrong flag, or else the easiest certain move towards a safe cell, or else a guess."""
    return find_hint(read_view(view), read_count(mines), near)


def find_hint(view: list[str], mines: int, near: Cell | None) -> Hint:
    return next(filter(None, _looks(view, mines, near)))


def nearby_hint(view: list[str], mines: int, near: Cell | None) -> Hint | None:
    """The same as `find_hint`, or None if that would have to look far."""
    return next(filter(None, islice(_looks(view, mines, near), _NEARBY_WINDOWS)), None)


def local_hint(seen: Position, near: Cell) -> Hint | None:
    """By single numbers and pairs alone, on a piece of a board that has no doubtful flag."""
    proved = seen.copy()
    rules.apply_local(proved)
    cells = proved.safe + proved.mined
    return _certain(None, seen, proved, cells, near) if cells else None


def opening_hint(view: list[str]) -> Hint:
    """For a random board that is not yet laid."""
    middle = _middle(view)
    unflagged = ((row, line.find(HIDDEN)) for row, line in enumerate(view) if HIDDEN in line)
    row, col = middle if view[middle[0]][middle[1]] == HIDDEN else next(unflagged, middle)
    text, phrases = explanations.joined([explanations.OPENING])
    return Hint("safe", row, col, 0.0, True, [], text, phrases=phrases)


def _middle(view: list[str]) -> Cell:
    return len(view) // 2, len(view[0]) // 2


def _looks(view: list[str], mines: int, near: Cell | None) -> Iterator[Hint | None]:
    """A way to a safe cell in each ever larger window. Failing that, a flag or a guess."""
    near, counter, near_end = near or _middle(view), Counter(), _is_near_end(view, mines)
    for seen in windows(view, mines, near):
        proved = seen.copy()
        odds = settle(proved, counter)
        unflagged = _trust_right_flags(view, seen, proved)
        if not proved.safe:
            yield None
            continue
        wrong = [at for at in proved.safe if _is_flagged(view, seen, at)]
        helpful = [] if near_end else [at for at in unflagged if _helps(proved, at)]
        found = _certain(view, seen, proved, wrong or proved.safe + helpful, near)
        if not (found.local or wrong or near_end):  # any flag makes the mine count easier to use
            found = _certain(view, seen, proved, proved.safe + unflagged, near)
        yield found
    if 0 < len(unflagged) <= _MOST_FLAGS_BEFORE_A_GUESS or (unflagged and not proved.undecided):
        yield _certain(view, seen, proved, unflagged, near)
    yield _guess(view, proved, odds, counter)


def _is_near_end(view: list[str], mines: int) -> bool:
    """Whether it takes fewer digs to finish than it would take flags to mark the mines."""
    cells = "".join(view)
    unflagged = mines - cells.count(FLAG) - cells.count(EXPLODED)
    return cells.count(HIDDEN) - unflagged < unflagged


def _is_flagged(view: list[str], position: Position, at: int) -> bool:
    row, col = position.cell(at)
    return view[row][col] == FLAG


def _trust_right_flags(view: list[str], seen: Position, proved: Position) -> list[int]:
    """An argument may lean on a proved mine that the team knows of. Returns the other mines."""
    unflagged = []
    for at in proved.mined:
        if _is_flagged(view, seen, at):
            seen.decide(at, MINE)
        else:
            unflagged.append(at)
    return unflagged


def _helps(proved: Position, mine: int) -> bool:
    """Whether a flag on it would say something about a cell that may yet be dug."""
    return any(
        proved.around(number, SAFE) or proved.around(number, UNDECIDED)
        for number in proved.numbers_around(mine)
    )


def _certain(
    view: list[str] | None, seen: Position, proved: Position, cells: list[int], near: Cell
) -> Hint:
    proof = proofs.easiest(seen, sorted(cells, key=distance_from(seen, near)))
    is_mine = proved.cells[proof.at] == MINE
    leant_on = {mine for number in proof.numbers for mine in seen.around(number, MINE)}
    because = [seen.cell(at) for at in (*proof.numbers, *sorted(leant_on.union(proof.mines)))]
    is_flagged = view is not None and _is_flagged(view, seen, proof.at)
    text, phrases = explanations.joined(explanations.certainty(seen, proof, is_mine, is_flagged))
    kind: Literal["mine", "safe"] = "mine" if is_mine else "safe"
    row, col = seen.cell(proof.at)
    return Hint(kind, row, col, float(is_mine), True, because, text, proof.is_local, phrases)


def _guess(view: list[str], position: Position, odds: Odds, counter: Counter) -> Hint:
    at, why = guesses.choose(position, odds, counter)
    row, col = position.cell(at)
    said = explanations.guess(odds.risk(at), odds.exact, why, view[row][col] == FLAG)
    text, phrases = explanations.joined(said)
    because = [position.cell(number) for number in position.numbers_around(at)]
    return Hint("guess", row, col, odds.risk(at), odds.exact, because, text, phrases=phrases)
