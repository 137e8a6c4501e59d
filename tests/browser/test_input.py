"""Mouse, touch and keyboard."""

import pytest
from playwright.async_api import expect

from tests.support.players import until
from tests.support.tabs import PHONE

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]
BIG = {"rows": 200, "cols": 200, "mines": 8000}


async def test_the_mouse_reveals_on_release_and_flags_on_the_right(server, tab):
    ada = await (await tab()).join(await server.room(WALL))
    await ada.page.mouse.move(*await ada.at(0, 0))
    await ada.page.mouse.down()
    await ada.shows(["PHH"])
    assert ada.moves == []
    await ada.page.mouse.up()
    await ada.shows(["2HH"])
    await ada.click(1, 0, button="right")
    await ada.shows(["2HH", "FHH"])
    await ada.click(1, 0)
    await ada.click(1, 0, button="right")
    await ada.shows(["2HH", "HHH"])
    assert [{**move, "id": None} for move in ada.moves] == [
        {"type": "reveal", "row": 0, "col": 0, "round": 1, "first": False, "id": None},
        {"type": "flag", "row": 1, "col": 0, "round": 1, "on": True, "id": None},
        {"type": "flag", "row": 1, "col": 0, "round": 1, "on": False, "id": None},
    ]


async def test_sliding_off_a_cell_takes_the_press_back(server, tab):
    ada = await (await tab()).join(await server.room(WALL))
    await ada.page.mouse.move(*await ada.at(1, 0))
    await ada.page.mouse.down()
    await ada.page.mouse.move(*await ada.at(1, 1), steps=4)
    await ada.page.mouse.up()
    await ada.shows(["HHH", "HHH"])
    assert ada.moves == []


@pytest.mark.parametrize("buttons", ["left", "middle", "left right", "right left"])
async def test_ways_to_chord(server, tab, buttons):
    ada = await (await tab()).join(await server.room(["2HH", *WALL[1:]]))
    for col in (0, 1):
        await ada.click(1, col, button="right")
    await ada.page.mouse.move(*await ada.at(0, 0))
    for button in buttons.split():
        await ada.page.mouse.down(button=button)
    await ada.shows(["2PH"])
    for button in buttons.split():
        await ada.page.mouse.up(button=button)
    await ada.shows(["22H", "FFH"])
    assert [move.get("marks") for move in ada.moves[2:]] == [[[1, 0], [1, 1]]]


async def test_a_big_board_pans_and_zooms_without_a_move(server, tab):
    ada = await (await tab()).join(await server.room(**BIG))
    mouse, before = ada.page.mouse, await ada.geometry()
    await mouse.move(400, 400)
    await mouse.down()
    await mouse.move(500, 350, steps=5)
    await mouse.up()
    panned = await ada.geometry()
    assert (panned["x"] - before["x"], panned["y"] - before["y"]) == (100, -50)

    await mouse.wheel(0, -200)
    await ada.drawn()
    zoomed = await ada.geometry()
    assert zoomed["cell"] > panned["cell"]
    under = [(500 - view["x"]) / view["cell"] for view in (panned, zoomed)]
    assert under[0] == pytest.approx(under[1], abs=0.1)

    await ada["minimap"].click(position={"x": 1, "y": 1})
    assert (await ada.geometry())["x"] > 0
    await ada.button("Fit").click()
    await expect(ada["minimap"]).to_be_hidden()
    await ada.stop_time()
    await ada.click(150, 20, click_count=2)  # too small to aim at, so this only goes closer
    await ada.shows(["H"], top=150, left=20)
    assert ada.moves == []


@pytest.mark.parametrize("ratio", [1, 1.25, 2, 3])
async def test_a_small_board_fits_and_is_crisp_at_any_pixel_ratio(server, tab, ratio):
    room = await server.room(preset="expert")
    ada = await (await tab(device_scale_factor=ratio)).join(room)
    await ada.click(8, 15)
    await expect(ada["cleared"]).not_to_have_text("0%")
    await ada.shows((await room.look())["board"])
    box, pixels = await ada["canvas"].bounding_box(), await ada["canvas"].get_attribute("width")
    assert box["width"] * ratio == pytest.approx(int(pixels), abs=0.1)


async def test_a_phone_taps_and_holds(server, tab):
    ada = await (await tab(**PHONE)).join(await server.room(WALL))
    await ada.tap(0, 0)
    for col in (0, 1):
        await ada.touch("Start", await ada.at(1, col))
        await ada.shows(["F"], top=1, left=col)
        await ada.touch("End")
    await ada.tap(0, 0)
    await ada.shows(["22H", "FFH"])
    assert [move["type"] for move in ada.moves] == ["reveal", "flag", "flag", "chord"]


