"""Seats, moves and messages outlast mistakes, reloads and outages."""

import pytest
from playwright.async_api import expect

from tests.support.relay import relay
from tests.support.servers import Room
from tests.support.tabs import SMALL_PHONE

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]
BO = "\u2068Bo\u2069"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }});
}"""
AT_THE_END = """() => {
    const log = document.getElementById("log");
    return log.scrollTop > 0 && log.scrollHeight - log.scrollTop - log.clientHeight < 2;
}"""


async def create(ada, server):
    await ada.page.goto(server.url)
    await ada.button("Beginner").click()
    await ada.connected()
    return Room(server, ada.page.url.rpartition("/")[2], None)


@pytest.mark.parametrize("has_that_id", [False, True])
async def test_a_start_on_the_wrong_store_costs_no_host_their_room(process, tab, has_that_id):
    ada = await tab()
    ada.expects_outage = True
    room = await create(ada, await process.start())
    right, process.store = process.store, process.store.with_name("wrong.db")
    await ada.page.goto("about:blank")
    process.kill()
    await process.start()
    if has_that_id:
        await process.room(id=room.id)
    await ada.page.goto(f"{process.url}/r/{room.id}")
    await expect(ada["link"]).to_have_text("Connected" if has_that_id else "Disconnected")

    await ada.page.goto("about:blank")
    process.kill()
    process.store = right
    await process.start()
    await ada.page.goto(f"{process.url}/r/{room.id}")
    await expect(ada["players"]).to_contain_text("you · host")


async def test_a_host_who_removes_their_own_watching_tab_is_still_the_host(server, tab):
    ada = await tab()
    room = await create(ada, server)
    watcher = await ada.page.context.new_page()
    await watcher.goto(f"{server.url}/r/{room.id}?watch=1")
    await ada.choose("watching", "Remove…")
    await ada.press(ada["menu"].get_by_role("button", name="Remove"))
    await expect(watcher.locator("#ended-title")).to_have_text("You were removed")
    await ada.page.reload()
    await expect(ada["players"]).to_contain_text("you · host")


@pytest.mark.parametrize("has_cookies", [False, True])
async def test_with_storage_blocked_the_creator_is_still_the_host(server, tab, has_cookies):
    ada = await tab()
    if not has_cookies:
        await ada.refuse_cookies()
    await ada.page.add_init_script(BLOCK_STORAGE)
    room = await create(ada, server)
    assert ada.page.url == f"{server.url}/r/{room.id}"
    await expect(ada["toast"]).to_contain_text("Dig anywhere" if has_cookies else "blocks storage")
    await expect(ada["players"]).to_contain_text("you · host")
    await ada.page.reload()
    await expect(ada["players"]).to_contain_text("you · host")


async def test_moves_and_chat_made_offline_outlast_a_reload(server, tab):
    room, ada = await server.room(WALL), await tab()
    ada.expects_outage = True
    async with relay(server) as network:
        await ada.join(room, url=f"{network.url}/r/{room.id}")
        await ada.cut_off(network)
        await ada.click(3, 0)
        await ada.click(1, 0, button="right")
        await expect(ada["trouble"]).to_contain_text("2 moves will be sent")
        await ada["talk"].fill("back soon")
        await ada["talk"].press("Enter")
        await ada.page.reload()
        await ada.shows(["HHH", "FHH", "221", "000"])
        await expect(ada["log"].locator("p:not(.unsent)")).to_contain_text("back soon")
        await room.post("flag", row=1, col=0, on=False)
        await ada.page.reload()
        await ada.connected()
        assert len(ada.moves) == 2


async def test_what_happened_during_an_outage_is_told(server, tab):
    room, ada = await server.room(WALL, lives=2), await tab(**SMALL_PHONE)
    bo = await room.join(name="Bo")
    ada.expects_outage = True
    async with relay(server) as network:
        await ada.join(room, url=f"{network.url}/r/{room.id}")
        await ada.cut_off(network)
        await bo.reveal(3, 0)
        await bo.reveal(1, 0)
        await bo.ask("chat", text="oops")
        await ada.page.unroute_all()
        await expect(ada["log"]).to_contain_text("cut off: 6 cells were opened, 1 mine was hit.")
        await expect(ada["unread"]).to_be_visible()

        await ada.cut_off(network)
        await ada.tap(0, 0)
        await bo.ask("restart")
        await ada.page.unroute_all()
        await expect(ada["log"]).to_contain_text("cut off: round 2 began")
        await expect(ada["toast"]).to_have_text("1 move was not played. A new round had begun.")


@pytest.mark.parametrize("lost", ["up", "down"])
async def test_chat_sent_during_a_stall_arrives_once(server, tab, lost):
    room, ada = await server.room(WALL), await tab()
    ada.expects_outage = True
    async with relay(server) as network:
        await ada.join(room, url=f"{network.url}/r/{room.id}")
        bo = await room.join()
        network.swallow(lost)
        await ada["talk"].fill("hello")
        await ada["talk"].press("Enter")
        await expect(ada["log"]).to_contain_text("hello sending…")
        if lost == "down":
            await bo.expect("chat")
        network.cut()
        await expect(ada["log"].locator(".unsent")).to_have_count(0)
        await expect(ada["log"].get_by_text("hello")).to_have_count(1)
        await expect(ada["talk"]).to_have_value("")
        assert [line["text"] for line in (await room.join()).welcome["chat"]] == ["hello"]


async def test_the_log_stays_at_its_end_until_its_reader_scrolls_back(server, tab):
    room = await server.room(WALL)
    bo = await room.join(name="Bo")
    for line in range(18):
        await bo.ask("chat", text=f"line {line}")
    ada = await (await tab()).join(room)
    await ada.page.wait_for_function(AT_THE_END)
    await ada.page.set_viewport_size({"width": 1280, "height": 600})
    await bo.ask("chat", text="newest")
    await expect(ada["log"].get_by_text("newest")).to_be_in_viewport(ratio=1)

    await ada["log"].evaluate("log => log.scrollTop = 0")
    await ada.drawn()
    await bo.ask("chat", text="unseen")
    await expect(ada["toast"]).to_have_text(f"{BO}: unseen")
    assert await ada["log"].evaluate("log => log.scrollTop") == 0


async def test_teammates_are_told_that_a_board_is_being_laid_and_that_it_failed(serve, tab):
    server = serve(solver_seconds=2)
    room = await server.room(rows=1000, cols=1000, mines=250_000, no_guess=True)
    ada, bo = await (await tab()).join(room), await room.join(name="Bo")
    await bo.send("reveal", row=500, col=500)
    await expect(ada["toast"]).to_contain_text(f"{BO} dug first. Laying a board")
    await expect(ada["toast"]).to_contain_text("the board could not be laid")

    await ada.click(500, 500)
    await expect(ada["toast"]).to_contain_text("ran out of time while laying the board. It may be")


@pytest.mark.parametrize("has_cookies", [False, True])
async def test_a_name_belongs_to_its_player_or_else_to_its_room(server, tab, has_cookies):
    one, other, ada = await server.room(), await server.room(), await tab()
    if not has_cookies:
        await ada.refuse_cookies()
    await ada.join(one)
    await ada.rename("Ada")
    await ada.join(other)
    await expect(ada["name"]).to_have_value("Ada")
    await ada.rename("Countess")
    await ada.join(one)
    await expect(ada["name"]).to_have_value("Countess" if has_cookies else "Ada")

    await ada["name"].fill("\u200b")
    await ada["name"].press("Enter")
    await expect(ada["toast"]).to_have_text("A name needs something that can be seen.")


async def test_a_stored_name_that_is_now_refused_gives_way(server, tab):
    ada = await tab()
    ada.expects_outage = True
    await ada.page.add_init_script("localStorage['sweeproom:/name'] ??= '\"\u200b\"'")
    await ada.join(await server.room())
    assert " " in await ada["name"].input_value()


async def test_the_list_has_namesakes_but_no_host_who_never_came(server, tab):
    room = await server.room()
    await (await room.join(name="Bo")).socket.close()
    await room.join(name="Bo")
    ada = await (await tab()).join(room)
    await expect(ada["players"].get_by_role("listitem")).to_contain_text(["Bo", "you", "away"])
    await expect(ada["players"]).not_to_contain_text("host")


async def test_the_settings_button_says_what_it_deals(server, tab):
    ada = await (await tab()).join(await server.room(["HHHH"] * 3 + ["MMHH"]), host=True)
    await expect(ada["origin"]).to_contain_text("the same mines every round")
    await ada.button("Settings").click()
    await expect(ada["keep-board"]).to_have_text("Same mines again")
    await ada.page.get_by_text("Custom size").click()
    await ada.page.get_by_label("Mines", exact=True).fill("5")
    await ada.button("Deal 4×4, 5 mines").click()
    await expect(ada["mines"]).to_have_text("5")
    await expect(ada["origin-words"]).to_be_empty()


async def test_a_seed_is_shown_with_its_author_until_it_is_cleared(server, tab):
    room = await server.room()
    bo = await room.join(name="Bo")
    await bo.ask("restart", settings={"seed": 42})
    ada = await (await tab()).join(room, host=True)
    await ada.press(ada["restart"])
    await expect(ada["log"]).to_contain_text("started round 3")
    await ada["toast"].click()
    await expect(ada["origin"]).to_contain_text(f"{BO} set a seed")
    await ada.press(ada["clear-seed"])
    await expect(ada["origin-words"]).to_be_empty()
    assert not (await room.look())["settings"]["seeded"]


async def test_a_corrected_file_is_read_again(server, tab, tmp_path):
    ada, file = await tab(), tmp_path / "board.txt"
    ada.expects_outage = True
    await ada.page.goto(server.url)
    for text, answer in [("..*\n.*", "Line 2 has 2 cells"), ("..*\n...", "3×2, 1 mine,")]:
        file.write_text(text)
        await ada["own-file"].set_input_files(file)
        await expect(ada["own-state"]).to_contain_text(answer)
        await expect(ada["own-file"]).to_have_value("")  # or the same file would be no change


async def test_every_recent_room_is_listed_with_whether_you_host_it(server, tab):
    ada = await tab()
    await create(ada, server)
    for _ in range(6):
        await ada.join(await server.room())
    await ada.page.goto(server.url)
    await ada.button("Show all 7").click()
    await expect(ada["rooms"].get_by_role("link")).to_have_count(7)
    await expect(ada["rooms"].get_by_role("link", name="You host")).to_contain_text("Beginner")


async def test_earlier_rounds_link_to_their_replays(server, tab):
    room = await server.room(["HM"])
    for col in (0, 1):
        await room.post("reveal", row=0, col=col)
        await room.post("restart")
    ada = await (await tab()).join(room)
    await ada.page.get_by_text("Earlier rounds").click()
    await expect(ada["rounds"].get_by_role("listitem")).to_contain_text(["2 lost", "1 won"])
    await ada.page.goto(await ada.page.get_by_role("link", name="Round 1").get_attribute("href"))
    await ada.page.get_by_role("link", name="Round 2").click()
    await expect(ada["about"]).to_contain_text("Round 2, lost")


@pytest.mark.parametrize("failing", ["**/rounds/1", "**/summary.js", "**/post-mortem.js"])
async def test_a_summary_that_fails_is_fetched_again(server, tab, failing):
    ada = await (await tab()).join(await server.room(["HM"]))
    ada.expects_outage = True
    await ada.page.route(failing, lambda route: route.abort(), times=1)
    await ada.click(0, 0)
    await expect(ada["summary"]).to_contain_text("1 cell")


async def test_a_saved_no_guess_board_keeps_its_start(server, tab):
    room, ada = await server.room(preset="beginner", no_guess=True, seed=1), await tab()
    await room.post("reveal", row=2, col=6)
    opening = (await room.look())["board"]
    await room.post("restart")
    await ada.page.goto(f"{room.url}/rounds/1")
    await expect(ada["start"]).to_contain_text("dig row 3, column 7 first")
    for format in ("rows", "mine", "tatham"):
        async with ada.page.expect_download() as saving:
            await ada.page.get_by_role("link", name=format).click()
        saved = (await (await saving.value).path()).read_text()
        assert (await (await server.room(saved)).look())["board"] == opening
