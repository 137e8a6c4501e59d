import pytest

from tests.support.servers import Room


@pytest.fixture
def two_nodes(redis_url, serve):
    """Make a room, and give it as each of two nodes serves it."""

    async def make(**settings):
        here, there = (serve(store=redis_url, no_rate_limits=True) for _ in range(2))
        room = await here.room(**settings)
        return room, Room(there, room.id, room.token)

    return make
