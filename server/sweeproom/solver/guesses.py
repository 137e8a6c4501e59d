"""Which cell to try when none is certain. The least risky is often not the best."""

import math
from collections.abc import Iterator
from heapq import nsmallest
from itertools import chain, islice
from typing import Literal

from sweeproom.solver import endgame, rules
from sweeproom.solver.odds import Odds, weigh
from sweeproom.solver.parts import Counter, Part
from sweeproom.solver.position import MINE, SAFE, UNDECIDED, Contradiction, Position

Why = Literal["endgame", "coin toss", "progress", "safest"]

MOST_CANDIDATES = 20
MOST_NUMBERS = 400  # on the frontier; looking ahead weighs them all again for each outcome
STEPS = 2_000_000

_WORTH_A_LOOK = 0.88  # of the best chance of surviving
_FOR_PROGRESS = 0.03  # what a guess gains for surely leading to a safe move
_FOR_A_SECOND = 0.2  # how much the runner-up counts among the guesses that would follow
_AWAY_FROM_NUMBERS = 6  # candidates


def choose(position: Position, odds: Odds, counter: Counter) -> tuple[int, Why]:
    """Every cell of the position that is certain must have been decided."""
    if not position.undecided:
        raise ValueError("Every safe cell is open, so there is no move left to make.")
    if odds.log_layouts < math.log(endgame.MOST_LAYOUTS) and (
        at := endgame.best_move(position, odds)
    ):
        return at, "endgame"
    if odds.exact and (at := next(_coin_tosses(position, odds), None)):
        return at, "coin toss"

    def appeal(at: int) -> tuple[float, int, int]:
        # With fewer undecided neighbours, a number is likelier to settle them.
        return odds.risk(at), position.masks[at].bit_count(), at

    away = nsmallest(_AWAY_FROM_NUMBERS, set(_off_frontier(position, odds)), key=appeal)
    candidates = nsmallest(MOST_CANDIDATES, chain(odds.frontier, away), key=appeal)
    if not odds.exact or len(position.live) > MOST_NUMBERS:
        return candidates[0], "safest"

    best, choice = 0.0, candidates[0]
    floor = _WORTH_A_LOOK * (1 - odds.risk(choice))
    until = counter.spent + STEPS
    for at in candidates:
        safety = 1 - odds.risk(at)
        if counter.spent > until or (best and safety < max(floor, best / (1 + _FOR_PROGRESS))):
            break
        if (promise := _promise(position, odds, counter, at, to_beat=best)) > best:
            best, choice = promise, at
    return choice, "safest" if odds.risk(choice) == odds.risk(candidates[0]) else "progress"


def _promise(position: Position, odds: Odds, counter: Counter, at: int, to_beat: float) -> float:
    """The chance of surviving this guess and the move after it, with a little for progress."""
    unseen, promise = 1 - odds.risk(at), 0.0
    near = position.undecided_around(at)
    likeliest = sum(map(odds.risk, near))
    for mines in sorted(range(len(near) + 1), key=lambda mines: abs(mines - likeliest)):
        if unseen < 1e-4 or promise + unseen * (1 + _FOR_PROGRESS) <= to_beat:
            break
        after = position.copy()
        after.show(at, position.found[at] + mines)
        try:
            rules.apply_singles(after)
            then = weigh(after, counter)
        except Contradiction:
            continue
        if not then.exact:
            return 0.0
        chance = math.exp(then.log_layouts - odds.log_layouts)
        if chance > (1 - odds.risk(at)) * (1 - 1e-9):
            return 0.0  # its number is known already, so the risk would buy nothing
        risks = nsmallest(2, chain(then.frontier.values(), [then.rest_risk] * min(then.rest, 2)))
        first, second = [*[0.0] * (len(after.safe) - 1), *risks, 0.0, 0.0][:2]
        outlook = 1 - first - _FOR_A_SECOND * (second - first) if first else 1 + _FOR_PROGRESS
        promise += chance * outlook
        unseen -= chance
    return promise


def _off_frontier(position: Position, odds: Odds) -> Iterator[int]:
    """Of the cells that touch no number, the corners and those beside the frontier."""
    if not odds.rest:
        return
    rows, cols = (0, position.rows - 1), (0, position.cols - 1)
    corners = [position.index((row, col)) for row in rows for col in cols]
    beside = (near for at in odds.frontier for near in position.undecided_around(at))
    others = (at for at in position.all_undecided() if at not in odds.frontier)
    for at in chain(corners, beside, islice(others, 500)):
        if position.cells[at] == UNDECIDED and at not in odds.frontier:
            yield at


def _coin_tosses(position: Position, odds: Odds) -> Iterator[int]:
    """Guesses that no other move can ever spare us. Made now, their numbers may yet help."""
    for part in odds.parts:
        for cells, _ in part.boxes:
            # Twins that hold one mine at most: either both are safe, or it is a toss.
            if (
                len(cells) == 2
                and any(position.need(number) == 1 for number in position.numbers_around(cells[0]))
                and _look_alike(position, cells[:1], cells[1:])
            ):
                yield cells[0]
        if part.layouts == [2] and _look_alike(position, *_both_layouts(position, part)):
            yield part.boxes[0].cells[0]


def _both_layouts(position: Position, part: Part) -> tuple[list[int], list[int]]:
    trial = position.copy()
    trial.decide(part.boxes[0].cells[0], SAFE)
    rules.apply_singles(trial)
    cells = [at for box in part.boxes for at in box.cells]
    return trial.mined, [at for at in cells if trial.cells[at] != MINE]


def _look_alike(position: Position, these: list[int], those: list[int]) -> bool:
    """Whether each cell that might yet open sees as many mines in these cells as in those."""
    balance: dict[int, int] = {}
    for cells, sign in ((these, 1), (those, -1)):
        for near in (near for at in cells for near in position.undecided_around(at)):
            balance[near] = balance.get(near, 0) + sign
    return not any(tilt for at, tilt in balance.items() if at not in these and at not in those)
