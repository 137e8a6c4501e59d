import re

import pytest
from playwright.async_api import expect

from tests.support.players import until
from tests.support.servers import run_controlled
from tests.support.tabs import SMALL_PHONE
from tests.support.winning import clear_board

pytestmark = pytest.mark.anyio

WALL = ["HHHH", "MMMM", "HHHH", "HHHH"]
# Every note that the page plays, and every element that it puts over the board.
SPY = """
window.notes = 0, window.effects = [];
const start = OscillatorNode.prototype.start, animate = Element.prototype.animate;
OscillatorNode.prototype.start = function (at) {
    notes++, window.audio = this.context;
    start.call(this, at);
};
Element.prototype.animate = function (...how) {
    effects.push(this.className);
    return animate.apply(this, how);
};"""


async def spying(tab, room, **device):
    ada = await tab(**device)
    await ada.page.add_init_script(SPY)
    return await ada.join(room, host=True)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_a_blast_and_a_win_are_felt_and_move_nothing(serve, tab, motion):
    server = serve(run_controlled)
    room = await server.room(WALL, lives=3)
    ada = await spying(tab, room, **SMALL_PHONE, reduced_motion=motion)
    place = await ada.box(3, 0)
    await ada.tap(1, 0)
    await ada.page.wait_for_function("() => notes")
    assert await ada.box(3, 0) == place
    await ada.tap(3, 0)  # through the wave
    await ada.shows(["0"], top=3)
    server.controls.advance(600)
    for col in range(4):
        await room.post("reveal", room.token, row=0, col=col)

    await expect(ada["result-detail"]).to_have_text(
        re.compile(r"In 10:\d\d\.\d\d, with 1 mine hit")
    )
    await expect(ada["result-pace"]).to_have_text("0.01 3BV/s · 83% efficient")  # 5 digs in 6 moves
    effects = set(await ada.page.evaluate("effects"))
    assert effects == set() if motion == "reduce" else effects >= {"wave", "confetti"}
    await ada.press(ada["open-summary"])
    await expect(ada["outcome"]).to_contain_text("No personal best, as the board was given.")
    await ada.audit()


async def test_a_crowd_is_no_din_and_the_mute_is_remembered(server, tab):
    room = await server.room(WALL)
    ada = await spying(tab, room)
    await ada.click(0, 0, button="right")
    await ada.page.wait_for_function("() => notes === 1 && audio.state === 'running'")

    crowd = [await room.join() for _ in range(8)]
    await ada.stop_time()
    for number, player in enumerate(crowd):
        await player.flag(2 + number // 4, number % 4)
        await player.ask("chat", text=f"line {number}")
    await expect(ada["log"]).to_contain_text("line 7")
    assert await ada.page.evaluate("notes") == 3  # one chime of two notes

    await ada["board"].press("m")
    await ada.page.reload()
    await ada.connected()
    await expect(ada.button("Mute")).to_have_attribute("aria-pressed", "true")
    await ada.click(1, 0)
    await ada.page.wait_for_function("() => effects.length")
    assert await ada.page.evaluate("notes") == 0


async def test_bests_are_kept_apart_by_the_help_that_they_had(serve, tab):
    server = serve(run_controlled)
    room = await server.room(preset="beginner", no_guess=True)
    ada = await (await tab()).join(room, host=True)
    best = ada["outcome"].locator(".best")

    async def win(minutes, helper=None, **settings):
        await room.post("restart", room.token, settings=settings)
        await expect(best).to_have_count(0)
        await room.post("reveal", room.token, row=4, col=4)
        if helper:
            await helper.ask("hint")
        server.controls.advance(60 * minutes)
        assert (await clear_board(room, room.token))["status"] == "won"

    await win(3)
    await expect(best).to_have_text("New best on Beginner, alone and unaided.")
    await win(1, await room.join())
    await expect(best).to_have_text("New best on Beginner, with others and hints.")
    await win(4)
    await expect(best).to_contain_text("Your best on Beginner, alone and unaided: 3:")
    await win(2)
    await ada.page.reload()
    await expect(best).to_contain_text("New best on Beginner, alone and unaided, by ")
    await win(0, seed=1)
    await expect(best).to_have_text("No personal best, as the board came from a seed.")


@pytest.mark.parametrize("mode", ["coop", "race"])
async def test_a_best_is_kept_though_a_new_round_begins_at_once(server, tab, mode):
    settings = {"mode": "race", "countdown": 0} if mode == "race" else {}
    room, held = await server.room(preset="beginner", no_guess=True, **settings), []
    ada = await (await tab()).join(room, host=True)
    await ada.page.route("**/rounds/1", lambda route: held.append(route), times=1)
    if mode == "race":
        await room.join()  # who is still racing at the restart
        await ada.press(ada["start"])
    else:
        await ada.click(4, 4)
    await expect(ada["cleared"]).not_to_have_text("0%")
    await clear_board(room, room.token)
    if mode == "coop":
        await until(lambda: held)
    await room.post("restart", room.token)
    await (await until(lambda: held))[0].continue_()
    await expect(ada["toast"]).to_contain_text("New best on Beginner")
    await ada.page.goto(server.url)
    await expect(ada["bests"]).to_contain_text("Beginner")


async def test_a_flag_that_was_taken_back_is_in_no_summary(server, tab):
    room = await server.room(WALL)
    ada = await (await tab()).join(room, host=True)
    for cell in [(0, 0), (0, 0), (1, 0)]:
        await ada.click(*cell, button="right")
    await ada.click(1, 1)
    await expect(ada["summary"]).to_contain_text("0 cells, 1 flag, 1 hit")
    await ada.page.goto(f"{room.url}/rounds/1")
    await expect(ada["tallies"].locator("td")).to_have_text(["0", "1", "0", "1", "0"])
