"""The host's side of a contest."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from sweeproom import errors
from sweeproom.bots.contest.entrant import Entrant
from sweeproom.bots.contest.program import Program
from sweeproom.bots.contest.results import Game, Outcome
from sweeproom.sdk.api import Settings
from sweeproom.sdk.links import RoomLink
from sweeproom.sdk.room import Room, connect
from sweeproom.sdk.tasks import all_of, first_of


class Observer(Protocol):
    def bot_said(self, name: str, line: str) -> None: ...
    def bot_failed(self, name: str, outcome: Outcome, program: Program) -> None: ...
    def game_ended(self, game: Game) -> None: ...


async def play_games(
    link: RoomLink,
    settings: Settings,
    commands: Mapping[str, Sequence[str]],
    games: int,
    observer: Observer,
) -> None:
    """`link` has the host's token, for a race in which each player is a team."""
    async with connect(link, name="Contest") as room:
        await room.set_role("spectator")
        # With a second seat, a bot could try cells on a spare board.
        await room.lock(closed=True)
        entrants = [
            Entrant(room, name, command, partial(observer.bot_said, name))
            for name, command in commands.items()
        ]
        try:
            for number in range(games):
                if number:
                    await _open_a_lobby(room, settings)
                    await all_of(*(entrant.let_it_quit() for entrant in entrants))
                observer.game_ended(await _play_game(room, entrants, observer))
        finally:
            await asyncio.gather(*(entrant.stop() for entrant in entrants))


async def _open_a_lobby(room: Room, settings: Settings) -> None:
    while True:
        with suppress(errors.Stale):  # a bot asked for a rematch first
            await room.restart(**settings)
            return


async def _play_game(room: Room, entrants: list[Entrant], observer: Observer) -> Game:
    await all_of(*(entrant.get_ready() for entrant in entrants))
    number = room.round
    await room.start()
    # A bot that has crashed can only lose, so nobody need wait for the time limit.
    await first_of(
        room.wait_for_finish(round=number),
        all_of(*(entrant.wait_until_done() for entrant in entrants)),
    )
    race = room.race if room.round == number else await room.wait_for_finish(round=number)
    assert race
    entries = {entrant.name: entrant.entry(race) for entrant in entrants}
    for entrant in entrants:
        if (outcome := entries[entrant.name].outcome) in ("crashed", "timed_out"):
            assert entrant.program
            observer.bot_failed(entrant.name, outcome, entrant.program)
            await entrant.stop()
    times = {name: entry.time for name, entry in entries.items() if entry.time is not None}
    return Game([name for name in times if times[name] == min(times.values())], entries)
