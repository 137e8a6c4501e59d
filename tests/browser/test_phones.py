"""Everything fits a small screen."""

from itertools import combinations

import pytest
from playwright.async_api import expect

from tests.support.tabs import LAPTOP, SMALL_PHONE, overlap, phone

pytestmark = pytest.mark.anyio

SCREENS = [phone(320, 568), phone(360, 640), phone(568, 320), phone(844, 390), LAPTOP]
PARTS = "dl > div, #link, #toast, #board, :is(.actions, #bar, .result) > *"


async def assert_apart_and_whole(ada):
    await ada.drawn()
    parts = await ada.page.locator(f":is({PARTS}):visible").all()
    boxes = [await part.bounding_box() for part in parts]
    assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []
    for part in parts:
        await expect(part).to_be_in_viewport(ratio=0.99)
        assert await part.evaluate("e => e.scrollWidth <= e.clientWidth + 1"), part


@pytest.mark.parametrize("screen", SCREENS, ids=lambda screen: str(screen["viewport"]["width"]))
async def test_nothing_covers_anything_and_a_loss_keeps_the_board_whole(server, tab, screen):
    room = await server.room(rows=1000, cols=1000, mines=200_000, seed=1)
    ada = await (await tab(**screen)).join(room, host=True)
    await expect(ada["toast"]).to_contain_text("always safe")
    await assert_apart_and_whole(ada)
    before = await ada["board"].bounding_box()

    bo = await room.join(name="A teammate with a very long name")
    for col in range(0, 1000, 10):
        if (await bo.reveal(0, col)).get("status") == "lost":
            break
    await expect(ada["summary"]).not_to_be_empty()
    await assert_apart_and_whole(ada)
    assert await ada["board"].bounding_box() == before


async def test_expert_turns_to_fit_an_upright_phone(server, tab):
    room = await server.room(preset="expert")
    ada = await (await tab(**phone(390, 844))).join(room)
    assert (await ada.geometry())["turned"]
    await expect(ada["minimap"]).to_be_hidden()
    await ada.tap(2, 25)
    await expect(ada["cleared"]).not_to_have_text("0%")
    board = (await room.look())["board"]
    assert board[2][25] == "0"
    await ada.shows(board)
    await ada.page.keyboard.press("ArrowDown")
    await expect(ada["voice-own"]).to_contain_text("row 3, column 27")

    await ada.page.set_viewport_size({"width": 844, "height": 390})
    await expect(ada["board"]).not_to_contain_class("turned")
    await expect(ada["minimap"]).to_be_hidden()
    await ada.shows(board)


async def test_the_summary_is_a_list_and_the_lock_explains_itself(server, tab):
    room = await server.room(["HHHHM"])
    ada = await (await tab(**phone(320, 568))).join(room, host=True)
    for col in range(4):
        await (await room.join(name=f"Teammate number {col}")).flag(0, col)
    await room.post("reveal", row=0, col=4)
    await ada.press(ada["open-summary"])
    await expect(ada["summary"].get_by_role("listitem")).to_have_count(5)
    for line in await ada["summary"].get_by_role("listitem").all():
        await expect(line).to_be_in_viewport(ratio=1)
    await ada.press(ada.button("Back to the board"))
    await ada["open-panel"].tap()
    await expect(ada.page.get_by_text("Newcomers only watch")).to_be_visible()


@pytest.mark.parametrize(("text", "shown"), [("..*\n.*", "own-state"), ("..*\n.*.", "own-start")])
async def test_a_dropped_board_brings_its_answer_into_view(server, tab, text, shown):
    ada = await tab(**SMALL_PHONE)
    ada.expects_outage = True
    await ada.page.goto(server.url)
    await ada.give("drop", text)
    await expect(ada["own-state"]).not_to_be_empty()
    await expect(ada[shown]).to_be_in_viewport(ratio=1)
