"""A hint is shown only while it is true, and can be read and acted on."""

import pytest
from playwright.async_api import expect

from tests.support.tabs import SMALL_PHONE, middle, overlap, phone

pytestmark = pytest.mark.anyio

GUESS = ["MHHHHHH", "HHHHHHH", "HHHHMHH", "HHHHMHH", "HHHHMHH", "MMMMMHH", "HHHHHHH"]


async def test_the_opening_hint_goes_with_any_opening(server, tab):
    room = await server.room(preset="intermediate", no_guess=True, lives=1, seed=4)
    ada = await (await tab()).join(room)
    await ada["ask"].click()
    await expect(ada["hint"]).to_contain_text("Safe")
    await room.post("reveal", row=3, col=2)
    await expect(ada["hint"]).to_be_empty()
    await expect(ada["rings"]).to_be_empty()


async def test_a_guess_goes_when_a_teammate_opens_anything(server, tab):
    room = await server.room(GUESS)
    ada = await (await tab()).join(room)
    await ada["ask"].click()
    await expect(ada["hint"]).to_contain_text("Best guess")
    await room.post("reveal", row=2, col=2)
    await expect(ada["hint"]).to_be_empty()


async def test_a_proof_outlasts_distant_moves_but_not_near_ones(server, tab):
    room = await server.room(["X1HHHMHHHMHH"])
    ada = await (await tab()).join(room)
    await ada["ask"].click()
    await expect(ada["hint"]).to_contain_text("Safe: row 1, column 3")
    await room.post("reveal", row=0, col=8)
    await expect(ada["left"]).to_have_text("7")
    await expect(ada["hint"]).to_contain_text("Safe: row 1, column 3")
    await room.post("flag", row=0, col=3)
    await expect(ada["hint"]).to_be_empty()


async def test_its_button_makes_the_move_whatever_the_tool(server, tab):
    room = await server.room(["X1HHHM"])
    ada = await (await tab(**SMALL_PHONE)).join(room)
    await ada.page.get_by_label("Flag", exact=True).tap()
    await ada.tap(0, 2)
    await ada.shows(["X1F"])
    for label, board in [("Unflag it", "X1H"), ("Dig it", "X10")]:
        await ada.press(ada["ask"])
        await ada.press(ada.button(label))
        await ada.shows([board])


@pytest.mark.parametrize("size", [(360, 560), (568, 320)])
async def test_nothing_covers_the_cells_that_it_cites(server, tab, size):
    room = await server.room(preset="intermediate", no_guess=True, seed=7)
    ada = await (await tab(**phone(*size))).join(room)
    bo = await room.join()
    await bo.reveal(8, 8)
    for _ in range(20):
        await ada.page.evaluate("document.getElementById('ask').click()")
        hint = await bo.expect("hint")
        await expect(ada["hint"].locator(".reasons")).to_be_visible()
        await ada.drawn()
        covers = [
            await each.bounding_box() for each in await ada.page.locator(".overlay:visible").all()
        ]
        for cell in [(hint["row"], hint["col"]), *hint["because"]]:
            box = await ada.box(*cell)
            assert await ada.sees(*cell)
            assert not any(overlap(box, cover) for cover in covers), hint
        await bo.ask(
            "flag" if hint["kind"] == "mine" else "reveal", row=hint["row"], col=hint["col"]
        )
        await expect(ada["hint"]).to_contain_text("Out of date")


async def test_a_teammates_hint_does_not_move_the_board(server, tab):
    room = await server.room(["X1" + "H" * 60 + "M", *["H" * 63] * 40])
    ada = await (await tab(**SMALL_PHONE)).join(room)
    await ada["minimap"].tap()
    before = await ada.geometry()
    await room.post("hint")
    await expect(ada["hint"]).to_contain_text("Safe")
    assert await ada.geometry() == before


async def test_its_directions_turn_with_the_board(server, tab):
    ada = await (await tab(**SMALL_PHONE)).join(await server.room(["X1" + "H" * 27 + "M"]))
    await ada["ask"].tap()
    await expect(ada["hint"]).to_contain_text("The 1 above this cell", use_inner_text=True)
    await ada.page.set_viewport_size({"width": 640, "height": 360})
    await expect(ada["hint"]).to_contain_text("The 1 left of this cell", use_inner_text=True)


async def test_the_post_mortem_shows_the_board_as_it_was_and_who_flagged(server, tab):
    room = await server.room(["1HH", "HMH", "HHH"])
    ada = await (await tab(**SMALL_PHONE)).join(room)
    bo, cy = await room.join(name="Bo"), await room.join(name="Cy")
    await bo.flag(0, 1)
    await cy.chord(0, 0)
    await ada.shows(["1WH", "1XH"])
    await ada.press(ada["open-summary"])
    await expect(ada["hits"]).to_contain_text("Bo placed it, at row 1, column 2.")
    await ada.press(ada.button("Show the flag"))
    await expect(ada["hint"]).to_contain_text("Cy hit row 2, column 2.")
    await ada.shows(["1FH", "HHH"])
    await ada.press(ada["hint"].get_by_label("Close"))
    await ada.shows(["1WH", "1XH"])


@pytest.mark.parametrize("change", ["move", "round"])
async def test_an_outdated_card_takes_a_late_tap(server, tab, change):
    room = await server.room(["X1" + "H" * 9 + "M", *["H" * 12] * 15, "M" * 12])
    ada = await tab(**SMALL_PHONE)
    await ada.page.clock.install()
    await ada.join(room)
    await ada["ask"].tap()
    button = ada["hint"].locator(".primary")
    await expect(button).to_be_visible()
    point = await ada.settled(middle(place := await button.bounding_box()))
    await ada.page.clock.pause_at(await ada.page.evaluate("Date.now() / 1000 + 1"))

    await (room.post("flag", row=1, col=2) if change == "move" else room.post("restart"))
    await expect(ada["hint"]).to_contain_text("Out of date")
    await ada.page.clock.run_for(1500)
    assert await button.bounding_box() == place
    await expect(button).to_be_disabled()
    await ada.page.touchscreen.tap(*point)
    await ada.page.clock.run_for(1100)
    await expect(ada["hint"]).to_be_empty()
    assert ada.moves == []


async def test_anothers_hint_waits_for_ours_to_go(server, tab):
    room = await server.room(["X1HHHMHHHHHMHHH1X"])
    ada, bo = await (await tab()).join(room), await room.join(name="Bo")
    await bo.flag(0, 11)  # a hint is near its asker's last move
    await ada.click(0, 5, button="right")
    await ada.shows(["F"], left=5)
    await ada["ask"].click()
    await expect(ada["hint"]).to_contain_text("row 1, column 3")
    assert (await bo.ask("hint"))["col"] == 14
    await bo.ask("chat", text="there")
    await expect(ada["log"]).to_contain_text("there")
    await expect(ada["hint"]).to_contain_text("You asked")
    await ada.press(ada["hint"].get_by_label("Close"))
    await expect(ada["hint"]).to_contain_text("row 1, column 15")
