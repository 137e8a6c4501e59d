import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.support.players import PATIENCE, until
from tests.support.races import MINES, RACE, SAFE, until_phase
from tests.support.servers import Room, run_controlled, run_mounted
from tests.support.worlds import World

pytestmark = pytest.mark.anyio

# At this size the screen draws a board as the room page does, so that `Tab.shows` can read it.
UNSCALED = {"viewport": {"width": 840, "height": 480}, "reduced_motion": "reduce"}
CLEARED = ["000000", "112110", "1F2F21", "1122F1"]
ODD_NAMES = ["W" * 32, "<img src=x>", "🦊🔥" * 8, "ليلى عبد الرحمن"]

# What leaves the window, overflows its row or is too small to read, and rows that share a place.
FAULTS = """() => {
    const places = new Set();
    return [...document.querySelectorAll("body *")].filter((each) => {
        const {left, top, right, bottom, width} = each.getBoundingClientRect();
        if (!width || each.closest("#board")) return false;
        const isShared = () => places.size === places.add(`${[left, top]}`).size;
        return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1
            || (each.matches(".rows li") && (each.scrollWidth > width + 1 || isShared()))
            || parseFloat(getComputedStyle(each).fontSize) < 13;
    }).map((each) => each.outerHTML);
}"""


@pytest.fixture
def server(serve):
    return serve(run_controlled)


@pytest.fixture
def screen_of(tab):
    async def open_screen(room, **device):
        screen = await tab(**{**UNSCALED, **device})
        screen.heard, screen.fetched = [], []

        def listen(socket):
            socket.on("framereceived", lambda frame: screen.heard.extend(json.loads(frame)))

        screen.page.on("websocket", listen)
        screen.page.on("request", lambda request: screen.fetched.append(request.url))
        await screen.page.goto(f"{room.url}/screen")
        await expect(screen["trouble"]).to_be_hidden()
        return screen

    return open_screen


def rows(screen):
    return screen["major"].locator("li")


async def in_scene(screen, name):
    await expect(screen.page.locator("body")).to_have_attribute("data-scene", name)


async def skip(server, seconds, screen):
    """Move the server's clock on. A page reads it afresh when its network changes."""
    server.controls.advance(seconds)
    async with asyncio.timeout(PATIENCE):
        pongs = sum(message["type"] == "pong" for message in screen.heard)
        while sum(message["type"] == "pong" for message in screen.heard) < pongs + 2:
            await screen.page.evaluate("dispatchEvent(new Event('online'))")


async def shows(screen, board, **where):
    await expect(screen["canvas"]).to_be_visible()
    await screen.shows(board, **where)


async def clear(racer):
    for cell in SAFE:
        await racer.reveal(*cell)


async def test_a_series_runs_to_its_podium_with_no_board_in_a_race(server, screen_of, tab):
    series = {"races": 2, "final": 0}
    room = await server.room(**RACE, lives=2, freeze=600, cutoff=900, open_view=True, series=series)
    ada = await room.host(name="Ada")
    screen = await screen_of(room)
    bo = await room.join(name="<b>Bo")
    await bo.ask("ready", on=True)
    await expect(rows(screen)).to_have_text(["Ada", "<b>Bo"])
    await expect(screen["figure"]).to_have_text("1 of 2")
    await expect(screen["qr"]).to_be_visible()
    await expect(screen["local"]).to_be_visible()

    await ada.ask("start")
    await skip(server, 3, screen)
    await until_phase(bo, "running")
    await bo.reveal(*MINES[0])
    await expect(screen["news"]).to_contain_text("hit a mine")
    await expect(rows(screen).filter(has_text="Bo")).to_have_attribute("data-state", "frozen")
    await clear(ada)
    await expect(rows(screen).filter(has_text="Ada")).to_have_attribute("data-state", "won")
    await expect(screen["label"]).to_have_text("Time left")
    await expect(screen["stage"]).to_be_hidden()
    assert [message for message in screen.heard if message.get("cells")] == []
    assert {message["type"] for message in screen.sent} == {"ping"}
    assert [url for url in screen.fetched if "/api/" in url and "qr.svg" not in url] == []

    await ada.ask("finish")
    await expect(screen["winner"]).to_contain_text("Ada")
    await expect(screen["minor"]).to_contain_text("stopped")
    await expect(rows(screen)).to_have_text(["1Ada1st +22", "2<b>Bo2nd +00"])
    await shows(screen, CLEARED)
    await screen.audit()

    # The same layout comes again, so the replay would give it away. So would one that loads late.
    late, held = await tab(), []
    await late.page.route("**/moves?*", lambda route: held.append(route), times=1)
    await late.page.goto(f"{room.url}/screen")
    await until(lambda: held)
    await ada.ask("restart", settings={**RACE, "countdown": 60})
    await ada.ask("start")
    async with late.page.expect_event("requestfinished"):
        await held[0].continue_()
    for each in (screen, late):
        await expect(each["countdown"]).to_be_visible()
        await each.drawn()
        await expect(each["stage"]).to_be_hidden()

    await skip(server, 60, screen)
    await clear(ada)
    await bo.ask("leave")
    await expect(screen["minor"]).to_contain_text("left")
    await skip(server, 10, screen)
    await expect(screen["podium"].locator("li")).to_have_text(["1Ada4 points", "2<b>Bo0 points"])
    assert [message for message in screen.heard if message.get("cells")] == []


