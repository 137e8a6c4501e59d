"""A bot that plays in a room through the public client."""

import asyncio
import math
import random
from collections.abc import Callable

from sweeproom import errors
from sweeproom.game.grid import FLAG, HIDDEN, Cell
from sweeproom.sdk.room import Room
from sweeproom.solver import Certain, Contradiction, Solver
from sweeproom.solver.hints import opening_hint
from sweeproom.solver.wording import percent

_MOVES_AT_ONCE = 200


class Teammate:
    def __init__(
        self, room: Room, pace: float, may_guess: bool, report: Callable[[str], None]
    ) -> None:
        """`pace` is the usual seconds between moves, or 0 for flat out."""
        self._room = room
        self._pace = pace
        self._may_guess = may_guess
        self._report = report
        self._round = 0
        self._solver: Solver | None = None
        self._place: Cell = (0, 0)
        self._stuck_at: tuple[int, int] | None = None  # the round, and its cells left

    async def play(self, rounds: int | None) -> None:
        """Until that many rounds have ended, or for ever. Others start each new round."""
        room, ended = self._room, 0
        while ended != rounds:
            await room.wait_until(lambda: not room.over, math.inf)
            while not room.over:
                await self._take_turn()
            self._report(f"Round {room.round}: {room.status}.")
            ended += 1

    async def _take_turn(self) -> None:
        room = self._room
        await asyncio.sleep(self._pace * random.uniform(0.6, 1.4))
        if self._round != room.round:
            self._round, self._solver = room.round, None
        try:
            if room.status == "ready" and not room.settings.given:
                opening = opening_hint(list(room.board))
                await self._dig((opening.row, opening.col), only_if_left=room.left)
            elif not room.over:
                await self._think_and_move()
        except (errors.Stale, errors.RoundOver):
            pass  # a teammate was quicker
        except (errors.RateLimited, errors.Timeout, errors.Unavailable) as error:
            self._report(str(error))
            await asyncio.sleep(getattr(error, "retry_after", None) or 1)
        except errors.NoGuessFailed as error:
            self._report(str(error))
            await self._wait_for_change(room.seq)

    async def _think_and_move(self) -> None:
        room = self._room
        seq, left = room.seq, room.left
        # On a thread, so that the socket is read meanwhile.
        solver, certain = await asyncio.to_thread(self._think, list(room.board), room.mines)
        if room.round != self._round or room.over:
            return
        moves = dict.fromkeys(certain.safe, False) | dict.fromkeys(certain.mines, True)
        todo = [
            cell for cell, mine in moves.items() if room.board[cell] in HIDDEN + FLAG * (not mine)
        ]
        if todo:
            if self._pace:
                todo = [min(todo, key=lambda cell: math.dist(cell, self._place))]
            calls = [self._flag(c) if moves[c] else self._dig(c) for c in todo[:_MOVES_AT_ONCE]]
            for result in await asyncio.gather(*calls, return_exceptions=True):
                if isinstance(result, BaseException):
                    raise result
            return

        guess = await asyncio.to_thread(solver.guess)
        if (room.round, room.left) != (self._round, left) or room.over:
            return
        odds = f"{'' if guess.exact else 'about '}{percent(guess.risk)}"
        if self._may_guess:
            self._report(f"Guessing row {guess.row}, column {guess.col}, at a risk of {odds}.")
            await self._dig((guess.row, guess.col), only_if_left=left)
            return
        if self._stuck_at != (self._round, left):
            self._stuck_at = (self._round, left)
            self._report("Nothing is certain. Waiting for a teammate to guess.")
            await room.point(guess.row, guess.col)
            await room.chat(f"I see nothing certain. I would try where I pointed: {odds} risk.")
        await self._wait_for_change(seq)

    def _think(self, view: list[str], mines: int) -> tuple[Solver, Certain]:
        try:
            if self._solver:
                self._solver.see(view)
                return self._solver, self._solver.certain()
        except Contradiction:
            pass  # the server's store went back in time
        self._solver = Solver(view, mines)
        return self._solver, self._solver.certain()

    async def _dig(self, cell: Cell, only_if_left: int | None = None) -> None:
        room = self._room
        if room.round == self._round and room.board[cell] == FLAG:
            await room.flag(*cell, on=False)
        # The client guards a move with the room as it is now, so the check must be just as fresh.
        if room.round == self._round and only_if_left in (None, room.left):
            self._place = cell
            await room.reveal(*cell)

    async def _flag(self, cell: Cell) -> None:
        if self._room.round == self._round:
            self._place = cell
            await self._room.flag(*cell)

    async def _wait_for_change(self, seq: int) -> None:
        await self._room.wait_until(lambda: self._room.seq != seq, math.inf)
