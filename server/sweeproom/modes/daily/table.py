"""One day's stored events, and the table that they add up to."""

import hmac
from bisect import insort
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.protocol.lobby import DailyResult, DailyTable
from sweeproom.rules.board import days

MOST_SHOWN = 100
MOST_NAMES = 8
_MOST_KEPT = 1000  # more than are shown, to fill the places of removed results


class _Stored(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    pass


class Drawn(_Stored, frozen=True, tag=1):
    """The first event of a day. Its board follows from the secret."""

    secret: bytes


class Attempted(_Stored, frozen=True, tag=2):
    """`entrants` are hashes of the room, and of each racer who has an identity."""

    id: str
    entrants: list[str]


class Won(_Stored, frozen=True, tag=3):
    id: str
    names: list[str]
    time: int
    mines_hit: int


class Removed(_Stored, frozen=True, tag=4):
    id: str


Event = Drawn | Attempted | Won | Removed


class Table:
    def __init__(self, day: str, drawn: Drawn) -> None:
        self._day = day
        self._secret = drawn.secret
        self._entrants: set[str] = set()
        self._undecided: set[str] = set()  # the attempts that count, until they are won
        self._best: list[DailyResult] = []  # not yet ranked

    @property
    def seed(self) -> str:
        return self._hash("board", digits=64)

    def apply(self, events: Iterable[Event]) -> None:
        for event in events:
            self._apply(event)

    def _apply(self, event: Event) -> None:
        match event:
            case Attempted():
                if self._entrants.isdisjoint(event.entrants):
                    self._undecided.add(event.id)
                self._entrants.update(event.entrants)
            case Won():
                self._undecided.discard(event.id)
                names, players = event.names[:MOST_NAMES], len(event.names)
                result = DailyResult(event.id, 0, names, event.time, event.mines_hit, players)
                insort(self._best, result, key=lambda won: (won.time, won.mines_hit))
                del self._best[_MOST_KEPT:]
            case Removed():
                self._best = [won for won in self._best if won.id != event.id]

    def news(self, room: str, record: RoundRecord) -> list[Event]:
        """What the table lacks of a round that has opened. So telling it twice does no harm."""
        assert record.started_at is not None
        id = self._hash(f"attempt {room} {record.number} {record.started_at}")
        people = (f"person {identity}" for identity in record.identities.values())
        entrants = [self._hash(entrant) for entrant in (f"room {room}", *people)]
        events: list[Event] = []
        if not self._entrants.issuperset(entrants):
            events.append(Attempted(id, entrants))
        counts = id in self._undecided or self._entrants.isdisjoint(entrants)
        won_at = record.ended_at if record.result == "won" and not record.practice else None
        # Once the day is over, anyone can look its mines up.
        if counts and won_at and won_at < days.end_of(self._day):
            names = [name for name, _ in record.movers.values()]
            time = max(won_at - record.started_at, 0)
            events.append(Won(id, names, time, record.mines_hit))
        return events

    def has(self, id: str) -> bool:
        return any(won.id == id for won in self._best)

    def results(self) -> list[DailyResult]:
        return [replace(won, rank=rank) for rank, won in enumerate(self._best[:MOST_SHOWN], 1)]

    def _hash(self, text: str, digits: int = 16) -> str:
        return hmac.digest(self._secret, text.encode(), "sha256").hex()[:digits]


def shown(day: str, table: Table | None) -> DailyTable:
    return DailyTable(day, days.end_of(day), table.results() if table else [])
