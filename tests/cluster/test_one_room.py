"""Teammates on different nodes."""

import asyncio

import pytest
import redis

from tests.support.players import PATIENCE
from tests.support.servers import Room

pytestmark = pytest.mark.anyio

WALL = ["HH", "MM", "HH", "HH"]


@pytest.fixture
def two(redis_url, serve):
    """Make a room, and give it as each of two nodes serves it."""

    async def make(board=WALL, settings=None, **options):
        here, there = (serve(store=redis_url, no_rate_limits=True, **options) for _ in range(2))
        room = await here.room(board, **(settings or {}))
        return room, Room(there, room.id, room.token)

    return make


async def test_each_kind_of_message_reaches_the_other_node_as_it_was_told(two, monkeypatch):
    monkeypatch.setattr("sweeproom.modes.rounds.slow_boards.QUIET_SECONDS", 60)
    here, there = await two()
    host, bo = await here.host(), await there.join(cursors=1)
    await host.catch_up()
    for type, fields in [
        ("reveal", {"row": 3, "col": 0}),
        ("hint", {}),
        ("flag", {"row": 1, "col": 0}),
        ("chat", {"text": "hello"}),
        ("point", {"row": 0, "col": 1}),
        ("rename", {"name": "Ada"}),
        ("lock", {}),
        ("restart", {"settings": {"preset": "expert", "no_guess": True}}),
        ("reveal", {"row": 3, "col": 3}),
    ]:
        assert await host.ask(type, **fields) == await bo.next()
    await host.send("cursor", row=1, col=1)
    assert await bo.next() == {"type": "cursors", "cursors": [[host.id, 1, 1]]}
    assert (await here.post("point", here.token, row=2, col=2)).json() == await bo.next()
    assert bo.mirror == host.mirror == await there.mirror()


async def test_a_seat_is_announced_once_as_it_comes_and_once_as_it_goes(two):
    here, there = await two()
    ada = await here.join()

    async def told():
        return [
            (message["player"]["id"], message["player"]["online"], "removed" in message)
            for message in [await ada.next(), *await ada.catch_up()]
        ]

    bo = await there.join()
    assert {seat["id"] for seat in bo.welcome["players"] if seat["online"]} == {ada.id, bo.id}
    assert await told() == [(bo.id, True, False)]
    await bo.socket.close()
    assert await told() == [(bo.id, False, False)]
    bo = await there.join(bo.token)
    assert await told() == [(bo.id, True, False)]

    twin = await here.join(bo.token)
    await twin.socket.close()
    await here.server.until_metric("connections", 1)
    assert await ada.catch_up() == []
    await bo.ask("leave")
    assert await told() == [(bo.id, False, True)]


async def test_the_host_rules_from_another_node(two):
    here, there = await two()
    host = await here.host()
    restart = {"settings": {"lives": 3}}
    assert (await there.post("restart", **restart)).json()["code"] == "forbidden"
    bo = await there.join()
    assert (await bo.ask("restart", **restart))["code"] == "forbidden"

    await host.ask("kick", player=bo.id)
    assert await bo.last_words() == ("kicked", 4403)
    assert await (await there.knock(bo.token)).last_words() == ("bad_token", 4401)
    cy = await there.join()
    await host.ask("lock")
    assert (await there.join()).welcome["you"]["role"] == "spectator"
    await host.socket.close()
    while (await cy.expect("player"))["player"]["id"] != host.id:
        pass
    assert (await cy.ask("restart", **restart))["type"] == "round"


async def test_a_seat_that_is_online_elsewhere_is_not_dropped(two):
    here, there = await two(max_seats=2)
    await here.join()
    assert await (await there.knock()).last_words() == ("room_full", 4409)


async def test_two_first_clicks_lay_one_board(two):
    here, there = await two(None, {"preset": "expert", "no_guess": True})
    ada, bo = await here.join(), await there.join()
    replies = await asyncio.gather(ada.reveal(0, 0, first=True), bo.reveal(15, 29, first=True))
    assert sorted(reply.get("code", reply["type"]) for reply in replies) == ["stale", "update"]
    assert await here.mirror() == await there.mirror()


async def test_a_round_played_on_one_node_is_replayed_by_another(two):
    here, there = await two()
    await there.look()
    await here.post("reveal", row=1, col=0)
    ended = await there.server.http("GET", f"/api/rooms/{here.id}/rounds/1")
    assert (ended.json()["status"], ended.json()["board"]) == ("lost", WALL)


async def test_trimming_on_one_node_does_not_throw_out_anothers_players(two, monkeypatch):
    monkeypatch.setattr("sweeproom.engine.actor.SNAPSHOT_EVERY", 1)
    here, there = await two()
    await there.look()
    host = await here.host()
    for _ in range(150):  # the empty room there falls behind the trimming, and reloads
        await host.ask("restart")
    bo = await there.join()
    for _ in range(150):
        await host.ask("restart")
    await bo.catch_up()
    assert bo.mirror == host.mirror


async def test_an_empty_room_that_cannot_reload_never_answers_from_its_old_state(
    two, redis_url, monkeypatch
):
    monkeypatch.setattr("sweeproom.engine.actor.SNAPSHOT_EVERY", 1)
    here, there = await two()
    await there.look()
    host = await here.host()
    for _ in range(120):
        await host.ask("restart")
    await host.catch_up()
    with redis.Redis.from_url(redis_url) as client:
        client.hset(f"sweeproom:{{{here.id}}}:state", "snapshot", b"\xff\0newer")
    for _ in range(3):
        assert "format 255" in (await there.post("reveal", row=0, col=0)).json()["message"]
    assert (await here.look())["seq"] == 120


async def test_a_slow_move_gets_its_turn_among_another_nodes_quick_ones(cluster):
    slow, quick = await cluster.start(nodes=2)
    room = await slow.room(rows=1000, cols=1000, mines=60_000, seed=1)
    ada, bo = await room.join(), await Room(quick, room.id, None).join()
    await bo.ask("chat", text="first")
    revealing = asyncio.ensure_future(ada.reveal(500, 500))
    async with asyncio.timeout(PATIENCE):
        while not revealing.done():
            await bo.ask("chat", text="more")
    assert revealing.result()["status"] == "playing"
