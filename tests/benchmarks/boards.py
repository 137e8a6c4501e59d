"""Benchmarks of big boards, in this process."""

import json
import random
import time
import tracemalloc
from functools import partial
from statistics import median

from sweeproom.formats.board import FORMATS
from sweeproom.formats.reader import read_board
from sweeproom.formats.writer import write_board
from sweeproom.protocol.frames import split
from sweeproom.protocol.outgoing import Update
from sweeproom.rules.board import grid
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.round import Round
from tests.support.model import maze, random_board


def timed(runs, *works):
    """The median seconds of each, taking turns."""
    times = [[] for _ in works]
    for _ in range(runs):
        for own, work in zip(times, works, strict=True):
            start = time.perf_counter()
            work()
            own.append(time.perf_counter() - start)
    return [median(own) for own in times]


def reveal(game, row, col):
    outcome = game.reveal(row, col)
    game.apply(outcome)
    figures = {name: getattr(outcome, name) for name in outcome.__struct_fields__}
    split(Update(seq=1, by="p1", action="reveal", row=row, col=col, at=0, **figures))
    return game


def opened(side):
    game = Round.begin(grid.blank(side, side), side * side // 100, lives=1)
    game.lay(game.mines_for(side // 2, side // 2, b"key"))
    return reveal(game, side // 2, side // 2)


def cell_by_cell(side=1000):
    """Lay, flood and encode in the usual way: lists, a stack, and an object for each cell."""
    counts = [[0] * side for _ in range(side)]
    middle = side // 2
    for place in random.Random(1).sample(range(side * side), side * side // 100):
        row, col = divmod(place, side)
        if abs(row - middle) > 1 or abs(col - middle) > 1:
            for r, c in grid.around(row, col, side, side):
                counts[r][c] += 1
    seen = [[False] * side for _ in range(side)]
    seen[middle][middle] = True
    stack, cells = [(middle, middle)], []
    while stack:
        row, col = stack.pop()
        cells.append({"row": row, "col": col, "value": counts[row][col]})
        if not counts[row][col]:
            for r in range(max(row - 1, 0), min(row + 2, side)):
                for c in range(max(col - 1, 0), min(col + 2, side)):
                    if not seen[r][c]:
                        seen[r][c] = True
                        stack.append((r, c))
    json.dumps(cells)


def flood(runs, peers):
    usual, ours = timed(runs, cell_by_cell, lambda: opened(1000))
    print(
        f"1000×1000 at 1% mines, laid, flooded and encoded: {1000 * ours:.0f} ms, "
        f"{usual / ours:.0f}× faster than cell by cell"
    )


def growth(runs, peers):
    print("For each cell:      1% flood      maze     held   at the peak")
    for side in (256, 1000, 2048, 4096):
        field = Minefield.from_rows(maze(side, side))

        def walk(side=side, field=field):
            reveal(Round.begin(grid.blank(side, side), field.mines, 1, field), 0, 0)

        seconds = timed(runs, lambda side=side: opened(side), walk)
        tracemalloc.start()
        game = opened(side)
        held, peak = (size / (game.rows * game.cols) for size in tracemalloc.get_traced_memory())
        tracemalloc.stop()
        open_ns, maze_ns = (1e9 * each / side**2 for each in seconds)
        print(f"  {side:4}×{side:<4} {open_ns:13.0f} ns{maze_ns:7.0f} ns{held:7.1f} B{peak:8.1f} B")


def files(runs, peers):
    print("Reading a board file, for each cell: 250×250, 1000×1000")
    boards = [random_board(random.Random(1), side, side, 0.2) for side in (250, 1000)]
    for format in (name for name in FORMATS if name != "mbf"):
        readings = [partial(read_board, write_board(board, format), 10**6) for board in boards]
        small, big = timed(runs, *readings)
        print(f"  {format:9}{1e9 * small / 250**2:5.0f} ns{1e9 * big / 1000**2:5.0f} ns")
