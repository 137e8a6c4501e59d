import pytest

from sweeproom.store import store_at


@pytest.fixture
async def store(store_address):
    store = store_at(store_address)
    await store.open()
    yield store
    await store.close()
