"""One's own boards, the summary and replay, and the interactive docs."""

import pytest
from playwright.async_api import expect

from tests.support.players import until
from tests.support.servers import Room

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]


@pytest.mark.parametrize(
    ("given", "board"),
    [
        (["paste", "3x2:0,1,u44"], ["HHH", "1HH"]),
        (["drop", bytes([3, 2, 0, 2, 1, 0, 2, 1])], ["HHH", "HHH"]),
    ],
)
async def test_a_board_is_pasted_or_dropped(server, tab, given, board):
    ada = await tab()
    ada.expects_outage = True
    await ada.page.goto(server.url)
    await ada.give("paste", "..*\n.*")
    await expect(ada["own-state"]).to_have_text("Line 2 has 2 cells, but line 1 has 3.")
    await ada.give(*given)
    await expect(ada["own-state"]).to_contain_text("3×2, 2 mines")
    await ada.button("Play this board").click()
    await ada.connected()
    await ada.shows(board)


async def test_a_round_ends_on_a_summary_with_a_replay_to_scrub(server, tab):
    room = await server.room(WALL, start=[0, 0])
    ada, bo = await (await tab()).join(room), await room.join(name="<b>Bo</b>")
    await bo.reveal(3, 0)
    await bo.flag(0, 2)
    await bo.reveal(1, 0)
    await expect(ada["summary"]).to_contain_text("<b>Bo</b>6 cells, 1 flag, 1 hit")

    await ada.page.goto(await ada["replay"].get_attribute("href"))
    await expect(ada["tallies"].get_by_role("cell")).to_have_text(["6", "1", "1", "1", "0"])
    await ada.shows(["2HW", "XMH", "221", "000"])
    await ada["scrub"].press("ArrowLeft")
    await ada.shows(["2HF", "HHH", "221", "000"])
    await expect(ada["step"]).to_contain_text("flagged row 1, column 3")
    await ada["scrub"].press("Home")
    await ada.shows(["2HH", "HHH", "HHH", "HHH"])
    await ada.button("Play").click()
    await ada.shows(["2HW", "XMH", "221", "000"])
    async with ada.page.expect_download() as saving:
        await ada.page.get_by_role("link", name="stars").click()
    assert (await (await saving.value).path()).read_text() == "...\n**.\n...\n...\n"


async def test_a_game_can_be_played_in_the_docs_with_no_other_host(server, tab):
    ada, requests = await tab(), []
    ada.page.on("request", lambda request: requests.append(request.url))
    await ada.page.goto(f"{server.url}/docs")
    for operation, reply in [
        ("createRoom", "token"),
        ("makeMove", "update"),
        ("showRoom", "board"),
    ]:
        block = ada.page.locator(f"#operations-default-{operation}")
        await block.locator(".opblock-summary-control").click()
        await block.get_by_role("button", name="Execute").click()
        await expect(block.locator(".live-responses-table")).to_contain_text(reply)
    id = await block.get_by_placeholder("room").input_value()
    assert (await Room(server, id, None).look())["board"][4][4] == "0"
    assert all(url.startswith((server.url, "data:")) for url in requests)


async def test_a_summary_that_loads_late_does_not_ask_about_the_next_round(server, tab):
    room, ada, held, requests = await server.room(["HM"]), await tab(), [], []
    await ada.page.route("**/summary.js", lambda route: held.append(route))
    ada.page.on("request", lambda request: requests.append(request.url))
    await ada.join(room)
    await room.post("reveal", row=0, col=0)
    route = (await until(lambda: held))[0]
    await room.post("restart")
    await ada.shows(["HH"])
    await route.continue_()
    await ada.page.evaluate("(url) => import(url).then(() => {})", route.request.url)
    asked = await until(lambda: [url for url in requests if "/rounds/" in url])
    await ada.drawn()
    assert [url.rpartition("/")[2] for url in asked] == ["1"]  # which may hold a personal best
    assert not [url for url in requests if url.endswith("/rounds/2")]


async def test_a_replay_waits_out_a_rate_limit(server, tab):
    room = await server.room(["HH", "MM", "HH", "HH"])
    await room.post("reveal", row=1, col=0)
    ada = await tab()
    ada.expects_outage = True  # the browser logs the refusal
    refusal = {"type": "error", "code": "rate_limited", "message": "", "retry_after": 0.01}
    await ada.page.route(
        "**/moves?*", lambda route: route.fulfill(status=429, json=refusal), times=2
    )
    await ada.page.goto(f"{room.url}/rounds/1")
    await expect(ada["player"]).to_be_visible()
