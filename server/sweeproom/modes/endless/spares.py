"""Laying sectors in the solver's processes, ahead of the players if it can."""

import asyncio
from collections import deque
from contextlib import suppress
from functools import partial

from sweeproom.modes.endless.pager import Behind, Pager
from sweeproom.modes.endless.state import WorldState
from sweeproom.refusal import Refusal
from sweeproom.rooms.services import RoomServices
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.opening import lay_sectors
from sweeproom.rules.endless.regions import neighbours
from sweeproom.store.interface import Diverged, StoreError
from sweeproom.workers.thread import in_thread

MOST_SPARE = 8192  # sectors; one that is forgotten comes out the same when laid again
_MOST_WAITING = 1024
_AT_ONCE = 4  # sectors whose neighbours make one job


class SectorLayer:
    """`spare` is never stored: a sector's mines go into the log with the first move there."""

    def __init__(self, state: WorldState, pager: Pager, services: RoomServices) -> None:
        self.spare: dict[Cell, bytes] = {}
        self.surrounded: set[Cell] = set()  # whose neighbours have been seen to
        self._cache = state.cache
        self._lay = partial(lay_sectors, state.settings.key, state.settings.density)
        self._pager = pager
        self._services = services
        self._waiting = deque[Cell](maxlen=_MOST_WAITING)
        self._runner: asyncio.Task[None] | None = None
        self._urgent: dict[Cell, asyncio.Task[None]] = {}

    async def lay(self, at: Cell) -> None:
        """For a move that waits. It cannot fail, as a refusal would show where a flood leads."""
        if at not in self._urgent:
            self._urgent[at] = asyncio.create_task(self._lay_now(at))
        await asyncio.shield(self._urgent[at])

    def lay_around(self, at: Cell) -> None:
        """Someone is playing here, so have the sectors on every side read or laid."""
        if at not in self.surrounded:
            self.surrounded.add(at)
            self._waiting.append(at)
            self._runner = self._runner or asyncio.create_task(self._lay_ahead())

    def close(self) -> None:
        for task in filter(None, (self._runner, *self._urgent.values())):
            task.cancel()

    async def _lay_now(self, at: Cell) -> None:
        work = partial(self._lay, [at])
        try:
            self._keep(await self._services.solvers.run(work))
        except Refusal:
            self._keep(await in_thread(work))
        finally:
            del self._urgent[at]

    async def _lay_ahead(self) -> None:
        try:
            while self._waiting:
                centres = [self._waiting.popleft() for _ in range(_AT_ONCE) if self._waiting]
                with suppress(Refusal, StoreError, Behind, Diverged):  # a move will ask again
                    await self._prepare({at for centre in centres for at in neighbours(centre)})
        finally:
            self._runner = None

    async def _prepare(self, places: set[Cell]) -> None:
        await self._pager.fetch(places)
        read = {at: sector for at in places if (sector := self._cache.sectors.get(at))}
        if new := [at for at, sector in read.items() if not (sector.mines or at in self.spare)]:
            self._keep(await self._services.solvers.run(partial(self._lay, new), long=True))

    def _keep(self, laid: dict[Cell, bytes]) -> None:
        self._services.metrics.sectors_laid.inc(len(laid))
        self.spare |= laid
        self.forget(keep=MOST_SPARE)

    def forget(self, keep: int) -> None:
        while len(self.spare) > keep:
            del self.spare[next(iter(self.spare))]
