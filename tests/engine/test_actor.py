"""The actor, with no game: its state is a list of numbers, and each request adds one."""

import asyncio
import threading
from dataclasses import dataclass, field

import msgspec
import pytest

from sweeproom.engine.actor import STOPPING, Actor, TooHeavy
from sweeproom.engine.codec import pack, unpack
from sweeproom.engine.outbox import Outbox
from sweeproom.engine.services import Services
from sweeproom.limits.memory import MemoryLimit
from sweeproom.store.interface import BEFORE_FIRST, Record, StoreError
from sweeproom.store.memory import MemoryStore
from tests.support.players import until

pytestmark = pytest.mark.anyio

HEAVY, OPTIONAL, FAULTY = 1000, 2000, 3000


class Codec:
    history = None

    def read_entry(self, data):
        return unpack(data, msgspec.msgpack.Decoder(list[int]))

    def restore(self, stored):
        records = filter(None, [stored.snapshot, *stored.tail])
        return [number for _, data in records for number in self.read_entry(data)], []


@dataclass
class Add:
    """Its answer is the list as it then stands, or the code of a refusal."""

    number: int
    answer: asyncio.Future = field(default_factory=asyncio.Future)
    payer = None

    def needs_log(self, shared):
        return True

    def dismiss(self, outbox, refusal, code):
        outbox.answer(self.answer, refusal.code)


class Turn:
    taken = optional_events = 0
    on_thread = skips_optional = False
    mark = b""

    def __init__(self, actor):
        self.actor, self.state, self.presence = actor, [*actor.state], actor.presence
        self.outbox, self.events = Outbox(), []
        self.made_on = threading.current_thread()

    def decide(self, batch, store_failure=None):
        for request in batch:
            self.taken += 1
            assert request.number != FAULTY
            if request.number == HEAVY and not self.on_thread:
                raise TooHeavy(None)
            assert self.made_on is threading.current_thread(), "or its time would be old"
            self.actor.threads.add(self.made_on)
            if not (store_failure or (request.number == OPTIONAL and self.skips_optional)):
                self.optional_events += request.number == OPTIONAL
                self.events.append(request.number)
                self.state.append(request.number)
            answer = store_failure.code if store_failure else [*self.state]
            self.outbox.answer(request.answer, answer)

    def replay(self, missed, elsewhere):
        self.state += [number for entry in missed for number in entry.events]
        self.actor.missed += missed

    def discard(self):
        self.actor.discarded += 1


class Numbers(Actor):
    def __init__(self, id, services):
        super().__init__(id, services, Codec())
        self.threads, self.missed, self.discarded = set(), [], 0
        self.task = asyncio.create_task(self.run())

    def add(self, number):
        self.inbox.put(request := Add(number))
        return request.answer

    def new_turn(self):
        return Turn(self)

    def size(self):
        return len(self.state) + 1

    async def save(self):
        await self.journal.save(pack(self.state), [])


class SlowStore(MemoryStore):
    """An append waits until `gate` is open, and then meets the `fault`, if there is one."""

    def __init__(self):
        super().__init__()
        self.gate, self.appends, self.fault = asyncio.Event(), 0, None
        self.gate.set()

    async def append(self, room, expected, entry, mark=b""):
        self.appends += 1
        await self.gate.wait()
        landed = self.fault != "before" and await super().append(room, expected, entry)
        if self.fault:
            raise StoreError("The disk has gone.")
        return landed


@pytest.fixture
def store():
    return SlowStore()


@pytest.fixture
async def start(store):
    actors = []

    async def start(id="numbers", idle_seconds=600):
        await store.create(id, Record(BEFORE_FIRST.next(), pack([])), 0)
        services = Services(store, MemoryLimit(10**6, is_shared=False), idle_seconds=idle_seconds)
        actors.append(Numbers(id, services))
        return actors[-1]

    yield start
    store.gate.set()
    for actor in actors:
        actor.stop(STOPPING)
        await actor.task


async def log_of(store):
    return [Codec().read_entry(data) for _, data in (await store.load("numbers")).tail[1:]]


