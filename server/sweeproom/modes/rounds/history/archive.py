"""Ended rounds, read back from the log."""

from collections.abc import AsyncGenerator, Hashable, Iterator
from contextlib import aclosing, suppress
from functools import partial
from time import perf_counter

from cachetools import LRUCache

from sweeproom.modes.rounds import views
from sweeproom.modes.rounds.events import Moved
from sweeproom.modes.rounds.history.round_log import RoundLog
from sweeproom.modes.rounds.history.summary import Summarizer, Summary
from sweeproom.modes.rounds.history.team_logs import TeamLogs, check_team
from sweeproom.modes.rounds.jobs import LONG_JOB
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.protocol.outgoing import Update
from sweeproom.protocol.replies import EndedRound, MovesPage
from sweeproom.refusal import Refusal
from sweeproom.rooms.services import RoomServices
from sweeproom.solver.post_mortem import Verdict, examine_all
from sweeproom.workers.cache import SingleFlight, keep
from sweeproom.workers.thread import Payer, billed, in_thread

CACHE_BYTES = 32 * 2**20
STEP_SECONDS = 0.01  # then other rooms get the worker thread, and a cancellation takes effect

_RUNS_IN_A_PAGE = 100_000


class Archive:
    """A whole room asks for its round at once, so what is worked out for one is kept a while."""

    def __init__(self, services: RoomServices) -> None:
        self._services = services
        self._summaries = LRUCache[Hashable, Summary](CACHE_BYTES, Summary.size)
        self._team_logs = LRUCache[Hashable, TeamLogs](CACHE_BYTES, lambda logs: logs.size)
        self._working_out = SingleFlight[Summary]()
        self._examining = SingleFlight[Summary]()
        self._sorting = SingleFlight[TeamLogs]()

    async def summarize(
        self, room: str, record: RoundRecord, payer: Payer | None = None
    ) -> Summary:
        key = _key(room, record)
        if summary := self._summaries.get(key):
            return summary
        if payer:
            payer.check_work()
        return await self._working_out.run(key, partial(self._work_out, room, record, payer))

    async def ended_round(
        self, room: str, record: RoundRecord, payer: Payer | None = None
    ) -> EndedRound:
        """With its post-mortem. If the solver cannot help just now, the next asker tries again."""
        key, summary = _key(room, record), await self.summarize(room, record, payer)
        if summary.unexamined:
            summary = await self._examining.run(key, partial(self._examine, key, summary, payer))
        return summary.ended

    async def moves(
        self, room: str, record: RoundRecord, after: int, limit: int, team: str | None, payer: Payer
    ) -> MovesPage:
        """The moves of a race are those of `team`, or else of the best."""
        check_team(record, team)
        payer.check_work()
        if not record.teams:
            return await _page(
                RoundLog(self._services, room, record, payer).moves(after), after, limit
            )
        key, sort = _key(room, record), partial(self._sort, room, record, payer)
        logs = self._team_logs.get(key) or await self._sorting.run(key, sort)
        return await _page(logs.moves(team or next(iter(record.teams)), after, payer), after, limit)

    async def _examine(self, key: Hashable, summary: Summary, payer: Payer | None) -> Summary:
        ended, boards = summary.ended, summary.unexamined
        seconds = self._services.options.solver_seconds / 5 / len(boards)
        with suppress(Refusal):
            long = ended.rows * ended.cols > LONG_JOB
            verdicts: list[Verdict] = []
            for hits in boards:
                job = partial(examine_all, hits, ended.mines, seconds)
                verdicts += await self._services.solvers.run(job, payer=payer, slow=True, long=long)
            summary = summary.with_verdicts(verdicts)
            keep(self._summaries, key, summary)
        return summary

    async def _work_out(self, room: str, record: RoundRecord, payer: Payer | None) -> Summary:
        await self._go_over(room, record, summarizer := Summarizer(record), payer)
        keep(self._summaries, _key(room, record), summarizer.summary)
        return summarizer.summary

    async def _sort(self, room: str, record: RoundRecord, payer: Payer) -> TeamLogs:
        await self._go_over(room, record, logs := TeamLogs(record), payer)
        keep(self._team_logs, _key(room, record), logs)
        return logs

    async def _go_over(
        self, room: str, record: RoundRecord, reader: Summarizer | TeamLogs, payer: Payer | None
    ) -> None:
        async for entries in RoundLog(self._services, room, record, payer).batches():
            await _in_steps(reader.feed(entries), payer)
        await _in_steps(reader.finish(), payer)


def _key(room: str, record: RoundRecord) -> Hashable:
    return room, record.number, record.ended_at  # a rollback may have it end again


async def _page(moves: AsyncGenerator[Moved, None], after: int, limit: int) -> MovesPage:
    page: list[Update] = []
    runs = 0
    async with aclosing(moves):
        async for move in moves:
            if len(page) == limit or runs > _RUNS_IN_A_PAGE:
                return MovesPage(page, page[-1].seq)
            if move.seq > after:
                page.append(views.update(move))
                runs += len(move.outcome.cells)
    return MovesPage(page, None)


async def _in_steps(steps: Iterator[None], payer: Payer | None) -> None:
    def has_more() -> bool:
        deadline = perf_counter() + STEP_SECONDS
        return any(perf_counter() >= deadline for _ in steps)

    while await in_thread(partial(billed, has_more, payer), payer):
        pass
