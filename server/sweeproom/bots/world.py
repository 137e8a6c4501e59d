"""A bot that works along the frontier of a world, through the public client."""

import asyncio
import math
from collections.abc import Callable, Iterable
from time import monotonic

from sweeproom import errors, events
from sweeproom.bots.bot import Bot, play_together
from sweeproom.rules.board.grid import HIDDEN, Cell
from sweeproom.rules.endless.borders import SIDE
from sweeproom.rules.endless.regions import sector_of
from sweeproom.sdk.tasks import first_of
from sweeproom.sdk.world import World
from sweeproom.sdk.world_mirror import Land
from sweeproom.solver.rules import apply_local
from sweeproom.solver.windows import of_a_world

VIEW = 5 * SIDE  # the sector that it works in, and two more each way

_BUSY_SECONDS = 20  # how long a place stays another player's after they moved or pointed there
_IDLE_SECONDS = 2
_DISTANCE = 5  # cells that it keeps between its moves and where others are working

Moves = dict[Cell, bool]  # whether each is a mine


class WorldBot(Bot[World]):
    def __init__(self, world: World, pace: float, report: Callable[[str], None]) -> None:
        super().__init__(world, pace, report)
        self._last = world.board.middle
        self._others: dict[str, tuple[Cell, float]] = {}  # where each seat last was, and when
        self._cleared = 0
        self._is_idle = False

    async def play(self, sectors: int | None) -> None:
        """Until its own moves have cleared that many sectors, or for ever."""
        await first_of(self._work(sectors or math.inf), self._listen(), self._report_outages())

    async def _listen(self) -> None:
        async for event in self._client:
            match event:
                case events.WorldUpdate() | events.Point() | events.WorldHint():
                    self._others[event.by] = (event.row, event.col), monotonic()
                case events.Cursors():
                    self._others |= {by: ((r, c), monotonic()) for by, r, c in event.cursors}

    async def _work(self, sectors: float) -> None:
        while self._cleared < sectors:
            await self._take_turn()

    async def _move(self) -> None:
        try:
            if not (moves := self._free_moves()):
                spawn = await self._client.spawn()
                await self._go_to((spawn.row, spawn.col))
                moves = self._free_moves()
            await (self._play_sector(moves) if moves else self._idle())
        except errors.OutOfReach:
            pass  # the server's store went back in time. The next turn sees how things stand.
        except (errors.RateLimited, errors.TooEarly) as error:
            await asyncio.sleep(error.retry_after or 1)

    async def _play_sector(self, moves: Moves) -> None:
        self._is_idle = False
        cells = _in_order(moves, self._client.board, self._last)[: 1 if self._pace else None]
        await play_together(self._play_cell(cell, moves[cell]) for cell in cells)
        await self._go_to(cells[-1])

    async def _play_cell(self, cell: Cell, is_mine: bool) -> None:
        world = self._client
        reply = await (world.flag if is_mine else world.reveal)(*cell)
        if isinstance(reply, events.WorldUpdate):
            for sector in reply.cleared:
                self._cleared += 1
                row, col = _middle(sector)
                self._report(f"Cleared a sector, score {reply.score:,}: {world.link}#{row},{col}")

    def _free_moves(self) -> Moves:
        since, you = monotonic() - _BUSY_SECONDS, self._client.you.id
        self._others = {by: at for by, at in self._others.items() if at[1] > since and by != you}
        return _away_from(_certain(self._client.board), (cell for cell, _ in self._others.values()))

    async def _go_to(self, cell: Cell) -> None:
        self._last = cell
        if self._client.board.middle != (middle := _middle(sector_of(cell))):
            await self._client.look_at(*middle)

    async def _idle(self) -> None:
        if not self._is_idle:
            self._report("Others are working on all that is certain. Waiting for room.")
        self._is_idle = True
        await asyncio.sleep(_IDLE_SECONDS)


def _certain(land: Land) -> Moves:
    """By the single-number and pair rules, which are all that a world ever needs."""
    position = of_a_world(land, (land.row, land.col))
    apply_local(position)
    safe, mined = map(position.cell, position.safe), map(position.cell, position.mined)
    return dict.fromkeys(safe, False) | dict.fromkeys(mined, True)


def _away_from(moves: Moves, others: Iterable[Cell]) -> Moves:
    for row, col in others:
        moves = {
            (r, c): mine
            for (r, c), mine in moves.items()
            if max(abs(r - row), abs(c - col)) > _DISTANCE
        }
    return moves


def _in_order(moves: Moves, land: Land, last: Cell) -> list[Cell]:
    """The moves of one sector, nearest to the last first.

    It stays in a sector while it can, and then takes the one that is nearest to being cleared,
    so that it leaves few holes behind it.
    """
    sectors = {sector_of(cell) for cell in moves}
    if (sector := sector_of(last)) not in sectors:
        sector = min(sorted(sectors), key=lambda sector: _hidden(land, sector))
    cells = (cell for cell in moves if sector_of(cell) == sector)
    return sorted(cells, key=lambda cell: math.dist(cell, last))


def _hidden(land: Land, sector: Cell) -> int:
    """What is out of sight counts as hidden."""
    top, left = sector[0] * SIDE - land.row, sector[1] * SIDE - land.col
    lines = list(land)[max(top, 0) : top + SIDE]
    seen = "".join(line[max(left, 0) : left + SIDE] for line in lines)
    return SIDE**2 - len(seen) + seen.count(HIDDEN)


def _middle(sector: Cell) -> Cell:
    return sector[0] * SIDE + SIDE // 2, sector[1] * SIDE + SIDE // 2
