"""One whole game in Firefox and in WebKit. The other browser tests go into detail, in Chromium."""

import asyncio
import re
import shutil
import signal
import time

import pytest
from selenium.common import WebDriverException
from selenium.webdriver import Keys
from selenium.webdriver.common.actions.mouse_button import MouseButton

import sweeproom
from tests.support.boards import ROOT
from tests.support.players import PATIENCE
from tests.support.webdriver import firefox, open_window, webkit

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.timeout(300),
    # Selenium's WebKitGTK class calls Selenium in a way that it has deprecated.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

TO_LOSE = [
    "HHHMHH",
    "HHHMHH",
    "MMMMHH",
    "HHHHHH",
    "HHHHHH",
]
TO_WIN = [
    "HHHHHHH",
    "HHHHHHH",
    "MHMMMMM",
    "HHHHHHH",
    "HHHHMHH",
]

# Session storage keeps the errors of earlier pages.
_RECORDER = """{
    const note = (error) => sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`;
    addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
    addEventListener("unhandledrejection", (event) => note(event.reason));
    addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
    console.error = (...words) => note(words.join(" "));

    window.sent = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (frame) {
        sent.push(JSON.parse(frame).type);
        send.call(this, frame);
    };
}"""
# These two give the middle of an element or a cell, unless something else would take the click.
_ELEMENT = """(selector, text) => {
    const element = [...document.querySelectorAll(selector)]
        .find((element) => element.textContent.includes(text));
    if (!element) return null;
    const box = element.getBoundingClientRect();
    const point = [box.x + box.width / 2, box.y + box.height / 2];
    return element.contains(document.elementFromPoint(...point)) ? point : null;
}"""
_CELL = """async (row, col) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const board = document.getElementById("board"), box = board.getBoundingClientRect();
    const px = (name) => parseFloat(board.style.getPropertyValue(name));
    const x = box.x + px("--left") + (col + 0.5) * px("--cell");
    const y = box.y + px("--top") + (row + 0.5) * px("--cell");
    return px("--cell") && document.elementFromPoint(x, y)?.id === "canvas" ? [x, y] : null;
}"""
# The canvas as rows of faces. Each look is named after the first cell of `board` that has it, or
# is "?" if that name is taken. So it equals `board` only if equal cells look alike and others
# differ, which a comparison with the page's own sprites would not prove.
_FACES = """(board) => {
    const px = (name) => Math.round(devicePixelRatio *
        parseFloat(document.getElementById("board").style.getPropertyValue(name)));
    const size = px("--cell"), canvas = document.getElementById("canvas"), looks = new Map();
    if (!size) return null;
    const pen = canvas.getContext("2d");
    return board.map((line, row) => [...line].map((face, col) => {
        const [x, y] = [px("--left") + col * size, px("--top") + row * size];
        const seen = pen.getImageData(x, y, size, size).data;
        for (const [name, look] of looks) {
            if (look.every((value, i) => Math.abs(value - seen[i]) < 12)) return name;
        }
        if (looks.has(face) || !seen.some(Boolean)) return "?";
        looks.set(face, seen);
        return face;
    }).join(""));
}"""


async def test_a_game_is_lost_and_won_and_outlasts_a_reload_and_a_restart(page, recorded_server):
    server, window = recorded_server, page.window

    await window.goto(server.url)
    await page.click("button", "Beginner")
    await page.reads("#link", "Connected")
    async with sweeproom.connect(await window.evaluate("() => location.href")) as bo:
        await page.press("reveal", lambda: page.click_cell(4, 4))
        await bo.wait_until(lambda: bo.board[4, 4] == "0", PATIENCE)
        await page.shows(list(bo.board))

    link = await sweeproom.create_room(server.url, board=TO_LOSE, lives=1)
    async with sweeproom.connect(link, name="Bo") as bo:
        await window.goto(link.url)
        await page.reads("#link", "Connected")
        await page.reads("#players", "Bo")
        seat = await chat(page, bo, "hello from here")
        await bo.chat("Hello back")
        await page.reads("#log", "Hello back")

        # A loss.
        await page.press("reveal", lambda: page.click_cell(0, 0))
        await window.type(Keys.ARROW_DOWN * 2)
        await page.press("flag", lambda: window.type("f"))
        await bo.reveal(3, 0)
        playing = ["002HHH", "235HHH", "FHHHHH", "2HHHHH", "HHHHHH"]
        await page.shows(playing)
        await bo.wait_until(lambda: bo.board == playing, PATIENCE)

        await window.reload()
        await page.reads("#link", "Connected")
        await page.shows(playing)
        assert await chat(page, bo, "reloaded") == seat

        await page.press("reveal", lambda: page.click_cell(0, 3))
        await page.ends("lost")
        await bo.wait_until(lambda: bo.status == "lost", PATIENCE)
        await page.shows(["002XHH", "235MHH", "FMMMHH", "2HHHHH", "HHHHHH"])
        await page.press("restart", lambda: page.click("#again"))
        await bo.wait_until(lambda: bo.round == 2, PATIENCE)

        # A win.
        await bo.restart(board=TO_WIN)
        await bo.reveal(4, 0)
        await page.shows(["HHHHHHH", "HHHHHHH", "HHHHHHH", "1224HHH", "0001HHH"])
        await page.press("reveal", lambda: page.click_cell(0, 0))
        await page.press("hint", lambda: page.click("#ask"))
        hint = await heard(bo, lambda event: event.type == "hint")
        await page.reads("#hint", f"row {hint.row + 1}, column {hint.col + 1}")

        await server.stop(signal.SIGKILL)
        await page.eventually(lambda: page.text("#link"), lambda text: text != "Connected")
        server.kill()
        await server.start()
        await page.reads("#link", "Connected")
        await bo.ping()
        assert await chat(page, bo, "still here") == seat
        assert len(bo.players) == 2

        for row, col in [(3, 4), (3, 5), (3, 6), (4, 5), (4, 6)]:
            await bo.reveal(row, col)
        await page.shows(["0000000", "1223332", "HHHHHHH", "1224442", "0001H10"])
        # The right click comes last, because WebKit's driver never lets go of that button.
        await page.press("flag", lambda: page.click_cell(2, 0, MouseButton.RIGHT))
        await bo.wait_until(lambda: bo.board[2, 0] == "F", PATIENCE)
        await window.type(Keys.ARROW_RIGHT)
        await page.press("reveal", lambda: window.type(" "))
        await page.ends("won")
        await bo.wait_until(lambda: bo.status == "won", PATIENCE)
        await page.shows(list(bo.board))

    # The one error is this one, which proves that any other would have been noticed.
    await window.evaluate("() => { setTimeout(() => reportError('the end')); }")
    errors = await page.eventually(lambda: window.evaluate("() => sessionStorage.errors"))
    assert re.fullmatch(".*the end\n", errors), errors


