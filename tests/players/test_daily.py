"""The daily board: one board a day for everyone, its table, and what stays secret."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing

import pytest

import sweeproom
from sweeproom import Identity
from sweeproom.modes.daily.table import Attempted, Table
from sweeproom.modes.daily.tables import DailyTables
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.rules.board import days
from sweeproom.store.interface import StoreError
from tests.support.people import new_player
from tests.support.players import PATIENCE
from tests.support.races import of_type, until_phase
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
    server.midnight = (int(time.time()) // DAY + 1) * DAY
    server.controls.advance_to(server.midnight * 1000)


def by_header(connection):
    name = connection.headers.get("x-user") or connection.query_params.get("user")
    return Identity(name, name) if name else Identity("visitor", "Visitor")


async def room_of(server, user):
    made = await server.http("POST", "/api/rooms", json={"daily": True}, headers={"x-user": user})
    return Room(server, **made.json())


async def daily(server, name="Ada", **fields):
    """A new player's room."""
    return await (await new_player(server, name)).room(daily=True, **fields)


async def opened(room, **query):
    player = await room.host(**query)
    await open_again(room, player)
    return player


async def open_again(room, player):
    room.server.controls.advance_to((await player.ask("start"))["starts_at"])
    await until_phase(player, "running")
    await player.catch_up()
    player.controls = room.server.controls


async def win(player, seconds=30):
    player.controls.advance(seconds)
    while safe := player.mirror["status"] == "playing" and certain(player).safe:
        for cell in safe:
            await player.reveal(*cell)
    assert player.mirror["status"] == "won"
    await player.catch_up()
    return of_type(player, "race")[-1]["unranked"]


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
    slow, quick = await daily(server), await daily(server, "<b>Bo")
    await (await (await new_player(server, "Cy")).join(slow)).ask("ready")
    ada = await opened(slow)
    await hit_a_mine(slow, ada)
    server.controls.advance(600)
    await win(ada)
    await win(await opened(quick))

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
    room = await daily(server)
    ada = await opened(room)
    opening = ada.board
    assert (await ada.ask("restart"))["settings"]["practice"]
    await open_again(room, ada)
    assert ada.board == opening
    assert await win(ada) == "practice"
    assert await win(await opened(await daily(server, practice=True))) == "practice"

    # A restart before the opening has shown nothing.
    room = await daily(server, "Bo")
    bo = await room.host()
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
            await (await room.join(user=user)).ask("ready")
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
    for each in (bo, cy):
        await each.ask("ready")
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
    ada.controls = server.controls
    await win(ada)
    assert (await server.http("GET", f"/api/rooms/{room.id}/rounds/1")).json()["status"] == "won"

    for user in ("bo", "cy"):
        await win(await opened(await room_of(server, user), user=user))
    assert sorted(names(await table(server, 3))) == [["ada"], ["bo"], ["cy"]]


async def test_a_win_after_the_date_has_ended_everywhere_is_late(start):
    server = start()
    today = await table(server)
    ada, bo = [await opened(await daily(server, name)) for name in ("Ada", "Bo")]
    waiting = await daily(server, "Cy")
    server.controls.advance_to(today["ends_at"] - 60_000)
    assert [await win(ada), await win(bo), await win(await opened(waiting))] == [
        None,
        "late",
        "late",
    ]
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
    room = await daily(server, "Rude")
    await win(await opened(room))
    found = await table(server, 1)
    path = f"/api/admin/daily/{found['date']}/{found['results'][0]['id']}"
    assert (await server.http("DELETE", path, room.token)).status_code == 401
    assert (await server.http("DELETE", path, ADMIN)).status_code == 204
    assert (await server.http("DELETE", path, ADMIN)).status_code == 404

    server.controls.restart()
    await win(await opened(await daily(server, "Bo")))
    assert names(await table(server, 1)) == [["Bo"]]


async def test_looking_at_the_table_stores_nothing(tmp_path):
    with run_server(store=str(tmp_path / "rooms.db")) as server:
        await table(server)
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as db:
        assert db.execute("SELECT id FROM rooms").fetchall() == []


