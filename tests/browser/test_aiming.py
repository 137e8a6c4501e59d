"""A key or a scroll acts where the player is looking."""

import pytest
from playwright.async_api import expect

from tests.support.players import until
from tests.support.races import OPENED, RACE, SAFE
from tests.support.relay import relay
from tests.support.world_tabs import KnownWorld, WorldTab

pytestmark = pytest.mark.anyio

WALL = ["HHHH", "MMMM", "HHHH", "HHHH"]
BIG = {"rows": 200, "cols": 200, "mines": 8000}
SCROLL = """(events) => events.forEach((event) => document.getElementById("canvas").dispatchEvent(
    new WheelEvent("wheel", {clientX: 400, clientY: 400, cancelable: true, ...event})))"""


def made(tab):
    return [(move["type"], move["row"], move["col"]) for move in tab.moves]


async def test_keys_follow_the_mouse_until_an_arrow_is_pressed(server, tab):
    ada = await (await tab()).join(await server.room(WALL))
    keys, mouse = ada.page.keyboard, ada.page.mouse
    await ada.click(0, 0)
    await mouse.move(*await ada.at(0, 1))
    await keys.press("Space")
    await expect(ada["focus"]).to_be_hidden()
    for key in ("ArrowDown", "f"):
        await keys.press(key)
    await expect(ada["focus"]).to_be_visible()
    await mouse.move(*await ada.at(1, 3))
    await keys.press("f")
    await ada.shows(["23HH", "HFHF"])

    await mouse.move(5, 5)  # off the board, so no cell is chosen
    await keys.press("f")
    await expect(ada["voice-own"]).to_contain_text("Press again to play here.")
    assert len(ada.moves) == 4


async def test_keys_follow_the_mouse_after_the_chat_a_dialog_or_a_button(server, tab):
    ada = await (await tab()).join(await server.room(WALL))
    keys, mouse = ada.page.keyboard, ada.page.mouse
    await mouse.move(*await ada.at(3, 3))
    for col, key in enumerate("t?"):
        await keys.press(key)
        await expect(ada["board"]).not_to_be_focused()
        await mouse.move(*await ada.at(1, col))
        await keys.press("Escape")
        await expect(ada["board"]).to_be_focused()
        await keys.press("f")
    await ada["mute"].click()
    await mouse.move(*await ada.at(1, 2))
    await keys.press("f")
    await ada.shows(["HHHH", "FFFH", "HHHH", "HHHH"])


async def test_keys_follow_a_mouse_that_moved_before_a_races_opening(server, tab):
    room = await server.room(**RACE, countdown=0)
    ada = await (await tab()).join(room, host=True)
    await expect(ada["lobby"]).to_be_visible()
    await ada.page.mouse.move(*await ada.at(*SAFE[0]))
    await room.post("start", room.token)
    await ada.shows(OPENED)
    await ada.settled(await ada.at(*SAFE[0]))
    await ada.page.keyboard.press("Space")
    assert await until(lambda: made(ada)) == [("reveal", *SAFE[0])]


async def test_keys_follow_the_mouse_in_a_world(server, tab):
    world = await KnownWorld.create(server)
    ada = await (await tab(WorldTab)).enter(world, at=world.opening)
    await ada.agrees_with(world, radius=1)
    mine = (await world.in_reach(world.opening, mine=True))[0]
    await ada.page.mouse.move(*await ada.settled(await ada.at(*mine)))
    await ada.page.keyboard.press("f")
    await expect(ada["score"]).to_have_text("1")
    assert made(ada) == [("flag", *mine)]


@pytest.mark.parametrize(
    ("board", "move"),
    [("X1HHHM", ("reveal", 0, 2)), ("01MHHHM", ("flag", 0, 2))],
)
@pytest.mark.parametrize("key", ["Enter", "Space"])
async def test_after_a_hint_a_dig_key_makes_its_move(server, tab, board, move, key):
    ada = await (await tab()).join(await server.room([board]))
    for each in ("End", "h"):
        await ada.page.keyboard.press(each)
    await expect(ada["hint"]).to_be_visible()
    await ada.page.keyboard.press("g")  # which goes to the hint, and chooses nothing else
    if key == "Enter":  # which no move or drag of the mouse takes from the hint
        await ada.page.mouse.move(*await ada.settled(await ada.at(0, 5)))
        await ada.page.mouse.down()
        await ada.page.mouse.move(*await ada.at(0, 3), steps=2)
        await ada.page.mouse.up()
    await ada.page.keyboard.press(key)
    assert await until(lambda: made(ada)) == [move]
    await expect(ada["hint"]).to_be_empty()


