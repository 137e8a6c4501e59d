"""Moderation follows the person, and an admin outranks the host."""

import pytest
from playwright.async_api import expect

from tests.support.tabs import Tab

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]
ADMIN_TOKEN = "a/long+admin(token)%41=="


async def leave(tab):
    await tab.choose("you", "Leave the room")
    await tab.press(tab["menu"].get_by_role("button", name="Leave", exact=True))
    await expect(tab["ended-title"]).to_have_text("You have left this room")


async def come_back(tab):
    await leave(tab)
    await tab.page.reload()
    await tab.connected()


async def as_admin(tab, server, url, token=ADMIN_TOKEN):
    await tab.page.goto(server.url)
    await tab.page.evaluate("token => sessionStorage['sweeproom:admin'] = token", token)
    await tab.page.goto(f"{url}?admin=1")
    return tab


async def test_a_mute_outlasts_leaving_and_gives_no_powers_while_the_host_is_away(server, tab):
    room = await server.room(WALL)
    eve = await (await tab()).join(room)
    await eve.click(0, 0)
    await expect(eve["restart"]).to_be_visible()
    await room.post("mute", room.token, player="p2", on=True)
    await come_back(eve)
    await eve.say("hello")
    await expect(eve["toast"]).to_contain_text("muted")
    for power in ("restart", "open-settings", "add-bot"):
        await expect(eve[power]).to_be_hidden()


async def test_a_ban_takes_a_players_watching_seat_too(server, tab):
    room = await server.room(WALL)
    ada, eve = await (await tab()).join(room, host=True), await (await tab()).join(room)
    watcher = await Tab(await eve.page.context.new_page()).join(room, url=f"{room.url}?watch=1")
    await ada.choose("watching", "Remove…")
    await expect(ada["menu"]).to_contain_text("on all their devices")
    await ada.press(ada.page.get_by_label("Ban them"))
    await ada.press(ada["menu"].get_by_role("button", name="Remove"))
    for seat in (eve, watcher):
        await expect(seat["ended-title"]).to_have_text("You were removed")
    await expect(ada["players"].get_by_role("listitem")).to_have_count(1)


async def test_a_purge_takes_all_of_a_pests_lines_and_only_theirs(server, tab):
    room = await server.room(WALL)
    ada, eve = await (await tab()).join(room, host=True), await (await tab()).join(room)
    bo = await room.join(name="Bo")
    await bo.ask("chat", text="goodbye")
    await bo.ask("leave")
    await eve.say("spam one")
    await expect(ada["log"]).to_contain_text("spam one")
    await come_back(eve)
    await eve.say("spam two")
    await expect(ada["log"]).to_contain_text("spam two")
    await leave(eve)
    await expect(ada["players"].get_by_role("listitem")).to_have_count(1)

    await ada.button("Rules").click()
    await ada.press(ada.button("someone who has left"))
    await ada.audit()
    await ada.press(ada.button("spam two"))
    await ada.press(ada.page.get_by_label("Ban them"))
    await ada.press(ada.button("Apply"))
    await expect(ada["log"]).not_to_contain_text("spam")
    await expect(ada["log"]).to_contain_text("goodbye")
    await eve.page.reload()
    await expect(eve["ended-detail"]).to_contain_text("banned")


async def test_a_bot_is_never_offered_as_host(server, tab):
    ada = await (await tab()).join(await server.room(), host=True)
    await ada.button("Add a bot").click()
    await ada.press(ada.button("A teammate"))
    await ada.press(ada["players"].locator(".seat", has_text="bot"))
    await expect(ada["menu"]).to_contain_text("Remove…")
    await expect(ada["menu"]).not_to_contain_text("host")
    await ada.press(ada.button("Cancel"))
    await ada.choose("you", "Leave the room")
    await expect(ada["menu"].get_by_role("button")).to_have_text(["Leave", "Cancel"])


async def test_an_admin_mutes_a_host_and_bans_them_from_the_server(serve, tab):
    server = serve(admin_token=ADMIN_TOKEN)
    room = await server.room(WALL)
    eve = await (await tab()).join(room, host=True)
    eve.expects_outage = True
    admin = await as_admin(await tab(), server, room.url)
    await admin.choose("host", "Mute for everyone")
    await expect(eve["toast"]).to_contain_text("muted you")
    await admin.page.reload()
    await admin.choose("host", "Ban from the server…")
    await admin.press(admin["confirm-yes"])
    await expect(admin["toast"]).to_contain_text("is banned from the server")
    await expect(eve["link"]).to_have_text("Disconnected")
    await eve.page.goto(
        (await server.http("POST", "/api/rooms", ADMIN_TOKEN, json={})).json()["url"]
    )
    await expect(eve["ended-detail"]).to_contain_text("banned")
    assert ADMIN_TOKEN not in await admin.page.evaluate("JSON.stringify(localStorage)")
    assert await admin.page.context.cookies() == []


async def test_an_admin_bans_from_a_world_and_a_wrong_token_takes_no_seat(serve, tab):
    server = serve(admin_token=ADMIN_TOKEN)
    url = (await server.http("POST", "/api/worlds", json={})).json()["url"]
    eve = await (await tab()).join(None, url=url)
    await eve.rename("Eve")
    admin = await as_admin(await tab(), server, url, "wrong")
    await expect(admin["ended-title"]).to_have_text("The admin token was refused")
    await as_admin(admin, server, url)
    await admin.choose("Eve", "Ban from the server…")
    await admin.press(admin["confirm-yes"])
    await expect(eve["link"]).to_have_text("Disconnected")