async def test_a_win_that_a_crash_kept_from_the_table_enters_with_no_visit(
    start, tmp_path, monkeypatch
):
    async def crash(*arguments):
        raise StoreError("The power is off.")

    server = start(store=str(tmp_path / "rooms.db"))
    with monkeypatch.context() as patch:
        patch.setattr(DailyTables, "finish", crash)
        await win(await opened(await daily(server)))
        await server.hang_up()
        server.controls.restart()
        assert (await table(server))["results"] == []
    server.controls.restart()
    assert (names(await table(server, 1)), await server.metric("rooms")) == ([["Ada"]], 0)


async def test_nodes_share_the_board_the_table_and_each_first_try(serve, redis_url, monkeypatch):
    monkeypatch.setattr(days, "FASTEST_WIN", 0)
    nodes = [serve(store=redis_url, no_rate_limits=True) for _ in range(2)]
    people, day = [await new_player(nodes[0]) for _ in range(2)], (await table(nodes[0]))["date"]

    async def play(person, node):
        room = await person.on(node).room(daily=True, date=day)
        player = await room.host()
        unranked = (await player.ask("start"))["unranked"]
        await until_phase(player, "running")
        return unranked or "", (await clear_board(room, room.token))["board"]

    tries = await asyncio.gather(*(play(person, node) for person in people for node in nodes))
    assert sorted(unranked for unranked, _ in tries) == ["", "", "second_try", "second_try"]
    assert all(board == tries[0][1] for _, board in tries)
    tables = [await table(node, 2, day) for node in nodes]
    assert tables[0] == tables[1]
    assert len(tables[0]["results"]) == 2


async def test_a_crowds_row_names_a_few_and_counts_the_rest(start):
    room = await daily(server := start())
    for number in range(40):
        await (await (await new_player(server, f"Pupil {number}")).join(room)).ask("ready")
    await win(await opened(room))
    (result,) = (await table(room.server, 1))["results"]
    assert (len(result["names"]), result["players"]) == (8, 41)


async def test_a_second_try_says_so_whenever_its_room_was_made(start):
    ada = await new_player(server := start())
    first, second = await ada.room(daily=True), await ada.room(daily=True)
    await (await opened(first)).ask("restart")
    again = await opened(second)
    assert (await ada.join(second)).welcome["race"]["unranked"] == await win(again) == "second_try"
    assert (await server.http("GET", f"/api/rooms/{second.id}/rounds/1")).json()[
        "unranked"
    ] == "second_try"
    found = await ada.get("/api/daily")
    assert (found["results"], found["you"], found["attempt"]["status"]) == ([], None, "abandoned")


async def test_clicks_that_were_practised_are_not_ranked_whoever_sends_them(start):
    ada = await new_player(server := start())
    reasons = [await win(await opened(await ada.room(daily=True, practice=True)))]
    reasons.append(await win(await opened(await ada.room(daily=True))))
    reasons.append(await win(await opened(await server.room(daily=True))))
    assert reasons == ["practice", "second_try", "no_player"]
    assert (await ada.get("/api/daily"))["results"] == []


async def test_a_pace_that_no_person_reaches_is_not_ranked(start, monkeypatch):
    assert [days.unranked_win("2026-12-25", 0, time) for time in (1300, 5000)] == ["too_fast", None]
    monkeypatch.setattr(days, "FASTEST_WIN", 600_000)  # however slow this machine is
    room = await daily(start())
    assert await win(await opened(room)) == "too_fast"
    found = await room.server.get("/api/daily")
    assert (found["results"], found["attempt"]["unranked"]) == ([], "too_fast")


async def test_the_opening_waits_until_the_try_is_stored(start, monkeypatch):
    async def fail(*arguments):
        raise StoreError("The disk is full.")

    room = await daily(start())
    ada = await room.host()
    with monkeypatch.context() as patch:
        patch.setattr(DailyTables, "enter", fail)
        assert (await ada.ask("start"))["code"] == "unavailable"
    assert (await room.look())["race"]["phase"] == "lobby"
    await ada.ask("start")
    assert (await room.server.get("/api/daily"))["attempt"]["room"] == room.id


async def test_a_streak_follows_the_players_own_dates(start):
    ada = await new_player(server := start())
    # 15:00, and then 18:00 on the next day, in Los Angeles: two dates apart in UTC.
    for hours in (23, 50):
        server.controls.advance_to(at := 1000 * (server.midnight + 3600 * hours))
        local = days.day_of(at - 8 * 3_600_000)
        assert await win(await opened(await ada.room(daily=True, date=local))) is None
    assert ((me := await ada.me())["streak"], me["days"][-1]) == (2, local)

    server.controls.advance_to(days.end_of(local) + 1000 * DAY - 60_000)
    assert (await ada.me())["streak"] == 2
    server.controls.advance(60)
    missed = days.day_of(days.start_of(local) + 2000 * DAY)
    assert await win(await opened(await ada.room(daily=True, date=missed))) == "practice"
    assert ((me := await ada.me())["streak"], me["longest_streak"]) == (0, 2)