async def chat(page, teammate, text):
    """Say this in the page, and return the seat that the teammate hears it from."""
    await page.click("#talk")
    await page.window.type(text + Keys.ENTER)
    return (await heard(teammate, lambda event: event.type == "chat" and event.text == text)).by


async def heard(room, wanted):
    async with asyncio.timeout(PATIENCE):
        async for event in room:
            if wanted(event):
                return event
    raise AssertionError("The room closed.")


@pytest.fixture(params=[firefox, webkit])
async def page(request, tmp_path):
    async with open_window(request.param) as window:
        yield Page(window)
        await window.screenshot(tmp_path / "last.png")  # to look at after a failure


@pytest.fixture
async def recorded_server(process, tmp_path):
    """A server whose pages run the recorder before their own scripts.

    Under automation WebKit keeps its console to itself and takes no script ahead of a page's.
    So this serves a copy of the package, which `python -m` finds in its working directory.
    """
    static = tmp_path / "sweeproom/static"
    shutil.copytree(ROOT / "server/sweeproom", static.parent)
    shutil.copytree(ROOT / "client", static)
    (static / "recorder.js").write_text(_RECORDER)
    for html in static.glob("*.html"):
        script = '<head><script src="/static/recorder.js"></script>'
        html.write_text(html.read_text().replace("<head>", script))
    return await process.start()


class Page:
    """The game in a window, played by real input and waited on by outcome."""

    def __init__(self, window):
        self.window = window

    async def eventually(self, look, is_right=bool):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                if is_right(seen := await look()):
                    return seen
            except WebDriverException as error:  # as when a click has led to another page
                seen = error
            if time.monotonic() > deadline:
                errors = await self.window.evaluate("() => sessionStorage.errors")
                pytest.fail(f"The page still gives {seen!r}. Its errors: {errors}")
            await asyncio.sleep(0.03)

    async def text(self, selector):
        return await self.window.evaluate(
            "(selector) => document.querySelector(selector)?.textContent ?? ''", selector
        )

    async def reads(self, selector, words):
        await self.eventually(lambda: self.text(selector), lambda text: words in text)

    async def shows(self, board):
        await self.eventually(lambda: self.window.evaluate(_FACES, board), lambda it: it == board)

    async def ends(self, status):
        await self.eventually(lambda: self.text(f"body[data-status={status}] #result-title"))

    async def click(self, selector, text=""):
        point = await self.eventually(lambda: self.window.evaluate(_ELEMENT, selector, text))
        await self.window.click(*point)

    async def click_cell(self, row, col, button=MouseButton.LEFT):
        point = await self.eventually(lambda: self.window.evaluate(_CELL, row, col))
        await self.window.click(*point, button)

    async def press(self, type, act):
        """Act until the page sends this type of message: it ignores a press that comes too soon.

        Waiting for the answer instead would, on a slow machine, set a flag and take it off again.
        """

        async def was_sent():
            await act()
            for _ in range(8):
                if await self.window.evaluate("(type) => sent.includes(type)", type):
                    return True
                await asyncio.sleep(0.08)
            return False

        await self.window.evaluate("() => { sent.length = 0; }")
        await self.eventually(was_sent)
