"""The operator's page."""

import logging
import time

import pytest
from playwright.async_api import expect

from tests.browser.test_me import FITS, MARKUP, choice, me, new_player
from tests.support.servers import run_controlled, run_mounted
from tests.support.tabs import LAPTOP, phone
from tests.support.winning import clear_board

pytestmark = pytest.mark.anyio

TOKEN = "an-admin-token-of-32-characters-or-more"
OPTIONS = {"admin_token": TOKEN, "no_rate_limits": True}
KEPT = "[sessionStorage.getItem('sweeproom:admin'), JSON.stringify(localStorage), location.href]"
DAY = 86_400


async def sign_in(ada, token):
    await ada["token"].fill(token)
    await ada["token"].press("Enter")


async def search(ada, text):
    await ada["query"].fill(text)
    await ada["query"].press("Enter")


@pytest.fixture
def server(serve):
    return serve(**OPTIONS)


@pytest.fixture
def operator(tab):
    async def open_tab(server, **device):
        ada = await tab(**device)
        await ada.page.goto(f"{server.url}/admin")
        await sign_in(ada, TOKEN)
        await expect(ada["health"]).to_contain_text("The server is up")
        return ada

    return open_tab


async def test_only_the_right_token_is_kept_and_only_by_the_tab(server, tab):
    ada = await tab()
    ada.expects_outage = True
    await ada.page.goto(f"{server.url}/admin")
    await expect(ada["token"]).to_be_focused()
    for wrong in ("wrong", "ключ"):
        await sign_in(ada, wrong)
        await expect(ada["token-problem"]).to_contain_text("not this server's admin token")
    await ada.audit()
    assert (await ada.page.evaluate(KEPT))[0] is None

    await sign_in(ada, TOKEN)
    await expect(ada["bans"]).to_have_text("Nobody is banned.")
    assert await ada.page.evaluate(KEPT) == [TOKEN, "{}", f"{server.url}/admin"]
    await ada.page.reload()
    await ada.button("Sign out").click()
    await expect(ada["token"]).to_be_visible()
    assert (await ada.page.evaluate(KEPT))[0] is None

    await ada.page.evaluate("sessionStorage.setItem('sweeproom:admin', 'an-earlier-token')")
    await ada.page.reload()
    await expect(ada["token-problem"]).to_contain_text("has changed")


async def test_a_server_that_cannot_be_reached_does_not_sign_the_operator_out(server, operator):
    ada = await operator(server)
    ada.expects_outage = True
    await ada.page.route("**/api/**", lambda route: route.abort())
    await ada.button("Refresh").click()
    await expect(ada["health"]).to_contain_text("The server did not answer")
    await ada.page.unroute_all()
    await ada.button("Refresh").click()
    await expect(ada["health"]).to_contain_text("The server is up")


@pytest.mark.parametrize(("device", "scheme"), [(LAPTOP, "light"), (phone(320, 568), "dark")])
async def test_everything_fits_and_names_stay_text(server, operator, device, scheme):
    room = await server.room(id="w" * 40, listed=True, title=MARKUP)
    await room.host(name=MARKUP)
    banned = await me(await new_player(server, MARKUP))
    await server.http("POST", "/api/admin/bans", TOKEN, json={"player": banned["id"]})
    logging.getLogger("sweeproom").warning(MARKUP)

    ada = await operator(server, **device, color_scheme=scheme)
    await ada["log-title"].click()
    for list in ("warnings", "listed", "bans"):
        await expect(ada[list]).to_contain_text(MARKUP)
    assert await ada.page.evaluate(FITS)
    await ada.audit()
    await ada["listed"].get_by_role("button", name="Seats").click()
    await expect(ada.page.get_by_role("dialog")).to_contain_text(MARKUP)
    await ada.audit()
    await ada.page.get_by_role("dialog").get_by_role("button", name="Ban").click()
    await expect(ada.page.get_by_role("heading", name="from the server?")).to_contain_text(MARKUP)
    await expect(ada.page.locator("img")).to_have_count(1)
    await ada.audit()


