"""The chance of a mine under each undecided cell."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import mul

from sweeproom.plurals import counted
from sweeproom.solver import rules
from sweeproom.solver.parts import Counter, Part
from sweeproom.solver.position import MINE, SAFE, Contradiction, Position

# How far the frontier's mine count may vary before weighing it exactly takes too long.
WIDEST_SPAN = 400

_UNSURE = 0.001  # an estimate stays this far from 0 and 1
_ALMOST = math.nextafter(1, 0)


@dataclass(slots=True)
class Odds:
    """A risk is 0 or 1 only if that is proved."""

    parts: list[Part]
    rest: int  # undecided cells that touch no number
    frontier: dict[int, float] = field(default_factory=dict)
    rest_risk: float = 0.0
    exact: bool = True
    log_layouts: float = math.inf  # of the whole board, if exact

    def risk(self, at: int) -> float:
        return self.frontier.get(at, self.rest_risk)

    def certain(self, position: Position) -> Iterator[tuple[int, int]]:
        """The cells that are SAFE or a MINE."""
        sure_of_rest = self.rest and self.rest_risk in (0, 1)
        for at in position.all_undecided() if sure_of_rest else self.frontier:
            if (risk := self.risk(at)) in (0, 1):
                yield at, MINE if risk else SAFE


def settle(position: Position, counter: Counter) -> Odds:
    """Decide every cell that can be, and weigh the others."""
    while True:
        rules.apply_local(position)
        odds = weigh(position, counter)
        if not (certain := list(odds.certain(position))):
            return odds
        for at, kind in certain:
            position.decide(at, kind)


def weigh(position: Position, counter: Counter) -> Odds:
    """Single numbers must have been applied."""
    parts, uncounted = counter.parts(position)
    rough = _rough_risks(position, uncounted)
    on_frontier = len(rough) + sum(len(box.cells) for part in parts for box in part.boxes)
    odds = Odds(parts, position.undecided - on_frontier, rough)
    span = sum(len(part.layouts) - 1 for part in parts)
    if position.mines is None:  # a piece of a board: it can prove things, but has no odds to give
        _estimate(odds, odds.rest / 2, span)
        return odds
    spare = position.mines_left - sum(part.fewest for part in parts)
    if not 0 <= spare <= span + odds.rest + len(rough):
        raise _miscounted(position, spare < 0)
    if uncounted or span > WIDEST_SPAN:
        _estimate(odds, spare - sum(rough.values()), span)
    elif not _weigh_exactly(odds, spare, span):
        raise _miscounted(position, None)
    return odds


def _weigh_exactly(odds: Odds, spare: int, span: int) -> bool:
    """`spare` is the mines beyond each part's fewest. False if they cannot be placed."""
    rest = odds.rest
    low, high = max(spare - rest, 0), min(spare, span)  # how many of them the frontier can take
    # The rest holds the others in C(rest, spare − taken) ways. Only the ratios matter, and
    # those are small integers even on a huge board.
    ways = [0] * (span + 1)
    ways[low] = first = math.perm(rest - spare + high, high - low)
    for taken in range(low, high):
        ways[taken + 1] = ways[taken] * (spare - taken) // (rest - spare + taken + 1)

    # later[i][t]: the ways to finish the board, given that the parts before i took t.
    later = [ways]
    for part in reversed(odds.parts):
        after, size = later[-1], len(part.layouts)
        shifts = range(len(after) - size + 1)
        later.append(
            [sum(map(mul, part.layouts, after[t : t + size])) for t in shifts]
            if size > 1
            else after
        )
    if not (total := later.pop()[0]):
        return False

    log_fixed, earlier = 0.0, [1]  # the ways for the parts so far to take each count
    for part in odds.parts:
        after, size = later.pop(), len(part.layouts)
        if size == 1:  # the mine count has no say in it
            log_fixed += math.log(part.layouts[0])
            _share(odds, part, [1])
            continue
        _share(odds, part, [sum(map(mul, earlier, after[k:])) for k in range(size)])
        grown = [0] * (len(earlier) + size - 1)
        for more, layouts in enumerate(part.layouts):
            for taken, count in enumerate(earlier, more):
                grown[taken] += count * layouts
        earlier = grown

    if rest:
        held = sum(count * ways[taken] * (spare - taken) for taken, count in enumerate(earlier))
        odds.rest_risk = _ratio(held, total * rest)
    log_first = _log_comb(rest, spare - low) - math.log(first)
    odds.log_layouts = math.log(total) + log_fixed + log_first
    return True


def _share(odds: Odds, part: Part, weights: list[int]) -> None:
    total = sum(map(mul, part.layouts, weights))
    for cells, mines in part.boxes:
        risk = _ratio(sum(map(mul, mines, weights)), total * len(cells))
        for at in cells:
            odds.frontier[at] = risk


def _estimate(odds: Odds, spare: float, span: int) -> None:
    """With so many cells, each further mine in a part is about equally unlikely."""
    odds.exact = False
    density = 0.5
    for _ in range(4):
        scale = 1 << 20
        mined = round(density * scale)
        taken = 0.0
        weights = {}
        for part in odds.parts:
            size = len(part.layouts)
            if size not in weights:
                weights[size] = [mined**k * (scale - mined) ** (size - k) for k in range(size)]
            shares = list(map(mul, part.layouts, weights[size]))
            taken += sum(map(mul, shares, range(size))) / sum(shares)
        density = _hedged((spare - taken) / odds.rest if odds.rest else spare / max(span, 1))
    for part in odds.parts:
        _share(odds, part, weights[len(part.layouts)])
    odds.rest_risk = density


def _rough_risks(position: Position, numbers: list[int]) -> dict[int, float]:
    shares: dict[int, list[float]] = {}
    for number in numbers:
        cells = position.undecided_around(number)
        for at in cells:
            shares.setdefault(at, []).append(position.need(number) / len(cells))
    return {at: _hedged(sum(each) / len(each)) for at, each in shares.items()}


def _ratio(some: int, all: int) -> float:
    """Rounding never turns a near thing into a certainty."""
    return some / all if some in (0, all) else min(some / all, _ALMOST) or math.ulp(0)


def _hedged(risk: float) -> float:
    return min(max(risk, _UNSURE), 1 - _UNSURE)


def _log_comb(cells: int, mines: int) -> float:
    return math.lgamma(cells + 1) - math.lgamma(mines + 1) - math.lgamma(cells - mines + 1)


def _miscounted(position: Position, too_few: bool | None) -> Contradiction:
    why = {True: ": its numbers need more", False: ": it has no space for so many", None: ""}
    mines = counted(position.mines or 0, "mine")
    return Contradiction(f"No layout fits this view with {mines}{why[too_few]}.")
