"""`copy` and `backup` only read their source."""

import shutil
import signal

import pytest

from sweeproom.store import store_at
from sweeproom.store.interface import FORMAT, StoreError
from tests.store.make_fixture import FIXTURES
from tests.store.test_upgrading import opened, sql, stamp
from tests.support.processes import run
from tests.support.services import Redis

pytestmark = pytest.mark.anyio

COMMANDS = pytest.mark.parametrize("command", [["copy"], ["backup", "--store"]], ids=" ".join)


@COMMANDS
@pytest.mark.parametrize("format", range(1, FORMAT))
def test_an_old_file_stays_as_it_was_and_its_backup_is_as_old(tmp_path, command, format):
    fixture = FIXTURES / f"format-{format}.db"
    source = shutil.copyfile(fixture, tmp_path / "rooms.db")
    run(*command, source, tmp_path / "new.db", check=True)
    assert source.read_bytes() == fixture.read_bytes()
    assert stamp(tmp_path / "new.db") == (FORMAT if command == ["copy"] else format)
    assert not list(tmp_path.glob("*.bak"))


@COMMANDS
async def test_the_log_of_a_killed_server_is_read_but_not_merged(process, tmp_path, command):
    await process.start()
    room = await process.room()
    await process.stop(signal.SIGKILL)
    files = [tmp_path / "rooms.db", tmp_path / "rooms.db-wal"]
    before = [file.read_bytes() for file in files]
    run(*command, process.store, tmp_path / "new.db", check=True)
    assert [file.read_bytes() for file in files] == before
    assert sql(tmp_path / "new.db", "SELECT id FROM rooms") == [(room.id,)]


def test_an_empty_file_stays_empty(tmp_path):
    (source := tmp_path / "rooms.db").touch()
    run("copy", source, tmp_path / "new.db", check=True)
    assert source.read_bytes() == b""


async def test_no_server_starts_on_a_file_that_is_being_copied(tmp_path):
    source = str(shutil.copyfile(FIXTURES / "format-2.db", tmp_path / "rooms.db"))
    async with opened(store_at(source), only_to_read=True):
        with pytest.raises(StoreError):
            async with opened(store_at(source)):
                pass


def test_redis_takes_no_write(tmp_path):
    shutil.copy(FIXTURES / "format-2.rdb", tmp_path / "dump.rdb")
    with Redis(tmp_path, "--appendonly", "no") as redis:
        run("copy", redis.url, tmp_path / "new.db", check=True)
        assert redis.ask("INFO", "persistence")["rdb_changes_since_last_save"] == 0
