"""Nothing is reachable around a password or `identify`."""

import asyncio
import json
import os
import re
import threading
from contextlib import AsyncExitStack

import pytest
import redis
from starlette.routing import WebSocketRoute
from starlette.testclient import TestClient

from sweeproom import Identity, create_app
from sweeproom.options import read_options
from sweeproom.web.gate import cookies, middleware
from tests.support.players import until
from tests.support.servers import Room, run_controlled, run_mounted, run_server

pytestmark = pytest.mark.anyio

PASSWORD = "X-Sweeproom-Password"
ADMIN = "the-admin-token"
RUNS = pytest.mark.parametrize("run", [run_server, run_mounted])


def by_header(connection):
    name = connection.headers.get("x-user")
    return name and Identity(name, name)


async def cookie_for(server, password, **headers):
    response = await server.http("POST", "/api/password", json={"password": password})
    assert response.json() == {"status": "ok"}
    return {"Cookie": response.headers["set-cookie"].partition(";")[0], **headers}


async def status(server, headers, method="GET", path="/openapi.json"):
    return (await server.http(method, path, headers=headers)).status_code


@RUNS
@pytest.mark.parametrize(
    ("options", "key", "code"),
    [
        ({"password": "sesame"}, {PASSWORD: "sesame"}, "password_needed"),
        ({"identify": by_header}, {"X-User": "ada"}, "unidentified"),
    ],
)
async def test_every_route_in_the_table_is_guarded(serve, run, options, key, code):
    server = serve(run, admin_token=ADMIN, **options)
    room = (await server.http("POST", "/api/rooms", headers=key)).json()
    values = {"room": room["id"], "path": "icon.svg"}
    open_to_all = set()
    for route in create_app(store="memory://").routes:
        path = re.sub(r"{(\w+).*?}", lambda name: values.get(name[1], "1"), route.path)
        if isinstance(route, WebSocketRoute):
            for query in ({}, {"batch": 1}, {"watch": 1}):
                stranger = await server.connect(room["id"], room["token"], query)
                assert await stranger.last_words() == (code, 4401)
                assert len(stranger.heard) == 1
            friend = await server.connect(room["id"], additional_headers=key)
            assert (await friend.next())["type"] == "welcome"
            continue
        for method in route.methods:
            response = await server.http(method, path, room["token"])  # a seat's token is no key
            if response.status_code != 401:
                open_to_all.add(path)
            elif not path.startswith("/api/admin/"):
                keyed = await server.http(method, path, headers=key)
                # It may still need a seat or a player, but each has a challenge of its own.
                assert (
                    keyed.headers.get("www-authenticate") != response.headers["www-authenticate"]
                ), path
        for nearly in (f"{path}/", f"/healthz/..%2F{path[1:]}", f"/{path}x"):
            assert await status(server, {}, "GET", nearly) == 401, nearly
    assert open_to_all == {"/healthz", "/readyz", "/sweeproom.js"} | (
        {"/api/password"} if "password" in options else set()
    )


@RUNS
async def test_the_admin_token_passes_the_gate_and_is_no_seats(serve, run):
    server = serve(run, admin_token=ADMIN, password="a", create_password="b", identify=by_header)
    room = (await server.http("POST", "/api/rooms", ADMIN)).json()
    assert (await server.http("GET", "/metrics", ADMIN)).status_code == 200
    by_subprotocol = await server.connect(
        room["id"], subprotocols=["sweeproom.v1", f"token.{ADMIN}"]
    )
    for admin in (by_subprotocol, await server.connect(room["id"], ADMIN)):
        assert (await admin.next())["type"] == "welcome"
        assert ADMIN not in "".join(admin.frames)


async def test_a_socket_may_offer_the_password_and_each_offer_is_one_try(serve):
    server = serve(password="ö (1)", wrong_passwords_per_minute=2)
    made = await server.http("POST", "/api/rooms", headers=await cookie_for(server, "ö (1)"))
    right = "%C3%B6%20%281%29"

    async def answer(*passwords, **arguments):
        offers = ["sweeproom.v1", *(f"password.{each}" for each in passwords)]
        player = await server.connect(made.json()["id"], subprotocols=offers, **arguments)
        first = await player.next()
        return first.get("code", first["type"])

    assert [await answer("no", origin="http://other.test") for _ in range(3)] == ["forbidden"] * 3
    assert await answer(right) == "welcome"
    assert [await answer("no", right), await answer("no")] == ["password_needed"] * 2
    assert await answer(right) == "rate_limited"


