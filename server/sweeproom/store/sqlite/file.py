"""Opening a SQLite store: one server to a file, and never a file that we cannot read."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Literal

from sweeproom.store.interface import FORMAT, NewerFormat, StoreError

APPLICATION_ID = int.from_bytes(b"SwRm")

_RECORD = "number INTEGER NOT NULL, tag INTEGER NOT NULL, data BLOB NOT NULL"
_TABLES = {
    "rooms": "(id TEXT PRIMARY KEY, visited_at INTEGER NOT NULL) WITHOUT ROWID",
    "entries": f"(room TEXT NOT NULL, {_RECORD}, UNIQUE (room, number))",
    "snapshots": f"(room TEXT PRIMARY KEY, {_RECORD})",
    "page_sets": "(id INTEGER PRIMARY KEY, room TEXT UNIQUE)",
    "pages": (
        "(page_set INTEGER, key TEXT, data BLOB NOT NULL, PRIMARY KEY (page_set, key))"
        " WITHOUT ROWID"
    ),
    "marks": f"(room TEXT NOT NULL, {_RECORD}, PRIMARY KEY (room, number)) WITHOUT ROWID",
    "meta": "(key TEXT PRIMARY KEY, value BLOB) WITHOUT ROWID",
}
_KEYS = (
    ("rooms", "id"),
    ("rooms", "visited_at"),
    ("entries", "room"),
    ("snapshots", "rowid"),
    ("snapshots", "room"),
)


@contextmanager
def open_to_write(path: Path) -> Iterator[sqlite3.Connection]:
    """Take the file for this server alone, creating it if need be."""
    with ExitStack() as stack:
        with _opening(path):
            _make_file(path)
            stack.enter_context(_lock(path, "BEGIN EXCLUSIVE"))
            inspect(path)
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
        yield db


@contextmanager
def open_to_read(path: Path) -> Iterator[sqlite3.Connection]:
    """Keep servers off the file, and leave it as it is."""
    with ExitStack() as stack:
        with _opening(path):
            if Path(f"{path}-lock").exists() or os.access(path.parent, os.W_OK):
                stack.enter_context(_lock(path, "BEGIN"))
            inspect(path)
            db = stack.enter_context(closing(connect_read_only(path)))
            db.execute("PRAGMA temp_store = MEMORY")
            add_missing_tables(db, "temp")  # so that an older store takes the same queries
        yield db


def add_missing_tables(db: sqlite3.Connection, schema: Literal["main", "temp"]) -> None:
    present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    for name, columns in _TABLES.items():
        if name not in present:
            db.execute(f"CREATE TABLE {schema}.{name} {columns}")


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"The store {path} cannot be opened: {cause_of(error)}.") from None


def _make_file(path: Path) -> None:
    if path.is_dir():
        raise StoreError(f"The store {path} is a folder. Name a file, such as {path / 'rooms.db'}.")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # it will hold mines and chat
    elif not os.access(path, os.W_OK):
        raise StoreError(f"The store {path} is read-only. Make it writable, or name another.")


@contextmanager
def _lock(path: Path, begin: str) -> Iterator[None]:
    # SQLite's own lock works everywhere and dies with the process. It is held on a file beside
    # the store, so that backups can still read the store itself.
    with closing(sqlite3.connect(f"{path}-lock", timeout=0, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute(begin)
            lock.execute("SELECT count(*) FROM sqlite_master")  # a reader's lock starts here
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StoreError(
                f"Another server is using the store {path}. Stop it, or name another store."
            ) from None
        yield


def connect_read_only(path: Path) -> sqlite3.Connection:
    # SQLite wants to make a -wal file even to read, unless it is told that nothing can change.
    frozen = not (os.access(path.parent, os.W_OK) or Path(f"{path}-wal").exists())
    return sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable={frozen:d}", uri=True)


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def sync(path: Path) -> None:
    """Put a file's contents, or a folder's names, on the disk."""
    if not path.is_dir():
        with path.open("rb+") as file:
            os.fsync(file.fileno())
        return
    with suppress(OSError):  # Windows, and some file systems, cannot sync a folder
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def cause_of(error: Exception) -> object:
    return error.strerror if isinstance(error, OSError) else error


def is_corruption(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def inspect(path: Path, *, every_page: bool = False) -> int:
    """The file's format, or 0 if it is empty. Read-only, so that a refused file stays as it was.

    Without `every_page` it reads a few pages, however big the file is.
    """
    damaged = f"The store {path} is corrupt or is not a Sweeproom store"
    advice = "Restore a backup, or name another store."
    with closing(connect_read_only(path)) as db:
        try:
            (owner,) = db.execute("PRAGMA application_id").fetchone()
            version = format_of(db)
            (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
            # SQLite reads a file of one byte as an empty database.
            if not (owner or version or tables or path.stat().st_size == 1):
                return 0
            if owner != APPLICATION_ID:
                raise StoreError(f"{damaged}. {advice}")
            if not 1 <= version <= FORMAT:
                raise NewerFormat(path, version)
            _read_roots(db)
            if every_page and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise StoreError(f"{damaged}. {advice}")
        except sqlite3.DatabaseError as error:
            if not is_corruption(error):
                raise
            raise StoreError(f"{damaged} ({error}). {advice}") from None
    return version


def _read_roots(db: sqlite3.Connection) -> None:
    """Every room needs the root page of each table and index. A bad root fails at both ends."""
    db.execute("SELECT max(rowid) FROM entries").fetchall()  # and the page that takes appends
    for table, key in _KEYS:
        try:
            db.execute(f"SELECT min({key}) FROM {table}").fetchall()
        except sqlite3.DatabaseError:
            db.execute(f"SELECT max({key}) FROM {table}").fetchall()
