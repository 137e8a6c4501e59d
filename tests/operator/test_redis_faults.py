"""The operator's routes while Redis is in trouble."""

import pytest
import redis

from tests.support.servers import Room
from tests.support.services import Redis

pytestmark = pytest.mark.anyio

ADMIN = "the-admin-token"


@pytest.mark.parametrize("trouble", ["CONFIG SET maxmemory 1", "ACL SETUSER default -publish"])
async def test_rooms_are_listed_and_deleted_on_every_node(serve, tmp_path, trouble):
    service = Redis(tmp_path / "redis")
    with service, redis.Redis.from_url(service.url) as client:
        first, second = (serve(store=service.url, admin_token=ADMIN) for _ in range(2))
        await first.room(id="den")
        ada = await Room(second, "den", None).join()
        client.execute_command(*trouble.split())
        (room,) = (await first.http("GET", "/api/admin/rooms", ADMIN)).json()["rooms"]
        assert (room["id"], room["online"]) == ("den", 1)
        assert (await first.http("DELETE", "/api/admin/rooms/den", ADMIN)).status_code == 204
        assert await ada.last_words() == ("no_room", 4404)
