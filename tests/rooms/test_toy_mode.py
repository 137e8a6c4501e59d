"""A mode that has no board gets seats, chat, bans, a restart and two nodes from the room."""

import pytest
from starlette.responses import JSONResponse

from sweeproom.options import read_options
from sweeproom.protocol.settings import NewRoom
from sweeproom.rooms.creation import create_room
from sweeproom.web.app import app_for
from sweeproom.web.callers import caller_of
from sweeproom.web.context import Context
from tests.support.counter import COUNTERS, Added
from tests.support.servers import Forwarded, run_mounted

pytestmark = pytest.mark.anyio


def counter_app(**options):
    context = Context(read_options(options), COUNTERS)

    async def create(request):
        creator = await caller_of(request)
        token = await create_room(context.registry, "counter:abc", NewRoom(), creator, Added)
        return JSONResponse(token)

    app = app_for(context)
    app.add_route("/api/counters", create, methods=["POST"])
    return app


async def create(server):
    return (await server.http("POST", "/api/counters")).json()


async def join(server, token=None, **query):
    player = await server.connect("counters/abc", token, query)
    player.welcome = await player.next()
    return player


async def test_it_has_seats_chat_and_bans(serve):
    server = serve(run_mounted, create_app=counter_app)
    host = await join(server, await create(server))
    eve, watcher = await join(Forwarded(server, "192.0.2.7")), await join(server, watch=1)
    assert [seat["id"] for seat in watcher.welcome["players"]] == ["p1", "p2", "p3"]

    assert (await eve.ask("add", amount=2))["total"] == 2
    assert (await eve.ask("add", amount=0))["type"] == "ack"
    assert (await watcher.ask("add", amount=1))["code"] == "forbidden"
    await watcher.ask("chat", text="Hello")
    assert (await host.expect("chat"))["text"] == "Hello"

    await host.ask("kick", player=eve.id, ban=True)
    assert (await eve.last_words())[0] == "kicked"
    assert (await join(Forwarded(server, "192.0.2.7"))).welcome["code"] == "forbidden"


@pytest.mark.parametrize("snapshot_every", [1000, 2], ids=["from the log", "from a snapshot"])
async def test_it_outlasts_a_restart(tmp_path, monkeypatch, snapshot_every):
    monkeypatch.setattr("sweeproom.engine.actor.SNAPSHOT_EVERY", snapshot_every)
    store = str(tmp_path / "rooms.db")
    with run_mounted(counter_app, store=store) as server:
        await create(server)
        ada = await join(server, name="Ada")
        await ada.ask("chat", text="Back soon")
        for amount in (1, 2, 3):
            await ada.ask("add", amount=amount)
        await server.hang_up()
    with run_mounted(counter_app, store=store) as server:
        hello = (await join(server, ada.token)).welcome
        await server.hang_up()
    assert (hello["total"], hello["you"]["name"]) == (6, "Ada")
    assert [line["text"] for line in hello["chat"]] == ["Back soon"]


async def test_two_nodes_share_it(serve, redis_url):
    first, second = (serve(run_mounted, create_app=counter_app, store=redis_url) for _ in range(2))
    ada, bo = await join(first, await create(first)), await join(second)
    for _ in range(10):
        await ada.send("add", amount=1)
        await bo.send("add", amount=100)
    for player in (ada, bo):
        totals = [(await player.expect("total"))["total"] for _ in range(20)]
        assert totals == sorted(set(totals))
        assert totals[-1] == 1010
