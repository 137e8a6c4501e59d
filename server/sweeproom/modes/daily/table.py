"""One date's stored events, and the tries and wins that they add up to.

A player appears only as an *entrant*: a hash of their id that is good for this date alone.
"""

import hmac
from bisect import bisect_left, insort
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from sweeproom.engine.codec import Positional
from sweeproom.identity import IdentityId
from sweeproom.modes.rounds.history.reports import Lineup
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.protocol.lobby import DailyAttempt, DailyResult

MOST_SHOWN = 100
MOST_NAMES = 8


class Drawn(Positional, frozen=True, tag=1):
    """The first event of a day. Its board follows from the secret."""

    secret: bytes


class Attempted(Positional, frozen=True, tag=2):
    """An attempt as earlier releases stored it, after its opening."""

    id: str
    entrants: list[str]


class Won(Positional, frozen=True, tag=3):
    id: str
    names: list[str]
    time: int
    mines_hit: int
    entrants: Sequence[str] = ()  # whose each name is


class Removed(Positional, frozen=True, tag=4):
    id: str


class Entered(Positional, frozen=True, tag=5):
    """These entrants are about to see the board for the first time."""

    id: str  # of the attempt
    room: str
    round: int
    seats: dict[str, list[str]]  # by entrant
    unranked: str | None


class Withdrawn(Positional, frozen=True, tag=6):
    """They never saw it after all."""

    id: str
    entrants: list[str]


class Finished(Positional, frozen=True, tag=7):
    id: str
    status: str
    unranked: str | None
    time: int | None


class Forgotten(Positional, frozen=True, tag=8):
    """A player has been deleted. The try stays spent, as a login can come back."""

    entrant: str


Event = Drawn | Attempted | Won | Removed | Entered | Withdrawn | Finished | Forgotten


class Try(Positional, frozen=True):
    id: str  # of the attempt
    seats: list[str]
    shown: DailyAttempt


