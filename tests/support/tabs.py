"""A browser tab, driven as a player would."""

import asyncio
import json
import os
import re
import shutil
import time

import pytest
from playwright.async_api import expect

from tests.support.boards import ROOT
from tests.support.players import PATIENCE

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}, "device_scale_factor": 2}
STOP_TIME = "{ const now = performance.now(); performance.now = () => now }"
MOVES = ("reveal", "flag", "chord")
AXE = ROOT / "tests" / "node_modules" / "axe-core" / "axe.min.js"

expect.set_options(timeout=PATIENCE * 1000)

_FRAME = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
_GEOMETRY = """() => {
    const board = document.getElementById("board"), box = board.getBoundingClientRect();
    const px = (name) => parseFloat(board.style.getPropertyValue(name));
    const turned = board.classList.contains("turned");
    return {x: box.left + px("--left"), y: box.top + px("--top"), cell: px("--cell"), turned};
}"""
_IS_SETTLED = """async ([x, y]) => {
    const script = document.querySelector("script").src;
    return (await import(new URL("../board/guard.js", script))).isSettled(x, y);
}"""
_API = """async ([method, path, body]) => {
    const script = document.querySelector("script[src]").src;
    const {fetchJson} = await import(new URL("../shared/http.js", script));
    return fetchJson(`api/${path}`, {method, body: body && JSON.stringify(body)});
}"""
_GIVE = """([type, text, bytes]) => {
    const data = new DataTransfer();
    if (bytes) data.items.add(new File([new Uint8Array(bytes)], "board"));
    else data.setData("text/plain", text);
    const event = type === "drop" ? new DragEvent(type, {dataTransfer: data, bubbles: true})
        : new ClipboardEvent(type, {clipboardData: data, bubbles: true});
    document.body.dispatchEvent(event);
}"""
# Which face the canvas shows at each cell: the one whose own drawing it matches, pixel for pixel.
_FACES = """async ([rows, cols]) => {
    const script = document.querySelector("script").src;
    const {drawCell} = await import(new URL("../board/sprites.js", script));
    const px = (name) => Math.round(devicePixelRatio *
        parseFloat(document.getElementById("board").style.getPropertyValue(name)));
    const size = px("--cell");
    if (!size) return [];
    const pixels = (paint) => {
        const pen = Object.assign(document.createElement("canvas"), {width: size, height: size})
            .getContext("2d");
        paint(pen);
        return pen.getImageData(0, 0, size, size).data;
    };
    const known = [..."HFXMWP012345678"].map(
        (face) => [face, pixels((pen) => drawCell(pen, face, 0, 0, size))]);
    const canvas = document.getElementById("canvas");
    return rows.map((row) => cols.map((col) => {
        const [down, across] = document.querySelector(".turned") ? [col, row] : [row, col];
        const [x, y] = [px("--left") + across * size, px("--top") + down * size];
        const seen = pixels((pen) => pen.drawImage(canvas, -x, -y));
        const same = known.find(([, own]) => own.every((v, i) => Math.abs(v - seen[i]) < 12));
        return same?.[0] ?? "?";
    }).join(""));
}"""


def phone(width, height):
    return {**SMALL_PHONE, "viewport": {"width": width, "height": height}}


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def overlap(a, b):
    return all(
        a[edge] < b[edge] + b[side] - 0.5 and b[edge] < a[edge] + a[side] - 0.5
        for edge, side in (("x", "width"), ("y", "height"))
    )


async def launch_chromium(playwright):
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("Install Chromium (apt install chromium), or set CHROMIUM to Chrome's path.")
    arguments = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--no-proxy-server",
        # A name other than localhost makes a page an insecure context, as on a LAN.
        "--host-resolver-rules=MAP lan.test 127.0.0.1",
    ]
    return await playwright.chromium.launch(executable_path=path, args=arguments)


