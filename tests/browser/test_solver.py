"""Hints, no-guess boards and the post-mortem, as players meet them."""

import pytest
from playwright.async_api import expect

from tests.support.servers import Room

pytestmark = pytest.mark.anyio


async def ringed(tab, kind, *cells):
    rings = tab["rings"].locator(f".{kind}")
    await expect(rings).to_have_count(len(cells))
    for ring, cell in zip(await rings.all(), cells, strict=True):
        middle, box = await tab.at(*cell), await ring.bounding_box()
        centre = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        assert centre == pytest.approx(middle, abs=2)


async def test_a_hint_is_shown_to_the_team_until_it_is_played(server, tab):
    room = await server.room(["X1HHHM", "11HHHH"])
    ada, bo = await (await tab()).join(room), await (await tab()).join(room)
    await ada["ask"].click()
    for player in (ada, bo):
        await expect(player["hint"]).to_contain_text("already touches its mine")
        await ringed(player, "safe", (1, 2))
        await ringed(player, "reason", (0, 1), (0, 0))
    await bo.click(1, 2)
    await expect(ada["hint"]).to_be_empty()
    await ringed(ada, "safe")


async def test_a_room_without_hints_has_no_button(server, tab):
    ada = await (await tab()).join(await server.room(hints=False))
    await expect(ada["ask"]).to_be_hidden()


@pytest.mark.parametrize("wanted", [True, False])
async def test_a_preset_needs_no_guess_unless_that_is_turned_off(server, tab, wanted):
    ada = await tab()
    await ada.page.goto(server.url)
    await expect(ada.page.locator("[name=no_guess]")).to_be_checked()
    await ada.page.locator("[name=no_guess]").set_checked(wanted)
    await ada.button("Expert").click()
    await ada.connected()
    view = await Room(server, ada.page.url.rpartition("/")[2], None).look()
    assert (view["mines"], view["settings"]["no_guess"]) == (99, wanted)


async def test_the_summary_and_the_replay_show_the_safe_move(server, tab):
    ada = await (await tab()).join(await server.room(["X1HHHM"]))
    await ada.click(0, 5)
    for _ in ("summary", "replay"):
        await expect(ada["hits"]).to_contain_text("another cell was provably safe")
        await ada.button("Show the safe move").click()
        await ringed(ada, "safe", (0, 2))
        await ringed(ada, "mine", (0, 5))
        if "rounds" not in ada.page.url:
            await ada.page.goto(await ada["replay"].get_attribute("href"))
    await ada.shows(["X1HHHH"])


async def test_a_big_board_says_that_it_is_being_laid_until_it_is(server, tab):
    room = await server.room(rows=500, cols=500, mines=60_000, no_guess=True)
    ada = await (await tab()).join(room)
    await ada["board"].press("ArrowRight")
    await ada["board"].press("Space")
    await expect(ada["toast"]).to_contain_text("Laying a board")
    await expect(ada["toast"]).to_have_text("")
    assert (await room.look())["status"] == "playing"
