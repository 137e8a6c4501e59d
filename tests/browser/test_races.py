import re

import pytest
from playwright.async_api import expect

from tests.support.race_tabs import BOARD, OPENED, clear, race, skip, start
from tests.support.servers import run_controlled
from tests.support.tabs import SMALL_PHONE, overlap

pytestmark = pytest.mark.anyio

TIME = r"\d+:\d\d\.\d\d"


@pytest.fixture
def server(serve):
    return serve(run_controlled)


def standings(tab):
    return tab["standings"].locator("tbody tr")


async def test_a_race_from_the_lobby_to_the_rematch(server, tab):
    room = await race(server, teams=2, countdown=60)
    ada = await (await tab(**SMALL_PHONE, color_scheme="dark")).join(room, host=True)
    bo = await room.join(name="<b>Bo")
    teams = ada["teams"].locator("> li")
    await expect(teams.nth(1)).to_contain_text("<b>Bo")
    await expect(ada["race-warning"]).to_be_visible()
    await ada.press(ada.button("Join: Team 2"))
    await ada.press(ada.button("Move <b>Bo"))
    await ada.press(ada["menu"].get_by_role("button", name="Team 1"))
    await expect(teams.nth(0)).to_contain_text("<b>Bo")
    await expect(teams.nth(1).locator("li")).to_have_count(1)
    await ada.audit()
    size = await ada["board"].bounding_box()

    await ada.press(ada["start"])
    await expect(ada["countdown"]).to_be_visible()
    await ada.page.touchscreen.tap(*await ada.at(0, 4))
    await ada["board"].focus()
    for _ in range(2):
        await ada.page.keyboard.press("Space")
    await skip(server, 60, ada)
    await ada.shows(OPENED)
    assert ada.moves == []
    await expect(ada["markers"]).to_be_empty()

    await bo.reveal(0, 3)
    await expect(ada["rivals"].locator("li")).to_contain_text("1 life")
    await ada.audit()
    for row in range(3):
        await ada.tap(row, 4)
    await expect(ada["race-bar"]).to_contain_text(re.compile(f"1st.*{TIME}"))
    await expect(ada.button("Rematch")).to_be_hidden()
    await ada.page.keyboard.press("n")  # would end Bo's race
    await ada.press(ada["confirm"].get_by_role("button", name="Cancel"))

    await bo.reveal(1, 3)
    await expect(standings(ada).nth(0).locator("td")).to_have_text(
        ["1st", re.compile(TIME), "0", "1"]
    )
    await expect(standings(ada).nth(1).locator("td")).to_have_text(
        ["2nd", re.compile("^75%"), "2", "0"]
    )
    await expect(ada["finish-extras"]).not_to_be_empty()  # which moves the table
    await ada.audit()
    await ada.press(ada.button("Team 1"))
    await ada.shows(["002XH", "003XH", "002MH"])
    assert await ada["board"].bounding_box() == size
    await ada.press(ada.button("Rematch"))
    await expect(teams.nth(1)).to_contain_text("1 win")


async def teammates_in_a_race(server, tab):
    room = await race(server, teams=2, freeze=30, lives=3)
    host, ada = await room.host(), await (await tab()).join(room)
    await host.ask("team", team="t2")
    await start(host)
    await ada.shows(OPENED)
    await expect(ada["rivals"]).to_be_visible()
    return room, host, ada


async def test_a_press_in_a_freeze_is_never_played(server, tab):
    _, host, ada = await teammates_in_a_race(server, tab)
    await host.reveal(0, 3)
    await expect(ada["freeze"]).to_be_visible()
    await ada.click(1, 4)
    await ada.page.mouse.down()  # and held until the freeze is over
    await skip(server, 30, ada)
    await expect(ada["freeze"]).to_be_hidden()
    await ada.page.mouse.up()
    await ada.click(0, 4)
    await ada.shows(["002X2"])
    assert [(move["row"], move["col"]) for move in ada.moves] == [(0, 4)]


async def test_nor_is_one_made_while_cut_off_from_news_of_the_freeze(server, tab):
    room, _, ada = await teammates_in_a_race(server, tab)
    ada.expects_outage = True
    await ada.page.route("**/readyz", lambda route: route.abort())
    server.controls.drop_connections()
    await expect(ada["trouble"]).to_be_visible()
    await room.post("reveal", room.token, row=0, col=3)
    await ada.click(2, 4)
    server.controls.advance(30)
    await ada.page.reload()  # a new page's first socket does not wait for /readyz
    await ada.connected()
    await expect(ada["rivals"]).to_be_visible()  # the race loads later, and moves the board
    await ada.click(0, 4)
    await ada.shows(["002X2", "003HH", "002HH"])
    await expect(ada["log"]).to_contain_text("row 3, column 5 was not played. A mistake had frozen")
    assert len(ada.moves) == 1