async def test_the_create_password_guards_only_creating(serve):
    server = serve(create_password="maker")
    for headers in ({}, {PASSWORD: "wrong"}):
        refused = await server.http("POST", "/api/rooms", headers=headers, json={"id": "den"})
        assert (refused.status_code, refused.json()["code"]) == (401, "password_needed")
    assert await status(server, {}, path="/api/rooms/den") == 404
    made = await server.http("POST", "/api/rooms", headers=await cookie_for(server, "maker"))
    await Room(server, **made.json()).join()
    assert await status(server, {}, path="/") == 200


async def test_with_both_passwords_only_the_higher_creates(serve):
    server = serve(password="guest", create_password="mäker")
    guest, maker = await cookie_for(server, "guest"), await cookie_for(server, "ma\u0308ker")
    again = await server.http("POST", "/api/password", headers=maker, json={"password": "guest"})
    still = {"Cookie": again.headers["set-cookie"].partition(";")[0]}
    spelled = [{PASSWORD: "mäker".encode(encoding)} for encoding in ("utf-8", "latin-1")]
    for headers in (guest, {PASSWORD: "guest"}):
        assert await status(server, headers) == 200
        assert await status(server, headers, "POST", "/api/rooms") == 401
    for headers in (maker, still, *spelled):
        assert await status(server, headers, "POST", "/api/rooms") == 201


async def test_a_cookie_holds_on_every_node_until_its_password_changes(serve, redis_url):
    first = serve(store=redis_url, password="sesame", create_password="maker")
    guest, maker = await cookie_for(first, "sesame"), await cookie_for(first, "maker")
    assert "sesame" not in guest["Cookie"]
    for options, expected in [
        ({"password": "sesame", "create_password": "maker"}, [200, 200]),
        ({"password": "sesame", "create_password": "other"}, [200, 401]),
        ({"password": "other", "create_password": "maker"}, [401, 401]),
    ]:
        server = serve(store=redis_url, **options)
        assert [await status(server, cookie) for cookie in (guest, maker)] == expected


async def test_two_servers_with_one_password_have_a_cookie_each(serve):
    one, other = serve(password="sesame"), serve(password="sesame")
    ours, theirs = [(await cookie_for(server, "sesame"))["Cookie"] for server in (one, other)]
    (name, value), (their_name, _) = ours.split("="), theirs.split("=")
    assert name != their_name
    assert await status(other, {"Cookie": f"{ours}; {their_name}={value}"}) == 401
    assert [await status(each, {"Cookie": f"{ours}; {theirs}"}) for each in (one, other)] == [
        200
    ] * 2


async def test_a_cookie_expires_on_the_server_and_a_lower_password_does_not_renew_it(serve):
    server = serve(run_controlled, password="guest", create_password="maker")
    maker = await cookie_for(server, "maker")
    server.controls.advance(29 * 86_400)
    again = await server.http("POST", "/api/password", headers=maker, json={"password": "guest"})
    renewed = {"Cookie": again.headers["set-cookie"].partition(";")[0]}
    assert await status(server, maker) == 200
    server.controls.advance(2 * 86_400)
    prolonged = {"Cookie": maker["Cookie"].replace("=1", "=2")}
    assert [await status(server, each) for each in (maker, renewed, prolonged)] == [401] * 3


async def test_nodes_agree_on_cookies_after_redis_has_lost_its_data(serve, redis_url, monkeypatch):
    monkeypatch.setattr(cookies, "_FRESH_SECONDS", 0)
    old = serve(store=redis_url, password="sesame")
    await cookie_for(old, "sesame")
    with redis.Redis.from_url(redis_url) as client:
        client.flushdb()
    cookie = await cookie_for(serve(store=redis_url, password="sesame"), "sesame")
    assert await status(old, cookie) == 200


