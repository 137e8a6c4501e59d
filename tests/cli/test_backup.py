import shutil
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from sweeproom.cli import main
from tests.support.boards import ROOT
from tests.support.servers import Room

pytestmark = pytest.mark.anyio


def backup(*arguments, **options):
    return CliRunner().invoke(main, ["backup", *map(str, arguments)], **options)


async def test_a_live_store_is_copied_whole_and_can_be_served(serve, tmp_path):
    store, copy = tmp_path / "rooms.db", tmp_path / "it's a backup?.db"
    room = await serve(store=str(store)).room()
    ada = await room.join()
    await ada.reveal(3, 3)
    done = backup(copy, env={"SWEEPROOM_STORE": str(store)})
    assert (done.exit_code, done.output) == (0, f"Backed up 1 room from {store} to {copy}.\n")
    assert copy.stat().st_mode & 0o777 == 0o600
    assert [path for path in tmp_path.iterdir() if "rooms.db" not in path.name] == [copy]
    restored = await Room(serve(store=str(copy)), room.id, None).join(ada.token)
    assert restored.mirror == ada.mirror


@pytest.mark.parametrize(
    ("store", "file", "cause"),
    [
        ("typo.db", "new.db", "There is no store at typo.db"),
        (".", "new.db", "There is no store"),
        ("empty.db", "new.db", "is empty"),
        ("notes.db", "new.db", "not a Sweeproom store"),
        ("list.txt", "new.db", "not a Sweeproom store"),
        ("memory://", "new.db", "backs up a SQLite file"),
        ("rooms.db", "list.txt", "never overwrites"),
        ("rooms.db", "empty.db", "never overwrites"),
        ("rooms.db", "rooms.db", "never overwrites"),
        ("rooms.db", "nowhere/new.db", "No such file or directory"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(tmp_path, monkeypatch, store, file, cause):
    def files():
        kept = (path for path in tmp_path.iterdir() if not path.name.endswith(("-wal", "-shm")))
        return {path.name: path.read_bytes() for path in kept}

    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "tests/store/fixtures/format-1.db", "rooms.db")
    (tmp_path / "empty.db").touch()
    (tmp_path / "list.txt").write_text("eggs\n" * 99)
    with closing(sqlite3.connect("notes.db")) as db:
        db.execute("CREATE TABLE notes (text)")
    before = files()
    done = backup("--store", store, file)
    assert (done.exit_code, cause in done.output) == (1, True), done.output
    assert files() == before
