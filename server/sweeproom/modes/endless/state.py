"""All that a world knows, and how each event changes it."""

from collections.abc import Iterable
from heapq import nlargest
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from sweeproom.identity import is_login
from sweeproom.modes.endless.cache import Absent, Changes, PageCache, absent_key
from sweeproom.modes.endless.events import (
    Event,
    Founded,
    Frozen,
    Hinted,
    Moved,
    Returned,
    WorldSettings,
)
from sweeproom.rooms.mode import RoomState
from sweeproom.rooms.seats.events import Seat, Seated, Unseated
from sweeproom.rooms.seats.roster import SHARED
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.land import Land, Unread
from sweeproom.rules.endless.progress import Outcome, Progress

TOP = 10


class Standing(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    score: int = 0
    frozen_until: int = 0
    last_move: Cell | None = None


_NEWCOMER = Standing()


class WorldState(RoomState, kw_only=True):
    """A copy is a draft. It shares `cache`, which it leaves alone until it is `settled`."""

    settings: WorldSettings
    cache: PageCache
    land: Land
    changes: Changes = field(default_factory=Changes)
    standings: dict[str, Standing] = field(default_factory=dict)
    has_absent: bool = False  # whether any seat has ever gone to a page

    @classmethod
    def founded(cls, settings: WorldSettings) -> Self:
        cache = PageCache(base=0)
        return cls(settings=settings, cache=cache, land=Land(cache.sectors, Progress()))

    def copy(self) -> Self:
        land = Land(self.cache.sectors, self.land.progress)
        return replace(self, land=land, changes=Changes(), standings=self.standings.copy())

    def settle(self, head: int) -> None:
        """The draft is now the world, as of this entry."""
        self.cache.adopt(self.land.changed, self.changes, head)
        self.land.changed, self.changes = {}, Changes()

    def standing(self, seat: str) -> Standing:
        return self.standings.get(seat, _NEWCOMER)

    def top(self) -> list[str]:
        """The seats with the best scores, best first."""
        scoring = (seat for seat, standing in self.standings.items() if standing.score)
        return nlargest(TOP, scoring, key=lambda seat: self.standings[seat].score)

    def places_of(self, seats: Iterable[str]) -> dict[str, Cell]:
        """Where these last played, if they have."""
        return {seat: cell for seat in seats if (cell := self.standing(seat).last_move)}

    def absent(self, key: str) -> Absent | None:
        if key in self.changes.absent:
            return self.changes.absent[key]
        if self.has_absent and key not in self.cache.absent:
            raise Unread([key])
        return self.cache.absent.get(key)

    def apply(self, event: Event, entry: int) -> None:
        """No page is needed."""
        by = event.cause.by
        match event:
            case Moved():
                self._show(event.outcome, entry)
                self.seq += 1
                place = event.row, event.col
                self.standings[by] = Standing(event.score, event.frozen_until, place)
            case Founded():
                self._show(event.opening, entry)
            case Frozen():
                self.standings[by] = replace(self.standing(by), frozen_until=event.until)
            case Returned():
                self.apply_to_seats(Seated(event.cause, event.seat))
                self.standings[by] = replace(self.standing(by), score=event.score)
                self._set_absent(event.seat, None, entry)
            case Hinted():
                pass
            case Unseated(seat=gone):
                self.apply_to_seats(event)
                score = self.standings.pop(gone.id, _NEWCOMER).score
                has_left = gone.id == by
                is_kept = gone.identity is not None if has_left else gone.id not in SHARED
                if score and is_kept and not event.kicked:
                    self._set_absent(gone, Absent(gone, score, has_left), entry)
            case _:
                self.apply_to_seats(event)

    def _show(self, outcome: Outcome, entry: int) -> None:
        gained = self.land.apply(outcome)
        self.changes.latest = list(gained)
        for at, cells in gained.items():
            self.changes.gains.append((entry, at, cells))
            self.changes.entries[at] = entry

    def _set_absent(self, seat: Seat, absent: Absent | None, entry: int) -> None:
        keys = [absent_key(seat.token_hash, seat.identity)]
        if not (seat.identity is None or is_login(seat.identity) or (absent and absent.has_left)):
            keys += [absent_key(each, None) for each in (seat.token_hash, *seat.more_tokens)]
        for key in keys:
            self.changes.absent[key], self.changes.entries[key] = absent, entry
        self.has_absent = True
