"""What the page says is meant for a player, whether they read it or hear it."""

import pytest
from playwright.async_api import expect

from sweeproom.web.http.catalogues import Catalogue
from tests.support.relay import relay

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]


@pytest.mark.parametrize(
    ("status", "words"),
    [(401, "sign in"), (403, "refused the request"), (413, "too big"), (502, "did not answer")],
)
async def test_a_proxys_answer_is_told_for_what_it_is(server, tab, status, words):
    ada = await tab()
    ada.expects_outage = True
    await ada.page.goto(server.url)
    await ada.page.route("**/api/rooms", lambda route: route.fulfill(status=status, body="<html>"))
    await ada.button("Beginner").click()
    await expect(ada["problem"]).to_contain_text(words)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(range(40)), "picture"),
        (b"." * 2000, "too big"),
        ("..*...", "line"),
    ],
    ids=["a picture", "too big", "one line"],
)
async def test_a_bad_file_gets_no_advice_for_programmers(serve, tab, given, words):
    ada = await tab()
    ada.expects_outage = True
    await ada.page.goto(serve(max_body_bytes=1024).url)
    await ada.give("drop", given)
    await expect(ada["own-state"]).to_contain_text(words)
    said = await ada["own-state"].text_content()
    assert [word for word in ("curl", "mbf", "bytes", "`") if word in said] == []


async def test_removing_someone_who_has_just_left(server, tab):
    room = await server.room()
    ada, bo = await (await tab()).join(room, host=True), await room.join(name="Bo")
    await ada.choose("Bo", "Remove…")
    await bo.ask("leave")
    await ada.press(ada["menu"].get_by_role("button", name="Remove"))
    await expect(ada["toast"]).to_have_text("They have left already.")


async def test_a_proxy_that_drops_upgrade_is_named(server, tab):
    room, ada = await server.room(), await tab()
    ada.expects_outage = True
    async with relay(server) as network:
        network.dropped_header = b"upgrade"
        await ada.page.goto(f"{network.url}/r/{room.id}")
        await expect(ada["trouble"]).to_contain_text("Upgrade header")
        await ada["retry"].click(trial=True)  # it can be pressed
        network.dropped_header = None
        await ada["retry"].dispatch_event("click")  # the page's own retry may have hidden it by now
        await ada.connected()


async def test_no_socket_is_tried_until_the_server_is_ready(server, tab):
    room, ada, sockets = await server.room(), await tab(), []
    ada.expects_outage = True
    async with relay(server) as network:
        await ada.join(room, url=f"{network.url}/r/{room.id}")
        ada.page.on("websocket", lambda socket: sockets.append(socket))
        await ada.page.route("**/readyz", lambda route: route.fulfill(status=503), times=2)
        async with ada.page.expect_response(lambda reply: reply.ok and "readyz" in reply.url):
            network.cut()
        await ada.connected()
        assert len(sockets) == 1


async def test_a_screen_reader_hears_why_nothing_happened(server, tab):
    ada = await (await tab()).join(await server.room(["2HH", *WALL[1:]]))
    for keys, words in [
        ("Home PageUp ArrowUp", "Edge of the board. 2, row 1, column 1."),
        ("Space", "This 2 has 0 flags around it, so nothing opened."),
        ("f", "That cell is open already."),
        ("ArrowDown c", "Only a number can be chorded."),
        ("f", "flag, row 2, column 1."),
        ("Space", "Take the flag off first."),
    ]:
        for key in keys.split():
            await ada.page.keyboard.press(key)
        await expect(ada["voice-own"]).to_contain_text(words)


async def test_a_screen_reader_hears_where_a_teammate_hit_a_mine(server, tab):
    room = await server.room(WALL, lives=2)
    ada, bo = await (await tab()).join(room), await room.join(name="Bo")
    await bo.reveal(1, 1)
    await expect(ada["voice-team"]).to_have_text(
        "\u2068Bo\u2069: 1 mine hit, last at row 2, column 2."
    )


async def test_bad_boards_and_settings_are_explained_in_the_pages_language(server, tab):
    def accented(text):
        return Catalogue(text=text).accented()["text"]

    ada = await tab()
    ada.expects_outage = True
    await ada.page.goto(f"{server.url}/?lang=en-XA")
    await ada.give("paste", "..*\n.*")
    ragged = "The rows differ in their number of cells: one has 2, but the first has 3. See line 2."
    await expect(ada["own-state"]).to_have_text(accented(ragged))
    await ada.give("paste", "*1\n11")
    await expect(ada["own-state"]).to_contain_text(accented("It was read as an answer key."))
    await ada["custom"].locator("summary").click()
    await ada["custom"].locator("[name=mines]").fill("1200")
    await ada["custom"].locator("button").click()
    await expect(ada["problem"]).to_contain_text(accented("mines must be from 1 to 1.191"))
