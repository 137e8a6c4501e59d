"""Backing up any store that is in use, as one SQLite file."""

import asyncio
import os
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sweeproom.store.copy import copy_room, in_order
from sweeproom.store.interface import Store, StoreError, prefix_of
from sweeproom.store.memory import MemoryStore
from sweeproom.store.sqlite.file import (
    add_missing_tables,
    cause_of,
    connect_read_only,
    inspect,
    sync,
)
from sweeproom.store.sqlite.page_queries import erase_garbage
from sweeproom.store.sqlite.store import SqliteStore

_PASSES = 5


def back_up(store: Store, backup: Path, merging: str) -> Counter[str]:
    """Write a new file, whole or not at all. Returns how many logs it holds, by prefix.

    `merging` is the prefix of the logs of which one may hand all that it holds to another.
    """
    if isinstance(store, MemoryStore):
        raise StoreError("This backs up a SQLite file or Redis. Only its server sees memory://.")
    if isinstance(store, SqliteStore):
        return _back_up_file(store.path, backup)
    _check_is_new(backup)
    try:
        with TemporaryDirectory(prefix=".sweeproom-", dir=backup.parent) as folder:
            draft = SqliteStore(Path(folder) / "rooms.db")
            asyncio.run(_copy_from_redis(store, draft, merging))
            return _back_up_file(draft.path, backup)
    except OSError as error:
        raise StoreError(f"The backup {backup} cannot be written: {cause_of(error)}.") from None


async def _copy_from_redis(source: Store, draft: Store, merging: str) -> None:
    """Each room is whole, as of the moment when it was read."""
    from sweeproom.store.redis.store import RedisStore  # an extra

    async with AsyncExitStack() as stack:
        for store in (source, draft):
            stack.push_async_callback(store.close)
            await store.open(only_to_read=store is source)
        if isinstance(source, RedisStore) and not source.exists:
            raise StoreError(f"There is no store at {source}: no server has used that database.")
        visits = await source.rooms()
        for _ in range(_PASSES):
            for room, visited_at in in_order(visits):
                if await copy_room(room, visited_at, source, draft, overwrite=True) == "damaged":
                    raise StoreError(
                        f"The store {source} has lost part of the room {room}. "
                        "Delete that room, or rescue the others with `sweeproom copy`."
                    )
            # One that was emptied meanwhile has a new visit, and its heir may have come too early.
            copied = visits
            visits = {
                id: at for id, at in (await source.rooms()).items() if prefix_of(id) == merging
            }
            if all(copied.get(id, at) == at for id, at in visits.items()):
                break


def _back_up_file(store: Path, backup: Path) -> Counter[str]:
    try:
        if not store.is_file():
            raise StoreError(
                f"There is no store at {store}. The server names its own as it starts."
            )
        if not inspect(store.resolve(), every_page=True):
            raise StoreError(f"The file {store} is empty, so it is not the server's store.")
        _check_is_new(backup)
        with _new_file(backup) as draft:
            with closing(connect_read_only(store.resolve())) as db:
                db.execute("VACUUM INTO ?", (str(draft),))
            inspect(draft, every_page=True)
            with closing(sqlite3.connect(draft)) as db:
                add_missing_tables(db, "temp")
                erase_garbage(db)  # which the server deletes only in its own time
                return Counter(prefix_of(id) for (id,) in db.execute("SELECT id FROM rooms"))
    except (OSError, sqlite3.Error) as error:
        raise StoreError(
            f"The store {store} cannot be backed up to {backup}: {cause_of(error)}."
        ) from None


def _check_is_new(backup: Path) -> None:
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
