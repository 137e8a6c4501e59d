"""Seeded play through real node processes, while something breaks."""

import asyncio
import logging
import shutil
import signal
import sys

import pytest

from tests.support.crews import STRIPES, Crew
from tests.support.players import PATIENCE, until
from tests.support.relay import relay
from tests.support.servers import Room
from tests.support.services import Redis

pytestmark = pytest.mark.anyio


KEEPING_TALK = """
from sweeproom.cli import main
from sweeproom.modes.rounds.codec import codec

codec.history = None
main()
"""


@pytest.fixture(autouse=True)
def nodes_keep_talk(monkeypatch):
    """A crew checks every chat line against the log, from which a snapshot would trim them."""
    monkeypatch.setattr("tests.support.processes.COMMAND", [sys.executable, "-c", KEEPING_TALK])


def via(door, room):
    return Room(door, room.id, room.token)


async def goes_offline(watcher, seat):
    while (player := (await watcher.expect("player"))["player"])["id"] != seat or player["online"]:
        pass


async def test_a_killed_nodes_players_come_back_on_another_and_leave_no_ghosts(cluster):
    first, *others = nodes = await cluster.start()
    room = await others[0].room(STRIPES)
    ghost = await via(first, room).join()
    async with Crew(room, nodes[::-1], cluster.redis, seed=1) as crew:
        watcher = await room.join(watch=1)
        first.kill()
    await crew.check()
    assert len(crew.connections) > 5
    await goes_offline(watcher, ghost.id)


async def test_a_paused_node_is_passed_over_and_writes_nothing_stale_when_it_wakes(cluster):
    nodes, front = await cluster.start(), cluster.nginx()
    room = await front.room(STRIPES)
    async with Crew(room, [front], cluster.redis, seed=2) as crew:
        (paused,) = await cluster.busy()
        stranded = await via(paused, room).join()
        paused.child.send_signal(signal.SIGSTOP)
        await stranded.send("chat", text="stale", id="stale")
        await crew.plays_on()
    watcher = await via(next(node for node in nodes if node is not paused), room).join()
    if any(seat["id"] == stranded.id and seat["online"] for seat in watcher.welcome["players"]):
        await goes_offline(watcher, stranded.id)

    paused.child.send_signal(signal.SIGCONT)
    assert await stranded.last_words() == ("unavailable", 1012)
    assert "frozen" in paused.log
    async with asyncio.timeout(PATIENCE):
        while (await paused.http("GET", "/readyz")).status_code != 200:
            pass
    async with Crew(room, nodes, cluster.redis, seed=3, after=crew) as later:
        pass
    await later.check()
    assert "stale" not in [event.cause.id for event in await later.log()]


async def test_a_briefly_paused_node_catches_up_before_it_writes(cluster):
    paused, *others = await cluster.start()
    room = await others[0].room(STRIPES)
    ada = await via(paused, room).join()
    async with Crew(room, others, cluster.redis, seed=4) as crew:
        paused.child.send_signal(signal.SIGSTOP)
        await ada.send("reveal", row=0, col=0, id="taken")
        await ada.send("flag", row=3, col=0, id="late")
        await crew.plays_on(5)
        seq = (await room.look())["seq"]
        paused.child.send_signal(signal.SIGCONT)
        assert (await ada.expect("ack"))["seq"] >= seq
    crew.connections.append(ada)
    await ada.catch_up()
    await crew.check()


async def test_a_node_that_is_cut_off_from_redis_is_passed_over(cluster):
    cut_off = cluster.nodes[0]
    cluster.redis.ask("ACL", "SETUSER", "one", "on", ">pw", "+@all", "~sweeproom:*", "&sweeproom:*")
    cut_off.store = cluster.redis.url.replace("//", "//one:pw@")
    await cluster.start()
    front = cluster.nginx()
    rooms = [await front.room(STRIPES[:2]) for _ in range(25)]
    cluster.redis.ask("ACL", "DELUSER", "one")
    for room in rooms:
        assert (await (await room.join()).reveal(0, 0))["type"] == "update"
    assert "password" in await until(lambda: cut_off.log)


async def test_a_node_that_stays_cut_off_lets_its_players_go(cluster, serve, monkeypatch, caplog):
    monkeypatch.setattr("sweeproom.engine.watchdog.CUT_OFF_SECONDS", 1)
    caplog.set_level("INFO")
    ada = await (await serve(store=cluster.redis.url).room()).join()
    cluster.redis.kill()
    assert await ada.last_words() == ("unavailable", 1012)
    caplog.clear()
    await asyncio.to_thread(cluster.redis.start)
    recovery = ("sweeproom", logging.INFO)  # the outage's own lines are errors
    await until(lambda: recovery in [record[:2] for record in caplog.record_tuples])


async def test_nodes_restart_one_by_one_behind_nginx(cluster):
    nodes, front = await cluster.start(), cluster.nginx()
    room = await front.room(STRIPES)
    async with Crew(room, [front], cluster.redis, seed=5) as crew:
        for node in nodes:
            assert await node.stop(signal.SIGTERM) == 0
            await crew.plays_on()
            node.kill()
            await node.start(*cluster.flags)
    await crew.check()
    assert len(crew.connections) > 5
    assert [node.log for node in nodes] == ["", "", ""]


async def test_play_goes_on_past_a_snapshot_that_trims_the_talk(cluster):
    nodes = await cluster.start(nodes=2)
    async with Crew(await nodes[0].room(STRIPES), nodes, cluster.redis, seed=11) as crew:
        await crew.plays_on(200)
    assert cluster.redis.ask("HEXISTS", f"sweeproom:{{{crew.room.id}}}:state", "snapshot")
    await crew.check()


