import re
import time

import pytest
from playwright.async_api import expect

from tests.support.servers import Room, run_controlled
from tests.support.tabs import SMALL_PHONE
from tests.support.winning import clear_board

pytestmark = pytest.mark.anyio

DAY = 86_400
LATEST_VISIT = "JSON.parse(localStorage['sweeproom:/rooms'])[0]"


async def test_the_daily_board_starts_at_once_and_builds_a_streak(serve, tab):
    server = serve(run_controlled)
    server.controls.advance_to((int(time.time()) // DAY + 1) * DAY * 1000)  # far from midnight
    ada = await tab(**SMALL_PHONE, permissions=["clipboard-read", "clipboard-write"])
    figures = ada["finish-extras"]

    async def win():
        await ada.page.goto(server.url)
        await ada.page.get_by_label("Play as").fill("<i>Ada")
        await expect(ada["daily-ends"]).to_contain_text("Next")
        await ada["daily-alone"].tap()
        await expect(ada["countdown"]).to_be_visible()
        server.controls.advance(60)
        await expect(ada["cleared"]).not_to_have_text("0%")
        visit = await ada.page.evaluate(LATEST_VISIT)
        await clear_board(Room(server, visit["id"], None), visit["player"])
        return visit["id"]

    await win()
    await expect(figures).to_contain_text("Place #1Streak 1 day")
    server.controls.advance(DAY - 60)
    id = await win()
    await expect(figures).to_contain_text("Place #1Streak 2 days")
    await ada.audit()
    await ada.press(ada.button("Copy result"))
    await expect(figures).to_contain_text("Copied")
    text = await ada.page.evaluate("navigator.clipboard.readText()")
    result = r"💙💙💙 \d:\d\d\.\d\d · #1 · 2 days in a row"
    assert re.fullmatch(rf"Sweeproom daily [\d-]+\n{result}\n{server.url}/", text)
    assert id not in text

    await ada.page.goto(f"{server.url}/r/{id}/rounds/1")
    await expect(ada["about"]).to_contain_text("Its replay opens at")
    await ada.page.goto(server.url)
    await expect(ada["daily-results"].locator(".ours")).to_contain_text("<i>Ada")
    await expect(ada["streak"]).to_contain_text("2 days")
    await expect(ada["daily-alone"]).to_have_text("Practise it")
    await win()
    await expect(figures).to_contain_text("not your first try")
    await ada.page.goto(server.url)
    await expect(ada["daily-results"].locator("li")).to_have_count(1)

    server.controls.advance(2 * DAY)
    await ada.page.reload()
    await expect(ada["daily-none"]).to_contain_text("Nobody")
    await expect(ada["streak"]).not_to_contain_text("day")


async def test_a_lone_player_adds_a_teammate_or_a_rival(server, tab):
    ada = await (await tab()).join(await server.room(), host=True)
    await ada.button("Add a bot").click()
    await ada.press(ada.button("A teammate"))
    await expect(ada["players"].locator("small").last).to_have_text("bot")

    race = await server.room(mode="race", teams=2)
    await ada.join(race, host=True)
    for choice in ("A fast rival", "A teammate"):
        await ada.press(ada["race-bar"].get_by_role("button", name="Add a bot"))
        await ada.press(ada.button(choice))
    await expect(ada["lobby"].locator("small", has_text="bot")).to_have_count(2)
    assert [team["players"] for team in (await race.look())["race"]["teams"]] == [
        ["p1", "p3"],
        ["p2"],
    ]
