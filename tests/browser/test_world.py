import asyncio

import pytest
from playwright.async_api import expect

from tests.support.players import until
from tests.support.relay import relay
from tests.support.servers import run_controlled
from tests.support.tabs import PHONE, middle
from tests.support.world_tabs import KnownWorld

pytestmark = pytest.mark.anyio

BILLION = 10**9


@pytest.fixture
def server(serve):
    return serve(no_rate_limits=True)


def has_row(view, row):
    return 0 <= row - view["row"] < view["rows"]


def views(tab):
    return [message for message in tab.sent if message["type"] == "view"]


async def test_a_newcomer_plays_and_sees_what_is_cleared_guaranteed_and_in_reach(server, visitor):
    world = await KnownWorld.create(server)
    ada = await (await visitor()).enter(world)
    await expect(ada["intro"]).to_be_visible()
    spawn = await ada.place()
    assert spawn in await world.in_reach(spawn, mine=False)
    await ada.agrees_with(world)
    await ada.click(*spawn)
    await expect(ada["score"]).not_to_have_text("0")
    mine = (await world.in_reach(spawn, mine=True))[0]
    await ada.click(*mine, button="right")
    assert "F" in await ada.agrees_with(world, radius=8)

    await ada.click(*mine, button="right")  # a flag stays
    await ada.click(spawn[0], spawn[1] + 15)  # out of reach
    await expect(ada["toast"]).not_to_be_empty()
    assert [move["type"] for move in ada.moves] == ["reveal", "flag"]

    await ada.enter(world, at=(0, 0))
    await expect(ada["place"]).to_have_text("0, 0")
    bo = await world.join(name="Bo")
    await asyncio.gather(
        expect(ada["glows"].locator("i")).to_have_count(1), world.clear(bo, [(0, 0)])
    )
    looks = await ada.agrees_with(world, radius=6)
    assert {"F cleared", "H", "H flat", "H wild", "H wild flat"} <= looks
    await expect(ada["cleared"]).to_have_text("1")
    await expect(ada["top"].locator("li").first).to_contain_text("Bo")


async def test_no_pan_or_slip_places_a_flag(server, visitor):
    world = await KnownWorld.create(server)
    mine = (await world.in_reach(world.opening, mine=True))[0]
    ada = await (await visitor(**PHONE)).enter(world, at=mine)
    await ada.agrees_with(world, radius=1)

    async def hold_until_a_flag_shows():
        x, y = await ada.settled(await ada.at(*mine))
        await ada.touch("Start", (x - 6, y))
        await ada.shows(["F"], *mine)
        return x, y

    x, y = await hold_until_a_flag_shows()
    await ada.touch("Move", (x + 11, y))  # still on the cell
    await ada.touch("End")
    x, y = await hold_until_a_flag_shows()
    await ada.touch("Start", (x - 6, y), (x + 90, y))
    await ada.touch("End")
    x, y = await ada.settled(await ada.at(*mine))
    await ada.page.mouse.move(x - 6, y)
    await ada.page.mouse.down(button="right")
    await ada.page.mouse.move(x + 6, y)
    await ada.page.mouse.up(button="right")
    await ada.shows(["H"], *mine)
    assert ada.moves == []

    await hold_until_a_flag_shows()
    await ada.touch("End")
    await expect(ada["score"]).to_have_text("1")


async def test_a_press_in_a_freeze_is_never_played(serve, visitor):
    server = serve(run_controlled, no_rate_limits=True)
    world = await KnownWorld.create(server, freeze=600)
    ada = await (await visitor()).enter(world, at=world.opening)
    await ada.agrees_with(world, radius=1)
    await ada.click(*(await world.in_reach(world.opening, mine=False))[0], button="right")
    await expect(ada["freeze"]).to_be_visible()
    await expect(ada["voice-freeze"]).not_to_be_empty()
    await ada.page.reload()
    await expect(ada["freeze"]).to_be_visible()
    await ada.agrees_with(world, radius=1)

    mine = (await world.in_reach(world.opening, mine=True))[0]
    await ada.click(*mine)
    await ada.page.mouse.down()  # and this one ends after the freeze
    server.controls.advance(600)
    server.controls.drop_connections()  # a welcome brings the new time
    await expect(ada["freeze"]).to_be_hidden()
    await ada.page.mouse.up()
    await ada.click(*mine, button="right")
    await expect(ada["score"]).to_have_text("1")
    assert [move["type"] for move in ada.moves] == ["flag", "flag"]


async def test_the_board_ends_up_right_after_pans_and_a_lost_connection(server, visitor):
    world = await KnownWorld.create(server)
    bo = await world.join()
    async with relay(server) as network:
        ada = await visitor()
        ada.expects_outage = True
        await ada.enter(world, at=(0, 0), url=f"{network.url}/w/{world.id}")

        async def wander():
            for row, col in [(900, 900), (-4, 4), (-300, 20), (0, 0)]:
                await ada.page.evaluate("(place) => location.hash = place", f"{row},{col}")
                await until(lambda row=row: any(has_row(view, row) for view in views(ada)[-1:]))

        await asyncio.gather(wander(), world.clear(bo, [(0, 0), (0, -1)]))
        await ada.agrees_with(world)

        network.swallow("down")
        await world.clear(bo, [(-1, 0)], cleared=[(0, 0)])
        network.cut()
        await ada.agrees_with(world)