async def test_a_valid_cookie_needs_no_try_even_after_a_restart(serve):
    server = serve(run_controlled, password="sesame", wrong_passwords_per_minute=1)
    cookie = await cookie_for(server, "sesame")
    server.controls.restart()
    forged = {"Cookie": cookie["Cookie"][:-8] + "0" * 8}
    wrong = [await status(server, each) for each in [forged, {PASSWORD: "guess"}] * 2]
    assert (wrong, await status(server, cookie)) == ([401, 401, 401, 429], 200)


@pytest.mark.parametrize("path", ["/", "/api/lobby", "/static/icon.svg", "/api/admin/rooms"])
@pytest.mark.parametrize("options", [{"password": "sesame"}, {"identify": by_header}])
async def test_every_401_has_a_challenge(serve, options, path):
    refused = await serve(admin_token=ADMIN, **options).http("GET", path)
    usual = "Sweeproom-Password" if "password" in options else "Sweeproom-Login"
    assert refused.status_code == 401
    assert refused.headers["www-authenticate"] == ("Bearer" if "admin" in path else usual)


@pytest.mark.parametrize(
    ("run", "public_url", "origin", "path", "secure"),
    [
        (run_server, "", None, "/", False),
        (run_mounted, "", None, "/games/mines", False),
        (run_server, "https://games.example/mines/", "https://games.example", "/mines", True),
        (run_server, "https://games.example/mines", "own", "/", False),
    ],
)
async def test_the_cookie_is_scoped(serve, run, public_url, origin, path, secure):
    server = serve(run, password="sesame", public_url=public_url)
    headers = {"Origin": server.url if origin == "own" else origin} if origin else {}
    reply = await server.http("POST", "/api/password", None, headers, json={"password": "sesame"})
    attributes = set(reply.headers["set-cookie"].split("; ")[1:])
    assert attributes >= {"HttpOnly", "SameSite=lax", f"Path={path}"}
    assert ("Secure" in attributes) == secure


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ({PASSWORD: "guess"}, {PASSWORD: "sesame"}),
        ({"Authorization": "Bearer guess"}, {"Authorization": f"Bearer {ADMIN}"}),
    ],
)
async def test_wrong_tries_are_limited_for_each_address(serve, tmp_path, caplog, wrong, right):
    log = tmp_path / "audit.log"
    server = serve(
        password="sesame",
        admin_token=ADMIN,
        wrong_passwords_per_minute=3,
        no_rate_limits=True,
        trusted_proxy=["127.0.0.1"],
        audit_log=log,
    )
    inside = await cookie_for(server, "sesame")
    assert [await status(server, wrong) for _ in range(4)] == [401, 401, 401, 429]
    assert await status(server, right) == 429  # or the answer would still tell
    assert await status(server, inside) == 200
    elsewhere = {**right, "X-Forwarded-For": "192.0.2.7"}
    assert [await status(server, elsewhere) for _ in range(5)] == [200] * 5
    await until(lambda: log.read_text().count("\n") == 3)
    assert {json.loads(line)["event"] for line in log.read_text().splitlines()} == {
        "password_refused"
    }
    assert not re.search(f"sesame|guess|{ADMIN}", log.read_text() + caplog.text)


async def test_a_preflight_needs_no_password_and_a_refusal_can_be_read(serve):
    origin = {"Origin": "https://other.example"}
    server = serve(password="sesame", allow_origin=[origin["Origin"]])
    asks = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": PASSWORD}
    assert await status(server, origin | asks, "OPTIONS", "/api/rooms") == 200
    refused = await server.http("POST", "/api/rooms", headers=origin)
    assert refused.status_code == 401
    assert refused.headers["access-control-allow-origin"] == origin["Origin"]


async def test_a_page_asks_for_the_password_under_a_strict_policy(serve):
    page = await serve(password="sesame").http("GET", "/r/den/rounds/1")
    assert (page.status_code, page.headers["cache-control"]) == (401, "no-store")
    assert 'data-depth="4"' in page.text
    assert "unsafe" not in page.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("run", "path", "back"),
    [
        (run_mounted, "/r/den?watch=1", "%2Fgames%2Fmines%2Fr%2Fden%3Fwatch%3D1"),
        (run_server, "//other.example/", "%2Fother.example%2F"),
    ],
)
async def test_a_stranger_is_sent_to_log_in_and_back(serve, run, path, back):
    server = serve(run, identify=by_header, login_url="/login?app=mines")
    page = await server.http("GET", path, headers={"Accept": "text/html"})
    assert (page.status_code, page.headers["location"]) == (303, f"/login?app=mines&next={back}")
    assert await status(server, {"Accept": "text/html"}, path="/api/rooms/den") == 401


