"""The host of a room made by API may never come."""

import pytest

pytestmark = pytest.mark.anyio


def unclaimed(view):
    return {seat["id"]: seat["unclaimed"] for seat in view["players"] if "unclaimed" in seat}


async def test_connecting_claims_the_seat_for_good(server):
    room = await server.room()
    ada = await room.join()
    await room.post("flag", row=0, col=0)
    assert unclaimed(ada.welcome) == unclaimed(await room.look()) == {"p1": True}
    await ada.catch_up()

    host = await room.host()
    (told,) = await ada.catch_up()
    seat = {"id": "p1", "name": "Player 1", "color": 0, "role": "player", "online": True}
    assert told["player"] == seat
    await host.socket.close()
    assert (await ada.expect("player"))["player"] == {**seat, "online": False}


@pytest.mark.parametrize(
    "message",
    [{"type": "ping"}, {"type": "flag", "row": 0, "col": 0}, {"type": "rename", "name": "Hal"}],
)
async def test_so_does_a_message_over_http(server, message):
    room = await server.room()
    ada = await room.join()
    await room.post("flag", room.token, row=99, col=99)
    assert unclaimed(await room.look()) == {"p1": True}
    assert (await room.post(token=room.token, **message)).status_code == 200
    view = await room.look()
    assert unclaimed(view) == {}
    assert view["players"][0]["name"] == message.get("name", "Player 1")
    assert "unclaimed" not in (await ada.next())["player"]


async def test_a_claim_reaches_other_nodes(two_nodes):
    here, there = await two_nodes()
    ada = await there.join()
    await here.post("ping", here.token)
    assert "unclaimed" not in (await ada.expect("player"))["player"]
