"""What is kept of a player's games."""

import asyncio
import csv
import io
import random
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from sweeproom import clock
from sweeproom.players import history
from sweeproom.rules.board import days
from sweeproom.store import backup, store_at
from tests.support.histories import DAY, fill, games
from tests.support.people import BOARD, new_player
from tests.support.players import until
from tests.support.processes import run
from tests.support.races import MINES, RACE, SAFE, until_phase
from tests.support.servers import run_server
from tests.support.winning import clear_board

pytestmark = pytest.mark.anyio

ADMIN = "a-long-enough-admin-token"


def of(game, *fields):
    return tuple(game[field] for field in fields)


async def test_each_player_has_their_own_part_of_a_round(server):
    ada, bo, idle = [await new_player(server, name) for name in ("Ada", "Bo", "Idle")]
    room = await server.room(["HMHH"], lives=2)
    seats = [await ada.join(room), await bo.join(room), await room.join(name="Script")]
    await idle.join(room)
    await seats[1].reveal(0, 1)
    await seats[2].reveal(0, 0)
    await seats[0].reveal(0, 3)

    (own,), (other,) = await ada.games(), await bo.games()
    fields = "room", "round", "mode", "preset", "status", "rank", "opened", "mines_hit", "others"
    assert of(own, *fields) == (room.id, 1, "coop", "custom", "won", None, 2, 0, ["Bo", "Script"])
    assert of(other, "id", "time", "opened", "mines_hit") == (own["id"], own["time"], 0, 1)
    me = await ada.me()
    assert of(me, "played", "won", "bests") == (1, 1, {})
    assert me["stats"] == {"coop": {"custom": {"played": 1, "won": 1}}}
    assert [of(each, "id", "kind", "url") for each in me["rooms"]] == [(room.id, "room", room.url)]
    assert await idle.games() == []


async def test_only_the_first_to_clear_it_wins_a_race(serve):
    calls = []
    server = serve(on_round_end=lambda room, summary: calls.append(summary))
    people = [await new_player(server, name) for name in ("Ada", "Bo", "Cy")]
    room = await people[0].room(**RACE, countdown=0)
    ada, bo, cy = [await each.join(room) for each in people]
    await ada.ask("start")
    await until_phase(cy, "running")
    await cy.reveal(*MINES[0])
    for racer in (bo, ada):
        for cell in SAFE:
            await racer.reveal(*cell)

    results = [(await each.games())[0] for each in people]
    expected = [("lost", 2), ("won", 1), ("lost", 3)]
    assert [of(game, "status", "rank") for game in results] == expected
    assert [game["time"] is None for game in results] == [False, False, True]
    (summary,) = await until(lambda: calls)
    assert [(each.status, each.rank) for each in summary.players] == expected
    assert (summary.id, summary.players[0].identity.id) == (results[0]["id"], people[0].id)


async def test_a_best_needs_a_board_that_nobody_could_know(server):
    ada = await new_player(server)
    for settings in ({"seed": 1}, {}):
        assert (await ada.me())["bests"] == {}
        room = await ada.room(preset="beginner", no_guess=True, **settings)
        await room.post("reveal", row=4, col=4)
        await clear_board(room, None)
    game, best = (await ada.games())[0], (await ada.me())["bests"]["beginner"]["unaided"]
    assert of(best, "time", "game", "help") == (game["time"], game["id"], [])


async def test_what_a_browser_held_is_carried_over_and_never_worsens_a_record(server):
    ada, today = await new_player(server), days.day_of(clock.now())

    async def carry(time, **streak):
        body = {"bests": {"expert": {"helped": {"time": time, "help": ["hints"]}}}, **streak}
        return (await ada.http("POST", "/api/me/records", json=body)).json()

    for time in (90_000, 90_000, 99_000):
        me = await carry(time, streak=4, won_on=today)
    assert of(me, "streak", "longest_streak", "played") == (4, 4, 0)
    assert me["bests"]["expert"]["helped"]["time"] == 90_000
    me = await carry(99_000, streak=9, won_on=days.day_of(clock.now() - 10 * DAY))
    assert (*of(me, "streak", "longest_streak"), len(me["days"])) == (4, 9, 13)
    for date in ("9999-12-31", "0001-01-01", "soon"):
        assert (await carry(1, streak=9, won_on=date))["code"] == "bad_message"


