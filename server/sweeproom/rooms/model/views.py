"""The one passage from a room's secret state to what players may see."""

from typing import Any

from sweeproom.engine.presence import Presence
from sweeproom.game import grid
from sweeproom.protocol import outgoing
from sweeproom.rooms.model import events
from sweeproom.rooms.model.state import HOST, RoomState
from sweeproom.version import __version__

AWAY_SEATS_LISTED = 200
# With the longest names and chat, this many seats still fit in a frame.
SEATS_IN_WELCOME = 1200


def announcement(
    event: events.Event, state: RoomState, presence: Presence
) -> outgoing.Message | None:
    """What everyone is told of an event that has just been applied."""
    by, id = event.cause.by, event.cause.id
    match event:
        case events.Moved():
            return update(event)
        case events.Began():
            return outgoing.Round(
                seq=event.seq, by=by, id=id, cells=event.cells, **round_fields(state)
            )
        case events.Seated():
            return outgoing.Player(by, seat(event.seat, presence), id=id)
        case events.Unseated():
            return outgoing.Player(by, seat(event.seat, presence), removed=True, id=id)
        case events.Locked():
            return outgoing.Room(by, event.on, id)
        case events.Said():
            return outgoing.Chat(by, event.name, event.cause.at, event.text, id)
        case events.Hinted():
            fields = {name: getattr(event, name) for name in event.__struct_fields__[1:]}
            return outgoing.Hint(by=by, id=id, **fields)
        case events.Laid():
            return None


def update(move: events.Moved) -> outgoing.Update:
    cause, outcome = move.cause, move.outcome
    return outgoing.Update(
        seq=move.seq,
        by=cause.by,
        id=cause.id,
        action=move.action,
        row=move.row,
        col=move.col,
        at=cause.at,
        cells=outcome.cells,
        status=outcome.status,
        lives=outcome.lives,
        flags=outcome.flags,
        left=outcome.left,
    )


def greeting(
    room: str, state: RoomState, presence: Presence, own: events.Seat, token: str, now: int
) -> list[outgoing.Message]:
    """A `welcome`, then a `player` for each seat that it has no space for."""
    players = _players(state, presence)
    welcome = outgoing.Welcome(
        protocol=outgoing.PROTOCOL,
        version=__version__,
        room=room,
        you=outgoing.OwnSeat(own.id, own.name, own.color, own.role, True, token=token),
        players=players[:SEATS_IN_WELCOME],
        host=HOST,
        locked=state.locked,
        chat=[outgoing.Chat(s.cause.by, s.name, s.cause.at, s.text) for s in state.chat],
        now=now,
        seq=state.seq,
        cells=grid.shown(state.round.view),
        **round_fields(state),
    )
    return [welcome, *(outgoing.Player(extra.id, extra) for extra in players[SEATS_IN_WELCOME:])]


def room_view(state: RoomState, presence: Presence) -> outgoing.RoomView:
    players = _players(state, presence)
    return outgoing.RoomView(
        seq=state.seq, players=players, board=state.round.view, **round_fields(state)
    )


def round_list(state: RoomState, keep_rounds: int) -> outgoing.RoundList:
    return outgoing.RoundList(
        [
            outgoing.ListedRound(each.number, result, each.started_at, each.ended_at)
            for each in state.ended_records(keep_rounds)
            if (result := each.result)
        ]
    )


def seat(stored: events.Seat, presence: Presence) -> outgoing.Seat:
    online = stored.id in presence.online
    return outgoing.Seat(
        stored.id, stored.name, stored.color, stored.role, online, stored.unclaimed and not online
    )


def _players(state: RoomState, presence: Presence) -> list[outgoing.Seat]:
    unlisted = set(presence.away(state.seats)[:-AWAY_SEATS_LISTED])
    return [seat(stored, presence) for id, stored in state.seats.items() if id not in unlisted]


def round_fields(state: RoomState) -> dict[str, Any]:
    game, setup = state.round, state.setup
    return {
        "round": state.record.number,
        "rows": game.rows,
        "cols": game.cols,
        "mines": game.mines,
        "status": game.status,
        "lives": game.lives,
        "flags": game.flags,
        "left": game.left,
        "started_at": state.record.started_at,
        "ended_at": state.record.ended_at,
        "settings": outgoing.PublicSettings(
            lives=setup.lives,
            no_guess=setup.no_guess,
            hints=setup.hints,
            given=setup.given is not None,
            seeded=setup.seeded,
            chosen_by=setup.chosen_by,
        ),
    }
