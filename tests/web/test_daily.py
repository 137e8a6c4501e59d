"""The daily board: one board a day for everyone, its table, and what stays secret."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing

import pytest

import sweeproom
from sweeproom import Identity
from tests.support.players import PATIENCE
from tests.support.races import until_phase
from tests.support.servers import Room, run_controlled, run_server
from tests.support.winning import clear_board

pytestmark = pytest.mark.anyio

DAY = 86_400
ADMIN = "a-long-enough-admin-token"


@pytest.fixture
def start(serve):
    """A server at the beginning of a day, so that midnight never falls inside a test."""

    def start(**options):
        server = serve(run_controlled, no_rate_limits=True, admin_token=ADMIN, **options)
        skip_to_midnight(server)
        return server

    return start


def skip_to_midnight(server):
    server.controls.advance_to((int(time.time()) // DAY + 1) * DAY * 1000)


def by_header(connection):
    name = connection.headers.get("x-user") or connection.query_params.get("user")
    return Identity(name, name) if name else Identity("visitor", "Visitor")


async def room_of(server, user):
    made = await server.http("POST", "/api/rooms", json={"daily": True}, headers={"x-user": user})
    return Room(server, **made.json())


async def opened(room, name="Ada", **query):
    player = await room.host(name=name, **query)
    await open_again(room, player)
    return player


async def open_again(room, player):
    room.server.controls.advance_to((await player.ask("start"))["starts_at"])
    await until_phase(player, "running")
    await player.catch_up()


async def win(player):
    while safe := player.mirror["status"] == "playing" and certain(player).safe:
        for cell in safe:
            await player.reveal(*cell)
    assert player.mirror["status"] == "won"


async def hit_a_mine(room, player):
    while not (mines := [c for c in certain(player).mines if player.board[c[0]][c[1]] == "H"]):
        await player.reveal(*next(iter(certain(player).safe)))
    await player.reveal(*mines[0])
    room.server.controls.advance(5)


def certain(player):
    return sweeproom.solver.Solver(player.board, 40).certain()


async def table(server, results=0, date=""):
    """Once it has so many results, as a room reports in the background."""
    async with asyncio.timeout(PATIENCE):
        while True:
            found = (await server.http("GET", f"/api/daily?date={date}")).json()
            if len(found["results"]) >= results:
                return found
            await asyncio.sleep(0.005)


def names(found):
    return [result["names"] for result in found["results"]]


async def test_a_day_has_one_board_in_every_room_and_after_a_restart(start, store_address):
    server = start(store=store_address)
    first = await opened(await server.room(daily=True))
    settings, today = first.heard[0]["settings"], (await table(server))["date"]
    assert {name: settings[name] for name in ("daily", "mode", "teams", "seeded")} == {
        "daily": today,
        "mode": "race",
        "teams": 1,
        "seeded": False,
    }
    assert (settings["lives"], settings["no_guess"], settings["hints"]) == (3, True, False)

    server.controls.restart()
    assert (await opened(await server.room(daily=True))).board == first.board
    server.controls.advance(DAY)
    assert (await opened(await server.room(daily=True))).board != first.board


async def test_another_store_has_another_board(start):
    one, other = [await opened(await start().room(daily=True)) for _ in range(2)]
    assert one.board != other.board


async def test_wins_are_ranked_by_time_and_name_no_room(start, store_address):
    server = start(store=store_address)
    slow, quick = await server.room(daily=True), await server.room(daily=True)
    await slow.join(name="Cy")
    ada = await opened(slow)
    await hit_a_mine(slow, ada)
    server.controls.advance(600)
    await win(ada)
    await win(await opened(quick, "<b>Bo"))

    found = await table(server, 2)
    shown = [(r["rank"], sorted(r["names"]), r["mines_hit"]) for r in found["results"]]
    assert shown == [(1, ["<b>Bo"], 0), (2, ["Ada", "Cy"], 1)]
    ended = (await server.http("GET", f"/api/rooms/{slow.id}/rounds/1")).json()
    assert found["results"][1]["time"] == ended["ended_at"] - ended["started_at"]
    assert slow.id not in json.dumps(found)
    assert (await sweeproom.daily_table(server.url)).results[0].names == ["<b>Bo"]

    server.controls.advance_to(found["ends_at"])
    server.controls.restart()
    assert await table(server, date=found["date"]) == found
    assert (await table(server))["results"] == []


async def test_only_a_rooms_first_attempt_counts(start):
    server = start()
    room = await server.room(daily=True)
    ada = await opened(room)
    opening = ada.board
    assert (await ada.ask("restart"))["settings"]["practice"]
    await open_again(room, ada)
    assert ada.board == opening
    await win(ada)
    await win(await opened(await server.room(daily=True, practice=True)))

    # A restart before the opening has shown nothing.
    room = await server.room(daily=True)
    bo = await room.host(name="Bo")
    await bo.ask("start")
    assert not (await bo.ask("restart"))["settings"]["practice"]
    await open_again(room, bo)
    await win(bo)
    assert names(await table(server, 1)) == [["Bo"]]


async def test_with_logins_only_a_persons_first_attempt_counts(start):
    server = start(identify=by_header)

    async def play(*users):
        room = await room_of(server, users[0])
        for user in users[1:]:
            await room.join(user=user)
        return await opened(room, user=users[0])

    await play("ada")  # and walks away
    await win(await play("ada"))
    await win(await play("bo", "ada"))
    await win(await play("bo"))
    await win(await play("cy"))
    assert names(await table(server, 1)) == [["cy"]]


async def test_whoever_is_gone_before_the_opening_has_made_no_attempt(start):
    server = start(identify=by_header)
    room = await room_of(server, "ada")
    ada, bo, cy = (
        await room.host(user="ada"),
        await room.join(user="bo"),
        await room.join(user="cy"),
    )
    await bo.socket.close()
    while (await ada.expect("player"))["player"]["online"]:
        pass
    starts_at = (await ada.ask("start"))["starts_at"]
    await cy.send("leave")
    await cy.socket.wait_closed()
    server.controls.advance_to(starts_at)
    await until_phase(ada, "running")
    assert set("".join((await room.join(user="bo")).board)) == {"H"}
    await ada.catch_up()
    await win(ada)
    assert (await server.http("GET", f"/api/rooms/{room.id}/rounds/1")).json()["status"] == "won"

    for user in ("bo", "cy"):
        await win(await opened(await room_of(server, user), user=user))
    assert sorted(names(await table(server, 3))) == [["ada"], ["bo"], ["cy"]]


async def test_a_win_after_midnight_does_not_count(start):
    server = start()
    today = await table(server)
    ada, bo = [await opened(await server.room(daily=True), name) for name in ("Ada", "Bo")]
    await win(ada)
    server.controls.advance_to(today["ends_at"])
    await win(bo)
    server.controls.restart()  # which waits for the reports
    assert names(await table(server, date=today["date"])) == [["Ada"]]


async def test_no_route_shows_the_layout_until_the_day_ends(start):
    server = start()
    room = await server.room(daily=True)
    await win(await opened(room))
    late, path = await room.join(), f"/api/rooms/{room.id}"

    assert set("".join([*late.board, *(await room.look())["board"]])) == {"H"}
    assert (await late.ask("follow", team="t1"))["code"] == "forbidden"
    assert (await late.ask("team", team="t1"))["code"] == "forbidden"
    assert (await server.http("GET", f"{path}/boards")).json()["code"] == "forbidden"
    for token in (None, room.token):
        ended = (await server.http("GET", f"{path}/rounds/1", token)).json()
        assert [ended[name] for name in ("board", "cells", "post_mortem")] == [[], [], []]
        assert (ended["start"], ended["status"]) == (None, "won")
        for part in ("moves", "board"):
            refusal = (await server.http("GET", f"{path}/rounds/1/{part}", token)).json()
            assert refusal["code"] == "round_unfinished"

    assert ended["withheld_until"] == (await table(server))["ends_at"]
    server.controls.advance_to(ended["withheld_until"])
    ended = (await server.http("GET", f"{path}/rounds/1")).json()
    assert "".join(ended["board"]).count("M") == 40
    assert (await server.http("GET", f"{path}/rounds/1/moves")).json()["moves"]


@pytest.mark.parametrize("settings", [{"lives": None}, {"mode": "coop"}, {"open_view": True}])
async def test_new_settings_leave_the_daily_board_and_its_secret_behind(start, settings):
    server = start()
    room = await server.room(daily=True)
    ada = await opened(room)
    shown = (await ada.ask("restart", settings=settings))["settings"]
    assert (shown["daily"], shown["seeded"], shown["teams"]) == (None, False, None)
    path = f"/api/rooms/{room.id}/rounds/1/board"
    assert (await server.http("GET", path)).json()["code"] == "round_unfinished"


async def test_bad_requests_name_their_cause(start):
    server = start()
    refusal = (await server.http("POST", "/api/rooms", json={"daily": True, "lives": 9})).json()
    assert (refusal["code"], refusal["field"]) == ("bad_settings", "lives")
    for date in ("today", "2026-02-30", "20261225", "2026-W52-5"):
        refusal = (await server.http("GET", f"/api/daily?date={date}")).json()
        assert (refusal["code"], refusal["field"]) == ("bad_message", "date")
    assert (await table(server, date="9999-12-31"))["results"] == []
    room = await server.room(daily=True)
    for kind, body in (("bots", {}), ("seats", {"name": "Me again"})):
        reply = await server.http("POST", f"/api/rooms/{room.id}/{kind}", room.token, json=body)
        assert reply.json()["code"] == "forbidden"


async def test_an_admin_removes_a_result_for_good(start):
    server = start()
    room = await server.room(daily=True)
    await win(await opened(room, "Rude"))
    found = await table(server, 1)
    path = f"/api/admin/daily/{found['date']}/{found['results'][0]['id']}"
    assert (await server.http("DELETE", path, room.token)).status_code == 401
    assert (await server.http("DELETE", path, ADMIN)).status_code == 204
    assert (await server.http("DELETE", path, ADMIN)).status_code == 404

    server.controls.restart()
    await room.look()  # which reports its rounds again
    await win(await opened(await server.room(daily=True), "Bo"))
    assert names(await table(server, 1)) == [["Bo"]]


async def test_looking_at_the_table_stores_nothing(tmp_path):
    with run_server(store=str(tmp_path / "rooms.db")) as server:
        await table(server)
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as db:
        assert db.execute("SELECT id FROM rooms").fetchall() == []


async def test_a_win_that_a_crash_kept_from_the_table_enters_when_its_room_loads(start, tmp_path):
    store = str(tmp_path / "rooms.db")
    with run_controlled(store=store, no_rate_limits=True) as server:
        skip_to_midnight(server)
        room = await server.room(daily=True)
        await win(await opened(room))
        before = await table(server, 1)
        await server.hang_up()
    with closing(sqlite3.connect(store)) as db, db:
        db.execute("DELETE FROM entries WHERE room LIKE 'daily:%' AND number > 1")

    room.server = server = start(store=store)
    assert (await table(server, date=before["date"]))["results"] == []
    await room.look()
    assert await table(server, 1, before["date"]) == before


async def test_nodes_share_the_board_and_the_table(serve, redis_url):
    nodes = [serve(store=redis_url, no_rate_limits=True) for _ in range(2)]

    async def play(node, other):
        room = await node.room(daily=True)
        await Room(other, room.id, None).join(watch=1)  # so that both nodes report it
        player = await room.host()
        await player.ask("start")
        await until_phase(player, "running")
        return player.heard[0]["settings"]["daily"], await clear_board(room, room.token)

    (day, one), (_, other) = await asyncio.gather(play(*nodes), play(*reversed(nodes)))
    assert one["board"] == other["board"]
    tables = [await table(node, 2, day) for node in nodes]
    assert tables[0] == tables[1]
    assert len(tables[0]["results"]) == 2


async def test_a_crowds_row_names_a_few_and_counts_the_rest(start):
    room = await start().room(daily=True)
    for number in range(40):
        await room.join(name=f"Pupil {number}")
    await win(await opened(room))
    (result,) = (await table(room.server, 1))["results"]
    assert (len(result["names"]), result["players"]) == (8, 41)
