"""The daily board: whose day it is, whose try is spent, and why one is not ranked."""

import asyncio
import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from sweeproom.solver import Solver
from tests.support.servers import Room, run_controlled
from tests.support.tabs import SMALL_PHONE
from tests.support.winning import clear_board

pytestmark = pytest.mark.anyio

OPENED = re.compile(r"[1-9]\d*%")
LATEST_VISIT = "JSON.parse(localStorage['sweeproom:/rooms'])[0]"


class Days:
    """A server and its visitors, whose clocks move together from the day after tomorrow."""

    def __init__(self, server, tab):
        self.server, self._tab, self._tabs = server, tab, []
        self.first = datetime.now(UTC).date() + timedelta(2)

    async def visitor(self, zone="UTC", **device):
        self._tabs.append(await self._tab(timezone_id=zone, **device))
        await self._set_clocks()
        return self._tabs[-1]

    async def go_to(self, day, hour, minute=0, zone="UTC"):
        midnight = datetime.combine(self.first, datetime.min.time(), ZoneInfo(zone))
        self._moment = midnight + timedelta(day, hours=hour, minutes=minute)
        self.server.controls.advance_to(int(self._moment.timestamp() * 1000))
        await self._set_clocks()

    async def _set_clocks(self):
        for tab in self._tabs:
            await tab.page.context.clock.set_system_time(self._moment)

    async def open(self, tab, way="daily-alone", name=None):
        await tab.page.goto(self.server.url)
        if name:
            await tab.page.get_by_label("Play as").fill(name)
        await tab[way].click()
        await tab.connected()
        return await self.seat(tab)

    async def seat(self, tab):
        visit = await tab.page.evaluate(LATEST_VISIT)
        return Room(self.server, visit["id"], visit["player"], f"{self.server.url}/r/{visit['id']}")

    async def count_down(self, tab):
        await expect(tab.page.locator("body[data-screen=board]")).to_be_attached()
        self.server.controls.advance(60)
        await expect(tab["cleared"]).to_have_text(OPENED)

    async def begin(self, tab):
        room = await self.open(tab)
        await self.count_down(tab)
        return room

    async def win(self, tab):
        room = await self.begin(tab)
        await clear_board(room, room.token)
        return room

    async def lose(self, room):
        path = f"/api/rooms/{room.id}"
        while (view := (await self.server.http("GET", path, room.token)).json())["lives"]:
            certain = Solver(view["board"], view["mines"]).certain()
            mines = [(row, col) for row, col in certain.mines if view["board"][row][col] == "H"]
            row, col = next(iter(mines or certain.safe))
            await room.post("reveal", room.token, row=row, col=col)
            self.server.controls.advance(10)  # past any freeze


@pytest.fixture
async def days(serve, tab, request):
    options = {"no_rate_limits": True, **getattr(request, "param", {})}
    days = Days(serve(run_controlled, **options), tab)
    await days.go_to(0, 12)
    return days


async def test_it_starts_at_once_and_builds_a_streak(days):
    server = days.server
    ada = await days.visitor(**SMALL_PHONE, permissions=["clipboard-read", "clipboard-write"])
    figures = ada["finish-extras"]
    room = await days.open(ada, name="<i>Ada")
    await days.count_down(ada)
    await clear_board(room, room.token)
    await expect(figures).to_contain_text("Place #1Streak 1 day")
    await days.go_to(1, 12)
    room = await days.win(ada)
    await expect(figures).to_contain_text("Place #1Streak 2 days")
    await ada.audit()
    await ada.press(ada.button("Copy result"))
    await expect(figures).to_contain_text("Copied")
    text = await ada.page.evaluate("navigator.clipboard.readText()")
    result = r"💙💙💙 \d:\d\d\.\d\d · #1 · 2 days in a row"
    assert re.fullmatch(rf"Sweeproom daily [\d-]+\n{result}\n{server.url}/", text)
    assert room.id not in text

    await ada.page.goto(f"{room.url}/rounds/1")
    await expect(ada["about"]).to_contain_text("Its replay opens at")
    await ada.page.goto(server.url)
    await expect(ada["daily-results"].locator(".ours")).to_contain_text("<i>Ada")
    await expect(ada["streak"]).to_contain_text("2 days")
    await expect(ada["daily-alone"]).to_have_text("Practise it")
    await ada.page.evaluate("navigator.clipboard.writeText('')")
    await ada["daily-copy"].click()
    await expect(ada["daily-copy"]).to_have_text("Copied")
    assert await ada.page.evaluate("navigator.clipboard.readText()") == text
    await days.win(ada)
    await expect(figures).to_contain_text("not your first try")
    await ada.page.goto(server.url)
    await expect(ada["daily-results"].locator("li")).to_have_count(1)

    await days.go_to(4, 12)
    await ada.page.reload()
    await expect(ada["daily-none"]).to_contain_text("No ranked win")
    await expect(ada["streak"]).not_to_contain_text("day")


