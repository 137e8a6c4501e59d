"""Where rooms are kept: an append-only log and a snapshot for each, as bytes."""

import re
from importlib.util import find_spec
from os.path import expanduser
from pathlib import Path

from platformdirs import user_data_path

from sweeproom.store.interface import Store
from sweeproom.store.memory import MemoryStore
from sweeproom.store.sqlite.store import SqliteStore

_LACKS_SCHEME = re.compile(r"[\w.-]*:.*@[\w.-]+(:\d+)?(/\d*)?|[\w.-]+:\d+(/\d*)?")


def store_at(address: str) -> Store:
    """The store that `--store` names. Nothing is touched until it is opened."""
    if address == "memory://":
        return MemoryStore()
    if re.match("rediss?:", address, re.IGNORECASE):
        return _redis_at(address)
    if "://" in address or _LACKS_SCHEME.fullmatch(address):  # it may hold a password
        raise ValueError("A store is a file's path, redis://…, rediss://… or memory://.")
    default = user_data_path("sweeproom", appauthor=False) / "rooms.db"
    # Unlike pathlib's, this `expanduser` leaves an unknown ~name as it is.
    return SqliteStore(Path(expanduser(address)) if address else default)  # noqa: PTH111


def _redis_at(address: str) -> Store:
    if find_spec("redis") is None:
        raise ValueError("Redis needs an extra. In Sweeproom's folder: pip install '.[redis]'")
    from sweeproom.store.redis.store import RedisStore

    return RedisStore(address)
