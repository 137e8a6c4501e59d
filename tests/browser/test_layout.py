"""At its fullest, and on the shortest screens, the page hides nothing that matters."""

import pytest
from playwright.async_api import expect

from tests.support.races import MINES, RACE, SAFE, until_phase
from tests.support.tabs import overlap, phone
from tests.support.winning import clear_board
from tests.support.world_tabs import KnownWorld, WorldTab

pytestmark = pytest.mark.anyio

PHONES = [(360, 640), (844, 390)]
DESKTOPS = [(1366, 625), (1280, 800), (1000, 560)]
# The elements within these whose text is cut off, and cannot be scrolled to.
CUT_OFF = """(selector) => [...document.querySelectorAll(`${selector}, :is(${selector}) *`)]
    .filter((element) => {
        const {overflowX, overflowY} = getComputedStyle(element);
        return element.checkVisibility() && !element.matches(".badge, .unseen") && (
            (overflowX === "hidden" && element.scrollWidth > element.clientWidth + 1) ||
            (overflowY === "hidden" && element.scrollHeight > element.clientHeight + 1));
    }).map((element) => element.textContent)"""

OUTSIDE_THE_BAR = """() => {
    const bar = document.getElementById("bar");
    const {left, top, right, bottom} = bar.getBoundingClientRect();
    return [...bar.querySelectorAll("button, label")].filter((control) => {
        const box = control.getBoundingClientRect();
        return box.width &&
            (box.left < left || box.right > right || box.top < top || box.bottom > bottom);
    }).map((control) => control.textContent);
}"""


@pytest.fixture
def server(serve):
    return serve(no_rate_limits=True)


def screen(size):
    width, height = size
    return phone(*size) if width < 900 else {"viewport": {"width": width, "height": height}}


async def resize(ada, size):
    await ada.page.set_viewport_size({"width": size[0], "height": size[1]})
    await ada.drawn()


async def full_world(server, tab, **device):
    world = await KnownWorld.create(server, freeze=600)
    for number in range(11):
        player = await world.join(name=f"Digger number {number}")
        await player.reveal(*(await world.in_reach(world.opening, mine=False))[0])
        await player.ask("chat", text="a line that is long enough to need another below it")
    ada = await tab(WorldTab, reduced_motion="reduce", **device)
    await ada.enter(world, url=f"{world.url}#host={world.token}")
    await expect(ada["top"].locator("li")).to_have_count(10)
    return world, ada


async def full_race(server, tab, **device):
    """Over, in its second round, so that the panel has a summary and earlier rounds too."""
    room = await server.room(mode="race", countdown=0, freeze=0)
    ada = await (await tab(reduced_motion="reduce", **device)).join(room, host=True)
    rivals = [await room.join(name=f"Gentle Badger {number}") for number in range(12)]
    settings = {"board": RACE["board"], "start": RACE["start"]}
    await room.post("restart", room.token, settings=settings)
    await room.post("start", room.token)
    await until_phase(rivals[0], "running")
    for rival in rivals:
        await rival.ask("chat", text="a line that is long enough to need another below it")
    await expect(ada["rivals"].locator("li").first).to_be_visible()

    async def finish():
        for rival in rivals:
            await rival.reveal(*MINES[0])
        for row, col in SAFE:
            await room.post("reveal", room.token, row=row, col=col)
        await expect(ada["summary"]).not_to_be_empty()

    return finish, ada


async def assert_the_panel_is_usable(ada):
    if await ada["open-panel"].is_visible():
        await ada.page.evaluate("document.getElementById('open-panel').click()")
    await expect(ada["chat"]).to_be_in_viewport(ratio=1)
    await ada["talk"].focus()
    await expect(ada["log"].locator("p").last).to_be_in_viewport(ratio=0.9)
    for control in ("name", "open-rules"):
        await ada[control].focus()
        await expect(ada[control]).to_be_in_viewport(ratio=1)
        assert not overlap(await ada[control].bounding_box(), await ada["log"].bounding_box())
        await expect(ada["chat"]).to_be_in_viewport(ratio=1)
    if await ada["open-panel"].is_visible():
        await ada.page.evaluate("document.getElementById('open-panel').click()")


