"""Ended rounds, read back from the log."""

import asyncio
from bisect import bisect_right
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from sweeproom.protocol.outgoing import EndedRound, MovesPage, Update
from sweeproom.refusal import Refusal
from sweeproom.rooms import views
from sweeproom.rooms.events import Moved
from sweeproom.rooms.findings import LONG_JOB
from sweeproom.rooms.house import House
from sweeproom.rooms.recap import Recap, events_of
from sweeproom.rooms.state import Chapter, RoomState
from sweeproom.rooms.workbench import aside, sized
from sweeproom.solver.post_mortem import examine_all
from sweeproom.store.interface import Record

_ENTRIES_AT_ONCE = 100
_RUNS_IN_A_PAGE = 100_000
_RECAPS_KEPT = 16


def ended_chapter(state: RoomState, number: int, keep_rounds: int) -> Chapter:
    if number == state.chapter.number and not state.round.over:
        raise Refusal("round_unfinished", f"Round {number} is not over yet. Ask when it is.")
    for chapter in state.ended_chapters(keep_rounds):
        if chapter.number == number:
            return chapter
    raise _no_round(number)


class History:
    """A whole room asks for its round's summary at once, so recent ones are worked out once."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._recaps: dict[tuple[str, int, int | None], asyncio.Task[Recap]] = {}
        self._examining: dict[Recap, asyncio.Task[None]] = {}

    async def recap(self, room: str, chapter: Chapter) -> Recap:
        key = (room, chapter.number, chapter.ended_at)  # a rollback may have it end again
        task = self._recaps.pop(key, None)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = asyncio.create_task(self._work_out(room, chapter))
        self._recaps[key] = task
        if len(self._recaps) > _RECAPS_KEPT:
            del self._recaps[next(iter(self._recaps))]
        return task.result() if task.done() else await asyncio.shield(task)

    async def summary(self, room: str, chapter: Chapter) -> EndedRound:
        """With its post-mortem. If the solver cannot help just now, the next asker tries again."""
        recap = await self.recap(room, chapter)
        if recap.unexamined:
            if recap not in self._examining:
                self._examining[recap] = asyncio.create_task(self._examine(recap))
            await asyncio.shield(self._examining[recap])
        return recap.summary

    async def moves(self, room: str, chapter: Chapter, after: int, limit: int) -> MovesPage:
        recap = await self.recap(room, chapter)
        mark = max(bisect_right(recap.bookmarks, after, key=lambda mark: mark[0]) - 1, 0)
        page: list[Update] = []
        runs = 0

        def fill(entries: list[Record]) -> bool:
            nonlocal runs
            for event in (event for entry in entries for event in events_of(chapter, entry)):
                if isinstance(event, Moved) and event.seq > after:
                    page.append(views.update(event))
                    runs += len(event.outcome.cells)
                    if len(page) == limit or runs > _RUNS_IN_A_PAGE:
                        return True
            return False

        async for entries in self._entries(room, chapter, recap.bookmarks[mark][1]):
            if await sized(recap.summary.rows * recap.summary.cols, partial(fill, entries)):
                break
        return MovesPage(page, page[-1].seq if page and page[-1].seq < recap.last_seq else None)

    async def _examine(self, recap: Recap) -> None:
        ended, seconds = recap.summary, self._house.options.solver_seconds / 5
        job = partial(examine_all, list(recap.unexamined.values()), ended.mines, seconds)
        try:
            with suppress(Refusal):
                long = ended.rows * ended.cols > LONG_JOB
                recap.conclude(await self._house.solvers.run(job, long=long))
        finally:
            del self._examining[recap]

    async def _work_out(self, room: str, chapter: Chapter) -> Recap:
        recap = Recap(chapter)
        async for entries in self._entries(room, chapter, chapter.first_entry):
            await aside(partial(recap.feed, entries))
        await aside(recap.finish)
        return recap

    async def _entries(
        self, room: str, chapter: Chapter, first: int
    ) -> AsyncIterator[list[Record]]:
        assert chapter.last_entry, "the round has ended"
        for start in range(first, chapter.last_entry + 1, _ENTRIES_AT_ONCE):
            numbers = range(start, min(start + _ENTRIES_AT_ONCE, chapter.last_entry + 1))
            with self._house.outage.refusing():
                entries = await self._house.store.entries(room, numbers)
            if len(entries) != len(numbers):  # it was let go while it was being read
                raise _no_round(chapter.number)
            yield entries


def _no_round(number: int) -> Refusal:
    return Refusal("no_round", f"Round {number} is not kept: it was never played, or is too old.")
