"""The one passage from a room's secret state to what players may see."""

from typing import Any

from msgspec.structs import asdict

from sweeproom.engine.codec import Cause
from sweeproom.engine.presence import Presence
from sweeproom.modes.rounds import events
from sweeproom.modes.rounds.series_state import Series
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.protocol import outgoing, replies
from sweeproom.protocol.race import RaceState, SeriesRow, SeriesState
from sweeproom.rooms.seats import views as seat_views


def new_round(state: RoundsState, began: events.Began) -> outgoing.Round:
    by, id = began.cause.by, began.cause.id
    return outgoing.Round(seq=began.seq, by=by, id=id, cells=began.cells, **round_fields(state))


def hint(hinted: events.Hinted) -> outgoing.Hint:
    return outgoing.Hint(
        by=hinted.cause.by,
        id=hinted.cause.id,
        as_of=hinted.as_of,
        kind=hinted.kind,
        row=hinted.row,
        col=hinted.col,
        risk=hinted.risk,
        exact=hinted.exact,
        because=hinted.because,
        text=hinted.text,
        local=hinted.local,
        phrases=hinted.phrases,
    )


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


def race(state: RoundsState, standings: RaceState, asked: Cause | None = None) -> outgoing.Race:
    by, id = (asked.by, asked.id) if asked else (None, None)
    return outgoing.Race(round=state.record.number, by=by, id=id, **asdict(standings))


def series(series: Series) -> SeriesState:
    table = []
    for team, rank in series.ranks().items():
        row = series.rows[team]
        fields: dict[str, Any] = asdict(row) | {"names": list(row.names.values())}
        table.append(SeriesRow(team=team, rank=rank, **fields))
    return SeriesState(
        race=series.race,
        races=series.settings.races,
        phase=series.phase,
        next_at=series.next_at,
        table=table,
        finalists=list(series.finalists),
    )


def board(state: RoundsState, asked: Cause) -> outgoing.Board:
    return outgoing.Board(seq=state.seq, id=asked.id, board=state.round.view, **round_fields(state))


def room_view(state: RoundsState, presence: Presence, fields: dict[str, Any]) -> replies.RoomView:
    players = seat_views.players(state, presence)
    fields |= round_fields(state)
    return replies.RoomView(seq=state.seq, players=players, board=state.round.view, **fields)


def round_list(state: RoundsState, keep_rounds: int) -> replies.RoundList:
    return replies.RoundList(
        [
            replies.ListedRound(each.number, result, each.started_at, each.ended_at)
            for each in state.ended_records(keep_rounds)
            if (result := each.result)
        ]
    )


def round_fields(state: RoundsState) -> dict[str, Any]:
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
            mode=setup.mode,
            teams=setup.teams,
            countdown=setup.countdown,
            freeze=setup.freeze,
            time_limit=setup.time_limit,
            open_view=setup.open_view,
            daily=setup.daily,
            practice=setup.practice,
            cutoff=setup.cutoff,
            series=setup.series,
        ),
    }
