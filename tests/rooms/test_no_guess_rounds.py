import pytest

from sweeproom.solver.selfplay import play
from tests.support.boards import Game

pytestmark = pytest.mark.anyio


async def layout(room, host):
    await host.ask("restart")
    path = f"/api/rooms/{room.id}/rounds/{host.figures['round'] - 1}"
    return (await room.server.http("GET", path)).json()["board"]


async def test_each_round_needs_no_guess_from_its_first_click(server):
    room = await server.room(rows=16, cols=30, mines=170, no_guess=True)
    host = await room.host()
    assert host.welcome["settings"]["no_guess"] is True
    for cell in [(0, 0), (15, 7), (8, 15)]:
        assert (await host.reveal(*cell, first=True))["status"] == "playing"
        game = Game(await layout(room, host), start=cell)
        assert (game.mines, play(game.round)) == (170, (True, 0))


async def test_a_seed_gives_the_same_board(server):
    boards = []
    for _ in range(2):
        host = await (room := await server.room(preset="expert", no_guess=True, seed=7)).host()
        await host.reveal(3, 3)
        boards.append(await layout(room, host))
    assert boards[0] == boards[1]


async def test_a_failure_is_said_and_the_round_stays_ready(server):
    room = await server.room(rows=2, cols=5, mines=1, no_guess=True)
    before, response = await room.mirror(), await room.post("reveal", row=0, col=0)
    assert (response.status_code, response.json()["code"]) == (409, "no_guess_failed")
    assert await room.mirror() == before


async def test_moves_behind_the_first_click_keep_their_order(server, monkeypatch):
    monkeypatch.setattr("sweeproom.modes.rounds.slow_boards.QUIET_SECONDS", 60)
    room = await server.room(preset="expert", no_guess=True)
    ada = await room.join()
    await ada.send("reveal", row=3, col=3, first=True, id="open")
    await ada.send("reveal", row=12, col=25, first=True, id="late")
    await ada.send("flag", row=3, col=3, id="flag")
    await ada.send("chat", text="go", id="chat")
    replies = [await ada.next() for _ in range(4)]
    assert [(reply["id"], reply.get("code", reply["type"])) for reply in replies] == [
        ("open", "update"),
        ("late", "stale"),
        ("flag", "ack"),
        ("chat", "chat"),
    ]


async def test_a_given_board_turns_it_off(server):
    host = await (await server.room(no_guess=True)).host()
    began = await host.ask("restart", settings={"board": ["HM"]})
    assert (began["settings"]["no_guess"], began["settings"]["given"]) == (False, True)
