"""Appends that report to a callback, on every store, and the batching behind them."""

import asyncio
import threading

import pytest

from sweeproom.store.batching import Batcher
from sweeproom.store.interface import StoreError
from tests.store.test_stores import after, fill
from tests.support.players import until

pytestmark = pytest.mark.anyio


async def test_a_callback_runs_once_on_the_loop_after_the_call_returns(store):
    (first,) = await fill(store, "a", 1)
    entry, results = after(first), []

    def done(landed):
        results.append((landed, threading.current_thread(), asyncio.get_running_loop()))

    store.submit_append("a", first.head, entry, done)
    store.submit_append("a", first.head, after(first), done)
    assert results == []
    await until(lambda: len(results) > 1)
    assert await store.load("a") == (None, [first, entry])
    here = threading.current_thread(), asyncio.get_running_loop()
    assert results == [(True, *here), (False, *here)]


async def test_a_callback_may_append_again_and_one_that_fails_strands_nobody(store):
    log, (other,) = await fill(store, "a", 1), await fill(store, "b", 1)
    faults, results = [], []
    asyncio.get_running_loop().set_exception_handler(lambda _, fault: faults.append(fault))

    def go_on(landed):
        results.append(landed)
        if len(log) < 5:
            log.append(after(log[-1]))
            store.submit_append("a", log[-2].head, log[-1], go_on)

    store.submit_append("b", other.head, after(other), lambda _: 1 / 0)
    go_on(True)
    await until(lambda: len(results) == 5)
    assert results == [True] * 5
    assert await store.load("a") == (None, log)
    assert [type(fault["exception"]) for fault in faults] == [ZeroDivisionError]


async def test_batches_go_one_at_a_time_and_those_behind_a_failure_fail_too():
    sent, replies = [], []
    batcher = Batcher(sent.append, most=2)
    for request in "ab":
        batcher.submit(request, replies.append)
        await asyncio.sleep(0)
        batcher.complete([request.upper()])
    for request in "cdefg":
        batcher.submit(request, replies.append)
    await asyncio.sleep(0)
    batcher.complete("CD")
    await asyncio.sleep(0)
    assert sent == [["a"], ["b"], ["c", "d"], ["e", "f"]]

    batcher.complete(StoreError("down"))
    await batcher.drain()
    assert replies[:4] == list("ABCD")
    assert [type(reply) for reply in replies[4:]] == [StoreError] * 3
