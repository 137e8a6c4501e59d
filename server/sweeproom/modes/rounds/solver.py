"""A room's requests that are away with the solver, while the room plays on."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable

from sweeproom.engine.inbox import Inbox
from sweeproom.engine.member import Member
from sweeproom.modes.rounds.jobs import LONG_JOB, SolverJob, SolverResult
from sweeproom.protocol import incoming
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import (
    Disconnect,
    HttpMessage,
    Request,
    SocketMessage,
    is_passing,
    limits_of,
)
from sweeproom.solver.hints import Hint
from sweeproom.solver.no_guess import NoGuessFailed
from sweeproom.workers.solver_pool import Overran, SolverPool
from sweeproom.workers.thread import Payer

logger = logging.getLogger("sweeproom")

_NEED_THE_BOARD = (incoming.Move, incoming.Restart, incoming.Hint, incoming.Start)
_TALK = (incoming.Chat, incoming.Rename)
_OUTDATED = Refusal("stale", "The round has changed.")


class SolverQueue:
    """One at a time, so that no room can fill the solver's queue."""

    def __init__(
        self, inbox: Inbox[Request], solvers: SolverPool, round: Callable[[], int]
    ) -> None:
        self._inbox = inbox
        self._round = round
        self._solvers = solvers
        self._away: deque[tuple[SocketMessage | HttpMessage, SolverJob]] = deque()
        self._runner: asyncio.Task[None] | None = None
        # While a board is being laid: the requests that wait for it, and who sent them.
        self._held: list[Request] | None = None
        self._holders: set[Member] = set()
        self._talk_passes = False

    def __bool__(self) -> bool:
        return bool(self._away)

    def start(self, request: SocketMessage | HttpMessage, job: SolverJob) -> None:
        if job.lays_board:
            self._held, self._talk_passes = [], False
            self._holders = {request.member} if isinstance(request, SocketMessage) else set()
        self._away.append((request, job))
        if self._runner is None:
            self._runner = asyncio.create_task(self._run())

    def let_talk_pass(self) -> None:
        """The board is slow. Until now, a script could count on its replies coming in order."""
        self._talk_passes = True
        if talk := [request for request in self._held or [] if _is_talk(request)]:
            self._held = [request for request in self._held or [] if not _is_talk(request)]
            self._inbox.put_first(talk)

    def take(self, most: int) -> list[Request]:
        """The next batch, less the moves that need the board and what their senders say next."""
        waiting_since, batch = self._inbox.waiting_since, self._inbox.take(most)
        if self._held is None:
            return batch
        through: list[Request] = []
        for place, request in enumerate(batch):
            member = request.member if isinstance(request, SocketMessage | Disconnect) else None
            passes = is_passing(request) or (self._talk_passes and _is_talk(request))
            behind = member in self._holders and not passes
            if not (behind or isinstance(getattr(request, "message", None), _NEED_THE_BOARD)):
                through.append(request)
            elif through:  # some of those may be put back, and must not end up behind this one
                self._inbox.put_back(batch[place:], waiting_since)
                break
            else:
                self._held.append(request)
                self._holders.update([member] if member else [])
        return through

    def cancel(self) -> list[Request]:
        """Give up, and hand back every request that has had no answer."""
        if self._runner:
            self._runner.cancel()
        return [*(request for request, _ in self._away), *(self._held or [])]

    async def _run(self) -> None:
        last: SolverResult | None = None
        while self._away:
            request, job = self._away[0]
            if job.round != self._round():
                solved = SolverResult(job, _OUTDATED)
            elif last and last.job.is_like(job):
                solved = last
            else:
                solved = last = SolverResult(job, await self._solve(job, limits_of(request)))
            request.solved = solved
            self._away.popleft()
            held: list[Request] = []
            if job.lays_board:
                held, self._held = self._held or [], None
            if isinstance(solved.result, Refusal):  # or each impatient click would try again
                for later in held:
                    if isinstance(later, SocketMessage | HttpMessage) and type(
                        later.message
                    ) is type(request.message):
                        later.solved = solved
            self._inbox.put_first([request, *held])
        self._runner = None

    async def _solve(self, job: SolverJob, payer: Payer | None) -> bytes | Hint | Refusal:
        try:
            if job.quick_work and (found := await self._solvers.run(job.quick_work, payer=payer)):
                return found
            long = job.game.rows * job.game.cols > LONG_JOB
            return await self._solvers.run(job.work, payer=payer, slow=job.lays_board, long=long)
        except NoGuessFailed:
            return _no_board()
        except Overran as overran:
            return _out_of_time() if job.lays_board else overran
        except Refusal as refusal:
            return refusal
        except Exception:  # whatever it is, the request must have its answer
            logger.exception("The solver met a fault.")
            return Refusal("unavailable", "The solver met a fault. The server's log has the cause.")


def _is_talk(request: Request) -> bool:
    return isinstance(request, SocketMessage) and isinstance(request.message, _TALK)


def _no_board() -> Refusal:
    return Refusal(
        "no_guess_failed",
        "No board that needs no guess was found. Try another cell, or other settings.",
    )


def _out_of_time() -> Refusal:
    """The search gives up by itself on hopeless settings, so this says nothing of them."""
    return Refusal(
        "no_guess_failed",
        "The server ran out of time while laying the board. It may be busy, so try again.",
        retry_after=2,
        advice="A slow machine may need a higher `--solver-seconds` for a board this big.",
    )
