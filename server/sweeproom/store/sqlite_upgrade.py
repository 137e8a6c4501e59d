"""Raising a SQLite store's format, with a copy kept for going back."""

import os
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from itertools import count
from pathlib import Path

from sweeproom.store.formats import log_upgrade
from sweeproom.store.interface import StoreError
from sweeproom.store.sqlite_backup import new_file
from sweeproom.store.sqlite_file import cause_of, stamp_of
from sweeproom.store.sqlite_migrations import Step, migrate


def upgrade(db: sqlite3.Connection, path: Path, steps: Sequence[Step]) -> None:
    """Run the steps that the store has not had."""
    old = stamp_of(db)
    if not (pending := [step for step in steps if step.format > old]):
        return
    new = pending[-1].format
    # A store with no rooms has nothing to go back to.
    has_rooms = old and db.execute("SELECT 1 FROM rooms LIMIT 1").fetchone()
    copy = _keep_copy(db, path, old) if has_rooms else None
    kept = f" A copy in format {old} is kept as {copy}." if copy else ""
    try:
        migrate(db, pending)
    except sqlite3.Error as error:
        raise StoreError(
            f"The store {path} could not be upgraded to format {new}: {error}. "
            f"It is whole, in format {stamp_of(db)}.{kept}"
        ) from None
    if copy:
        log_upgrade(path, old, new, kept)


def restamp(db: sqlite3.Connection, path: Path, format: int) -> None:
    """Get ready for a record of this format, which needs no change to the tables."""
    upgrade(db, path, [Step(format, lambda _: None)])


def _keep_copy(db: sqlite3.Connection, path: Path, format: int) -> Path:
    names = (Path(f"{path}.format-{format}{f'.{n}' if n > 1 else ''}.bak") for n in count(1))
    copy = next(name for name in names if not os.path.lexists(name))
    (size,) = db.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    try:
        # Asked first, so that a copy that cannot fit does not fill the disk at each try.
        if shutil.disk_usage(path.parent).free < size:
            raise OSError(0, "the disk has too little space")
        with new_file(copy) as draft, closing(sqlite3.connect(draft)) as target:
            db.backup(target)  # page by page, so that a damaged room does not stop it
    except (OSError, sqlite3.Error) as error:
        raise StoreError(
            f"The store {path} stays in format {format}, because a copy cannot be kept first as "
            f"{copy}: {cause_of(error)}. The copy needs {-(-size // 10**6):,} MB."
        ) from None
    return copy