async def test_the_countdown_follows_the_servers_clock(server, tab):
    room = await race(server, countdown=60)
    host, ada = await room.host(), await tab()
    await ada.page.add_init_script("{ const now = Date.now; Date.now = () => now() - 7e6 }")
    await ada.join(room)
    await host.ask("start")
    await expect(ada["countdown"]).to_contain_text(re.compile(r"(60|[45]\d)$"))
    await skip(server, 30, ada)
    await expect(ada["countdown"]).to_contain_text(re.compile(r"(30|[12]\d)$"))


async def test_many_rivals_take_no_more_room_than_one(server, tab):
    room = await race(server)
    host, ada = await room.host(), await (await tab(**SMALL_PHONE)).join(room)
    await expect(ada["lobby"]).to_be_visible()
    size = await ada["board"].bounding_box()
    rivals = [await room.join(name=f"Rival {n} with a long name") for n in range(30)]
    await start(host, rivals[-1])
    await clear(rivals[-1])
    bars = ada["rivals"].locator("li")
    await expect(bars.first).to_contain_text("Rival 29")
    assert await ada["board"].bounding_box() == size
    for bar in await bars.all():
        box = await bar.bounding_box()
        assert box["width"] > 60
        assert not overlap(box, size)
    await ada["board"].press("r")
    await expect(ada["race-urgent"]).to_contain_text("Rival 29")
    await ada.press(ada["place"])
    await expect(standings(ada)).to_have_count(32)


@pytest.mark.parametrize("open_view", [False, True])
async def test_a_latecomer_sees_boards_only_with_open_view(server, tab, open_view):
    room = await race(server, open_view=open_view)
    host, bo = await room.host(), await room.join(name="Bo")
    await start(host, bo)
    cy = await (await tab()).join(room)
    if not open_view:
        await expect(standings(cy)).to_have_count(2)
        await expect(cy.button("Bo").first).to_be_disabled()
        await expect(cy["why-no-boards"]).to_contain_text("hidden until the race is over.")
        return
    boards = cy["wall"].locator("canvas")
    await expect(boards).to_have_count(2)
    await differ(boards, False)
    await bo.reveal(0, 4)
    await differ(boards, True)
    await cy.audit()
    await cy.press(cy["wall"].get_by_role("button", name="Bo"))
    await cy.shows(["002H2"])
    await cy.press(cy.button("All boards"))
    await expect(boards.first).to_be_visible()


async def differ(canvases, wanted):
    """Wait until the two canvases show different pictures, or the same one."""
    script = "([a, b, wanted]) => (a.toDataURL() !== b.toDataURL()) === wanted"
    await canvases.page.wait_for_function(script, arg=[*await canvases.element_handles(), wanted])


async def test_the_replay_puts_the_teams_on_one_time_line(server, tab):
    room = await race(server, lives=1)
    host, bo = await room.host(), await room.join(name="Bo")
    await start(host, bo)
    server.controls.advance(100)
    await clear(bo)
    server.controls.advance(100)
    await host.reveal(0, 3)
    ada = await tab()
    await ada.page.goto(f"{room.url}/rounds/1")
    meters, boards = ada.page.locator(".meter"), ada.page.locator(".gallery canvas")
    await expect(meters).to_have_text([re.compile(r"Bo1:\d\d\.\d\d"), re.compile("Out")])
    await ada.audit()
    await ada["scrub"].fill("150")
    await expect(meters.nth(0)).to_have_attribute("data-state", "won")
    await expect(meters.nth(1)).to_have_attribute("data-state", "playing")
    await differ(boards, True)
    await ada["scrub"].fill("50")
    await differ(boards, False)
    await ada["places"].get_by_role("link", name="Bo").click()
    await ada.shows(["002F2"])


async def test_race_code_loads_only_for_a_race_and_leaves_with_it(server, tab):
    room, ada, asked = await server.room(BOARD), await tab(), []
    ada.page.on("request", lambda request: asked.append(request.url))
    await ada.join(room, host=True)
    size = await ada["board"].bounding_box()
    await ada.press(ada["open-settings"])
    await expect(ada["keep-board"]).to_be_visible()
    assert not [url for url in asked if "/race/" in url]

    await ada["mode"].get_by_label("Race").check()
    await ada.page.get_by_label("Teams", exact=False).select_option("3")
    await ada.press(ada.button("Beginner 9×9"))
    await expect(ada["teams"].locator("> li")).to_have_count(3)
    assert not (await room.look())["settings"]["hints"]

    await ada.press(ada["open-settings"])
    await ada["mode"].get_by_label("Together").check()
    await ada.press(ada.button("Beginner 9×9"))
    await expect(ada["rivals"]).to_have_count(0)
    assert await ada["board"].bounding_box() == size
    await ada.click(4, 4)
    await ada.shows(["0"], top=4, left=4)


async def test_a_rival_who_is_gone_is_marked(server, tab):
    room = await race(server)
    host, ada = await room.host(), await (await tab()).join(room)
    await start(host)
    await host.socket.close()
    await expect(ada["rivals"].locator("li")).to_contain_text("away")


