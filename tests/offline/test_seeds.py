"""A seed gives the same board in every release. When one of these fails, the code is at fault."""

from hashlib import sha256

import pytest

from sweeproom import Game
from sweeproom.sync import connect, connect_world, create_room, create_world

SEED = "pinned"
EXPERT, RACE = {"preset": "expert"}, {"mode": "race", "countdown": 0}


def digest(rows):
    return sha256("".join(rows).encode()).hexdigest()[:12]


def test_a_games_board():
    game = Game(preset="beginner", seed=SEED)
    game.reveal(3, 4)
    game.reveal(1, 1)
    mines = [(1, 1), (1, 6), (1, 8), (2, 8), (5, 3), (6, 5), (7, 3), (7, 4), (7, 5), (8, 0)]
    assert game.board.find("XM") == mines


@pytest.mark.parametrize(
    ("settings", "round", "pinned"),
    [
        ({"preset": "beginner"}, 1, "11a1797c720e"),
        ({"preset": "beginner"}, 2, "4cd539ad0341"),
        (EXPERT, 1, "818c662fc156"),
        ({"rows": 9, "cols": 9, "mines": 60}, 1, "0e1e75f878c3"),
        ({**EXPERT, "no_guess": True}, 1, "4396a07b85fb"),
        ({"rows": 20, "cols": 20, "mines": 150, "no_guess": True}, 1, "88793c2f177f"),
        ({**EXPERT, **RACE}, 1, "7d7cd1115b38"),
        ({**EXPERT, **RACE, "no_guess": True}, 1, "98ded4a11dd4"),
    ],
)
def test_a_rooms_board(sweeproom_server, settings, round, pinned):
    with connect(create_room(sweeproom_server.url, seed=SEED, **settings)) as room:
        while room.round < round:
            room.restart()
        if room.race:
            room.start()
            room.wait_to_move()
        else:
            room.reveal(3, 4)
        while not room.over:
            room.reveal(*room.board.find("H")[0])
        assert digest(room.board_file().decode().split()) == pinned


def test_a_worlds_land(sweeproom_server):
    with connect_world(create_world(sweeproom_server.url, seed=SEED, freeze=0)) as world:
        for _ in range(150):
            land = world.cells(-8, -8, 32, 32)
            hidden = land.find("H")
            world.reveal(
                *next(c for c in hidden if any(land[n].isdigit() for n in land.around(*c)))
            )
        assert digest(world.cells(-32, -32, 64, 64)) == "7ae95d3a2fb5"
