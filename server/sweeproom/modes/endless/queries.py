"""What a world can be asked over HTTP. Each function is the `run` of a `Query`."""

from collections.abc import Awaitable, Callable

from sweeproom.modes.endless import views
from sweeproom.modes.endless.mode import WorldTurn
from sweeproom.protocol.world import WorldCells, WorldInfo, WorldMap
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.seating import check_may_look
from sweeproom.rules.endless.borders import SIDE
from sweeproom.rules.endless.regions import Region

MOST_ON_MAP = 500  # players


def show_world(turn: WorldTurn, caller: Caller) -> WorldInfo:
    _check(turn, caller)
    return views.info(turn.state, turn.presence)


def show_cells(turn: WorldTurn, caller: Caller, *, region: Region) -> WorldCells:
    _check(turn, caller)
    return WorldCells(*region, turn.state.land.rows(region))


def show_map(
    turn: WorldTurn, caller: Caller, *, tiles: Region, level: int
) -> Callable[[], Awaitable[WorldMap]]:
    """A map is drawn from the store, so that is left to the caller. It may raise StoreError."""
    _check(turn, caller)
    pager, touched, scale = turn.mode.pager, turn.state.land.progress.touched, 1 << level
    cells = Region(*(SIDE * scale * each for each in tiles))
    places = turn.state.places_of(sorted(turn.presence.online)).items()
    players = [(seat, *cell) for seat, cell in places if cells.holds(cell)][:MOST_ON_MAP]

    async def draw() -> WorldMap:
        lines = await pager.draw(level, tiles, touched, caller.limits)
        return WorldMap(*tiles, scale, lines, players)

    return draw


def _check(turn: WorldTurn, caller: Caller) -> None:
    check_may_look(turn.state, caller)
    caller.limits.check_work()
