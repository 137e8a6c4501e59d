"""`board`: the whole board, for a client that keeps no mirror."""

import pytest

from sweeproom.protocol.bundle import MAX_FRAME
from sweeproom.protocol.frames import fits_as_rows
from sweeproom.rules.board.setup import SeriesSettings
from tests.support.races import MINES, OPENED, RACE, SAFE
from tests.support.servers import Room
from tests.support.turns import OfflineRoom

pytestmark = pytest.mark.anyio

WALL = ["HH", "MM", "HH", "HH"]


def test_it_goes_to_the_asker_alone_who_may_be_a_spectator():
    room = OfflineRoom("\n".join(WALL))
    ada, watcher = room.host(), room.join(watch=True)
    ada.reveal(3, 0)
    heard, entries = ada.heard, room.entries
    reply = watcher.ask("board")
    assert (reply["type"], reply["seq"], reply["board"]) == ("board", 1, ["HH", "HH", "22", "00"])
    assert (ada.heard, room.entries) == (heard, entries)


async def test_it_is_what_http_shows_after_a_move_on_another_node(serve, redis_url):
    here = await serve(store=redis_url).room(WALL)
    there = Room(serve(store=redis_url), here.id, here.token)
    ada, bo = await here.host(), await there.join()
    await ada.reveal(3, 0)
    reply, view = await bo.ask("board"), await here.look()
    del reply["id"], view["players"]
    assert reply == {"type": "board", **view} == (await there.post("board")).json()


async def test_it_waits_for_the_senders_slow_move(serve, solver_gate):
    ada = await (await serve().room(preset="beginner", no_guess=True)).join()
    solver_gate.clear()
    await ada.send("reveal", row=3, col=3)
    await ada.send("board")
    await ada.ask("ping")
    solver_gate.set()
    assert (await ada.expect("board"))["board"][3][3] == "0"


def test_in_a_race_it_is_the_board_that_the_connection_follows():
    room = OfflineRoom("\n".join(RACE["board"]), mode="race", start=(0, 0), countdown=0)
    ada, bo, cy, watcher = room.host(), room.join(), room.join(), room.join(watch=True)
    ada.ask("start")
    seq = ada.reveal(*SAFE[0])["seq"]
    cy.reveal(*MINES[0])
    own = ada.ask("board")
    assert (own["seq"], own["board"][2]) == (seq, "1HHH21")
    assert bo.ask("board")["board"] == OPENED
    assert cy.ask("board")["board"][2:] == ["HXHH21", "HHHHHH"]  # lost, but with no mines shown
    assert watcher.ask("follow", team="p1")["code"] == "forbidden"
    assert watcher.ask("board")["board"] == ["HHHHHH"] * 4
    ada.ask("finish")
    watcher.ask("follow", team="p1")
    assert watcher.ask("board") == ada.ask("board") != bo.ask("board")


@pytest.mark.parametrize("cols", [125, 720, 4096])
def test_the_biggest_that_is_sent_fits_in_a_frame(cols):
    rows = max(rows for rows in range(1, 4097) if fits_as_rows(rows, cols))
    size = {"rows": rows, "cols": cols, "mines": 9, "lives": 2**53}
    race = {"mode": "race", "series": SeriesSettings(pause=1 / 3)}
    ada = OfflineRoom(options={"max_cells": 2_000_000}, **race, **size).host()
    assert len(ada.ask("board", id="\0" * 32)["board"]) == rows
    assert MAX_FRAME - 8000 < len(ada.bundles[-1].frames(batch=True)[0]) <= MAX_FRAME


def test_one_that_is_too_large_is_refused_with_no_heavy_work():
    room = OfflineRoom(rows=1000, cols=1000, mines=9)
    ada, room.on_thread = room.host(), False
    refusal = ada.ask("board")
    assert refusal["code"] == "too_large"
    assert "`GET /api/rooms/room`" in refusal["message"]


def test_a_big_one_is_charged_by_its_size():
    room = OfflineRoom(options={"cells_per_minute": 20_000}, rows=200, cols=300, mines=9)
    ada = room.host()  # its welcome costs as much
    assert [ada.ask("board").get("code") for _ in range(3)] == [None, None, "rate_limited"]


async def test_over_http_it_has_no_limit_and_a_world_names_what_to_use(serve):
    server = serve()
    room = await server.room(rows=1000, cols=600, mines=9)
    assert len((await room.post("board")).json()["board"]) == 1000
    assert "send `board`" in (await room.post("view")).json()["message"]
    await server.http("POST", "/api/worlds", json={"id": "land"})
    refusal = (await server.http("POST", "/api/worlds/land/moves", json={"type": "board"})).json()
    assert refusal["code"] == "bad_message"
    assert "Send `view`" in refusal["message"]
