"""Noticing that this node has been frozen, as by SIGSTOP or swapping.

Its players may have moved to another node and played on, so what they sent here is out of date.
"""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic

logger = logging.getLogger("sweeproom")

FROZEN_SECONDS = 3.0  # less than any bundled client waits before it tries elsewhere
_WAKING_SECONDS = 1.0  # in which to turn away the requests that piled up in the kernel
_TICK_SECONDS = 0.25


class Vigil:
    def __init__(self) -> None:
        self._on_waking: Callable[[], None] | None = None
        self._seen = self._groggy_until = 0.0

    async def keep(self, on_waking: Callable[[], None]) -> None:
        self._on_waking, self._seen = on_waking, monotonic()
        try:
            while True:
                await asyncio.sleep(_TICK_SECONDS)
                self.has_just_woken()
        finally:
            self._on_waking = None

    def has_just_woken(self) -> bool:
        """Asked before acting on a request, which may be seen before the next tick is."""
        if self._on_waking is None:
            return False
        now = monotonic()
        gap, self._seen = now - self._seen, now
        if gap > FROZEN_SECONDS:
            logger.warning("This node was frozen for %.0f s. Its players will reconnect.", gap)
            self._groggy_until = now + _WAKING_SECONDS
            self._on_waking()
        return now < self._groggy_until
