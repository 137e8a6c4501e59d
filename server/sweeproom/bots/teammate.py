"""A bot that plays in a room through the public client."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from itertools import count

from sweeproom import errors, events
from sweeproom.bots.bot import Bot, play_together
from sweeproom.places import place
from sweeproom.protocol.hint_expiry import expires
from sweeproom.rules.board.grid import EXPLODED, FLAG, HIDDEN, NUMBERS, Cell
from sweeproom.sdk.room import Room
from sweeproom.sdk.tasks import first_of
from sweeproom.solver import Certain, Contradiction, Guess, Solver
from sweeproom.solver.explanations import percent
from sweeproom.solver.hints import opening_hint

_MOVES_AT_ONCE = 200
_YOUR_DIG = "The first dig is yours. I will join in after it."
_MOVES_OF_GRACE = 8  # how long people may be away, as for a reload, before the bot opens
# The page shows a point for 5 s and a cursor for a minute. A screen reader speaks each point.
_POINT_SECONDS = 4.0
_POINTS = 4
_CURSOR_SECONDS = 30.0


class Teammate(Bot[Room]):
    def __init__(
        self,
        room: Room,
        pace: float,
        may_guess: bool,
        report: Callable[[str], None],
        may_open: bool = False,
    ) -> None:
        """Unless it `may_open`, it leaves a round's first dig to any people who are there."""
        super().__init__(room, pace, report)
        self._may_guess = may_guess
        self._may_open = may_open
        self._round = 0
        self._solver: Solver | None = None
        self._place: Cell = (0, 0)
        self._bots = {room.you.id}
        self._said: tuple[int, str] | None = None  # the round, and its last line of chat
        self._advice: events.Hint | None = None  # the guess that it is pointing at
        self._advice_expired = asyncio.Event()

    async def play(self, rounds: int | None) -> None:
        """Until that many rounds have ended, or for ever. Others start each new round."""
        await first_of(
            self._play_rounds(rounds),
            self._listen(),
            self._report_outages(),
            self._report_spells(
                lambda: self._client.you.muted,
                "The host muted the bot. It plays on without a word.",
                "The bot may talk again.",
            ),
        )

    async def _play_rounds(self, rounds: int | None) -> None:
        room, ended = self._client, 0
        while ended != rounds:
            await self._until(lambda: not room.over)
            if room.race:
                ended += await self._race()
                continue
            while not (room.over or room.race):
                await self._take_turn()
            if not room.race:
                self._report(f"Round {room.round}: {room.status}.")
                ended += 1

    async def _race(self) -> bool:
        """Until this round's finish. Whether the bot had a place in it."""
        room, number = self._client, self._client.round
        if room.race and room.race.phase == "lobby":
            if not (room.series and room.series.table):  # once is enough for a series
                self._report("Waiting for the race to start.")
        elif room.standing is None:
            self._report("A race is on. Waiting for the next.")

        async def take_turns() -> None:
            while True:
                await room.wait_to_move()
                await self._take_turn()

        await first_of(room.wait_for_finish(round=number), take_turns())
        teams = (await room.wait_for_finish(round=number)).teams
        ranked = [team for team in teams if team.rank]
        for team in ranked:
            if room.you.id in team.players:
                took = "" if team.time is None else f", in {team.time / 1000:.2f} s"
                self._report(f"Round {number}: place {team.rank} of {len(ranked)}{took}.")
                return True
        return False

    async def _listen(self) -> None:
        async for event in self._client:
            if not (advice := self._advice):
                continue
            if self._only_watches():
                self._advice_expired.set()
            if isinstance(event, events.Update) and event.seq <= advice.as_of:
                continue  # the advice has taken it into account
            if isinstance(event, events.Missed) or expires(advice, event):
                self._advice_expired.set()

    def _is_over(self) -> bool:
        return self._client.over

    async def _move(self) -> None:
        room = self._client
        if self._round != room.round:
            self._round, self._solver = room.round, None
        try:
            if room.race and not room.may_move:
                pass  # it was frozen, or the race ended, during the pause
            elif self._would_take_the_opening():
                await self._leave_the_opening()
            elif room.status == "ready" and not room.settings.given:
                opening = opening_hint(list(room.board))
                await self._dig((opening.row, opening.col), only_if_left=room.left)
            elif not room.over:
                await self._think_and_move()
        except (errors.Stale, errors.RoundOver, errors.TooEarly):
            pass  # a teammate was quicker
        except errors.NoGuessFailed as error:
            self._report(str(error))
            if error.retry_after:  # the server ran out of time, which says nothing of the board
                await asyncio.sleep(error.retry_after)
            else:
                seq = room.seq
                await self._until(lambda: room.seq != seq)

    def _would_take_the_opening(self) -> bool:
        room = self._client
        if self._may_open or room.status != "ready":
            return False
        # A given board has no safe opening, so there only a guess could be the first dig.
        untouched = room.left == room.rows * room.cols - room.mines
        return untouched and (self._may_guess or not room.settings.given) and self._has_people()

    def _has_people(self) -> bool:
        """Bots know each other by their words, or two of them would wait for ever."""
        room = self._client
        self._bots.update(chat.by for chat in room.chat_log if chat.text == _YOUR_DIG)
        players = (seat for seat in room.players.values() if seat.role == "player")
        others = (
            seat for seat in players if seat.online and not (seat.bot or seat.id in self._bots)
        )
        # Two muted bots could never tell each other what they are.
        return any(not (seat.muted and room.you.muted) for seat in others)

    async def _leave_the_opening(self) -> None:
        room = self._client
        async with self._line_in_chat(_YOUR_DIG, "Waiting for a teammate to make the first dig."):
            await self._until(lambda: self._only_watches() or not self._would_take_the_opening())
        await self._within_grace(lambda: room.status != "ready" or self._has_people())

    async def _within_grace(self, condition: Callable[[], bool]) -> bool:
        with suppress(errors.Timeout):
            await self._client.wait_until(condition, _MOVES_OF_GRACE * self._pace)
        return condition()

    async def _think_and_move(self) -> None:
        room = self._client
        seq, left, view = room.seq, room.left, list(room.board)
        # On a thread, so that the socket is read meanwhile.
        solver, certain = await asyncio.to_thread(_think, self._solver, view, room.mines)
        self._solver = solver
        if room.round != self._round or room.over:
            return
        # Flat out in a race, flags would only cost time.
        to_flag = () if room.race and not self._pace else certain.mines
        moves = dict.fromkeys(certain.safe, False) | dict.fromkeys(to_flag, True)
        todo = [
            cell for cell, mine in moves.items() if room.board[cell] in HIDDEN + FLAG * (not mine)
        ]
        if todo:
            if self._pace:
                todo = [min(todo, key=lambda cell: math.dist(cell, self._place))]
            await play_together(
                self._flag(cell) if moves[cell] else self._dig(cell)
                for cell in todo[:_MOVES_AT_ONCE]
            )
            return

        guess = await asyncio.to_thread(solver.guess)
        now = room.round, room.left, _blasts(room.board)
        if room.over or now != (self._round, left, _blasts(view)):
            return
        cell = (guess.row, guess.col)
        if room.race and not self._may_guess and await self._team_finds_a_move(cell):
            return
        if self._may_guess or room.race:
            self._report(f"Guessing {place(cell)}, at a risk of {_odds(guess)}.")
            await self._dig(cell, only_if_left=left)
        elif room.seq == seq:
            await self._advise(guess)

    async def _team_finds_a_move(self, guess: Cell) -> bool:
        """In a race it cannot wait for long, and says nothing, since rivals read the chat."""
        room, left = self._client, self._client.left
        if not (self._pace and room.standing and len(room.standing.players) > 1):
            return False
        if not room.you.muted:
            await room.point(*guess)
        return await self._within_grace(lambda: room.left != left or not room.may_move)

    async def _advise(self, guess: Guess) -> None:
        """Point at a guess for as long as it holds, by the same rule as a hint."""
        room, cell = self._client, (guess.row, guess.col)
        text = f"I see nothing certain. I would try {place(cell)}: {_odds(guess)} risk."
        because = [near for near in room.board.around(*cell) if room.board[near] in NUMBERS]
        self._advice = events.Hint(
            room.you.id, room.seq, "guess", *cell, guess.risk, guess.exact, because, text
        )
        self._advice_expired.clear()
        report = "Nothing is certain. Waiting for a teammate to guess."
        async with self._line_in_chat(text, report) as is_new:
            await self._point_until_expired(cell, _POINTS if is_new else 0)
        self._advice = None

    async def _point_until_expired(self, cell: Cell, points: int) -> None:
        room = self._client
        for turn in count():
            if self._advice_expired.is_set() or self._only_watches():
                break
            await room.cursor(*cell)
            if turn < points and not room.you.muted:
                await room.point(*cell)
            with suppress(TimeoutError):
                async with asyncio.timeout(_POINT_SECONDS if turn < points else _CURSOR_SECONDS):
                    await self._advice_expired.wait()

    @asynccontextmanager
    async def _line_in_chat(self, text: str, report: str) -> AsyncIterator[bool]:
        """Say a line as soon as the room allows, unless the block ends first and it is outdated.

        Gives False if it has only just said so.
        """
        if self._said == (self._round, text):
            yield False
            return
        self._report(report)
        speaker = asyncio.create_task(self._say(text))
        try:
            await asyncio.sleep(0)  # so that the line goes out ahead of what the block sends
            yield True
        finally:
            speaker.cancel()

    async def _say(self, text: str) -> None:
        room, line = self._client, (self._round, text)
        with suppress(errors.SweeproomError):  # if the room is gone, the next turn says so
            while True:
                await self._until(lambda: not room.you.muted)
                self._said = line
                try:
                    await room.chat(text)
                    return
                except (errors.RateLimited, errors.Forbidden, errors.Disconnected) as error:
                    self._said = None
                    await asyncio.sleep(error.retry_after or 1)

    async def _dig(self, cell: Cell, only_if_left: int | None = None) -> None:
        room = self._client
        if room.round == self._round and room.board[cell] == FLAG:
            await room.flag(*cell, on=False)
        # The client guards a move with the room as it is now, so the check must be just as fresh.
        if room.round == self._round and only_if_left in (None, room.left):
            self._place = cell
            await room.reveal(*cell)

    async def _flag(self, cell: Cell) -> None:
        if self._client.round == self._round:
            self._place = cell
            await self._client.flag(*cell)


def _think(solver: Solver | None, view: list[str], mines: int) -> tuple[Solver, Certain]:
    try:
        if solver:
            solver.see(view)
            return solver, solver.certain()
    except Contradiction:
        pass  # the server's store went back in time
    solver = Solver(view, mines)
    return solver, solver.certain()


def _odds(guess: Guess) -> str:
    return f"{'' if guess.exact else 'about '}{percent(guess.risk)}"


def _blasts(view: Iterable[str]) -> int:
    return sum(line.count(EXPLODED) for line in view)
