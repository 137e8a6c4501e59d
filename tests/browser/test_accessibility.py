import pytest
from playwright.async_api import expect

from tests.support.tabs import LAPTOP, PHONE

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(("device", "scheme"), [(LAPTOP, "light"), (PHONE, "dark")])
async def test_axe_finds_nothing_on_any_screen(server, tab, device, scheme):
    ada = await tab(**device, color_scheme=scheme, reduced_motion="reduce")
    room = await server.room(["HHH", "MMH"])
    await ada.join(room, host=True)
    bo = await room.join(name="Bo")
    await bo.ask("chat", text="hello")
    await bo.flag(0, 0)
    await ada.audit()
    await bo.reveal(1, 0)
    await expect(ada["again"]).to_be_visible()
    await ada.audit()
    for opener in (
        "open-help",
        "open-invite",
        "open-panel",
        "open-settings",
        "open-rules",
        "seat-p2",
    ):
        if await ada[opener].is_visible():
            await ada.press(ada[opener])
            await expect(ada.page.locator("dialog[open], .panel-open").first).to_be_visible()
            await ada.audit()
            if opener != "open-panel":
                await ada.page.keyboard.press("Escape")

    await ada.page.goto(f"{room.url}/rounds/1")
    await expect(ada["scrub"]).to_be_visible()
    await ada.audit()
    await ada.page.goto(f"{server.url}/r/no-such-room")
    await expect(ada["new-game"]).to_be_visible()
    await ada.audit()
    await ada.page.goto(server.url)
    await ada.page.get_by_text("Custom size").click()
    await ada.page.get_by_text("Your own board").click()
    await ada.audit()
