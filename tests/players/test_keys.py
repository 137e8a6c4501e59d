"""Becoming a player, and being known again: by key, by cookie and on another device."""

import asyncio
import json
import logging

import pytest

from sweeproom import Identity
from tests.support.people import BOARD, Keyed, new_player
from tests.support.players import PATIENCE
from tests.support.servers import Forwarded, run_controlled

pytestmark = pytest.mark.anyio

DAY = 86_400


async def page_of(server, name="Ada"):
    """A browser that has become a player, and the reply that made it one."""
    origin = {"Origin": "/".join(server.url.split("/")[:3])}
    made = await server.http("POST", "/api/players", json={"name": name}, headers=origin)
    return {"Cookie": made.headers["set-cookie"].partition(";")[0], **origin}, made


async def test_a_player_has_one_seat_to_play_with_and_one_to_watch_from(server):
    ada = await new_player(server, "Ada")
    room, phone = await ada.room(BOARD), await ada.link()
    first, second = await ada.join(room), await phone.join(room)
    assert first.id == second.id == first.welcome["host"]
    assert (first.welcome["you"]["name"], first.welcome["you"]["known"]) == ("Ada", True)
    assert "identified" not in first.welcome["you"]

    watchers = [await each.join(room, watch=1) for each in (ada, phone)]
    assert [(each.id, each.welcome["you"]["role"]) for each in watchers] == [
        ("p2", "spectator")
    ] * 2
    assert (await watchers[0].ask("role", role="player"))["code"] == "forbidden"

    for token in (room.token, first.token, second.token):
        alone = await room.on(server).join(token)
        assert (alone.id, "known" in alone.welcome["you"]) == ("p1", False)


async def test_a_seat_with_no_player_goes_to_the_first_who_brings_its_token(server):
    room = await server.room(BOARD)
    ada, bo = await new_player(server, "Ada"), await new_player(server, "Bo")
    assert (await room.on(ada).post("reveal", room.token, row=0, col=1)).json()["status"] == "lost"
    assert (await ada.join(room)).id == "p1"

    borrowed = await bo.join(room, room.token)
    await borrowed.ask("rename", name="Thief")
    assert (borrowed.id, (await bo.join(room)).id, (await ada.join(room)).id) == ("p1", "p2", "p1")
    assert [((await each.me())["name"], (await each.me())["played"]) for each in (ada, bo)] == [
        ("Ada", 1),
        ("Bo", 0),
    ]


async def test_a_name_follows_its_player(server):
    ada = await new_player(server)
    one, other = await server.room(BOARD), await server.room(BOARD)
    here = await ada.join(one)
    assert ((await ada.me())["name"], here.welcome["you"]["name"]) == ("Player", "Player 2")
    there = await ada.join(other, name="Ada")
    assert (await here.expect("player"))["player"]["name"] == (await ada.me())["name"] == "Ada"

    await there.ask("rename", name="Lady")
    assert (await here.expect("player"))["player"]["name"] == (await ada.me())["name"] == "Lady"
    assert (await ada.http("PATCH", "/api/me", json={"name": "Countess"})).json()[
        "name"
    ] == "Countess"
    assert (await there.expect("player"))["player"]["name"] == "Countess"


async def test_a_seat_can_still_be_moved_to_another_player(server):
    ada, bo = await new_player(server, "Ada"), await new_player(server, "Bo")
    room = await ada.room(BOARD)
    path = f"/api/rooms/{room.id}/transfers"
    code = (await ada.http("POST", path)).json()["code"]
    token = (await bo.http("POST", f"{path}/redeem", json={"code": code})).json()["token"]
    assert [(await bo.join(room, token)).id, (await bo.join(room)).id] == ["p1", "p1"]
    assert (await ada.join(room)).id == "p2"


