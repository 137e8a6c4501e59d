"""A big board makes only some requests costly."""

import threading
from contextlib import nullcontext

import msgspec
import pytest
from msgspec.structs import replace

from sweeproom.engine.actor import TooHeavy
from sweeproom.modes.rounds import welcomes
from sweeproom.protocol.frames import EncodedCells, split
from sweeproom.protocol.outgoing import Welcome
from sweeproom.rooms.requests import Join
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rules.board import grid
from sweeproom.rules.board.round import Round
from tests.support.hosted import HostedRoom, Person
from tests.support.players import until
from tests.support.turns import OfflineRoom, Player

STRIPES = ["MHHH" * 50] * 100


@pytest.mark.parametrize(
    ("message", "heavy"),
    [
        ({"type": "ping"}, False),
        ({"type": "chat", "text": "hello"}, False),
        ({"type": "flag", "row": 0, "col": 0}, False),
        ({"type": "reveal", "row": 0, "col": 1}, False),
        ({"type": "reveal", "row": 0, "col": 2}, True),
        ({"type": "reveal", "row": 0, "col": 0}, True),
        ({"type": "restart"}, True),
    ],
)
def test_a_request_is_weighed_by_what_it_may_do(message, heavy):
    room = OfflineRoom("\n".join(STRIPES))
    request, room.on_thread = room.join().request(**message), False
    with pytest.raises(TooHeavy) if heavy else nullcontext():
        room.draft(request)


@pytest.mark.parametrize(
    ("watch", "fields"), [(True, {}), (False, {"round": 9}), (False, {"first": True})]
)
@pytest.mark.parametrize("col", [0, 2], ids=["a mine", "a flood"])
def test_a_refused_reveal_is_light_so_that_its_time_shows_nothing(col, watch, fields):
    room = OfflineRoom("\n".join(STRIPES))
    room.join().reveal(0, 1)
    player, room.on_thread = room.join(watch=watch), False
    assert player.reveal(0, col, **fields)["type"] == "error"


@pytest.mark.anyio
async def test_light_requests_do_not_wait_for_the_worker_thread(serve, monkeypatch):
    server = serve()
    ada, bo = [await (await server.room(STRIPES)).join() for _ in range(2)]
    reached, release, reveal = threading.Event(), threading.Event(), Round.reveal

    def held(game, row, col, **guards):
        if col == 2:
            reached.set()
            release.wait()
        return reveal(game, row, col, **guards)

    monkeypatch.setattr(Round, "reveal", held)
    await bo.send("reveal", row=0, col=2)
    try:
        await until(reached.is_set)
        replies = [await ada.ask("ping"), await ada.flag(0, 0), await ada.reveal(0, 1)]
    finally:
        release.set()
    assert [reply["type"] for reply in replies] == ["pong", "update", "update"]


def test_a_big_welcome_is_encoded_once_until_the_board_changes():
    room = OfflineRoom("\n".join(["MH0H" * 250] * 200))
    ada, bo = room.join(), room.join()
    ada.flag(199, 996)
    cy = room.join()
    first, second, third = (player.bundles[0].messages[-1] for player in (ada, bo, cy))
    assert first is second
    assert (b'[199,996,"F"]' in first, b'[199,996,"F"]' in third) == (False, True)


@pytest.mark.parametrize("rows", [1, *range(158, 170), 300])
def test_ready_cells_give_the_same_bytes_on_either_side_of_a_frame(rows):
    welcome = msgspec.convert(OfflineRoom().join().heard[0], Welcome)
    welcome.room = "r" * 10_000
    runs = grid.shown(["HH0H" * 250] * rows)
    assert EncodedCells(runs).fill(welcome) == split(replace(welcome, cells=runs))


def test_a_big_welcome_is_charged_and_a_small_one_is_not():
    options = {"cells_per_minute": 5000}
    big, small = OfflineRoom("\n".join(STRIPES), options), OfflineRoom(options=options)
    assert [big.join().ending for _ in range(3)] == [None, None, "rate_limited"]
    assert len(big.state.seats) == 3
    assert {small.join().ending for _ in range(30)} == {None}


@pytest.mark.parametrize("col", [0, 2], ids=["a mine", "a flood"])
def test_so_is_one_from_a_caller_who_can_get_no_seat(col):
    room = HostedRoom("\n".join(STRIPES), max_seats=1)
    room.on_thread = False
    assert room.post(Person(), "reveal", row=0, col=col)["code"] == "room_full"


def test_a_joiner_who_is_turned_away_pays_for_no_board():
    room = OfflineRoom("\n".join(STRIPES))
    turn = room.draft(Join(Player(room), Caller(room.limits, "a wrong token")))
    assert turn.charges == []


def test_a_change_of_mode_encodes_a_small_board_once_for_everyone(monkeypatch):
    room, encoded = OfflineRoom(rows=100, cols=100, mines=10), []
    host, *others = room.host(), *(room.join() for _ in range(20))
    room.join().reveal(0, 0)
    room.join()
    monkeypatch.setattr(
        welcomes, "EncodedCells", lambda runs: encoded.append(runs) or EncodedCells(runs)
    )
    host.ask("restart", settings={"mode": "race"})
    assert {other.heard[-2]["type"] for other in others} == {"welcome"}
    assert len(encoded) == 1
