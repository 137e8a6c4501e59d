import pytest
from playwright.async_api import expect

from tests.support.tabs import PHONE

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]
BO = "\u2068Bo\u2069"  # a name inside a sentence is isolated from it


async def test_two_browsers_and_a_script_clear_a_board_across_a_sigkill(process, tab):
    await process.start()
    room = await process.room(WALL)
    ada, bo = await (await tab()).join(room, host=True), await (await tab(**PHONE)).join(room)
    script = await room.join(name="Script")
    await ada.click(3, 0)
    await expect(bo["cleared"]).to_have_text("60%")
    await bo.tap(0, 0)
    await script.flag(1, 0)
    for player in (ada, bo):
        await player.shows(["2HH", "FHH", "221", "000"])
        player.expects_outage = True

    process.kill()
    await expect(bo["link"]).to_have_text("Reconnecting…")
    await bo.tap(0, 1)  # made while the server is down
    await bo.shows(["2PH"])
    await process.start()
    await ada.connected()
    await ada.click(0, 2)
    await (await room.join(script.token)).reveal(1, 2)
    for player in (ada, bo):
        await expect(player["result-title"]).to_have_text("Board cleared!")
        await player.shows(["221", "FF1", "221", "000"])
    assert [seat["id"] for seat in (await room.look())["players"]] == ["p1", "p2", "p3"]


async def test_everyone_sees_who_lost_a_life_and_where(server, tab):
    room = await server.room(["HMH", "MMH"], lives=2)
    ada, bo = await (await tab()).join(room), await room.join(name="Bo")
    await bo.flag(0, 0)
    await bo.reveal(0, 1)
    await expect(ada["toast"]).to_have_text(f"{BO} hit a mine at row 1, column 2. 1 life left.")
    await expect(ada.page.locator(".marker.blast")).to_have_text(f"{BO} hit a mine")
    await expect(ada["lives"]).to_have_text("1")
    await expect(ada["mines"]).to_have_text("1")
    await expect(ada["legend"]).to_be_hidden()
    await bo.reveal(1, 0)
    await ada.shows(["WXH", "XMH"])
    await expect(ada["toast"]).to_be_empty()
    await expect(ada["result-detail"]).to_contain_text("hit a mine at row 2, column 1")
    await expect(ada["legend"].get_by_text("Wrong flag")).to_be_visible()


async def test_cursors_and_points_lead_to_teammates_out_of_view(server, tab):
    room = await server.room(rows=300, cols=300, mines=9000)
    ada, bo = await (await tab()).join(room), await room.join(name="Bo", cursors=1)
    await ada.page.mouse.move(*await ada.at(151, 152))
    while (cursors := (await bo.expect("cursors"))["cursors"]) == [["p2", 150, 150]]:
        pass  # where she arrived
    assert cursors == [["p2", 151, 152]]

    await bo.send("cursor", row=20, col=280)
    await ada.page.locator(".cursor.away", has_text="Bo").locator("span").click()
    await expect(ada.page.locator(".cursor:not(.away)")).to_have_count(1)
    await ada.page.keyboard.down("Shift")
    await ada.click(20, 281)
    point = await bo.expect("point")
    assert (point["by"], point["row"], point["col"]) == ("p2", 20, 281)
    await bo.socket.close()
    await expect(ada.page.locator(".cursor")).to_have_count(0)
    assert ada.moves == []


async def test_a_teammates_move_is_tinted_for_a_moment(server, tab):
    room, ada = await server.room(WALL), await tab()
    await ada.join(room)
    await ada.stop_time()
    await (await room.join()).reveal(0, 0)
    await ada.shows(["?HH"])
    await ada.page.evaluate("delete performance.now")
    await ada.shows(["2HH"])


async def test_a_screen_reader_gets_teammates_moves_in_one_line(server, tab):
    room = await server.room(WALL)
    ada, bo = await (await tab()).join(room), await room.join(name="Bo")
    await bo.reveal(3, 0)
    await bo.reveal(0, 0)
    await bo.flag(1, 0)
    await expect(ada["voice-team"]).to_have_text(
        f"{BO}: 7 cells opened, 1 flag changed, last at row 2, column 1."
    )


