"""A world whose mines the test knows, and a browser tab in it."""

import asyncio
import time
from functools import cache
from itertools import product

from playwright.async_api import expect

from sweeproom.modes.endless.creation import settings_for
from sweeproom.protocol.world import NewWorld
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.endless.generator import first_opening, lay_sector
from tests.support.players import PATIENCE, Player
from tests.support.tabs import Tab

SIDE = 16
BESIDE = [(-1, 0), (1, 0), (0, -1), (0, 1)]

# How the canvas shows each cell: by the sprite that it matches, less the rim under any border.
_LOOKS = """async ({row, col, rows, cols}) => {
    const script = document.querySelector("script").src;
    const {WorldTiles} = await import(new URL("../world/tiles.js", script));
    const px = (name) => Math.round(devicePixelRatio *
        parseFloat(document.getElementById("board").style.getPropertyValue(name)));
    const [size, left, top] = ["--cell", "--left", "--top"].map(px);
    const rim = Math.ceil(size / 12), inner = size - 2 * rim;
    const pen = Object.assign(document.createElement("canvas"), {width: size, height: size})
        .getContext("2d");
    const pixels = (paint) => {
        pen.clearRect(0, 0, size, size);
        paint();
        return pen.getImageData(rim, rim, inner, inner).data;
    };
    const kinds = [["", 0, "HFX012345678"], [" flat", 256, "H"], [" wild", 512, "HF"],
        [" wild flat", 768, "H"], [" cleared", 1024, "F012345678"]];
    const known = kinds.flatMap(([kind, bits, faces]) => [...faces].map((face) => [face + kind,
        pixels(() => WorldTiles.prototype.drawSprite(pen, face.charCodeAt(0) | bits, size))]));
    const canvas = document.getElementById("canvas");
    return Array.from({length: rows}, (_, r) => Array.from({length: cols}, (_, c) => {
        const [x, y] = [left + (col + c) * size, top + (row + r) * size];
        const seen = pixels(() => pen.drawImage(canvas, -x, -y));
        return known.find(([, own]) => own.every((v, i) => Math.abs(v - seen[i]) < 12))?.[0];
    }));
}"""
_COLOR_IS = """([x, y, name]) => {
    const canvas = document.getElementById("canvas"), box = canvas.getBoundingClientRect();
    const at = [x - box.left, y - box.top].map((n) => n * devicePixelRatio);
    const rgb = [...canvas.getContext("2d").getImageData(...at, 1, 1).data].slice(0, 3);
    const hex = rgb.map((n) => n.toString(16).padStart(2, "0")).join("");
    return `#${hex}` === getComputedStyle(document.body).getPropertyValue(name);
}"""


class Digger(Player):
    def _apply(self, message):
        if message["type"] == "welcome":
            self.welcome = message


