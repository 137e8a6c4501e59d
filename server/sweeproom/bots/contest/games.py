"""The host's side of a contest. The server's series keeps the score."""

import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Protocol

from sweeproom import errors, events
from sweeproom.bots.contest.entrant import Entrant, Local, Remote
from sweeproom.bots.contest.program import Program
from sweeproom.bots.contest.results import Game, Outcome
from sweeproom.sdk.api import Settings
from sweeproom.sdk.links import RoomLink
from sweeproom.sdk.room import Room, connect
from sweeproom.sdk.tasks import all_of, first_of


class Observer(Protocol):
    def waiting_for(self, names: list[str]) -> None: ...
    def bot_said(self, name: str, line: str) -> None: ...
    def bot_failed(self, name: str, outcome: Outcome, program: Program | None) -> None: ...
    def game_ended(self, game: Game, table: Mapping[str, events.SeriesRow]) -> None: ...


@asynccontextmanager
async def hosting(
    link: RoomLink, commands: Mapping[str, Sequence[str]], observer: Observer
) -> AsyncIterator["Contest"]:
    """`link` has the host's token, for a series. A bot with an empty command is remote."""
    async with connect(link, name="Contest") as room:
        await room.set_role("spectator")
        # With a second seat, a bot could try cells on a spare board.
        await room.lock(closed=True)
        entrants = [
            Local(room, name, command, partial(observer.bot_said, name))
            if command
            else Remote(room, name)
            for name, command in commands.items()
        ]
        for entrant in entrants:
            await entrant.take_seat()
        yield Contest(room, entrants, observer)


class Contest:
    def __init__(self, room: Room, entrants: Sequence[Entrant], observer: Observer) -> None:
        self.room = room
        self.remote = [entrant for entrant in entrants if isinstance(entrant, Remote)]
        self._entrants = entrants
        self._observer = observer

    async def wait_for_remote(self) -> None:
        """Until all are online at once, however long that takes."""
        while missing := self._missing():
            self._observer.waiting_for(missing)
            await self.room.wait_until(lambda: self._missing() != missing, math.inf)

    async def play(self, settings: Settings, games: int, pause: float) -> None:
        """`settings` go with each restart, so that a given board is raced again."""
        try:
            for number in range(games):
                if number:
                    await asyncio.sleep(pause)
                    await _within_limits(partial(self.room.restart, **settings))
                await all_of(*(entrant.get_ready() for entrant in self._entrants))
                await self._record(await self._race())
        finally:
            await asyncio.gather(*(entrant.stop() for entrant in self._entrants))

    def _missing(self) -> list[str]:
        seats = [self.room.players.get(entrant.seat) for entrant in self.remote]
        return [seat.name for seat in seats if seat and not seat.online]

    def _is_deserted(self) -> bool:
        """Whether only a remote bot's return could make a game."""
        is_all_remote = len(self.remote) == len(self._entrants)
        return is_all_remote and 0 < len(self._missing()) == sum(
            not e.has_left for e in self.remote
        )

    async def _race(self) -> list[events.TeamState]:
        room = self.room
        if self._is_deserted():  # or the games would all go by with nobody in them
            self._observer.waiting_for(self._missing())
            await room.wait_until(lambda: not self._is_deserted(), math.inf)
        try:
            await _within_limits(room.start)
        except errors.Forbidden:  # no bot is connected
            return []
        await room.wait_for_opening()
        # A bot that has crashed can only lose, so nobody need wait for the time limit.
        await first_of(
            room.wait_for_finish(),
            all_of(*(entrant.wait_until_done() for entrant in self._entrants)),
        )
        if room.race and room.race.phase != "over":
            with suppress(errors.RoundOver):
                await room.finish()
        return (await room.wait_for_finish()).teams

    async def _record(self, teams: list[events.TeamState]) -> None:
        entries = {entrant.name: entrant.entry(teams) for entrant in self._entrants}
        for entrant in self._entrants:
            if (outcome := entries[entrant.name].outcome) in ("crashed", "timed_out"):
                self._observer.bot_failed(entrant.name, outcome, entrant.program)
                await entrant.stop()
        assert self.room.series
        names = {entrant.seat: entrant.name for entrant in self._entrants}
        winners = [names[team.team] for team in teams if team.is_winner]
        table = {names[row.team]: row for row in self.room.series.table if row.team in names}
        self._observer.game_ended(Game(winners, entries), table)


async def _within_limits(request: Callable[[], Awaitable[object]]) -> None:
    """A server that others can reach has rate limits, and they hold for its host too."""
    while True:
        try:
            await request()
            return
        except errors.RateLimited as error:
            await asyncio.sleep(error.retry_after or 1)
