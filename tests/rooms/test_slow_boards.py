"""`laying`: what a room is told while a no-guess board is in the works."""

import pytest

pytestmark = pytest.mark.anyio

IMPOSSIBLE = {"rows": 2, "cols": 5, "mines": 1, "no_guess": True}


@pytest.fixture
def solver_may_start(solver_gate, monkeypatch):
    """Every board is slow, until this is set."""
    solver_gate.clear()
    monkeypatch.setattr("sweeproom.modes.rounds.slow_boards.QUIET_SECONDS", 0.05)
    monkeypatch.setattr("sweeproom.modes.rounds.slow_boards.REPEAT_SECONDS", 0.05)
    return solver_gate


@pytest.fixture
def all_boards_are_quick(monkeypatch):
    monkeypatch.setattr("sweeproom.modes.rounds.slow_boards.QUIET_SECONDS", 60)


def laying(by, on, **more):
    return {"type": "laying", "by": by, "on": on, **more}


def notices(player):
    return [message for message in player.heard if message["type"] == "laying"]


async def test_everyone_hears_it_begin_and_end(server, solver_may_start):
    room = await server.room(no_guess=True)
    ada, bo = await room.join(), await room.join()
    await ada.send("reveal", row=3, col=3)
    await bo.expect("laying")
    cy = await room.join()
    assert await cy.next() == laying(ada.id, True)
    solver_may_start.set()
    for player in (ada, bo, cy):
        await player.expect("update")
        assert await player.next() == laying(ada.id, False)
        assert notices(player) == [laying(ada.id, True), laying(ada.id, False)]
    assert await (await room.join()).catch_up() == []


async def test_the_mover_talks_meanwhile_but_its_moves_wait(server, solver_may_start):
    ada = await (await server.room(no_guess=True)).join()
    await ada.send("reveal", row=3, col=3, id="open")
    await ada.send("chat", text="early", id="early")
    await ada.send("flag", row=3, col=3, id="flag")
    await ada.send("rename", name="Ada", id="name")
    await ada.expect("player")
    await ada.send("chat", text="late", id="late")
    await ada.expect("chat")
    solver_may_start.set()
    await ada.expect("ack")
    replies = [message["id"] for message in ada.heard if "id" in message]
    assert replies == ["early", "name", "late", "open", "flag"]


async def test_a_quick_board_is_not_announced(server, all_boards_are_quick):
    ada = await (await server.room(no_guess=True)).join()
    await ada.reveal(3, 3)
    await ada.catch_up()
    assert notices(ada) == []


async def test_even_a_quick_failure_is_announced_after_the_error(server, all_boards_are_quick):
    room = await server.room(**IMPOSSIBLE)
    ada, bo = await room.join(), await room.join()
    assert (await ada.reveal(0, 0))["code"] == "no_guess_failed"
    assert notices(ada) == []
    assert await ada.next() == await bo.next() == laying(ada.id, False, failed=True)


async def test_the_guest_has_a_seat_by_the_time_it_is_named(server, all_boards_are_quick):
    room = await server.room(**IMPOSSIBLE)
    ada = await room.join()
    await room.post("reveal", row=0, col=0)
    assert (await ada.next())["player"]["id"] == "guest"
    assert await ada.next() == laying("guest", False, failed=True)


async def test_a_node_that_loads_the_room_meanwhile_hears_too(two_nodes, solver_may_start):
    here, there = await two_nodes(**IMPOSSIBLE)
    ada = await here.join()
    await ada.send("reveal", row=0, col=0)
    await ada.expect("laying")
    bo = await there.join()
    assert await bo.next() == laying(ada.id, True)
    assert await (await there.join()).next() == laying(ada.id, True)
    solver_may_start.set()
    await bo.expect("laying")
    assert notices(bo) == [laying(ada.id, True), laying(ada.id, False, failed=True)]


async def test_it_ends_when_the_laying_node_falls_silent(two_nodes, solver_may_start, monkeypatch):
    monkeypatch.setattr("sweeproom.modes.rounds.slow_boards.REPEAT_SECONDS", 60)
    monkeypatch.setattr("sweeproom.modes.rounds.slow_boards.LAPSE_SECONDS", 0.05)
    here, there = await two_nodes(no_guess=True)
    bo, ada = await there.join(), await here.join()
    await ada.send("reveal", row=3, col=3)
    assert await bo.expect("laying") == laying(ada.id, True)
    assert await bo.expect("laying") == laying(ada.id, False)
