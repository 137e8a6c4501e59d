"""QR codes, and the codes that move a seat to another device."""

import asyncio
import base64
import re

import pytest
import segno

import sweeproom
from sweeproom import Identity
from sweeproom.rooms.queries import CODE_SECONDS
from tests.support.servers import Room, run_controlled
from tests.support.worlds import World

pytestmark = pytest.mark.anyio


def api(game):
    return f"/api/{'worlds' if isinstance(game, World) else 'rooms'}/{game.id}"


async def offer(game, token, **arguments):
    return (await game.server.http("POST", f"{api(game)}/transfers", token, **arguments)).json()


async def redeem(game, code, **arguments):
    path = f"{api(game)}/transfers/redeem"
    return (await game.server.http("POST", path, json={"code": code}, **arguments)).json()


def shows(svg, text):
    drawn = segno.make_qr(text, error="m").svg_inline()
    return re.search(r' d="(.*?)"', drawn)[1] in svg


@pytest.fixture(params=["room", "world"])
def create(request):
    return World.create if request.param == "world" else lambda at, **rules: at.room(**rules)


async def test_the_qr_code_shows_the_public_link_even_of_a_closed_game(serve, create):
    server = serve(public_url="https://example.org/mines")
    game = await create(server)
    await game.post("lock", game.token, closed=True)
    picture = await server.http("GET", f"{api(game)}/qr.svg")
    assert picture.headers["content-type"] == "image/svg+xml"
    assert game.url.startswith("https://example.org/mines/")
    assert shows(picture.text, game.url)
    assert (await server.http("GET", f"{api(game)}x/qr.svg")).json()["code"] == "no_room"


async def test_the_hosts_seat_moves_once_and_the_old_device_is_told(serve, create):
    game = await create(serve())
    old, ada = await game.join(game.token), await game.join()
    await old.ask("lock", closed=True)
    replaced, made = await offer(game, old.token), await offer(game, old.token)
    assert made["url"] == f"{game.url}#seat={made['code']}"
    picture = base64.b64decode(made["qr"].removeprefix("data:image/svg+xml;base64,"))
    assert shows(picture.decode(), made["url"])
    assert (await redeem(game, replaced["code"]))["field"] == "code"
    assert (await old.ask("ping"))["type"] == "pong"

    moved = await redeem(game, made["code"])
    assert await old.last_words() == ("seat_moved", 4401)
    assert (await redeem(game, made["code"]))["code"] == "bad_token"
    assert await (await game.knock(old.token)).last_words() == ("bad_token", 4401)
    new = await game.join(moved["token"])
    assert moved["seat"] == new.id == old.id == new.welcome["host"]
    seen = [message for message in await ada.catch_up() if message["type"] == "player"]
    assert [message["player"]["online"] for message in seen] == [False, True]


async def test_a_code_and_a_listing_outlast_a_snapshot_but_the_code_expires(serve, create):
    server = serve(run_controlled)
    game = await create(server, listed=True, title="Den")
    code = (await offer(game, game.token))["code"]
    server.controls.advance(61)  # idle, so it is saved and leaves memory
    await server.until_metric("rooms", 0)
    token = (await redeem(game, code))["token"]
    code = (await offer(game, token))["code"]
    server.controls.advance(CODE_SECONDS)
    assert (await redeem(game, code))["code"] == "bad_token"
    assert (await game.join(token)).welcome["title"] == "Den"


async def test_of_two_nodes_one_redeems_and_neither_keeps_the_old_token(serve, redis_url):
    room = await serve(store=redis_url).room()
    far = Room(serve(store=redis_url), room.id, room.token)
    devices = [await room.host(), await far.host()]
    code = (await offer(room, room.token))["code"]
    replies = await asyncio.gather(redeem(room, code), redeem(far, code))
    (token,) = [reply["token"] for reply in replies if "token" in reply]
    for node, device in zip((room, far), devices, strict=True):
        assert await device.last_words() == ("seat_moved", 4401)
        assert (await node.post("ping", room.token)).status_code == 401
        assert (await node.join(token)).id == "p1"


async def test_a_code_gets_nobody_past_a_kick_or_a_ban(serve):
    server = serve(trusted_proxy=["127.0.0.1"])
    room, away = await server.room(), {"X-Forwarded-For": "192.0.2.7"}
    host, ada = await room.host(), await room.join()
    eve = await server.connect(room.id, additional_headers=away)
    await eve.next()
    codes = {each: (await offer(room, each.token))["code"] for each in (host, ada, eve)}
    await host.ask("kick", player=eve.id, ban=True)
    assert (await redeem(room, codes[eve]))["code"] == "bad_token"
    assert (await redeem(room, codes[ada], headers=away))["code"] == "forbidden"
    assert (await redeem(room, codes[ada]))["seat"] == ada.id
    assert (await redeem(room, codes[host], headers=away))["seat"] == host.id


async def test_only_a_seat_that_is_held_by_a_token_can_move(serve):
    room = await serve(admin_token="key").room()
    refusals = [(await offer(room, token))["code"] for token in (None, "wrong", "key")]
    assert refusals == ["bad_token", "bad_token", "forbidden"]
    room = await serve(identify=lambda connection: Identity(1, "Ada")).room()
    assert (await offer(room, room.token))["code"] == "forbidden"


async def test_guesses_are_limited(serve):
    room = await serve(codes_per_minute=2).room()
    refusals = [(await redeem(room, "guess"))["code"] for _ in range(3)]
    assert refusals == ["bad_token", "bad_token", "rate_limited"]


async def test_the_python_client_takes_a_seat_by_its_link_and_the_old_one_stays_out(serve):
    link = await sweeproom.create_room(serve().url)
    async with (
        sweeproom.connect(link, name="Ada") as old,
        sweeproom.connect((await old.transfer()).url) as new,
    ):
        with pytest.raises(sweeproom.errors.SeatMoved):
            await old.wait_until(lambda: False)
        assert (new.is_host, new.you.name, len(new.players)) == (True, "Ada", 1)


async def test_a_page_may_say_where_it_is_but_only_on_this_server(serve, create):
    server = serve()
    game = await create(server)
    base = server.url.replace("http:", "https:") + "/mines/"
    link = game.url.replace(f"{server.url}/", base)
    assert shows(
        (await server.http("GET", f"{api(game)}/qr.svg", params={"base": base})).text, link
    )
    assert (await offer(game, game.token, params={"base": base}))["url"].startswith(f"{link}#seat=")
    for other in ("https://other.example/", f"{server.url}@other.example/", "javascript:x"):
        assert (await offer(game, game.token, params={"base": other}))["field"] == "base"
