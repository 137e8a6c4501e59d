"""`sweeproom.Game`."""

import copy
import pickle
import random
import subprocess
import sys

import msgspec
import numpy as np
import pytest

from sweeproom import Game, errors
from sweeproom.sync import connect, create_room

WALL = ["HH", "MM", "HH", "HH"]
FIGURES = ("status", "over", "lives", "left", "mines", "flags", "rows", "cols", "seq")


def state_of(game):
    return list(game.board), [getattr(game, name) for name in FIGURES]


def answer(game, action, *arguments):
    try:
        reply = getattr(game, action)(*arguments)
    except errors.Refused as error:
        return type(error), error.message
    return {**msgspec.structs.asdict(reply), "id": None, "at": None}


@pytest.mark.parametrize(
    "settings",
    [
        {"seed": 1, "lives": None},
        {"preset": "beginner", "seed": "a b", "lives": 3},
        {"rows": 8, "cols": 12, "mines": 30, "seed": 2, "no_guess": True, "lives": 9},
        {"board": "HHH\nMMH\nHHH\nHHH\n", "start": (3, 0)},
    ],
)
def test_it_answers_every_move_as_a_room_does(sweeproom_server, settings):
    game, dice = Game(**settings), random.Random(1)
    with connect(create_room(sweeproom_server.url, **settings)) as room:
        for _ in range(150):
            assert state_of(game) == state_of(room)
            move = [dice.choice(["reveal", "reveal", "flag", "chord"])]
            move += dice.randrange(-1, game.rows), dice.randrange(game.cols)
            move += [dice.random() < 0.7] * (move[0] == "flag")
            assert answer(game, *move) == answer(room, *move)
    assert game.status != "ready"


@pytest.mark.parametrize(
    "make_copy",
    [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["method", "copy", "deepcopy", "pickle"],
)
def test_a_copy_has_the_same_mines_and_its_own_moves(make_copy):
    game = Game(preset="expert")
    early = make_copy(game)
    game.reveal(8, 8)
    assert early.board.find("012345678") == []
    early.reveal(8, 8)
    assert state_of(early) == state_of(game)

    late, cell = make_copy(game), game.board.find("H")[0]
    late.flag(*cell)
    assert (late.board[cell], game.board[cell], game.flags) == ("F", "H", 0)


def test_games_with_no_seed_differ():
    first, second = Game(preset="expert"), Game(preset="expert")
    assert first.reveal(8, 8).cells != second.reveal(8, 8).cells


def test_numpy_values_work_offline_and_in_a_room(sweeproom_server):
    mines = np.zeros((100, 100), np.int8)
    mines[0, 1] = 1
    settings = {"board": mines, "lives": np.int64(2)}
    with connect(create_room(sweeproom_server.url, **settings)) as room:
        for game in (Game(**settings), room):
            assert game.reveal(*np.array([99, 99], np.int8)).left == 1
            game.flag(*np.array([0, 1]))
            assert game.chord(*np.array([1, 0])).status == "won"


@pytest.mark.parametrize(
    ("settings", "error", "words"),
    [
        ({"preset": "hard"}, errors.BadSettings, "one of beginner"),
        ({"rows": 9}, errors.BadSettings, "columns and of mines"),
        ({"rows": 10**6, "cols": 10**6, "mines": 1}, errors.BadSettings, "from 1 to 4096"),
        ({"mode": "race"}, errors.BadSettings, "needs a room"),
        ({"size": 9}, errors.BadMessage, "unknown field `size`"),
        ({"lives": "3"}, errors.BadMessage, "`lives`"),
        ({"board": ["HM", "H"]}, errors.BadBoard, "(?i)row"),
        ({"board": object()}, TypeError, "object"),
    ],
)
def test_a_wrong_setting_is_named(settings, error, words):
    with pytest.raises(error, match=words):
        Game(**settings)


def test_a_cell_is_two_integers():
    with pytest.raises(TypeError, match="float"):
        Game(board=WALL).reveal(1.0, 0)


def test_a_no_guess_board_that_does_not_exist_is_refused_and_nothing_changes():
    game = Game(rows=2, cols=5, mines=1, no_guess=True)
    with pytest.raises(errors.NoGuessFailed):
        game.reveal(0, 2)
    assert (game.status, game.board) == ("ready", ["HHHHH"] * 2)


def test_a_plain_install_needs_no_extra_and_says_what_the_environment_needs():
    code = """if True:
        import sys
        sys.modules.update(dict.fromkeys(["gymnasium", "numpy", "mcp", "pytest"]))
        import sweeproom, sweeproom.testing
        with sweeproom.testing.run_server() as server:
            print(sweeproom.sync.create_room(server.url, id="demo").id, sweeproom.Game().status)
        import sweeproom.gym
    """
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "demo ready\n", done.stderr
    assert 'pip install ".[gym]"' in done.stderr.splitlines()[-1]
