"""`/readyz`, which every page asks before it reconnects."""

import asyncio

import pytest

from sweeproom.engine.store_health import Readiness, StoreHealth
from sweeproom.refusal import Refusal
from sweeproom.store.interface import StoreError
from sweeproom.store.sqlite.store import SqliteStore

pytestmark = pytest.mark.anyio


class CountingStore(SqliteStore):
    checks = 0

    async def check(self):
        self.checks += 1
        await super().check()


@pytest.fixture
async def store(tmp_path):
    store = CountingStore(tmp_path / "rooms.db")
    await store.open()
    yield store
    await store.close()


async def test_those_who_ask_together_share_a_check_that_none_can_cancel(store, monkeypatch):
    monkeypatch.setattr("sweeproom.engine.store_health.FRESH_SECONDS", 0)
    readiness = Readiness(store, StoreHealth())
    first, *rest = [asyncio.create_task(readiness.check()) for _ in range(100)]
    await asyncio.sleep(0)
    first.cancel()
    await asyncio.gather(*rest)
    assert store.checks == 1
    await readiness.check()
    assert store.checks == 2


async def test_a_pass_is_reused_until_a_write_fails_and_a_failure_never_is(store, monkeypatch):
    monkeypatch.setattr("sweeproom.engine.store_health.FRESH_SECONDS", 600)
    readiness = Readiness(store, store_health := StoreHealth())
    await readiness.check()
    await readiness.check()
    assert store.checks == 1

    await store.close()
    store_health.refusal(StoreError("A move could not be stored."))
    with pytest.raises(Refusal):
        await readiness.check()
    await store.open()
    await readiness.check()
    await readiness.check()
    assert store.checks == 3


async def test_a_node_that_has_just_lost_redis_is_not_ready(serve, cluster):
    server = serve(store=cluster.redis.url)
    assert (await server.http("GET", "/readyz")).status_code == 200
    cluster.redis.kill()
    assert (await server.http("GET", "/readyz")).status_code == 503
