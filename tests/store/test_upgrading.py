"""An older store is upgraded as it opens, once."""

import asyncio
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import pytest

from sweeproom.store import store_at
from sweeproom.store.interface import BEFORE_FIRST, FORMAT, Record, StoreError
from tests.store.make_fixture import FIXTURES
from tests.support.servers import Room
from tests.support.services import RELAXED, Redis

pytestmark = pytest.mark.anyio


@asynccontextmanager
async def opened(store, **options):
    try:
        await store.open(**options)
        yield store
    finally:
        await store.close()


def sql(path, query):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(query).fetchall()


def stamp(place):
    if isinstance(place, Redis):
        return int(place.ask("GET", "sweeproom:format"))
    return sql(place, "PRAGMA user_version")[0][0]


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return [*db.iterdump()], stamp(path)


def beside(file):
    """The names in the store's folder, other than SQLite's own."""
    return sorted(
        each.name
        for each in file.parent.iterdir()
        if not each.name.endswith(("-lock", "-wal", "-shm"))
    )


@pytest.fixture
def file(tmp_path):
    return shutil.copyfile(FIXTURES / "format-2.db", tmp_path / "rooms.db")


@pytest.fixture
def redis(tmp_path):
    shutil.copy(FIXTURES / "format-2.rdb", tmp_path / "dump.rdb")
    with Redis(tmp_path, "--appendonly", "no") as redis:
        yield redis


@pytest.fixture(params=["file", "redis"])
def place(request):
    return request.getfixturevalue(request.param)


def store_in(place):
    return store_at(f"{place.url}{RELAXED}" if isinstance(place, Redis) else str(place))


async def test_an_older_store_is_upgraded_once(place, caplog):
    async with opened(store_in(place), only_to_read=True) as store:
        before = await store.load("busy")
        assert (await store.meta("id"), (await store.read_pages("busy", ["a"])).found) == (b"", {})
    assert stamp(place) == 2
    for _ in range(2):
        async with opened(store_in(place)) as store:
            assert (stamp(place), await store.load("busy")) == (FORMAT, before)
    assert [record.args[1:3] for record in caplog.records] == [(2, FORMAT)]


async def test_a_new_store_is_stamped_with_no_copy_and_no_warning(store_address, tmp_path, caplog):
    async with opened(store_at(store_address)) as store:
        assert await store.create("a", Record(BEFORE_FIRST.next(), bytes([FORMAT, 0])), 0)
    assert (caplog.records, list(tmp_path.glob("*.bak"))) == ([], [])


@pytest.mark.parametrize("format", range(1, FORMAT))
async def test_the_copy_is_the_old_store_and_overwrites_nothing(tmp_path, format, caplog):
    file = shutil.copyfile(FIXTURES / f"format-{format}.db", tmp_path / "rooms.db")
    before = dump(file)
    taken, copy = (file.with_name(f"rooms.db.format-{format}{n}.bak") for n in ("", ".2"))
    taken.write_text("mine")
    for name in ("rooms.db", "rooms.db", "new.db"):
        async with opened(store_in(tmp_path / name)):
            pass
    assert (taken.read_text(), dump(copy), copy.stat().st_mode & 0o777) == ("mine", before, 0o600)
    assert str(copy) in caplog.text
    assert beside(file) == ["new.db", "rooms.db", copy.name, taken.name]
    schema = "SELECT type, name FROM sqlite_master ORDER BY name"
    assert sql(file, schema) == sql(tmp_path / "new.db", schema)


async def test_with_no_space_for_a_copy_the_store_stays_as_it_was(file, monkeypatch):
    before = dump(file)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
        with pytest.raises(StoreError, match=r"rooms\.db\.format-2\.bak.*needs 1 MB"):
            async with opened(store_in(file)):
                pass
    assert (dump(file), beside(file)) == (before, ["rooms.db"])
    async with opened(store_in(file)):
        assert stamp(file) == FORMAT


CUT_SHORT = """
import asyncio, os, resource, signal, sys
from sweeproom.store import store_at
from sweeproom.store.sqlite import upgrade

file, how, name, nth = sys.argv[1:]
real, calls = getattr(upgrade, name), []

def cut_short(*arguments):
    result = real(*arguments)
    calls.append(name)
    if len(calls) == int(nth):
        if how == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
    return result

setattr(upgrade, name, cut_short)
asyncio.run(store_at(file).open())
"""


@pytest.mark.parametrize(
    ("how", "after", "nth"),
    [
        ("kill", "sync", 1),  # the copy has no name yet
        ("kill", "sync", 2),  # it has
        ("kill", "add_missing_tables", 1),
        ("fill the disk", "format_of", 1),
        ("fill the disk", "add_missing_tables", 1),
    ],
)
async def test_an_upgrade_that_is_cut_short_loses_nothing_and_leaves_one_copy(
    file, how, after, nth
):
    before = dump(file)
    command = [sys.executable, "-c", CUT_SHORT, file, how, after, str(nth)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == -signal.SIGKILL if how == "kill" else "StoreError" in done.stderr
    assert dump(file) == before
    async with opened(store_in(file)):
        assert stamp(file) == FORMAT
    assert beside(file) == ["rooms.db", "rooms.db.format-2.bak"]
    assert dump(f"{file}.format-2.bak") == before


async def test_of_servers_that_start_at_once_on_a_file_at_most_one_upgrades_it(file):
    stores = [store_in(file) for _ in range(3)]
    results = await asyncio.gather(*(store.open() for store in stores), return_exceptions=True)
    for store in stores:
        await store.close()
    assert sum("Another server is using" in str(result) for result in results) >= 2
    async with opened(store_in(file)):
        assert beside(file) == ["rooms.db", "rooms.db.format-2.bak"]


async def test_nodes_may_start_at_once_on_an_older_redis(redis):
    async def start():
        async with opened(store_in(redis)) as store:
            return await store.load("busy")

    first, *others = await asyncio.gather(*(start() for _ in range(3)))
    assert (others, stamp(redis)) == ([first] * 2, FORMAT)


async def test_an_older_room_is_written_and_trimmed_like_a_new_one(serve, file):
    server = serve(store=str(file), idle_seconds=0.05)
    room = Room(server, "given", None)
    await room.post("chat", text="only the snapshot keeps this")
    await room.post("chat", text="the last entry always stays")
    await server.until_metric("rooms", 0)
    *kept, last = (
        data
        for (data,) in sql(file, "SELECT data FROM entries WHERE room = 'given' ORDER BY number")
    )
    assert (b"only the snapshot" in b"".join(kept), last[0]) == (False, FORMAT)
    assert "only the snapshot keeps this" in str((await room.join()).welcome["chat"])
