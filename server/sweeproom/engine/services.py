"""What all the rooms of one server share."""

from sweeproom.engine.store_health import StoreHealth
from sweeproom.engine.watchdog import Watchdog
from sweeproom.limits.memory import MemoryLimit
from sweeproom.metrics import Metrics
from sweeproom.options import Options
from sweeproom.store.interface import Store
from sweeproom.workers.solver_pool import SolverPool


class Services:
    def __init__(self, store: Store, options: Options) -> None:
        self.store = store
        self.options = options
        self.store_health = StoreHealth()
        self.watchdog = Watchdog(store, self.store_health)
        self.memory = MemoryLimit(options.max_loaded_cells)
        self.metrics = Metrics()
        self.solvers = SolverPool(options, self.metrics)
        self.metrics.cells.set_function(lambda: self.memory.total)
