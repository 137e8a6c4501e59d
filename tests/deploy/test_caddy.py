"""`server/deploy/Caddyfile`, in front of a real server."""

import subprocess

import pytest

from tests.support.players import until
from tests.support.services import CADDYFILE, Caddy, Visitor, program

pytestmark = pytest.mark.anyio

FORGED = {"X-Forwarded-For": "127.0.0.9"}


@pytest.fixture
def caddy(tmp_path):
    with Caddy(tmp_path / "caddy") as service:
        yield service


@pytest.fixture
async def visitors(caddy):
    both = [Visitor(caddy, "127.0.0.2"), Visitor(caddy, "127.0.0.3")]
    yield both
    for visitor in both:
        await visitor.hang_up()


def test_caddy_reads_the_file_as_it_is_shipped():
    command = [program("caddy"), "adapt", "--config", CADDYFILE]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "warn" in done.stderr.lower()) == (0, False), done.stderr


async def test_a_game_is_played_with_no_option_but_the_public_url(caddy, process, visitors):
    await caddy.serve(process)
    room = await visitors[0].room(["HMH"])
    assert room.url == f"{caddy.url}/r/{room.id}"
    assert room.ws_url == f"wss://127.0.0.1:{caddy.port}/ws/{room.id}"
    ada, bo = await room.host(), await visitors[1].connect(room.id, origin=caddy.url)
    await bo.expect("welcome")
    await ada.reveal(0, 0)
    assert (await bo.reveal(0, 2))["status"] == "won"
    await ada.catch_up()
    assert ada.mirror == bo.mirror


async def test_each_visitor_has_their_own_limits_whatever_they_claim(caddy, process, visitors):
    await caddy.serve(process, "--rooms-per-minute", "1", "--chats-per-minute", "1")
    ada, bo = visitors
    room = await ada.room()
    await bo.room()
    for headers in ({}, FORGED):
        assert (await ada.http("POST", "/api/rooms", headers=headers)).status_code == 429

    async def chat(visitor, headers=None):
        player = await visitor.connect(room.id, additional_headers=headers)
        return (await player.ask("chat", text="hi")).get("code")

    assert await chat(ada) is None
    assert await chat(ada, FORGED) == "rate_limited"
    assert await chat(bo) is None


async def test_metrics_are_hidden_but_not_a_room_of_that_name(caddy, process, visitors):
    await caddy.serve(process)
    ada = visitors[0]
    await (await ada.room(id="metrics")).join()
    assert await process.metric("connections") == 1
    for path in ("/metrics", "/metrics/", "/%6detrics", "/metrics?a=1", "/metrics%0A", "//metrics"):
        assert (await ada.http("GET", path, follow_redirects=True)).status_code == 404, path
    for path in ("/readyz", "/r/metrics", "/api/rooms/metrics"):
        assert (await ada.http("GET", path)).status_code == 200, path


async def test_a_failure_is_logged_without_the_room_or_the_password(caddy, visitors):
    headers = {"Referer": f"{caddy.url}/r/hideout", "X-Sweeproom-Password": "swordfish"}
    assert (await visitors[0].http("GET", "/r/hideout", headers=headers)).status_code == 502
    await until(lambda: "connection refused" in caddy.log)
    assert "hideout" not in caddy.log
    assert "swordfish" not in caddy.log