async def test_a_date_is_open_from_when_it_begins_anywhere(start):
    server = start()
    tomorrow = days.day_of(1000 * (server.midnight + DAY))
    for date in (tomorrow, "9999-12-31", "0001-01-01", "today", ""):
        refusal = (
            await server.http("POST", "/api/rooms", json={"daily": True, "date": date})
        ).json()
        assert (refusal["code"], refusal["field"]) == ("bad_settings", "date")
    assert (await server.http("POST", "/api/rooms", json={"date": tomorrow})).json()[
        "field"
    ] == "date"
    server.controls.advance(10 * 3600)
    settings = (await (await server.room(daily=True, date=tomorrow)).look())["settings"]
    assert (settings["daily"], settings["practice"]) == (tomorrow, False)


async def test_a_friend_who_looks_away_keeps_their_try(start):
    room = await daily(server := start())
    bo, cy = await new_player(server, "Bo"), await new_player(server, "Cy")
    idle, unsure = await bo.join(room), await cy.join(room)
    assert (await unsure.ask("ready"))["player"]["ready"]
    await unsure.ask("ready", on=False)
    assert await win(await opened(room)) is None
    await idle.catch_up()
    assert set("".join(idle.board)) == {"H"}
    assert (await idle.ask("ready"))["code"] == "stale"
    for each in (bo, cy):
        assert await win(await opened(await each.room(daily=True)), 60) is None
    assert sorted(names(await table(server, 3))) == [["Ada"], ["Bo"], ["Cy"]]


async def test_the_lobby_knows_who_has_played_and_a_new_one_has_nobody_ready(start):
    bo = await new_player(server := start(), "Bo")
    await opened(await bo.room(daily=True))
    room = await daily(server)
    ada, played, script = await room.host(), await bo.join(room), await room.on(server).join()
    tries = await room.server.get(f"/api/rooms/{room.id}/tries")
    assert tries == {"played": [played.id], "unknown": [script.id]}
    await ada.ask("ready")
    race = await ada.ask("start")
    assert (race["unranked"], len(race["teams"][0]["players"])) == ("second_try", 3)
    await ada.ask("restart")
    assert not any("ready" in seat for seat in (await room.look())["players"])
    async with asyncio.timeout(PATIENCE):  # and the try that was never shown comes back
        while (await room.server.get("/api/daily"))["attempt"]:
            await asyncio.sleep(0.005)


async def test_a_try_resumes_on_another_device_and_a_link_gives_no_second_one(start):
    room = await daily(server := start())
    await (first := await opened(room)).socket.close()
    server.controls.restart()
    phone = await (await new_player(server, "Ada")).link(room.server)
    attempt = (await phone.get("/api/daily"))["attempt"]
    assert (attempt["status"], attempt["room"]) == ("playing", room.id)
    assert await win(await opened(await phone.room(daily=True))) == "second_try"

    resumed = await phone.join(room)
    resumed.controls = server.controls
    assert (resumed.board, await win(resumed)) == (first.board, None)
    assert (await phone.get("/api/daily"))["you"]["rank"] == 1


async def test_a_player_sees_their_own_place_below_those_that_are_shown(start, monkeypatch):
    monkeypatch.setattr("sweeproom.modes.daily.table.MOST_SHOWN", 1)
    server = start()
    for name, seconds in [("Ada", 900), ("Bo", 30), ("Cy", 400)]:
        await win(await opened(room := await daily(server, name)), seconds)
    await table(server, 1)
    found = await room.server.get("/api/daily")
    assert (names(found), found["you"]["rank"], found["you"]["names"]) == ([["Bo"]], 2, ["Cy"])
    assert (await table(server))["you"] is None


async def test_the_operator_hides_the_table_or_a_word(start, tmp_path):
    (tmp_path / "words").write_text("rude")
    for options, shown in [
        ({"no_daily_table": True}, []),
        ({"blocked_words": str(tmp_path / "words")}, [["Player"]]),
    ]:
        await win(await opened(room := await daily(server := start(**options), "So Rude")))
        found = await room.server.get("/api/daily")
        assert (names(found), found["hidden"], found["attempt"]["status"]) == (
            shown,
            not shown,
            "won",
        )
        assert names((await server.http("GET", "/api/daily", ADMIN)).json()) == [["So Rude"]]