async def test_in_flag_mode_a_tap_never_digs(server, tab):
    ada = await (await tab(**PHONE)).join(await server.room(["2HH", *WALL[1:]]))
    await ada.page.get_by_label("Flag", exact=True).tap()
    for cell in [(1, 0), (1, 1), (0, 0), (3, 2), (3, 2), (2, 2)]:
        await ada.tap(*cell)
    await ada.shows(["2HH", "FFH", "HHF", "HHH"])
    assert {move["type"] for move in ada.moves} == {"flag"}
    await ada.touch("Start", await ada.at(0, 0))
    await ada.shows(["2PH"])
    await ada.touch("End")
    await ada.shows(["22H"])

    await ada.press(ada.page.get_by_label("Point", exact=True))
    await ada.tap(3, 0)
    await expect(ada.page.get_by_label("Flag", exact=True)).to_be_checked()


@pytest.mark.parametrize("settings", [BIG, {"preset": "beginner"}])
async def test_a_drag_or_a_pinch_sends_no_move(server, tab, settings):
    ada = await tab(**PHONE)
    await ada.page.clock.install()
    await ada.join(await server.room(**settings))
    before = await ada.geometry()

    await ada.touch("Start", (200, 450))
    await ada.page.clock.run_for(1000)  # long enough to be a hold
    for x in (220, 260, 201):  # back to where it began, and resting there
        await ada.touch("Move", (x, 450))
    await ada.page.clock.run_for(1000)
    await ada.touch("End")

    await ada.touch("Start", (180, 450), (220, 450))
    await ada.page.clock.run_for(1000)
    for spread in (30, 50):
        await ada.touch("Move", (200 - spread, 450), (200 + spread, 450))
    await ada.touch("End")
    assert (await ada.geometry())["cell"] > before["cell"]
    assert ada.moves == []


async def test_the_whole_game_from_the_keyboard(server, tab):
    room, ada = await server.room(WALL), await tab()
    await ada.join(room)
    keys = ada.page.keyboard

    async def press(sequence):
        for key in sequence.split():
            await keys.press(key)

    await press("?")
    await expect(ada["help"]).to_be_visible()
    await press("Escape Shift+Tab Tab")
    await expect(ada["board"]).to_be_focused()
    await expect(ada["voice-own"]).to_have_text("hidden, row 3, column 2. Around: 8 hidden.")

    await press("Home ArrowDown Space")
    await expect(ada["voice-own"]).to_contain_text("Opened 6 cells. clear, row 4, column 1.")
    await press("ArrowUp ArrowUp f ArrowRight f ArrowDown s")
    await expect(ada["voice-own"]).to_contain_text("up left flag, up flag, up right hidden, left 2")
    await press("c p PageUp End Enter Home Enter ArrowRight Enter")
    await expect(ada["result-title"]).to_have_text("Board cleared!")

    await press("t g g Enter Escape n")
    await expect(ada["log"]).to_contain_text("gg")
    await ada.shows(["HHH"] * 4)
    await until(lambda: "point" in [message["type"] for message in ada.sent])


async def test_the_keys_work_on_arrival_and_after_a_click_on_the_bar(server, tab):
    ada = await (await tab()).join(await server.room(WALL))
    await expect(ada["board"]).to_be_focused()
    await ada.page.get_by_label("Flag", exact=True).click()
    await expect(ada["board"]).to_be_focused()
    await expect(ada.page.get_by_label("Flag", exact=True)).to_be_checked()


@pytest.mark.parametrize(("width", "height"), [(320, 568), (844, 390)])
async def test_small_screens_hold_every_control(server, tab, width, height):
    ada = await tab(**PHONE | {"viewport": {"width": width, "height": height}})
    await ada.join(await server.room(), host=True)
    for id in ("open-invite", "clock", "tools", "restart", "zoom-in"):
        await expect(ada[id]).to_be_in_viewport(ratio=1)
    toast, board = await ada["toast"].bounding_box(), await ada["board"].bounding_box()
    assert toast["y"] + toast["height"] <= board["y"]
    await ada["open-panel"].tap()
    await expect(ada["talk"]).to_be_in_viewport(ratio=1)
    await ada.page.goto(server.url)
    assert await ada.page.evaluate("document.documentElement.scrollWidth") == width