async def test_a_game_outlasts_its_replay_and_its_room(serve, store_address):
    server = serve(store=store_address, admin_token=ADMIN, keep_rounds=0)
    ada = await new_player(server)
    room = await ada.room(BOARD)
    await room.post("reveal", row=0, col=0)
    await room.post("restart")
    await room.post("reveal", row=0, col=1)
    assert (await server.http("DELETE", f"/api/admin/rooms/{room.id}", ADMIN)).status_code == 204
    assert [of(game, "round", "status") for game in await ada.games()] == [
        (2, "lost"),
        (1, "abandoned"),
    ]


@pytest.mark.parametrize("seed", [1, 2])
async def test_games_come_in_order_and_once_however_they_arrived(
    serve, store_address, monkeypatch, seed
):
    monkeypatch.setattr(history, "GAMES_IN_A_PAGE", 7)
    nodes = [serve(store=store_address) for _ in range(1 + store_address.startswith("redis"))]
    ada, rng, all = await new_player(nodes[0]), random.Random(seed), list(games(400))
    for _ in range(40):
        await fill(rng.choice(nodes), ada.id, rng.sample(all, rng.choice([1, 5, 60])))
    await asyncio.gather(*(fill(node, ada.id, all) for node in nodes))

    ids = [game.id for game in reversed(all)]
    for node in nodes:
        assert [game["id"] for game in await ada.on(node).games()] == ids
        assert (await ada.on(node).me())["played"] == len(ids)
    for start, limit in [(0, 1), (49, 3), (200, 1000), (398, 1), (399, 5)]:
        page = await ada.get(f"/api/me/games?before={ids[start]}&limit={limit}")
        assert [game["id"] for game in page["games"]] == ids[start + 1 :][:limit]
        assert page["next"] == (ids[start + limit] if start + limit < 399 else None)
    for query in ("before=yesterday", "limit=0"):
        assert (await ada.http("GET", f"/api/me/games?{query}")).json()["code"] == "bad_message"


async def test_the_profile_and_the_first_page_read_no_old_games(serve, tmp_path):
    with run_server(store=str(tmp_path / "rooms.db")) as server:
        ada = await new_player(server)
        await fill(server, ada.id, games(3000))
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as db, db:
        assert db.execute("DELETE FROM pages").rowcount > 10
    ada = ada.on(serve(store=str(tmp_path / "rooms.db")))
    assert (await ada.me())["played"] == 3000
    page = await ada.get("/api/me/games")
    assert len(page["games"]) == 50
    damaged = await ada.http("GET", "/api/me/games?limit=1000")
    assert "damaged" in damaged.json()["message"]


async def test_the_csv_has_every_game_and_no_formula(serve):
    server = serve()
    ada = await new_player(server)
    await fill(server, ada.id, games(450))
    room = await server.room(["HHHHHM"], id="-1-2")
    names = ["=1+1", " @x", 'Zoë, "Z"', "a;+b"]
    for col, name in enumerate(names):
        await (await room.join(name=name)).flag(0, col)
    await room.on(ada).post("reveal", row=0, col=5)

    reply = await ada.http("GET", "/api/me/games.csv")
    assert reply.headers["content-type"] == "text/csv; charset=utf-8"
    rows = list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert [row["id"] for row in rows] == [game["id"] for game in await ada.games()]
    assert of(rows[0], "room", "others") == ("'-1-2", """'=1+1, ' @x, Zoë, "Z", a;'+b""")
    assert (len(rows), reply.content[:3]) == (451, b"\xef\xbb\xbf")