async def test_a_page_gets_a_cookie_that_counts_only_on_its_own_site(serve):
    server = serve(allow_origin=["*"])
    page, made = await page_of(server)
    assert (made.status_code, list(made.json())) == (201, ["id", "name"])
    assert {"HttpOnly", "SameSite=lax"} <= set(made.headers["set-cookie"].split("; "))
    again = await server.http("POST", "/api/players", headers=page)
    assert (again.status_code, again.json()) == (200, made.json())
    renewed = await server.http("GET", "/api/me", headers=page)
    assert renewed.headers["set-cookie"].startswith(f"{page['Cookie']};")

    room = await Forwarded(server, **page).room(BOARD)
    assert (await room.join()).id == "p1"
    for elsewhere in (
        {"Origin": "https://evil.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        stranger = Forwarded(server, Cookie=page["Cookie"], **elsewhere)
        for method in ("GET", "DELETE"):
            assert (await stranger.http(method, "/api/me")).json()["code"] == "unidentified"
        assert "known" not in (await room.on(stranger).join()).welcome["you"]


async def test_two_servers_on_one_host_do_not_clash(serve):
    one, other = serve(), serve()
    (ada, _), (bo, _) = await page_of(one), await page_of(other, "Bo")
    jar = {"Cookie": f"{ada['Cookie']}; {bo['Cookie']}"}
    assert ada["Cookie"].partition("=")[0] != bo["Cookie"].partition("=")[0]
    names = [
        (await each.http("GET", "/api/me", headers=jar)).json()["name"] for each in (one, other)
    ]
    assert names == ["Ada", "Bo"]


async def test_a_bad_key_is_refused_and_a_bad_cookie_plays_on(server):
    ada, room = await new_player(server), await server.room(BOARD)
    for key in ("", "x", ada.id, f"{ada.id}-{'x' * 32}", f"p-{'0' * 20}{ada.key[22:]}"):
        stranger = Keyed(server, ada.id, key)
        for path in ("/api/me", "/api/me/games", "/api/me/games.csv", f"/api/rooms/{room.id}"):
            reply = await stranger.http("GET", path)
            assert (reply.status_code, reply.json()["code"]) == (401, "unidentified")
        assert await stranger.refusal(room) == ("unidentified", 4401)
    assert (await server.http("GET", "/api/me")).status_code == 401

    page, _ = await page_of(server)
    browser = Forwarded(server, **page)
    seat = await room.on(browser).join()
    assert (await browser.http("DELETE", "/api/me")).status_code == 204
    assert await seat.last_words() == ("unidentified", 4401)
    again = await room.on(browser).join(seat.token)
    assert (again.id, "known" in again.welcome["you"]) == (seat.id, False)


async def test_a_socket_may_offer_its_key_as_a_subprotocol(server):
    ada = await new_player(server)
    room = await ada.room(BOARD)
    seat = await server.connect(room.id, subprotocols=["sweeproom.v1", f"player.{ada.key}"])
    assert ((await seat.next())["you"]["id"], seat.socket.subprotocol) == ("p1", "sweeproom.v1")


async def test_a_key_is_in_no_log_store_or_message(serve, tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "sweeproom")
    server = serve(store=str(tmp_path / "rooms.db"), audit_log=str(tmp_path / "audit.log"))
    ada = await new_player(server, "Ada")
    room = await ada.room(BOARD)
    other, own = await room.on(server).join(), await ada.join(room)
    await own.reveal(0, 1)
    await ada.me()
    await other.catch_up()
    summary = (await server.http("GET", f"/api/rooms/{room.id}/rounds/1")).text
    assert ada.id not in json.dumps(other.heard) + summary
    files = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert ada.id.encode() in files
    assert ada.key[-32:] not in files.decode("latin-1") + caplog.text + json.dumps(own.heard)


async def test_prefs_are_kept_and_bad_ones_change_nothing(server):
    ada = await new_player(server, "Ada")
    prefs = {"muted": True, "keys": {"dig": "é"}}
    assert (await ada.http("PATCH", "/api/me", json={"prefs": prefs})).json()["prefs"] == prefs
    deep = json.loads("[" * 300 + "]" * 300)
    for body, code in [
        ({"name": "Bo", "prefs": {"a": "x" * 5000}}, "too_large"),
        ({"prefs": {"a": deep}}, "too_large"),
        ({"prefs": []}, "bad_message"),
        ({"name": "\u200b", "prefs": {}}, "bad_message"),
        ({"streak": 9}, "bad_message"),
    ]:
        assert (await ada.http("PATCH", "/api/me", json=body)).json()["code"] == code
    me = await (await ada.link()).me()
    assert (me["name"], me["prefs"]) == ("Ada", prefs)


async def test_a_code_works_once_and_for_five_minutes(serve):
    server = serve(run_controlled)
    ada = await new_player(server, "Ada")

    async def offer():
        return (await ada.http("POST", "/api/me/links")).json()

    async def redeem(code):
        return (await server.http("POST", "/api/me/links/redeem", json={"code": code})).json()

    replaced, offered = await offer(), await offer()
    assert offered["url"] == f"{server.url}/me#link={offered['code']}"
    replies = await asyncio.gather(*(redeem(f" {offered['code']}\n") for _ in range(3)))
    assert sorted(reply.get("code", "") for reply in replies) == ["", "bad_token", "bad_token"]
    late = await offer()
    server.controls.advance(301)
    for code in (replaced["code"], late["code"], "nonsense", ada.key):
        refusal = await redeem(code)
        assert (refusal["code"], refusal["field"]) == ("bad_token", "code")
    assert len((await ada.get("/api/me/devices"))["devices"]) == 2


@pytest.mark.parametrize("nodes", [1, 2])
async def test_ending_a_device_ends_its_key_and_its_sockets(serve, redis_url, nodes):
    servers = [serve(store=redis_url if nodes > 1 else "memory://") for _ in range(nodes)]
    ada = await new_player(servers[0])
    phone, room = (await ada.link()).on(servers[-1]), await ada.room(BOARD)
    kept, lost = await ada.join(room), await phone.join(room)
    devices = (await ada.get("/api/me/devices"))["devices"]
    assert [each["current"] for each in devices] == [True, False]

    own, other = (f"/api/me/devices/{each['id']}" for each in devices)
    assert (await ada.http("DELETE", other)).status_code == 204
    assert await lost.last_words() == await phone.refusal(room) == ("unidentified", 4401)
    assert (await kept.ask("ping"))["type"] == "pong"
    assert [(await ada.http("DELETE", path)).status_code for path in (other, own)] == [404, 403]


async def test_making_players_is_limited_for_each_address(serve):
    server = serve(players_per_minute=2)
    for _ in range(2):
        await new_player(server, address="10.0.0.1")
    refused = await Forwarded(server, "10.0.0.1").http("POST", "/api/players")
    assert refused.json()["code"] == "rate_limited"
    await new_player(server, address="10.0.0.2")


async def test_only_a_player_who_never_finished_a_game_and_stays_away_is_deleted(
    serve, store_address, caplog
):
    server = serve(run_controlled, store=store_address)
    gone, regular, winner, merged = [await new_player(server) for _ in range(4)]
    await gone.join(await server.room(BOARD))
    await winner.win()
    await winner.link(merged)
    await server.hang_up()
    for _ in range(2):
        await regular.me()
        server.controls.advance(20 * DAY)
    async with asyncio.timeout(PATIENCE):
        while not any("player" in line for line in caplog.messages):
            await asyncio.sleep(0.01)
    replies = [await each.http("GET", "/api/me") for each in (gone, regular, winner, merged)]
    assert [reply.status_code for reply in replies] == [401, 200, 200, 200]


async def test_a_login_is_a_player_that_needs_no_key(serve, store_address):
    def identify(connection):
        return Identity(f"secret-{(name := connection.headers['x-user'])}", name)

    server = serve(store=store_address, identify=identify, allow_origin=["https://friend.example"])
    ada = Keyed(server, "", "ignored")
    ada._headers["x-user"] = "Ada"
    made = await ada.http("POST", "/api/players")
    assert (made.status_code, list(made.json())) == (200, ["id", "name"])
    await ada.win()
    me = await ada.me()
    assert (me["name"], me["identified"], me["played"], me["won"]) == ("Ada", True, 1, 1)
    assert "secret" not in json.dumps(me)
    assert (await ada.get("/api/me/devices"))["devices"] == []
    assert (await ada.http("PATCH", "/api/me", json={"prefs": {"a": 1}})).json()["prefs"] == {
        "a": 1
    }
    for method, path, body in [("PATCH", "/api/me", {"name": "Bo"}), ("POST", "/api/me/links", {})]:
        assert (await ada.http(method, path, json=body)).json()["code"] == "forbidden"
    for headers in ({"x-user": "Bo"}, {"x-user": "Ada", "Origin": "https://friend.example"}):
        assert not (await server.http("GET", "/api/me", headers=headers)).json().get("played")

    assert (await ada.http("DELETE", "/api/me")).status_code == 204
    assert ((await ada.me())["played"], (await ada.me())["prefs"]) == (0, {})
    await ada.win()
    assert len(await ada.games()) == 1


async def test_the_seat_of_a_deleted_player_goes_to_the_next_who_brings_its_token(server):
    gone, new = await new_player(server, "Gone"), await new_player(server, "New")
    room = await gone.room(BOARD)
    await gone.http("DELETE", "/api/me")
    seat = await new.join(room, room.token)
    assert (await seat.expect("player"))["player"]["name"] == "New"
    await seat.reveal(0, 1)
    assert [game["room"] for game in await new.games()] == [room.id]


@pytest.mark.parametrize("way", ["to play", "to watch first"])
async def test_a_worlds_score_outlasts_leaving_and_a_restart_but_not_a_kick(serve, way):
    server = serve(run_controlled, idle_seconds=0.01)
    token = (await server.http("POST", "/api/worlds", json={"id": "land", "seed": 1})).json()[
        "token"
    ]
    ada, path = await new_player(server), "/api/worlds/land/moves"

    async def send(type, **fields):
        return (await ada.http("POST", path, json={"type": type, **fields})).json()

    hint = await send("hint")
    score = (
        await send("reveal" if hint["kind"] == "safe" else "flag", row=hint["row"], col=hint["col"])
    )["score"]
    await send("leave")
    server.controls.restart()
    socket = (await ada.connect("worlds/land", query={"watch": way != "to play"})).socket
    seat = json.loads(await socket.recv())["you"]["id"]
    await socket.send(json.dumps({"type": "role", "role": "player", "id": "sent"}))
    while json.loads(await socket.recv()).get("id") != "sent":
        pass
    top = (await ada.get("/api/worlds/land"))["top"]
    assert (score > 0, [(each["id"], each["score"]) for each in top]) == (True, [(seat, score)])

    await server.http("POST", path, token, json={"type": "kick", "player": seat})
    assert json.loads(await (await ada.connect("worlds/land")).socket.recv())["score"] == 0
