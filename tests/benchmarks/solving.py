"""Benchmarks of the solver, in this process."""

import time
from functools import partial
from random import Random
from statistics import median

import ms_toollib

from sweeproom.rules.board.setup import Setup
from sweeproom.solver import NoGuessFailed, no_guess_board, probabilities
from sweeproom.solver.hints import find_hint
from sweeproom.solver.selfplay import interval, play_seeded
from tests.benchmarks.boards import timed
from tests.support.positions import EXPERT, find, for_oracle, mid_game

GAMES = 10_000


def odds(runs, peers):
    times, furthest = [], 0
    for seed in range(200):
        view = mid_game(EXPERT, seed, share=0.5).view
        theirs = partial(ms_toollib.cal_probability_onboard, for_oracle(view), 99)
        times.append(timed(runs, lambda view=view: probabilities(view, 99).grid(), theirs))
        a, b = probabilities(view, 99), theirs()[0]
        furthest = max(furthest, *(abs(a[r, c] - b[r][c]) for r, c in find(view, "H")))
    ours, theirs = (median(each) for each in zip(*times, strict=True))
    print(
        f"Probabilities on 200 half-cleared expert boards: {1000 * ours:.2f} ms, "
        f"{ours / theirs:.1f}× ms_toollib's {1000 * theirs:.2f} ms; at most {furthest:.0e} apart"
    )


def no_guess(runs, peers):
    def lay(rows, cols, mines, seed):
        start = time.perf_counter()
        try:
            no_guess_board(rows, cols, mines, (rows // 2, cols // 2), seed)
        except NoGuessFailed:
            return None
        return time.perf_counter() - start

    oracle = partial(ms_toollib.laymine_solvable, 16, 30, 99, 8, 15, 100_000)
    pairs = [(lay(16, 30, 99, seed), *timed(1, oracle)) for seed in range(300)]
    expert, theirs = (median(each) for each in zip(*pairs, strict=True))
    print(
        f"A no-guess expert board: {1000 * expert:.1f} ms, "
        f"{expert / theirs:.2f}× ms_toollib's {1000 * theirs:.1f} ms"
    )
    for rows, cols, mines, tries in [
        (16, 30, 170, 100),
        (50, 50, 1000, 20),
        (250, 250, 12_500, 20),
        (1000, 1000, 200_000, runs),
        (1000, 1000, 250_000, runs),
    ]:
        times = list(filter(None, (lay(rows, cols, mines, seed) for seed in range(tries))))
        print(
            f"  {cols}×{rows}, {mines:,} mines: {len(times)} of {tries}, "
            f"{1000 * median(times):,.1f} ms, "
            f"{median(times) / (rows * cols) / (expert / 480):.1f}× expert's time for each cell"
        )


def hints(runs, peers):
    def times(game, count, random):
        view = game.view
        beside_hidden = [(r, c) for r, c in find(view, "12345678") if "H" in view[r][c : c + 2]]
        places = random.choices(beside_hidden, k=count)
        return timed(runs, *(partial(find_hint, view, game.mines, near) for near in places))

    random = Random(1)
    small = [t for seed in range(100) for t in times(mid_game(EXPERT, seed, 0.5), 1, random)]
    big = times(mid_game(Setup(rows=1000, cols=1000, mines=200_000), 1, 0.5), 100, random)
    print(
        f"A hint on a half-cleared board: expert {1000 * median(small):.2f} ms; "
        f"1000×1000 {1000 * median(big):.1f} ms, {median(big) / median(small):.1f}×, "
        f"and {1000 * max(big):.1f} ms at most"
    )


def wins(runs, peers):
    setup = Setup(rows=16, cols=30, mines=99, seed="benchmark")
    start = time.perf_counter()
    won = sum(play_seeded(setup, (3, 3), number).won for number in range(GAMES))
    low, high = interval(won, GAMES)
    print(
        f"Expert, opened at row 3, column 3: {won / GAMES:.2%} of {GAMES:,} won "
        f"({low:.1%} to {high:.1%}), {1000 * (time.perf_counter() - start) / GAMES:.0f} ms a game"
    )
