"""Appends that are made together, on every store, and the batching behind them."""

import asyncio

import pytest

from sweeproom.store.batching import Batcher
from sweeproom.store.interface import StoreError
from tests.store.test_stores import after, fill

pytestmark = pytest.mark.anyio


async def test_of_two_appends_after_one_entry_the_first_lands(store):
    (first,) = await fill(store, "a", 1)
    entries = after(first), after(first)
    assert await asyncio.gather(*(store.append("a", first.head, e) for e in entries)) == [
        True,
        False,
    ]
    assert await store.load("a") == (None, [first, entries[0]])


async def test_a_caller_that_gives_up_strands_nobody(store):
    (one,), (other,) = await fill(store, "a", 1), await fill(store, "b", 1)
    given_up = asyncio.ensure_future(store.append("a", one.head, after(one)))
    awaited = asyncio.ensure_future(store.append("b", other.head, after(other)))
    await asyncio.sleep(0)
    given_up.cancel()
    assert await awaited


async def test_batches_go_one_at_a_time_and_those_behind_a_failure_fail_too():
    sent, replies = [], []
    batcher = Batcher(sent.append, most=2)
    for request in "ab":
        replies.append(batcher.submit(request))
        await asyncio.sleep(0)
        batcher.complete([request.upper()])
    replies += map(batcher.submit, "cdefg")
    await asyncio.sleep(0)
    batcher.complete("CD")
    await asyncio.sleep(0)
    assert sent == [["a"], ["b"], ["c", "d"], ["e", "f"]]

    batcher.complete(StoreError("down"))
    await batcher.drain()
    assert [reply.result() for reply in replies[:4]] == list("ABCD")
    assert [type(reply.exception()) for reply in replies[4:]] == [StoreError] * 3


async def test_only_a_big_batch_makes_the_next_gather_for_more_than_one_pass():
    sent = []
    batcher = Batcher(sent.append, most=100)

    async def first_batch_of(*passes):
        """Submit so many requests in each pass of the loop, and say how many went together."""
        sent.clear()
        for count in passes:
            for request in range(count):
                batcher.submit(request)
            await asyncio.sleep(0)
        drained, answered = asyncio.ensure_future(batcher.drain()), 0
        while not drained.done():
            if answered < len(sent):
                answered += 1
                batcher.complete(sent[-1])
            await asyncio.sleep(0)
        return len(sent[0])

    assert await first_batch_of(8, 1, 1) == 8
    assert await first_batch_of(8) == 8
    assert await first_batch_of(1, 1, 1) == 3
    assert await first_batch_of(1, 1, 1) == 1
