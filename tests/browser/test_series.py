import re

import pytest
from playwright.async_api import expect

from tests.support.race_tabs import BOARD, OPENED, clear, race, skip, start
from tests.support.races import until_phase
from tests.support.servers import Room, run_controlled
from tests.support.tabs import SMALL_PHONE

pytestmark = pytest.mark.anyio


@pytest.fixture
def server(serve):
    return serve(run_controlled)


def table(tab):
    return tab["series"].locator("tbody tr")


async def test_one_choice_makes_a_series_and_a_refusal_lands_by_its_control(server, tab):
    ada = await tab()
    ada.expects_outage = True
    await ada.page.goto(server.url)
    await ada["modes"].get_by_label("Race").check()
    await ada["format"].select_option("5 races + final")
    more, teams = ada.page.get_by_text("Teams and timing"), ada.page.get_by_label("Teams")
    await more.click()
    await teams.select_option("3")
    await more.click()
    await ada.button("Beginner").click()
    final = ada.page.get_by_role("combobox", name=re.compile("^Final"))
    await expect(final).to_be_focused()
    await expect(final).to_have_accessible_description(re.compile("final"))
    await ada.audit()

    await teams.select_option("Each alone")
    await ada.button("Beginner").click()
    await expect(ada["which-race"]).to_have_text("Race 1 of 5")
    settings = (await Room(server, ada.page.url.rpartition("/")[2], None).look())["settings"]
    assert (settings["series"], settings["cutoff"]) == ({"races": 5, "pause": 30, "final": 4}, 60)


async def test_the_table_leads_to_a_final_and_a_winner(server, tab):
    room = await race(server, series={"races": 2, "final": 2})
    host, bo = await room.host(name="Hal"), await room.join(name="<b>Bo")
    ada = await (await tab(**SMALL_PHONE)).join(room)

    async def run_race(winner):
        await host.send("start")
        await until_phase(host, "running")
        await clear(winner)
        await host.ask("finish")

    await run_race(bo)
    await expect(table(ada)).to_contain_text([re.compile(r"1st.<b>Bo.\+3 3"), "2nd", "2nd"])
    await expect(ada["series-next"]).to_have_text("Race 2 of 2 starts when the host is ready.")
    await expect(ada["race-bar"].get_by_role("button")).to_have_count(0)
    await host.ask("restart", settings={"board": BOARD, "start": [0, 0]})
    await run_race(host)
    await ada.page.reload()
    await expect(ada["series"].locator(".ours")).to_contain_text("3rdYou+0 0")
    await expect(ada["series-final"]).to_contain_text(re.compile("Hal.* You can follow it"))
    await ada.audit()

    await host.ask("restart", settings={"board": BOARD, "start": [0, 0]})
    await expect(ada["race-bar"]).to_contain_text("Only the finalists race")
    await expect(ada["ready"]).to_be_hidden()
    await run_race(bo)
    await expect(ada["series-title"]).to_have_text("\u2068<b>Bo\u2069 won the series")
    await expect(ada["race-bar"]).to_contain_text("You came 3rd of 3, with 0 points.")


@pytest.mark.parametrize("is_cut_off", [False, True])
async def test_a_race_that_starts_by_itself_finds_the_board_clear(server, tab, is_cut_off):
    room = await race(server, series={"pause": 600}, teams=2, seed=1)
    host, bo = await room.host(), await room.join()
    ada = await (await tab()).join(room)
    await start(host, bo)
    await host.ask("finish")
    await expect(ada["series-next"]).to_have_text(re.compile(r"Race 2 of 5 starts in (10:00|9:)"))
    await ada.press(ada["open-help"])
    await expect(ada["help"]).to_be_visible()
    if is_cut_off:
        ada.expects_outage = True
        await ada.page.route("**/readyz", lambda route: route.abort())
        server.controls.drop_connections()
        host, bo = await room.host(), await room.join(bo.token)
    await skip(server, 600, ada)
    await until_phase(host, "running")
    await ada.page.unroute_all()
    await expect(ada["which-race"]).to_have_text("Race 2 of 5")
    await expect(ada.page.locator("dialog[open], .sheet:visible")).to_have_count(0)
    await expect(ada["board"]).to_be_focused()


