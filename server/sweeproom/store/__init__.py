"""Where rooms are kept: an append-only log and a snapshot for each, as opaque bytes."""

from os.path import expanduser
from pathlib import Path

from platformdirs import user_data_path

from sweeproom.store.interface import Store
from sweeproom.store.memory import MemoryStore
from sweeproom.store.sqlite import SqliteStore


def store_at(address: str) -> Store:
    """The store that `--store` names. Nothing is touched until it is opened."""
    if address == "memory://":
        return MemoryStore()
    scheme, is_url, _ = address.partition("://")
    if is_url:  # the rest may hold a password, so it is not repeated
        raise ValueError(f"This version has no {scheme}:// store. Give a file's path or memory://.")
    default = user_data_path("sweeproom", appauthor=False) / "rooms.db"
    # Unlike pathlib's, this `expanduser` leaves an unknown ~name as it is.
    return SqliteStore(Path(expanduser(address)) if address else default)  # noqa: PTH111
