"""The numbered steps that make a SQLite store's tables."""

from collections.abc import Callable, Sequence
from sqlite3 import Connection
from typing import NamedTuple

APPLICATION_ID = int.from_bytes(b"SwRm")


class Step(NamedTuple):
    """`change` runs in a transaction, so it must not commit, as `executescript` does."""

    format: int
    change: Callable[[Connection], object]


def _create_tables(db: Connection) -> None:
    db.execute(
        "CREATE TABLE rooms (id TEXT PRIMARY KEY, visited_at INTEGER NOT NULL) WITHOUT ROWID"
    )
    db.execute("CREATE INDEX rooms_by_visit ON rooms (visited_at)")
    record = "number INTEGER NOT NULL, tag INTEGER NOT NULL, data BLOB NOT NULL"
    db.execute(f"CREATE TABLE entries (room TEXT NOT NULL, {record}, UNIQUE (room, number))")
    db.execute(f"CREATE TABLE snapshots (room TEXT PRIMARY KEY, {record})")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")


# In order. A released step never changes. Format 2 changed only records, so has none.
STEPS = (Step(1, _create_tables),)


def add_page_tables(db: Connection) -> None:
    """Format 3's step. It waits for the first page, so that other stores keep their stamp."""
    db.execute("CREATE TABLE IF NOT EXISTS page_sets (id INTEGER PRIMARY KEY, room TEXT UNIQUE)")
    db.execute(
        """
        CREATE TABLE IF NOT EXISTS pages (
            page_set INTEGER, key TEXT, data BLOB NOT NULL, PRIMARY KEY (page_set, key)
        ) WITHOUT ROWID
        """
    )


def has_table(db: Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchall())


def migrate(db: Connection, steps: Sequence[Step]) -> None:
    """Each step lands together with its stamp, or not at all."""
    for step in steps:
        with db:
            db.execute("BEGIN IMMEDIATE")
            step.change(db)
            db.execute(f"PRAGMA user_version = {step.format}")
