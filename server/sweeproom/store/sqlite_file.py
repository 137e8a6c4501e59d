"""Opening a SQLite store: one server to a file, and never a file that we cannot read."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sweeproom.store.interface import FORMAT, StoreError, newer_format

APPLICATION_ID = int.from_bytes(b"SwRm")

_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (id TEXT PRIMARY KEY, visited_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX rooms_by_visit ON rooms (visited_at);
CREATE TABLE entries (
    room TEXT NOT NULL, number INTEGER NOT NULL, tag INTEGER NOT NULL, data BLOB NOT NULL,
    UNIQUE (room, number)
);
CREATE TABLE snapshots (
    room TEXT PRIMARY KEY, number INTEGER NOT NULL, tag INTEGER NOT NULL, data BLOB NOT NULL
);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


@contextmanager
def claim(path: Path) -> Iterator[sqlite3.Connection]:
    """Take the file for this server alone, creating it if need be."""
    path = path.resolve()
    with ExitStack() as stack:
        try:
            _make_file(path)
            stack.enter_context(_lock(path))
            version = inspect(path)
            db = stack.enter_context(
                closing(sqlite3.connect(path, isolation_level=None, cached_statements=256))
            )
            db.execute("PRAGMA page_size = 1024")  # each room in a commit rewrites an index page
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA wal_autocheckpoint = 4000")
            db.execute("PRAGMA temp_store = MEMORY")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the disk's cache
            db.execute(f"PRAGMA journal_size_limit = {64 * 2**20}")
            if not version:
                db.executescript(_SCHEMA)
            elif version < FORMAT:  # its tables are the same, and its records are still read
                db.execute(f"PRAGMA user_version = {FORMAT}")
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise StoreError(f"The store {path} cannot be opened: {cause}.") from None
        yield db


def _make_file(path: Path) -> None:
    if path.is_dir():
        raise StoreError(f"The store {path} is a folder. Name a file, such as {path / 'rooms.db'}.")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # it will hold mines and chat
    elif not os.access(path, os.W_OK):
        raise StoreError(f"The store {path} is read-only. Make it writable, or name another.")


@contextmanager
def _lock(path: Path) -> Iterator[None]:
    # SQLite's own lock works everywhere and dies with the process. It is held on a file beside
    # the store, so that backups can still read the store itself.
    with closing(sqlite3.connect(f"{path}-lock", timeout=0, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StoreError(
                f"Another server is using the store {path}. Stop it, or name another store."
            ) from None
        yield


def open_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)


def inspect(path: Path) -> int:
    """The file's format, or 0 if it is empty. Read-only, so that a refused file stays as it was."""
    damaged = f"The store {path} is corrupt or is not a Sweeproom store"
    advice = "Restore a backup, or name another store."
    with closing(open_to_read(path)) as db:
        try:
            (owner,) = db.execute("PRAGMA application_id").fetchone()
            (version,) = db.execute("PRAGMA user_version").fetchone()
            (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
            # SQLite reads a file of one byte as an empty database.
            if not (owner or version or tables or path.stat().st_size == 1):
                return 0
            if owner != APPLICATION_ID:
                raise StoreError(f"{damaged}. {advice}")
            if not 1 <= version <= FORMAT:
                raise newer_format(path, version)
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise StoreError(f"{damaged}. {advice}")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise
            raise StoreError(f"{damaged} ({error}). {advice}") from None
    return int(version)
