"""How a visitor becomes a player, and what the pages do when that fails."""

import asyncio
import json
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from sweeproom import Identity
from tests.support.players import until
from tests.support.servers import Room, run_mounted
from tests.support.tabs import Tab
from tests.support.winning import clear_board

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]
FORGOTTEN = "no longer knows this browser's player"


def posts_of(tab):
    """The requests that would make a player, from any tab of this browser."""
    posts = []
    tab.page.context.on("request", lambda r: r.url.endswith("/api/players") and posts.append(r))
    return posts


async def test_the_first_seat_makes_a_player_and_nothing_else_does(server, tab):
    ada = await tab()
    posts = posts_of(ada)
    async with ada.page.expect_response("**/api/me"):
        await ada.page.goto(server.url)
    await ada.page.get_by_label("Play as").fill("Ada")
    assert (posts, await ada.page.context.cookies()) == ([], [])

    await ada.button("Beginner").click()
    await ada.connected()
    assert (await ada.api("GET", "me"))["name"] == "Ada"
    assert await ada.page.evaluate("document.cookie") == ""

    await ada.page.route("**/api/**", lambda route: None)  # so the socket can wait for none
    await ada.join(await server.room())
    await expect(ada["name"]).to_have_value("Ada")
    assert len(posts) == 1


@pytest.mark.parametrize("host", ["127.0.0.1", "lan.test"])
async def test_two_tabs_at_once_make_one_player(server, tab, host):
    room, ada, held = await server.room(), await tab(), []
    posts, url = posts_of(ada), room.url.replace("127.0.0.1", host)
    second = Tab(await ada.page.context.new_page())
    await ada.page.context.clock.set_fixed_time(datetime.now(UTC))
    await ada.page.route("**/api/players", lambda route: held.append(route))
    await ada.page.goto(url)
    await until(lambda: held)
    await second.page.goto(url)
    await held[0].continue_()
    await asyncio.gather(ada.connected(), second.connected())
    assert len(posts) == 1


@pytest.mark.parametrize("fault", ["fails", "hangs", "is limited"])
async def test_nobody_is_kept_from_playing_for_want_of_a_player(server, tab, fault):
    limited = {"type": "error", "code": "rate_limited", "message": "", "retry_after": 60}
    answers = {
        "fails": lambda route: route.abort(),
        "hangs": lambda route: None,
        "is limited": lambda route: route.fulfill(status=429, json=limited),
    }
    ada = await tab()
    ada.expects_outage = True
    await ada.page.route("**/api/players", answers[fault])
    await ada.page.goto(server.url)
    await ada.page.get_by_label("Play as").fill("Ada")
    await ada.button("Beginner").click()
    await ada.connected()
    await ada.click(4, 4)
    await ada.shows(["0"], top=4, left=4)
    await expect(ada["players"]).to_contain_text("Ada")

    await ada.page.unroute_all()
    await ada.page.reload()
    await expect(ada["players"].get_by_role("listitem")).to_contain_text(["you · host"])
    assert (await ada.api("GET", "me"))["name"] == "Ada"


async def test_a_player_who_is_made_late_still_gets_the_game(server, tab):
    room, ada, held = await server.room(["HM"]), await tab(), []
    await ada.page.route("**/api/players", lambda route: held.append(route))
    await ada.join(room)
    async with ada.page.expect_websocket():
        await held[0].continue_()
    await ada.connected()
    await ada.click(0, 0)
    await expect(ada["summary"]).to_contain_text("1 cell")
    assert ((await ada.api("GET", "me"))["won"], len((await room.look())["players"])) == (1, 2)


async def test_a_browser_that_drops_cookies_is_not_nagged_and_asks_once(server, tab):
    room, ada = await server.room(WALL), await tab()
    posts = posts_of(ada)
    await ada.refuse_cookies()
    await ada.join(room)
    for _ in range(2):
        await ada.page.reload()
        await ada.connected()
        await expect(ada["log"]).not_to_contain_text(FORGOTTEN)
    assert (len(posts), len((await room.look())["players"])) == (1, 2)


async def test_a_page_whose_player_is_deleted_says_so_and_plays_on(server, tab):
    room = await server.room(WALL)
    ada = await (await tab()).join(room)
    await ada.api("DELETE", "me")
    await expect(ada["toast"]).to_contain_text(FORGOTTEN)
    await ada.click(0, 0)
    await ada.shows(["2HH"])
    assert [seat["id"] for seat in (await room.look())["players"]] == ["p1", "p2"]

    await ada.page.reload()
    await ada.connected()
    assert (await ada.api("GET", "me"))["played"] == 0


@pytest.mark.parametrize("page", ["room", "front"])
async def test_a_key_that_the_server_has_forgotten_is_told_once(server, tab, page):
    ada = await (await tab()).join(await server.room())
    await ada.rename("Ada")
    await ada.page.goto("about:blank")
    (cookie,) = await ada.page.context.cookies()
    await ada.page.context.add_cookies([{**cookie, "value": cookie["value"][:-4] + "0000"}])
    if page == "room":
        await ada.join(await server.room())
        await expect(ada["players"]).to_contain_text("Ada")
    else:
        await ada.page.goto(server.url)
    await expect(ada.page.get_by_text(FORGOTTEN).first).to_be_visible()

    await ada.join(await server.room())
    await expect(ada.page.get_by_text(FORGOTTEN)).to_have_count(0)
    assert (await ada.api("GET", "me"))["name"] == "Ada"


