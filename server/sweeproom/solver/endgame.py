"""Perfect play, once few enough layouts are left to try them all."""

from itertools import combinations

from sweeproom.solver.odds import Odds
from sweeproom.solver.position import Position

MOST_LAYOUTS = 1000
MOST_CELLS = 200
STEPS = 300_000  # cells looked at

_PARTIAL_LAYOUTS = 20 * MOST_LAYOUTS


class _OutOfSteps(Exception):
    pass


def best_move(position: Position, odds: Odds) -> int | None:
    """The cell that wins in the most layouts, or None if the search is past its budget."""
    if position.undecided > MOST_CELLS:
        return None
    bits = {at: 1 << place for place, at in enumerate(position.all_undecided())}
    if not (layouts := _layouts(position, odds, bits)):
        return None

    # From here on, a set of layouts is an integer with a bit for each.
    cells = []
    for at, bit in bits.items():
        near = sum(bits[other] for other in position.undecided_around(at))
        showing: dict[int, int] = {}
        for place, layout in enumerate(layouts):
            if not layout & bit:
                number = (layout & near).bit_count()
                showing[number] = showing.get(number, 0) | 1 << place
        cells.append((at, sum(showing.values()), list(showing.values())))
    try:
        return _Search().best((1 << len(layouts)) - 1, cells)[1]
    except _OutOfSteps:
        return None


def _layouts(position: Position, odds: Odds, bits: dict[int, int]) -> list[int] | None:
    layouts, placed, left = [0], 0, position.mines_left
    for number in (number for part in odds.parts for number in part.numbers):
        near = [bits[at] for at in position.undecided_around(number)]
        fresh, touched = [bit for bit in near if not bit & placed], sum(near)
        layouts = [
            layout + sum(more)
            for layout in layouts
            if (short := position.need(number) - (layout & touched).bit_count()) >= 0
            and layout.bit_count() + short <= left
            for more in combinations(fresh, short)
        ]
        placed |= touched
        if len(layouts) > _PARTIAL_LAYOUTS:
            return None
    rest = [bit for bit in bits.values() if not bit & placed]
    return [
        layout + sum(more)
        for layout in layouts
        for more in combinations(rest, left - layout.bit_count())
    ]


# A cell, the layouts in which it is safe, and those again by the number that it shows.
_Cell = tuple[int, int, list[int]]


class _Search:
    def __init__(self) -> None:
        self._wins: dict[int, int] = {}
        self._steps = STEPS

    def best(self, layouts: int, cells: list[_Cell]) -> tuple[int, int | None]:
        """In how many of these layouts perfect play wins, and its first move."""
        self._steps -= len(cells)
        if self._steps < 0:
            raise _OutOfSteps
        moves, telling = [], []
        for cell in cells:
            at, safe, showing = cell
            if survivors := layouts & safe:
                outcomes = [outcome for shown in showing if (outcome := layouts & shown)]
                if len(outcomes) > 1:
                    if survivors == layouts:  # news for nothing: no move can be better
                        return sum(self._won(outcome, cells) for outcome in outcomes), at
                    moves.append((survivors.bit_count(), at, outcomes))
                    telling.append(cell)
        if not moves:  # nothing can be learnt, so one layout must be picked blind
            return 1, None

        most, choice = 0, None
        for hope, at, outcomes in sorted(moves, key=lambda move: -move[0]):
            for outcome in outcomes:
                if hope <= most:
                    break
                hope -= outcome.bit_count() - self._won(outcome, telling)
            if hope > most:
                most, choice = hope, at
        return most, choice

    def _won(self, layouts: int, cells: list[_Cell]) -> int:
        if not layouts & (layouts - 1):
            return 1
        if layouts not in self._wins:
            self._wins[layouts] = self.best(layouts, cells)[0]
        return self._wins[layouts]
