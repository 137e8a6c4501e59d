import pytest
from playwright.async_api import async_playwright

from tests.support.tabs import LAPTOP, Tab, launch_chromium
from tests.support.world_tabs import WorldTab


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        browser = await launch_chromium(playwright)
        yield browser
        await browser.close()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
async def tab(browser):
    """Open a page in a browser profile of its own. A console error fails the test."""
    tabs = []

    async def open_tab(kind=Tab, **device):
        context = await browser.new_context(**{**LAPTOP, **device})
        tabs.append(kind(await context.new_page()))
        return tabs[-1]

    yield open_tab
    complaints = [complaint for tab in tabs for complaint in tab.complaints]
    for opened in tabs:
        await opened.page.context.close()
    assert complaints == []


@pytest.fixture
def visitor(tab):
    """The same, for a world."""
    return lambda **device: tab(WorldTab, reduced_motion="reduce", **device)
