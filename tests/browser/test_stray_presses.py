"""A press plays only where the player meant it."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.players import PATIENCE, until
from tests.support.relay import relay
from tests.support.tabs import PHONE, SMALL_PHONE, middle, overlap, phone

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]
BIG = {"rows": 200, "cols": 200, "mines": 8000}


async def arrow_to_a_teammate(server, ada):
    room = await server.room(**BIG)
    await ada.join(room)
    bo = await room.join(name="Bo")
    await bo.send("cursor", row=100, col=40)  # far enough from the edge to fill the view
    arrow = ada.page.locator(".cursor.away")
    await expect(arrow).to_be_visible()
    return bo, arrow


async def assert_no_move_but_a_later_one(ada, point):
    """The same tap does dig once the player has had time to see what is there."""
    await ada.drawn()
    assert ada.moves == []
    await ada.let_pass(601)
    await ada.page.touchscreen.tap(*point)
    assert [move["type"] for move in await until(lambda: ada.moves)] == ["reveal"]


async def test_a_tap_on_an_arrow_that_has_just_moved(server, tab):
    ada = await tab(**PHONE)
    bo, arrow = await arrow_to_a_teammate(server, ada)
    point = middle(before := await arrow.bounding_box())
    await ada.stop_time()
    await bo.send("cursor", row=2, col=100)
    async with asyncio.timeout(PATIENCE):
        while await arrow.bounding_box() == before:
            await ada.drawn()
    await ada.page.touchscreen.tap(*point)
    await assert_no_move_but_a_later_one(ada, point)


async def test_a_double_tap_on_an_arrow(server, tab):
    ada = await tab(**PHONE)
    _, arrow = await arrow_to_a_teammate(server, ada)
    await ada.stop_time()
    point = middle(await arrow.bounding_box())
    await ada.page.touchscreen.tap(*point)
    await expect(arrow).to_have_count(0)
    await ada.page.touchscreen.tap(*point)
    await assert_no_move_but_a_later_one(ada, point)


async def test_retry_is_off_the_board_and_the_board_that_it_brings_is_guarded(server, tab):
    room, ada = await server.room(WALL), await tab(**PHONE)
    ada.expects_outage = True
    async with relay(server) as network:
        await ada.join(room, url=f"{network.url}/r/{room.id}")
        await ada.page.route("**/readyz", lambda route: route.abort())
        network.cut()
        await expect(ada["retry"]).to_be_visible()
        assert not overlap(await ada["trouble"].bounding_box(), await ada["board"].bounding_box())
        await room.post("restart")
        await ada.stop_time()
        await ada.page.unroute("**/readyz")
        await ada.connected()
        await ada.page.touchscreen.tap(*(point := await ada.at(0, 0)))
        await assert_no_move_but_a_later_one(ada, point)


async def test_a_tap_meant_for_the_result_does_not_put_the_flag_tool_away(server, tab):
    room = await server.room(WALL)
    ada = await (await tab(**SMALL_PHONE)).join(room)
    await ada.page.get_by_label("Flag", exact=True).tap()
    await room.post("reveal", row=1, col=0)
    await expect(ada["open-summary"]).to_be_visible()
    point = middle(await ada["open-summary"].bounding_box())
    await ada.stop_time()
    await room.post("restart")
    await expect(ada["tools"]).to_be_visible()
    await ada.page.touchscreen.tap(*point)
    await expect(ada.page.get_by_label("Flag", exact=True)).to_be_checked()


async def test_a_near_miss_of_the_flag_tool_can_be_corrected_at_once(server, tab):
    ada = await (await tab(**SMALL_PHONE)).join(await server.room(WALL))
    flag = ada.page.get_by_label("Flag", exact=True)
    box = await flag.bounding_box()
    await ada.settled((box["x"] - 6, middle(box)[1]))
    await ada.stop_time()
    for x in (box["x"] - 6, box["x"] + 20):
        await ada.page.touchscreen.tap(x, middle(box)[1])
    await expect(flag).to_be_checked()


async def test_a_hold_that_rolls_within_its_cell_still_flags(server, tab):
    ada = await (await tab(**PHONE)).join(await server.room(WALL))
    x, y = await ada.at(1, 0)
    await ada.touch("Start", (x, y))
    await ada.shows(["F"], top=1)
    await ada.touch("Move", (x + 17, y))
    await ada.touch("End")
    assert [move["type"] for move in await until(lambda: ada.moves)] == ["flag"]


async def test_a_double_tap_on_a_dialogs_button(server, tab):
    ada = await (await tab(**PHONE)).join(await server.room(rows=20, cols=12, mines=40))
    await ada["open-invite"].tap()
    point = middle(await ada.button("Done").bounding_box())
    await ada.stop_time()
    for _ in range(2):
        await ada.page.touchscreen.tap(*point)
    await assert_no_move_but_a_later_one(ada, point)


@pytest.mark.parametrize("first", ["minimap", "canvas"])
async def test_a_pinch_with_one_finger_on_the_minimap(server, tab, first):
    ada = await (await tab(**PHONE)).join(await server.room(**BIG))
    fingers = [middle(await ada["minimap"].bounding_box()), (100, 300)]
    fingers = fingers if first == "minimap" else fingers[::-1]
    await ada.touch("Start", fingers[0])
    await ada.settled((100, 300))
    await ada.touch("Start", *fingers)
    await ada.touch("End")
    await ada.drawn()
    assert ada.moves == []


async def test_a_double_tap_with_the_point_tool(server, tab):
    ada = await (await tab(**PHONE)).join(await server.room(WALL))
    await ada.press(ada.page.get_by_label("Point", exact=True))
    await ada.stop_time()
    point = await ada.at(0, 0)
    for _ in range(2):
        await ada.page.touchscreen.tap(*point)
    await assert_no_move_but_a_later_one(ada, point)
    assert [message["type"] for message in ada.sent].count("point") == 1


async def test_a_tap_as_a_teammate_starts_the_next_round(server, tab):
    room = await server.room(WALL)
    ada = await (await tab(**PHONE)).join(room)
    await ada.stop_time()
    await room.post("restart")
    await expect(ada["toast"]).to_contain_text("started round 2")
    await ada.page.touchscreen.tap(*(point := await ada.at(0, 0)))
    await assert_no_move_but_a_later_one(ada, point)


async def test_space_does_not_dig_a_cell_that_is_out_of_view(server, tab):
    ada = await (await tab()).join(await server.room(**BIG))
    await ada.page.keyboard.press("ArrowRight")
    await ada["minimap"].click(position={"x": 1, "y": 1})
    await ada["board"].focus()
    await ada.settled((400, 400))
    assert not await ada.sees(100, 101)
    await ada.page.keyboard.press("Space")
    assert await ada.sees(100, 101)
    assert ada.moves == []
    await ada.settled((400, 400))
    await ada.page.keyboard.press("Space")
    assert [(move["row"], move["col"]) for move in await until(lambda: ada.moves)] == [(100, 101)]


async def test_a_tap_on_cells_too_small_for_a_finger_zooms_in(server, tab):
    ada = await (await tab(**SMALL_PHONE)).join(await server.room(rows=28, cols=28, mines=99))
    await ada.button("Fit").tap()
    assert 12 <= (await ada.geometry())["cell"] < 13
    await ada.tap(3, 3)
    assert (await ada.geometry())["cell"] == 30
    assert ada.moves == []


async def test_the_flag_tool_outlasts_a_reload(server, tab):
    ada = await (await tab(**PHONE)).join(await server.room(WALL))
    for tool in ("Flag", "Point"):
        await ada.press(ada.page.get_by_label(tool, exact=True))
    await ada.page.reload()
    await ada.connected()
    await ada.tap(1, 0)
    await ada.shows(["HHH", "FHH"])


async def test_nothing_moves_after_a_loss(server, tab):
    ada = await (await tab(**phone(390, 780))).join(await server.room(["HM" * 6] * 17))
    before = await ada.geometry()
    await ada.stop_time()
    await ada.tap(16, 11)
    await expect(ada["again"]).to_be_visible()
    again = await ada["again"].bounding_box()
    await expect(ada["hits"]).not_to_be_empty()
    assert (await ada.geometry(), await ada["again"].bounding_box()) == (before, again)

    await ada.page.touchscreen.tap(*middle(again))  # meant for the tool that was there
    await ada.drawn()
    assert "restart" not in [message["type"] for message in ada.sent]
    await ada.let_pass(601)
    await ada.page.touchscreen.tap(*middle(again))
    await ada.shows(["H" * 12], top=16)


async def test_a_click_that_slides_within_its_cell_counts(server, tab):
    ada = await (await tab()).join(await server.room(rows=50, cols=80, mines=640))
    x, y = await ada.at(25, 40)
    await ada.page.mouse.move(x - 5, y)
    await ada.page.mouse.down()
    await ada.page.mouse.move(x + 5, y, steps=3)
    await ada.page.mouse.up()
    await ada.shows(["0"], top=25, left=40)


@pytest.mark.parametrize(
    ("key", "code"),
    [("\N{CYRILLIC SMALL LETTER A}", "KeyF"), ("Process", "KeyF"), ("f", "KeyY"), ("F", "KeyF")],
    ids=["Russian", "an input method", "Dvorak", "Caps Lock"],
)
async def test_letter_keys_work_under_any_layout(server, tab, key, code):
    ada = await (await tab()).join(await server.room(WALL))
    await ada.page.keyboard.press("ArrowUp")
    await ada["board"].dispatch_event("keydown", {"key": key, "code": code})
    await ada.shows(["HHH", "HFH"])


async def test_a_double_click_on_the_front_page_makes_one_room(server, tab):
    ada, posts = await tab(), []
    ada.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    await ada.page.goto(server.url)
    # The second click comes once the room exists, while its page is on its way.
    await ada.page.evaluate("""void (navigation.onnavigate = () =>
        setTimeout(() => document.querySelector("#presets button").click()))""")
    await ada.button("Beginner").click()
    await ada.connected()
    assert [post.url.rpartition("/")[2] for post in posts] == ["players", "rooms"]
