"""What `/metrics` reports. No label holds a room's id, which is its key."""

import asyncio
import math
import time
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import CollectorRegistry, Counter, Gauge, ProcessCollector
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0, math.inf)
_LAG_INTERVAL = 0.25


class PlainCounter(Collector):
    """For the event loop alone, so that a move takes none of the library's locks and checks."""

    def __init__(self, name: str, help: str, registry: CollectorRegistry) -> None:
        self._name, self._help, self._created = f"sweeproom_{name}", help, time.time()
        self._total = 0
        registry.register(self)

    def inc(self, amount: int) -> None:
        self._total += amount

    def collect(self) -> Iterator[Metric]:
        yield CounterMetricFamily(self._name, self._help, self._total, created=self._created)


class PlainHistogram(Collector):
    """The same, for durations."""

    def __init__(self, name: str, help: str, registry: CollectorRegistry) -> None:
        self._name, self._help, self._created = f"sweeproom_{name}", help, time.time()
        self._counts = [0] * len(_SECONDS)
        self._sum = 0.0
        registry.register(self)

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(_SECONDS, seconds)] += 1
        self._sum += seconds

    def collect(self) -> Iterator[Metric]:
        buckets = list(zip(map(floatToGoString, _SECONDS), accumulate(self._counts), strict=True))
        family = HistogramMetricFamily(self._name, self._help, buckets, self._sum)
        family.add_sample(f"{self._name}_created", {}, self._created)
        yield family


class Metrics:
    def __init__(self) -> None:
        # Its own registry, so that a process can hold several apps.
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.rooms = self._gauge("rooms", "Rooms and worlds in memory.")
        self.cells = self._gauge("loaded_cells", "Cells counted against --max-loaded-cells.")
        self.sectors = self._gauge("loaded_sectors", "Sectors of worlds in memory.")
        self.sectors_laid = self._counter("sectors_laid", "Sectors laid, used or not.")
        self.connections = self._gauge("connections", "WebSocket clients that were let in.")
        self.backlog = self._gauge("backlog_bytes", "Bytes waiting for slow clients.")
        self.uploads = self._gauge("upload_bytes", "Bytes of big bodies still arriving.")
        self._gauge("tasks", "Tasks on the event loop.").set_function(_count_tasks)
        self.solver_jobs = self._gauge("solver_jobs", "Solver jobs, running or waiting.")
        self.solver_losses = self._counter("solver_losses", "Solver processes that had to go.")
        self.moves = PlainCounter(
            "moves", "Moves and restarts that changed a board.", self.registry
        )
        self.drops = self._counter("drops", "Clients cut off without a word.", "reason")
        self.refusals = self._counter("refusals", "Errors sent.", "code")
        self.move_seconds = self._histogram(
            "move_seconds", "From arrival to broadcast, for the oldest message of each batch."
        )
        self.commit_seconds = self._histogram("commit_seconds", "Storing one room's batch.")
        self.lag_seconds = self._histogram("loop_lag_seconds", "How late the event loop ran.")

    async def watch_loop(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            due = loop.time() + _LAG_INTERVAL
            await asyncio.sleep(_LAG_INTERVAL)
            self.lag_seconds.observe(max(loop.time() - due, 0))

    def _gauge(self, name: str, help: str) -> Gauge:
        return Gauge(f"sweeproom_{name}", help, registry=self.registry)

    def _counter(self, name: str, help: str, *labels: str) -> Counter:
        return Counter(f"sweeproom_{name}", help, labels, registry=self.registry)

    def _histogram(self, name: str, help: str) -> PlainHistogram:
        return PlainHistogram(name, help, self.registry)


def _count_tasks() -> int:
    try:
        return len(asyncio.all_tasks())
    except RuntimeError:  # read from outside the loop
        return 0
