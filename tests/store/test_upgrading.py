"""A store's stamp, and the steps that migrate it."""

import asyncio
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import pytest

from sweeproom.store import sqlite_migrations, store_at
from sweeproom.store.interface import BEFORE_FIRST, FORMAT, Record, StoreError, Whole
from sweeproom.store.redis import migrations as redis_migrations
from sweeproom.store.redis.store import RedisStore
from sweeproom.store.sqlite import SqliteStore
from tests.store.make_fixture import FIXTURES
from tests.support.services import RELAXED, Redis

pytestmark = pytest.mark.anyio

NEXT = FORMAT + 1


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


def record(head, format):
    return Record(head.next(), bytes([format, 0]))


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


WRITES = {
    "create": lambda store, _, n: store.create(f"new-{n}", record(BEFORE_FIRST, n), 0),
    "append": lambda store, head, n: store.append("busy", head, record(head, n)),
    "snapshot": lambda store, head, n: store.save_snapshot("busy", Record(head, bytes([n])), []),
    "install": lambda store, _, n: store.install(
        f"new-{n}", Whole(None, [record(BEFORE_FIRST, n)], 0), None
    ),
}


@pytest.mark.parametrize("write", WRITES)
async def test_only_a_record_that_needs_it_raises_the_stamp(place, write, caplog):
    async with opened(store_in(place)) as store:
        caplog.clear()
        await store.check()
        await store.visit(["busy"], 1)
        for format, expected, lines in [(2, 2, 0), (3, 3, 1), (1, 3, 1)]:
            await WRITES[write](store, (await store.load("busy")).head, format)
            assert (stamp(place), len(caplog.records)) == (expected, lines)
    assert caplog.records[0].args[1:3] == (2, 3)


async def test_a_new_store_is_stamped_with_no_copy_and_no_warning(store_address, tmp_path, caplog):
    async with opened(store_at(store_address)) as store:
        assert await store.create("a", record(BEFORE_FIRST, FORMAT), 0)
    assert (caplog.records, list(tmp_path.glob("*.bak"))) == ([], [])


async def test_the_copy_has_all_before_the_restamp_and_overwrites_nothing(file, caplog):
    taken, copy = (file.with_name(f"rooms.db.format-2{n}.bak") for n in ("", ".2"))
    taken.write_text("mine")
    async with opened(store_in(file)) as store:
        head = (await store.load("busy")).head
        assert await store.append("busy", head, last := record(head, 2))
        assert await store.append("busy", last.head, record(last.head, 3))
    assert (taken.read_text(), stamp(copy), copy.stat().st_mode & 0o777) == ("mine", 2, 0o600)
    assert str(copy) in caplog.text
    async with opened(store_in(copy)) as store:
        assert (await store.load("busy")).head == last.head


async def test_with_no_space_for_a_copy_the_store_stays_as_it_was(file, monkeypatch):
    async with opened(store_in(file)) as store:
        before = await store.load("busy")
        with monkeypatch.context() as patch:
            patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
            with pytest.raises(StoreError, match=r"rooms\.db\.format-2\.bak"):
                await store.append("busy", before.head, record(before.head, 3))
        assert (await store.load("busy"), stamp(file)) == (before, 2)
        assert not list(file.parent.glob("*.bak"))
        assert await store.append("busy", before.head, record(before.head, 3))


async def test_a_sqlite_step_lands_whole_or_not_at_all(file, caplog):
    def add_titles(db):
        db.execute("CREATE TABLE titles (room TEXT PRIMARY KEY, title TEXT)")
        db.execute("INSERT INTO titles SELECT id, upper(id) FROM rooms")

    def fail_half_way(db):
        db.execute("ALTER TABLE titles RENAME COLUMN title TO name")
        db.execute("INSERT INTO titles VALUES ('busy', 'again')")

    def store_with(*changes):
        steps = [sqlite_migrations.Step(*step) for step in enumerate(changes, NEXT)]
        return SqliteStore(file, [*sqlite_migrations.STEPS, *steps])

    async with opened(store_in(file)) as store:
        before = await store.load("busy")
    for changes, only_to_read, left_at in [
        ([add_titles], True, 2),
        ([add_titles, fail_half_way], False, NEXT),
    ]:
        with pytest.raises(StoreError):
            async with opened(store_with(*changes), only_to_read=only_to_read):
                pass
        assert stamp(file) == left_at
    assert sql(file, "SELECT title FROM titles WHERE room = 'busy'") == [("BUSY",)]
    assert stamp(f"{file}.format-2.bak") == 2

    for _ in range(2):
        mended = store_with(add_titles, lambda db: db.execute("ALTER TABLE titles ADD tag"))
        async with opened(mended) as store:
            assert await store.load("busy") == before
    assert (stamp(file), len(caplog.records)) == (NEXT + 1, 1)
    with pytest.raises(StoreError, match=f"format {NEXT + 1}"):
        async with opened(store_in(file)):
            pass


async def test_a_redis_step_that_fails_is_finished_by_nodes_that_start_at_once(redis):
    rename = """
    local old = 'sweeproom:{' .. room .. '}:title'
    if redis.call('EXISTS', old) == 1 then
      redis.call('HSET', 'sweeproom:titles', room, redis.call('GET', old))
      redis.call('DEL', old)
    end
    """
    rooms = [f"room-{number}" for number in range(500)]
    redis.ask("ZADD", "sweeproom:visits", *(word for room in rooms for word in (1, room)))
    redis.ask("MSET", *(word for room in rooms for word in (f"sweeproom:{{{room}}}:title", room)))

    async def start(*changes, **options):
        steps = [redis_migrations.Step(*step) for step in enumerate(changes, NEXT)]
        async with opened(RedisStore(f"{redis.url}{RELAXED}", steps), **options) as store:
            return await store.load("busy")

    before = await start()
    with pytest.raises(StoreError):
        await start(rename, only_to_read=True)
    assert stamp(redis) == 2
    with pytest.raises(StoreError, match="half-way"):
        await start(
            f"{rename} if redis.call('HLEN', 'sweeproom:titles') == 250 then error('half-way') end"
        )
    assert redis.ask("HLEN", "sweeproom:titles") == 250
    with pytest.raises(StoreError, match=f"format {NEXT}"):  # a release that lacks the step
        await start()

    assert await asyncio.gather(*(start(rename) for _ in range(3))) == [before] * 3
    assert redis.ask("HGETALL", "sweeproom:titles") == {r.encode(): r.encode() for r in rooms}
    assert (redis.ask("KEYS", "*:title"), stamp(redis)) == ([], NEXT)
    assert await start("error('ran again')") == before
