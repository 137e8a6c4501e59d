"""Positions for the solver, and the slow, obvious way to weigh them."""

from fractions import Fraction
from itertools import combinations

import ms_toollib

from sweeproom.rules.board.setup import Setup
from sweeproom.solver import Solver
from sweeproom.solver.selfplay import opened, reveal
from tests.support.boards import Game

EXPERT = Setup(rows=16, cols=30, mines=99)


def around(row, col, rows, cols):
    near = [(r, c) for r in range(row - 1, row + 2) for c in range(col - 1, col + 2)]
    return [(r, c) for r, c in near if 0 <= r < rows and 0 <= c < cols and (r, c) != (row, col)]


def find(view, faces):
    return [(r, c) for r, line in enumerate(view) for c, face in enumerate(line) if face in faces]


def small_view(random):
    """Any cells open, some mines gone off, and flags that are as often wrong as right."""
    rows, cols = random.randint(1, 5), random.randint(3, 6)
    cells = [(r, c) for r in range(rows) for c in range(cols)]
    mines = set(random.sample(cells, random.randint(1, min(len(cells) // 2, 7))))
    safe = [cell for cell in cells if cell not in mines]
    shown = random.sample(safe, random.randint(max(len(cells) - 14, 0), len(safe) - 1))

    def face(cell):
        if cell in shown:
            return str(len(mines.intersection(around(*cell, rows, cols))))
        return random.choices("HFX", [16, 3, cell in mines])[0]

    return ["".join(face((r, c)) for c in range(cols)) for r in range(rows)], len(mines)


def layouts(view, mines, numbers=None):
    """Each set of mines that fits these numbers, or all of them. `mines` may be None, for any."""
    hidden, exploded = find(view, "HF"), set(find(view, "X"))
    needs = [
        (set(around(r, c, len(view), len(view[0]))), int(view[r][c]))
        for r, c in (find(view, "012345678") if numbers is None else numbers)
    ]
    counts = range(len(hidden) + 1) if mines is None else [mines - len(exploded)]
    tries = (exploded.union(some) for count in counts for some in combinations(hidden, count))
    return [each for each in tries if all(len(each & near) == need for near, need in needs)]


def brute_force(view, mines):
    fitting = layouts(view, mines)
    return {
        cell: Fraction(sum(cell in each for each in fitting), len(fitting))
        for cell in find(view, "HF")
    }


def mid_game(setup, seed, share):
    """A round with about this share of its safe cells open. It is spared its bad guesses."""
    game = opened(setup, (3, 3), b"%d" % seed)
    solver = Solver(game.view, game.mines)
    while game.left > (1 - share) * (setup.cells - setup.mines):
        solver.see(game.view)
        if not (cells := solver.safe()):
            faces = game.minefield.faces
            lucky = (cell for cell in find(game.view, "H") if faces[cell[0]][cell[1]] != "X")
            cells = [next(lucky)]
        reveal(game, cells)
    return game


def for_oracle(view):
    return [[10 if face == "H" else int(face) for face in line] for line in view]


def oracle_clears(board, start):
    """Play only what ms_toollib finds safe. Its own `is_solvable` gives up on some good boards."""
    game = Game(board)
    cells = [start]
    while cells:
        reveal(game.round, cells)
        if game.over:
            break
        chances, _ = ms_toollib.cal_probability_onboard(for_oracle(game.view), game.mines)
        cells = [(r, c) for r, c in find(game.view, "H") if abs(chances[r][c]) < 1e-12]
    return game.status == "won"