async def test_a_hundred_teams_fit_in_every_scene(serve, screen_of):
    server = serve(run_controlled, keep_rounds=0)
    room = await server.room(**RACE, countdown=0, series={"races": 2})
    host = await room.host(name="Ada")
    for name in [*ODD_NAMES, *(f"Racer {n}" for n in range(95))]:
        await server.connect(room.id, query={"name": name}, max_queue=None)
    screen = await screen_of(room, viewport={"width": 1280, "height": 720})

    async def fits(scene, count=100):
        await in_scene(screen, scene)
        await expect(rows(screen)).to_have_count(count)
        assert await screen.page.evaluate(FAULTS) == []

    await fits("lobby")
    await host.ask("start")
    await fits("race")
    await clear(host)
    await host.ask("finish")
    await expect(screen["canvas"]).to_be_visible()  # the current round is always kept
    await expect(screen["qr"]).to_be_visible()
    await fits("results")
    await host.ask("restart", settings=RACE)
    await fits("lobby")
    await expect(screen["news"]).to_have_text("The host will start the next race.")
    await host.ask("start")
    await in_scene(screen, "race")
    await host.ask("finish")
    await skip(server, 10, screen)
    await fits("podium", 95)  # all but the host are tied for second


async def test_it_keeps_one_seat_through_a_reload_a_restart_and_a_change_of_mode(server, screen_of):
    room = await server.room(RACE["board"])
    screen = await screen_of(room)
    await room.post("reveal", room.token, row=0, col=0)
    await shows(screen, ["000000", "112110"])
    await screen.page.reload()
    await shows(screen, ["000000", "112110"])

    screen.expects_outage = True
    await screen.page.route("**/readyz", lambda route: route.abort())
    server.controls.restart()
    await expect(screen["trouble"]).to_contain_text("Connection lost")
    await screen.page.unroute_all()
    await expect(screen["trouble"]).to_be_hidden()

    host = await room.host()
    (seat,) = [each for each in host.welcome["players"] if each["id"] != host.id]
    assert (seat["name"], seat["role"]) == ("Big screen", "spectator")
    await host.ask("restart", settings={"mode": "race"})
    await in_scene(screen, "lobby")
    await expect(screen["stage"]).to_be_hidden()
    await host.ask("kick", player=seat["id"])
    await expect(screen["trouble"]).to_contain_text("This screen was removed")


async def test_a_closed_room_behind_a_password_and_under_a_sub_path(serve, tab):
    server = serve(run_mounted, password="sesame", public_url="https://example.org/play")
    password = {"X-Sweeproom-Password": "sesame"}
    made = await server.http("POST", "/api/rooms", None, password, json={**RACE, "id": "den"})
    room = Room(server, **made.json())

    async def post(path, **body):
        path = f"/api/rooms/den/{path}"
        return (await server.http("POST", path, room.token, password, json=body)).json()

    await post("moves", type="lock", on=True, closed=True)
    screen = await tab()
    screen.expects_outage = True
    await screen.page.goto(f"{server.url}/r/nowhere/screen")
    await screen["password"].fill("sesame")
    await screen["password"].press("Enter")
    await expect(screen["trouble"]).to_contain_text("There is no such room")
    await screen.page.goto(f"{server.url}/r/den/screen")
    await expect(screen["trouble"]).to_contain_text("closed")

    seat = await post("seats", name="Big screen", role="spectator")
    await screen.page.goto(f"{server.url}/r/den/screen#token={seat['token']}")
    await expect(screen["join"]).to_contain_text("This room is closed")
    assert screen.page.url == f"{server.url}/r/den/screen"
    await screen.page.reload()
    await in_scene(screen, "lobby")
    await post("moves", type="lock", on=False)
    await expect(screen["qr"]).to_be_visible()
    await expect(screen["address"]).to_have_text("example.org/play/r/den")
    await expect(screen["join-note"]).to_contain_text("password")
    await expect(screen["local"]).to_be_hidden()


async def test_it_follows_the_play_on_a_big_board_and_in_a_world(server, screen_of):
    room = await server.room(["M" + "H" * 199] * 40)
    ada = await room.host(name="Ada")
    screen = await screen_of(room)
    await ada.flag(39, 199)
    await shows(screen, ["HF"], top=39, left=198)

    world = await World.create(server)
    bo = await world.join(name="Bo")
    screen = await screen_of(world)
    await until(lambda: any(message["type"] == "view" for message in screen.heard))
    await bo.send_right_move(bo.in_reach()[0])
    await expect(screen["markers"].locator(".marker:not([hidden])")).to_contain_text("Bo")
    await expect(screen["address"]).to_contain_text(f"/w/{world.id}")
