"""The example in the docs, and `on_round_end`."""

import asyncio
import re
import socket
import subprocess
import sys
import threading

import pytest
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from sweeproom import Identity, RoundSummary, create_app
from sweeproom.engine import followups
from sweeproom.modes import results
from tests.support.boards import ROOT
from tests.support.players import until
from tests.support.races import MINES, RACE, SAFE
from tests.support.servers import Address, Room
from tests.support.services import free_port
from tests.support.stores import lose_next_reply

pytestmark = pytest.mark.anyio

BOARD = ["HMH"]
PAGE = (ROOT / "docs/embedding.md").read_text()
EXAMPLE = re.search(r"```python\n(.*?)```", PAGE, re.S)[1]


async def win(player):
    await player.reveal(0, 0)
    assert (await player.reveal(0, 2))["status"] == "won"


async def test_the_example_logs_a_player_in_and_lists_the_result():
    site = {}
    exec(EXAMPLE, site)
    with TestClient(site["app"]) as client:
        assert client.post("/mines/api/rooms").json()["code"] == "unidentified"
        form = client.get("/mines/r/den")
        assert form.url.path == "/login"
        assert client.post(form.url, data={"name": "<Ada>"}).url.path == "/mines/r/den"
        client.post("/mines/api/rooms", json={"id": "den", "board": BOARD})
        with client.websocket_connect("/mines/ws/den") as socket:
            welcome = socket.receive_json()
            assert (welcome["you"]["name"], welcome["host"]) == ("<Ada>", welcome["you"]["id"])
        for col in (0, 2):
            client.post("/mines/api/rooms/den/moves", json={"type": "reveal", "row": 0, "col": col})
        await until(lambda: "<td>&lt;Ada&gt;<td>won<td>2" in client.get("/").text)
        assert "user:" not in client.get("/mines/api/rooms/den/rounds/1").text


async def test_the_example_gives_each_racer_their_own_result():
    site = {}
    exec(EXAMPLE, site)
    with TestClient(site["app"]) as client:

        def log_in(name):
            client.post("/login", data={"name": name})

        def send(type, **fields):
            return client.post("/mines/api/rooms/den/moves", json={"type": type, **fields}).json()

        log_in("Ada")
        client.post("/mines/api/rooms", json={"id": "den", **RACE, "countdown": 0})
        log_in("Bo")
        send("ready")
        log_in("Ada")
        send("start")
        for row, col in SAFE:
            send("reveal", row=row, col=col)
        log_in("Bo")
        send("reveal", row=MINES[0][0], col=MINES[0][1])
        await until(lambda: "<td>Bo<td>lost" in client.get("/").text)
        assert "<td>Ada<td>won" in client.get("/").text


@pytest.mark.parametrize("kind", ["plain", "async"])
async def test_each_ending_is_reported_once_with_identities(serve, store_address, kind):
    calls = []

    def plain(room, summary):
        summary.board.clear()  # its own copy
        calls.append((room, summary))

    async def waiting(room, summary):
        await asyncio.sleep(0)
        plain(room, summary)

    options = {
        "store": store_address,
        "identify": lambda connection: Identity(7, "Ada"),
        "on_round_end": plain if kind == "plain" else waiting,
    }
    room = await serve(**options).room(BOARD)
    ada = watcher = await room.join()
    if store_address.startswith("redis"):
        watcher = await Room(serve(**options), room.id, None).join()
    await win(ada)
    await ada.ask("restart")
    await ada.reveal(0, 1)
    for _ in range(2):
        await ada.ask("restart")
        await ada.reveal(0, 0)
    await watcher.catch_up()
    await until(lambda: len(calls) >= 3)
    assert (await room.server.http("GET", f"/api/rooms/{room.id}/rounds/1")).json()["board"]
    assert sorted((id, each.round, each.status) for id, each in calls) == [
        (room.id, 1, "won"),
        (room.id, 2, "lost"),
        (room.id, 3, "abandoned"),
    ]
    for _, summary in calls:
        assert isinstance(summary, RoundSummary)
        assert [player.identity for player in summary.players] == [Identity(7, "Ada")]


