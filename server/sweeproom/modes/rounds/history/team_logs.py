"""An ended race's moves, sorted by team once, so that a page of one team's reads no other's."""

import reprlib
from collections.abc import AsyncGenerator, Iterator, Sequence
from functools import partial

import msgspec

from sweeproom.engine.codec import pack, unpack, weigh
from sweeproom.modes.rounds.events import Moved, Opened, Raced
from sweeproom.modes.rounds.history.round_log import events_of
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.refusal import Refusal
from sweeproom.store.interface import BEFORE_FIRST, Record
from sweeproom.workers.thread import Payer, sized

_MOVES_IN_A_CHUNK = 200

_chunks = msgspec.msgpack.Decoder(list[Moved | Raced])


def check_team(record: RoundRecord, team: str | None) -> None:
    if team is not None and team not in record.teams:
        message = f"No team {reprlib.repr(team)} played in round {record.number}."
        raise Refusal("bad_message", message, field="team", choices=list(record.teams) or None)


class TeamLogs:
    """Fed the round's entries in order, and then finished. Both yield after each small step.

    Moves are kept packed, in chunks. A team's `seq` has no gaps, so it tells a move's chunk.
    """

    def __init__(self, record: RoundRecord) -> None:
        self.size = 0  # bytes
        self._record = record
        self._chunks: dict[str, list[bytes]] = {team: [] for team in record.teams}
        self._unpacked: dict[str, list[Moved]] = {team: [] for team in record.teams}

    def feed(self, entries: Sequence[Record]) -> Iterator[None]:
        for entry in entries:
            for event in events_of(self._record, entry):
                if isinstance(event, Opened):
                    for team, seq in self._record.teams.items():
                        self._unpacked[team].append(event.as_move(seq + 1))
                elif isinstance(event, Raced):
                    self._unpacked[event.team].append(event)
                    if len(self._unpacked[event.team]) == _MOVES_IN_A_CHUNK:
                        self._pack(event.team)
                        yield
            yield

    def finish(self) -> Iterator[None]:
        for team in self._unpacked:
            self._pack(team)
            yield

    async def moves(
        self, team: str, after: int, payer: Payer | None
    ) -> AsyncGenerator[Moved, None]:
        """From the move after this `seq`, or shortly before it."""
        first = max(after - self._record.teams[team], 0) // _MOVES_IN_A_CHUNK
        for chunk in self._chunks[team][first:]:
            weight = weigh([Record(BEFORE_FIRST, chunk)])
            for move in await sized(weight, partial(unpack, chunk, _chunks), payer):
                yield move

    def _pack(self, team: str) -> None:
        self._chunks[team].append(chunk := pack(self._unpacked[team]))
        self._unpacked[team] = []
        self.size += len(chunk) + 100
