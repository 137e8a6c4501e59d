"""Where there is work to do, and hints. Both rest on shown cells alone."""

from sweeproom.engine.codec import Cause
from sweeproom.modes.endless.events import Hinted
from sweeproom.refusal import Refusal
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.land import Land
from sweeproom.rules.endless.regions import Region, sector_of
from sweeproom.solver import rules
from sweeproom.solver.hints import Hint, local_hint
from sweeproom.solver.position import Position
from sweeproom.solver.windows import of_a_world

# Cells to the side of what a hint looks at, in turn. The first fits a phone, and the last a turn.
_SIDES = (12, 24, 48)
_MARGIN = 2  # a sector is entered by the numbers just outside it, and they need their neighbours


def spawn(land: Land, near: Cell) -> Cell:
    """A safe move, at the guaranteed sector that is nearest."""
    region = _guaranteed_near(land, near)
    position = _position(land, region)
    rules.apply_local(position)
    first = position.safe[:1]  # the earliest deduction is the easiest
    return position.cell(first[0]) if first else region.middle


def hinted(land: Land, view: Region, cause: Cause) -> Hinted:
    near = view.middle
    nearby = (_hint(land, view.narrowed(side), near) for side in _SIDES)
    hint = next(filter(None, nearby), None) or _hint(land, _guaranteed_near(land, near), near)
    if hint is None or hint.kind == "guess":
        raise Refusal("stale", "No certain move was found near here. Look elsewhere.")
    return Hinted(cause, hint.kind, hint.row, hint.col, hint.because, hint.text, hint.phrases)


def _hint(land: Land, region: Region, near: Cell) -> Hint | None:
    return local_hint(_position(land, region), near)


def _guaranteed_near(land: Land, near: Cell) -> Region:
    return Region.of_sector(land.progress.guaranteed_near(sector_of(near))).grown(_MARGIN)


def _position(land: Land, region: Region) -> Position:
    return of_a_world(land.rows(region), (region.row, region.col))
