"""The page, through nginx and several nodes."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.anyio


async def test_under_a_sub_path_a_game_outlives_its_node(cluster, tab):
    site = f"{cluster.nginx().url}/mines"
    await cluster.start("--public-url", site, "--trusted-proxy", "127.0.0.1")
    ada = await tab(permissions=["clipboard-read", "clipboard-write"])
    bo, requests = await tab(), []
    ada.page.on("request", lambda request: requests.append(request.url))
    await ada.page.goto(site)
    await ada.button("Beginner").click()
    await ada.connected()
    await ada.button("Invite").click()
    await expect(ada["invite"]).to_contain_text("Link copied")
    link = await ada.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{site}/r/")
    await bo.join(None, url=link)
    await bo.click(0, 0, button="right")
    await ada.shows(["FH"])

    ada.expects_outage = bo.expects_outage = True
    (node,) = await cluster.busy()
    node.kill()
    await bo.click(0, 1, button="right")
    await ada.shows(["FF"])
    await expect(ada["link"]).to_have_text("Connected")
    assert all(url.startswith(site) for url in requests)
