"""The page of a player's own games."""

import datetime
from pathlib import Path

import pytest
from playwright.async_api import expect

from sweeproom import Identity
from sweeproom.protocol.players import KEY_HEADER
from tests.support.servers import Forwarded, run_controlled, run_mounted
from tests.support.tabs import LAPTOP, phone

pytestmark = pytest.mark.anyio

MARKUP = "<img src=x onerror=alert(1)>"
BEGINNER = ["HHHHHHHHH"] * 7 + ["HHHHHHHHM", "MMMMMMMMM"]  # its first cell opens all the rest
FITS = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"


async def new_player(server, name):
    """The server as a script with that player's key reaches it."""
    key = (await server.http("POST", "/api/players", json={"name": name})).json()["key"]
    return Forwarded(server, **{KEY_HEADER: key})


async def play(player, *others, wins=True):
    room = await player.room(BEGINNER)
    for other in others:
        await room.on(other).post("flag", row=8, col=0)
    await room.post("reveal", row=0 if wins else 8, col=8)
    return room


async def new_link(player):
    return (await player.http("POST", "/api/me/links")).json()


async def me(player):
    return (await player.http("GET", "/api/me")).json()


def choice(tab, name):
    return tab.page.get_by_role("dialog").get_by_role("button", name=name, exact=True)


@pytest.fixture
def server(serve):
    return serve(no_rate_limits=True)


@pytest.fixture
def stranger(tab):
    async def open_tab(**device):
        opened = await tab(**device)
        opened.expects_outage = True  # the browser logs the 401 of a visitor with no player
        return opened

    return open_tab


@pytest.fixture
def device_of(stranger):
    async def link(player, **device):
        opened = await stranger(**device)
        await opened.page.goto((await new_link(player))["url"])
        await choice(opened, "Link").click()
        await expect(opened["devices"]).to_contain_text("This device")
        return opened

    return link


async def test_looking_makes_no_player_and_a_first_game_fills_the_page(server, stranger):
    ada = await stranger()
    await ada.page.goto(f"{server.url}/me")
    await expect(ada["absent"]).to_contain_text("Nothing here yet")
    await ada.audit()
    assert await ada.page.context.cookies() == []

    room = await server.room(BEGINNER)
    await ada.join(room)
    await ada.page.goto(f"{server.url}/me")
    await expect(ada["games"]).to_contain_text("No games yet")
    await expect(ada["streak"]).to_contain_text("begin a streak")
    await expect(ada["rates"]).to_be_hidden()
    await ada.audit()

    await ada.join(room)
    await ada.click(0, 0)
    await expect(ada["again"]).to_be_visible()
    await ada.page.goto(f"{server.url}/me")
    await expect(ada["games"]).to_contain_text("Won")
    await ada.page.get_by_role("link", name="Replay Beginner").click()
    await expect(ada["scrub"]).to_be_visible()


@pytest.mark.parametrize(("device", "scheme"), [(LAPTOP, "light"), (phone(320, 568), "dark")])
async def test_a_history_shows_whole_and_names_stay_text(server, device_of, device, scheme):
    player, friend = await new_player(server, "W" * 32), await new_player(server, MARKUP)
    today = datetime.datetime.now(datetime.UTC).date()
    bests = {"expert": {"helped": {"time": 83_450, "help": ["hints"]}}}
    records = {"bests": bests, "streak": 200, "won_on": today.isoformat()}
    await player.http("POST", "/api/me/records", json=records)
    await play(player, wins=False)
    await play(player)
    await play(player, friend)

    ada = await device_of(player, **device, color_scheme=scheme, timezone_id="UTC")
    await expect(ada["totals"]).to_have_text("Played3Won2Day streak200Best streak200")
    await expect(ada["calendar"].locator(".cleared")).to_have_count(200)
    await expect(ada["calendar"].locator(".today")).to_have_count(1)
    await expect(ada["bests"].get_by_role("row", name="Expert")).to_contain_text(
        "1:23.45with hints"
    )
    await expect(ada["rates"].get_by_role("row", name="Beginner")).to_contain_text("67%2 of 3")
    await expect(ada["plot"].locator("circle")).to_have_count(2)
    await expect(ada["games"]).to_contain_text(MARKUP)
    await expect(ada.page.locator("main img")).to_have_count(0)
    assert await ada.page.evaluate(FITS)
    await ada.audit()
    for opener in ("offer", "enter-code", "delete"):
        await ada[opener].press("Enter")
        await expect(ada.page.get_by_role("dialog")).to_be_visible()
        await ada.audit()
        await ada.page.keyboard.press("Escape")
        await expect(ada[opener]).to_be_focused()