async def test_a_deleted_players_name_leaves_the_table_and_its_log(start, tmp_path):
    server = start(store=str(tmp_path / "rooms.db"))
    alone, team = await daily(server, "Vanish"), await daily(server)
    await (await (friend := await new_player(server, "Vanish too")).join(team)).ask("ready")
    for room in (alone, team):
        await win(await opened(room))
    await table(server, 2)
    for player in (alone.server, friend):
        assert (await player.http("DELETE", "/api/me")).status_code == 204
    server.controls.restart()
    assert [
        (row["names"], row["rank"], row["players"]) for row in (await table(server))["results"]
    ] == [(["Ada"], 1, 2)]
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as db:
        query = "SELECT data FROM entries WHERE {0} UNION SELECT data FROM snapshots WHERE {0}"
        stored = b"".join(data for (data,) in db.execute(query.format("room LIKE 'daily:%'")))
    assert (b"Ada" in stored, b"Vanish" in stored, alone.id.encode() in stored) == (
        True,
        False,
        False,
    )


async def test_a_player_with_two_seats_gets_no_try_back_by_leaving_one(start):
    ada = await new_player(server := start())
    room = await server.room(daily=True)
    spare, host = await ada.join(room), await ada.join(room, room.token)
    await spare.ask("ready")
    starts_at = (await host.ask("start"))["starts_at"]
    await spare.ask("leave")
    server.controls.advance_to(starts_at)
    await until_phase(host, "running")
    assert await win(await opened(await ada.room(daily=True))) == "second_try"


def test_a_try_that_an_earlier_release_saw_open_counts_once_and_is_spent():
    found = Table(secret=b"secret")
    times = {"started_at": 1000, "ended_at": 31_000, "result": "won", "movers": {"p1": ("Ada", 0)}}
    record = RoundRecord(number=1, first_entry=1, first_seq=0, **times)
    for room in ("first", "second"):
        found.apply(Attempted(found.attempt_id(room, "1 1000"), [room, found.entrant(7)]))
    for room in ("second", "first", "first"):
        for event in found.news_of_ending(room, record):
            found.apply(event)
    assert [(row.id, row.time) for row in found.results()] == [
        (found.attempt_id("first", "1 1000"), 30_000)
    ]
    assert [found.has_played([id], besides="") for id in "78"] == [True, False]


async def test_a_start_that_expects_a_ranked_try_spends_none_on_an_unranked_one(start):
    room = await daily(server := start())
    ada, script = await room.host(), await room.on(server).join()
    assert (await ada.ask("start", ranked=True))["code"] == "stale"
    assert (await room.server.get("/api/daily"))["attempt"] is None
    await script.ask("role", role="spectator")
    assert (await ada.ask("start", ranked=True))["unranked"] is None


async def test_a_player_who_has_left_a_teams_try_can_come_back_to_it(start):
    room = await daily(server := start())
    bo, stranger = await new_player(server, "Bo"), await new_player(server, "Cy")
    await (seat := await bo.join(room)).ask("ready")
    opening = (await opened(room)).board
    await seat.ask("leave")
    server.controls.restart()
    back = await bo.join(room)
    assert (back.board, (await stranger.join(room)).welcome["team"]) == (opening, None)
    back.controls = server.controls
    assert await win(back) is None
    (game,) = await bo.games()
    assert (game["status"], game["others"], game["moves"] > 0) == ("won", ["Ada"], True)
    assert [(sorted(row["names"]), row["players"]) for row in (await table(server))["results"]] == [
        (["Ada", "Bo"], 2)
    ]


async def test_both_seats_of_a_merged_player_are_in_their_try(start):
    room = await daily(server := start())
    phone = await new_player(server, "Phone")
    seat = await phone.join(room)
    await room.server.link(phone)
    while (await seat.expect("player"))["player"]["name"] != "Ada":
        pass
    ada = await opened(room)
    await seat.catch_up()
    assert seat.board == ada.board
    assert await win(ada) is None
    assert [(row["names"], row["players"]) for row in (await table(server, 1))["results"]] == [
        (["Ada"], 1)
    ]
