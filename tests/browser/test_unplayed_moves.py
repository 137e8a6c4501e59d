"""A move is played, or its sender is told why not."""

import re

import pytest
from playwright.async_api import expect

from tests.support.players import until
from tests.support.relay import relay
from tests.support.servers import run_controlled
from tests.support.tabs import SMALL_PHONE
from tests.support.world_tabs import KnownWorld, WorldTab

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]


@pytest.fixture
def server(serve):
    return serve(run_controlled, no_rate_limits=True)


@pytest.fixture
async def network(server):
    async with relay(server) as network:
        yield network


@pytest.fixture
def visit(server, network, tab):
    async def enter(**settings):
        world = await KnownWorld.create(server, **settings)
        ada = await tab(WorldTab, reduced_motion="reduce")
        await ada.enter(world, at=world.opening, url=f"{network.url}/w/{world.id}")
        await ada.agrees_with(world, radius=1)
        return world, ada

    return enter


async def thaw(server, ada):
    server.controls.advance(600)
    await ada.page.evaluate("dispatchEvent(new Event('online'))")  # which reads the clock
    await expect(ada["freeze"]).to_be_hidden()


async def a_one_to_chord(world):
    """A 1, its mine, and the safe cells that a chord on it would open."""
    board = await world.board(-8, -8, 32, 32)
    for (row, col), face in board.items():
        around = [(row + r, col + c) for r in (-1, 0, 1) for c in (-1, 0, 1)]
        hidden = [cell for cell in around if board.get(cell) == "H"]
        mines = [cell for cell in hidden if world.is_mine(*cell)]
        if face == "1" and mines and len(hidden) > 1:
            return (row, col), mines[0], [cell for cell in hidden if cell not in mines]
    raise AssertionError("The opening has no such cell.")


@pytest.mark.parametrize("reloads", [False, True])
async def test_a_world_plays_offline_moves_after_an_earlier_mistake(
    server, network, visit, reloads
):
    world, ada = await visit(freeze=600)
    await ada.click(*(await world.in_reach(world.opening, mine=True))[-1])
    await expect(ada["freeze"]).to_be_visible()
    await thaw(server, ada)
    await ada.click(*(await world.in_reach(world.opening, mine=True))[-1], button="right")
    await expect(ada["score"]).to_have_text("1")

    number, mine, safe = await a_one_to_chord(world)
    await ada.cut_off(network)
    await ada.click(*mine, button="right")
    await ada.click(*number)
    await expect(ada["trouble"]).to_contain_text("2 moves will be sent")
    await (ada.page.reload() if reloads else ada.page.unroute_all())
    await ada.connected()
    await expect(ada["score"]).not_to_have_text(re.compile("^[12]$"))
    board = await world.board(-8, -8, 32, 32)
    assert board[mine] == "F"
    assert "H" not in [board[cell] for cell in safe]
    await expect(ada["log"]).not_to_contain_text(re.compile("not played|flagged a safe cell"))


async def test_moves_behind_a_wrong_flag_are_shown_as_not_played(network, visit):
    world, ada = await visit(freeze=600)
    wrong = (await world.in_reach(world.opening, mine=False))[0]
    mines = (await world.in_reach(world.opening, mine=True))[:2]
    await ada.cut_off(network)
    for cell in (wrong, *mines):
        await ada.click(*cell, button="right")
    await ada.page.unroute_all()
    await expect(ada["toast"]).to_have_text("2 moves were not played. A mistake had frozen you.")
    await expect(ada.page.locator(".unplayed:not([hidden])")).to_have_count(2)
    await expect(ada["freeze"]).to_be_visible()
    await expect(ada["log"]).to_contain_text("You flagged a safe cell")
    for row, col in mines:
        await expect(ada["log"]).to_contain_text(f"flag at row {row}, column {col} was not played")


async def test_a_chord_that_rested_on_a_wrong_flag_says_so(network, visit):
    world, ada = await visit(freeze=0)
    number, _, safe = await a_one_to_chord(world)
    await ada.cut_off(network)
    await ada.click(*safe[0], button="right")
    await ada.click(*number)
    await ada.page.unroute_all()
    await expect(ada["toast"]).to_contain_text("not played. A flag beside that number was gone.")


