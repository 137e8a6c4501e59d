"""Links that are nearly right."""

from urllib.parse import urljoin

import pytest

pytestmark = pytest.mark.anyio

ENDINGS = [".", ")", ").", "%29", "%2E", ",", "!", "%22", "%3E", "**", "_", "%E3%80%82", "%20"]
ENDINGS += ["/", "//", "/)", "./", "%2F"]


@pytest.mark.parametrize("page", ["/r/abc-def", "/r/abc/rounds/12", "/docs"])
async def test_what_trails_a_link_is_dropped_under_any_sub_path(server, page):
    for ending in ENDINGS:
        link = f"{page}{ending}?watch=1&name=A%26B"
        location = (await server.http("GET", link)).headers["location"]
        # As a browser would resolve it, behind a proxy that has stripped /x. Unlike urljoin, it
        # counts an empty segment.
        seen = f"https://games.example/x{link.replace('//', '/-/')}"
        assert urljoin(seen, location) == f"https://games.example/x{page}?watch=1&name=A%26B", link


async def test_a_clean_link_is_served_as_it_is(server):
    for page in ("/r/abc-", "/r/ABC", "/r/a", "/r/abc.def", "/r/abc/rounds/1", "/"):
        assert (await server.http("GET", page)).status_code == 200, page


async def test_the_api_forgives_a_slash_and_nothing_else(server):
    made = await server.http(
        "POST", "/api/rooms/", json={"preset": "expert"}, follow_redirects=True
    )
    path = f"/api/rooms/{made.json()['id']}"
    assert (await server.http("GET", f"{path}/", follow_redirects=True)).json()["mines"] == 99
    assert (await server.http("GET", f"{path}.")).status_code == 404
    assert (await server.http("GET", "/nothing/")).status_code == 404


async def test_a_sub_path_that_the_proxy_keeps_gains_its_slash(serve):
    response = await serve(public_url="https://games.example/a/mines").http("GET", "/a/mines?b=1")
    location = urljoin("https://games.example/a/mines", response.headers["location"])
    assert location == "https://games.example/a/mines/?b=1"
