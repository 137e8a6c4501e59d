import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.anyio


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
