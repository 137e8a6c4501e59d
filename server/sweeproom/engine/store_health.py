"""Telling players and the operator that the store is failing."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sweeproom.engine.codec import UnreadableRoom
from sweeproom.refusal import Refusal, stopped
from sweeproom.store.interface import Damaged, StoreError

logger = logging.getLogger("sweeproom")


class StoreHealth:
    """Logs a failure once, not once for each move that it turns down."""

    def __init__(self) -> None:
        self.store_closed = False  # by this server, so that its failures are no fault
        self._logged: str | None = None
        self._unreadable: set[str] = set()  # the causes logged so far, which name no room

    @property
    def is_on(self) -> bool:
        return self._logged is not None

    def refusal(self, error: StoreError) -> Refusal:
        if self.store_closed:
            return stopped()
        if isinstance(error, UnreadableRoom | Damaged):  # one room's, which no other's write ends
            if str(error) not in self._unreadable:
                self._unreadable.add(str(error))
                logger.error("%s", error)
            return Refusal("unavailable", str(error))
        if str(error) != self._logged:
            self._logged = str(error)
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
        if self._logged:
            self._logged = None
            logger.info("The store is taking writes again.")
