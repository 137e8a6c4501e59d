"""A corrupt page in a SQLite file costs only the room that is on it."""

import asyncio

import pytest

from sweeproom.store import store_at
from sweeproom.store.interface import Damaged, StoreError
from tests.store.test_stores import after, fill
from tests.store.test_upgrading import opened, sql
from tests.support.processes import run

pytestmark = pytest.mark.anyio

PAGE = 1024


@pytest.fixture
async def corrupt(tmp_path):
    """The file, and its rooms' logs. The page with the last entry of `bad` is overwritten."""
    path = tmp_path / "rooms.db"
    async with opened(store_at(str(path))) as store:
        logs = {room: await fill(store, room, 1) for room in ("first", "bad", "last")}
        for room, log in logs.items():
            for _ in range(3):
                log.append(after(log[-1], (room.encode() * PAGE)[:900]))  # a page each
                assert await store.append(room, log[-2].head, log[-1])
    data = bytearray(path.read_bytes())
    start = data.rindex(b"bad" * 20) // PAGE * PAGE
    data[start : start + PAGE] = b"\xff" * PAGE
    path.write_bytes(data)
    return path, logs


async def test_the_store_opens_and_the_other_rooms_share_a_commit_with_it(corrupt):
    path, logs = corrupt
    async with opened(store_at(str(path))) as store:
        with pytest.raises(Damaged):
            await store.load("bad")
        assert await store.load("last") == (None, logs["last"])
        appends = [store.append(room, log[-1].head, after(log[-1])) for room, log in logs.items()]
        first, bad, last = await asyncio.gather(*appends, return_exceptions=True)
        assert (first, type(bad), last) == (True, Damaged, True)
        await store.check()
        await store.expire(visited_before=1)
        assert (await store.rooms()).keys() & {"bad", "first"} == {"bad"}


async def test_copy_rescues_the_other_rooms_and_backup_refuses(corrupt, tmp_path):
    path, _ = corrupt
    done = run("copy", path, tmp_path / "saved.db")
    assert (done.returncode, "(bad)" in done.stdout) == (1, True)
    assert sql(tmp_path / "saved.db", "SELECT id FROM rooms ORDER BY id") == [("first",), ("last",)]
    assert run("backup", "--store", path, tmp_path / "backup.db").returncode == 1


@pytest.mark.parametrize("nth", range(7))  # the roots, and where entries are added
async def test_a_page_that_every_room_needs_is_checked_at_the_start(corrupt, nth):
    path, _ = corrupt
    tables = ("rooms", "entries", "snapshots")
    roots = f"SELECT rootpage - 1 FROM sqlite_master WHERE tbl_name IN {tables}"
    page = [*(page for (page,) in sql(path, roots)), -1][nth]
    with path.open("rb+") as file:
        file.seek(page * PAGE % path.stat().st_size)
        file.write(b"\xff" * PAGE)
    with pytest.raises(StoreError, match="corrupt"):
        async with opened(store_at(str(path))):
            pass


async def test_a_log_with_a_hole_is_never_played_on(tmp_path):
    async with opened(store_at(str(tmp_path / "rooms.db"))) as store:
        await fill(store, "a", 3)
        sql(store.path, "DELETE FROM entries WHERE number = 2")
        with pytest.raises(Damaged):
            await store.load("a")
