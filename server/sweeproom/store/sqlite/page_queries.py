"""The SQL for pages. Each function blocks, and runs on the store's thread.

A room's pages form a numbered set. That keeps its id out of every row, and lets a set of any size
join or leave the room in one short transaction.
"""

from collections.abc import Collection, Mapping, Sequence
from sqlite3 import Connection

from sweeproom.store.interface import PAGES_AT_ONCE


def set_of(db: Connection, room: str) -> int | None:
    row = db.execute("SELECT id FROM page_sets WHERE room = ?", (room,)).fetchone()
    return row[0] if row else None


def write(db: Connection, page_set: int | None, pages: Mapping[str, bytes]) -> int:
    """Part of the caller's transaction. With None it starts a set, which no room has yet."""
    if page_set is None:
        page_set = db.execute("INSERT INTO page_sets DEFAULT VALUES").lastrowid
        assert page_set is not None
    rows = ((page_set, key, data) for key, data in sorted(pages.items()))
    db.executemany("INSERT OR REPLACE INTO pages VALUES (?, ?, ?)", rows)
    return page_set


def stage(db: Connection, page_set: int | None, pages: Mapping[str, bytes]) -> int:
    with db:
        db.execute("BEGIN IMMEDIATE")
        return write(db, page_set, pages)


def attach(db: Connection, room: str, page_set: int) -> None:
    db.execute("UPDATE page_sets SET room = ? WHERE id = ? AND room IS NULL", (room, page_set))


def detach(db: Connection, room: str) -> None:
    db.execute("UPDATE page_sets SET room = NULL WHERE room = ?", (room,))


def read(db: Connection, room: str, keys: Sequence[str]) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    if (page_set := set_of(db, room)) is not None:
        for start in range(0, len(keys), PAGES_AT_ONCE):
            some = keys[start : start + PAGES_AT_ONCE]
            marks = ",".join("?" * len(some))
            query = f"SELECT key, data FROM pages WHERE page_set = ? AND key IN ({marks})"
            found.update(db.execute(query, (page_set, *some)))
    return found


def scan(db: Connection, room: str, after: str) -> dict[str, bytes]:
    if (page_set := set_of(db, room)) is None:
        return {}
    query = "SELECT key, data FROM pages WHERE page_set = ? AND key > ? ORDER BY key LIMIT ?"
    return dict(db.execute(query, (page_set, after, PAGES_AT_ONCE)))


def erase_garbage(db: Connection) -> None:
    """Overwrite all the pages that no room has, in a file that no server is using."""
    db.execute("PRAGMA secure_delete = ON")
    while collect_garbage(db, ()):
        pass
    db.commit()


def collect_garbage(db: Connection, staged: Collection[int]) -> bool:
    """Delete some of the pages that no room has. False once there are none."""
    detached = db.execute("SELECT id FROM page_sets WHERE room IS NULL").fetchall()
    if (page_set := next((id for (id,) in detached if id not in staged), None)) is None:
        return False
    query = """
    DELETE FROM pages WHERE page_set = ?
    AND key IN (SELECT key FROM pages WHERE page_set = ? LIMIT ?)
    """
    if not db.execute(query, (page_set, page_set, PAGES_AT_ONCE)).rowcount:
        db.execute("DELETE FROM page_sets WHERE id = ?", (page_set,))
    return True