async def test_a_refusal_is_seen_beside_a_freeze(server, tab):
    _, host, ada = await teammates_in_a_race(server, tab)
    await host.reveal(0, 3)
    await expect(ada["freeze"]).to_be_visible()
    await ada.click(1, 4)
    await expect(ada["toast"]).to_have_text("You could not move just then.")
    assert not overlap(await ada["toast"].bounding_box(), await ada["freeze"].bounding_box())


async def test_the_free_opening_earns_no_credit(server, tab):
    room = await race(server)
    ada = await (await tab()).join(room, host=True)
    await ada.press(ada["start"])
    await ada.shows(OPENED)
    for row in range(3):
        await ada.click(row, 4)
    await expect(ada["finish-extras"]).to_contain_text("Efficiency 100%")  # 3 digs, of a 3BV of 4


async def test_each_racer_is_out_for_the_true_reason_under_their_own_name(server, tab):
    room = await race(server, cutoff=600)
    host, ada = await room.host(name="Hal"), await (await tab()).join(room)
    bo, cy = await room.join(name="Bo"), await room.join(name="Cy")
    await start(host, bo, cy)
    await bo.send("leave")
    await cy.socket.close()
    await expect(ada["rivals"].locator("small")).to_contain_text(["left", "away"])
    await skip(server, 60, ada)
    await clear(host)
    await expect(ada["toast"]).to_contain_text(re.compile(r"Hal.*You have (10:00|9:\d\d) left"))
    await skip(server, 600, ada)

    async def shows_the_reasons(table):
        for reason in ("Bo.*left", "Cy.*disconnected", "too late"):
            await expect(table.locator("tr", has_text=re.compile(reason))).to_have_count(1)

    await ada.page.reload()
    await shows_the_reasons(ada["standings"])
    await ada.page.goto(f"{room.url}/rounds/1")
    await shows_the_reasons(ada["places"])


async def test_no_wait_is_told_as_longer_than_it_is_when_the_pages_clock_lags(server, tab):
    room = await race(server, countdown=30, freeze=40, cutoff=600)
    host, ada = await room.host(), await (await tab()).join(room)
    await expect(ada["race-bar"]).to_be_visible()
    # A `board` for each `ping` keeps the link alive, but never tells the page the server's time.
    await ada.page.evaluate(
        """() => {
          const send = WebSocket.prototype.send;
          WebSocket.prototype.send = function (text) {
            send.call(this, text.replace('"ping"', '"board"'));
          };
        }"""
    )
    server.controls.advance(100)
    await host.send("start")
    await expect(ada["countdown"]).to_contain_text(re.compile(r"\D30$"))
    server.controls.advance(30)
    await host.expect("update")
    await clear(host)
    await expect(ada["toast"]).to_contain_text("You have 10:00 left")
    await ada.click(0, 3)
    await expect(ada["freeze"]).to_contain_text("Frozen for 40")


async def test_a_racer_who_was_out_for_being_away_is_told_so(server, tab):
    room = await race(server)
    host, ada = await room.host(), await (await tab()).join(room)
    await start(host)
    await ada.page.goto("about:blank")
    while (await host.expect("player"))["player"]["online"]:
        pass
    server.controls.advance(60)
    await ada.join(room)
    await expect(ada["race-bar"]).to_contain_text("Out at 75% You were offline for a minute")


async def test_the_host_sees_who_is_ready_and_can_start_and_finish_without_them(server, tab):
    room = await race(server)
    ada, bo = await (await tab()).join(room, host=True), await (await tab()).join(room)
    notes = ada["lobby"].locator(".members small")
    await room.join(name="Cy")
    await bo.press(bo["ready"])
    await expect(notes).to_have_text(["you", "ready", "not ready"])
    await bo.page.goto("about:blank")
    await expect(notes).to_have_text(["you", "offline", "not ready"])
    await expect(ada["race-bar"]).to_contain_text("1 of 2 ready Offline, so left out")
    await ada.press(ada["start"])
    await ada.shows(OPENED)
    await bo.join(room)
    await expect(bo["race-bar"]).to_contain_text("next race This one began while you were not here")
    await expect(bo.button("Finish")).to_be_hidden()

    await ada.press(ada["place"])
    await ada.press(ada.button("Finish"))
    await ada.press(ada["confirm-yes"])
    await expect(standings(ada)).to_contain_text(["stopped", "stopped"])


@pytest.mark.parametrize("has_seat", [False, True])
async def test_a_seat_that_moves_in_the_lobby_is_one_racer(server, tab, has_seat):
    room = await race(server)
    host, laptop, phone = await room.host(), await (await tab()).join(room), await tab()
    if has_seat:
        await phone.join(room)
    await laptop.choose("you", "Move to another device")
    link = await laptop["seat-link"].input_value()
    await phone.page.goto("about:blank")
    await phone.join(room, url=link)
    racers = phone["lobby"].locator(".members small")
    await expect(racers).to_have_text(["", "you · not ready"])
    await phone.page.reload()
    await expect(racers).to_have_text(["", "you · not ready"])
    assert [team["team"] for team in (await host.ask("start"))["teams"]] == ["p1", "p2"]