async def test_games_are_paged_and_all_download_under_a_sub_path(serve, device_of):
    player = await new_player(serve(run_mounted, no_rate_limits=True), "Ada")
    rooms = [await play(player) for _ in range(17)]
    ada = await device_of(player)
    await expect(ada["games-shown"]).to_have_text("1 to 10 of 17")
    await expect(ada["plot-about"]).to_contain_text("median")
    await ada["older"].press("Enter")
    await expect(ada["games-shown"]).to_have_text("11 to 17 of 17")
    await expect(ada["older"]).to_be_disabled()
    await expect(ada["older"]).to_be_focused()
    oldest = (await player.http("GET", "/api/me/games")).json()["games"][-1]
    replay = ada["games"].get_by_role("link").last
    await expect(replay).to_have_attribute("href", f"{player.url}/r/{oldest['room']}/rounds/1")
    await replay.click()
    await expect(ada["scrub"]).to_be_visible()
    await ada.page.go_back()
    await expect(ada["games-shown"]).to_have_text("11 to 17 of 17")
    await ada["newer"].click()
    await expect(ada["games-shown"]).to_have_text("1 to 10 of 17")

    async with ada.page.expect_download() as download:
        await ada.page.get_by_role("link", name="Download CSV").click()
    text = Path(await (await download.value).path()).read_text()
    assert [room.id for room in rooms if room.id not in text] == []


async def test_a_new_name_reaches_the_player_and_an_invisible_one_is_refused(server, device_of):
    player = await new_player(server, "Ada")
    ada = await device_of(player)
    await ada["name"].fill("  ")
    await ada["name"].press("Enter")
    await expect(ada["name-problem"]).to_contain_text("A name needs")
    await ada["name"].fill(MARKUP)
    await ada.button("Rename").click()
    await expect(ada["news"]).to_contain_text(MARKUP)
    await expect(ada["name-problem"]).to_be_empty()
    assert (await me(player))["name"] == MARKUP


async def test_a_login_fixes_the_name_and_needs_no_devices(serve, tab):
    server = serve(run_mounted, identify=lambda connection: Identity(7, "Ada"))
    ada = await tab()
    await ada.page.goto(f"{server.url}/me#link=any")
    await expect(ada["news"]).to_contain_text("nothing to link")
    await expect(ada["name"]).to_have_value("Ada")
    await expect(ada["name"]).not_to_be_editable()
    await expect(ada["offer"]).to_be_hidden()
    await ada.audit()


async def test_a_link_asks_before_it_merges_and_works_once(server, device_of, stranger):
    first, second = await new_player(server, "Ada"), await new_player(server, MARKUP)
    await play(first)
    await play(second)
    laptop, mobile = await device_of(first), await device_of(second)
    await laptop["offer"].click()
    link = await laptop["device-link"].input_value()
    await expect(laptop.page.get_by_role("img", name="QR code")).to_be_visible()

    await mobile.page.goto(link)
    await expect(mobile.page.get_by_role("dialog")).to_contain_text(f"{MARKUP}\u2069, with 1 game.")
    assert mobile.page.url == f"{server.url}/me"
    await choice(mobile, "Cancel").click()
    assert (await me(first))["played"] == 1
    await mobile["enter-code"].click()
    await mobile.page.get_by_label("Code or link").fill(f" {link} ")
    await choice(mobile, "Link and merge").click()
    await expect(mobile["name"]).to_have_value("Ada")
    await expect(mobile["games"].get_by_role("link")).to_have_count(2)
    await choice(laptop, "Done").click()
    await expect(laptop["games"].get_by_role("link")).to_have_count(2)

    late = await stranger()
    await late.page.goto(link)
    await choice(late, "Link").click()
    await expect(late.page.get_by_role("dialog")).to_contain_text("has expired, was used")
    assert await late.page.context.cookies() == []


