import gzip
import re

import pytest
from playwright.async_api import expect

from tests.support.servers import Room, run_mounted

pytestmark = pytest.mark.anyio

FOR_GOOD = "private, max-age=31536000, immutable"
WALL = ["HH", "MM", "HH", "HH"]


async def start_game(tab, front, preset="Beginner"):
    await tab.page.goto(front)
    await tab.button(preset).click()
    await tab.connected()
    return tab.page.url.rpartition("/")[2]


async def test_one_click_starts_a_game_as_its_host(server, tab):
    ada = await tab()
    id = await start_game(ada, server.url, "Expert")
    view = await Room(server, id, None).look()
    assert (view["rows"], view["cols"], view["mines"], view["lives"]) == (16, 30, 99, 3)
    assert [(seat["id"], seat["online"]) for seat in view["players"]] == [("p1", True)]

    await ada.page.goto(server.url)
    await ada.page.get_by_role("link", name="Expert").click()
    await expect(ada["players"]).to_contain_text("you · host")


async def test_a_refusal_shows_beside_its_field(server, tab):
    ada = await tab()
    ada.expects_outage = True
    await ada.page.goto(server.url)
    await ada.page.get_by_text("Custom size").click()
    for label, value in [("Rows", "5"), ("Columns", "5"), ("Mines", "17")]:
        await ada.page.get_by_label(label, exact=True).fill(value)
    await ada.button("Start").click()
    mines = ada.page.get_by_label("Mines", exact=True)
    await expect(mines).to_have_accessible_description(re.compile("from 1 to 16 mines"))
    await expect(mines).to_be_focused()

    await mines.fill("16")
    await mines.press("Enter")
    await expect(mines).to_have_accessible_description(re.compile("at most 10 mines"))
    await ada.page.get_by_label("No guessing").uncheck()
    await ada.page.get_by_label("classic").check()
    await mines.press("Enter")
    await expect(ada["mines"]).to_have_text("16")
    await expect(ada["lives"]).to_have_text("1")


async def test_a_friend_lands_on_the_board_and_can_change_their_name(server, tab):
    room = await server.room(WALL, start=[3, 0])
    bo = await (await tab()).join(room)
    await bo.shows(["HH", "HH", "22", "00"])
    await expect(bo["name"]).to_have_value(re.compile(r"^[A-Z]\w+ [A-Z]\w+$"))
    await bo.rename("Bo")
    await bo.page.reload()
    await expect(bo["name"]).to_have_value("Bo")
    assert [seat["name"] for seat in (await room.look())["players"]] == ["Player 1", "Bo"]


@pytest.mark.parametrize("host", ["127.0.0.1", "lan.test"])
async def test_the_link_is_copied_with_or_without_a_clipboard_api(server, tab, host):
    room = await server.room()
    link = room.url.replace("127.0.0.1", host)
    ada = await (await tab()).join(room, url=f"{link}?watch=1")
    assert await ada.page.evaluate("'clipboard' in navigator") == (host == "127.0.0.1")
    await ada.button("Invite").click()
    await expect(ada["invite-state"]).to_have_text("Link copied.")
    await expect(ada["invite-local"]).to_be_visible(visible=host == "127.0.0.1")
    await ada.button("Done").click()
    await ada["talk"].press("ControlOrMeta+v")
    await expect(ada["talk"]).to_have_value(link)


async def test_a_dead_link_says_so_and_offers_a_new_game(server, tab):
    ada = await tab()
    await ada.page.goto(f"{server.url}/r/no-such-room")
    await expect(ada["ended-title"]).to_have_text("This room is gone")
    await ada.page.get_by_role("link", name="Start a new game").click()
    await expect(ada.button("Beginner")).to_be_visible()
    await expect(ada["recent"]).to_be_hidden()


async def test_it_all_works_under_a_sub_path(serve, tab):
    server = serve(run_mounted)
    ada = await tab()
    id = await start_game(ada, server.url)
    await ada.button("Invite").click()
    await expect(ada["invite-link"]).to_have_value(f"{server.url}/r/{id}")
    await ada.button("Done").click()
    await ada.click(4, 4)
    await ada.shows(["0"], top=4, left=4)


async def test_a_room_is_small_self_contained_and_never_stale(server, tab):
    room, ada, responses = await server.room(), await tab(), []
    ada.page.on("response", lambda response: responses.append(response))
    await ada.join(room)
    assert sum([len(gzip.compress(await response.body())) for response in responses]) <= 60_000
    for response in responses:
        assert response.url.startswith(server.url)
        if response.url.endswith("/api/players"):
            continue
        is_hashed = re.search("/static/[0-9a-f]{12}/", response.url)
        assert response.headers["cache-control"] == (FOR_GOOD if is_hashed else "no-cache")
        assert response.headers["referrer-policy"] == "no-referrer"
        assert "default-src 'none'" in response.headers["content-security-policy"]
        assert "unsafe" not in response.headers["content-security-policy"]

    path, etag = "/static/room/main.js", responses[0].headers["etag"]
    fresh = await server.http("GET", path, headers={"If-None-Match": etag})
    again = await server.http("GET", path, headers={"If-None-Match": fresh.headers["etag"]})
    assert (fresh.status_code, again.status_code) == (200, 304)
