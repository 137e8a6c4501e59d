"""A summary takes a few boards' worth of memory, whatever was played."""

import asyncio
import pickle
import random
from functools import partial

import pytest
from cachetools import LRUCache

from sweeproom.limits.rates import ClientLimits, RateLimits
from sweeproom.modes.rounds.history import archive, summary
from sweeproom.modes.rounds.queries import ended_round
from sweeproom.options import read_options
from sweeproom.protocol.incoming import Flag, Restart, Reveal
from sweeproom.protocol.settings import NewRoom
from sweeproom.rooms.requests import HttpMessage, Query
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rules.board import grid
from sweeproom.solver.post_mortem import Hits, examine_all
from sweeproom.web.context import Context
from sweeproom.workers.cache import keep
from tests.support.memory import traced

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

SIDE = 400
CELLS = SIDE * SIDE
STRIPES = ["MHHH" * (SIDE // 4)] * SIDE
# Each flood changes every row, so no two of the views before the hits share any.
HITS = [
    Reveal(row=row, col=col)
    for i in range(SIDE // 4 - 1)
    for row, col in [(SIDE // 2, 4 * i + 2), (i, 0)]
]


@pytest.fixture
async def context():
    """With no sockets, and no threads but its own, so that all memory traced is the server's."""
    context = Context(read_options({"store": "memory://", "no_rate_limits": True}))
    yield context
    await context.registry.stop()


async def played(context, moves, board=STRIPES):
    """An ended round, as `Archive` takes it."""
    limits = ClientLimits(RateLimits(context.options), "")
    nobody, future = Caller(limits), asyncio.get_running_loop().create_future
    room, token = await context.boards.create(
        context.registry, NewRoom(board=board, lives=None), nobody
    )
    requests = [HttpMessage(future(), Caller(limits, token), move) for move in [*moves, Restart()]]
    for request in [*requests, asked := Query(future(), nobody, partial(ended_round, number=1))]:
        await context.registry.submit(room, request)
    return room, await asked.answer


@pytest.mark.parametrize(
    "moves",
    [HITS, [HITS[0], *(Flag(row=n // 50, col=300 + n % 50) for n in range(15_000))]],
    ids=["hits", "flags"],
)
async def test_working_one_out_takes_a_few_boards(context, moves):
    ended = await played(context, moves)
    with traced() as measure:
        worked_out = await context.boards.history.summarize(*ended)
        kept, peak = measure()
    assert peak < 16 * CELLS
    assert kept < 6 * CELLS
    assert len(pickle.dumps(worked_out.unexamined)) < 4 * CELLS


async def test_a_page_of_moves_builds_no_board_and_keeps_nothing(context):
    ended = await played(context, HITS)
    with traced() as measure:
        assert (
            await context.boards.history.moves(
                *ended, 100, 1, None, ClientLimits(context.rates, "")
            )
        ).next == 101
        kept, _ = measure()
    assert kept < CELLS / 4


def test_the_solver_holds_one_view_at_a_time():
    hits = Hits(SIDE, SIDE)
    for i in range(40):  # a zero with hidden neighbours, so that each verdict is quick
        hits.open([(row, 4 * i + 2, "0") for row in range(SIDE)])
        hits.add((i, 0))
    with traced() as measure:
        verdicts = examine_all(hits, CELLS // 4, seconds=600)
        _, peak = measure()
    assert [verdict.cause for verdict in verdicts] == ["safe_move"] * 40
    assert peak < 12 * CELLS
    assert [verdict.cause for verdict in examine_all(hits, 1, seconds=0)] == ["unknown"] * 40


def test_each_hit_has_the_view_before_it():
    chance, view, hits, expected = random.Random(1), grid.blank(7, 9), Hits(7, 9), []
    for _ in range(50):
        row, col = chance.randrange(7), chance.randrange(9)
        if chance.random() < 0.3:
            hits.add((row, col))
            expected.append((view.copy(), (row, col)))
        else:
            runs = [(row, col, "".join(chance.choices("012X", k=chance.randint(1, 9 - col))))]
            hits.open(runs)
            grid.paint(view, runs)
    assert list(hits) == expected


@pytest.mark.parametrize(
    "board", [STRIPES[:100], ["MH0H" * (SIDE // 4)] * 10], ids=["hidden", "open"]
)
async def test_the_cache_holds_no_more_bytes_than_it_may(context, board, monkeypatch):
    rounds = [await played(context, HITS[1:6:2], board) for _ in range(8)]
    most = 3 * (await context.boards.history.summarize(*rounds[0])).size()
    monkeypatch.setattr(archive, "CACHE_BYTES", most)
    history = archive.Archive(context.services)
    with traced() as measure:
        for ended in rounds:
            await history.summarize(*ended)
        kept, _ = measure()
    assert most / 4 < kept < most * 1.05  # the rest is Python's own free lists


def test_the_least_recently_used_go_first():
    cache = LRUCache(10, len)
    for key, size in [("a", 4), ("b", 4), ("b", 5), ("huge", 11)]:
        keep(cache, key, "x" * size)
    cache.get("a")
    keep(cache, "c", "xxx")
    assert sorted(cache) == ["a", "c"]
    assert cache.currsize == 7


async def test_the_work_is_shared_and_stops_with_its_last_asker(context, monkeypatch):
    ended, counted, count = await played(context, HITS), [], summary.Summarizer._count
    monkeypatch.setattr(archive, "STEP_SECONDS", 0)
    monkeypatch.setattr(summary.Summarizer, "_count", lambda *both: counted.append(count(*both)))

    async def cancel_after(moves, asker):
        while len(counted) < moves:
            await asyncio.sleep(0)
        asker.cancel()

    first, second = (
        asyncio.create_task(context.boards.history.summarize(*ended)) for _ in range(2)
    )
    await cancel_after(5, first)
    assert len((await second).ended.post_mortem) == len(HITS) // 2
    assert len(counted) == len(HITS)

    ended, others = await played(context, HITS), asyncio.all_tasks()
    counted.clear()
    await cancel_after(5, asyncio.create_task(context.boards.history.summarize(*ended)))
    await asyncio.wait(asyncio.all_tasks() - others)
    assert len(counted) < 10
