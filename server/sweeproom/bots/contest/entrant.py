"""A bot in a contest: one whose program is run here, or one that connects from elsewhere."""

import math
import os
from collections.abc import Callable, Sequence
from contextlib import suppress

from sweeproom import errors, events
from sweeproom.bots.contest.program import Program
from sweeproom.bots.contest.results import Entry
from sweeproom.sdk.profile import create_player
from sweeproom.sdk.room import Room, connect
from sweeproom.sdk.tasks import first_of

_SECONDS_TO_JOIN = 30.0
_SECONDS_TO_QUIT = 1.0


class Entrant:
    """A seat, whose id is its team's too."""

    program: Program | None = None

    def __init__(self, room: Room, name: str) -> None:
        """`room` is the host's connection."""
        self.name = name
        self.seat = self.token = ""
        self._room = room

    @property
    def is_away(self) -> bool:
        seat = self._room.players.get(self.seat)
        return not (seat and seat.online and seat.role == "player")

    async def take_seat(self) -> None:
        handed = await self._room.add_seat(self.name)
        self.seat, self.token = handed.seat, handed.token

    async def get_ready(self) -> None:
        """Returns once it is connected, or has failed to connect and so will be left out."""
        raise NotImplementedError

    async def wait_until_done(self) -> None:
        """Until its board is over, or nothing is left that could play it."""
        raise NotImplementedError

    def entry(self, teams: list[events.TeamState]) -> Entry:
        if not (standing := self._standing(teams)):
            return Entry("crashed")
        if standing.reason == "cleared":
            return Entry("cleared", standing.time, standing.mines_hit)
        if standing.reason == "mines":
            return Entry("lost", None, standing.mines_hit)
        has_exited = self.program is not None and self.program.exited.is_set()
        is_late = standing.reason == "time" and not (has_exited or self.is_away)
        return Entry("timed_out" if is_late else "crashed", None, standing.mines_hit)

    async def stop(self) -> None:
        if self.program:
            await self.program.stop()
            self.program = None

    async def _make_it_a_player(self) -> None:
        if (seat := self._room.players.get(self.seat)) and seat.role != "player":
            await self._room.set_role("player", seat)

    def _standing(self, teams: list[events.TeamState]) -> events.TeamState | None:
        return next((team for team in teams if team.team == self.seat), None)

    def _is_done(self) -> bool:
        standing = self._standing(self._room.race.teams if self._room.race else [])
        return standing is None or standing.status in ("won", "lost")

    async def _wait_for(self, condition: Callable[[], bool], seconds: float = math.inf) -> None:
        with suppress(errors.Timeout):
            await self._room.wait_until(condition, seconds)


class Local(Entrant):
    """Its program is started again when need be."""

    def __init__(
        self, room: Room, name: str, command: Sequence[str], on_line: Callable[[str], None]
    ) -> None:
        super().__init__(room, name)
        self._command = command
        self._on_line = on_line
        self._key: str | None = None
        self._is_first_game = True  # of this run of its program

    async def take_seat(self) -> None:
        """As a player, so that it keeps its row of the table if it gives up its seat."""
        room = self._room
        self._key = self._key or (await create_player(room.link.server, self.name)).key
        await super().take_seat()
        async with connect(room.link.url, token=self.token, player=self._key):
            await room.ping()

    async def get_ready(self) -> None:
        if self.program and self._is_first_game:
            # A bot may play one game to a run, so its connection cannot be counted on yet.
            self._is_first_game = False
            await self._wait_for(lambda: self.is_away, _SECONDS_TO_QUIT)
        if self.program and not (self.program.exited.is_set() or self.is_away):
            return
        await self.stop()
        if self.seat not in self._room.players:
            await self.take_seat()
        await self._make_it_a_player()
        await self._wait_for(lambda: self.is_away, _SECONDS_TO_QUIT)  # or the last run would pass
        try:
            self.program = await Program.start(self._command, self._environment(), self._on_line)
        except OSError as error:
            raise ValueError(f"Cannot start {self.name}: {error}.") from None
        self._is_first_game = True
        await first_of(
            self._wait_for(lambda: not self.is_away, _SECONDS_TO_JOIN), self.program.exited.wait()
        )

    async def wait_until_done(self) -> None:
        assert self.program
        await first_of(self._wait_for(self._is_done), self.program.exited.wait())
        # Its last moves may still be on their way.
        await self._wait_for(lambda: self._is_done() or self.is_away)

    def _environment(self) -> dict[str, str]:
        # The organiser's own variables may hold tokens and passwords.
        kept = {key: value for key, value in os.environ.items() if not key.startswith("SWEEPROOM_")}
        ours = {"SWEEPROOM_LINK": self._room.link.url, "SWEEPROOM_TOKEN": self.token}
        return {"PYTHONUNBUFFERED": "1", **kept, **ours}


class Remote(Entrant):
    """It is waited for once each time that it drops, so one that stays away delays one game."""

    _is_given_up = False

    @property
    def has_left(self) -> bool:
        return self.seat not in self._room.players

    async def get_ready(self) -> None:
        await self._make_it_a_player()
        await self._wait_for_return()

    async def wait_until_done(self) -> None:
        while not (self._is_done() or (self._is_given_up and self.is_away)):
            await self._wait_for(lambda: self._is_done() or self.is_away)
            if not self._is_done():
                await self._wait_for_return()

    async def _wait_for_return(self) -> None:
        if not self._is_given_up:
            await self._wait_for(lambda: self.has_left or not self.is_away, _SECONDS_TO_JOIN)
        self._is_given_up = self.is_away