async def test_an_ending_whose_write_only_seemed_to_fail_is_reported(serve):
    calls = []
    server = serve(on_round_end=lambda room, summary: calls.append(summary))
    ada = await (await server.room(BOARD)).join()
    lose_next_reply(server)
    assert (await ada.reveal(0, 1))["code"] == "unavailable"
    (summary,) = await until(lambda: calls)
    assert (summary.status, summary.players[0].identity) == ("lost", None)


@pytest.mark.parametrize("fault", ["raises", "exits", "hangs", "hangs async"])
async def test_a_failing_hook_harms_no_room(serve, monkeypatch, caplog, fault):
    monkeypatch.setattr(results, "HOOK_SECONDS", 0.1)
    monkeypatch.setattr(followups, "SWEEP_SECONDS", 600)  # so that each call is made once
    release = threading.Event()

    def hook(room, summary):
        if fault in ("raises", "exits"):
            raise ValueError if fault == "raises" else SystemExit
        return release.wait() if fault == "hangs" else asyncio.Event().wait()

    ada = await (await serve(on_round_end=hook).room(BOARD)).join()
    for _ in range(2):
        await win(ada)
        await ada.ask("restart")
    await until(lambda: len([line for line in caplog.messages if "on_round_end" in line]) == 2)
    await win(ada)
    await until(lambda: len([line for line in caplog.messages if "on_round_end" in line]) == 3)
    release.set()
    caplog.clear()


async def test_calls_at_once_are_bounded_and_the_rest_come_later(serve, monkeypatch):
    monkeypatch.setattr(followups, "MOST_AT_ONCE", 2)
    monkeypatch.setattr(followups, "SWEEP_SECONDS", 0.01)
    release, calls = threading.Event(), []

    def hook(room, summary):
        calls.append(summary.round)
        release.wait()

    ada = await (await serve(on_round_end=hook).room(BOARD)).join()
    for _ in range(3):
        await win(ada)
        await ada.ask("restart")
    await until(lambda: len(calls) == 2)
    assert sorted(calls) == [1, 2]
    release.set()
    await until(lambda: 3 in calls)


@pytest.mark.parametrize("name", ["lang", "room", "world"])
def test_a_mount_may_have_parameters_of_its_own(name):
    def identify(connection):
        return Identity(1, connection.path_params[name])

    mines = create_app(store="memory://", identify=identify)
    with TestClient(Starlette(routes=[Mount(f"/{{{name}}}/game", mines)])) as client:
        made = client.post("/中文/game/api/rooms").json()
        assert made["url"] == f"http://testserver/%E4%B8%AD%E6%96%87/game/r/{made['id']}"
        for path in ("", f"r/{made['id']}", "w/land", "docs", f"api/rooms/{made['id']}/qr.svg"):
            assert client.get(f"/de/game/{path}").status_code == 200, path
        with client.websocket_connect(f"/de/game/ws/{made['id']}") as socket:
            assert socket.receive_json()["you"]["name"] == "de"


async def test_the_example_as_it_is_run_logs_no_room_and_a_logout_ends_the_cookie(tmp_path):
    (tmp_path / "mysite.py").write_text(EXAMPLE)
    command = re.search(r"`(uvicorn mysite:app.*?)`", PAGE)[1].split()
    site = Address(f"http://127.0.0.1:{(port := free_port())}")
    with subprocess.Popen(
        [sys.executable, "-m", *command, "--port", str(port)],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as child:
        try:
            await until(lambda: is_listening(port))
            login = await site.http("POST", "/login", data={"name": "Ada"})
            cookie = {"Cookie": login.headers["set-cookie"].partition(";")[0]}
            await site.http("POST", "/mines/api/rooms", headers=cookie, json={"id": "secret"})
            await site.http("GET", "/mines/r/secret", headers=cookie)
            mines = Address(f"{site.url}/mines")
            ada = await mines.connect("secret", additional_headers=cookie)
            assert (await ada.next())["type"] == "welcome"
            await mines.hang_up()
            await site.http("POST", "/logout", headers=cookie)
            assert (await mines.http("GET", "/api/lobby", headers=cookie)).status_code == 401
        finally:
            child.terminate()
        assert "secret" not in child.stdout.read()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
