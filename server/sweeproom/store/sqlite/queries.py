"""The SQL behind the SQLite store. Each function blocks, and runs on the store's thread."""

from collections.abc import Mapping, Sequence
from sqlite3 import Connection

from sweeproom.store.interface import (
    BEFORE_FIRST,
    NO_LIMIT,
    Damaged,
    Deleted,
    Head,
    Pages,
    Record,
    Stored,
    Whole,
    following,
    gaps,
)
from sweeproom.store.sqlite import page_queries

Append = tuple[str, Head, Record, bytes]  # a room, its expected head, the entry and any mark

DAMAGED = "The room's stored data is damaged. Restore a backup."

_PREFIX = "substr(id, 1, instr(id, ':'))"

# The unique index refuses a number that is taken, and the WHERE a wrong entry before it.
_APPEND = """
INSERT INTO entries SELECT column1, column2, column3, column4 FROM (VALUES {})
WHERE column5 = (SELECT tag FROM entries WHERE room = column1 AND number = column2 - 1)
ON CONFLICT DO NOTHING
"""
_MARK = """
INSERT OR IGNORE INTO marks SELECT room, number, tag, ? FROM entries
WHERE room = ? AND number = ? AND tag = ?
"""


def check(db: Connection) -> None:
    # As big as a commit of moves, since a full disk may still have space for one page.
    # The row belongs to no room. It stays, as deleting it would cost a second sync.
    db.execute("INSERT OR REPLACE INTO snapshots VALUES ('', 0, 0, randomblob(8192))")


def create(db: Connection, room: str, first: Record, now: int) -> bool:
    with db:
        db.execute("BEGIN IMMEDIATE")
        if not db.execute("INSERT OR IGNORE INTO rooms VALUES (?, ?)", (room, now)).rowcount:
            return False
        db.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", (room, *first.head, first.data))
    return True


def append(db: Connection, appends: Sequence[Append]) -> list[bool]:
    """One statement and one sync for every room that is waiting."""
    values: list[object] = []
    marks = []
    for room, expected, (head, data), mark in appends:
        values += (room, head.number, head.tag, data, expected.tag)
        if mark:
            marks.append((mark, room, *head))
    statement = _APPEND.format(",".join(["(?,?,?,?,?)"] * len(appends)))
    if marks:
        with db:
            db.execute("BEGIN IMMEDIATE")
            landed = db.execute(statement, values).rowcount
            db.executemany(_MARK, marks)
    else:
        landed = db.execute(statement, values).rowcount
    if landed == len(appends):
        return [True] * len(appends)
    return [_holds(db, room, entry.head) for room, _, entry, _ in appends]


def marked(db: Connection) -> list[str]:
    return [room for (room,) in db.execute("SELECT DISTINCT room FROM marks")]


def marks(db: Connection, room: str) -> dict[Head, bytes]:
    rows = db.execute("SELECT number, tag, data FROM marks WHERE room = ? ORDER BY number", (room,))
    return {Head(number, tag): data for number, tag, data in rows}


def unmark(db: Connection, marks: Sequence[tuple[str, int, int]]) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        db.executemany("DELETE FROM marks WHERE room = ? AND number = ? AND tag = ?", marks)


def load(db: Connection, room: str) -> Stored | None:
    row = db.execute("SELECT number, tag, data FROM snapshots WHERE room = ?", (room,)).fetchone()
    snapshot = Record(Head(row[0], row[1]), row[2]) if row else None
    start = snapshot.head.number + 1 if snapshot else 1
    tail = entries(db, room, start)
    if tail and tail[-1].head.number != start + len(tail) - 1:
        raise Damaged(DAMAGED, tail[-1].head)
    return Stored(snapshot, tail) if snapshot or tail else None


def read(db: Connection, room: str, after: Head) -> list[Record]:
    found = entries(db, room, after.number)
    if not (found or db.execute("SELECT 1 FROM rooms WHERE id = ?", (room,)).fetchone()):
        raise Deleted
    return following(after, found)


def entries(
    db: Connection, room: str, start: int, stop: int = 2**62, limit: int = NO_LIMIT
) -> list[Record]:
    query = """
    SELECT number, tag, data FROM entries
    WHERE room = ? AND number >= ? AND number < ? ORDER BY number LIMIT ?
    """
    rows = db.execute(query, (room, start, stop, limit))
    return [Record(Head(number, tag), data) for number, tag, data in rows]


