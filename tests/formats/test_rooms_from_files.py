"""Files make real rooms, whether they are sent as a setting or read first, as the page does."""

import pytest

from sweeproom.formats.board import to_play
from tests.support.boards import public_cases

pytestmark = pytest.mark.anyio


async def layout_of(server, board, start):
    room = await server.room(board=board, **({"start": start} if start else {}))
    shown = "".join((await room.look())["board"])
    assert (set(shown) == {"H"}) == (start is None)
    host = await room.host()
    await host.reveal(1, 4)
    await host.ask("restart")
    return (await server.http("GET", f"/api/rooms/{room.id}/rounds/1")).json()["board"]


async def test_the_forms_that_people_keep(server):
    cases = public_cases("board-forms.json")
    for case in cases:
        file = (await server.http("POST", "/api/boards", content=case["text"])).json()
        if case["board"] is None:
            made = await server.http("POST", "/api/rooms", json={"board": case["text"]})
            for error in (file, made.json()):
                assert "does not hold its mines" in error["message"]
        else:
            for board in (case["text"], file["board"]):
                layout = await layout_of(server, board, file["start"])
                assert layout == case["board"], case["form"]
    assert len(cases) == 10


async def test_more_forms_that_people_keep(server):
    cases = public_cases("more-board-forms.json")
    for case in cases:
        file = (await server.http("POST", "/api/boards", content=case["text"])).json()
        assert (to_play(file["board"]), file["start"]) == (case["board"], None), case["form"]
    assert len(cases) == 8


async def test_a_format_on_offer_settles_the_file_but_is_not_written(server):
    text = "3 5\n1 3\n2 1\n"
    error = (await server.http("POST", "/api/boards", content=text)).json()
    assert (error["field"], error["choices"]) == ("format", ["row-col-0", "row-col-1"])
    file = (await server.http("POST", "/api/boards?format=row-col-1", content=text)).json()
    assert (file["format"], file["board"]) == ("rows", ["HHMHH", "MHHHH", "HHHHH"])
    room = await server.room(file["board"])
    saved = await server.http("GET", f"/api/rooms/{room.id}/rounds/1/board?format=row-col-1")
    assert saved.json()["code"] == "bad_message"