async def test_redis_is_killed_and_restarted(cluster):
    nodes = await cluster.start()
    room = await nodes[0].room(STRIPES)

    async def statuses(path):
        return [(await node.http("GET", path)).status_code for node in nodes]

    async with Crew(room, nodes, cluster.redis, seed=6) as crew:
        cluster.redis.kill()
        # Behind the nodes' backs, let every node's key expire, as a long outage would.
        with Redis(cluster.redis.folder) as aside:
            aside.ask("DEL", *aside.ask("KEYS", "sweeproom:alive:*"))
        await until(lambda: crew.unavailable > 10)
        assert (await statuses("/readyz"), await statuses("/healthz")) == ([503] * 3, [200] * 3)
        assert (await room.post("flag", row=3, col=0)).json()["code"] == "unavailable"
        await asyncio.to_thread(cluster.redis.start)
        await crew.plays_on()
        assert await statuses("/readyz") == [200] * 3
    await crew.check()
    assert len(crew.connections) == 5  # no socket was lost
    seats = [m["player"] for each in crew.connections for m in each.heard if m["type"] == "player"]
    assert all(seat["online"] for seat in seats)


@pytest.mark.parametrize("hang_up", [True, False], ids=["connection cut", "silence"])
async def test_a_move_whose_reply_is_lost_applies_once(cluster, hang_up):
    async with relay(cluster.redis) as network:
        cluster.nodes[0].store = f"redis://127.0.0.1:{network.port}"
        unlucky, other = await cluster.start(nodes=2)
        room = await unlucky.room(STRIPES)
        ada = await room.join()
        async with Crew(room, [other], cluster.redis, seed=7, size=2) as crew:
            await ada.ask("chat", text="warm")
        await ada.catch_up()
        network.lose_the_reply_to(b"once", hang_up)
        reply = await ada.ask("chat", text="once")
        assert reply.get("code", reply["type"]) == ("chat" if hang_up else "unavailable")
        assert network.has_lost_it
        await ada.catch_up()
        network.lose_the_reply_to(b"say", hang_up=True)
        point = await ada.ask("point", row=0, col=0)
        await ada.catch_up()
        await crew.check()
        assert [each.heard.count(point) for each in crew.connections] == [1, 1]
        said = [getattr(event, "text", None) for event in await crew.log()]
        heard = [message.get("text") for message in ada.heard]
        assert said.count("once") == heard.count("once") == 1


async def test_redis_comes_back_with_older_data(cluster, tmp_path):
    nodes, redis = await cluster.start(), cluster.redis
    room = await nodes[0].room(STRIPES)
    quiet = await nodes[1].room(STRIPES)
    async with Crew(room, nodes, redis, seed=8) as crew:
        pass
    shutil.copytree(redis.folder, tmp_path / "backup")
    then = await room.mirror()
    idler = await quiet.join()
    async with Crew(room, nodes, redis, seed=9, after=crew) as lost:
        pass
    assert await room.mirror() != then

    redis.kill()
    shutil.rmtree(redis.folder)
    shutil.copytree(tmp_path / "backup", redis.folder)
    await asyncio.to_thread(redis.start)
    for player in (*crew.connections, *lost.connections[5:], idler):  # none of whom says a word
        assert await player.last_words() == ("unavailable", 1012)
    assert "rolled back" in nodes[1].log
    assert [await via(node, room).mirror() for node in nodes] == [then] * 3
    crew.connections.clear()  # they went on to hear the moves that were lost
    async with Crew(room, nodes, redis, seed=10, after=crew) as again:
        pass
    await again.check()


async def test_with_every_notice_lost_moves_and_seats_still_arrive(cluster):
    here, there = await cluster.start(nodes=2)
    room = await here.room(STRIPES)
    cluster.redis.ask("ACL", "SETUSER", "default", "-publish")
    ada, bo = await room.join(), await via(there, room).join()
    update = await bo.reveal(0, 0)
    assert await ada.expect("update") == update
    await bo.socket.close()
    await goes_offline(ada, bo.id)


async def test_a_farewell_that_redis_missed_leaves_no_ghost(cluster):
    here, there = await cluster.start(nodes=2)
    room = await here.room(STRIPES)
    ada, bo = await room.join(), await via(there, room).join()
    await ada.catch_up()
    cluster.redis.kill()
    await bo.socket.close()
    assert (await there.http("GET", "/readyz")).status_code == 503
    await asyncio.to_thread(cluster.redis.start)
    await goes_offline(ada, bo.id)


async def test_a_farewell_that_redis_refused_is_said_again(cluster):
    here, there = await cluster.start(nodes=2)
    room = await here.room(STRIPES)
    ada, bo = await room.join(), await via(there, room).join()
    cluster.redis.ask("CONFIG", "SET", "min-replicas-to-write", 1)
    await bo.socket.close()
    await until(lambda: cluster.redis.ask("INFO", "commandstats").get("cmdstat_hdel"))
    cluster.redis.ask("CONFIG", "SET", "min-replicas-to-write", 0)
    await goes_offline(ada, bo.id)


async def test_a_full_redis_refuses_moves_but_lets_players_look(cluster):
    (node,) = await cluster.start(nodes=1)
    room = await node.room(STRIPES)
    ada = await room.join()
    cluster.redis.ask("CONFIG", "SET", "maxmemory", 1)
    assert (await ada.reveal(0, 0))["code"] == "unavailable"
    assert (await node.http("GET", "/readyz")).status_code == 503
    assert (await room.host()).mirror == ada.mirror
    assert "maxmemory" in node.log
    cluster.redis.ask("CONFIG", "SET", "maxmemory", 0)
    assert (await ada.reveal(0, 0))["seq"] == 1
