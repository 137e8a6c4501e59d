"""A store's stamp: the lowest format that can read its tables and all of its records."""

import logging
from collections.abc import Iterable

from sweeproom.store.interface import BEFORE_FIRST, FORMAT, PAGES_FORMAT, Record, StoreError

logger = logging.getLogger("sweeproom")

ANY_PAGE = Record(BEFORE_FIRST, bytes([PAGES_FORMAT]))  # pages have no first byte to say so


def format_needed(records: Iterable[Record | None]) -> int:
    """A record's first byte is its format. No store is stamped past what this release reads."""
    return min(FORMAT, max((each.data[0] for each in records if each and each.data), default=0))


def log_upgrade(store: object, old: int, new: int, note: str = "") -> None:
    logger.warning(
        "The store %s has been upgraded from format %d to %d, which earlier releases may refuse.%s",
        *(store, old, new, note),
    )


def newer_format(store: object, version: object) -> StoreError:
    return StoreError(
        f"The store {store} has format {version}, but this Sweeproom reads format {FORMAT}. "
        "Upgrade to the newer Sweeproom that wrote it."
    )


def needs_migration(store: object) -> StoreError:
    return StoreError(
        f"The store {store} must be migrated before it can be read, and a source is never "
        "changed. Run `sweeproom serve` on it, or on a backup of it, first."
    )
