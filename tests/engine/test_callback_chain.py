import asyncio

import pytest

from sweeproom.engine.callback_chain import CallbackChain

pytestmark = pytest.mark.anyio


def later(chain, step, *arguments):
    asyncio.get_running_loop().call_soon(chain.resume, step, *arguments)


async def test_only_a_deferred_step_runs_in_the_task():
    chain, tasks = CallbackChain(), []

    def callback():
        tasks.append(asyncio.current_task())
        chain.defer(awaiting)

    async def awaiting():
        await asyncio.sleep(0)
        tasks.append(asyncio.current_task())
        later(chain, chain.end)

    await chain.run(lambda: later(chain, callback))
    assert tasks == [None, asyncio.current_task()]


async def test_a_fault_in_a_callback_is_raised_in_the_task():
    chain = CallbackChain()
    with pytest.raises(ZeroDivisionError):
        await chain.run(lambda: later(chain, divmod, 1, 0))


async def test_no_step_is_taken_once_the_task_is_cancelled():
    chain, steps = CallbackChain(), []
    task = asyncio.create_task(chain.run(lambda: steps.append("first")))
    await asyncio.sleep(0)
    task.cancel()
    chain.resume(steps.append, "before the task has noticed")
    await asyncio.wait([task])
    chain.resume(steps.append, "after")
    assert steps == ["first"]
