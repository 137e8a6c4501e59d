"""Which of a room's bots play on this node.

Only a bot's seat is stored. The node of the first person online takes up any that is offline,
so a bot outlives a restart and a node's death.
"""

import asyncio
from functools import partial

from sweeproom.modes.bots.bot import Bot, BotPool
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.rooms.room import Room


class BotRunner:
    def __init__(self, room: Room[RoundsState], pool: BotPool) -> None:
        self._room = room
        self._pool = pool
        self._running: dict[str, tuple[Bot, asyncio.Task[None]]] = {}
        self._is_closed = False

    def review(self) -> None:
        """After a change to the seats, or to who is online."""
        presence, people = self._room.presence, self._room.people
        leads = bool(people) and min(people) in presence.here
        for id, seat in self._room.state.seats.items():
            if not seat.bot:
                continue
            if id in self._running:
                # Two nodes took it up. Both let go, and a random pause says which takes it again.
                if id in presence.elsewhere:
                    self._running[id][0].withdraw()
            elif leads and id not in presence.online:
                bot = Bot(self._room, id, seat.bot, self._pool)
                self._running[id] = bot, (task := asyncio.create_task(bot.play()))
                task.add_done_callback(partial(self._ended, id))

    def close(self) -> None:
        self._is_closed = True
        for _, task in self._running.values():
            task.cancel()

    def _ended(self, id: str, task: asyncio.Task[None]) -> None:
        self._running.pop(id)[0].withdraw()
        if not (self._is_closed or task.cancelled()):
            self.review()  # it may only have been turned away by a failing store
            task.result()
