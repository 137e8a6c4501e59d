"""What all the actors of one server share."""

from collections.abc import Callable, Coroutine

from sweeproom.engine.expiry import Lifetime
from sweeproom.engine.followups import Followups
from sweeproom.engine.store_health import StoreHealth
from sweeproom.engine.watchdog import Watchdog
from sweeproom.limits.memory import MemoryLimit
from sweeproom.metrics import Metrics
from sweeproom.store.interface import Store

_CONTENDED_SECONDS = 1.0


class Services:
    def __init__(self, store: Store, memory: MemoryLimit, *, idle_seconds: float) -> None:
        self.store = store
        self.memory = memory
        self.idle_seconds = idle_seconds
        self.lifetimes: dict[str, Lifetime] = {}  # by the prefix of an id
        self.watchers: list[Callable[[], Coroutine[None, None, None]]] = []  # to run until the end
        self.store_health = StoreHealth()
        self.followups = Followups(store)
        self.watchdog = Watchdog(store, self.store_health)
        self.metrics = Metrics()
        self.closing_store = False
        self._last_room = ""
        self._contended_until = 0.0

    def note_stored(self, seconds: float) -> None:
        self.metrics.commit_seconds.observe(seconds)
        if self.store_health.failure:
            self.store_health.end()

    def note_turn(self, room: str, now: float) -> bool:
        """Whether more than one room has had a turn lately."""
        if room is not self._last_room:
            self._contended_until = now + _CONTENDED_SECONDS if self._last_room else 0.0
            self._last_room = room
        return now < self._contended_until

    async def open(self) -> None:
        """Raises StoreError if that cannot be done."""
        self.store_health.store_closed = False
        await self.store.open()

    async def close(self) -> None:
        self.store_health.store_closed = self.closing_store = True
        await self.store.close()
        self.closing_store = False