async def test_one_code_brings_two_players_together(serve, store_address):
    server = serve(store=store_address)
    ada, phone = await new_player(server, "Ada"), await new_player(server, "Phone")
    mixed = list(games(600))
    await fill(server, ada.id, mixed[:400:2] + mixed[400:])
    await fill(server, phone.id, mixed[1:400:2] + mixed[500:])  # some were played together
    room = await phone.room(BOARD)
    seat = await phone.join(room)
    await seat.reveal(0, 0)

    linked = await ada.link(phone)
    assert (await seat.expect("player"))["player"]["name"] == "Ada"
    await seat.reveal(0, 2)
    assert (linked.id, linked.name, (await ada.join(room)).id) == (ada.id, "Ada", "p1")
    for device in (ada, linked, phone):
        assert of(await device.me(), "id", "played") == (ada.id, 601)
    assert [game["id"] for game in await ada.games()][1:] == [game.id for game in reversed(mixed)]
    assert (await ada.me())["days"] == sorted({g.daily for g in mixed if g.daily and g.time})
    assert len((await ada.get("/api/me/devices"))["devices"]) == 2


async def test_two_who_redeem_each_others_codes_at_once_lose_nothing(serve, store_address):
    server = serve(store=store_address)
    people = [await new_player(server) for _ in range(2)]
    for seed, each in enumerate(people):
        await fill(server, each.id, games(300, seed=seed))
    codes = [(await each.http("POST", "/api/me/links")).json()["code"] for each in people]
    await asyncio.gather(
        *(
            each.http("POST", "/api/me/links/redeem", json={"code": code})
            for each, code in zip(people, reversed(codes), strict=True)
        )
    )
    assert len({game["id"] for each in people for game in await each.games()}) == 600


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
async def test_backup_and_copy_carry_players_but_not_a_deleted_one(
    serve, redis_url, tmp_path, kind
):
    store = redis_url if kind == "redis" else str(tmp_path / "rooms.db")
    server = serve(store=store)
    kept, gone, merged = [await new_player(server, name) for name in ("Kept", "Vanish", "Vanish2")]
    await fill(server, kept.id, games(300))
    for seed, each in enumerate((gone, merged)):
        await fill(server, each.id, [replace(g, room="vanish") for g in games(120, seed=seed)])
    await gone.link(merged)
    assert (await gone.http("DELETE", "/api/me")).status_code == 204

    saved, copy = tmp_path / "backup.db", tmp_path / "copy.db"
    done = await asyncio.to_thread(run, "backup", saved, "--store", store)
    assert "0 rooms and 1 player " in done.stdout
    with closing(sqlite3.connect(saved)) as db:
        assert db.execute("SELECT id FROM rooms").fetchall() == [(f"player:{kept.id}",)]
        assert db.execute("SELECT count(DISTINCT page_set) FROM pages").fetchone() == (1,)
    for trace in ("vanish", gone.id, merged.id):
        assert trace.encode() not in saved.read_bytes().lower()
    assert (await asyncio.to_thread(run, "copy", saved, copy)).returncode == 0
    restored = serve(store=str(copy))
    assert await kept.on(restored).games() == await kept.games()
    for each in (gone, merged):
        assert (await each.on(restored).http("GET", "/api/me")).status_code == 401


async def test_a_merge_during_a_backup_of_redis_loses_no_game(
    serve, redis_url, tmp_path, monkeypatch
):
    server, loop = serve(store=redis_url), asyncio.get_running_loop()
    heir, other = sorted([await new_player(server) for _ in range(2)], key=lambda each: each.id)
    await fill(server, other.id, games(60))
    copy_room, merges = backup.copy_room, []

    async def copy_and_merge(*arguments, **options):
        result = await copy_room(*arguments, **options)
        if not merges:
            merges.append(asyncio.run_coroutine_threadsafe(heir.link(other), loop))
            await asyncio.wrap_future(merges[0])
        return result

    monkeypatch.setattr(backup, "copy_room", copy_and_merge)
    await asyncio.to_thread(backup.back_up, store_at(redis_url), tmp_path / "backup.db", "player:")
    assert len(await other.on(serve(store=str(tmp_path / "backup.db"))).games()) == 60