async def test_the_host_takes_a_break_and_newcomers_give_their_names(server, tab):
    room = await race(server, series={"pause": 600}, seed=1)
    ada, bo = await (await tab()).join(room, host=True), await (await tab(**SMALL_PHONE)).join(room)
    await bo["lobby"].get_by_label("Your name").tap()
    await bo.page.keyboard.type("Bo")  # the start takes the field away, but not what was typed
    await room.post("start", room.token)
    await ada.shows(OPENED)
    await room.post("finish", room.token)
    await expect(table(ada).filter(has_text="\u2068Bo\u2069")).to_have_count(1)
    await expect(bo["series"]).to_be_visible()
    await expect(bo.button("Take a break")).to_have_count(0)

    cy = await (await tab(**SMALL_PHONE)).join(room)
    await cy["series"].get_by_label("Your name").fill("Cy")
    await cy.page.keyboard.press("Enter")
    await ada.press(ada.button("Take a break"))
    await expect(ada["lobby"].get_by_text("Cy", exact=True)).to_be_visible()
    await skip(server, 600, ada)
    await expect(ada["race-bar"]).to_contain_text("The series waits until you press Start.")
    await expect(bo["race-bar"]).to_contain_text(re.compile("Waiting for .* to start"))

    await ada.press(ada["start"])
    await expect(ada["place"]).to_contain_text("of 3")
    await room.post("finish", room.token)
    await expect(bo["series-next"]).to_contain_text("Race 3 of 5 starts in")


async def test_the_host_loses_no_table_unasked(server, tab):
    room = await race(server, series={"races": 2}, seed=1)
    ada, bo = await (await tab()).join(room, host=True), await room.join(name="Bo")
    await room.post("lock", room.token, on=True, closed=True)
    await ada.press(ada["start"])
    await ada.shows(OPENED)
    await clear(bo)
    await room.post("finish", room.token)
    await expect(table(ada)).to_have_count(2)

    await ada.press(ada["open-settings"])
    await ada["mode"].get_by_label("Together").check()
    await ada.press(ada.button("Beginner 9×9"))
    ada.expects_outage = True  # a closed room refuses the first try, which has no token
    async with ada.page.expect_download() as download:
        await ada.press(ada["confirm"].get_by_role("link", name="Download CSV"))
    assert f'1,"{bo.id}","Bo",2' in (await (await download.value).path()).read_text()
    await ada.press(ada["confirm"].get_by_role("button", name="Cancel"))
    await ada["mode"].get_by_label("Race").check()
    await ada.page.get_by_label("Time limit").select_option("600")
    await ada.press(ada.button("Beginner 9×9"))
    await expect(ada["lobby-title"]).to_have_text("Race 2 of 2")

    await ada.press(ada["start"])
    await expect(ada["place"]).to_contain_text("1st")
    await room.post("finish", room.token)
    await ada.press(ada.button("New series"))
    await ada.press(ada["confirm"].get_by_role("button", name="Cancel"))
    await expect(ada["series-title"]).to_contain_text("Bo\u2069 won the series")


async def test_the_host_starts_the_next_race_with_one_press_and_nobody_else_can(server, tab):
    room = await race(server, series={}, seed=1)
    ada, bo = await (await tab()).join(room, host=True), await (await tab()).join(room)
    await room.post("start", room.token)
    await ada.shows(OPENED)
    await room.post("finish", room.token)
    await ada.press(ada.button("Next race"))
    await expect(bo["which-race"]).to_have_text("Race 2 of 5")
    await expect(bo["canvas"]).to_be_visible()

    await ada.page.goto("about:blank")
    await expect(bo["here"]).to_have_text("1 here")
    await bo.press(bo["place"])
    await expect(bo["standings"]).to_be_visible()
    for name in ("Finish", "New round", "Settings"):
        await expect(bo.button(name)).to_have_count(0)
