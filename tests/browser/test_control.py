"""The host's powers, and an operator's, as they look on the page."""

import pytest
from playwright.async_api import expect

from sweeproom import Identity
from tests.support.servers import Room, run_mounted
from tests.support.tabs import SMALL_PHONE

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]


async def test_a_spectator_asks_to_play_and_is_admitted_with_one_tap(server, tab):
    room = await server.room(WALL)
    ada = await (await tab(**SMALL_PHONE)).join(room, host=True)
    await room.post("lock", room.token)
    bo = await (await tab()).join(room)
    await bo.button("Ask to play").click()
    await expect(ada["toast"]).to_contain_text("asks to play")
    await ada.press(ada["toast"].get_by_role("button", name="Admit"))
    await expect(bo["toast"]).to_contain_text("let you in")
    await bo.click(0, 0)
    await ada.shows(["2HH"])
    await bo.page.reload()
    await expect(bo["players"]).to_contain_text("you")
    await expect(bo["tools"]).to_be_visible()
    assert [seat["id"] for seat in (await room.look())["players"]] == ["p1", "p2"]


async def test_a_menu_offers_only_what_one_may_do(server, tab):
    room = await server.room(WALL)
    ada, bo = await (await tab()).join(room, host=True), await (await tab()).join(room)
    await room.join(name="Cy")
    for player in (ada, bo):
        await player["players"].get_by_role("button", name="Cy").click()
    hide = "Hide their chat for me"
    powers = ["Mute for everyone", "Make them a spectator", "Make them the host", "Remove…"]
    await expect(ada["menu"].get_by_role("button")).to_have_text([hide, *powers, "Cancel"])
    await expect(bo["menu"].get_by_role("button")).to_have_text([hide, "Cancel"])


async def test_a_role_or_a_voice_that_the_host_took_stays_away(server, tab):
    room = await server.room(WALL)
    ada, bo = await (await tab()).join(room, host=True), await (await tab()).join(room)
    await bo.rename("Bo")
    await ada.choose("Bo", "Make them a spectator")
    await expect(bo["watching"]).to_contain_text("the host's choice")
    await ada.choose("Bo", "Mute for everyone")
    await expect(bo["toast"]).to_contain_text("muted you")
    await bo.page.reload()
    await expect(bo.button("Ask to play")).to_be_visible()
    await bo.say("hello")
    await expect(bo["toast"]).to_contain_text("muted")
    await expect(bo["talk"]).to_have_value("hello")


async def test_a_ban_warns_of_the_hosts_own_address_and_a_purge_clears_the_log(server, tab):
    room = await server.room(WALL)
    ada, eve = await (await tab()).join(room, host=True), await room.join(name="Eve")
    await eve.ask("chat", text="spam")
    await expect(ada["log"]).to_contain_text("spam")
    await ada.choose("Eve", "Remove…")
    await expect(ada["menu"]).to_contain_text("your own address")
    for label in ("Ban them", "Delete their chat"):
        await ada.press(ada.page.get_by_label(label))
    await ada.press(ada["menu"].get_by_role("button", name="Remove"))
    await expect(ada["log"]).not_to_contain_text("spam")

    again = await tab()
    await again.page.goto(room.url)
    await expect(again["ended-detail"]).to_contain_text("banned")
    await ada.button("Rules").click()
    await ada.press(ada.button("Lift 1 ban"))
    await expect(ada["log"]).to_contain_text("lifted the bans")
    await again.button("Reload").click()
    await again.connected()


async def test_leaving_as_the_host_is_about_to_ban_does_not_help(server, tab):
    room = await server.room(WALL)
    ada, eve = await (await tab()).join(room, host=True), await room.join(name="Eve")
    await eve.ask("chat", text="spam")
    await ada.choose("Eve", "Remove…")
    await expect(ada["menu"]).to_contain_text("your own address")
    for label in ("Ban them", "Delete their chat"):
        await ada.press(ada.page.get_by_label(label))
    await eve.ask("leave")
    await ada.press(ada["menu"].get_by_role("button", name="Remove"))
    await expect(ada["log"]).not_to_contain_text("spam")
    assert await (await room.knock()).last_words() == ("forbidden", 4403)


async def test_an_admit_button_that_has_just_appeared_takes_no_tap(server, tab):
    room = await server.room(WALL)
    ada = await (await tab()).join(room, host=True)
    await room.post("lock", room.token)
    eve = await room.join(name="Eve")
    await ada.stop_time()
    await eve.ask("ask")
    await ada["players"].get_by_label("Admit Eve").click()
    await ada.drawn()
    assert "role" not in [message["type"] for message in ada.sent]


async def test_leaving_does_not_save_a_flood_from_a_purge(server, tab):
    room = await server.room(WALL)
    ada, eve = await (await tab()).join(room, host=True), await room.join(name="Eve")
    await eve.ask("chat", text="spam")
    await eve.ask("leave")
    await expect(ada["players"].get_by_role("listitem")).to_have_count(1)
    assert (await room.post("kick", player=eve.id, purge=True)).status_code == 403
    await ada.button("Rules").click()
    for choice in ("someone who has left", "spam", "Apply"):
        await ada.press(ada["menu"].get_by_role("button", name=choice))
    await expect(ada["log"]).not_to_contain_text("spam")
    assert (await room.join()).welcome["chat"] == []


