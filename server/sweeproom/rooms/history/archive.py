"""Ended rounds, read back from the log."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial
from time import perf_counter

from sweeproom.engine.services import House
from sweeproom.protocol.outgoing import EndedRound, MovesPage
from sweeproom.refusal import Refusal
from sweeproom.rooms.history.round_log import RoundLog, no_round
from sweeproom.rooms.history.summary import Recap, Recapper
from sweeproom.rooms.model.state import Chapter, RoomState
from sweeproom.rooms.solving.jobs import LONG_JOB
from sweeproom.solver.post_mortem import examine_all
from sweeproom.workers.caching import SingleFlight, SizedCache
from sweeproom.workers.thread import aside

CACHE_BYTES = 32 * 2**20
STEP_SECONDS = 0.01  # then other rooms get the side thread, and a cancellation takes effect


def ended_chapter(state: RoomState, number: int, keep_rounds: int) -> Chapter:
    if number == state.chapter.number and not state.round.over:
        raise Refusal("round_unfinished", f"Round {number} is not over yet. Ask when it is.")
    for chapter in state.ended_chapters(keep_rounds):
        if chapter.number == number:
            return chapter
    raise no_round(number)


class History:
    """A whole room asks for its round's summary at once, so recent ones are worked out once."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._recaps = SizedCache[Recap](CACHE_BYTES)
        self._working_out = SingleFlight[Recap]()
        self._examining = SingleFlight[Recap]()

    async def recap(self, room: str, chapter: Chapter) -> Recap:
        key = _key(room, chapter)
        work = partial(self._work_out, room, chapter)
        return self._recaps.get(key) or await self._working_out.run(key, work)

    async def summary(self, room: str, chapter: Chapter) -> EndedRound:
        """With its post-mortem. If the solver cannot help just now, the next asker tries again."""
        key, recap = _key(room, chapter), await self.recap(room, chapter)
        if recap.unexamined:
            recap = await self._examining.run(key, partial(self._examine, key, recap))
        return recap.summary

    async def moves(self, room: str, chapter: Chapter, after: int, limit: int) -> MovesPage:
        return await RoundLog(self._house, room, chapter).page(after, limit)

    async def _examine(self, key: Hashable, recap: Recap) -> Recap:
        assert recap.unexamined
        ended, seconds = recap.summary, self._house.options.solver_seconds / 5
        job = partial(examine_all, recap.unexamined, ended.mines, seconds)
        with suppress(Refusal):
            long = ended.rows * ended.cols > LONG_JOB
            recap = recap.with_verdicts(await self._house.solvers.run(job, long=long))
            self._recaps.put(key, recap, recap.size())
        return recap

    async def _work_out(self, room: str, chapter: Chapter) -> Recap:
        recapper = Recapper(chapter)
        async for entries in RoundLog(self._house, room, chapter).batches():
            await _in_steps(recapper.feed(entries))
        await _in_steps(recapper.finish())
        self._recaps.put(_key(room, chapter), recapper.recap, recapper.recap.size())
        return recapper.recap


def _key(room: str, chapter: Chapter) -> Hashable:
    return room, chapter.number, chapter.ended_at  # a rollback may have it end again


async def _in_steps(steps: Iterator[None]) -> None:
    def has_more() -> bool:
        deadline = perf_counter() + STEP_SECONDS
        return any(perf_counter() >= deadline for _ in steps)

    while await aside(has_more):
        pass
