"""The pages over https, behind `server/deploy/Caddyfile`."""

import pytest

from tests.support.services import Caddy

pytestmark = pytest.mark.anyio


async def test_two_people_play_with_no_option_but_the_public_url(process, tab, tmp_path):
    # Chromium does not know Caddy's local authority.
    ada, bo = await tab(ignore_https_errors=True), await tab(ignore_https_errors=True)
    with Caddy(tmp_path / "caddy") as caddy:
        await caddy.serve(process)
        await ada.page.goto(caddy.url)
        await ada.button("Expert").click()
        await ada.connected()
        await bo.join(None, url=ada.page.url)
        await bo.click(8, 8)
        await ada.shows(["0"], top=8, left=8)
        ada.expects_outage = bo.expects_outage = True  # Caddy stops before the tabs close
