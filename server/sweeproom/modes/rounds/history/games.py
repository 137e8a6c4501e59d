"""An ended round, as a game in the history of each who played it."""

import hashlib

from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.players.profile import Achieved, Bests
from sweeproom.protocol.players import Best, Game, Help
from sweeproom.protocol.replies import EndedRound, Tally
from sweeproom.rules.board import days
from sweeproom.rules.board.setup import PRESETS

MOST_OTHERS = 8

_PRESET_OF = {size: name for name, size in PRESETS.items()}
_PRESET_OF[50, 80, 640] = "big team"  # which only the page offers


def result_id(room: str, record: RoundRecord) -> str:
    """The same at each delivery. Ids sort by when their rounds ended."""
    unique = f"{room} {record.number} {record.last_entry} {record.started_at}".encode()
    return f"{record.ended_at:012x}{hashlib.blake2b(unique, digest_size=8).hexdigest()}"


def game_of(room: str, record: RoundRecord, ended: EndedRound, own: Tally) -> tuple[Game, Achieved]:
    assert own.status
    assert ended.ended_at is not None
    assert ended.started_at is not None
    time = max(ended.ended_at - ended.started_at, 0) if ended.status == "won" else None
    id = record.identities[own.id]  # who may have had other seats too
    others = [each for each in ended.players if record.identities.get(each.id) != id]
    team = ended.players
    for standing in ended.standings or ():
        if own.id in standing.players:
            time, seats = standing.time, set(standing.players)
            team = [each for each in ended.players if each.id in seats]
    game = Game(
        id=result_id(room, record),
        room=room,
        round=ended.round,
        mode="daily" if record.daily else ended.settings.mode,
        preset=_PRESET_OF.get((ended.rows, ended.cols, ended.mines), "custom"),
        rows=ended.rows,
        cols=ended.cols,
        mines=ended.mines,
        status=own.status,
        ended_at=ended.ended_at,
        time=time,
        rank=own.rank,
        opened=own.opened,
        flags=own.flags,
        wrong_flags=own.wrong_flags,
        mines_hit=own.mines_hit,
        hints=own.hints,
        moves=own.moves,
        players=1 + len(others),
        others=tuple(each.name for each in others[:MOST_OTHERS]),
        daily=record.daily,
        unranked=record.unranked,
    )
    day = record.daily if time is not None else None
    cleared = [day] if day and game.ended_at < days.end_of(day) else []
    return game, Achieved(_bests(game, ended, team), cleared)


def _bests(game: Game, ended: EndedRound, team: list[Tally]) -> Bests:
    """A board whose mines somebody could know sets none."""
    is_known = game.daily or ended.settings.given or ended.settings.seeded
    if game.time is None or is_known or game.preset == "custom":
        return {}
    kinds: dict[Help, object] = {
        "others": len(team) > 1,
        "hints": any(each.hints for each in team),
        "spare lives": any(each.mines_hit for each in team),
    }
    help = tuple(kind for kind, was_had in kinds.items() if was_had)
    best = Best(game.time, game.ended_at, help, game.id)
    return {game.preset: {"helped" if help else "unaided": best}}
