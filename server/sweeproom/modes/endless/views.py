"""The one passage from a world's secret state to what players may see."""

from sweeproom.engine.presence import Presence
from sweeproom.modes.endless.events import Hinted, Moved
from sweeproom.modes.endless.state import WorldState
from sweeproom.modes.rounds.views import SEATS_IN_WELCOME
from sweeproom.protocol import outgoing, world
from sweeproom.protocol.frames import encode
from sweeproom.protocol.incoming import MessageId
from sweeproom.rooms.seats import views as seat_views
from sweeproom.rooms.seats.events import Seat
from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.borders import SIDE
from sweeproom.rules.endless.land import Land
from sweeproom.rules.endless.regions import Region
from sweeproom.version import __version__


def greeting(
    id: str, state: WorldState, presence: Presence, own: Seat, token: str, now: int, spawn: Cell
) -> list[bytes]:
    """Encoded: a `welcome`, then a `player` for each seat that it has no space for."""
    players = seat_views.players(state, presence)
    if len(players) > SEATS_IN_WELCOME:
        players.sort(key=lambda seat: seat.id != state.host)
    standing = state.standing(own.id)
    welcome = world.Welcome(
        protocol=outgoing.PROTOCOL,
        version=__version__,
        world=id,
        you=seat_views.own_seat(own, presence, token),
        players=players[:SEATS_IN_WELCOME],
        chat=seat_views.chat(state),
        now=now,
        density=state.charter.density,
        freeze=state.charter.freeze,
        spawn=spawn,
        score=standing.score,
        frozen_until=standing.frozen_until,
        last_move=standing.last_move,
        seeded=state.charter.seeded,
        **seat_views.room_fields(state),
    )
    extra = (outgoing.Player(seat.id, seat) for seat in players[SEATS_IN_WELCOME:])
    return [encode(welcome), *map(encode, extra)]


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
    )


def info(state: WorldState, presence: Presence) -> world.WorldInfo:
    progress, best = state.land.progress, [state.seats[id] for id in state.top()]
    row, col, rows, cols = (SIDE * sectors for sectors in progress.touched)
    return world.WorldInfo(
        density=state.charter.density,
        freeze=state.charter.freeze,
        opened=progress.opened,
        cleared=progress.cleared,
        online=len(presence.online),
        top=[world.Score(s.id, s.name, s.color, state.standing(s.id).score) for s in best],
        bounds=(row, col, row + rows - 1, col + cols - 1),
        seeded=state.charter.seeded,
    )
