"""A wrong address or query is named, where it would otherwise pass for something else."""

import json
import logging

import pytest
from websockets.asyncio.client import connect

from sweeproom import Identity
from tests.support.players import Player
from tests.support.servers import run_mounted, run_server

pytestmark = pytest.mark.anyio

HEADERS = {
    "token": "Authorization: Bearer",
    "access_token": "Authorization: Bearer",
    "player": "X-Sweeproom-Player",
    "key": "X-Sweeproom-Player",
    "password": "X-Sweeproom-Password",
}


@pytest.mark.parametrize("run", [run_server, run_mounted])
async def test_a_socket_on_another_path_is_told_the_right_one(serve, run):
    base = serve(run).url.replace("http", "ws")
    for meant, paths in {
        "/ws/den": ["/r/den", "/r/den/screen", "/api/rooms/den", "/ws/den/", "/ws/rooms/den"],
        "/ws/worlds/den": ["/w/den", "/api/worlds/den/moves", "/ws/worlds/den/", "/ws/w/den"],
        "/ws/{room}": ["/", "/ws", "/ws/", "/ws/worlds/", "/socket.io/", "/r/<b>"],
    }.items():
        for path in paths:
            async with connect(base + path, proxy=None) as socket:
                assert await (player := Player(socket)).last_words() == ("not_found", 4404)
            assert f"`{base}{meant}`" in player.heard[0]["message"], path


async def test_a_secret_in_the_query_is_refused_and_never_repeated(serve, caplog):
    caplog.set_level(logging.DEBUG, "sweeproom")
    server = serve()
    room = await server.room()
    for name, header in HEADERS.items():
        player = await server.connect(room.id, query={name: room.token})
        assert await player.last_words() == ("bad_message", 4400)
        path = f"/api/rooms/{room.id}/moves?{name}={room.token}"
        response = await server.http("POST", path, json={"type": "chat", "text": "hi"})
        assert response.status_code == 400
        for error in (player.heard[0], response.json()):
            assert error["field"] == name
            assert header in error["message"]
            assert room.token not in json.dumps(error)
    assert [seat["id"] for seat in (await room.look())["players"]] == ["p1"]
    assert room.token not in caplog.text


async def test_a_query_that_misleads_nobody_is_let_through(serve):
    server = serve()
    room = await server.room()
    query, offered = {"token": room.token}, ["sweeproom.v1", f"token.{room.token}"]
    for proof in ({"token": room.token}, {"subprotocols": offered}):
        player = await server.connect(room.id, query=query, **proof)
        assert (await player.next())["you"]["id"] == "p1"
    player = await server.connect(room.id, query={"token": "", "utm_source": "chat"})
    assert (await player.next())["type"] == "welcome"
    assert (await server.http("GET", f"/r/{room.id}?key=1")).status_code == 200


async def test_a_site_with_logins_may_have_its_own_secrets_there(serve):
    def identify(connection):
        return connection.query_params.get("token") == "ada" and Identity("1", "Ada")

    server = serve(run_mounted, identify=identify)
    assert (await server.http("POST", "/api/rooms?token=ada", json={"id": "den"})).is_success
    player = await server.connect("den", query={"token": "ada", "key": "theirs"})
    assert (await player.next())["you"]["name"] == "Ada"


async def test_a_switch_takes_only_what_it_understands(serve):
    room = await serve().room()
    for switch in ("watch", "cursors", "batch"):
        player = await room.knock(**{switch: "yes"})
        assert await player.last_words() == ("bad_message", 4400)
        assert player.heard[0]["field"] == switch
    players = [await room.join(watch=value) for value in (1, True, 0, False, "")]
    assert [each.welcome["you"]["role"] for each in players] == ["spectator"] * 2 + ["player"] * 3
