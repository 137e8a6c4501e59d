"""A bot in a contest: its seat, and its program, which is started again when need be."""

import math
import os
from collections.abc import Callable, Sequence
from contextlib import suppress

from sweeproom import errors, events
from sweeproom.bots.contest.program import Program
from sweeproom.bots.contest.results import Entry, Outcome
from sweeproom.sdk.room import Room
from sweeproom.sdk.tasks import first_of

_SECONDS_TO_JOIN = 30.0
_SECONDS_TO_QUIT = 1.0


class Entrant:
    def __init__(
        self, room: Room, name: str, command: Sequence[str], on_line: Callable[[str], None]
    ) -> None:
        """`room` is the host's connection."""
        self.name = name
        self.program: Program | None = None
        self._room = room
        self._command = command
        self._on_line = on_line
        self._seat = self._token = ""
        self._is_first_game = True  # of this run of its program

    async def get_ready(self) -> None:
        """Returns once it is connected, or has failed to connect and so will lose."""
        if self.program and not (self.program.exited.is_set() or self._is_away()):
            return
        await self.stop()
        room = self._room
        seat = room.players.get(self._seat)
        if seat is None:  # a bot may give up its seat
            handed = await room.add_seat(self.name)
            self._seat, self._token = handed.seat, handed.token
        elif seat.role != "player":
            await room.set_role("player", seat)
        await self._wait_for(self._is_away, _SECONDS_TO_QUIT)  # or the last run would pass for it
        try:
            self.program = await Program.start(self._command, self._environment(), self._on_line)
        except OSError as error:
            raise ValueError(f"Cannot start {self.name}: {error}.") from None
        self._is_first_game = True
        await first_of(
            self._wait_for(lambda: not self._is_away(), _SECONDS_TO_JOIN),
            self.program.exited.wait(),
        )

    async def wait_until_done(self) -> None:
        """Until its board is over, or nothing is left that could play it."""
        assert self.program
        await first_of(self._wait_for(self._is_done), self.program.exited.wait())
        # Its last moves may still be on their way.
        await self._wait_for(lambda: self._is_done() or self._is_away())

    def entry(self, race: events.RaceState) -> Entry:
        assert self.program
        if not (standing := self._standing(race)):
            return Entry("crashed")
        if standing.status == "won" or standing.lives == 0:
            outcome: Outcome = "cleared" if standing.status == "won" else "lost"
        else:
            outcome = "crashed" if self.program.exited.is_set() or self._is_away() else "timed_out"
        return Entry(outcome, standing.time, standing.mines_hit)

    async def let_it_quit(self) -> None:
        """A bot may play one game to a run. Its connection must not be counted on for the next."""
        if self.program and self._is_first_game:
            self._is_first_game = False
            await self._wait_for(self._is_away, _SECONDS_TO_QUIT)

    async def stop(self) -> None:
        if self.program:
            await self.program.stop()
            self.program = None

    def _environment(self) -> dict[str, str]:
        # The organiser's own variables may hold tokens and passwords.
        kept = {key: value for key, value in os.environ.items() if not key.startswith("SWEEPROOM_")}
        ours = {"SWEEPROOM_LINK": self._room.link.url, "SWEEPROOM_TOKEN": self._token}
        return {"PYTHONUNBUFFERED": "1", **kept, **ours}

    def _standing(self, race: events.RaceState | None) -> events.TeamState | None:
        teams = race.teams if race else []
        return next((team for team in teams if team.team == self._seat), None)

    def _is_done(self) -> bool:
        standing = self._standing(self._room.race)
        return standing is None or standing.status in ("won", "lost")

    def _is_away(self) -> bool:
        seat = self._room.players.get(self._seat)
        return not (seat and seat.online and seat.role == "player")

    async def _wait_for(self, condition: Callable[[], bool], seconds: float = math.inf) -> None:
        with suppress(errors.Timeout):
            await self._room.wait_until(condition, seconds)