def save_snapshot(
    db: Connection,
    room: str,
    snapshot: Record,
    keep: Sequence[range],
    pages: Mapping[str, bytes],
    since: int,
) -> bool:
    head = snapshot.head
    with db:
        db.execute("BEGIN IMMEDIATE")
        if not (_holds(db, room, head) and since <= _saved(db, room).number <= head.number):
            return False
        db.execute(
            """
            INSERT INTO snapshots VALUES (?, ?, ?, ?) ON CONFLICT (room) DO UPDATE
            SET number = excluded.number, tag = excluded.tag, data = excluded.data
            """,
            (room, *head, snapshot.data),
        )
        db.executemany(
            "DELETE FROM entries WHERE room = ? AND number >= ? AND number < ?",
            [(room, gap.start, gap.stop) for gap in gaps(keep, head.number)],
        )
        if pages:
            page_set = page_queries.write(db, page_queries.set_of(db, room), pages)
            page_queries.attach(db, room, page_set)
    return True


def read_pages(db: Connection, room: str, keys: Sequence[str]) -> Pages:
    return Pages(_saved(db, room), page_queries.read(db, room, keys))


def visit(db: Connection, visits: Sequence[tuple[int, str]]) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        db.executemany("UPDATE rooms SET visited_at = ? WHERE id = ?", visits)


def unused(db: Connection, rooms: Sequence[str]) -> list[str]:
    query = "SELECT 1 FROM entries WHERE room = ? AND number > 1 LIMIT 1"
    return [room for room in rooms if not db.execute(query, (room,)).fetchone()]


def delete(db: Connection, room: str, visited_before: int = 2**62) -> bool:
    """False if there is no such room, or it has been visited since."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        query = "SELECT 1 FROM rooms WHERE id = ? AND visited_at < ?"
        if not db.execute(query, (room, visited_before)).fetchone():
            return False
        _delete(db, room)
    return True


def page(db: Connection, after: str, limit: int, prefix: str, part: str) -> dict[str, int]:
    query = f"""
    SELECT id, visited_at FROM rooms WHERE id > ? AND id < ? AND id GLOB ? AND {_PREFIX} = ?
    ORDER BY id LIMIT ?
    """
    ends, pattern = (max(after, prefix), f"{prefix}~"), f"*{prefix}*{part}*"
    return dict(db.execute(query, (*ends, pattern, prefix, limit)))


def rooms(db: Connection) -> dict[str, int]:
    return dict(db.execute("SELECT id, visited_at FROM rooms"))


def install(
    db: Connection, room: str, whole: Whole, replacing: Head | None, page_set: int | None
) -> bool:
    with db:
        db.execute("BEGIN IMMEDIATE")
        last = "SELECT number, tag FROM entries WHERE room = ? ORDER BY number DESC LIMIT 1"
        if db.execute(last, (room,)).fetchone() != replacing:
            return False
        _delete(db, room)
        db.execute("INSERT INTO rooms VALUES (?, ?)", (room, whole.visited_at))
        rows = ((room, *head, data) for head, data in whole.entries)
        db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)
        rows = ((room, *head, data) for head, data in whole.marks.items())
        db.executemany("INSERT INTO marks VALUES (?, ?, ?, ?)", rows)
        if saved := whole.snapshot:
            db.execute("INSERT INTO snapshots VALUES (?, ?, ?, ?)", (room, *saved.head, saved.data))
        if page_set is not None:
            page_queries.attach(db, room, page_set)
    return True


def meta(db: Connection, key: str) -> bytes:
    row = db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
    return row[0] if row else b""


def set_meta(db: Connection, key: str, value: bytes, replace: bool) -> None:
    db.execute(
        f"INSERT OR {'REPLACE' if replace else 'IGNORE'} INTO meta VALUES (?, ?)", (key, value)
    )


def compact(db: Connection) -> None:
    db.execute("PRAGMA temp_store = FILE")  # or the whole store would be copied into memory
    try:
        db.execute("VACUUM")
    finally:
        db.execute("PRAGMA temp_store = MEMORY")
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _delete(db: Connection, room: str) -> None:
    db.execute("DELETE FROM entries WHERE room = ?", (room,))
    db.execute("DELETE FROM snapshots WHERE room = ?", (room,))
    db.execute("DELETE FROM marks WHERE room = ?", (room,))
    db.execute("DELETE FROM rooms WHERE id = ?", (room,))
    page_queries.detach(db, room)


def _holds(db: Connection, room: str, head: Head) -> bool:
    query = "SELECT 1 FROM entries WHERE room = ? AND number = ? AND tag = ?"
    return db.execute(query, (room, *head)).fetchone() is not None


def _saved(db: Connection, room: str) -> Head:
    row = db.execute("SELECT number, tag FROM snapshots WHERE room = ?", (room,)).fetchone()
    return Head(*row) if row else BEFORE_FIRST
