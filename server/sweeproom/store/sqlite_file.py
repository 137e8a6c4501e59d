"""Opening a SQLite store: one server to a file, and never a file that we cannot read."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sweeproom.store.formats import needs_migration, newer_format
from sweeproom.store.interface import FORMAT, StoreError
from sweeproom.store.sqlite_migrations import APPLICATION_ID, Step, migrate

_KEYS = (
    ("rooms", "id"),
    ("rooms", "visited_at"),
    ("entries", "room"),
    ("snapshots", "rowid"),
    ("snapshots", "room"),
)


@contextmanager
def open_to_write(path: Path, steps: Sequence[Step]) -> Iterator[sqlite3.Connection]:
    """Take the file for this server alone, creating it if need be."""
    with ExitStack() as stack:
        with _opening(path):
            _make_file(path)
            stack.enter_context(_lock(path, "BEGIN EXCLUSIVE"))
            inspect(path, newest=max(FORMAT, steps[-1].format))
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
def open_to_read(path: Path, steps: Sequence[Step]) -> Iterator[sqlite3.Connection]:
    """Keep servers off the file, and leave it as it is."""
    with ExitStack() as stack:
        with _opening(path):
            if Path(f"{path}-lock").exists() or os.access(path.parent, os.W_OK):
                stack.enter_context(_lock(path, "BEGIN"))
            version = inspect(path)
            if 0 < version < steps[-1].format:
                raise needs_migration(path)
            db = connect_read_only(path) if version else sqlite3.connect(":memory:")
            stack.enter_context(closing(db))
            if not version:  # an empty file has no rooms
                migrate(db, steps)
        yield db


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


def stamp_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def cause_of(error: Exception) -> object:
    return error.strerror if isinstance(error, OSError) else error


def is_corruption(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def inspect(path: Path, *, newest: int = FORMAT, every_page: bool = False) -> int:
    """The file's format, or 0 if it is empty. Read-only, so that a refused file stays as it was.

    Without `every_page` it reads a few pages, however big the file is.
    """
    damaged = f"The store {path} is corrupt or is not a Sweeproom store"
    advice = "Restore a backup, or name another store."
    with closing(connect_read_only(path)) as db:
        try:
            (owner,) = db.execute("PRAGMA application_id").fetchone()
            version = stamp_of(db)
            (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
            # SQLite reads a file of one byte as an empty database.
            if not (owner or version or tables or path.stat().st_size == 1):
                return 0
            if owner != APPLICATION_ID:
                raise StoreError(f"{damaged}. {advice}")
            if not 1 <= version <= newest:
                raise newer_format(path, version)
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
