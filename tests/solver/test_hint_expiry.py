"""A hint that outlives a move, at a client or on its way out of the server, is still true."""

import re
from collections import Counter
from random import Random

import pytest

from sweeproom.modes.rounds.jobs import _still_holds
from sweeproom.protocol import outgoing
from sweeproom.protocol.hint_expiry import expires
from sweeproom.solver import Hint, Solver, hint
from tests.support.boards import Game
from tests.support.positions import around, find

LOCAL = ["X1HHHHHM"]
TOSS = ["HHHMHMHMHM", "HHHHMHMHMH"]


def on_the_wire(found):
    return outgoing.Hint(by="p1", as_of=0, **vars(found))


def move(game, action, row, col):
    """Play a move, and give its update. A flag is put on or taken off."""
    on = {"on": game.view[row][col] == "H"} if action == "flag" else {}
    outcome = getattr(game, action)(row, col, **on)
    game.apply(outcome)
    figures = {name: getattr(outcome, name) for name in outcome.__struct_fields__}
    return outgoing.Update(seq=1, by="p2", action=action, row=row, col=col, at=0, **figures)


def random_move(game, random, flags):
    row, col = random.choice(find(game.view, "HF"))
    flagging = game.view[row][col] == "F" or random.random() < flags
    return move(game, "flag" if flagging else "reveal", row, col)


def random_round(random):
    rows, cols = random.randint(2, 6), random.randint(8, 14)
    board = ["".join(random.choices("HM", [3, 1], k=cols - 2)) + "HM" for _ in range(rows)]
    game = Game(board, lives=None).round
    for _ in range(random.randrange(rows * cols)):
        if not game.over:
            random_move(game, random, flags=0.1)
    return game


def check_true(given, then, now):
    """Its verdict, its risk, and all that its text says of the board."""
    cell, solver = (given.row, given.col), Solver(now.view, now.mines)
    assert now.view[cell[0]][cell[1]] == then.view[cell[0]][cell[1]]
    assert solver.probabilities()[cell] == pytest.approx(given.risk)
    if given.kind == "guess":
        assert not solver.certain().safe
        return
    if left := re.search(r"(\d+) mines? left to find", given.text):
        found = len(find(now.view, "X")) + len({*find(now.view, "F")} & {*solver.certain().mines})
        newly_proved = {*solver.certain().mines} - {*Solver(then.view, then.mines).certain().mines}
        assert now.mines - found + len({*find(now.view, "F")} & newly_proved) == int(left[1])
    for row, col in given.because:
        for r, c in [(row, col), *around(row, col, now.rows, now.cols)]:
            assert now.view[r][c] == then.view[r][c]


@pytest.mark.parametrize("seed", range(3))
def test_a_hint_that_survives_is_still_true(seed):
    random, survived = Random(seed), Counter()
    for _ in range(400):
        if (game := random_round(random)).over:
            continue
        then, given, shown = game.copy(), hint(game.view, game.mines), True
        assert not (given.local and (given.kind == "guess" or "left to find" in given.text))
        for _ in range(4):
            update = random_move(game, random, flags=0.5)
            shown = shown and not expires(on_the_wire(given), update)
            if game.over:
                assert not shown
                break
            announced = _still_holds(given, then, game)
            assert announced or not shown
            if announced:
                check_true(given, then, game)
            survived[given.kind] += shown
    assert min(survived[kind] for kind in ("safe", "mine", "guess")) > 20


@pytest.mark.parametrize(
    ("board", "action", "cell", "ends"),
    [
        (LOCAL, "flag", (0, 2), True),
        (LOCAL, "flag", (0, 3), True),
        (LOCAL, "flag", (0, 4), False),
        (LOCAL, "reveal", (0, 6), False),
        (LOCAL, "reveal", (0, 7), True),  # far away, but the round is lost
        (["XHHHHH"], "flag", (0, 5), True),  # it rests on the mine count
        (TOSS, "flag", (0, 8), False),
        (TOSS, "flag", (0, 4), True),
        (TOSS, "reveal", (0, 8), True),
    ],
)
def test_which_moves_end_a_hint(board, action, cell, ends):
    game = Game(board).round
    if board is TOSS:
        move(game, "reveal", 0, 0)
    given = on_the_wire(hint(game.view, game.mines, near=(0, 0)))
    assert expires(given, move(game, action, *cell)) == ends


def test_a_hint_built_without_local_equals_one_that_has_it():
    given = hint(["X1HHHH"], 2)
    assert given.local
    assert given == Hint("safe", 0, 2, 0.0, True, given.because, given.text)
