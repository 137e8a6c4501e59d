"""What a turn leaves to be reported. It is stored by name, as the mark of the turn's entry."""

import msgspec
from msgspec import Struct

from sweeproom.engine.codec import pack, unpack
from sweeproom.modes.rounds.state import RoundRecord, RoundsState


class Lineup(Struct, frozen=True, forbid_unknown_fields=True):
    """Of those who were entered for a round of the daily board, only these can have seen it."""

    day: str
    attempt: str
    round: int
    seats: list[str]


class Report(Struct, forbid_unknown_fields=True):
    ended: list[RoundRecord]
    lineup: Lineup | None


_reports = msgspec.msgpack.Decoder(Report)


def mark_of(before: RoundsState, state: RoundsState, entry: int, has_hook: bool) -> bytes:
    """Empty if nobody has a use for it, so that scripts with no key store nothing more."""
    ended = [
        record
        for record in (*state.past, state.record)
        if record.last_entry == entry and (has_hook or record.identities or record.daily)
    ]
    lineup = _lineup(before, state)
    return pack(Report(ended, lineup)) if ended or lineup else b""


def read_report(mark: bytes) -> Report:
    return unpack(mark, _reports)


def _lineup(before: RoundsState, state: RoundsState) -> Lineup | None:
    day, number = before.setup.daily, before.record.number
    if not day or before.record.started_at:
        return None
    if state.record.number != number:
        seats = [seat for past in state.past if past.number == number for seat in past.movers]
    else:
        then, now = before.current_race, state.current_race
        if now.phase == "lobby" or (then.phase != "lobby" and now.team_of is then.team_of):
            return None
        seats = list(state.record.movers if state.record.started_at else now.team_of)
    return Lineup(day, before.setup.attempt, number, seats)
