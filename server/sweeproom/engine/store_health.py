"""Whether the store takes writes, and telling players and the operator when it does not."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from sweeproom.engine.codec import UnreadableRoom
from sweeproom.refusal import Refusal, stopped
from sweeproom.store.interface import Damaged, Store, StoreError

logger = logging.getLogger("sweeproom")

FRESH_SECONDS = 0.5


class StoreHealth:
    """Logs a failure once, not once for each move that it turns down."""

    def __init__(self) -> None:
        self.store_closed = False  # by this server, so that its failures are no fault
        self.failure: str | None = None  # as it was logged
        self._unreadable: set[str] = set()  # the causes logged so far, which name no room

    def refusal(self, error: StoreError) -> Refusal:
        if self.store_closed:
            return stopped()
        if isinstance(error, UnreadableRoom | Damaged):  # one room's, which no other's write ends
            if str(error) not in self._unreadable:
                self._unreadable.add(str(error))
                logger.error("%s", error)
            return Refusal("unavailable", str(error))
        if str(error) != self.failure:
            self.failure = str(error)
            logger.error("%s", error)
        # The error names a path on the server, which players have no need to know.
        return Refusal(
            "unavailable",
            "The server's store is not taking writes, so this may not have been saved. "
            "Try again shortly; the server's log has the cause.",
            retry_after=1,
        )

    @contextmanager
    def refusing(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            raise self.refusal(error) from None

    def end(self) -> None:
        if self.failure:
            self.failure = None
            logger.info("The store is taking writes again.")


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
        if monotonic() < self._fresh_until and not self._store_health.failure:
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
