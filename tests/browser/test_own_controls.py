"""The dialog of a player's own controls, and how its choices follow them."""

import pytest
from playwright.async_api import expect

from tests.support.players import until
from tests.support.tabs import PHONE, SMALL_PHONE, Tab, phone

pytestmark = pytest.mark.anyio

NEVER_TIRES = "const wait = setTimeout; setTimeout = (f, ms) => ms === 2000 ? 0 : wait(f, ms)"
WALL = ["2HH", "MMH", "HHH", "HHH"]
LIGHT, DARK = "rgb(238, 241, 247)", "rgb(16, 20, 31)"
SPY = """
window.buzzes = 0;
window.gains = [];
navigator.vibrate = () => buzzes++;
const {linearRampToValueAtTime: ramp} = AudioParam.prototype;
AudioParam.prototype.linearRampToValueAtTime = function (gain, at) {
    gains.push(gain);
    return ramp.call(this, gain, at);
};"""


async def open_controls(tab):
    await tab["board"].press("o")
    await expect(tab["controls"]).to_be_visible()
    return tab["controls"].get_by_label


async def close_and_save(tab):
    async with tab.page.expect_response(lambda reply: reply.request.method == "PATCH"):
        await tab["controls"].press("Escape")


async def has_page(tab, color):
    await expect(tab.page.locator("body")).to_have_css("background-color", color)


async def test_the_dialog_fits_a_phone_and_the_help_follows_it(server, tab):
    ada = await (await tab(**SMALL_PHONE)).join(await server.room(WALL))
    await ada["open-help"].tap()
    await expect(ada["help"]).to_contain_text("Click a number; middle or both")
    await expect(ada["help"]).not_to_contain_text("Flag by a number")
    await ada.press(ada.button("Change the controls"))
    field = ada["controls"].get_by_label
    await expect(field("Vibrate")).to_be_visible()
    await expect(field("Language")).to_have_value("en")
    assert await ada["controls"].evaluate("(box) => box.scrollHeight <= box.clientHeight")
    await ada.audit()

    await field("Chord with a mouse").select_option("buttons")
    await field("Flag by a number").check()
    await field("Question marks").check()
    await close_and_save(ada)
    await ada["board"].press("?")
    for words in ("ChordMiddle or both buttons", "Flag by a number", "Right-click a flag"):
        await expect(ada["help"]).to_contain_text(words)


async def test_the_whole_dialog_shows_on_a_phone_on_its_side(server, tab):
    ada = await (await tab(**phone(844, 390))).join(await server.room())
    await ada["board"].press("o")
    for control in await ada["controls"].locator("select, input, button").all():
        await expect(control).to_be_in_viewport(ratio=1)
    await expect(ada["own-language"]).to_be_in_viewport(ratio=1)


async def test_choices_hold_with_no_player_in_every_tab_and_on_every_page(server, tab):
    room, ada = await server.room(WALL), await tab()
    ada.expects_outage = True
    await ada.refuse_cookies()
    await ada.join(room)
    other = Tab(await ada.page.context.new_page())
    await other.page.goto(server.url)
    field = await open_controls(ada)
    await expect(field("Vibrate")).to_be_hidden()
    await field("Looks").select_option("dark")
    await has_page(other, DARK)
    await ada.shows(["2HH"])  # as it is drawn now

    await other.page.route("**/main.js", lambda route: route.abort())  # so it needs no module
    for path in ("", "me", f"r/{room.id}", f"r/{room.id}/screen", f"r/{room.id}/rounds/1"):
        await other.page.goto(f"{server.url}/{path}")
        await expect(other.page.locator("html")).to_have_css("color-scheme", "dark")

    await ada.page.emulate_media(color_scheme="dark")
    await field("Looks").select_option("light")
    await has_page(ada, LIGHT)
    await field("Looks").select_option("system")
    await has_page(ada, DARK)
    await ada.page.emulate_media(color_scheme="light")
    await has_page(ada, LIGHT)
    await ada.shows(["2HH"])


async def test_high_contrast_numbers_have_no_colour(server, tab):
    ada = await (await tab()).join(await server.room(WALL))
    box = await ada.box(0, 0)
    has_green = """({x, y, width}) => {
        const canvas = document.getElementById("canvas"), at = canvas.getBoundingClientRect();
        const {data} = canvas.getContext("2d").getImageData(x - at.x, y - at.y, width, width);
        return data.some((red, i) => i % 4 === 0 && data[i + 1] - red > 90);
    }"""
    assert await ada.page.evaluate(has_green, box)
    await (await open_controls(ada))("High-contrast").check()
    await ada.shows(["2HH"])
    assert not await ada.page.evaluate(has_green, box)


