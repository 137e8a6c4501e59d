import asyncio
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager
from itertools import product

import pytest

from sweeproom.store.sqlite import queries
from sweeproom.store.sqlite.store import SqliteStore
from tests.support.stores import lose_next_reply

pytestmark = pytest.mark.anyio

WALL = ["HH", "MM", "HH", "HH"]
CAUSE = "the disk is read-only"


@pytest.fixture
def server(serve, tmp_path):
    server = serve(store=str(tmp_path / "rooms.db"), idle_seconds=0.01)
    server.file = tmp_path / "rooms.db"
    return server


def database(server):
    return closing(sqlite3.connect(server.file, isolation_level=None))


def refuse_writes(server, *tables):
    """Have SQLite itself fail each write to these tables, or to all."""
    with database(server) as db:
        every = [
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type='table'")
        ]
        for table, verb in product(tables or every, ("INSERT", "UPDATE", "DELETE")):
            db.execute(
                f"CREATE TRIGGER no_{verb}_{table} BEFORE {verb} ON {table} "
                f"BEGIN SELECT RAISE(ABORT, '{CAUSE}'); END"
            )


def allow_writes(server):
    with database(server) as db:
        for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type='trigger'").fetchall():
            db.execute(f"DROP TRIGGER {name}")


@contextmanager
def writes_held_up(server):
    with database(server) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


async def ride_out(server, fail, recover):
    room = await server.room(preset="expert")
    ada, bo, cy = await room.join(), await room.join(), await room.join()
    await ada.flag(0, 0)
    await bo.catch_up()
    before = await room.mirror()

    fail()
    for message in (
        {"type": "reveal", "row": 5, "col": 5},
        {"type": "chat", "text": "hello"},
        {"type": "rename", "name": "Ada"},
        {"type": "restart"},
        {"type": "leave"},
    ):
        assert (await ada.ask(**message))["code"] == "unavailable"
    assert (await room.post("flag", row=1, col=1)).status_code == 503
    assert (await server.http("POST", "/api/rooms")).status_code == 503
    assert await (await room.knock()).last_words() == ("unavailable", 1013)
    assert (await server.http("GET", "/readyz")).status_code == 503
    assert (await server.http("GET", "/healthz")).status_code == 200
    assert await bo.catch_up() == []
    assert await room.mirror() == before
    await cy.socket.close()
    assert (await bo.expect("player"))["player"]["online"] is False

    recover()
    assert (await ada.reveal(5, 5, first=True))["seq"] == 2
    assert (await server.http("GET", "/readyz")).status_code == 200
    assert (await room.join()).mirror == ada.mirror


async def test_a_read_only_store(server, caplog):
    await ride_out(server, lambda: refuse_writes(server), lambda: allow_writes(server))
    assert caplog.text.count(CAUSE) == 1


async def test_the_host_can_first_come_while_the_store_is_read_only(server):
    room = await server.room(WALL)
    ada = await room.join()
    refuse_writes(server)
    assert (await room.post("ping", room.token)).status_code == 200
    host = await room.host()
    assert "unclaimed" not in (await ada.expect("player"))["player"]
    assert (await host.ask("point", row=0, col=0))["type"] == "point"
    assert (await host.flag(0, 0))["code"] == "unavailable"

    allow_writes(server)
    assert (await host.flag(0, 0))["seq"] == 1
    await host.socket.close()
    while (seat := (await ada.expect("player"))["player"])["online"]:
        pass
    assert "unclaimed" not in seat