class KnownWorld:
    def __init__(self, server, made, settings):
        self.server, self.id, self.token, self.url = server, made["id"], made["token"], made["url"]
        self.opening = first_opening(settings.key, settings.density)
        self._faces = cache(
            lambda *at: Minefield(18, 18, lay_sector(settings.key, settings.density, *at)).faces
        )

    @classmethod
    async def create(cls, server, seed=1, **settings):
        made = await server.http("POST", "/api/worlds", json={"seed": seed, **settings})
        assert made.status_code == 201, made.text
        return cls(server, made.json(), settings_for(NewWorld(seed=seed, **settings)))

    def is_mine(self, row, col):
        return self._faces(row // SIDE, col // SIDE)[row % SIDE + 1][col % SIDE + 1] == "X"

    async def join(self, token=None, **query):
        digger = Digger((await self.server.connect(f"worlds/{self.id}", token, query)).socket)
        await digger.expect("welcome")
        return digger

    async def clear(self, digger, sectors, cleared=(), share=1):
        """Play each sector in turn, or a share of it, from a side that is cleared already."""
        done = set(cleared)
        for at in sectors:
            sides = [(r, c) for r, c in BESIDE if (at[0] + r, at[1] + c) in done]
            start = (
                [SIDE * n + (SIDE - 1) * (step > 0) for n, step in zip(at, sides[0], strict=True)]
                if sides
                else self.opening
            )
            cells = product(*(range(SIDE * n, SIDE * (n + 1)) for n in at))
            outwards = sorted(
                cells, key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1])
            )
            for row, col in outwards[: round(share * SIDE**2)]:
                await digger.send("flag" if self.is_mine(row, col) else "reveal", row=row, col=col)
            assert [each for each in await digger.catch_up() if each["type"] == "error"] == []
            digger.heard.clear()
            digger.frames.clear()
            if share == 1:
                done.add(at)

    async def board(self, row, col, rows, cols):
        area = {"row": row, "col": col, "rows": rows, "cols": cols}
        reply = await self.server.http("GET", f"/api/worlds/{self.id}/cells", params=area)
        lines = enumerate(reply.json()["board"], row)
        return {(r, c): face for r, line in lines for c, face in enumerate(line, col)}

    async def in_reach(self, near, mine):
        """The hidden cells that can be played, and are mines or are not, nearest first."""
        board = await self.board(near[0] - 20, near[1] - 20, 41, 41)
        cells = [cell for cell, face in board.items() if face == "H" and _touches(board, cell)]
        cells.sort(key=lambda cell: abs(cell[0] - near[0]) + abs(cell[1] - near[1]))
        return [cell for cell in cells if self.is_mine(*cell) == mine]

    async def looks(self, row, col, rows, cols):
        """How these cells should look, by what the server shows."""
        board = await self.board(row - 2 * SIDE, col - 2 * SIDE, rows + 4 * SIDE, cols + 4 * SIDE)
        unfinished = {(r // SIDE, c // SIDE) for (r, c), face in board.items() if face == "H"}

        def look(r, c):
            face, at = board[r, c], (r // SIDE, c // SIDE)
            if at not in unfinished:
                return face if face == "X" else f"{face} cleared"
            is_wild = at != (0, 0) and all((at[0] + y, at[1] + x) in unfinished for y, x in BESIDE)
            is_flat = not _touches(board, (r, c))
            return face + " wild" * (is_wild and face in "HF") + " flat" * is_flat

        return [[look(r, c) for c in range(col, col + cols)] for r in range(row, row + rows)]


def _touches(board, cell):
    around = product(*(range(n - 1, n + 2) for n in cell))
    return any(board.get(near, "H") != "H" for near in around)


def rings(count):
    """The sectors within so many steps of the first, each after one beside it."""
    square = product(range(-count, count + 1), repeat=2)
    inside = [(r, c) for r, c in square if r * r + c * c <= count * count]
    return sorted(inside, key=lambda at: abs(at[0]) + abs(at[1]))


class WorldTab(Tab):
    async def enter(self, world, at=None, url=None):
        await self.page.goto((url or world.url) + (f"#{at[0]},{at[1]}" if at else ""))
        await self.connected()
        return self

    async def connected(self):
        await expect(self["link"]).to_have_text("Connected")
        await expect(self["opened"]).not_to_have_text("–")
        await self.drawn()

    async def place(self):
        await self.drawn()
        return tuple(map(int, (await self["place"].text_content()).split(",")))

    async def agrees_with(self, world, radius=4):
        """Wait until the canvas shows the cells around its middle as the server has them."""
        deadline = time.monotonic() + PATIENCE
        while True:
            row, col = (n - radius for n in await self.place())
            area = {"row": row, "col": col, "rows": 2 * radius + 1, "cols": 2 * radius + 1}
            seen, wanted = await self.page.evaluate(_LOOKS, area), await world.looks(**area)
            if seen == wanted or time.monotonic() > deadline:
                assert seen == wanted
                return {look for line in seen for look in line}

    async def has_color(self, row, col, name):
        async with asyncio.timeout(PATIENCE):
            while not await self.page.evaluate(_COLOR_IS, [*await self.at(row, col), name]):
                pass
