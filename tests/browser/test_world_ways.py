"""What a world's page says is true, and it is easy to get around."""

import pytest
from playwright.async_api import expect

from sweeproom.rules.endless import scores
from tests.support.tabs import SMALL_PHONE
from tests.support.world_tabs import KnownWorld, WorldTab

pytestmark = pytest.mark.anyio

FAR = (4000, -4000)


@pytest.fixture
def server(serve):
    return serve(no_rate_limits=True)


async def flag_a_mine(ada, world):
    await ada.agrees_with(world, radius=1)
    mine = (await world.in_reach(world.opening, mine=True))[0]
    await ada.click(*mine, button="right")
    await expect(ada["score"]).to_have_text("1")
    return mine


async def test_a_second_tab_has_the_score_and_the_way_to_the_last_move(server, visitor):
    world = await KnownWorld.create(server)
    ada = await (await visitor()).enter(world, at=world.opening)
    second = await WorldTab(await ada.page.context.new_page()).enter(world, at=FAR)
    await second.button("My move").click()
    await expect(second["toast"]).to_have_text("You have made no move here yet.")

    mine = await flag_a_mine(ada, world)
    await expect(second["score"]).to_have_text("1")
    await second.button("My move").click()
    await expect(second["place"]).to_have_text(f"{mine[0]}, {mine[1]}")
    await second.page.goto("about:blank")
    await second.enter(world, at=FAR)
    await second["board"].press("b")
    await expect(second["place"]).to_have_text(f"{mine[0]}, {mine[1]}")


async def test_a_players_score_outlasts_leaving(server, visitor):
    world = await KnownWorld.create(server)
    ada = await (await visitor()).enter(world, at=world.opening)
    await flag_a_mine(ada, world)
    await ada.choose("you", "Leave the world")
    await expect(ada["menu"]).to_contain_text("You give up your seat.")
    await expect(ada["menu"]).not_to_contain_text("You lose")
    await ada.press(ada["menu"].get_by_role("button", name="Leave", exact=True))
    await expect(ada["link"]).to_have_text("Disconnected")
    await ada.page.reload()
    await expect(ada["score"]).to_have_text("1")


async def test_leaving_with_no_player_warns_of_the_score(server, visitor):
    world, ada = await KnownWorld.create(server), await visitor()
    await ada.refuse_cookies()
    await ada.enter(world, at=world.opening)
    await flag_a_mine(ada, world)
    await ada.choose("you", "Leave the world")
    await expect(ada["menu"]).to_contain_text("You lose your 1 point for good.")


@pytest.mark.parametrize("how", ["goes far", "hangs up", "is a script"])
async def test_a_cursor_goes_with_its_owner(server, visitor, how):
    world = await KnownWorld.create(server)
    ada = await (await visitor()).enter(world, at=world.opening)
    await ada.agrees_with(world, radius=1)
    bo, markers = await world.join(name="Bo"), ada.page.locator(".marker")
    if how == "is a script":
        await bo.flag(*(await world.in_reach(world.opening, mine=True))[0])
    else:
        await bo.send("cursor", row=world.opening[0], col=world.opening[1])
    await expect(markers).to_have_count(1)
    if how == "goes far":
        await bo.send("cursor", row=FAR[0], col=FAR[1])
    elif how == "hangs up":
        await bo.socket.close()
    await expect(markers).to_have_count(0)


@pytest.mark.parametrize("seed", [1, None])
async def test_the_scoring_is_explained_and_a_seed_is_told(server, visitor, seed):
    world = await KnownWorld.create(server, seed=seed)
    ada = await (await visitor(**SMALL_PHONE)).enter(world)
    await expect(ada["seeded"]).to_be_visible(visible=bool(seed))
    await expect(ada["intro"]).to_be_in_viewport(ratio=1)
    cell, sector, mistake = scores.PER_CELL, scores.PER_SECTOR, -scores.PER_MISTAKE
    await expect(ada["scoring"]).to_have_text(
        f"+{cell} a cell · +{sector} a sector · \N{MINUS SIGN}{mistake} a mistake"
    )
    await ada["open-help"].tap()
    for words in (f"{cell} point for each cell", f"{sector} for each sector", f"costs {mistake},"):
        await expect(ada["help"]).to_contain_text(words)


async def test_a_hint_is_for_the_middle_of_the_screen(server, visitor):
    world = await KnownWorld.create(server)
    await world.clear(await world.join(), [(0, 0), (0, 1), (0, 2)])
    ada = await (await visitor(**SMALL_PHONE)).enter(world, at=(16, 16))
    for col in (6, 26):  # too near each other for the subscribed view to move
        await ada.page.evaluate(f"location.hash = '16,{col}'")
        await expect(ada["place"]).to_have_text(f"16, {col}")
        await ada.press(ada["ask"])
        words = await ada["hint"].locator(".link").text_content()
        assert abs(int(words.rpartition(" ")[2]) - col) <= 6
        await ada.press(ada["hint"].get_by_label("Close"))


async def test_a_neighbours_hint_does_not_replace_ours(server, visitor):
    world = await KnownWorld.create(server)
    bo = await world.join(name="Bo")
    await world.clear(bo, [(0, 0)])
    ada = await (await visitor()).enter(world, at=(16, 8))
    await ada.agrees_with(world, radius=1)
    await ada["ask"].click()
    await expect(ada["hint"]).to_contain_text("You asked")
    ours = await ada["hint"].text_content()
    theirs = await bo.ask("hint", near=[-1, 8])
    await bo.ask("chat", text="there")
    await expect(ada["log"]).to_contain_text("there")
    await expect(ada["hint"]).to_have_text(ours)
    await ada.press(ada["hint"].get_by_label("Close"))
    await expect(ada["hint"]).to_contain_text(f"row {theirs['row']}, column {theirs['col']}")


async def test_only_a_link_to_a_place_in_this_world_can_be_pressed(server, visitor):
    world = await KnownWorld.create(server)
    ada, bo = await (await visitor(**SMALL_PHONE)).enter(world), await world.join()
    link = f"http://192.0.2.1:8000/w/{world.id}#-40,12"  # as Bo reaches the server
    plain = f"<b>x</b> https://example.org/#1,2 {world.url}x#1,2 javascript:/w/{world.id}#1,2 #3,4"
    text = f"{plain} ({link})."
    await bo.ask("chat", text=text)
    await ada["open-panel"].tap()
    await expect(ada["log"].locator("p bdi").last).to_have_text(text)
    await expect(ada["log"].get_by_role("link")).to_have_text([link])
    await ada.audit()
    await ada.press(ada["log"].get_by_role("link"))
    await expect(ada["place"]).to_have_text("-40, 12")
    await expect(ada["board"]).to_be_visible()
    assert ada.page.url.startswith(world.url)


async def test_a_closed_world_is_not_called_a_room(server, tab):
    world = await KnownWorld.create(server)
    ada, stranger = await tab(WorldTab), await tab()
    await ada.enter(world, url=f"{world.url}#host={world.token}")
    await ada.button("Rules").click()
    await ada.press(ada.page.get_by_label("Closed"))
    await expect(ada["log"]).to_contain_text("You closed the world.")
    await stranger.page.goto(world.url)
    await expect(stranger["ended-title"]).to_have_text("You cannot join this world")
    await expect(stranger["ended-detail"]).to_contain_text("closed this world")
