"""The dates' tables in the store, each of which is a log."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sweeproom.engine.shared_logs import Log, SharedLogs
from sweeproom.identity import Identity, IdentityId, ids_of, is_login
from sweeproom.modes.daily.table import Drawn, Entered, Event, Forgotten, Removed, Table
from sweeproom.modes.rounds.history.reports import Lineup
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.players.directory import NoPlayer, Players
from sweeproom.players.profile import Profile, Tried
from sweeproom.protocol.lobby import DailyTable, DailyTries
from sweeproom.refusal import Refusal
from sweeproom.rules.board import days
from sweeproom.store.interface import Store, StoreError

PREFIX = "daily:"
LEAST_DAYS = 366  # for which a table is kept, however soon rooms expire


class Entry(NamedTuple):
    """A team that may be about to try a date's board."""

    day: str
    room: str
    attempt: str
    round: int
    practice: bool
    seats: Mapping[str, IdentityId | None]
    willing: frozenset[str] = frozenset()  # the seats that have agreed to spend a first try
    must_rank: bool = False


class Admission(NamedTuple):
    round: int
    team: frozenset[str]
    unranked: str | None


class DailyTables:
    """The methods may raise StoreError."""

    def __init__(self, store: Store, players: Players) -> None:
        self.logs = SharedLogs(store, PREFIX, Table, Event)
        self._players = players
        players.on_delete.append(self._forget)

    async def seed(self, day: str) -> str:
        """Only this stores a day, so looking at an empty table changes nothing."""
        drawn = Drawn(secrets.token_bytes(32))
        return (await self.logs.update(day, lambda table: [] if table.secret else [drawn])).seed

    async def show(self, day: str, identity: Identity | None) -> DailyTable:
        table = await self.logs.read(day)
        own = table.own(ids_of(identity) if identity else ())
        return DailyTable(day, days.end_of(day), table.results(), *own)

    async def tries(self, entry: Entry) -> DailyTries:
        known = await self._known(entry)
        return _tries(entry, known, await self.logs.read(entry.day))

    async def enter(self, entry: Entry) -> Admission:
        """Store the first try of each who is willing. Those with none to lose come along."""
        known, table = await self._known(entry), await self.logs.read(entry.day)
        spending = entry.willing & known.keys()
        entrants = defaultdict[str, list[str]](list)  # a merge can leave a player two seats
        for seat in sorted(spending):
            entrants[table.entrant(known[seat][0])].append(seat)
        await asyncio.gather(
            *(self._note(entry.day, known[s][0], e) for e, (s, *_) in entrants.items())
        )

        async def admit(log: Log[Table]) -> Admission:
            played, unknown = (tries := _tries(entry, known, log.state)).played, tries.unknown
            reasons = {"practice": entry.practice, "second_try": played, "no_player": unknown}
            unranked = next((reason for reason, holds in reasons.items() if holds), None)
            if unranked and entry.must_rank:
                raise Refusal("stale", "With this team the try would not be ranked. Look again.")
            firsts = {entrant: own for entrant, own in entrants.items() if own[0] not in played}
            if firsts and log.exists:
                id = log.state.attempt_id(entry.room, entry.attempt)
                await log.append(Entered(id, entry.room, entry.round, firsts, unranked))
            return Admission(entry.round, frozenset([*spending, *played, *unknown]), unranked)

        return await self.logs.use(entry.day, admit)

    async def withdraw(self, room: str, lineup: Lineup) -> None:
        await self.logs.update(lineup.day, lambda table: table.news_of_lineup(room, lineup))

    async def finish(self, room: str, record: RoundRecord) -> None:
        if record.daily:
            await self.logs.update(record.daily, lambda table: table.news_of_ending(room, record))

    async def remove(self, day: str, id: str) -> bool:
        """False if there is no such result."""

        async def remove(log: Log[Table]) -> bool:
            if is_there := any(won.id == id for won in log.state.wins):
                await log.append(Removed(id))
            return is_there

        return await self.logs.use(day, remove)

    async def _known(self, entry: Entry) -> dict[str, list[str]]:
        """For each seat that has a player, all the ids that they have had, their own first."""
        known: dict[str, list[str]] = {}

        async def look_up(seat: str, id: IdentityId) -> None:
            with suppress(NoPlayer):
                home, profile = await self._players.find(id)
                known[seat] = [str(id) if is_login(id) else home, *profile.aliases]

        await asyncio.gather(*(look_up(s, id) for s, id in entry.seats.items() if id is not None))
        return known

    async def _note(self, day: str, id: str, entrant: str) -> None:
        tried = Tried(day, entrant)
        with suppress(NoPlayer):
            await self._players.update(
                id, lambda own: [] if (day, entrant) in own.tries else [tried]
            )

    async def _forget(self, profile: Profile) -> None:
        async def forget(entrant: str, log: Log[Table]) -> None:
            if log.exists:
                await log.append(Forgotten(entrant))
                if not await log.save():  # which drops the entries that have the name
                    raise StoreError("A deleted player could not be taken out of a daily table.")

        for day, entrant in sorted(profile.tries):
            await self.logs.use(day, partial(forget, entrant))


def _tries(entry: Entry, known: dict[str, list[str]], table: Table) -> DailyTries:
    id = table.attempt_id(entry.room, entry.attempt)
    played = [seat for seat in entry.seats if table.has_played(known.get(seat, ()), besides=id)]
    return DailyTries(played, [seat for seat in entry.seats if seat not in known])