async def test_one_code_brings_everything_to_a_second_device(server, tab):
    room = await server.room(preset="beginner", no_guess=True)
    ada = await (await tab()).join(room, host=True)
    await ada.rename("Ada")
    async with ada.page.expect_response(lambda reply: reply.request.method == "PATCH"):
        await ada.button("Mute").click()
    await ada.click(4, 4)
    await expect(ada["cleared"]).not_to_have_text("0%")
    await clear_board(room, room.token)
    await expect(ada["outcome"]).to_contain_text("New best")

    phone = await tab()
    await phone.link_to(ada, server)
    await expect(phone.page.get_by_label("Play as")).to_have_value("Ada")
    await expect(phone["bests"]).to_contain_text("Beginner alone and unaided")
    await phone["rooms"].get_by_role("link").click()
    await expect(phone["players"].get_by_role("listitem")).to_contain_text(["you · host"])
    await phone["board"].hover()
    await expect(phone.button("Mute")).to_have_attribute("aria-pressed", "true")

    async with phone.page.expect_response(lambda reply: reply.request.method == "PATCH"):
        await phone.button("Mute").click()
    await phone.page.goto(server.url)
    await phone.page.get_by_label("Play as").fill("Countess")
    await phone.page.get_by_label("Play as").blur()
    await expect(ada["players"]).to_contain_text("Countess")
    await ada.join(await server.room())
    await expect(ada["name"]).to_have_value("Countess")
    await ada["board"].hover()
    await expect(ada.button("Mute")).to_have_attribute("aria-pressed", "false")


async def test_a_watch_link_leads_back_to_a_seat_taken_on_another_device(server, tab):
    room, phone = await server.room(WALL), await tab()
    ada = await (await tab()).join(room, host=True)
    await phone.link_to(ada, server)
    await phone.join(room, url=f"{room.url}?watch=1")
    await phone.press(phone["join"])
    await expect(phone["players"].get_by_role("listitem")).to_contain_text(["you · host"])


async def test_what_a_browser_held_is_carried_over_once(server, tab):
    ada = await tab(timezone_id="UTC")
    held = {
        "name": "Ada",
        "muted": True,
        "bests": {"Expert": {"helped": {"time": 99_120, "started_at": 1, "notes": ["hints"]}}},
        "daily": {"streak": 12, "wonOn": datetime.now(UTC).date().isoformat()},
    }
    await ada.page.goto(server.url)
    for key, value in held.items():
        await ada.page.evaluate(
            "([k, v]) => localStorage[k] = v", [f"sweeproom:/{key}", json.dumps(value)]
        )
    await ada.join(await server.room())
    await ada.page.goto(server.url)
    await expect(ada["bests"]).to_contain_text("Expert with hints1:39.12")
    await expect(ada["streak"]).to_contain_text("12 days")
    me = await ada.api("GET", "me")
    assert (me["name"], me["prefs"]) == ("Ada", {"muted": True})
    assert await ada.page.evaluate("localStorage['sweeproom:/bests']") == "null"


async def test_the_front_page_has_a_logins_own_name(serve, tab):
    server = serve(run_mounted, identify=lambda connection: Identity(id=7, name="Ada"))
    ada = await tab()
    await ada.page.goto(server.url)
    await expect(ada.page.get_by_label("Play as")).to_have_value("Ada")
    await expect(ada.page.get_by_label("Play as")).not_to_be_editable()
    await ada.page.get_by_role("link", name="History").click()
    await expect(ada.page).to_have_url(f"{server.url}/me")
    assert await ada.page.context.cookies() == []


async def test_another_sites_page_cannot_act_as_the_visitor(serve, tab):
    """It is on another port of the same host, so the browser does send it with the cookie."""
    other = serve()
    server = serve(allow_origin=[other.url])
    ada = await tab()
    ada.expects_outage = True
    await ada.page.goto(server.url)
    await ada.page.get_by_label("Play as").fill("Ada")
    await ada.button("Beginner").click()
    await ada.connected()
    room = Room(server, ada.page.url.rpartition("/")[2], None)

    page = await ada.page.context.new_page()
    await page.goto(f"{other.url}/healthz")
    seen = await page.evaluate(
        """async ([url, room]) => {
            const ask = (method, path, body, mode) =>
                fetch(`${url}/api/${path}`, {method, body, mode, credentials: "include"})
                    .then((reply) => reply.text(), () => "");
            const bests = {expert: {unaided: {time: 1}}};
            await ask("POST", "me/records", JSON.stringify({bests}), "no-cors");
            await ask("PATCH", "me", '{"name": "Eve"}');
            await ask("DELETE", "me");
            const socket = new WebSocket(`${url.replace("http", "ws")}/ws/${room}`);
            const {data} = await new Promise((heard) => socket.onmessage = heard);
            return {me: await ask("GET", "me"), you: JSON.parse(data).you};
        }""",
        [server.url, room.id],
    )
    assert "Ada" not in seen["me"]
    assert (seen["you"]["id"], seen["you"].get("known", False)) == ("p2", False)
    me = await ada.api("GET", "me")
    assert (me["name"], me["bests"]) == ("Ada", {})
