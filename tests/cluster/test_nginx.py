"""`server/nginx.conf`, in front of real nodes."""

import asyncio
import re
import signal

import httpx2
import pytest

from sweeproom.serve.server import PING_SECONDS
from tests.support.raw import H2C
from tests.support.services import NGINX_CONF

pytestmark = pytest.mark.anyio

READ_TIMEOUT = "proxy_read_timeout 45s"


async def test_a_rooms_players_share_a_node_and_rooms_are_spread(cluster):
    await cluster.start()
    front = cluster.nginx()
    room = await front.room()
    assert room.url == f"{front.url}/r/{room.id}"
    for name in "abcdef":
        await room.join(name=name)
    assert len(await cluster.busy()) == 1
    for _ in range(40):
        await (await front.room()).join()
    assert len(await cluster.busy()) == 3


@pytest.mark.parametrize("flags", [[], ["--trusted-proxy", "*"]])
async def test_limits_go_by_the_players_own_address(cluster, flags):
    await cluster.start(*flags, "--chats-per-minute", "1")
    front = cluster.nginx()
    room = await front.room()

    async def chat(address, **headers):
        transport = httpx2.AsyncHTTPTransport(local_address=address)
        async with httpx2.AsyncClient(transport=transport, trust_env=False) as client:
            url, message = f"{front.url}/api/rooms/{room.id}/moves", {"type": "chat", "text": "hi"}
            return (await client.post(url, json=message, headers=headers)).status_code

    assert [await chat(f"127.0.0.{host}") for host in (2, 2, 3)] == [200, 429, 200]
    assert await chat("127.0.0.2", **{"X-Forwarded-For": "127.0.0.9"}) == 429


async def test_a_big_board_goes_through_and_a_bigger_body_gets_the_nodes_own_error(cluster):
    await cluster.start("--max-body-bytes", "3000000")
    front = cluster.nginx()
    room = await front.room([[0] * 999 + [1]] * 900)
    assert (await (await room.join()).reveal(0, 0))["status"] == "won"
    refused = await front.http("POST", "/api/boards", content=b"0" * 3_000_001)
    assert refused.json()["code"] == "too_large"


async def test_an_idle_socket_outlasts_the_read_timeout(cluster):
    assert int(re.search(r"\d+", READ_TIMEOUT)[0]) > 2 * PING_SECONDS
    assert READ_TIMEOUT in NGINX_CONF
    # Both are scaled down: a ping every 1.4 s, and a timeout of 3 s.
    await cluster.start("--silence-seconds", "2")
    front = cluster.nginx({READ_TIMEOUT: "proxy_read_timeout 3s"})
    room = await front.room()
    ada = await room.join()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(ada.socket.wait_closed(), 5)
    assert (await ada.flag(0, 0))["type"] == "update"

    (node,) = await cluster.busy()
    node.child.send_signal(signal.SIGSTOP)  # with no pings, the timeout does its work
    assert await ada.last_words() == (None, None)


async def test_with_no_node_up_the_answer_is_unavailable_and_no_room_is_logged(cluster):
    response = await cluster.nginx().http("GET", "/api/rooms/secret")
    assert (response.status_code, response.json()["code"]) == (503, "unavailable")
    assert response.headers["content-type"] == "application/json"
    assert "secret" not in cluster.proxy.log


async def test_with_no_node_up_a_person_gets_a_page(cluster):
    front = cluster.nginx()
    kinds = {
        "text/html": ("/", "/mines/", "/r/abc", "/r/readyz", "/mines/r/abc/rounds/1", "/docs"),
        "application/json": ("/readyz", "/mines/api/rooms/abc", "/ws/abc", "/openapi.json"),
    }
    for kind, paths in kinds.items():
        for path in paths:
            response = await front.http("GET", path)
            assert (response.status_code, response.headers["content-type"]) == (503, kind), path
    assert 'http-equiv="refresh"' in (await front.http("GET", "/")).text


async def test_metrics_are_hidden_but_not_readiness_or_a_room_of_that_name(cluster):
    front = cluster.nginx()
    await cluster.start("--public-url", f"{front.url}/mines")
    room = await front.room(id="metrics")
    await room.join()
    for prefix in ("", "/mines"):
        for path in ("/metrics", "/metrics/", "/%6detrics", "/metrics?a=1"):
            response = await front.http("GET", prefix + path, follow_redirects=True)
            assert response.status_code == 404, path
        for path in ("/readyz", "/r/metrics", "/api/rooms/metrics"):
            assert (await front.http("GET", prefix + path)).status_code == 200, path


async def test_an_h2c_offer_and_big_cookies_go_through(cluster):
    await cluster.start()
    front = cluster.nginx()
    made = await front.http("POST", "/api/rooms", headers=H2C, json={"preset": "expert"})
    ada = await front.connect(made.json()["id"], additional_headers={"Cookie": "a=" + "b" * 9000})
    assert (await ada.next())["mines"] == 99
