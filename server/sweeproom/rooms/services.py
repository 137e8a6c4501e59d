"""What all the rooms of one server share, besides what the engine needs."""

from collections.abc import Awaitable, Callable
from functools import partial

from sweeproom import clock
from sweeproom.engine.services import Services
from sweeproom.limits.memory import MemoryLimit
from sweeproom.options import Options
from sweeproom.players.directory import Players
from sweeproom.rooms.audit import AuditLog
from sweeproom.rooms.blocked_words import BlockedWords
from sweeproom.rooms.lobby import Lobby
from sweeproom.rooms.migration import remove_addresses
from sweeproom.rooms.seats.addresses import AddressBook
from sweeproom.rooms.server_bans import ServerBans
from sweeproom.rooms.warnings import RecentWarnings
from sweeproom.store.interface import Store
from sweeproom.workers.cache import SingleFlight
from sweeproom.workers.solver_pool import SolverPool


class RoomServices(Services):
    def __init__(self, store: Store, options: Options) -> None:
        memory = MemoryLimit(options.max_loaded_cells, is_shared=not options.no_rate_limits)
        super().__init__(store, memory, idle_seconds=options.idle_seconds)
        self.options = options
        self.audit = AuditLog(options.audit_log)
        self.on_close: list[Callable[[], Awaitable[None]]] = [self.audit.close]  # the last first
        self.solvers = SolverPool(options, self.metrics)
        self.lobby = Lobby(store.peers, is_on=not options.no_lobby)
        self.addresses = AddressBook(store.peers)
        self.players = Players(self)
        self.bans = ServerBans(store)
        self.blocked_words = BlockedWords(options.blocked_words)
        self.on_close += [self.players.close, self.bans.logs.close]
        self.started_at, self.warnings = 0, RecentWarnings()
        self._migrating = SingleFlight[None]()  # a mounted app's first requests all open it
        self.metrics.cells.set_function(lambda: memory.total)

    async def open(self) -> None:
        self.started_at = clock.now()
        self.warnings.open()
        try:
            await super().open()
        except BaseException:
            self.warnings.close()
            raise
        await self._migrating.run(None, partial(remove_addresses, self.store))
        self.addresses.ask_peers()
        self.solvers.open()

    async def close(self) -> None:
        for close in reversed(self.on_close):  # first, as they may need the rest
            await close()
        self.solvers.close()
        await super().close()
        self.warnings.close()