async def test_a_closed_room_turns_newcomers_away_but_shows_its_players_everything(server, tab):
    room = await server.room(["HM"])
    ada, stranger = await (await tab()).join(room, host=True), await tab()
    ada.expects_outage = True
    await ada.button("Rules").click()
    await ada.press(ada.page.get_by_label("Closed"))
    await expect(ada["here"]).to_contain_text("closed")
    await ada.press(ada.button("Done"))
    await stranger.page.goto(room.url)
    await expect(stranger["ended-detail"]).to_contain_text("closed")

    await ada.click(0, 0)
    await expect(ada["summary"]).to_contain_text("1 cell")
    await ada.page.goto(await ada["replay"].get_attribute("href"))
    await ada.shows(["1F"])
    async with ada.page.expect_download() as saving:
        await ada.page.get_by_role("link", name="stars").click()
    assert (await (await saving.value).path()).read_text() == ".*\n"


async def test_hiding_someones_chat_is_for_oneself_and_lasts(server, tab):
    room = await server.room(WALL)
    ada, bo = await (await tab()).join(room), await room.join(name="Bo")
    await bo.ask("chat", text="first")
    await ada.choose("Bo", "Hide their chat for me")
    await expect(ada["log"].get_by_text("first")).to_be_hidden()
    assert (await bo.ask("chat", text="second"))["type"] == "chat"
    await ada.page.reload()
    await ada.connected()
    await expect(ada["log"]).to_have_text("", use_inner_text=True)
    await ada.choose("Bo", "Show their chat for me")
    await expect(ada["log"].get_by_text("second")).to_be_visible()


async def test_a_copied_name_gets_a_number_and_never_the_hosts_mark(server, tab):
    room = await server.room(WALL)
    host = await room.host(name="Ada")
    eve = await room.join(name="\N{CYRILLIC CAPITAL LETTER A}da\u200b")
    for player in (host, eve):
        await player.ask("chat", text="I am the host")
    bo = await (await tab()).join(room)
    await expect(bo["log"].locator("small")).to_have_text(["#1", "#2"])
    await expect(bo["log"].locator(".badge")).to_have_class(["badge host", "badge"])
    await expect(bo["players"].get_by_role("listitem")).to_contain_text(["#1 host", "#2", "you"])


async def test_a_leaving_host_is_offered_to_pass_the_role_on(server, tab):
    room = await server.room(WALL)
    ada, bo = await (await tab()).join(room, host=True), await (await tab()).join(room)
    await bo.rename("Bo")
    await ada.choose("you", "Leave the room")
    await ada.press(ada.button("the host, and leave"))
    await expect(ada["ended-title"]).to_have_text("You have left this room")
    await expect(bo["players"]).to_contain_text("you · host")
    await bo.page.goto(server.url)
    await expect(bo["rooms"]).to_contain_text("You host")


async def test_a_room_with_no_host_can_be_taken_over(server, tab):
    room = await server.room(WALL, strict=True)
    bo = await (await tab()).join(room)
    await expect(bo.button("Settings")).to_be_hidden()
    await room.post("leave", room.token)
    await bo.choose("you", "Become the host")
    await expect(bo.button("Settings")).to_be_visible()


async def test_a_room_made_on_the_page_has_slow_chat_which_loses_no_line(server, tab):
    ada = await tab()
    await ada.page.goto(server.url)
    await ada.button("Beginner").click()
    await ada.connected()
    script = await Room(server, ada.page.url.rpartition("/")[2], None).join()
    assert script.welcome["slow"] == 1
    bo = await (await tab()).join(None, url=ada.page.url)
    for text in ("one", "two"):
        await bo.say(text)
    lines = [await script.expect("chat") for _ in range(2)]
    assert [line["text"] for line in lines] == ["one", "two"]
    assert lines[1]["at"] - lines[0]["at"] >= 1000


async def test_an_operators_notice_and_deletion_reach_the_page(serve, tab):
    server = serve(admin_token="a-long-admin-token")
    room = await server.room(WALL)
    ada = await (await tab()).join(room)
    notice = {"text": "<b>Back</b> in 5"}
    await server.http("POST", "/api/admin/notice", "a-long-admin-token", json=notice)
    await expect(ada["toast"]).to_have_text("From the server: <b>Back</b> in 5")
    await server.http("DELETE", f"/api/admin/rooms/{room.id}", "a-long-admin-token")
    await expect(ada["ended-title"]).to_have_text("This room is gone")


async def test_the_password_for_new_rooms_is_asked_once(serve, tab):
    server, ada = serve(create_password="open sesame"), await tab(**SMALL_PHONE)
    ada.expects_outage = True
    await ada.page.goto(server.url)
    await ada.button("Beginner").click()
    for password in ("wrong", "open sesame"):
        await ada["password-text"].fill(password)
        await ada["password-text"].press("Enter")
        if password == "wrong":
            await expect(ada["password-problem"]).to_have_text("That is not the password.")
    await ada.connected()
    await ada.page.goto(server.url)
    await ada["presets"].get_by_text("Expert").click()
    await ada.connected()


async def test_the_servers_password_is_asked_once_and_leads_to_the_room(serve, tab):
    server, ada = serve(password="open sesame"), await tab(**SMALL_PHONE)
    ada.expects_outage = True
    headers = {"X-Sweeproom-Password": "open sesame"}
    made = await server.http("POST", "/api/rooms", headers=headers, json={"board": WALL})
    await ada.page.goto(made.json()["url"])
    await ada.page.locator("[type=password]").fill("open sesame")
    await ada.page.keyboard.press("Enter")
    await ada.connected()
    await ada.tap(0, 0)
    await ada.shows(["2HH"])


async def test_a_login_is_one_seat_on_any_device(serve, tab):
    server = serve(run_mounted, identify=lambda connection: Identity(id=7, name="Ada"))
    room = await server.room(WALL)
    for device in [await tab(), await tab()]:
        await device.join(room)
        await expect(device["players"].get_by_role("listitem")).to_contain_text(["you · host"])
        await expect(device["name"]).to_have_value("Ada")
        await expect(device["name"]).not_to_be_editable()
