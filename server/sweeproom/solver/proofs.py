"""The shortest argument for a cell that is known to be certain."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sweeproom.solver import rules
from sweeproom.solver.parts import count, spread
from sweeproom.solver.position import MINE, Position

MOST_NUMBERS = 48  # in one argument
_CELLS_TRIED = 12  # for arguments from several numbers
_STEPS = 100_000


class Proof(NamedTuple):
    rule: Literal["single", "count", "forced", "pair", "several", "all"]
    at: int
    numbers: Sequence[int]  # of a pair, the needy one first; if forced, the one beside `at` first
    mines: Sequence[int] = ()  # that the argument finds on its way

    @property
    def is_local(self) -> bool:
        """Whether its numbers are the whole argument, with no need of others or the mine count."""
        return self.rule not in ("count", "all")


def easiest(position: Position, cells: Sequence[int]) -> Proof:
    """A proof for one of these cells in a single step. Of equally easy ones, the first."""
    position.live = {number for number in position.changed if position.masks[number]}
    for at in cells:
        for number in position.numbers_around(at):
            if rules.single(position, number):
                return Proof("single", at, [number])
    if position.mines is not None and rules.by_count(position):
        return Proof("count", cells[0], [])
    for at in cells:
        for number in position.numbers_around(at):
            if proof := _forced(position, at, number):
                return proof
    for at in cells:
        for number in position.numbers_around(at):
            for pair in rules.pairs(position, number):
                if at in pair.mines or at in pair.safe:
                    return Proof("pair", at, [pair.needy, pair.sated])

    search = _Search(position)
    touching = [at for at in cells if position.numbers_around(at)][:_CELLS_TRIED]
    proofs = [Proof("several", at, numbers) for at in touching if (numbers := search.fewest(at))]
    if proofs:
        return min(proofs, key=lambda proof: len(proof.numbers))
    at = (touching or cells)[0]
    linked = search.linked(at) if touching else sorted(position.live, key=lambda n: abs(n - at))
    return Proof("all", at, linked[:MOST_NUMBERS])


def _forced(position: Position, at: int, number: int) -> Proof | None:
    """A cell is safe if single numbers force all the mines of a number beside it, unflagged."""
    forcers = {
        cell: other
        for cell in position.undecided_around(number)
        for other in position.numbers_around(cell)
        if rules.single(position, other) == MINE
    }
    if at in forcers or len(forcers) != position.need(number):
        return None
    return Proof("forced", at, [number, *sorted(set(forcers.values()))], list(forcers))


class _Search:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._steps = _STEPS

    def linked(self, at: int) -> list[int]:
        return spread(self._position, self._position.numbers_around(at)[0], MOST_NUMBERS)

    def fewest(self, at: int) -> list[int]:
        """Numbers that settle the cell between them, with none to spare. Empty if none is found."""
        linked = self.linked(at)
        tries = (linked[:size] for size in (6, 12, 24, MOST_NUMBERS) if size // 2 < len(linked))
        numbers = next((some for some in tries if self._settles(some, at)), [])
        for spare in reversed(numbers):
            if self._settles(others := [number for number in numbers if number != spare], at):
                numbers = others
        return numbers

    def _settles(self, numbers: list[int], at: int) -> bool:
        if self._steps <= 0 or not numbers:
            return False
        part, spent = count(self._position, numbers)
        self._steps -= spent
        return part is not None and any(at in cells for cells, _ in part.certain())