@pytest.mark.skipif(sys.platform != "linux", reason="Limiting another process needs Linux.")
async def test_a_disk_that_takes_no_more(process):
    import resource

    def limit(size):
        resource.prlimit(process.child.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    await process.start()
    await ride_out(process, lambda: limit(4096), lambda: limit(resource.RLIM_INFINITY))
    *failures, recovery = process.log.splitlines()
    assert {str(process.store) in line for line in failures} == {True}
    assert "again" in recovery
    assert "Traceback" not in process.log


async def test_nobody_hears_of_a_move_until_it_is_stored(server):
    room = await server.room(WALL)
    ada, bo = await room.join(), await room.join()
    with writes_held_up(server):
        await ada.send("reveal", row=0, col=0)
        hearing = asyncio.ensure_future(bo.next())
        await (await ada.socket.ping())  # the server has read the move
        for _ in range(5):  # each is a pass of its loop, and the turn takes no more than two
            await (await bo.socket.ping())
        assert not hearing.done()
    assert (await hearing)["type"] == "update"


async def test_a_write_that_timed_out_but_landed_is_announced_once(server, monkeypatch):
    room = await server.room(WALL)
    ada = await room.join()
    with monkeypatch.context() as patch, writes_held_up(server):
        patch.setattr("sweeproom.store.sqlite.store.PATIENCE", 0.1)
        reply = await ada.reveal(0, 0)
    assert reply["code"] == "unavailable"
    hearing = asyncio.ensure_future(ada.next())
    while not hearing.done():  # a room that is never quiet must still look
        await ada.send("cursor", row=0, col=0)
        await asyncio.wait([hearing], timeout=0.02)
    update = hearing.result()
    assert (update["seq"], update["by"], "id" in update) == (1, ada.id, False)
    assert (await ada.reveal(0, 0))["type"] == "ack"


@pytest.mark.parametrize("cell", [(0, 0), (0, 1)])
async def test_a_room_that_is_behind_catches_up_before_it_answers(cluster, serve, cell):
    cluster.redis.ask("ACL", "SETUSER", "default", "-publish")  # every notice is lost
    here, there = serve(store=cluster.redis.url), serve(store=cluster.redis.url)
    room = await here.room(WALL)
    ada = await room.host()
    path = f"/api/rooms/{room.id}/moves"
    await there.http("POST", path, room.token, json={"type": "flag", "row": 0, "col": 0})

    # On the old board the first is an ack and the second is seq 1.
    reply = await ada.flag(*cell, on=cell != (0, 0))
    assert (reply["type"], reply["seq"]) == ("update", 2)


async def test_a_store_that_rolled_back_closes_with_1012(server, tmp_path):
    room = await server.room(WALL)
    ada = await room.join()
    await ada.flag(0, 0)
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as db, db:
        db.execute("DELETE FROM entries WHERE number = (SELECT max(number) FROM entries)")
    await ada.send("flag", row=0, col=1)
    assert await ada.last_words() == ("unavailable", 1012)
    assert (await room.join(ada.token)).board[0] == "HH"


@pytest.mark.parametrize(
    ("data", "cause"), [(b"\xff\0new", "format 255"), (b"\1\0\xc1", "damaged")]
)
async def test_an_unreadable_room_is_refused_and_kept(server, tmp_path, caplog, data, cause):
    caplog.set_level("INFO", "sweeproom")
    room, other = await server.room(WALL), await server.room(WALL)
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as db:
        with db:
            db.execute("UPDATE entries SET data = ? WHERE room = ?", (data, room.id))
        assert cause in (await room.look())["message"]
        assert await (await room.knock()).last_words() == ("unavailable", 1013)
        kept = db.execute("SELECT data FROM entries WHERE room = ?", (room.id,)).fetchall()
    assert kept == [(data,)]
    assert (await other.post("flag", row=0, col=0)).status_code == 200
    assert [record.levelname for record in caplog.records if record.name == "sweeproom"] == [
        "ERROR"
    ]


async def test_a_failed_snapshot_loses_nothing(server, caplog):
    refuse_writes(server, "snapshots")
    room = await server.room(WALL)
    await room.post("reveal", row=3, col=0)
    await server.until_metric("rooms", 0)
    assert (await room.look())["left"] == 2
    assert {record.levelname for record in caplog.records if CAUSE in record.message} == {"WARNING"}


async def test_any_fault_in_a_commit_is_answered_and_costs_no_allowance(
    serve, tmp_path, monkeypatch
):
    def fail(*arguments):
        raise MemoryError

    ada = await (await serve(store=tmp_path / "rooms.db", chats_per_minute=1).room()).join()
    with monkeypatch.context() as patch:
        patch.setattr(queries, "append", fail)
        for _ in range(2):
            assert (await ada.ask("chat", text="hello"))["code"] == "unavailable"
    assert (await ada.ask("chat", text="hello"))["type"] == "chat"


async def test_a_stalled_store_does_not_hold_up_a_stop(process):
    await process.start()
    room = await process.room(WALL)
    ada = await room.join()
    with closing(sqlite3.connect(process.store)) as db:
        db.execute("BEGIN IMMEDIATE")
        await ada.send("flag", row=0, col=0)
        await (await ada.socket.ping())
        assert await process.stop(signal.SIGTERM, within=3) == 0
    assert await ada.last_words() == ("unavailable", 1012)
    assert "Traceback" not in process.log


async def test_a_store_of_its_own_is_not_read_to_say_that_nothing_changed(server, monkeypatch):
    room, reads = await server.room(WALL), []
    ada, read = await room.join(), SqliteStore.read
    monkeypatch.setattr(SqliteStore, "read", lambda *all: reads.append(all) or read(*all))
    assert (await ada.flag(0, 0, on=False))["type"] == "ack"
    assert (await ada.flag(9, 9))["code"] == "out_of_bounds"
    assert (await room.join(ada.token)).mirror == await room.mirror()
    assert reads == []


async def test_a_first_call_whose_write_only_seemed_to_fail_is_played_once(server):
    room = await server.room(WALL)
    ada = await room.join()
    lose_next_reply(server)
    assert (await room.post("restart", room.token)).json()["code"] == "unavailable"
    await ada.expect("round")
    assert (await room.look())["round"] == 2