@pytest.mark.parametrize("fault", ["raises", "hangs", "hangs async", "gives a dict"])
async def test_a_failing_identify_lets_nobody_in_and_harms_no_room(
    serve, monkeypatch, caplog, fault
):
    monkeypatch.setattr(middleware, "IDENTIFY_SECONDS", 0.5)
    release = threading.Event()

    def identify(connection):
        if identity := by_header(connection):
            return identity
        if fault == "raises":
            raise KeyError("user")
        if fault == "hangs":
            release.wait()
        return asyncio.Event().wait() if fault == "hangs async" else {"id": 1}

    async with AsyncExitStack() as stack:
        stack.callback(release.set)
        server, key = serve(identify=identify), {"X-User": "ada"}
        room = (await server.http("POST", "/api/rooms", headers=key)).json()
        ada = await server.connect(room["id"], additional_headers=key)
        stranger = asyncio.create_task(status(server, {}))
        assert (await ada.reveal(0, 0))["type"] == "update"
        assert await stranger == 503
    assert "`identify`" in caplog.text
    caplog.clear()


def test_with_no_password_there_is_no_route_for_one():
    with TestClient(create_app(store="memory://")) as client:
        assert client.post("/api/password", json={"password": ""}).status_code == 404


@pytest.mark.parametrize("name", ["password", "create_password", "admin_token", "store"])
def test_no_secret_shows_in_a_repr(name):
    assert "sesame" not in repr(read_options({name: "sesame"}))


@pytest.mark.parametrize(
    "options",
    [
        {"password": "sesame\n"},
        {"password": None},
        *({name: ""} for name in ("password", "create_password", "admin_token")),
        {"create_password": " sesame"},
        {"admin_token": "open sesame"},
        {"identify": "sesame"},
        {"login_url": "/login"},
        {"audit_log": "/nowhere/audit.log"},
    ],
)
def test_a_bad_option_is_named_and_no_secret_is_quoted(options):
    with pytest.raises(ValueError, match=next(iter(options))) as raised:
        create_app(store="memory://", **options)
    assert "sesame" not in str(raised.value)


async def test_other_tokens_use_up_no_tries(serve):
    short = serve(admin_token=ADMIN, wrong_passwords_per_minute=1)
    long = serve(admin_token=ADMIN * 3, wrong_passwords_per_minute=1)
    for server, token in ((short, (await short.room()).token), (long, "the-sites-own")):
        bearer = {"Authorization": f"Bearer {token}"}
        assert [await status(server, bearer) for _ in range(3)] == [200] * 3


async def test_the_secrets_come_from_the_environment_and_outlast_a_restart(process):
    env = os.environ | {"SWEEPROOM_PASSWORD": "sesame", "SWEEPROOM_ADMIN_TOKEN": ADMIN}
    await process.start(env=env)
    cookie = await cookie_for(process, "sesame")
    room = (await process.http("POST", "/api/rooms", ADMIN)).json()["id"]
    process.kill()
    await process.start(env=env)
    assert await (await process.connect(room)).last_words() == ("password_needed", 4401)
    ada = await process.connect(room, additional_headers=cookie)
    assert (await ada.next())["type"] == "welcome"
    assert not re.search(f"sesame|{ADMIN}", process.banner + process.log)


async def test_a_password_comes_before_the_login_and_leads_to_it(serve):
    server = serve(password="open sesame", identify=by_header, login_url="/login")
    page = await server.http("GET", "/", headers=await cookie_for(server, "open sesame"))
    assert page.headers["location"].startswith("/login")


async def test_a_sites_own_bearer_token_is_not_taken_for_a_seats(serve):
    server = serve(identify=lambda asker: Identity(asker.headers["authorization"], "Someone"))
    made = await server.http("POST", "/api/rooms", "the-sites-token-for-ada")
    room = Room(server, **made.json())
    assert (await room.join("the-sites-token-for-bo")).id == "p2"
    assert (await room.post("chat", "the-sites-token-for-cy", text="hi")).json()["by"] == "p3"
