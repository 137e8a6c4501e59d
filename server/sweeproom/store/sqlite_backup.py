"""Backing up a SQLite store, even while a server is using it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sweeproom.store.interface import StoreError
from sweeproom.store.sqlite_file import cause_of, connect_read_only, inspect, sync


def back_up_file(store: Path, backup: Path) -> int:
    """Write a new file, whole or not at all. Returns how many rooms it holds."""
    try:
        if not store.is_file():
            raise StoreError(
                f"There is no store at {store}. The server names its own as it starts."
            )
        if not inspect(store.resolve(), every_page=True):
            raise StoreError(f"The file {store} is empty, so it is not the server's store.")
        check_is_new(backup)
        with _new_file(backup) as draft:
            with closing(connect_read_only(store.resolve())) as db:
                db.execute("VACUUM INTO ?", (str(draft),))
            inspect(draft, every_page=True)
            with closing(connect_read_only(draft)) as db:
                return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0])
    except (OSError, sqlite3.Error) as error:
        raise StoreError(
            f"The store {store} cannot be backed up to {backup}: {cause_of(error)}."
        ) from None


def check_is_new(backup: Path) -> None:
    if os.path.lexists(backup):
        raise StoreError(f"{backup} exists, and a backup never overwrites. Name a new file.")


@contextmanager
def _new_file(path: Path) -> Iterator[Path]:
    """Gives a draft to fill, which then becomes `path`: whole, synced, and never over a file."""
    with TemporaryDirectory(prefix=".sweeproom-", dir=path.parent) as folder:
        draft = Path(folder).resolve() / "backup.db"
        draft.touch(mode=0o600)  # it will hold mines and chat
        yield draft
        sync(draft)
        path.touch(exist_ok=False)  # claims the name, as a rename alone would overwrite
        draft.replace(path)
    sync(path.parent)
