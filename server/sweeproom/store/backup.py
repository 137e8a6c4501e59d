"""Backing up any store that is in use, as one SQLite file."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from sweeproom.store.copying import copy_room
from sweeproom.store.interface import Store, StoreError
from sweeproom.store.memory import MemoryStore
from sweeproom.store.sqlite import SqliteStore
from sweeproom.store.sqlite_backup import back_up_file, check_is_new
from sweeproom.store.sqlite_file import cause_of


def back_up(store: Store, backup: Path) -> int:
    """Write a new file, whole or not at all. Returns how many rooms it holds."""
    if isinstance(store, MemoryStore):
        raise StoreError("This backs up a SQLite file or Redis. Only its server sees memory://.")
    if isinstance(store, SqliteStore):
        return back_up_file(store.path, backup)
    check_is_new(backup)
    try:
        with TemporaryDirectory(prefix=".sweeproom-", dir=backup.parent) as folder:
            draft = SqliteStore(Path(folder) / "rooms.db")
            asyncio.run(_copy_from_redis(store, draft))
            return back_up_file(draft.path, backup)
    except OSError as error:
        raise StoreError(f"The backup {backup} cannot be written: {cause_of(error)}.") from None


async def _copy_from_redis(source: Store, draft: Store) -> None:
    """Each room is whole, as of the moment when it was read."""
    from sweeproom.store.redis.store import RedisStore  # an extra

    async with AsyncExitStack() as stack:
        for store in (source, draft):
            stack.push_async_callback(store.close)
            await store.open(only_to_read=store is source)
        if isinstance(source, RedisStore) and not source.exists:
            raise StoreError(f"There is no store at {source}: no server has used that database.")
        for room, visited_at in (await source.rooms()).items():
            if await copy_room(room, visited_at, source, draft, overwrite=False) == "damaged":
                raise StoreError(
                    f"The store {source} has lost part of the room {room}. "
                    "Delete that room, or rescue the others with `sweeproom copy`."
                )
