import pytest

pytestmark = pytest.mark.anyio


async def post_mortem(room):
    ended = await room.server.http("GET", f"/api/rooms/{room.id}/rounds/1")
    return [
        ((hit["row"], hit["col"]), hit["cause"], hit["cell"], hit["risk"])
        for hit in ended.json()["post_mortem"]
    ]


async def test_a_forced_guess(server):
    room = await server.room(["HHHM", "HHHH"], start=[0, 0])
    await room.post("reveal", row=0, col=3)
    assert await post_mortem(room) == [((0, 3), "forced_guess", None, 0.5)]


async def test_a_safe_move_that_was_there_is_shown(server):
    room = await server.room(["X1HHHM"])
    await room.post("reveal", row=0, col=5)
    assert await post_mortem(room) == [((0, 5), "safe_move", [0, 2], pytest.approx(1 / 3))]


async def test_a_wrong_flag(server):
    room = await server.room(["HHHM", "HHHH"], start=[0, 0])
    await room.post("flag", row=1, col=3)
    await room.post("chord", row=0, col=2)
    assert await post_mortem(room) == [((0, 3), "wrong_flag", [1, 3], None)]


async def test_each_hit_is_judged_by_the_board_before_it_and_only_once_the_round_ends(server):
    room = await server.room(["M1HHHM"], lives=2)
    ada = await room.join()
    await ada.reveal(0, 0)
    early = await server.http("GET", f"/api/rooms/{room.id}/rounds/1")
    assert early.json()["code"] == "round_unfinished"
    await ada.reveal(0, 5)
    assert [cause for _, cause, _, _ in await post_mortem(room)] == ["forced_guess", "safe_move"]


async def test_a_wrong_flag_is_put_down_to_whoever_placed_it_last(server):
    room = await server.room(["HHHMHM", "HHHHHH"], start=[0, 0], lives=2)
    ada, bo, cy = [await room.join() for _ in range(3)]
    await ada.flag(1, 3)
    await ada.flag(1, 3, on=False)
    await bo.flag(1, 3)
    await cy.chord(0, 2)
    await ada.reveal(0, 5)
    hits = (await server.http("GET", f"/api/rooms/{room.id}/rounds/1")).json()["post_mortem"]
    assert [(hit["by"], hit["flagged_by"]) for hit in hits] == [(cy.id, bo.id), (ada.id, None)]