class Table(Struct, forbid_unknown_fields=True):
    """Stored by name."""

    secret: bytes = b""
    tries: dict[str, Try | None] = {}  # by entrant; None if nothing more is known
    undecided: dict[str, list[str]] = {}  # the entrants of each attempt that has yet to end
    wins: list[Won] = []  # the best first

    @property
    def seed(self) -> str:
        return self._hash("board", digits=64)

    def size(self) -> int:
        return len(self.tries) + len(self.wins)

    def entrant(self, id: IdentityId) -> str:
        return self._hash(f"person {id}")

    def attempt_id(self, room: str, attempt: str) -> str:
        """Anyone may see it, so it must not lead to the room."""
        return self._hash(f"attempt {room} {attempt}")

    def has_played(self, ids: Iterable[str], besides: str) -> bool:
        """Whether a player has been entered for any attempt but that one."""
        tries = (self.tries[each] for each in map(self.entrant, ids) if each in self.tries)
        return any(not each or each.id != besides for each in tries)

    def apply(self, event: Event) -> None:
        match event:
            case Drawn():
                self.secret = event.secret
            case Attempted():
                if self.tries.keys().isdisjoint(event.entrants):
                    self.undecided[event.id] = []
                self.tries |= dict.fromkeys(event.entrants)
            case Entered():
                shown = DailyAttempt(event.room, event.round, "playing", event.unranked, None)
                self.tries |= {who: Try(event.id, own, shown) for who, own in event.seats.items()}
                self.undecided[event.id] = list({*self.undecided.get(event.id, ()), *event.seats})
            case Withdrawn():
                for entrant in event.entrants:
                    del self.tries[entrant]
                    self.undecided[event.id].remove(entrant)
            case Won():
                insort(self.wins, event, key=_order)
                if not event.entrants:  # an earlier release's, which no `Finished` follows
                    self.undecided.pop(event.id, None)
            case Finished():
                for entrant, own in self._tries_of(event.id).items():
                    ended = replace(
                        own.shown, status=event.status, unranked=event.unranked, time=event.time
                    )
                    self.tries[entrant] = replace(own, shown=ended)
                self.undecided.pop(event.id, None)
            case Removed():
                self.wins = [won for won in self.wins if won.id != event.id]
            case Forgotten():
                self.tries[event.entrant] = None
                without = (_without(won, event.entrant) for won in self.wins)
                self.wins = [won for won in without if any(won.names)]
            case _:
                assert_never(event)

    # What the table lacks of a room's news. So telling it twice, or out of order, does no harm.

    def news_of_lineup(self, room: str, lineup: Lineup) -> list[Event]:
        id = self.attempt_id(room, lineup.attempt)
        tries = {
            e: each for e, each in self._tries_of(id).items() if each.shown.round == lineup.round
        }
        gone = _left_out(tries, lineup.seats)
        return [Withdrawn(id, gone)] if gone else []

    def news_of_ending(self, room: str, record: RoundRecord) -> list[Event]:
        assert record.result
        assert record.started_at is not None
        assert record.ended_at is not None
        time = max(record.ended_at - record.started_at, 0) if record.result == "won" else None
        ranked_time = None if record.unranked else time
        id = self.attempt_id(room, record.attempt)
        if id not in self.undecided:  # unless an earlier release saw it open
            id = self.attempt_id(room, f"{record.number} {record.started_at}")
            names = [name for name, _ in record.movers.values()]
            is_news = ranked_time and id in self.undecided
            return [Won(id, names, ranked_time or 0, record.mines_hit)] if is_news else []

        tries, events = self._tries_of(id), list[Event]()
        by_seat = {seat: entrant for entrant, each in tries.items() for seat in each.seats}
        if gone := _left_out(tries, record.movers):
            events.append(Withdrawn(id, gone))
        team = {by_seat[seat]: name for seat, (name, _) in record.movers.items() if seat in by_seat}
        if ranked_time and team:
            events.append(Won(id, list(team.values()), ranked_time, record.mines_hit, list(team)))
        return [*events, Finished(id, record.result, record.unranked, time)]

    # What is shown of it.

    def results(self) -> list[DailyResult]:
        return [_shown(won, rank) for rank, won in enumerate(self.wins[:MOST_SHOWN], 1)]

    def own(self, ids: Iterable[str]) -> tuple[DailyResult | None, DailyAttempt | None]:
        """A player's result and first try."""
        first = next(filter(None, (self.tries.get(self.entrant(id)) for id in ids)), None)
        if first and first.shown.time is not None:
            start = bisect_left(self.wins, (first.shown.time, 0), key=_order)
            for place in range(
                start, bisect_left(self.wins, (first.shown.time + 1, 0), key=_order)
            ):
                if self.wins[place].id == first.id:
                    return _shown(self.wins[place], place + 1), first.shown
        return None, first.shown if first else None

    def _tries_of(self, id: str) -> dict[str, Try]:
        return {who: own for who in self.undecided.get(id, ()) if (own := self.tries[who])}

    def _hash(self, text: str, digits: int = 16) -> str:
        return hmac.digest(self.secret, text.encode(), "sha256").hex()[:digits]


def _left_out(tries: dict[str, Try], seats: Iterable[str]) -> list[str]:
    team = set(seats)
    return [entrant for entrant, each in tries.items() if team.isdisjoint(each.seats)]


def _order(won: Won) -> tuple[int, int]:
    return won.time, won.mines_hit


def _shown(won: Won, rank: int) -> DailyResult:
    names = list(islice(filter(None, won.names), MOST_NAMES))
    return DailyResult(won.id, rank, names, won.time, won.mines_hit, len(won.names))


def _without(won: Won, entrant: str) -> Won:
    """They leave a blank, as the team was no smaller."""
    if entrant not in won.entrants:
        return won
    names = zip(won.names, won.entrants, strict=True)
    return replace(won, names=["" if whose == entrant else name for name, whose in names])
