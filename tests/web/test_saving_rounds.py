"""Finding an ended round, and saving its board with its opening."""

import pytest

from sweeproom.formats.board import FORMATS
from tests.web.test_rounds import WALL, get

pytestmark = pytest.mark.anyio


async def listed(room):
    return (await room.server.http("GET", f"/api/rooms/{room.id}/rounds")).json()


async def test_the_list_has_each_round_that_can_be_asked_for(serve, store_address):
    room = await serve(store=store_address, keep_rounds=2).room(WALL)
    assert await listed(room) == {"rounds": []}
    for cell in [(1, 0), (0, 0), None, (1, 1), (1, 0)]:
        await room.post("restart")
        if cell:
            await room.post("reveal", row=cell[0], col=cell[1])
    rounds = (await listed(room))["rounds"]
    assert [(each["round"], each["status"]) for each in rounds] == [
        (3, "abandoned"),
        (5, "lost"),
        (6, "lost"),
    ]
    for each in rounds:
        ended = (await get(room, each["round"])).json()
        assert each == {key: ended[key] for key in ("round", "status", "started_at", "ended_at")}
    assert (await get(room, 2)).json()["code"] == "no_round"
    room.id = "nowhere"
    assert (await listed(room))["code"] == "no_room"


async def replayed(room, round, format):
    """What players see in a room that is made from the saved file, or the refusal."""
    saved = await get(room, f"{round}/board?format={format}&opened=1")
    if saved.is_error:
        return saved.json()
    file = (await room.server.http("POST", "/api/boards", content=saved.content)).json()
    return (await (await room.server.room(file["board"], start=file["start"])).look())["board"]


async def test_a_format_keeps_the_opening_or_says_that_it_cannot(server):
    room = await server.room(preset="expert", no_guess=True)
    await room.post("reveal", row=3, col=7)
    opening = (await room.look())["board"]
    await room.post("restart")
    assert (await get(room, 1)).json()["start"] == [3, 7]
    able = ["rows", "leetcode", "mine", "tatham"]
    for format in FORMATS:
        result = await replayed(room, 1, format)
        if format in able:
            assert result == opening, format
        else:
            assert (result["field"], result["choices"]) == ("format", able)
            assert f"{format} format" in result["message"]
    assert (await get(room, "1/board?opened=maybe")).status_code == 400


async def test_a_given_boards_open_cells_are_its_opening(serve):
    room = await serve().room(["HHH", "MMH", "HH1", "HHH"], start=[0, 0])
    opening = (await room.look())["board"]
    await room.post("reveal", row=1, col=0)
    assert await replayed(room, 1, "rows") == opening
    assert (await replayed(room, 1, "tatham"))["choices"] == ["rows", "leetcode", "mine"]


async def test_a_board_with_no_opening_has_none_to_lose(serve):
    room = await serve().room(WALL)
    await room.post("reveal", row=1, col=0)
    assert (await get(room, 1)).json()["start"] is None
    assert await replayed(room, 1, "mbf") == ["HHH"] * 4