async def test_nobody_is_told_and_nothing_is_adopted_until_the_entry_is_stored(store, start):
    actor = await start()
    store.gate.clear()
    answer = actor.add(1)
    await until(lambda: store.appends)
    assert (answer.done(), actor.state) == (False, [])
    store.gate.set()
    assert await answer == actor.state == [1]
    assert await log_of(store) == [[1]]


async def test_what_comes_during_an_append_is_one_batch(store, start):
    actor = await start()
    store.gate.clear()
    actor.add(1)
    await until(lambda: store.appends)
    answers = [actor.add(number) for number in (2, 3, 4)]
    store.gate.set()
    assert await asyncio.gather(*answers) == [[1, 2], [1, 2, 3], [1, 2, 3, 4]]
    assert await log_of(store) == [[1], [2, 3, 4]]


async def test_no_request_waits_for_a_timer_however_many_actors_are_busy(start, monkeypatch):
    actors = [await start(f"numbers-{number}") for number in range(8)]
    await asyncio.gather(*(actor.add(0) for actor in actors))
    loop = asyncio.get_running_loop()
    call_at = loop.call_at
    with monkeypatch.context() as patch:
        patch.setattr(
            loop, "call_at", lambda when, *rest, **more: call_at(when + 3600, *rest, **more)
        )
        patch.setattr("sweeproom.engine.actor.CROWDED_SECONDS", 3600)
        for number in range(1, 20):
            answers = await asyncio.gather(*(actor.add(number) for actor in actors))
    assert answers == [[*range(20)]] * 8


async def test_one_that_has_fallen_behind_catches_up_and_decides_again(store, start):
    first, second = await start(), await start()
    assert await first.add(1) == [1]
    assert await second.add(2) == [1, 2]
    assert await first.add(3) == [1, 2, 3]
    assert first.discarded == 1
    assert await log_of(store) == [[1], [2], [3]]


@pytest.mark.parametrize(("fault", "kept"), [("before", []), ("after", [1])])
async def test_a_failed_append_is_refused_and_never_made_twice(store, start, fault, kept):
    actor, store.fault = await start(), fault
    assert await actor.add(1) == "unavailable"
    assert actor.state == []
    store.fault = None
    assert await actor.add(2) == [*kept, 2]
    assert [entry.answered for entry in actor.missed] == [True] * len(kept)


async def test_a_request_goes_without_its_optional_event_if_the_store_fails(store, start):
    actor, store.fault = await start(), "before"
    assert await actor.add(OPTIONAL) == []


async def test_only_a_heavy_turn_goes_to_the_worker_thread(store, start):
    actor = await start()
    await actor.add(1)
    assert actor.threads == {threading.current_thread()}
    assert await asyncio.gather(actor.add(2), actor.add(HEAVY)) == [[1, 2], [1, 2, HEAVY]]
    assert len(actor.threads) == 2
    assert await log_of(store) == [[1], [2, HEAVY]]


async def test_a_stop_finishes_the_turn_in_hand_and_answers_the_rest(store, start):
    actor = await start()
    store.gate.clear()
    in_hand = actor.add(1)
    await until(lambda: store.appends)
    later = actor.add(2)
    actor.stop(STOPPING)
    store.gate.set()
    assert (await in_hand, await later) == ([1], "unavailable")


async def test_a_fault_ends_it_and_answers_everyone(store, start, caplog):
    actor = await start()
    assert await asyncio.gather(actor.add(1), actor.add(FAULTY)) == ["unavailable"] * 2
    await actor.task
    assert await log_of(store) == []
    assert caplog.messages == ["A room failed, and will be loaded again from the store."]
    caplog.clear()


async def test_an_idle_one_saves_a_snapshot_and_frees_its_memory(store, start):
    actor = await start(idle_seconds=0.01)
    await actor.add(1)
    await actor.task
    assert (await store.load("numbers")).tail == []
    assert actor.services.memory.total == 0
    assert await (await start()).add(2) == [1, 2]


async def test_one_that_was_never_created_says_so(store):
    services = Services(store, MemoryLimit(10**6, is_shared=False), idle_seconds=600)
    assert await Numbers("nothing", services).add(1) == "no_room"
