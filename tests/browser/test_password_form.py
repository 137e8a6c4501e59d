import pytest
from playwright.async_api import expect

from tests.support.servers import run_mounted, run_server
from tests.support.tabs import phone

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(("run", "path"), [(run_server, "/"), (run_mounted, "/r/den")])
async def test_the_form_asks_once_and_shows_the_page_that_was_wanted(serve, tab, run, path):
    server = serve(run, password="sesame")
    await server.http(
        "POST", "/api/rooms", None, {"X-Sweeproom-Password": "sesame"}, json={"id": "den"}
    )
    ada = await tab(**phone(320, 568))
    await ada.page.goto(server.url + path)
    await ada["password"].fill("guess")
    await ada.button("Come in").click()
    await expect(ada["problem"]).to_have_text("That password is wrong.")
    assert await ada.page.evaluate("document.documentElement.scrollWidth") == 320
    await ada["password"].fill("sesame")
    await ada["password"].press("Enter")
    await expect(ada.button("Come in")).to_have_count(0)
    assert ada.page.url == server.url + path
    await ada.page.goto(f"{server.url}/r/den")
    await ada.connected()
    assert await ada.page.evaluate("document.cookie") == ""
    ada.complaints[:] = [line for line in ada.complaints if "401" not in str(line)]
