"""What all the rooms of one server share, besides what the engine needs."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Protocol

from sweeproom.engine.expiry import Lifetime
from sweeproom.engine.services import Services
from sweeproom.limits.memory import MemoryLimit
from sweeproom.limits.rates import ClientLimits, RateLimits
from sweeproom.modes.daily import tables
from sweeproom.modes.rounds.events import Event
from sweeproom.modes.rounds.state import RoomState
from sweeproom.modes.rounds.welcomes import Welcomes
from sweeproom.options import Options
from sweeproom.rooms.audit import AuditLog
from sweeproom.rooms.lobby import Lobby
from sweeproom.rooms.migration import remove_addresses
from sweeproom.rooms.seats.addresses import AddressBook
from sweeproom.rules.board.grid import SMALL_BOARD
from sweeproom.store.interface import Store
from sweeproom.workers.cache import SingleFlight
from sweeproom.workers.solver_pool import SolverPool


class Observer(Protocol):
    def on_stored(self, room: str, state: RoomState, entry: int, events: Sequence[Event]) -> None:
        """This node has stored and announced an entry. It must not block or raise."""

    async def close(self) -> None: ...


class RoomServices(Services):
    def __init__(self, store: Store, options: Options) -> None:
        memory = MemoryLimit(
            options.max_loaded_cells, SMALL_BOARD, is_shared=not options.no_rate_limits
        )
        super().__init__(store, memory, idle_seconds=options.idle_seconds)
        self.options = options
        self.audit = AuditLog(options.audit_log)
        self.observers: list[Observer] = [self.audit] if self.audit.is_on else []
        self.solvers = SolverPool(options, self.metrics)
        self.lobby = Lobby(store.peers, is_on=not options.no_lobby)
        self.daily = tables.DailyTables(store)
        days = options.keep_days
        self.lifetimes[""] = Lifetime("room", days)
        self.lifetimes[tables.PREFIX] = Lifetime(
            "daily table", days and max(days, tables.LEAST_DAYS)
        )
        self.bot_limits = ClientLimits(RateLimits(options), "")
        self.bot_lane = asyncio.Lock()  # one bot thinks at a time, so hints never queue behind many
        self.welcomes = Welcomes()
        self.addresses = AddressBook(store.peers)
        self._migrating = SingleFlight[None]()  # a mounted app's first requests all open it
        self.metrics.cells.set_function(lambda: memory.total)

    async def open(self) -> None:
        await super().open()
        await self._migrating.run(None, partial(remove_addresses, self.store))
        self.addresses.ask_peers()
        self.solvers.open()
        self.bot_lane = asyncio.Lock()  # the last may belong to an event loop that has closed

    async def close(self) -> None:
        for observer in reversed(self.observers):  # first, as they may need the rest
            await observer.close()
        await self.daily.close()
        self.solvers.close()
        await super().close()