@pytest.mark.parametrize("game", [full_world, full_race])
async def test_the_chat_is_whole_in_the_fullest_panel(server, tab, game):
    finish, ada = await game(server, tab)
    if game is full_race:
        await finish()
    for size in [*DESKTOPS, *PHONES, (320, 560), (360, 330)]:
        await resize(ada, size)
        await assert_the_panel_is_usable(ada)


async def test_a_phones_keyboard_does_not_turn_the_page(server, tab):
    ada = await (await tab(**phone(360, 740))).join(await server.room(preset="expert"), host=True)
    await ada["open-panel"].tap()
    await ada["talk"].focus()
    before = await ada["chat"].bounding_box()
    await resize(ada, (360, 330))
    after = await ada["chat"].bounding_box()
    assert (after["x"], after["width"]) == (before["x"], before["width"])
    await expect(ada["chat"]).to_be_in_viewport(ratio=1)
    assert (await ada["board"].bounding_box())["width"] == 360

    for field, whole, left in [("name", (360, 740), (360, 330)), ("talk", (844, 390), (844, 150))]:
        await resize(ada, whole)
        await ada[field].focus()
        await resize(ada, left)
        await expect(ada[field]).to_be_in_viewport(ratio=1)
        assert not overlap(await ada[field].bounding_box(), await ada["log"].bounding_box())


async def test_rivals_names_are_whole_on_a_phone(server, tab):
    finish, ada = await full_race(server, tab, **screen(PHONES[0]))
    assert await ada.page.evaluate(CUT_OFF, "#rivals") == []
    await finish()
    await expect(ada["standings"]).to_be_visible()
    assert await ada.page.evaluate(CUT_OFF, "#rivals, #standings, #race-bar") == []


async def test_a_freeze_covers_neither_the_hint_nor_the_board(server, tab):
    world, ada = await full_world(server, tab)
    await ada.agrees_with(world, radius=1)
    await ada.click(*(await world.in_reach(await ada.place(), mine=True))[0])
    await ada["ask"].click()
    await expect(ada["hint"]).to_be_visible()
    for size in [*DESKTOPS, *PHONES]:
        await resize(ada, size)
        await expect(ada["freeze"]).to_be_in_viewport(ratio=1)
        assert not overlap(await ada["freeze"].bounding_box(), await ada["board"].bounding_box())
        assert await ada.page.evaluate(CUT_OFF, ".notices") == []


@pytest.mark.parametrize("kind", ["rooms", "worlds"])
async def test_the_bar_holds_its_controls_at_any_width(server, tab, kind):
    size = {"rows": 200, "cols": 200, "mines": 8000} if kind == "rooms" else {}
    game, ada = (await server.http("POST", f"/api/{kind}", json=size)).json(), await tab()
    await ada.page.goto(game["url"])
    await ada.connected()
    for size in [*DESKTOPS, *PHONES, (320, 560), (568, 320), (641, 900), (801, 900), (901, 700)]:
        await resize(ada, size)
        assert await ada.page.evaluate(OUTSIDE_THE_BAR) == [], size


@pytest.mark.parametrize("ending", ["won", "lost"])
async def test_no_text_of_a_result_is_cut_off(server, tab, ending):
    room = await server.room(preset="expert", no_guess=True, lives=1 if ending == "lost" else 3)
    ada = await (await tab(reduced_motion="reduce")).join(room, host=True)
    bo = await room.join(name="Wolfgang Amadeus Wilhelm Mozart")
    await bo.reveal(8, 15)
    if ending == "won":
        await clear_board(room, bo.token)
    while (await room.look())["status"] == "playing":
        await bo.reveal(*divmod("".join(bo.board).rindex("H"), 30))
    await expect(ada["summary"]).not_to_be_empty()
    for size in [*DESKTOPS, (920, 700), *PHONES, (320, 560), (568, 320)]:
        await resize(ada, size)
        assert await ada.page.evaluate(CUT_OFF, ".result, #debrief") == [], size
        if await ada["open-summary"].is_visible():
            await ada.page.evaluate("document.getElementById('open-summary').click()")
            assert await ada.page.evaluate(CUT_OFF, "#debrief") == [], size
            await ada.page.evaluate("document.getElementById('close-summary').click()")