async def test_a_link_is_followed_though_the_page_is_just_rewriting_its_address(server, visitor):
    ada = await (await visitor()).enter(await KnownWorld.create(server), at=(0, 0))
    # `hashchange` comes in a later task, so the page's timer can get in first.
    await ada.page.evaluate("location.hash = '900,900'; history.replaceState(null, '', '#0,0')")
    await expect(ada["place"]).to_have_text("900, 900")

    ada.expects_outage = True
    await ada.page.evaluate("location.hash = 'seat=spent'; history.replaceState(null, '', '#0,0')")
    await expect(ada["menu-title"]).to_have_text("Your seat did not move")


async def test_far_places_are_exact_and_cost_bounded_memory(server, visitor):
    world = await KnownWorld.create(server)
    ada = await (await visitor()).enter(world, at=(-BILLION, BILLION))
    await ada["board"].press("ArrowRight")
    await expect(ada["voice-own"]).to_contain_text(f"row -{BILLION}, column {BILLION + 1}")
    assert middle(await ada["focus"].bounding_box()) == pytest.approx(
        await ada.at(-BILLION, BILLION + 1), abs=0.5
    )
    assert await ada.agrees_with(world, radius=1) == {"H wild flat"}

    before = len(views(ada))
    x, y = middle(await ada["board"].bounding_box())
    await ada.page.mouse.move(x, y)
    await ada.page.mouse.down()
    await ada.page.mouse.move(x - 90, y + 60, steps=10)
    await ada.page.mouse.up()
    assert await ada.place() == (-BILLION - 2, BILLION + 3)
    assert len(views(ada)) == before
    await expect(ada.page).to_have_url(f"{world.url}#{-BILLION - 2},{BILLION + 3}")

    sizes = await ada.page.evaluate("""async () => {
        const {Land} = await import("../static/world/land.js");
        const land = new Land();
        return Array.from({length: 40}, (_, i) => {
            land.paint([[0, 256 * i, "1"]], {row: 0, col: 256 * i, rows: 256, cols: 256});
            return land.size;
        });
    }""")
    assert sizes[0] < sizes[19] == sizes[39]


async def test_the_map_and_the_ways_to_work_and_to_a_player(server, visitor):
    world = await KnownWorld.create(server)
    bo = await world.join(name="Bo")
    await world.clear(bo, [(0, 0), (0, 1), (0, 2)])
    path = f"/api/worlds/{world.id}/map?row=0&col=0&rows=1&cols=3"
    ((_, row, col),) = (await server.http("GET", path)).json()["players"]  # Bo's last move
    ada = await (await visitor()).enter(world, at=(5000, 5000))

    await ada.button("Map").click()
    for _ in range(2):
        await ada.button("Zoom out").click()
    await ada.has_color(8, 8, "--map-cleared")
    await ada.has_color(-8, 24, "--map-sure")
    await ada.has_color(-100, 8, "--wild-flat-hidden")
    await ada.has_color(row, col, f"--seat{bo.welcome['you']['color'] % 12}")
    await ada.click(8, 8)  # from afar a press only goes closer
    await ada.agrees_with(world, radius=1)
    assert ada.moves == []

    await ada.choose("Bo", "Go to them")
    await expect(ada["place"]).to_have_text(f"{row}, {col}")
    await ada["board"].press("u")
    await expect(ada["place"]).not_to_have_text(f"{row}, {col}")
    place = await ada.place()
    assert place in await world.in_reach(place, mine=False)

    await ada["board"].press("h")
    await ada.press(ada["hint"].locator(".primary"))
    await expect(ada["score"]).not_to_have_text("0")
    await expect(ada["hint"]).to_be_empty()


async def test_a_host_chats_and_removes_someone_and_axe_finds_nothing(server, visitor):
    world = await KnownWorld.create(server, freeze=600)
    ada = await visitor(**PHONE, color_scheme="dark")
    await ada.enter(world, url=f"{world.url}#host={world.token}")
    bo = await world.join(name="<b>Bo")
    await bo.flag(*(await world.in_reach(world.opening, mine=True))[0])
    await bo.ask("chat", text="hello")

    await ada.agrees_with(world, radius=1)
    await ada["board"].press("Shift")
    for _ in range(2):  # the first shows the cell, which is safe, and the second flags it
        await ada.settled(middle(await ada["board"].bounding_box()))
        await ada["board"].press("f")
    await expect(ada["freeze"]).to_be_visible()
    await ada.audit()
    await ada["open-panel"].click()
    await expect(ada["log"]).to_contain_text("hello")
    await expect(ada["top"]).to_contain_text("<b>Bo")
    await ada.audit()
    await ada.choose("Bo", "Remove…")
    await ada.press(ada["menu"].get_by_role("button", name="Remove"))
    assert (await bo.last_words())[0] == "kicked"


async def test_a_hint_goes_when_its_cell_leaves_the_view(server, visitor):
    world = await KnownWorld.create(server)
    ada = await (await visitor()).enter(world)
    await ada.button("Hint").click()
    await expect(ada["hint"]).to_be_visible()
    await ada.page.evaluate("location.hash = '400,400'")
    await expect(ada["hint"]).to_be_hidden()