async def test_an_expired_code_gives_way_to_one_that_can_be_pasted(serve, device_of, stranger):
    server = serve(run_controlled)
    laptop = await device_of(await new_player(server, "Ada"))
    await laptop.page.clock.install()
    await laptop["offer"].click()
    old = await laptop["device-code"].inner_text()
    server.controls.advance(301)
    await laptop.page.clock.fast_forward(301_000)
    await expect(laptop["device-code"]).to_have_count(0)

    mobile = await stranger()
    await mobile.page.goto(f"{server.url}/me")
    await mobile["first-code"].click()
    field = mobile.page.get_by_label("Code or link")
    await field.fill(old)
    await field.press("Enter")
    await expect(mobile.page.get_by_role("dialog")).to_contain_text("has expired")
    await choice(laptop, "Make a new code").click()
    await field.fill(await laptop["device-code"].inner_text())
    await field.press("Enter")
    await expect(mobile["name"]).to_have_value("Ada")


async def test_an_unlinked_device_is_told_so(server, device_of):
    player = await new_player(server, "Ada")
    old, new = await device_of(player), await device_of(player)
    await new["devices"].get_by_role("button").nth(1).click()
    await choice(new, "Unlink").click()
    await expect(new["devices"].get_by_role("listitem")).to_have_count(2)
    await expect(new["devices"]).to_be_focused()
    await old.page.reload()
    await expect(old["absent"]).to_contain_text("no longer knows this browser")

    await new.button("Unlink this device").click()
    await choice(new, "Unlink").click()
    await expect(new["absent"]).to_contain_text("This device is unlinked")
    assert len((await player.http("GET", "/api/me/devices")).json()["devices"]) == 1


async def test_deleting_the_player_asks_first(server, device_of):
    player = await new_player(server, "Ada")
    await play(player)
    ada = await device_of(player)
    await ada["delete"].click()
    await expect(ada.page.get_by_role("dialog")).to_contain_text("with 1 game")
    await ada.page.keyboard.press("Enter")  # which is on Cancel
    await expect(ada.page.get_by_role("dialog")).to_have_count(0)
    assert (await me(player))["played"] == 1

    await ada["delete"].click()
    await choice(ada, "Delete for good").click()
    await expect(ada["absent-title"]).to_have_text("Your player is deleted")
    await expect(ada["absent-title"]).to_be_focused()
    assert (await me(player))["code"] == "unidentified"
    assert "Ada" not in await ada.page.evaluate("JSON.stringify(localStorage)")


async def test_a_link_outlasts_a_server_that_cannot_be_reached(server, stranger):
    link = await new_link(await new_player(server, "Ada"))
    ada = await stranger()
    await ada.page.route("**/api/**", lambda route: route.abort())
    await ada.page.goto(link["url"])
    await expect(ada["absent"]).to_contain_text("The server did not answer")
    await ada.page.unroute_all()
    await ada.button("Try again").click()
    await choice(ada, "Link").click()
    await expect(ada["name"]).to_have_value("Ada")


async def test_records_and_old_visits_are_shown_in_the_pages_language(server, device_of):
    player = await new_player(server, "Ada")
    await play(player)
    ada = await device_of(player)
    held = {
        "bests": {"Big team": {"helped": {"time": 99_120, "started_at": 1, "notes": ["hints"]}}},
        "rooms": [
            {"id": "world:a", "at": 2, "about": "Endless · 18% mines"},
            {"id": "b", "at": 1, "about": "Expert · 30×16, 99 mines"},
        ],
    }
    for key, value in held.items():
        await ada.page.evaluate(
            "([k, v]) => localStorage[k] = JSON.stringify(v)", [f"sweeproom:/{key}", value]
        )
    await ada.page.goto(f"{server.url}/?lang=en-XA")
    await expect(ada["bests"]).to_contain_text("Ɓíĝ ţéáɱ ŵíţĥ ĥíñţš1:39,12")
    await expect(ada["rooms"]).to_contain_text("Éñðļéšš · 18% ɱíñéš")
    await expect(ada["rooms"]).to_contain_text("Éẋþéŕţ · 30×16, 99 ɱíñéš")

    await ada["me"].click()
    await expect(ada["bests"]).to_contain_text("Ɓíĝ ţéáɱ–1:39,12")
    await expect(ada["rates"]).to_contain_text("Ɓéĝíññéŕ100%")
    await ada["footer"].get_by_role("combobox").select_option("")
    await expect(ada["rates"]).to_contain_text("Beginner100%")
