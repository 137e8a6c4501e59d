import re

import pytest
from playwright.async_api import expect

from tests.support.servers import Room, run_mounted
from tests.support.tabs import SMALL_PHONE

pytestmark = pytest.mark.anyio

POLL = "00:07"
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def test_a_newcomer_needs_one_press_and_a_group_can_keep_a_link(server, tab):
    ada, asked = await tab(**SMALL_PHONE), []
    ada.page.on("request", lambda request: asked.append(request.url))
    await ada.page.goto(server.url)
    for preset in ("Beginner", "Big team"):
        await expect(ada.button(preset)).to_be_in_viewport(ratio=1)
    await ada.page.get_by_label("Play as").fill("Ada")
    await ada.page.get_by_text("Choose the link").tap()
    await ada["link-name"].fill("Friday Club")
    await ada.button("Beginner").tap()
    await ada.connected()
    view = await Room(server, "friday-club", None).look()
    assert [seat["name"] for seat in view["players"]] == ["Ada"]
    assert [url for url in asked if re.search("/static/.*(race|world)/", url)] == []

    bo = await tab()
    bo.expects_outage = True
    await bo.page.goto(server.url)
    await bo.page.get_by_text("Choose the link").click()
    for name, problem in [("a/b", "letters, digits and hyphens"), ("friday-club", "is taken")]:
        await bo["link-name"].fill(name)
        await bo.button("Expert").click()
        await expect(bo["link-name"]).to_have_accessible_description(re.compile(problem))
    await bo.page.get_by_role("link", name="Go to friday-club").click()
    await expect(bo["players"]).to_contain_text("Ada")


async def test_a_race_and_a_world_start_under_a_sub_path_and_behind_a_password(serve, tab):
    server = serve(run_mounted, create_password="sesame")
    ada, bo = await tab(), await tab(**SMALL_PHONE, color_scheme="dark")
    ada.expects_outage = True
    await ada.page.goto(server.url)
    await ada.page.get_by_label("Race").check()
    await ada.page.get_by_text("Teams and timing").click()
    await ada.page.get_by_role("combobox", name="Teams").select_option("2")
    await ada.button("Beginner").click()
    await ada["password-text"].fill("sesame")
    await ada["password-text"].press("Enter")
    await ada.connected()
    view = await Room(server, ada.page.url.rpartition("/")[2], None).look()
    chosen = {"mode": "race", "teams": 2, "lives": 3, "no_guess": True, "hints": False}
    assert view["settings"].items() >= chosen.items()

    await ada.page.goto(server.url)
    await ada.page.get_by_label("Endless").check()
    await ada.page.get_by_label("List a new world").check()
    await ada.button("Make a new world").click()
    await ada.connected()
    world = ada.page.url.partition("#")[0]
    assert world.startswith(f"{server.url}/w/")

    await bo.page.goto(server.url)
    await bo.page.get_by_label("Endless").check()
    offer = bo["worlds"].get_by_role("link")
    await expect(offer).to_contain_text("1 person there now")
    await expect(offer).to_have_attribute("href", world)
    await bo.audit()
    await ada.page.goto(server.url)
    await ada.page.get_by_label("Endless").check()
    await expect(ada["worlds"].get_by_role("link")).to_have_attribute("href", world)


async def test_the_lobby_is_live_while_visible_and_no_row_moves(server, tab):
    async def listed(title):
        room = await server.room(listed=True, title=title)
        return room, await room.host()

    ada, polls = await tab(), []
    ada.page.on("request", lambda request: "api/lobby" in request.url and polls.append(request))
    await ada.page.clock.install()
    await ada.page.goto(server.url)
    await expect(ada["lobby-none"]).to_be_visible()
    rows = ada["lobby-rooms"].get_by_role("link")

    async def poll(titles):
        await ada.page.clock.fast_forward(POLL)
        await expect(rows.locator("bdi")).to_have_text(titles)

    _, leaver = await listed("First")
    await poll(["First"])
    room, _ = await listed("<b>Second</b>")
    await poll(["First", "<b>Second</b>"])
    place = await rows.last.bounding_box()
    await leaver.ask("rules", listed=False)
    await listed("Third")
    await poll(["<b>Second</b>", "Third"])
    assert await rows.first.bounding_box() == place
    await ada.audit()

    await ada.page.evaluate(HIDE, True)
    before = len(polls)
    await ada.page.clock.fast_forward("10:00")
    await room.join()
    await ada.page.evaluate(HIDE, False)
    await expect(rows.first).to_contain_text("2 here")
    assert len(polls) == before + 1
    await rows.first.click()
    await expect(ada.page).to_have_url(room.url)


async def test_a_server_without_a_lobby_offers_none(serve, tab):
    server = serve(no_lobby=True)
    ada = await tab()
    ada.expects_outage = True
    await ada.page.goto(server.url)
    await ada.page.get_by_label("Endless").check()
    await expect(ada.button("Make a new world")).to_be_visible()
    await expect(ada["list-world"]).to_be_hidden()
    await expect(ada["lobby"]).to_be_hidden()
    await ada.join(await server.room(), host=True)
    await ada.button("Invite").click()
    await expect(ada["listed"]).to_be_disabled()
