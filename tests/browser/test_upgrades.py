"""What a browser keeps of the page, and what becomes of it when the server's files change."""

import shutil
import signal

import pytest
from playwright.async_api import expect

from tests.support.boards import ROOT

pytestmark = pytest.mark.anyio


@pytest.fixture
async def upgrade(process, tmp_path):
    """Start a copy of the package, which `python -m` finds in its working directory."""
    shutil.copytree(ROOT / "server/sweeproom", tmp_path / "sweeproom")
    shutil.copytree(ROOT / "client", tmp_path / "sweeproom/static")
    await process.start()

    async def restart_with_new_help():
        await process.stop(signal.SIGTERM)
        process.kill()
        help = tmp_path / "sweeproom/static/room/help.js"
        help.write_text(help.read_text().replace("{{help-title}}</h2>", "New help</h2>"))
        await process.start()

    return restart_with_new_help


@pytest.fixture
async def ada(tab):
    ada = await tab()
    ada.expects_outage = True
    yield ada
    # Chromium's own words for a style sheet that is not found.
    ada.complaints = [each for each in ada.complaints if "Refused to apply style" not in each]


async def test_a_later_visit_fetches_only_the_page_and_the_players_choices(server, tab):
    ada = await (await tab()).join(await server.room())
    for _ in range(2):  # a newcomer has no choices, so the files that fetch them come next time
        async with ada.page.expect_event("requestfinished", lambda r: r.url.endswith("/api/me")):
            await ada.join(await server.room())
    files = await ada.page.evaluate("performance.getEntriesByType('resource').map(e => e.toJSON())")
    assert len(files) > 10
    assert {file["name"] for file in files if file["transferSize"]} <= {f"{server.url}/api/me"}


async def test_a_room_that_outlives_an_upgrade_plays_on_and_offers_a_reload(process, upgrade, ada):
    room = await process.room(["HH", "MM", "HH", "HH"])
    await ada.join(room)
    await upgrade()
    await ada.click(3, 0)
    await ada.shows(["HH", "HH", "22", "00"])

    await ada["open-help"].click()
    await expect(ada["toast"]).to_have_text("The server has a new version. Reload")
    await expect(ada["help"]).to_be_empty()
    async with ada.page.expect_navigation():
        await ada.press(ada["toast"].get_by_role("button", name="Reload"))
    await ada.connected()
    await ada["open-help"].click()
    await expect(ada["help-title"]).to_have_text("New help")
    assert len((await room.look())["players"]) == 2  # the maker's seat, and the one she kept


async def test_the_front_page_reloads_when_it_misses_a_file(process, upgrade, ada):
    await ada.page.goto(process.url)
    await upgrade()
    async with ada.page.expect_navigation():
        await ada.page.locator("input[value=race]").click()
    await ada.page.locator("input[value=race]").check()
    await expect(ada["race-options"]).not_to_be_empty()
