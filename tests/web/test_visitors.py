"""Behind any proxy, one visitor's ban or wrong tries fall on nobody else."""

import pytest
from starlette.testclient import TestClient

from sweeproom import create_app
from tests.support.servers import Forwarded, run_mounted, run_server
from tests.support.worlds import World

pytestmark = pytest.mark.anyio

NOT_BELIEVED = {"trusted_proxy": ["10.9.9.9"]}
PROXIES = pytest.mark.parametrize(
    ("options", "header", "warning"),
    [
        ({}, "X-Forwarded-For: {}", None),
        ({}, "X-Real-IP: {}", "set X-Forwarded-For"),
        ({}, 'Forwarded: for="{}:4711";proto=https', "set X-Forwarded-For"),
        (NOT_BELIEVED, "X-Forwarded-For: 10.1.1.1, {}", "name it in --trusted-proxy"),
    ],
)


def visitors(server, header, count):
    name, value = header.split(": ")
    return [Forwarded(server, **{name: value.format(f"192.0.2.{n}")}) for n in range(count)]


async def enter(visitor, password):
    return (await visitor.http("POST", "/api/password", json={"password": password})).status_code


@PROXIES
async def test_a_ban_keeps_out_only_its_visitor(serve, caplog, options, header, warning):
    hal, eve, bo = visitors(serve(**options), header, 3)
    room = await hal.room()
    await (await room.host()).ask("kick", player=(await room.on(eve).join()).id, ban=True)
    assert await (await room.on(eve).knock()).last_words() == ("forbidden", 4403)
    assert (await room.on(bo).join()).id == "p3"
    assert [warning in line for line in caplog.messages] == ([True] if warning else [])


@PROXIES
async def test_wrong_tries_stop_only_their_visitor(serve, options, header, warning):
    eve, bo = visitors(serve(password="sesame", **options), header, 2)
    assert [await enter(eve, "guess") for _ in range(80)][19:21] == [401, 429]
    assert await enter(bo, "sesame") == 200


async def test_forged_claims_buy_few_guesses_and_lift_no_ban(serve):
    server = serve(create_password="sesame", wrong_passwords_per_minute=2, **NOT_BELIEVED)
    forgers = visitors(server, "X-Forwarded-For: {}", 9)
    assert [await enter(each, "guess") for each in forgers] == [401] * 6 + [429] * 3

    room = await serve(**NOT_BELIEVED).room()
    await (await room.host()).ask("kick", player=(await room.join()).id, ban=True)
    forger = Forwarded(room.server, "192.0.2.1")
    assert await (await room.on(forger).knock()).last_words() == ("forbidden", 4403)


@pytest.mark.parametrize(
    ("host_claims", "others_get"), [({}, 403), ({"X-Real-IP": "1.1.1.1"}, 200)]
)
def test_a_public_address_counts_as_a_proxy_only_if_the_host_comes_by_one(host_claims, others_get):
    with TestClient(create_app(store="memory://"), client=("8.8.8.8", 1)) as client:
        room = client.post("/api/rooms").json()

        def post(headers, **message):
            return client.post(f"/api/rooms/{room['id']}/moves", json=message, headers=headers)

        post({"X-Forwarded-For": "192.0.2.1"}, type="chat", text="spam")
        host = {"Authorization": f"Bearer {room['token']}", **host_claims}
        assert post(host, type="kick", player="guest", ban=True).status_code == 200
        assert post({"X-Forwarded-For": "192.0.2.1"}, type="ping").status_code == 403
        assert post({"X-Forwarded-For": "192.0.2.2"}, type="ping").status_code == others_get


async def test_behind_a_proxy_that_names_nobody_a_ban_is_refused(serve, caplog):
    site = "https://mines.example"
    everyone = Forwarded(serve(public_url=site), Origin=site)
    room = await everyone.room()
    refused = await (await room.host()).ask("kick", player=(await room.join()).id, ban=True)
    assert "not known" in refused["message"]
    assert ["set X-Forwarded-For" in line for line in caplog.messages] == [True]


@pytest.mark.parametrize("run", [run_server, run_mounted])
@pytest.mark.parametrize("trusted", [[], ["*"], ["*", "10.0.0.0/8"]])
async def test_a_visitor_cannot_pick_their_address(serve, caplog, run, trusted):
    server = serve(run, trusted_proxy=trusted, rooms_per_minute=1)
    last = ", 10.0.0.5" if len(trusted) == 2 else ""
    statuses = [
        (await Forwarded(server, f"{forged}, {own}{last}").http("POST", "/api/rooms")).status_code
        for forged, own in [
            ("1.1.1.1", "192.0.2.1"),
            ("x", "192.0.2.1:80"),
            ("1.1.1.1", "[::7]:80"),
        ]
    ]
    assert (statuses, caplog.messages) == ([201, 429, 201], [])


async def test_naming_the_proxy_itself_lifts_no_ban_and_brings_none_on_others(serve):
    server = serve(**NOT_BELIEVED)
    room = await Forwarded(server, "192.0.2.1").room()
    eve = room.on(Forwarded(server, "127.0.0.1, 192.0.2.66"))
    await (await room.host()).ask("kick", player=(await eve.join()).id, ban=True)
    assert await (await eve.knock()).last_words() == ("forbidden", 4403)
    assert (await room.join()).id == "p3"


async def test_a_forged_claim_lifts_no_freeze(serve):
    world = await World.create(server := serve(**NOT_BELIEVED))
    eve = await world.join()
    until = (await eve.reveal(*eve.in_reach("X")[0]))["frozen_until"]
    assert (await world.on(Forwarded(server, "192.0.2.1")).join()).welcome["frozen_until"] == until


def test_a_trusted_proxy_that_names_nobody_is_reported_but_not_for_a_probe(caplog):
    app = create_app(store="memory://", trusted_proxy=["172.17.0.1"])
    with TestClient(app, "http://mines.example", client=("172.17.0.1", 1)) as client:
        client.get("/readyz")
        assert caplog.messages == []
        room = client.post("/api/rooms").json()
        path, host = f"/api/rooms/{room['id']}", {"Authorization": f"Bearer {room['token']}"}
        client.post(f"{path}/moves", json={"type": "chat", "text": "spam"})
        assert client.get(f"{path}/players/guest/ban", headers=host).json()["covers"] == "nothing"
    assert ["172.17.0.1 does not say" in line for line in caplog.messages] == [True]
