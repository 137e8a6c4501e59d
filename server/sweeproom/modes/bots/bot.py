"""The server's bots at play. To its room each is a connection like any other."""

import asyncio
import random
from contextlib import suppress
from functools import partial

from sweeproom import clock
from sweeproom.engine.presence import EVERYONE
from sweeproom.identity import Identity
from sweeproom.limits.rates import ClientLimits, RateLimits
from sweeproom.modes.bots import rules
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.options import Options
from sweeproom.protocol import incoming
from sweeproom.protocol.bundle import Bundle
from sweeproom.protocol.incoming import Speed
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import Disconnect, Join, SocketMessage
from sweeproom.rooms.room import Room
from sweeproom.rooms.seats.callers import Caller
from sweeproom.solver.hints import find_hint

GRACE_SECONDS = 30  # how long everyone may be away, as for a reload, before it leaves


class BotPool:
    """What all the bots of one server share."""

    def __init__(self, options: Options) -> None:
        self.limits = ClientLimits(RateLimits(options), "")
        self.lock = asyncio.Lock()  # one bot thinks at a time, so hints never queue behind many

    async def close(self) -> None:
        self.lock = asyncio.Lock()  # the next event loop may be another


class Bot:
    token = ""
    admin = False

    def __init__(self, room: Room[RoundsState], seat: str, speed: Speed, pool: BotPool) -> None:
        self.topics = frozenset({EVERYONE})
        self.limits = pool.limits
        self.identity: Identity | None = None
        self._room = room
        self._seat = seat
        self._pace = rules.SECONDS_PER_MOVE[speed]
        self._pool = pool
        self._is_closed = False
        self._answered = asyncio.Event()
        self._stuck_on: list[str] | None = None  # a board on which nothing is certain

    async def play(self) -> None:
        """Until it is removed or turned away."""
        self._room.inbox.put(Join(self, Caller(self.limits), bot=self._seat))
        last_company = clock.now()
        while True:
            await clock.sleep(self._pace * random.uniform(0.6, 1.4))
            if self._is_closed:
                return
            if self._room.people or rules.has_people_racing(self._room.state):
                last_company = clock.now()
            is_alone = clock.now() - last_company > GRACE_SECONDS * 1000
            if is_alone or self._room.state.setup.cells > rules.MOST_CELLS:
                await self._ask(incoming.Leave())
            else:
                with suppress(Refusal):  # the solver is busy, and people's hints come first
                    await self._move()

    def withdraw(self) -> None:
        """Go offline on this node, and keep the seat."""
        if not self._is_closed:
            self._room.inbox.put(Disconnect(self))
            self.close(0)

    def send(self, bundle: Bundle) -> None:
        """It looks at the board when it is time to move, so it needs no news."""

    def close(self, code: int) -> None:
        self._is_closed = True
        self._answered.set()

    def turn_away(self, refusal: Refusal, code: int | None = None) -> None:
        self.close(0)

    def settle(self) -> None:
        self._answered.set()

    async def _move(self) -> None:
        then = self._board()
        if not then or (then.round.view == self._stuck_on and not self._may_guess()):
            return
        # The view and the count, and nothing else, as for a player's hint.
        view = then.round.view
        job = partial(find_hint, view, then.round.mines, then.last_moves.get(self._seat))
        async with self._pool.lock:
            hint = await self._room.services.solvers.run(job, long=True)
        now = self._board()
        if not now or now.record.number != then.record.number:
            return
        if hint.kind == "guess" and now.round.view != view:
            return  # the odds have changed
        if hint.kind != "guess" or self._may_guess():
            await self._ask(rules.move_for(hint, now))
        else:
            self._stuck_on = view
            await self._ask(incoming.Point(hint.row, hint.col))

    def _may_guess(self) -> bool:
        return rules.may_guess(self._room.state, self._seat, self._room.people)

    def _board(self) -> RoundsState | None:
        state = self._room.state
        is_seated = not self._is_closed and self._seat in state.seats
        return rules.board_to_play(state, self._seat) if is_seated else None

    async def _ask(self, message: incoming.Message) -> None:
        """A refusal needs no handling, as the next move starts from the board again."""
        self._answered.clear()
        self._room.inbox.put(SocketMessage(self, message))
        await self._answered.wait()


class BotRunner:
    """Which of a room's bots play on this node.

    Only a bot's seat is stored. The node of the first person online takes up any that is offline,
    so a bot outlives a restart and a node's death.
    """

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
