"""A visit to each screen of each page, in whatever language the tab has.

Each tour yields a screen's name while it shows. Nothing that its players type has a plain Latin
letter, so that any such letter is the page's own.
"""

from playwright.async_api import expect

from tests.support.race_tabs import BOARD, clear, race
from tests.support.races import RACE, SAFE, until_phase
from tests.support.world_tabs import KnownWorld


async def arrive(ada, url):
    await ada.page.goto(url)
    await expect(ada.page.locator("body")).to_have_attribute("data-link", "online")
    await ada.drawn()


async def dialogs(ada, *openers):
    for opener in openers:
        await ada.press(ada[opener])
        await expect(ada.page.locator("dialog[open]")).to_be_visible()
        yield opener
        await ada.page.keyboard.press("Escape")


async def panel(ada, *openers):
    await ada.press(ada["open-panel"])
    await expect(ada["talk"]).to_be_in_viewport()
    yield "panel"
    async for screen in dialogs(ada, *openers):
        yield screen
    await ada.press(ada["open-panel"])


async def front_page(server, ada):
    listed = await server.room(preset="expert", listed=True, title="Ж")
    await listed.join(name="Бо")
    await ada.page.goto(server.url)
    await expect(ada["lobby-rooms"].locator("li")).to_have_count(1)
    yield "together"
    await ada.page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
    await ada["modes"].locator("[value=race]").check()
    await ada["format"].select_option(index=2)
    yield "race"
    ada.expects_outage = True
    await ada["own-text"].fill("..*\n.*\n*..")
    await expect(ada["own-state"]).to_have_class("problem")
    yield "bad board"
    await ada["own-text"].fill("..*\n.*.\n*..")
    await expect(ada["own-start"]).to_be_visible()
    yield "own board"
    await ada["modes"].locator("[value=world]").check()
    await expect(ada["worlds"].get_by_role("button").first).to_be_visible()
    yield "endless"


async def room(server, ada):
    room = await server.room(RACE["board"], start=RACE["start"], lives=2)
    await arrive(ada, f"{room.url}#host={room.token}")
    bo = await room.join(name="Бо")
    yield "ready"
    await bo.reveal(0, 0)
    await bo.ask("chat", text="привет")
    await bo.reveal(2, 1)
    await ada.press(ada["ask"])
    await expect(ada["hint"].locator(".reasons")).to_be_visible()
    yield "hint"
    await ada["board"].focus()
    for key in ("ArrowDown", "s", "i"):
        await ada.page.keyboard.press(key)
        yield f"key {key}"
    async for screen in dialogs(ada, "open-help", "open-invite"):
        yield screen
    async for screen in panel(ada, "open-settings", "open-rules", "open-controls", "seat-p2"):
        yield screen
    for cell in SAFE:
        await room.post("reveal", room.token, row=cell[0], col=cell[1])
    await expect(ada["hits"].locator("li")).to_have_count(1)
    yield "won"
    await ada.press(ada["open-summary"])
    await expect(ada["hits"]).to_be_in_viewport()
    yield "summary"
    await ada.page.goto(f"{room.url}/rounds/1")
    await expect(ada["scrub"]).to_be_visible()
    yield "replay"
    await ada.page.goto(f"{server.url}/me")
    await expect(ada["games"].locator("li")).to_have_count(1)
    yield "history"
    async for screen in dialogs(ada, "offer", "delete"):
        yield screen
    ada.expects_outage = True
    await ada.page.goto(f"{server.url}/r/no-such-room")
    await expect(ada["new-game"]).to_be_visible()
    yield "no room"


async def series(server, ada):
    room = await race(server, series={"races": 2, "final": 2}, freeze=600)
    host, bo = await room.host(name="Эл"), await room.join(name="Бо")
    await arrive(ada, room.url)
    await expect(ada["lobby"]).to_be_visible()
    yield "lobby"
    await host.send("start")
    await until_phase(host, "running")
    await expect(ada["rivals"].locator("li").first).to_be_visible()
    await ada.tap(0, 3)
    await expect(ada["freeze"]).to_be_visible()
    yield "frozen"
    await clear(bo)
    await host.ask("finish")
    await expect(ada["series"]).to_be_visible()
    yield "table"
    await host.ask("restart", settings={"board": BOARD, "start": [0, 0]})
    await ada.page.goto(f"{room.url}/rounds/1")
    await expect(ada["places"]).to_be_visible()
    yield "replay"
    await ada.page.set_viewport_size({"width": 1280, "height": 720})
    await ada.page.goto(f"{room.url}/screen")
    await expect(ada["major"].locator("li").first).to_be_visible()
    yield "big screen"


async def daily_board(server, ada):
    await ada.page.goto(server.url)
    await ada["daily-friends"].click()
    await expect(ada["lobby-title"]).to_be_visible()
    await expect(ada["race-bar"]).to_be_visible()
    yield "lobby"


async def world(server, ada):
    world = await KnownWorld.create(server, freeze=600)
    bo = await world.join(name="Бо")
    await bo.reveal(*(await world.in_reach(world.opening, mine=False))[0])
    await arrive(ada, f"{world.url}#host={world.token}")
    await expect(ada["top"].locator("li")).not_to_have_count(0)
    yield "arrived"
    async for screen in dialogs(ada, "open-help"):
        yield screen
    row, col = (await world.in_reach(world.opening, mine=True))[0]
    await server.http(
        "POST",
        f"/api/worlds/{world.id}/moves",
        world.token,
        json={"type": "reveal", "row": row, "col": col},
    )
    await expect(ada["freeze"]).to_be_visible()
    yield "frozen"
    async for screen in panel(ada):
        yield screen


TOURS = [front_page, room, series, daily_board, world]
