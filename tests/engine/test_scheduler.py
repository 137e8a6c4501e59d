import asyncio
from functools import partial

import pytest

from sweeproom.engine.scheduler import MANY_ROOMS, Scheduler
from tests.support.players import until

pytestmark = pytest.mark.anyio

AN_HOUR = 3600


def rooms(count):
    """The turns of so many rooms, and the list in which they note that they ran."""
    ran = []
    return [partial(ran.append, number) for number in range(count)], ran


async def take(scheduler, *turns):
    for turn in turns:
        scheduler.schedule(turn)
    await asyncio.sleep(0)


async def test_a_few_rooms_are_never_held_back():
    scheduler, (turns, ran) = Scheduler(AN_HOUR), rooms(MANY_ROOMS - 1)
    for turn in turns * 5:
        await take(scheduler, turn)
    assert ran == [*range(MANY_ROOMS - 1)] * 5


async def test_many_rooms_wait_for_the_end_of_the_interval():
    scheduler, (turns, ran) = Scheduler(AN_HOUR), rooms(MANY_ROOMS)
    for turn in turns * 2:
        await take(scheduler, turn)
    assert ran == [*range(MANY_ROOMS)]


async def test_rooms_that_waited_all_go_in_the_order_they_came():
    scheduler, (turns, ran) = Scheduler(0.01), rooms(MANY_ROOMS)
    await take(scheduler, *turns)
    await take(scheduler, *reversed(turns))
    await until(lambda: len(ran) == 2 * MANY_ROOMS)
    assert ran == [*range(MANY_ROOMS), *reversed(range(MANY_ROOMS))]


async def test_the_core_is_contended_only_once_a_second_room_has_had_a_turn():
    scheduler, ((first, second), _) = Scheduler(), rooms(2)
    await take(scheduler, first)
    await take(scheduler, first)
    assert not scheduler.is_contended
    await take(scheduler, second)
    assert scheduler.is_contended
