"""A store gives away the address of nobody who was never banned."""

import shutil
import sqlite3
import zlib
from contextlib import closing

import pytest

from sweeproom.rooms.seats import addresses
from sweeproom.rooms.seats.callers import address_hash
from sweeproom.store import store_at
from tests.store.make_fixture import FIXTURES
from tests.support.players import until
from tests.support.processes import run
from tests.support.servers import Forwarded, run_server
from tests.support.services import RELAXED, Redis
from tests.support.worlds import World

pytestmark = pytest.mark.anyio


def contents(path):
    """Every record and page, inflated, with any trailer."""
    with closing(sqlite3.connect(path)) as db:
        tables = ("entries", "snapshots", "pages")
        rows = [data for table in tables for (data,) in db.execute(f"SELECT data FROM {table}")]
    return b"".join(rows + [zlib.decompress(data[2:]) for data in rows if data[1:3] == b"\1x"])


def names(stored, room, address):
    return address_hash(room, address) in stored or address.encode() in stored


@pytest.mark.parametrize("store_address", ["sqlite", "redis"], indirect=True)
async def test_a_backup_holds_only_banned_addresses(serve, store_address, tmp_path):
    server = serve(store=store_address, idle_seconds=0.01)
    ada, eve = Forwarded(server, "192.0.2.1"), Forwarded(server, "192.0.2.66")
    room, world = await ada.room(id="den"), await World.create(ada, id="land")
    await room.post("kick", room.token, player=(await room.on(eve).join()).id, ban=True)
    await room.post("chat", text="from the guest")
    player = await world.join()
    assert (await player.reveal(*player.in_reach("X")[0]))["frozen_until"]
    assert (await world.join()).welcome["frozen_until"]
    await server.hang_up()
    await server.until_metric("rooms", 0)

    run("backup", "--store", store_address, tmp_path / "backup.db", check=True)
    stored = contents(tmp_path / "backup.db")
    assert names(stored, "den", "192.0.2.66")
    assert not any(names(stored, id, "192.0.2.1") for id in ("den", "world:land"))


async def test_what_nodes_tell_each_other_stays_out_of_the_files_of_redis(tmp_path):
    with Redis(tmp_path) as redis, run_server(store=redis.url) as server:
        await (await Forwarded(server, "192.0.2.1").room()).post("chat", text="a line")
        await server.http("GET", "/readyz")
        log = b"".join(file.read_bytes() for file in tmp_path.glob("appendonlydir/*"))
    assert (b"a line" in log, b"192.0.2.1" in log) == (True, False)


@pytest.mark.parametrize("kind", ["db", "rdb"])
async def test_the_addresses_that_an_earlier_release_stored_are_removed(tmp_path, kind):
    file, ids = tmp_path / "rooms.db", ("busy", "given", "raced", "raced-log", "world:commons")
    shutil.copy(FIXTURES / "format-3.db", file)
    assert all(names(contents(file), id, "127.0.0.1") for id in ids)
    if kind == "db":
        with run_server(store=file):
            (tmp_path / "rooms.db.format-3.bak").unlink()  # the old store, exactly as it was
            stored = b"".join(each.read_bytes() for each in tmp_path.iterdir())
        stored += contents(file)
    else:
        shutil.copy(FIXTURES / "format-3.rdb", tmp_path / "dump.rdb")
        with Redis(tmp_path, "--appendonly", "no") as redis, run_server(store=redis.url + RELAXED):
            run("copy", redis.url, tmp_path / "after.db", check=True)
        stored = contents(tmp_path / "after.db")
    assert not any(names(stored, id, "127.0.0.1") for id in ids)
    assert names(stored, "ruled", "127.0.0.1")  # its ban


async def test_removing_them_changes_no_head_no_visit_and_no_page(tmp_path):
    async def outline(path):
        store = store_at(str(path))
        await store.open(only_to_read=True)
        visits = await store.rooms()
        logs = [await store.entries(room, range(1, 10**9)) for room in visits]
        pages = [each async for each in store.scan_pages("world:commons")]
        await store.close()
        return visits, [[(head, data[0]) for head, data in log] for log in logs], pages

    before = await outline(file := shutil.copy(FIXTURES / "format-3.db", tmp_path))
    with run_server(store=file):
        pass
    assert await outline(file) == before


async def test_a_player_who_is_here_can_be_banned_however_many_came_since(serve, monkeypatch):
    monkeypatch.setattr(addresses, "MOST_NOTES", 3)
    server = serve()
    room = await server.room()
    eve = await room.on(Forwarded(server, "192.0.2.66")).join()
    for _ in range(5):
        await room.join()
    await until(lambda: len(server.context.services.addresses.notes) <= 3)
    assert (await room.post("kick", room.token, player=eve.id, ban=True)).status_code == 200
