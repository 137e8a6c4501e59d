"""What all the rooms of one server share."""

from sweeproom.metrics import Metrics
from sweeproom.options import Options
from sweeproom.rooms.capacity import Capacity
from sweeproom.rooms.outage import Outage
from sweeproom.rooms.solvers import Solvers
from sweeproom.rooms.vigil import Vigil
from sweeproom.store.interface import Store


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
