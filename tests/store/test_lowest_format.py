"""Play that uses nothing new leaves a store that the release of format 2 still opens."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing

import msgspec
import pytest

from sweeproom.store.interface import FORMAT
from tests.store.make_fixture import FIXTURES
from tests.support.players import until
from tests.support.servers import Room

pytestmark = pytest.mark.anyio


def stamp(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def shapes(path):
    """The fields of each kind of record, read the way that release reads them."""
    with closing(sqlite3.connect(path)) as db:
        rows = db.execute(
            "SELECT data FROM entries UNION ALL SELECT data FROM snapshots"
        ).fetchall()
    found = set()
    for (data,) in rows:
        assert data[0] <= 2
        record = msgspec.msgpack.decode(zlib.decompress(data[2:]) if data[1] else data[2:])
        if isinstance(record, dict):
            found |= {*record, *record["setup"], *record["chapter"]}
            found |= {("seat", len(seat)) for seat in record["seats"]}
            continue
        for tag, _, *fields in record:
            found.add((tag, len(fields)))
            found |= {("seat", len(fields[0]))} if tag in (1, 2) else set()
            found |= set(fields[2]) if tag == 5 else set()
    return found


async def test_ordinary_play_keeps_format_2_and_a_ban_still_works(serve, tmp_path):
    path = shutil.copyfile(FIXTURES / "format-2.db", tmp_path / "rooms.db")
    released = shapes(path)
    facts = json.loads((FIXTURES / "format-2.json").read_text())
    token = next(fact["token"] for fact in facts if fact["room"] == "given")
    server = serve(store=str(path), idle_seconds=0.05)
    room = Room(server, "given", token)

    host, eve = await room.host(name="Hal"), await room.join(name="Eve")
    await host.ask("restart", settings={"preset": "expert"})
    await eve.reveal(8, 8)
    await eve.ask("chat", text="hello")
    await room.post("chat", text="from the guest")
    await host.ask("kick", player=(await room.join()).id)
    await (await room.join()).ask("leave")
    await host.ask("lock")
    assert shapes(path) <= released
    await server.hang_up()
    await until(lambda: not server.context.registry.rooms)
    assert shapes(path) <= released
    assert stamp(path) == 2

    assert (await room.post("kick", token, player=eve.id, ban=True)).status_code == 200
    assert await (await room.knock()).last_words() == ("forbidden", 4403)
    assert stamp(path) == FORMAT


async def test_a_store_in_format_2_gets_no_gap_in_a_round(serve, tmp_path):
    path = shutil.copyfile(FIXTURES / "format-2.db", tmp_path / "rooms.db")
    server = serve(store=str(path), idle_seconds=0.05)
    room = Room(server, "given", None)
    await room.post("chat", text="the earlier release needs this entry to replay the round")
    await room.post("chat", text="and this")
    await server.until_metric("rooms", 0)
    with closing(sqlite3.connect(path)) as db:
        kept = b"".join(data for (data,) in db.execute("SELECT data FROM entries"))
    assert stamp(path) == 2
    assert b"and this" in kept
