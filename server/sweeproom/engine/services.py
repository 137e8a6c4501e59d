"""What all the actors of one server share."""

from sweeproom.engine.expiry import Lifetime
from sweeproom.engine.scheduler import Scheduler
from sweeproom.engine.store_health import StoreHealth
from sweeproom.engine.watchdog import Watchdog
from sweeproom.limits.memory import MemoryLimit
from sweeproom.metrics import Metrics
from sweeproom.store.interface import Store


class Services:
    def __init__(self, store: Store, memory: MemoryLimit, *, idle_seconds: float) -> None:
        self.store = store
        self.memory = memory
        self.idle_seconds = idle_seconds
        self.lifetimes: dict[str, Lifetime] = {}  # by the prefix of an id
        self.store_health = StoreHealth()
        self.watchdog = Watchdog(store, self.store_health)
        self.metrics = Metrics()
        self.scheduler = Scheduler()
        self.closing_store = False

    async def open(self) -> None:
        """Raises StoreError if that cannot be done."""
        self.store_health.store_closed = False
        self.scheduler = Scheduler()  # the last may be waiting on an event loop that has closed
        await self.store.open()

    async def close(self) -> None:
        self.store_health.store_closed = self.closing_store = True
        await self.store.close()
        self.closing_store = False
