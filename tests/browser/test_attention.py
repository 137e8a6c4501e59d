"""What happens behind the panel, or while the tab is hidden, is not missed."""

import pytest
from playwright.async_api import expect

from tests.support.races import RACE
from tests.support.tabs import SMALL_PHONE
from tests.support.world_tabs import KnownWorld, WorldTab

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]
# A browser that is driven hides no tab, and has no screen to show a notification on.
BACKGROUND = """
window.notified = [];
window.Notification = class {
    static permission = "default";
    static requestPermission = async () => (this.permission = "granted");
    constructor(title, {body}) { notified.push(body) }
    close() {}
};
window.setHidden = (value) => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
};"""


async def hideable(tab, *kind):
    ada = await tab(*kind)
    await ada.page.add_init_script(BACKGROUND)
    return ada


async def test_a_new_round_closes_the_panel_unless_a_line_is_being_typed(server, tab):
    room = await server.room(WALL)
    ada = await (await tab(**SMALL_PHONE)).join(room, host=True)
    await ada["open-panel"].tap()
    await room.post("restart")
    await expect(ada["board"]).to_be_visible()

    await ada.press(ada["open-panel"])
    await ada.press(ada["open-settings"])
    await ada.press(ada.button("Beginner 9×9"))
    await expect(ada["board"]).to_be_focused()

    await ada.press(ada["open-panel"])
    await ada["talk"].fill("half a li")
    await room.post("restart")
    await expect(ada["toast"]).to_contain_text("A new round has begun.")
    await expect(ada["talk"]).to_be_focused()
    await ada.press(ada.button("Go to it"))
    await expect(ada["board"]).to_be_visible()
    await expect(ada["toast"]).to_be_empty()


@pytest.mark.parametrize("line", ["", "half a li"])
async def test_so_does_a_race_with_no_countdown(server, tab, line):
    room = await server.room(**RACE, countdown=0)
    host, ada = await room.host(), await (await tab(**SMALL_PHONE)).join(room)
    await expect(ada["lobby"]).to_be_visible()
    await ada["open-panel"].tap()
    await ada["talk"].fill(line)
    await host.ask("start")
    if line:
        await expect(ada["toast"]).to_contain_text("The race is on.")
        await expect(ada["talk"]).to_be_focused()
    else:
        await expect(ada["board"]).to_be_focused()


async def test_a_request_to_play_stands_until_it_is_answered(server, tab):
    room = await server.room(WALL)
    await room.post("lock", room.token)
    bo, cy = await room.join(name="W" * 32), await room.join(name="Cy")
    await bo.ask("ask")  # before the host is there
    await cy.ask("ask")
    ada = await tab(**SMALL_PHONE)
    await ada.page.clock.install()
    await ada.join(room, host=True)
    await bo.ask("chat", text="please")
    await expect(ada["toast"]).to_contain_text("please")
    await ada.page.clock.run_for(6000)

    refuse = ada["toast"].get_by_role("button", name="Refuse")
    await expect(refuse).to_be_in_viewport(ratio=0.6)  # its padding reaches past the line
    await ada.audit()
    await ada.press(refuse)
    await ada.press(ada["toast"].get_by_role("button", name="Admit Cy"))
    await expect(ada["toast"]).to_be_empty()
    roles = {seat["id"]: seat["role"] for seat in (await room.look())["players"]}
    assert (roles[bo.id], roles[cy.id]) == ("spectator", "player")


@pytest.mark.parametrize("asks", [False, True])
async def test_a_hidden_tab_tells_of_a_friend_and_of_the_start(server, tab, asks):
    room = await server.room(**RACE, countdown=60)
    host, ada = await room.host(), await (await hideable(tab)).join(room)
    icon, usual = ada.page.locator("link[rel=icon]"), await ada.page.title()
    if asks:
        await ada["lobby"].get_by_label("Notify me").check()
        await ada.page.wait_for_function("() => notified.length")

    await ada.page.evaluate("setHidden(true)")
    bo = await room.join(name="Bo")
    await expect(ada.page).to_have_title("● \u2068Bo\u2069 has come · Sweeproom")
    news = await icon.get_attribute("href")
    assert (await ada.page.request.get(news)).ok
    await bo.ask("leave")
    await expect(ada.page).to_have_title(usual)
    await host.ask("start")
    await expect(ada.page).to_have_title("● The race is starting · Sweeproom")

    await ada.page.evaluate("setHidden(false)")
    await expect(ada.page).to_have_title(usual)
    await expect(icon).not_to_have_attribute("href", news)
    said = ["Notifications are on.", "\u2068Bo\u2069 has come", "The race is starting"]
    assert await ada.page.evaluate("notified") == (said if asks else [])


async def test_a_crowd_that_comes_to_a_world_is_one_notification(server, tab):
    world = await KnownWorld.create(server)
    ada = await (await hideable(tab, WorldTab)).enter(world)
    await ada.button("Invite").click()
    await ada["invite"].get_by_label("Notify me").check()
    await ada.page.evaluate("setHidden(true)")
    for _ in range(3):
        await world.join()
    await expect(ada.page).to_have_title("● 3 people have come · Sweeproom")
    assert len(await ada.page.evaluate("notified")) == 2
