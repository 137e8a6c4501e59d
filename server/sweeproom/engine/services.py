"""What all the rooms of one server share."""

from sweeproom.engine.store_health import Outage
from sweeproom.engine.watchdog import Vigil
from sweeproom.limits.memory import Capacity
from sweeproom.metrics import Metrics
from sweeproom.options import Options
from sweeproom.store.interface import Store
from sweeproom.workers.solver_pool import Solvers


class House:
    def __init__(self, store: Store, options: Options) -> None:
        self.store = store
        self.options = options
        self.outage = Outage()
        self.vigil = Vigil(store, self.outage)
        self.capacity = Capacity(options.max_loaded_cells)
        self.metrics = Metrics()
        self.solvers = Solvers(options, self.metrics)
        self.metrics.cells.set_function(lambda: self.capacity.total)