async def test_enter_digs_nothing_before_a_hint_comes_or_once_it_is_outdated(server, tab):
    room, ada = await server.room(["X1HHHM"]), await tab()
    async with relay(server) as network:
        await ada.join(room, url=f"{network.url}/r/{room.id}")
        keys = ada.page.keyboard
        for key in ("End", "h"):
            await keys.press(key)
        await expect(ada["hint"]).to_be_visible()
        await room.post("flag", row=0, col=3)
        await expect(ada["hint"]).to_contain_text("Out of date")
        await keys.press("Enter")
        await expect(ada["toast"]).to_have_text("That hint is out of date.")
        await expect(ada["hint"]).to_be_empty()
        for _ in range(3):
            await keys.press("Enter")
        await expect(ada["toast"]).to_contain_text("Choose a cell")

        ada.expects_outage = True
        network.swallow("down")
        for key in ("End", "h", "Enter"):
            await keys.press(key)
        await expect(ada["toast"]).to_have_text("The hint has not come yet.")
        assert ada.moves == []


async def test_keys_still_follow_the_mouse_when_a_hint_goes(server, tab):
    ada = await (await tab()).join(await server.room(["01MHHHM"]))
    await ada.page.keyboard.press("h")
    await expect(ada["hint"]).to_be_visible()
    await ada.page.mouse.move(*await ada.at(0, 3))
    await ada.page.keyboard.press("Escape")
    await ada.settled(await ada.at(0, 3))
    await ada.page.keyboard.press("Enter")
    assert await until(lambda: made(ada)) == [("reveal", 0, 3)]


async def test_a_hint_can_be_asked_for_again_at_once_if_it_did_not_load(server, tab):
    ada = await (await tab()).join(await server.room(["X1HHHM"]))
    ada.expects_outage = True
    await ada.page.route("**/hints.js", lambda route: route.abort(), times=1)
    await ada["ask"].click()
    await expect(ada["toast"]).to_have_text("That did not load. Try again.")
    await ada["ask"].click()
    await expect(ada["hint"]).to_contain_text("Safe")


async def test_an_arrow_takes_enter_back_from_the_hint(server, tab):
    ada = await (await tab()).join(await server.room(["X1HHHM"]))
    await ada.page.keyboard.press("h")
    await expect(ada["hint"]).to_be_visible()
    await ada.page.keyboard.press("End")
    await ada.page.keyboard.press("ArrowLeft")
    await ada.settled(await ada.at(0, 4))
    await ada.page.keyboard.press("Enter")
    assert await until(lambda: made(ada)) == [("reveal", 0, 4)]


@pytest.mark.parametrize(
    ("events", "pan"),
    [
        ([{"deltaY": y} for y in (2, 12, 60, 120, 6)], (0, -200)),
        ([{"deltaX": 10, "deltaY": -40}], (-10, 40)),
        ([{"deltaY": -6, "ctrlKey": True}] * 4, None),
        ([{"deltaY": -100}], None),
        ([{"deltaY": -3, "deltaMode": 1}], None),
        ([{"deltaY": y} for y in (-4.000244140625, -13.5, -40)], None),
    ],
    ids=["two fingers", "two fingers aslant", "a pinch", "a wheel", "in Firefox", "on a Mac"],
)
async def test_two_fingers_pan_and_a_pinch_or_a_wheel_zooms(server, tab, events, pan):
    ada = await (await tab()).join(await server.room(**BIG))
    before = await ada.geometry()
    await ada.page.evaluate(SCROLL, events)
    after = await ada.geometry()
    if pan:
        assert after == {**before, "x": before["x"] + pan[0], "y": before["y"] + pan[1]}
    else:
        assert after["cell"] > before["cell"]
