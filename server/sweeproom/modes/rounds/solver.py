"""A room's jobs for the solver."""

import asyncio
import logging
from functools import partial

from sweeproom.modes.rounds.jobs import LONG_JOB, NeedsSolver, SolverJob, SolverResult
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.phrases import phrase
from sweeproom.refusal import Refusal
from sweeproom.rooms.jobs import Job
from sweeproom.rooms.room import Room
from sweeproom.solver.hints import Hint
from sweeproom.solver.no_guess import NoGuessFailed
from sweeproom.workers.cache import SingleFlight
from sweeproom.workers.solver_pool import Overran
from sweeproom.workers.thread import Payer

logger = logging.getLogger("sweeproom")


class RoomSolver:
    """One job at a time, so that no room can fill the solver's queue."""

    def __init__(self, room: Room[RoundsState]) -> None:
        self._room = room
        self._solvers = room.services.solvers
        self._lock = asyncio.Lock()
        self._alike = SingleFlight[SolverResult]()

    async def run(self, waiting: Job) -> SolverResult:
        assert isinstance(waiting.need, NeedsSolver)
        job, request = waiting.need.job, waiting.request
        solved = await self._alike.run(job.key(), partial(self._in_turn, job, request.payer))
        if isinstance(solved.result, Refusal):  # or each impatient click would try again
            for later in waiting.held:
                if type(getattr(later, "message", None)) is type(getattr(request, "message", None)):
                    later.result = solved
        return solved

    async def _in_turn(self, job: SolverJob, payer: Payer | None) -> SolverResult:
        async with self._lock:
            if job.round != self._room.state.record.number:
                return SolverResult(job, Refusal("stale", "The round has changed."))
            return SolverResult(job, await self._solve(job, payer))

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


def _no_board() -> Refusal:
    return Refusal(
        "no_guess_failed",
        "No board that needs no guess was found. Try another cell, or other settings.",
        phrase("refused_no_board"),
    )


def _out_of_time() -> Refusal:
    """The search gives up by itself on hopeless settings, so this says nothing of them."""
    return Refusal(
        "no_guess_failed",
        "The server ran out of time while laying the board. It may be busy, so try again.",
        phrase("refused_out_of_time"),
        retry_after=2,
        advice="A slow machine may need a higher `--solver-seconds` for a board this big.",
    )