async def test_two_evenings_in_los_angeles_are_a_streak_of_two(days):
    zone = "America/Los_Angeles"
    ada = await days.visitor(zone)
    for day, hour in [(0, 15), (1, 18)]:
        await days.go_to(day, hour, zone=zone)
        room = await days.win(ada)
        assert (await room.look())["settings"]["daily"] == f"{days.first + timedelta(day)}"
        await expect(ada["finish-extras"]).to_contain_text(f"Place #1Streak {day + 1} day")
    await ada.page.goto(days.server.url)
    await expect(ada["daily-ends"]).to_have_text("Next in 6 h")


async def test_a_room_made_before_the_first_try_is_no_second_chance(days):
    ada = await days.visitor()
    spare = await days.open(ada, "daily-friends")
    await days.lose(await days.begin(ada))
    await expect(ada["finish-extras"]).to_contain_text("Place –")
    await ada.join(spare)
    await expect(ada["race-warning"]).to_contain_text("You have played this board already.")
    await ada.press(ada["start"])
    await days.count_down(ada)
    await clear_board(spare, spare.token)
    await expect(ada["finish-extras"]).to_contain_text("not ranked, as it is not your first try")
    await ada.page.goto(days.server.url)
    await expect(ada["streak"]).to_have_text("Streak: 1 day · First try today: not cleared")
    await expect(ada["daily-none"]).to_contain_text("No ranked win")


async def test_only_friends_who_are_ready_spend_their_try(days):
    ada, bo, cy = await days.visitor(), await days.visitor(**SMALL_PHONE), await days.visitor()
    room = await days.open(ada, "daily-friends", "Ada")
    await bo.join(room)
    await (await cy.join(room)).rename("Cy")
    await expect(ada["race-bar"]).to_contain_text("2 people are left out")
    await bo.audit()
    await bo.press(bo["ready"])
    notes = ada["lobby"].locator(".members small")
    await expect(notes).to_have_text(["you", "ready", "not ready"])
    await expect(ada["race-bar"]).to_contain_text("Cy\u2069 is left out")
    await ada.press(ada["start"])
    await days.count_down(ada)
    await expect(cy["race-bar"]).to_contain_text("You had not pressed Ready")
    await clear_board(room, room.token)
    await expect(bo["finish-extras"]).to_contain_text("Place #1")

    await cy.press(cy.page.get_by_role("link", name="Play your own"))
    await expect(cy["daily-results"].locator("li")).to_have_count(1)
    await expect(cy["daily-alone"]).to_have_text("Play it now")
    await days.win(cy)
    await expect(cy["finish-extras"]).to_contain_text(re.compile("Place #[12]"))


async def test_the_lobby_names_who_would_keep_the_team_out_of_the_table(days):
    ada, bo = await days.visitor(), await days.visitor()
    await days.open(bo, name="Bo")
    await days.count_down(bo)
    room = await days.open(ada, "daily-friends")
    await bo.join(room)
    await expect(ada["race-warning"]).to_contain_text("Bo\u2069 has played this board already.")
    await expect(ada["race-warning"]).to_contain_text("It still uses up your own first try.")
    await bo["watch"].click()
    await expect(ada["race-warning"]).to_be_hidden()

    await room.join(name="Script")
    await expect(ada["lobby"].locator(".members small")).to_have_text(["you", "no player"])
    await ada.press(ada["start"])
    await days.count_down(ada)
    await clear_board(room, room.token)
    await expect(ada["finish-extras"]).to_contain_text("does not know everyone on the team")


