"""The installed command, run away from the checkout. CI points `--installed` at fresh installs."""

import pytest
from playwright.async_api import expect

from tests.support.races import until_phase
from tests.support.servers import Room
from tests.support.world_tabs import KnownWorld, WorldTab

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
async def started(process, pytestconfig):
    if installed := pytestconfig.getoption("--installed"):
        process.command = [installed]
    await process.start()


async def test_it_serves_the_page_and_plays_a_move(process, tab):
    ada = await tab()
    await ada.page.goto(process.url)
    await ada.button("Expert").click()
    await ada.connected()
    await ada.click(8, 8)
    await ada.shows(["0"], top=8, left=8)

    script = await Room(process, ada.page.url.rpartition("/")[2], None).join(name="Script")
    assert script.board[8][8] == "0"
    await expect(ada["players"]).to_contain_text("Script")


async def test_it_runs_the_daily_board_a_bot_a_qr_code_and_a_world(process, tab):
    ada = await tab()
    await ada.page.goto(process.url)
    await ada["daily-alone"].click()
    await expect(ada["cleared"]).not_to_have_text("0%")

    room = await process.room(mode="race", countdown=0, no_guess=True)
    await ada.join(room, host=True)
    await ada.press(ada["race-bar"].get_by_role("button", name="Add a bot"))
    await ada.press(ada.button("A fast rival"))
    watcher = await room.join(watch=1)
    await ada.press(ada["start"])
    left = (await until_phase(watcher, "running"))["teams"][1]["left"]
    while (await watcher.expect("race"))["teams"][1]["left"] == left:
        pass
    assert (await process.http("GET", f"/api/rooms/{room.id}/qr.svg")).text.startswith("<svg")

    world = await KnownWorld.create(process)
    await (await (await tab(WorldTab)).enter(world)).agrees_with(world)
