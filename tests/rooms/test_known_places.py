"""A newcomer is shown where the others are."""

import pytest

pytestmark = pytest.mark.anyio


async def places(room, token=None):
    newcomer = await room.join(token, cursors=1)
    heard = await newcomer.catch_up()
    return sorted(place for each in heard if each["type"] == "cursors" for place in each["cursors"])


async def rest_cursor(player, watcher, row, col):
    await player.send("cursor", row=row, col=col)
    while [player.id, row, col] not in (await watcher.expect("cursors"))["cursors"]:
        pass


async def test_a_place_is_the_last_cursor_or_else_the_last_move(server):
    room = await server.room()
    ada, bo, cy = await room.join(cursors=1), await room.join(), await room.join()
    assert await places(room) == []
    await rest_cursor(ada, ada, 1, 2)
    await ada.flag(9, 9)
    await bo.flag(3, 4)
    await cy.flag(5, 6)
    await cy.socket.close()
    while (await ada.expect("player"))["player"]["online"]:
        pass

    assert await places(room) == [[ada.id, 1, 2], [bo.id, 3, 4]]
    assert await places(room, ada.token) == [[bo.id, 3, 4]]
    assert await (await room.join()).catch_up() == []


async def test_a_new_round_has_no_places(server):
    room = await server.room()
    ada = await room.join(cursors=1)
    await rest_cursor(ada, ada, 15, 15)
    await ada.flag(15, 15)
    await ada.send("cursor", row=14, col=14)
    await ada.ask("restart", settings={"preset": "beginner"})
    assert await places(room) == []
    await rest_cursor(ada, ada, 0, 0)
    assert await places(room) == [[ada.id, 0, 0]]


async def test_a_node_that_heard_no_cursor_learns_them(two_nodes):
    here, there = await two_nodes()
    ada = await here.join(cursors=1)
    await rest_cursor(ada, ada, 1, 2)
    bo = await there.join(cursors=1)
    assert (await bo.expect("cursors"))["cursors"] == [[ada.id, 1, 2]]
    assert await places(there) == [[ada.id, 1, 2]]