async def test_a_try_outlasts_a_reload_a_change_of_device_and_midnight(days):
    ada, phone = await days.visitor(), await days.visitor(**SMALL_PHONE)
    await days.go_to(0, 23, 50)
    room = await days.begin(ada)
    await ada.page.reload()
    await expect(ada["cleared"]).to_have_text(OPENED)
    await expect(ada["tools"]).to_be_visible()
    await phone.link_to(ada, days.server)
    await ada.page.close()
    await expect(phone["daily-resume"]).to_have_text("Go back to your try")
    await expect(phone["daily-alone"]).to_have_text("Practise it")

    await days.go_to(1, 0, 1)
    await phone.page.reload()
    await expect(phone["daily-resume"]).to_contain_text("Go back to your try of")
    await expect(phone["daily-alone"]).to_have_text("Play it now")
    await phone["daily-resume"].tap()
    await phone.connected()
    await expect(phone["tools"]).to_be_visible()
    await clear_board(room, (await days.seat(phone)).token)
    await expect(phone["finish-extras"]).to_contain_text("Place #1")


async def test_a_win_after_the_day_is_over_everywhere_is_late(days):
    ada = await days.visitor()
    await days.go_to(0, 23, 50, "Etc/GMT+12")
    room = await days.server.room(daily=True, date=f"{days.first}")
    await ada.join(room, host=True)
    await ada.press(ada["start"])
    await days.count_down(ada)
    days.server.controls.advance(600)
    await clear_board(room, room.token)
    await expect(ada["finish-extras"]).to_contain_text("day was over everywhere")


async def test_an_earlier_board_is_practice(days):
    ada = await days.visitor()
    await ada.page.goto(days.server.url)
    await ada.page.get_by_text("Earlier boards").click()
    await expect(ada["daily-date"]).to_have_value(f"{days.first - timedelta(1)}")
    await ada["daily-date"].fill("2025-03-09")
    await ada.audit()
    await ada.button("Practise that day").click()
    await days.count_down(ada)
    room = await days.seat(ada)
    assert (await clear_board(room, room.token))["settings"]["daily"] == "2025-03-09"
    await expect(ada["finish-extras"]).to_contain_text("not ranked, as it is practice")


async def test_a_browser_whose_date_is_ahead_gets_the_servers_day(days):
    ada = await days.visitor()
    ada.expects_outage = True
    await ada.page.context.clock.set_system_time(f"{days.first + timedelta(9)}T12:00:00Z")
    room = await days.begin(ada)
    assert (await room.look())["settings"]["daily"] == f"{days.first}"


async def test_our_own_place_stays_in_sight_below_the_best_hundred(days):
    def result(rank):
        figures = {"time": 9000 + rank, "mines_hit": 0, "players": 1}
        return {"id": f"{rank}", "rank": rank, "names": [f"Number {rank}"], **figures}

    table = (await days.server.http("GET", "/api/daily")).json()
    table |= {"results": [result(rank) for rank in range(1, 101)], "you": result(1234)}
    ada = await days.visitor()
    await ada.page.route("**/api/daily?*", lambda route: route.fulfill(json=table))
    await ada.page.goto(days.server.url)
    await expect(ada["daily-results"].locator(".ours")).to_contain_text("1234")
    await expect(ada["daily-results"].locator(".ours")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("days", [{"no_daily_table": True}], indirect=True)
async def test_a_server_that_hides_the_table_keeps_the_board(days):
    ada = await days.visitor()
    await days.win(ada)
    await expect(ada["finish-extras"]).to_contain_text("Place –Streak 1 day")
    await ada.page.goto(days.server.url)
    await expect(ada["daily-alone"]).to_have_text("Practise it")
    await expect(ada["daily-table"]).to_be_hidden()


async def test_a_start_is_refused_if_someone_whom_the_lobby_has_not_named_would_spoil_it(days):
    ada = await days.visitor()
    room = await days.open(ada, "daily-friends")
    known = asyncio.Event()

    async def hold(route):
        await known.wait()
        await route.continue_()

    await ada.page.route("**/tries", hold)
    await room.join(name="Script")
    await expect(ada["race-bar"]).to_contain_text("Script\u2069 is left out")
    await ada.press(ada["start"])
    await expect(ada.page.get_by_text("The game moved on just then")).to_be_visible()
    known.set()
    await expect(ada["race-warning"]).to_contain_text("this try will not be ranked")
    assert (await room.look())["race"]["phase"] == "lobby"
