"""Noticing that this node is failing its players, who would be better off on another."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic

from sweeproom.engine.store_health import StoreHealth
from sweeproom.refusal import Refusal
from sweeproom.store.interface import Store, StoreError

logger = logging.getLogger("sweeproom")

FROZEN_SECONDS = 3.0  # less than any bundled client waits before it tries elsewhere
CUT_OFF_SECONDS = 20.0  # more than Redis usually takes to restart
_WAKING_SECONDS = 1.0  # in which to turn away the requests that piled up in the kernel
_TICK_SECONDS = 0.25
_CHECK_SECONDS = 1.0

FROZEN = Refusal("unavailable", "The server was frozen for a while. Connect again.")
_CUT_OFF = Refusal("unavailable", "The server has lost its store. Connect again.")


class Watchdog:
    def __init__(self, store: Store, store_health: StoreHealth) -> None:
        self._store = store
        self._store_health = store_health
        self._stop_rooms: Callable[[Refusal], None] | None = None
        self._seen = self._refusing_until = 0.0

    async def run(self, stop_rooms: Callable[[Refusal], None]) -> None:
        self._stop_rooms, self._seen = stop_rooms, monotonic()
        try:
            await asyncio.gather(self._watch_clock(), self._watch_store(stop_rooms))
        finally:
            self._stop_rooms = None

    def has_just_woken(self) -> bool:
        """From SIGSTOP, say. What players sent meanwhile is old, as they may have moved on.

        Asked before acting on a request, which may be seen before the next tick is.
        """
        if self._stop_rooms is None:
            return False
        now = monotonic()
        gap, self._seen = now - self._seen, now
        if gap > FROZEN_SECONDS:
            logger.warning("This node was frozen for %.0f s. Its players will reconnect.", gap)
            self._refusing_until = now + _WAKING_SECONDS
            self._stop_rooms(FROZEN)
        return now < self._refusing_until

    async def _watch_clock(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self.has_just_woken()

    async def _watch_store(self, stop_rooms: Callable[[Refusal], None]) -> None:
        """A node cannot tell an outage from being the only one that is cut off."""
        give_up_at = monotonic() + CUT_OFF_SECONDS
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            try:
                await self._store.check()
            except StoreError as error:
                self._store_health.refusal(error)
                if monotonic() < give_up_at:
                    continue
                stop_rooms(_CUT_OFF)
            else:
                self._store_health.end()
            give_up_at = monotonic() + CUT_OFF_SECONDS
