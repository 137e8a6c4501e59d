"""What a step costs someone who trains an agent, and what a server costs someone's test."""

import random
from functools import partial

import gymnasium
from popgym.envs.minesweeper import MineSweeperHard

from sweeproom import Game
from sweeproom.rules.board import grid
from sweeproom.rules.board.random_mines import seeded_key
from sweeproom.rules.board.round import Round
from sweeproom.sync import connect, create_room
from sweeproom.testing import run_server
from tests.benchmarks.boards import timed

GAMES = 300
SERVERS = 50
SIZES = {"8×8, 10": (8, 8, 10), "beginner": (9, 9, 10), "expert": (16, 30, 99)}


def digs_of(seed, size, is_careful):
    """Hidden cells at random, to the end. They are chosen beforehand, so no agent is timed."""
    game = Game(**size, seed=seed)
    cells, digs = game.board.find("H"), []
    random.Random(seed).shuffle(cells)
    for cell in cells:
        if game.over or game.board[cell] != "H":
            continue
        if not (is_careful and game.copy().reveal(*cell).status == "lost"):
            game.reveal(*cell)
            digs.append(cell)
    return digs


def on_the_rules(games, rows, cols, mines):
    for seed, digs in enumerate(games):
        game = Round.begin(grid.blank(rows, cols), mines, lives=1)
        game.lay(game.mines_for(*digs[0], seeded_key(str(seed), 1, digs[0])))
        for row, col in digs:
            game.apply(game.reveal(row, col))
        assert game.over


def on_game(games, size):
    for seed, digs in enumerate(games):
        game = Game(**size, seed=seed)
        for row, col in digs:
            game.reveal(row, col)
        assert game.over


def on_env(env, games):
    for seed, actions in enumerate(games):
        env.reset(seed=seed)
        for action in actions:
            terminated = env.step(action)[2]
        assert terminated


def popgym_digs(env, seed, is_careful):
    env.reset(seed=seed)
    cells, digs = [divmod(at, 8) for at in range(64)], []
    random.Random(seed).shuffle(cells)
    for cell in cells:
        if not (is_careful and env.hidden_grid[cell]):
            digs.append(cell)
            if env.step(cell)[2]:
                break
    return digs


def steps(runs, peers):
    print("Steps a second, with each game's set-up:")
    for is_careful in (True, False):
        for name, (rows, cols, mines) in SIZES.items():
            size = {"rows": rows, "cols": cols, "mines": mines}
            games = [digs_of(seed, size, is_careful) for seed in range(GAMES)]
            actions = [[row * cols + col for row, col in digs] for digs in games]
            env = gymnasium.make("sweeproom.gym:Minesweeper-v0", **size)
            works = {
                "rules": (games, partial(on_the_rules, games, rows, cols, mines)),
                "Game": (games, partial(on_game, games, size)),
                "environment": (games, partial(on_env, env, actions)),
            }
            if (rows, cols) == (peer := MineSweeperHard()).dims:
                theirs = [popgym_digs(peer, seed, is_careful) for seed in range(GAMES)]
                works["POPGym"] = theirs, partial(on_env, peer, theirs)
            times = timed(runs, *(work for _, work in works.values()))
            figures = [
                f"{what} {sum(map(len, played)) / seconds:,.0f} ({GAMES / seconds:,.0f} games)"
                for (what, (played, _)), seconds in zip(works.items(), times, strict=True)
            ]
            how = "cleared" if is_careful else "at random"
            print(f"{name}, {how}: {', '.join(figures)}; Game takes {times[1] / times[0]:.2f}×")


def fixture(runs, peers):
    def serve(with_a_move):
        for _ in range(SERVERS):
            with run_server() as server:
                if with_a_move:
                    with connect(create_room(server.url)) as room:
                        assert room.reveal(0, 0).seq == 1

    serve(True)  # the imports
    bare, used = timed(runs, partial(serve, False), partial(serve, True))
    print(
        f"A test's server, started and stopped: {1000 * bare / SERVERS:.1f} ms; "
        f"with a room, a client and a move: {1000 * used / SERVERS:.1f} ms"
    )
