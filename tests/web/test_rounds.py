"""Ended rounds and board files over HTTP."""

import pytest

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]


async def get(room, path):
    return await room.server.http("GET", f"/api/rooms/{room.id}/rounds/{path}")


async def test_an_ended_round_says_who_did_what(server):
    room = await server.room(WALL, lives=2, start=[0, 0])
    ada, bo = await room.join(name="Ada"), await room.join(name="Bo")
    await ada.reveal(3, 0)
    for cell, on in [((1, 0), True), ((0, 1), True), ((0, 1), False), ((0, 1), True)]:
        await bo.flag(*cell, on=on)
    await bo.reveal(1, 1)
    assert (await get(room, "1")).json()["code"] == "round_unfinished"
    await bo.ask("rename", name="Bob")
    await bo.ask("leave")
    await ada.flag(1, 0, on=False)
    await ada.reveal(1, 0)

    ended = (await get(room, "1")).json()
    view = await room.look()
    shared = set(view) - {"seq", "players", "board"}
    assert {key: ended[key] for key in shared} == {key: view[key] for key in shared}
    assert (ended["status"], ended["board"], ended["bbbv"]) == ("lost", WALL, 5)
    assert ended["cells"] == [[0, 0, "2"]]
    none = {"opened": 0, "flags": 0, "wrong_flags": 0, "mines_hit": 1, "hints": 0}
    none |= {"status": "lost", "rank": None}
    assert ended["players"] == [
        {**none, "id": ada.id, "name": "Ada", "color": 1, "opened": 6, "moves": 3},
        {**none, "id": bo.id, "name": "Bob", "color": 2, "flags": 1, "wrong_flags": 1, "moves": 5},
    ]


async def test_a_flag_that_was_taken_back_is_not_counted(server):
    room = await server.room(WALL)
    ada, bo = await room.join(), await room.join()
    for player, cell, on in [
        (ada, (0, 0), True),
        (ada, (0, 0), False),
        (ada, (0, 1), True),
        (bo, (0, 1), False),
        (bo, (0, 1), True),
        (ada, (1, 0), True),
    ]:
        await player.flag(*cell, on=on)
    await ada.reveal(1, 1)
    players = (await get(room, "1")).json()["players"]
    assert [(each["flags"], each["wrong_flags"]) for each in players] == [(1, 0), (1, 1)]


@pytest.mark.parametrize(
    ("settings", "left"),
    [({}, 4), ({"start": [3, 0]}, 3), ({"start": [0, 0]}, 3), ({"start": [2, 0]}, 4)],
    ids=["nothing", "an opening", "a lone number", "a number that an opening would reach"],
)
async def test_what_was_open_at_the_start_is_not_left_to_do(server, settings, left):
    room = await server.room(["HHH", "MMM", "HHH", "HHH"], **settings)
    await room.post("reveal", row=1, col=0)
    ended = (await get(room, "1")).json()
    assert (ended["bbbv"], ended["bbbv_left"]) == (4, left)


async def test_rounds_that_share_a_log_entry_are_told_apart(server):
    room = await server.room(preset="beginner", lives=None)
    ada = await room.join()
    for _ in range(4):  # sent at once, so they are stored together
        await ada.send("flag", row=0, col=0)
        await ada.send("reveal", row=4, col=4)
        await ada.send("restart")
    await ada.send("restart")
    updates = [message for message in await ada.catch_up() if message["type"] == "update"]
    for number in range(1, 5):
        assert (await get(room, f"{number}/moves")).json() == {
            "moves": updates[2 * number - 2 : 2 * number],
            "next": None,
        }
        ended = (await get(room, number)).json()
        assert ended["status"] in ("abandoned", "won")
        assert ended["board"][4][3:6] == "HHH"
    codes = [(await get(room, number)).json()["code"] for number in (0, 5, 6, 7)]
    assert codes == ["no_round", "no_round", "round_unfinished", "no_round"]


async def test_moves_come_in_pages_after_a_reload(serve, tmp_path):
    server = serve(store=tmp_path / "rooms.db", idle_seconds=0.01, keep_rounds=1)
    room = await server.room(["H" * 250, "M" * 250])
    ada = await room.join()
    await ada.reveal(1, 0)
    await ada.ask("restart")
    played = [await ada.reveal(0, col) for col in range(250)]
    await ada.ask("restart")
    await server.hang_up()
    await server.until_metric("rooms", 0)

    pages, after = [], 0
    while after is not None:
        page = (await get(room, f"2/moves?after={after}&limit=70")).json()
        pages.append(page["moves"])
        after = page["next"]
    assert [len(page) for page in pages] == [70, 70, 70, 40]
    assert [move for page in pages for move in page] == played
    assert (await get(room, "2/moves?after=9999")).json() == {"moves": [], "next": None}
    assert (await get(room, "1")).json()["code"] == "no_round"
    for query in ("limit=0", "after=-1", "limit=many"):
        assert (await get(room, f"2/moves?{query}")).json()["code"] == "bad_message"


@pytest.mark.parametrize("format", ["rows", "mbf", "tatham"])
async def test_a_round_can_be_saved_and_played_again(server, format):
    room = await server.room(preset="expert")
    opening = (await room.post("reveal", row=3, col=7)).json()
    assert (await get(room, "1/board")).status_code == 409
    await room.post("restart")
    saved = await get(room, f"1/board?format={format}")
    assert "attachment" in saved.headers["content-disposition"]

    file = (await server.http("POST", "/api/boards", content=saved.content)).json()
    assert (file["format"], file["start"]) == (format, [3, 7] if format == "tatham" else None)
    again = await server.room(file["board"])
    assert (await again.post("reveal", row=3, col=7)).json()["cells"] == opening["cells"]


async def test_the_board_setting_takes_a_files_text_with_its_start(server):
    assert (await (await server.room("3x2:0,1,u44")).look())["board"] == ["HHH", "1HH"]
    assert (await (await server.room("3x2:0,1,u44", start=None)).look())["board"] == ["HHH"] * 2


async def test_a_page_may_begin_anywhere_among_long_stretches_of_chat(serve, store_address):
    server = serve(store=store_address, no_rate_limits=True)
    room = await server.room(["H" * 40, "M" * 40])
    ada, played = await room.join(), []
    for col in range(30):
        played.append(await ada.reveal(0, col))
        for _ in range({3: 25, 15: 40, 29: 20}.get(col, 0)):
            await ada.ask("chat", text="hello")
    await ada.ask("restart")
    for after in range(32):
        assert (await get(room, f"1/moves?after={after}&limit=2")).json() == {
            "moves": played[after : after + 2],
            "next": after + 2 if after + 2 < 30 else None,
        }
