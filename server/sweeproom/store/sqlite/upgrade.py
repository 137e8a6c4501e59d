"""Bringing a SQLite store up to this release's format, with a copy kept for going back."""

import filecmp
import logging
import os
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from sweeproom.store.interface import FORMAT, UPGRADED, StoreError
from sweeproom.store.sqlite.file import (
    APPLICATION_ID,
    add_missing_tables,
    cause_of,
    format_of,
    sync,
)

logger = logging.getLogger("sweeproom")


def upgrade(db: sqlite3.Connection, path: Path) -> None:
    """The caller holds the store's lock. Records stay as they are, since every format is read."""
    old = format_of(db)
    copy = None
    try:
        # A store with no rooms has nothing to go back to.
        if 0 < old < FORMAT and db.execute("SELECT 1 FROM rooms LIMIT 1").fetchone():
            copy = _keep_copy(db, path, old)
        with db:
            db.execute("BEGIN")  # a store that lacks nothing takes no write, so a full disk will do
            add_missing_tables(db, "main")
            if old < FORMAT:
                db.execute("CREATE INDEX IF NOT EXISTS rooms_by_visit ON rooms (visited_at)")
                db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                db.execute(f"PRAGMA user_version = {FORMAT}")
    except sqlite3.Error as error:
        raise StoreError(
            f"The store {path} could not be brought to format {FORMAT}: {error}. Nothing is lost."
        ) from None
    if copy:
        logger.warning(f"{UPGRADED} To go back, restore the copy %s.", path, old, FORMAT, copy)


def _keep_copy(db: sqlite3.Connection, path: Path, format: int) -> Path:
    """The copy gets its name only once it is whole and synced."""
    names = (Path(f"{path}.format-{format}{f'.{n}' if n > 1 else ''}.bak") for n in count(1))
    (size,) = db.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    # Always the same folder, so that each start clears up after one that was killed.
    draft = path.with_name(f".{path.name}.upgrade") / "copy.db"
    shutil.rmtree(draft.parent, ignore_errors=True)
    try:
        # Asked first, so that a copy that cannot fit does not fill the disk at each try.
        if shutil.disk_usage(path.parent).free < size:
            raise OSError(0, "the disk has too little space")
        draft.parent.mkdir()
        draft.touch(mode=0o600)  # it will hold mines and chat
        with closing(sqlite3.connect(draft)) as target:
            db.backup(target)  # page by page, so that a damaged room does not stop it
        sync(draft)
        copy = next(name for name in names if _is_free_for(draft, name))
        draft.replace(copy)
        sync(copy.parent)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(
            f"The store {path} stays in format {format}, because a copy cannot be kept first as "
            f"{path.name}.format-{format}.bak: {cause_of(error)}. "
            f"The copy needs {-(-size // 10**6):,} MB."
        ) from None
    finally:
        shutil.rmtree(draft.parent, ignore_errors=True)
    return copy


def _is_free_for(draft: Path, name: Path) -> bool:
    """An upgrade that was cut short may have left the very same copy."""
    return filecmp.cmp(draft, name, shallow=False) if name.is_file() else not os.path.lexists(name)
