"""The one passage from a world's secret state to what players may see."""

from typing import Any

from sweeproom.engine.presence import Presence
from sweeproom.modes.endless.events import Hinted, Moved
from sweeproom.modes.endless.state import WorldState
from sweeproom.protocol import world
from sweeproom.protocol.incoming import MessageId
from sweeproom.rules.board import grid
from sweeproom.rules.endless.borders import SIDE
from sweeproom.rules.endless.land import Land
from sweeproom.rules.endless.regions import Region


def welcome(id: str, state: WorldState, seat: str, fields: dict[str, Any]) -> world.Welcome:
    standing = state.standing(seat)
    return world.Welcome(
        world=id,
        density=state.settings.density,
        freeze=state.settings.freeze,
        score=standing.score,
        frozen_until=standing.frozen_until,
        last_move=standing.last_move,
        seeded=state.settings.seeded,
        **fields,
    )


def view(land: Land, region: Region, id: MessageId | None) -> world.View:
    shown = grid.shown(land.rows(region))
    cells = [(region.row + row, region.col + col, text) for row, col, text in shown]
    return world.View(id=id, cells=cells, **region._asdict())


def update(move: Moved) -> world.Update:
    return world.Update(
        by=move.cause.by,
        id=move.cause.id,
        action=move.action,
        row=move.row,
        col=move.col,
        at=move.cause.at,
        cells=move.outcome.cells,
        score=move.score,
        frozen_until=move.frozen_until,
        cleared=move.outcome.cleared,
    )


def hint(hinted: Hinted) -> world.Hint:
    return world.Hint(
        by=hinted.cause.by,
        id=hinted.cause.id,
        kind=hinted.kind,
        row=hinted.row,
        col=hinted.col,
        risk=float(hinted.kind == "mine"),
        exact=True,
        because=hinted.because,
        text=hinted.text,
        local=True,
        phrases=hinted.phrases,
    )


def info(state: WorldState, presence: Presence) -> world.WorldInfo:
    progress, best = state.land.progress, [state.seats[id] for id in state.top()]
    row, col, rows, cols = (SIDE * sectors for sectors in progress.touched)
    return world.WorldInfo(
        density=state.settings.density,
        freeze=state.settings.freeze,
        opened=progress.opened,
        cleared=progress.cleared,
        online=len(presence.online),
        top=[world.Score(s.id, s.name, s.color, state.standing(s.id).score) for s in best],
        bounds=(row, col, row + rows - 1, col + cols - 1),
        seeded=state.settings.seeded,
    )
