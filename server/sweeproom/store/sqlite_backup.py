"""Backing up a SQLite store, even while a server is using it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sweeproom.store.interface import StoreError
from sweeproom.store.sqlite_file import inspect, open_to_read


def back_up(store: Path, backup: Path) -> int:
    """Write a new file, whole or not at all. Returns how many rooms it holds."""
    try:
        if not store.is_file():
            raise StoreError(
                f"There is no store at {store}. The server names its own as it starts."
            )
        if not inspect(store.resolve()):
            raise StoreError(f"The file {store} is empty, so it is not the server's store.")
        if os.path.lexists(backup):
            raise StoreError(f"{backup} exists, and a backup never overwrites. Name a new file.")
        with TemporaryDirectory(prefix=".sweeproom-", dir=backup.parent) as folder:
            draft = Path(folder).resolve() / "backup.db"
            rooms = _write(store.resolve(), draft)
            backup.touch(exist_ok=False)  # claims the name, as a rename alone would overwrite
            draft.replace(backup)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"The store {store} cannot be backed up to {backup}: {cause}.") from None
    return rooms


def _write(store: Path, draft: Path) -> int:
    draft.touch(mode=0o600)  # it will hold mines and chat
    with closing(open_to_read(store)) as db:
        db.execute("VACUUM INTO ?", (str(draft),))
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    with closing(open_to_read(draft)) as db:
        return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0])
