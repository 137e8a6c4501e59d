import asyncio
import threading

import pytest

from sweeproom.workers.solver_pool import SolverPool
from tests.support.servers import Room


@pytest.fixture
def two_nodes(redis_url, serve):
    """Make a room, and give it as each of two nodes serves it."""

    async def make(**settings):
        here, there = (serve(store=redis_url, no_rate_limits=True) for _ in range(2))
        room = await here.room(**settings)
        return room, Room(there, room.id, room.token)

    return make


@pytest.fixture
def solver_gate(monkeypatch):
    """While this event is cleared, no job reaches the solver."""
    gate, run = threading.Event(), SolverPool.run

    async def gated(self, job, **how):
        while not gate.is_set():
            await asyncio.sleep(0.005)
        return await run(self, job, **how)

    monkeypatch.setattr(SolverPool, "run", gated)
    gate.set()
    yield gate
    gate.set()