class Tab:
    def __init__(self, page):
        self.page = page
        self.sent = []
        self.complaints = []
        self.expects_outage = False
        self._touchscreen = None
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("console", self._on_console)
        page.on("websocket", lambda socket: socket.on("framesent", self._on_sent))

    def __getitem__(self, id):
        return self.page.locator(f"#{id}")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    @property
    def moves(self):
        return [message for message in self.sent if message["type"] in MOVES]

    async def join(self, room, host=False, url=None):
        url = url or room.url
        if host:
            await self.page.goto(url.rpartition("r/")[0])
            await self.page.evaluate(
                "async ([id, player]) =>"
                " (await import('./static/shared/memory.js')).remember(id, {player})",
                [room.id, room.token],
            )
        await self.page.goto(url)
        await self.connected()
        return self

    async def connected(self):
        await expect(self["link"]).to_have_text("Connected")
        await self.drawn()
        await expect(self.page.locator("#minimap[aria-busy=true]")).to_have_count(0)
        await self.drawn()

    async def cut_off(self, network):
        """Until `page.unroute_all`."""
        self.expects_outage = True
        await self.page.route("**/readyz", lambda route: route.abort())
        network.cut()
        await expect(self["link"]).to_have_text("Reconnecting…")

    async def rename(self, name):
        await self["name"].fill(name)
        await self["name"].press("Enter")
        await expect(self["players"]).to_contain_text(name)

    async def say(self, text):
        await self["talk"].fill(text)
        await self["talk"].press("Enter")

    async def api(self, method, path, body=None):
        """Call a route as this page's own scripts would, with its cookie."""
        return await self.page.evaluate(_API, [method, path, body])

    async def link_to(self, other, server):
        """Become a device of another tab's player, and open the front page."""
        code = (await other.api("POST", "me/links"))["code"]
        await self.page.goto(server.url)
        await self.api("POST", "me/links/redeem", {"code": code})
        await self.page.reload()

    async def refuse_cookies(self):
        """A player is made as usual, but the browser does not keep its key."""
        made = {"id": "someone", "name": "Someone"}
        await self.page.route("**/api/players", lambda route: route.fulfill(status=201, json=made))

    async def prefer(self, **prefs):
        """Before a page is opened: as if these controls had been chosen in this browser."""
        kept = {f"sweeproom:/{key}": json.dumps(value) for key, value in prefs.items()}
        await self.page.add_init_script(f"Object.assign(localStorage, {json.dumps(kept)})")

    async def drawn(self):
        await self.page.evaluate(_FRAME)

    async def geometry(self):
        await self.drawn()
        return await self.page.evaluate(_GEOMETRY)

    async def at(self, row, col):
        return middle(await self.box(row, col))

    async def box(self, row, col):
        board = await self.geometry()
        down, across = (col, row) if board["turned"] else (row, col)
        side = board["cell"]
        corner = {"x": board["x"] + across * side, "y": board["y"] + down * side}
        return {**corner, "width": side, "height": side}

    async def sees(self, row, col):
        return overlap(await self.box(row, col), await self["board"].bounding_box())

    async def settled(self, point):
        """Wait until a player could have seen what is at this point, as the page requires."""
        async with asyncio.timeout(PATIENCE):
            while not await self.page.evaluate(_IS_SETTLED, point):
                await self.drawn()
        return point

    async def click(self, row, col, **options):
        await self.page.mouse.click(*await self.settled(await self.at(row, col)), **options)

    async def tap(self, row, col):
        await self.page.touchscreen.tap(*await self.settled(await self.at(row, col)))

    async def press(self, control):
        """Click a control that may have only just appeared."""
        await control.wait_for()
        await self.drawn()
        await control.scroll_into_view_if_needed()
        await self.settled(middle(await control.bounding_box()))
        await control.click()

    async def choose(self, name, action):
        """Pick from the menu behind a name in the team list."""
        in_its_case = re.compile(re.escape(name))  # or Eve would match a random Clever Crane
        await self.press(self["players"].locator(".seat", has_text=in_its_case))
        await self.press(self["menu"].get_by_role("button", name=action))

    async def give(self, how, board):
        """Paste or drop text, or a file of these bytes."""
        given = [board, None] if isinstance(board, str) else [None, list(board)]
        await self.page.evaluate(_GIVE, [how, *given])

    async def stop_time(self):
        """From now on, everything happens too fast for a player to react to."""
        await self.settled(middle(await self["board"].bounding_box()))
        await self.page.evaluate(STOP_TIME)

    async def let_pass(self, ms):
        await self.page.evaluate(STOP_TIME.replace("now();", f"now() + {ms};"))

    async def touch(self, type, *points):
        self._touchscreen = self._touchscreen or await self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
        event = {"type": f"touch{type}", "touchPoints": fingers}
        await self._touchscreen.send("Input.dispatchTouchEvent", event)

    async def shows(self, board, top=0, left=0):
        """Wait until the canvas itself shows these rows; `P` is a pressed cell."""
        area = [list(range(top, top + len(board))), list(range(left, left + len(board[0])))]
        deadline = time.monotonic() + PATIENCE
        while (faces := await self.page.evaluate(_FACES, area)) != board:
            if time.monotonic() > deadline:
                break
            await self.drawn()
        assert faces == board

    async def audit(self):
        """Fail on any fault of accessibility that axe finds."""
        if not AXE.exists():
            pytest.skip("Install Node.js and npm, so that scripts/test can fetch axe-core.")
        await self.drawn()
        await self.page.evaluate(AXE.read_text())
        found = await self.page.evaluate("axe.run().then((result) => result.violations)")
        assert [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found] == []

    def _on_sent(self, frame):
        self.sent.append(json.loads(frame))

    def _on_console(self, message):
        # Chromium itself logs each connection that fails and each request that is refused.
        own = re.search("WebSocket connection to|Failed to load resource", message.text)
        is_newcomer = "401" in message.text and message.location["url"].endswith("/api/me")
        if message.type == "error" and not (own and (self.expects_outage or is_newcomer)):
            self.complaints.append(f"{message.text} {message.location['url']}")
