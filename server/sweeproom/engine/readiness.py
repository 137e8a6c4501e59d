"""Whether the store takes writes, at a cost that does not grow with the number who ask."""

import asyncio
from time import monotonic

from sweeproom.engine.store_health import StoreHealth
from sweeproom.store.interface import Store, StoreError

FRESH_SECONDS = 0.5


class Readiness:
    """A check writes to the disk, and after a restart every page asks for one at once.

    Those who ask together share a check. One that passed is reused until it is old or a write
    fails. One that failed is not, so that a recovery shows at once.
    """

    def __init__(self, store: Store, store_health: StoreHealth) -> None:
        self._store = store
        self._store_health = store_health
        self._checking: asyncio.Task[StoreError | None] | None = None
        self._fresh_until = 0.0

    async def check(self) -> None:
        """Raises a Refusal if the store is failing."""
        if monotonic() < self._fresh_until and not self._store_health.is_on:
            return
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._ask_store())
        if error := await asyncio.shield(self._checking):
            raise self._store_health.refusal(error)

    async def _ask_store(self) -> StoreError | None:
        try:
            await self._store.check()
        except StoreError as error:
            return error
        self._store_health.end()
        if not self._store.peers:  # a proxy chooses among nodes by this, and needs it fresh
            self._fresh_until = monotonic() + FRESH_SECONDS
        return None
