"""The pages, behind a proxy that strips their sub-path."""

from base64 import b64decode

import pytest
from playwright.async_api import expect

from tests.support.services import Service, program
from tests.web.test_transfers import shows

pytestmark = pytest.mark.anyio

CONF = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
    uwsgi_temp_path tmp; scgi_temp_path tmp; access_log off;
    server {
        listen 127.0.0.1:%d;
        location / { return 404; }
        location /mines {
            rewrite ^/mines/?(.*)$ /$1 break;
            proxy_pass %s;
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection upgrade;
        }
    }
}
"""


class StrippingProxy(Service):
    def command(self):
        return [program("nginx"), "-e", "stderr", "-p", self.folder, "-c", "nginx.conf"]


@pytest.mark.parametrize("knows_its_address", [True, False])
async def test_links_work_with_or_without_their_last_slash(serve, tab, tmp_path, knows_its_address):
    proxy = StrippingProxy(tmp_path)
    site = f"http://127.0.0.1:{proxy.port}/mines"
    server = serve(public_url=site if knows_its_address else "")
    (tmp_path / "nginx.conf").write_text(CONF % (proxy.port, server.url))
    ada = await tab()
    ada.expects_outage = True  # the browser looks for the page's files before the slash is added
    with proxy:
        await ada.page.goto(f"{site}?a=1#b", wait_until="commit")
        await ada.page.wait_for_url(f"{site}/?a=1#b")
        await ada.button("Beginner").click()
        await ada.connected()
        link = ada.page.url
        assert link.startswith(f"{site}/r/")

        async with ada.page.expect_response("**/qr.svg*") as picture:
            await ada.button("Invite").click()
        assert shows(await (await picture.value).text(), link)
        await ada.press(ada.button("Done"))
        await ada.choose("you", "Move to another device")
        drawn = (await ada["menu"].get_by_role("img").get_attribute("src")).partition(",")[2]
        assert shows(b64decode(drawn).decode(), await ada["seat-link"].input_value())

        await ada.page.goto(f"{site}/room/{link.rpartition('/')[2]}")
        await ada.page.wait_for_url(link)
        await ada.page.goto(f"{link}/).")
        await ada.connected()
        assert ada.page.url == link
        await ada.page.goto(f"{site}/docs/")
        await expect(ada.page.get_by_text("/api/rooms", exact=True)).to_be_visible()
