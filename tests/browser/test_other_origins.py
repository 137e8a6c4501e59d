"""A page of another site imports the JavaScript client."""

import pytest

from tests.support.players import until
from tests.support.servers import run_controlled

pytestmark = pytest.mark.anyio


async def elsewhere(tab, site):
    """Another server's plain answer stands for any page, as it has no content security policy."""
    page = await tab()
    page.expects_outage = True
    await page.page.goto(f"{site.url}/healthz")
    return page


async def test_it_plays_through_a_restart_and_behind_a_password(serve, tab):
    site = serve()
    server = serve(run_controlled, allow_origin=[site.url], password="ö (1)")
    page = (await elsewhere(tab, site)).page
    await page.evaluate(
        """async ([server, password]) => {
            const {connect, createRoom} = await import(`${server}/sweeproom.js`);
            const link = await createRoom(server, {board: ["HH", "MM", "HH", "HH"], password});
            window.room = await connect(link, {name: "Ada", password});
            await room.flag(1, 0);
        }""",
        [server.url, "ö (1)"],
    )
    server.controls.restart()
    played = "room.reveal(3, 0).then(() => [room.board, room.isHost])"
    assert await page.evaluate(played) == [["HH", "FH", "22", "00"], True]


async def test_without_allow_origin_both_ways_in_name_it(serve, server, tab):
    room, ada = await server.room(), await elsewhere(tab, serve())
    errors = await ada.page.evaluate(
        """async ([server, link]) => {
            const {connect, createRoom} = await import(`${server}/sweeproom.js`);
            const calls = [createRoom(server), connect(link)];
            return Promise.all(calls.map((call) => call.catch(({message}) => message)));
        }""",
        [server.url, room.url],
    )
    assert ["--allow-origin" in error for error in errors] == [True, True]
    await until(lambda: any("CORS" in each for each in ada.complaints))
    ada.complaints[:] = [each for each in ada.complaints if "CORS" not in each]
