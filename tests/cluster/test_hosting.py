"""A host's powers over real sockets: on another node, and after a restart."""

import pytest

from tests.support.players import until
from tests.support.servers import Forwarded, Room, run_server
from tests.support.worlds import World

pytestmark = pytest.mark.anyio

WALL = ["HH", "MM", "HH", "HH"]
ADMIN = "an-admin-token-for-these-tests-only"


@pytest.fixture
async def nodes(redis_url, serve):
    here, there = (serve(store=redis_url, admin_token=ADMIN) for _ in range(2))
    room = await here.room(WALL)
    return room, Room(there, room.id, room.token)


async def test_a_ban_cuts_a_seat_on_another_node_and_keeps_it_out(nodes):
    here, there = nodes
    host, eve, bo = await here.host(), await there.join(), await there.join()
    await eve.ask("chat", text="spam")
    await host.ask("kick", player=eve.id, ban=True, purge=True)
    assert await eve.last_words() == ("kicked", 4403)
    assert ((await bo.expect("room"))["bans"], (await bo.next())["purged"]) == (1, True)
    for node in nodes:
        assert await (await node.knock(watch=1)).last_words() == ("forbidden", 4403)
        assert (await node.post("ping")).status_code == 403
        assert (await node.join(bo.token)).welcome["chat"] == []


@pytest.mark.parametrize(
    ("power", "attempt"),
    [
        ({"type": "mute", "player": "p2"}, {"type": "chat", "text": "spam"}),
        ({"type": "role", "player": "p2", "role": "spectator"}, {"type": "restart"}),
        ({"type": "role", "player": "p2", "role": "spectator"}, {"type": "role", "role": "player"}),
    ],
)
async def test_a_seat_on_another_node_is_stopped_at_once(nodes, power, attempt):
    here, there = nodes
    eve = await there.join()
    assert (await here.post(token=ADMIN, **power)).json()["by"] == "admin"
    assert (await eve.ask(**attempt))["code"] == "forbidden"


async def test_a_newcomer_is_not_shown_a_muted_cursor(nodes):
    here, there = nodes
    host, eve = await here.host(cursors=1), await there.join()
    await eve.flag(1, 0)
    await eve.send("cursor", row=0, col=0)
    await host.expect("cursors")
    await host.ask("mute", player=eve.id)
    newcomer = await here.join(cursors=1)
    assert [each for each in await newcomer.catch_up() if each["type"] == "cursors"] == []


async def test_slow_chat_and_a_closed_room_hold_on_every_node(nodes):
    here, there = nodes
    eve, admin = await there.join(), await here.join(ADMIN)
    await admin.ask("rules", slow=600)
    await admin.ask("lock", closed=True)
    await eve.ask("chat", text="one")
    assert (await here.post("chat", eve.token, text="two")).status_code == 429
    assert await (await there.knock()).last_words() == ("forbidden", 4403)
    await eve.reveal(1, 0)
    for path in ("", "/rounds", "/rounds/1", "/rounds/1/moves", "/rounds/1/board"):
        for token, status in [(None, 403), (eve.token, 200), (ADMIN, 200)]:
            response = await there.server.http("GET", f"/api/rooms/{there.id}{path}", token)
            assert response.status_code == status
    assert (await there.server.http("GET", f"/r/{there.id}")).status_code == 200


async def reach(room, seat):
    path = f"/api/rooms/{room.id}/players/{seat}/ban"
    return (await room.server.http("GET", path, room.token)).json()["covers"]


async def test_an_away_seat_is_banned_by_its_ipv6_network_after_its_node_is_replaced(
    redis_url, serve
):
    with run_server(store=redis_url) as first:
        room = await first.room(WALL, strict=True, slow=1)
        eve = await room.on(Forwarded(first, "2001:db8::1")).join()
        await first.hang_up()
        second = serve(store=redis_url)
        await until(lambda: second.context.services.addresses.notes)
    room = room.on(second)
    assert await reach(room, eve.id) == "address"
    await room.post("kick", room.token, player=eve.id, ban=True)
    neighbour = await room.on(Forwarded(second, "2001:db8::2")).knock()
    assert await neighbour.last_words() == ("forbidden", 4403)
    welcome = (await room.on(Forwarded(second, "2001:db8:0:1::1")).join()).welcome
    assert (welcome["strict"], welcome["slow"], welcome["bans"]) == (True, 1, 1)


@pytest.mark.parametrize("store_address", ["sqlite", "redis"], indirect=True)
async def test_a_ban_outlasts_a_restart_and_an_address_is_known_again_on_return(
    store_address, serve
):
    with run_server(store=store_address, idle_seconds=0.01) as first:
        room = await first.room(WALL)
        eve, bo = [await room.on(Forwarded(first, f"192.0.2.{n}")).join() for n in (1, 2)]
        await first.hang_up()
        await first.until_metric("rooms", 0)
        assert (await room.post("kick", room.token, player=eve.id, ban=True)).status_code == 200
    room = room.on(second := serve(store=store_address))
    assert await (await room.on(Forwarded(second, "192.0.2.1")).knock()).last_words() == (
        "forbidden",
        4403,
    )
    assert await reach(room, bo.id) == "nothing"
    await room.join(bo.token)
    assert await reach(room, bo.id) == "address"


async def test_a_freeze_covers_a_new_seat_on_another_node(redis_url, serve):
    here, there = (serve(store=redis_url) for _ in range(2))
    ada = await (world := await World.create(here)).join()
    frozen_until = (await ada.reveal(*ada.in_reach("X")[0]))["frozen_until"]
    await ada.ask("chat", text="which reaches the other node after the freeze does")
    assert (await world.on(there).join()).welcome["frozen_until"] == frozen_until
    assert not (await world.on(Forwarded(there, "192.0.2.1")).join()).welcome["frozen_until"]
