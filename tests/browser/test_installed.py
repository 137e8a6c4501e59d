"""The installed command, run away from the checkout. CI points `--installed` at fresh installs."""

import pytest
from playwright.async_api import expect

from tests.support.servers import Room

pytestmark = pytest.mark.anyio


async def test_it_serves_the_page_and_plays_a_move(process, tab, pytestconfig):
    if installed := pytestconfig.getoption("--installed"):
        process.command = [installed]
    await process.start()
    ada = await tab()
    await ada.page.goto(process.url)
    await ada.button("Expert").click()
    await ada.connected()
    await ada.click(8, 8)
    await ada.shows(["0"], top=8, left=8)

    script = await Room(process, ada.page.url.rpartition("/")[2], None).join(name="Script")
    assert script.board[8][8] == "0"
    await expect(ada["players"]).to_contain_text("Script")
