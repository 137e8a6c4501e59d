"""Ended rounds, read back from the log."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial
from time import perf_counter

from sweeproom.protocol.replies import EndedRound, MovesPage
from sweeproom.refusal import Refusal
from sweeproom.rooms.history.round_log import RoundLog
from sweeproom.rooms.history.summary import Summarizer, Summary
from sweeproom.rooms.model.state import RoundRecord
from sweeproom.rooms.services import RoomServices
from sweeproom.rooms.solving.jobs import LONG_JOB
from sweeproom.solver.post_mortem import Verdict, examine_all
from sweeproom.workers.caching import SingleFlight, SizedCache
from sweeproom.workers.thread import aside

CACHE_BYTES = 32 * 2**20
STEP_SECONDS = 0.01  # then other rooms get the worker thread, and a cancellation takes effect


class Archive:
    """A whole room asks for its round's summary at once, so recent ones are worked out once."""

    def __init__(self, services: RoomServices) -> None:
        self._services = services
        self._summaries = SizedCache[Summary](CACHE_BYTES)
        self._working_out = SingleFlight[Summary]()
        self._examining = SingleFlight[Summary]()

    async def summarize(self, room: str, record: RoundRecord) -> Summary:
        key = _key(room, record)
        work = partial(self._work_out, room, record)
        return self._summaries.get(key) or await self._working_out.run(key, work)

    async def ended_round(self, room: str, record: RoundRecord) -> EndedRound:
        """With its post-mortem. If the solver cannot help just now, the next asker tries again."""
        key, summary = _key(room, record), await self.summarize(room, record)
        if summary.unexamined:
            summary = await self._examining.run(key, partial(self._examine, key, summary))
        return summary.ended

    async def moves(
        self, room: str, record: RoundRecord, after: int, limit: int, team: str | None = None
    ) -> MovesPage:
        return await RoundLog(self._services, room, record, team).page(after, limit)

    async def _examine(self, key: Hashable, summary: Summary) -> Summary:
        ended, boards = summary.ended, summary.unexamined
        seconds = self._services.options.solver_seconds / 5 / len(boards)
        with suppress(Refusal):
            long = ended.rows * ended.cols > LONG_JOB
            verdicts: list[Verdict] = []
            for hits in boards:
                job = partial(examine_all, hits, ended.mines, seconds)
                verdicts += await self._services.solvers.run(job, long=long)
            summary = summary.with_verdicts(verdicts)
            self._summaries.put(key, summary, summary.size())
        return summary

    async def _work_out(self, room: str, record: RoundRecord) -> Summary:
        summarizer = Summarizer(record)
        async for entries in RoundLog(self._services, room, record).batches():
            await _in_steps(summarizer.feed(entries))
        await _in_steps(summarizer.finish())
        self._summaries.put(_key(room, record), summarizer.summary, summarizer.summary.size())
        return summarizer.summary


def _key(room: str, record: RoundRecord) -> Hashable:
    return room, record.number, record.ended_at  # a rollback may have it end again


async def _in_steps(steps: Iterator[None]) -> None:
    def has_more() -> bool:
        deadline = perf_counter() + STEP_SECONDS
        return any(perf_counter() >= deadline for _ in steps)

    while await aside(has_more):
        pass