async def test_restarting_a_live_round_asks_first(server, tab):
    room = await server.room(WALL)
    ada = await (await tab()).join(room, host=True)
    await ada.click(0, 0)
    await ada.shows(["2HH"])
    await ada.press(ada["restart"])
    await ada["confirm"].get_by_text("Cancel").click()
    assert (await room.look())["round"] == 1

    await ada.button("Settings").click()
    await ada.page.get_by_label("Unlimited").check()
    await ada.button("Big team").click()
    await ada.press(ada["confirm-yes"])
    await expect(ada["lives"]).to_have_text("∞")
    await expect(ada["mines"]).to_have_text("640")
    await expect(ada["settings"]).to_be_hidden()


async def test_settings_keep_lives_that_the_form_does_not_offer(server, tab):
    ada = await (await tab()).join(await server.room(lives=10), host=True)
    await ada.button("Settings").click()
    await ada.button("Expert").click()
    await expect(ada["mines"]).to_have_text("99")
    await expect(ada["lives"]).to_have_text("10")


async def test_a_teammates_opening_is_brought_into_view(server, tab):
    room = await server.room(rows=200, cols=200, mines=9000)
    ada, bo = await (await tab(**PHONE)).join(room), await room.join(name="Bo")
    await expect(ada["toast"]).to_contain_text("always safe")
    await bo.reveal(2, 2)
    await expect(ada["toast"]).to_have_text(f"{BO} opened the board.")
    await ada.shows(["0"], top=2, left=2)


async def test_the_host_locks_and_kicks(server, tab):
    room = await server.room(WALL)
    ada, bo = await (await tab()).join(room, host=True), await (await tab()).join(room)
    await bo.rename("Bo")
    await expect(bo.button("Settings")).to_be_hidden()
    await ada.page.get_by_label("Lock").check()
    await ada.choose("Bo", "Remove…")
    await ada.press(ada["menu"].get_by_role("button", name="Remove"))
    await expect(bo["ended-title"]).to_have_text("You were removed")

    await bo.page.reload()
    await expect(bo["watching"]).to_contain_text("the room is locked")
    await ada.page.get_by_label("Lock").uncheck()
    await bo.button("Join the game").click()
    await expect(bo["tools"]).to_be_visible()
    await expect(ada["players"].get_by_role("listitem")).to_have_count(2)


async def test_watching_and_coming_back_to_the_same_seat(server, tab):
    room = await server.room(WALL)
    ada = await (await tab()).join(room)
    await ada.button("Just watch").click()
    await expect(ada["watching"]).to_be_visible()
    await expect(ada["players"].get_by_role("listitem")).to_have_count(1)
    await ada.click(0, 0)
    await expect(ada["toast"]).to_contain_text("You are watching")
    await ada.button("Join the game").click()
    await ada.connected()
    await expect(ada["tools"]).to_be_visible()
    await ada.click(0, 0)
    await ada.shows(["2HH"])
    assert (len(ada.moves), [seat["id"] for seat in (await room.look())["players"]]) == (
        1,
        ["p1", "p2"],
    )


async def test_hostile_names_and_chat_stay_text(server, tab):
    name, line = "<img src=x onerror=alert(1)>", "</p><script>alert(1)</script>" + "W" * 400
    room = await server.room(WALL, lives=2)
    ada, eve = await (await tab()).join(room, host=True), await room.join(name=name)
    await eve.ask("chat", text=line)
    await eve.ask("point", row=0, col=0)
    await eve.reveal(1, 0)
    for part in ("players", "log", "markers", "toast"):
        await expect(ada[part]).to_contain_text(name)
    await expect(ada["log"]).to_contain_text(line)
    await ada.choose(name, "Remove…")
    await expect(ada["menu-title"]).to_contain_text(name)
    assert await ada.page.locator("body :is(script, img[src=x])").count() == 0
    assert await ada.page.evaluate("document.body.scrollWidth") == 1280


async def test_a_phone_hears_chat_with_its_panel_closed(server, tab):
    room = await server.room(WALL)
    ada, bo = await (await tab(**PHONE)).join(room), await room.join(name="Bo")
    await bo.ask("chat", text="top left")
    await expect(ada["toast"]).to_have_text(f"{BO}: top left")
    await ada.button("new chat").tap()
    await ada["talk"].fill("on it")
    await ada.button("Send").tap()
    assert (await bo.expect("chat"))["text"] == "on it"
