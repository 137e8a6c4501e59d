"""The bot's turns: looking, moving on, and waiting when it must."""

import asyncio
import math
import random
from collections.abc import Callable
from time import monotonic

from sweeproom import errors, events
from sweeproom.bots.world.frontier import Moves, away_from, certain, in_order
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.borders import SIDE
from sweeproom.rules.endless.regions import sector_of
from sweeproom.sdk.outages import report_outages
from sweeproom.sdk.tasks import first_of
from sweeproom.sdk.world import World

VIEW = 5 * SIDE  # the sector that it works in, and two more each way

_BUSY_SECONDS = 20  # how long a place stays another player's after they moved or pointed there
_IDLE_SECONDS = 2


class WorldBot:
    def __init__(self, world: World, pace: float, report: Callable[[str], None]) -> None:
        """`pace` is the usual seconds between moves, or 0 for flat out."""
        self._world = world
        self._pace = pace
        self._report = report
        self._last = world.board.middle
        self._others: dict[str, tuple[Cell, float]] = {}  # where each seat last was, and when
        self._cleared = 0
        self._is_idle = False

    async def play(self, sectors: int | None) -> None:
        """Until its own moves have cleared that many sectors, or for ever."""
        outages = report_outages(self._world, self._report)
        await first_of(self._work(sectors or math.inf), self._listen(), outages)

    async def _listen(self) -> None:
        async for event in self._world:
            match event:
                case events.WorldUpdate() | events.Point() | events.WorldHint():
                    self._others[event.by] = (event.row, event.col), monotonic()
                case events.Cursors():
                    self._others |= {by: ((r, c), monotonic()) for by, r, c in event.cursors}

    async def _work(self, sectors: float) -> None:
        world = self._world
        while self._cleared < sectors:
            await asyncio.sleep(self._pace * random.uniform(0.6, 1.4))
            await world.wait_until(lambda: world.connected, math.inf)
            seat = world.you  # each change to it makes a new one
            try:
                await (self._take_turn() if seat.role == "player" else self._wait_to_play())
            except errors.Forbidden:
                if world.you is seat:  # or else the host acted while a move was on its way
                    raise
            except (errors.Disconnected, errors.OutOfReach):
                pass  # the server, or its store, went away. The next turn sees how things stand.
            except (errors.RateLimited, errors.TooEarly) as error:
                await asyncio.sleep(error.retry_after or 1)
            except (errors.Timeout, errors.Unavailable) as error:
                self._report(str(error))
                await asyncio.sleep(1)

    async def _wait_to_play(self) -> None:
        world = self._world
        self._report("The bot is now a spectator. Waiting for the host to let it play.")
        await world.wait_until(lambda: world.you.role == "player", math.inf)
        self._report("The bot is a player again.")

    async def _take_turn(self) -> None:
        world = self._world
        if not (moves := self._free_moves()):
            spawn = await world.spawn()
            await self._go_to((spawn.row, spawn.col))
            if not (moves := self._free_moves()):
                await self._idle()
                return
        self._is_idle = False
        cells = in_order(moves, world.board, self._last)[: 1 if self._pace else None]
        calls = [world.flag(*cell) if moves[cell] else world.reveal(*cell) for cell in cells]
        replies = await asyncio.gather(*calls, return_exceptions=True)
        for reply in replies:
            if isinstance(reply, events.WorldUpdate):
                self._count(reply)
        for reply in replies:
            if isinstance(reply, BaseException):
                raise reply
        await self._go_to(cells[-1])

    def _free_moves(self) -> Moves:
        since, you = monotonic() - _BUSY_SECONDS, self._world.you.id
        self._others = {by: at for by, at in self._others.items() if at[1] > since and by != you}
        return away_from(certain(self._world.board), (cell for cell, _ in self._others.values()))

    async def _go_to(self, cell: Cell) -> None:
        self._last = cell
        row, col = (at * SIDE + SIDE // 2 for at in sector_of(cell))
        if self._world.board.middle != (row, col):
            await self._world.look_at(row, col)

    async def _idle(self) -> None:
        if not self._is_idle:
            self._report("Others are working on all that is certain. Waiting for room.")
        self._is_idle = True
        await asyncio.sleep(_IDLE_SECONDS)

    def _count(self, update: events.WorldUpdate) -> None:
        for row, col in update.cleared:
            self._cleared += 1
            place = f"{row * SIDE + SIDE // 2},{col * SIDE + SIDE // 2}"
            self._report(f"Cleared a sector, score {update.score:,}: {self._world.link}#{place}")
