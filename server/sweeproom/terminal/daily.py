"""The daily board in words: whether a try is ranked, and who in the lobby would prevent it."""

import math
from collections.abc import Callable
from contextlib import suppress

from sweeproom import events
from sweeproom.errors import SweeproomError
from sweeproom.sdk.room import Room
from sweeproom.terminal.names import label, listed


def is_before_a_try(room: Room) -> bool:
    """Whether this is the lobby of a daily board that could be ranked."""
    is_lobby = room.race is not None and room.race.phase == "lobby"
    return is_lobby and bool(room.settings.daily) and not room.settings.practice


def should_say_ready(room: Room) -> bool:
    """Whether the host could start without this seat, to spare its try."""
    is_waited_for = room.known and room.you.role == "player" and not room.is_host
    return is_before_a_try(room) and is_waited_for and not room.you.ready


class Tries:
    """No message says who has played already, so this asks whenever the lobby's seats change."""

    def __init__(self, room: Room, tell: Callable[[list[str]], object]) -> None:
        """`tell` is given the lines that are new."""
        self.lines: list[str] = []
        self._room = room
        self._tell = tell
        self._asked_about: object = None

    async def follow(self) -> None:
        with suppress(SweeproomError):  # the connection has ended for good
            while True:
                await self._room.wait_until(lambda: self._lobby() != self._asked_about, math.inf)
                await self.refresh()

    async def refresh(self) -> None:
        before, self._asked_about = self.lines, self._lobby()
        with suppress(SweeproomError):  # the start still says whether the try is ranked
            self.lines = self._words(await self._room.tries()) if self._asked_about else []
        self._tell([line for line in self.lines if line not in before])

    def _lobby(self) -> tuple[int, set[str]] | None:
        room = self._room
        if not is_before_a_try(room):
            return None
        seats = room.players.values()
        return room.round, {seat.id for seat in seats if seat.online and seat.role == "player"}

    def _words(self, tries: events.DailyTries) -> list[str]:
        room, lines = self._room, []
        for seats, fact in ((tries.played, "Played already"), (tries.unknown, "Here as a guest")):
            here = [id for id in seats if id in room.players and room.players[id].online]
            names = ["you" if id == room.you.id else label(room, id) for id in here]
            if names:
                lines.append(f"{fact}, so the try will not be ranked: {listed(names)}.")
        return lines
