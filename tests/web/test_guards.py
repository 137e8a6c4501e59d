"""Origins, proxies and limits."""

import pytest

from tests.support.servers import run_mounted, run_server

pytestmark = pytest.mark.anyio


async def test_a_foreign_origin_is_refused(server):
    room = await server.room()
    foreign = "https://elsewhere.example"
    stranger = await server.connect(room.id, origin=foreign)
    assert await stranger.last_words() == ("forbidden", 4403)
    for origin in (foreign, "null"):
        response = await server.http("POST", "/api/rooms", headers={"Origin": origin})
        assert (response.status_code, response.json()["code"]) == (403, "forbidden")
    own = await server.connect(room.id, origin=server.url.removesuffix("/games/mines"))
    assert (await own.next())["type"] == "welcome"


@pytest.mark.parametrize("allowed", ["https://Friend.example:443/", "*"])
async def test_an_allowed_origin_may_play_and_read_replies(serve, allowed):
    server = serve(allow_origin=[allowed])
    origin = "https://friend.example"
    response = await server.http("POST", "/api/rooms", headers={"Origin": origin})
    assert response.headers["access-control-allow-origin"] in (origin, "*")
    friend = await server.connect(response.json()["id"], origin=origin)
    assert (await friend.next())["type"] == "welcome"


async def test_links_use_the_public_url_whether_or_not_the_proxy_strips_its_path(serve):
    server = serve(public_url="https://games.example/mines/")
    for prefix in ("", "/mines"):
        headers = {"Origin": "https://games.example"}
        made = (await server.http("POST", f"{prefix}/api/rooms", headers=headers)).json()
        assert made["url"] == f"https://games.example/mines/r/{made['id']}"
        assert made["ws_url"] == f"wss://games.example/mines/ws/{made['id']}"


@pytest.mark.parametrize(
    ("trusted", "statuses"),
    [
        (["10.0.0.1"], [201, 429, 429, 429]),
        (["127.0.0.1"], [201, 201, 201, 429]),
        ([], [201, 201, 201, 429]),
    ],
)
async def test_forwarded_addresses_count_only_from_a_trusted_proxy(serve, trusted, statuses):
    server = serve(rooms_per_minute=1, trusted_proxy=trusted)
    assert statuses == [
        (await server.http("POST", "/api/rooms", headers={"X-Forwarded-For": who})).status_code
        for who in ("127.0.0.2", "127.0.0.3", "::2", "::3")  # the last two share a /64
    ]


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"chats_per_minute": 2}, {"type": "chat", "text": "hi"}),
        ({"restarts_per_minute": 2}, {"type": "restart"}),
        ({"cells_per_minute": 3 * 256}, {"type": "restart"}),
    ],
)
async def test_an_address_has_an_allowance(serve, option, message):
    room = await serve(**option).room()
    ada = await room.join()
    replies = [await ada.ask(**message) for _ in range(3)]
    assert [reply.get("code") for reply in replies] == [None, None, "rate_limited"]
    assert 0 < replies[2]["retry_after"] <= 30
    response = await room.post(**message)
    assert response.status_code == 429
    assert 0 < int(response.headers["retry-after"]) <= 30
    assert (await ada.flag(0, 0))["type"] == "update"


async def test_new_seats_are_limited_but_coming_back_is_not(serve):
    room = await serve(seats_per_minute=1).room()
    ada = await room.join()
    assert await (await room.knock()).last_words() == ("rate_limited", 4429)
    assert (await room.join(ada.token)).id == ada.id


async def test_no_rate_limits_lifts_them(serve):
    server = serve(no_rate_limits=True, rooms_per_minute=1, message_rate=1, message_burst=1)
    await server.room()
    ada = await (await server.room()).join()
    assert {(await ada.ask("ping"))["type"] for _ in range(200)} == {"pong"}


@pytest.mark.parametrize("run", [run_server, run_mounted])
async def test_a_fast_sender_is_read_more_slowly_and_loses_nothing(serve, run):
    ada = await (await serve(run, message_rate=1000, message_burst=10).room()).join()
    for id in range(400):
        await ada.send("ping", id=id)
    pongs = [await ada.next() for _ in range(400)]
    assert [pong["id"] for pong in pongs] == list(range(400))
    assert pongs[-1]["now"] - pongs[0]["now"] >= 300  # a floor, which a slow machine only raises


async def test_a_body_has_a_limit_however_it_is_sent(serve):
    async def chunks():
        for _ in range(3):
            yield b" " * 500

    server = serve(max_body_bytes=1000)
    assert (await server.http("POST", "/api/rooms", content=b" " * 1000)).status_code == 201
    for content in (b" " * 1001, chunks()):
        response = await server.http("POST", "/api/rooms", content=content)
        assert (response.status_code, response.json()["code"]) == (413, "too_large")