async def test_a_mistake_whose_reply_was_lost_is_explained(network, visit):
    world, ada = await visit(freeze=600)
    network.swallow("down")
    watcher = await world.join()
    await watcher.ask("view", row=-16, col=-16, rows=48, cols=48)
    await ada.click(*(await world.in_reach(world.opening, mine=False))[0], button="right")
    await watcher.expect("update")
    await ada.cut_off(network)
    await ada.page.unroute_all()
    await expect(ada["freeze"]).to_contain_text("A move of yours was a mistake.")


async def test_a_move_that_may_have_landed_is_not_said_to_be_unplayed(server, tab, network):
    room, ada = await server.room(WALL), await tab()
    await ada.join(room, url=f"{network.url}/r/{room.id}")
    network.swallow("down")
    await ada.click(0, 0)
    await ada.cut_off(network)
    await ada.click(0, 1)
    await room.post("restart")
    await ada.page.unroute_all()
    await expect(ada["toast"]).to_contain_text("2 moves may not have been played.")
    await expect(ada["log"]).to_contain_text("row 1, column 2 was not played.")


@pytest.mark.parametrize("freezes", [False, True], ids=["a jump", "a freeze"])
async def test_a_hints_button_works_after(server, visit, freezes):
    world, ada = await visit(freeze=600)
    if freezes:
        await ada.click(*(await world.in_reach(world.opening, mine=True))[0])
        await expect(ada["freeze"]).to_be_visible()
    else:
        await ada.page.evaluate("location.hash = '9000,9000'")
        await until(lambda: any(message.get("row", 0) > 8000 for message in ada.sent))
        await ada.page.reload()  # so that the page knows nothing of the land there
        await ada.connected()
    await ada["ask"].click()
    await expect(ada["hint"]).to_be_visible()
    if freezes:
        await thaw(server, ada)
    await ada.agrees_with(world, radius=1)
    await ada.press(ada["hint"].locator(".primary"))
    await expect(ada["score"]).not_to_have_text("0")


async def test_a_room_says_what_became_of_each_offline_move(server, tab, network):
    room, ada = await server.room(WALL, lives=2), await tab(**SMALL_PHONE)
    await ada.join(room, url=f"{network.url}/r/{room.id}")
    await ada.cut_off(network)
    for cell in [(0, 0), (0, 1)]:
        await ada.tap(*cell)
    await room.post("flag", row=0, col=0)
    await ada.page.unroute_all()
    await expect(ada["log"]).to_contain_text("cut off: flags changed")
    await expect(ada["toast"]).to_have_text("1 move was not played. That cell had changed.")
    await expect(ada.page.locator(".unplayed:not([hidden])")).to_have_count(1)
    assert (await room.look())["board"][0] == "F2H"


async def test_a_move_whose_reply_was_lost_is_not_called_unplayed(server, tab, network):
    room, ada = await server.room(["HHH", "HHH", "MMM"], start=[1, 1]), await tab()
    bo = await room.join()
    await ada.join(room, url=f"{network.url}/r/{room.id}")
    for col in range(3):
        await bo.flag(2, col)
    await ada.shows(["FFF"], top=2)
    network.swallow("down")
    await ada.click(1, 1)
    while bo.figures["status"] != "won":
        await bo.next()
    await ada.cut_off(network)
    await ada.page.unroute_all()
    await expect(ada["log"]).to_contain_text("the round was won")
    await expect(ada["log"]).not_to_contain_text("played")


async def test_a_refusal_is_seen_while_the_page_is_offline(server, tab, network):
    room, ada = await server.room(WALL), await tab(**SMALL_PHONE)
    await ada.join(room, host=True, url=f"{network.url}/r/{room.id}")
    await ada.cut_off(network)
    await ada.press(ada["restart"])
    await expect(ada["toast"]).to_contain_text("There is no connection")
    for part in ("toast", "retry"):
        await expect(ada[part]).to_be_in_viewport(ratio=1)
    await ada["toast"].tap()
    await expect(ada["trouble-why"]).to_be_visible()