async def test_devices_and_scripts_keep_each_others_keys(server, tab):
    room, phone = await server.room(WALL), await tab()
    ada = await (await tab()).join(room)
    await phone.link_to(ada, server)
    await phone.join(room)
    await phone.settled(await phone.at(0, 0))
    theirs = {"mine": [1], "hold": {"no": "such"}, "volume": "loud", "theme": 7, "muted": "no"}
    await ada.api("PATCH", "me", {"prefs": theirs})

    await (await open_controls(ada))("Looks").select_option("dark")
    await close_and_save(ada)
    field = await open_controls(phone)
    await field("Question marks").check()
    await close_and_save(phone)
    await has_page(phone, DARK)
    prefs = (await ada.api("GET", "me"))["prefs"]
    assert prefs == {**theirs, "theme": "dark", "question_marks": True}
    await expect(field("Length of a hold")).to_have_value("medium")
    await expect(field("Volume")).to_have_value("100")
    await expect(phone["mute"]).to_have_attribute("aria-pressed", "false")

    await ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(ada["tools"].get_by_label("Question mark")).to_be_attached()


async def test_what_was_chosen_before_there_was_a_player_becomes_theirs(server, tab):
    room, ada = await server.room(WALL), await tab()
    await ada.prefer(hold="long")
    async with ada.page.expect_response(lambda reply: reply.request.method == "PATCH"):
        await ada.join(room)
    assert (await ada.api("GET", "me"))["prefs"] == {"hold": "long"}


async def test_a_browser_with_a_copy_of_the_choices_plays_at_once(server, tab):
    room, held = await server.room(WALL), []
    ada = await (await tab()).join(room)
    await ada.page.route("**/api/me", lambda route: held.append(route))
    await ada.page.add_init_script(NEVER_TIRES)
    await ada.join(room)
    await until(lambda: held)
    await ada.click(0, 0)
    await ada.shows(["2"])
    await held[0].continue_()


async def test_with_no_copy_a_first_press_waits_for_the_choices(server, tab):
    room, held = await server.room(WALL), []
    ada = await (await tab()).join(room)
    for col in (0, 1):
        await room.post("flag", room.token, row=1, col=col)
    await ada.rename("Ada")
    await ada.api("PATCH", "me", {"name": "Ada", "prefs": {"chording": "buttons"}})
    await ada.page.add_init_script("localStorage.clear()")
    await ada.page.route("**/api/me", lambda route: held.append(route))
    await ada.page.add_init_script(NEVER_TIRES)
    await ada.join(room)
    await until(lambda: held)
    await ada.page.mouse.click(*await ada.at(0, 0))
    await expect(ada["toast"]).to_contain_text("Press again")
    await ada.page.keyboard.press("Space")
    await held[0].continue_()
    await ada.click(0, 0)
    await ada.click(3, 0, button="right")
    await ada.shows(["2HH", "FFH", "HHH", "FHH"])
    assert [move["type"] for move in await until(lambda: ada.moves)] == ["flag"]


@pytest.mark.parametrize(
    ("hold", "ms", "move"),
    [
        ("short", 240, "reveal"),
        ("short", 260, "flag"),
        ("medium", 370, "reveal"),
        ("medium", 390, "flag"),
        ("long", 590, "reveal"),
        ("long", 610, "flag"),
    ],
)
async def test_how_long_a_hold_is(server, tab, hold, ms, move):
    ada = await tab(**PHONE)
    await ada.prefer(hold=hold)
    await ada.join(await server.room(WALL))
    x, y = await ada.settled(await ada.at(0, 1))
    screen = await ada.page.context.new_cdp_session(ada.page)
    now = await ada.page.evaluate("Date.now()")
    for type, points, at in [("touchStart", [{"x": x, "y": y}], now), ("touchEnd", [], now + ms)]:
        event = {"type": type, "touchPoints": points, "timestamp": at / 1000}
        await screen.send("Input.dispatchTouchEvent", event)
    assert (await until(lambda: ada.moves))[0]["type"] == move


async def test_volume_and_vibration(server, tab):
    ada = await tab(**PHONE)
    await ada.page.add_init_script(SPY)
    await ada.join(await server.room(WALL))

    async def hold_to_flag(col):
        await ada.page.evaluate("gains.length = buzzes = 0")
        await ada.touch("Start", await ada.settled(await ada.at(3, col)))
        await ada.shows(["F"], 3, col)
        await ada.touch("End")
        await ada.page.wait_for_function("() => gains.length")
        return await ada.page.evaluate("[gains.at(-1), buzzes]")

    await ada["board"].press("i")  # a browser lets no page vibrate before a press
    full, buzzes = await hold_to_flag(0)
    assert buzzes == 1
    await ada["mute"].tap()
    field = await open_controls(ada)
    await expect(field("Volume")).to_have_value("0")
    await field("Volume").fill("30")
    await field("Vibrate").uncheck()
    await ada["controls"].press("Escape")
    await expect(ada["mute"]).to_have_attribute("aria-pressed", "false")
    assert await hold_to_flag(1) == [pytest.approx(0.3 * full), 0]
