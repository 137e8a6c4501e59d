"""The frontier, split into parts that share no cell, and each part's layouts counted."""

from collections.abc import Iterable, Sequence
from math import comb, inf
from typing import NamedTuple

from sweeproom.solver.position import MINE, SAFE, Position

# A step is about a microsecond. Budgets are in steps, so that results never depend on the machine.
PART_STEPS = 200_000
BOARD_STEPS = 2_000_000

_WAYS = [list(enumerate(comb(size, mines) for mines in range(size + 1))) for size in range(9)]
_FIELD, _GUARD = 5, 16
KEPT_BYTES = 32 * 2**20
# What Python takes for each, at most.
_PART_BYTES, _NUMBER_BYTES, _BOX_BYTES, _INT_BYTES = 600, 150, 300, 44


class Box(NamedTuple):
    """Cells that touch the same numbers, and so have the same chances."""

    cells: list[int]
    mines: list[int]  # in the box, summed over the layouts in each entry of `Part.layouts`


class Part(NamedTuple):
    numbers: Sequence[int]
    fewest: int  # mines
    layouts: list[int]  # how many have `fewest` mines, one more, and so on
    boxes: list[Box]

    def certain(self) -> Iterable[tuple[list[int], int]]:
        """The cells that are SAFE or a MINE whatever the mine count."""
        total = sum(self.layouts)
        for cells, mines in self.boxes:
            if (held := sum(mines)) in (0, total * len(cells)):
                yield cells, MINE if held else SAFE


class Counter:
    """Counts parts, and remembers them, since a move leaves most parts as they were."""

    def __init__(self) -> None:
        self._known: dict[frozenset[int], Part | None] = {}
        self.size = 0  # the bytes that those hold, or a little more
        self.spent = 0  # steps, in all

    def parts(self, position: Position) -> tuple[list[Part], list[int]]:
        """The parts that could be counted, and the numbers of those that were past the budget."""
        if self.size > KEPT_BYTES:
            self._known, self.size = {}, 0
        self.spent += 5 * len(position.live)
        until = self.spent + BOARD_STEPS
        cells, masks, found = position.cells, position.masks, position.found
        parts, uncounted = [], []
        for numbers in split(position):
            key = frozenset([(n << 8 | masks[n]) << 4 | cells[n] - found[n] for n in numbers])
            if key not in self._known and self.spent < until:
                # Starting from the far end keeps few numbers half done at a time.
                ordered = spread(position, numbers[-1]) if len(numbers) > 4 else numbers
                self._known[key], spent = count(position, ordered)
                self.size += _size(numbers, self._known[key])
                self.spent += spent
            if part := self._known.get(key):
                parts.append(part)
            else:
                uncounted += numbers
        return parts, uncounted


def _size(numbers: Sequence[int], part: Part | None) -> int:
    size = _PART_BYTES + len(numbers) * _NUMBER_BYTES
    if part:
        tally = len(part.layouts) * (_INT_BYTES + max(part.layouts).bit_length() // 7)
        size += tally + sum(_BOX_BYTES + tally + len(box.cells) * _INT_BYTES for box in part.boxes)
    return size


def split(position: Position) -> list[list[int]]:
    groups, seen = [], set[int]()
    for number in sorted(position.live):
        if number not in seen:
            groups.append(spread(position, number))
            seen.update(groups[-1])
    return groups


def spread(position: Position, first: int, enough: float = inf) -> list[int]:
    """The numbers linked to this one through undecided cells, the nearest first."""
    live, steps = position.live, position.steps
    numbers, seen = [first], {first}
    for number in numbers:
        if len(numbers) >= enough:
            break
        for at in position.undecided_around(number):
            if at not in seen:
                seen.add(at)
                for step in steps:
                    if (other := at + step) in live and other not in seen:
                        seen.add(other)
                        numbers.append(other)
    return numbers


def count(position: Position, numbers: Sequence[int]) -> tuple[Part | None, int]:
    """Count the layouts that meet these numbers. Gives None if past the budget, and the steps used.

    It fills one box at a time, and merges the layouts that leave each number needing the same.
    Two things are packed into integers, so that one operation does the work of a loop:

    - A state has a field for each number: its need, under a guard bit that a shortfall clears.
    - A tally has a field for each count of mines. Multiplying two tallies convolves them.
    """
    if len(numbers) ** 3 > PART_STEPS * 500:
        return None, 0
    start = guards = room = 0
    touches: dict[int, int] = {}
    for place, number in enumerate(numbers):
        unit = 1 << _FIELD * place
        guards += _GUARD * unit
        start += (_GUARD + position.need(number)) * unit
        for at in position.undecided_around(number):
            touches[at] = touches.get(at, 0) + unit
            room += unit
    boxes: dict[int, list[int]] = {}
    for at, units in touches.items():
        boxes.setdefault(units, []).append(at)

    width = len(touches) + 4  # holds any count of layouts, times the eight cells of a box
    cost, steps = 2 + (len(touches) // 50) ** 3, 0  # long tallies are slow to multiply
    layers = []
    tallies = {start: 1}
    for units, cells in boxes.items():
        room -= len(cells) * units
        ceiling = room + 2 * guards  # no number may need more mines than it has cells left
        edges, reached = [], dict[int, int]()
        for state, tally in tallies.items():
            for mines, ways in _WAYS[len(cells)]:
                after = state - mines * units
                if after & (ceiling - after) & guards == guards:
                    arriving = tally * ways << mines * width
                    reached[after] = reached.get(after, 0) + arriving
                    edges.append((state, after, mines, ways, arriving))
        layers.append((cells, edges))
        tallies = reached
        if (steps := steps + cost * len(edges)) > PART_STEPS:
            return None, steps
    if not tallies:
        raise position.contradiction(numbers[0])

    total = tallies[guards]
    fewest = ((total & -total).bit_length() - 1) // width
    shifts = range(fewest * width, total.bit_length(), width)
    field = (1 << width) - 1
    counted = []
    onward = {guards: 1}  # for each state, the tally of the ways to finish from it
    for cells, edges in reversed(layers):
        before, held = dict[int, int](), 0
        for state, after, mines, ways, arriving in edges:
            if rest := onward.get(after):
                before[state] = before.get(state, 0) + (rest * ways << mines * width)
                if mines:
                    held += mines * arriving * rest
        onward = before
        counted.append(Box(cells, [held >> shift & field for shift in shifts]))
    return Part(numbers, fewest, [total >> shift & field for shift in shifts], counted), steps
