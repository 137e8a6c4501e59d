"""Everyone can see who may know the mines."""

import pytest

pytestmark = pytest.mark.anyio

WALL = ["HH", "MM", "HH", "HH"]


def choice(message):
    return message["settings"]["seeded"], message["settings"]["chosen_by"]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [({}, (False, None)), ({"seed": 0}, (True, "p1")), ({"board": WALL}, (False, "p1"))],
)
async def test_a_new_rooms_choice_is_its_hosts(serve, settings, expected):
    assert choice(await (await serve().room(**settings)).look()) == expected


async def test_a_seed_is_its_choosers_until_it_is_cleared(server):
    room = await server.room()
    ada = await room.join()
    assert choice(await ada.ask("restart", settings={"seed": "mine"})) == (True, ada.id)
    host = await room.host()
    assert choice(host.welcome) == (True, ada.id)
    for settings, expected in [
        ({}, (True, ada.id)),
        ({"lives": 3}, (True, ada.id)),
        ({"seed": None}, (False, None)),
        ({"seed": ""}, (True, host.id)),
        ({"preset": "expert"}, (False, None)),
    ]:
        assert choice(await host.ask("restart", settings=settings)) == expected, settings


async def test_a_seed_cannot_hide_who_chose_a_given_board(server):
    room = await server.room(seed=1)
    ada = await room.join()
    await ada.ask("restart", settings={"board": WALL})
    host = await room.host()
    for settings in [{}, {"seed": 5}, {"seed": None}]:
        assert choice(await host.ask("restart", settings=settings)) == (False, ada.id)
    assert choice(await host.ask("restart", settings={"preset": "expert"})) == (False, None)


async def test_another_node_and_the_ended_round_say_the_same(two_nodes):
    here, there = await two_nodes()
    await here.post("restart", settings={"seed": 1})
    await here.post("reveal", row=0, col=0)
    await here.post("restart", settings={"seed": None})
    ended = await there.server.http("GET", f"/api/rooms/{there.id}/rounds/2")
    assert choice(ended.json()) == (True, "guest")