async def test_rooms_are_found_unlisted_deleted_and_opened_under_a_sub_path(serve, operator):
    server = serve(run_mounted, **OPTIONS)
    for number in range(11):
        await server.room(id=f"club-{number:02}")
    den = await server.room(id="den", listed=True, title="Lunch break")
    await den.host()
    await server.http("POST", "/api/worlds", json={"id": "club-land"})
    ada = await operator(server)
    rooms = ada["rooms"].get_by_role("listitem")

    await search(ada, "LUB")
    await expect(ada["listed"]).to_have_text("None matches.")
    await expect(ada["found"]).to_have_text("11 results shown.")
    await ada.button("More rooms").click()
    await expect(rooms).to_have_count(11)
    await expect(ada["more-rooms"]).to_be_hidden()
    await ada.button("Delete club-03").click()
    await choice(ada, "Cancel").click()
    await ada.button("Delete club-04").click()
    await choice(ada, "Delete").click()
    await expect(ada["rooms"]).not_to_contain_text("club-04")
    await expect(ada["rooms"]).to_contain_text("club-03")
    await ada.button("Delete club-land").click()
    await choice(ada, "Delete").click()
    await expect(ada["worlds"]).to_have_text("None matches.")

    await search(ada, "lunch")
    await expect(ada["rooms"]).to_have_text("None matches.")
    await ada.button("Unlist den").click()
    await choice(ada, "Unlist").click()
    await expect(ada["listed"]).to_have_text("None matches.")
    assert (await server.http("GET", "/api/lobby")).json()["rooms"] == []

    await search(ada, den.url)
    await expect(rooms).to_contain_text(["den"])
    await ada.page.get_by_role("link", name="Open den").click()
    await ada.connected()
    assert [seat["id"] for seat in (await den.look())["players"] if seat.get("admin")] == ["admin"]


async def test_a_ban_by_seat_or_by_id_holds_until_it_is_lifted(server, operator):
    pest, other = await new_player(server, "Pest"), await new_player(server, "Other")
    room = await server.room(id="den")
    seat = await room.on(pest).join()
    ada = await operator(server)
    await ada.button("Seats in den").click()
    await ada.button("Ban Pest").click()
    await choice(ada, "Ban").click()
    await expect(ada["bans"]).to_contain_text("Pest")
    await expect(ada.page.get_by_role("dialog")).to_have_count(0)
    assert await seat.last_words() == ("forbidden", 4403)
    await ada.button("Lift the ban on Pest").click()
    await choice(ada, "Lift").click()
    await expect(ada["bans"]).to_have_text("Nobody is banned.")
    await room.on(pest).join()

    ada.expects_outage = True
    await ada["ban-player"].fill("nobody")
    await ada["ban-player"].press("Enter")
    await choice(ada, "Ban").click()
    await expect(ada.page.get_by_role("dialog").get_by_role("alert")).not_to_be_empty()
    await choice(ada, "Cancel").click()
    await ada["ban-player"].fill((await me(other))["id"])
    await ada["ban-player"].press("Enter")
    await choice(ada, "Ban").click()
    await expect(ada["bans"]).to_contain_text("Other")


async def test_a_daily_result_is_found_by_its_date_and_removed(serve, operator):
    server = serve(run_controlled, **OPTIONS)
    server.controls.advance_to((int(time.time()) // DAY + 3) * DAY * 1000)
    room = await (await new_player(server, MARKUP)).room(daily=True)
    await room.post("start", room.token)
    server.controls.advance(60)
    await clear_board(room, room.token)
    table = (await room.server.http("GET", "/api/daily")).json()

    ada = await operator(server)
    await expect(ada["results"]).to_have_text("That date has no results.")
    await ada["date"].fill(table["date"])
    await expect(ada["results"]).to_contain_text(MARKUP)
    await ada.button("Remove").click()
    await choice(ada, "Remove").click()
    await expect(ada["results"]).to_have_text("That date has no results.")
    assert (await server.http("GET", "/api/daily")).json()["results"] == []


async def test_a_notice_reaches_players_once_it_is_confirmed(server, operator):
    bo = await (await server.room()).join()
    ada = await operator(server)
    for text, answer in [("Oops", "Cancel"), (MARKUP, "Send")]:
        await ada["notice-text"].fill(text)
        await ada["notice-text"].press("Enter")
        await choice(ada, answer).click()
    assert (await bo.expect("notice"))["text"] == MARKUP
    await expect(ada["notice-text"]).to_be_empty()
