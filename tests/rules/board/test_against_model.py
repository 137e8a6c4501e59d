from random import Random

import pytest

from sweeproom.rules.board import flood
from tests.support.boards import Game
from tests.support.model import Model, maze, random_board


def play_at_random(random):
    density = random.choice([0, 0.02, 0.08, 0.15, 0.3, 0.8])
    board = random_board(random, random.randint(1, 12), random.randint(1, 14), density)
    lives = random.choice([1, 2, 5, None])
    game, model = Game(board, lives), Model(board, lives)
    for _ in range(80):
        cell = random.choice(list(model.cells))
        action = random.choice(["reveal", "flag", "chord", "chord"])
        if action == "reveal" and cell in model.mines and random.random() < 0.8:
            action = "flag"
        extra = {"on": random.random() < 0.7} if action == "flag" else {}
        before = dict(model.cells)
        getattr(model, action)(*cell, **extra)
        outcome = game.move(action, *cell, **extra)

        reported = [
            ((row, col + i), char)
            for row, col, text in (outcome.cells if outcome else [])
            for i, char in enumerate(text)
        ]
        assert reported == [item for item in model.cells.items() if before[item[0]] != item[1]]
        for figure in ("view", "status", "lives", "flags", "left"):
            assert getattr(game, figure) == getattr(model, figure), (figure, board)
        if game.over:
            break
    return game.status


@pytest.mark.parametrize("strip", [1, 3, 8, flood.STRIP])
def test_the_engine_agrees_with_the_model(strip, monkeypatch):
    monkeypatch.setattr(flood, "STRIP", strip)  # narrow strips put their seams on small boards
    endings = {play_at_random(Random(f"{strip} {seed}")) for seed in range(150)}
    assert endings >= {"playing", "won", "lost"}


def test_a_long_maze_floods_without_recursion():
    board = maze(8, 2500)
    game, model = Game(board), Model(board)
    game.reveal(0, 0)
    model.reveal(0, 0)
    assert (game.view, game.status) == (model.view, "won")


def test_flood_steps_grow_no_faster_than_the_cells(monkeypatch):
    steps = []
    stretch = flood._stretch
    monkeypatch.setattr(flood, "_stretch", lambda *bits: steps.append(1) or stretch(*bits))
    for side in (40, 160):
        steps.clear()
        Game(maze(side, side)).reveal(0, 0)
        assert side < len(steps) < side * side
