"""Worlds for tests: a client that keeps what it is told, the truth by a seed, and built land."""

import itertools
from functools import cache

from sweeproom.engine.codec import Cause, pack
from sweeproom.modes.endless.codec import codec, key_of, write_page
from sweeproom.modes.endless.creation import settings_for
from sweeproom.modes.endless.events import PREFIX, Founded
from sweeproom.protocol.world import NewWorld
from sweeproom.rooms.seats.events import Seated
from sweeproom.rooms.seats.seating import new_seat
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.endless import summaries
from sweeproom.rules.endless.generator import lay_sector
from sweeproom.rules.endless.land import Land
from sweeproom.rules.endless.opening import open_world
from sweeproom.rules.endless.progress import FRONTIER_KEPT, Progress
from sweeproom.rules.endless.regions import Region, sides
from sweeproom.rules.endless.sector import Sector
from sweeproom.store import store_at
from sweeproom.store.interface import BEFORE_FIRST, Record, Stored
from tests.support.players import Player

SEED = 7
SETTINGS = settings_for(NewWorld(seed=SEED))


@cache
def mines_of(row, col):
    return lay_sector(SETTINGS.key, SETTINGS.density, row, col)


@cache
def _faces_of(row, col):
    return Minefield(18, 18, mines_of(row, col)).faces


def face(row, col):
    """Of a cell in the world of `SEED`: its number, or `X`."""
    return _faces_of(row // 16, col // 16)[row % 16 + 1][col % 16 + 1]


def around(row, col):
    return [(row + r, col + c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]


def cells_of(message):
    runs = message["cells"]
    return {(row, at): cell for row, col, text in runs for at, cell in enumerate(text, col)}


class WorldPlayer(Player):
    """`cells` holds all that it has been shown."""

    def __init__(self, socket):
        super().__init__(socket)
        self.cells = {}

    async def view(self, row, col, rows, cols):
        return await self.ask("view", row=row, col=col, rows=rows, cols=cols)

    def in_reach(self, *faces):
        """Hidden cells beside shown ones, the nearest to the origin first."""
        beside = {at for cell in self.cells for at in around(*cell)} - self.cells.keys()
        wanted = (at for at in beside if not faces or face(*at) in faces)
        return sorted(wanted, key=lambda at: (max(abs(at[0] - 8), abs(at[1] - 8)), at))

    async def send_right_move(self, cell, **fields):
        await self.send(
            "flag" if face(*cell) == "X" else "reveal", row=cell[0], col=cell[1], **fields
        )

    async def play(self, rings, where=lambda cell: True):
        """Show all that is in reach, so many times over."""
        for _ in range(rings):
            for cell in filter(where, self.in_reach()):
                await self.send_right_move(cell)
            await self.catch_up()

    def _apply(self, message):
        if message["type"] == "welcome":
            self.welcome = message
        elif message["type"] in ("view", "update"):
            shown = cells_of(message)
            assert all(self.cells.get(at, cell) == cell for at, cell in shown.items())
            self.cells |= shown


class World:
    def __init__(self, server, id, token=None, url=None, ws_url=None):
        self.server, self.id, self.token, self.url, self.ws_url = server, id, token, url, ws_url

    @classmethod
    async def create(cls, server, **settings):
        response = await server.http("POST", "/api/worlds", json={"seed": SEED, **settings})
        assert response.status_code == 201, response.text
        return cls(server, **response.json())

    def on(self, node):
        return World(node, self.id, self.token)

    async def knock(self, token=None, **query):
        return WorldPlayer((await self.server.connect(f"worlds/{self.id}", token, query)).socket)

    async def join(self, token=None, view=(-120, -120, 256, 256), **query):
        player = await self.knock(token, **query)
        assert (await player.next())["type"] == "welcome", player.heard
        if view:
            await player.view(*view)
        return player

    async def post(self, type, token=None, **fields):
        path = f"/api/worlds/{self.id}/moves"
        return await self.server.http("POST", path, token, json={"type": type, **fields})

    async def get(self, path="", **query):
        return (await self.server.http("GET", f"/api/worlds/{self.id}{path}", params=query)).json()

    async def shown(self, row=-120, col=-120, rows=256, cols=256):
        board = (await self.get("/cells", row=row, col=col, rows=rows, cols=cols))["board"]
        cells = cells_of({"cells": [(at, col, line) for at, line in enumerate(board, row)]})
        return {at: cell for at, cell in cells.items() if cell != "H"}


async def build_land(address, id, side):
    """Store the world of `SEED`, with a cleared square of `side` sectors from 0,0. Its open cells.

    The pages go through the server's own codec. Only the rim is laid, as laying takes a
    millisecond a sector; inside it, the first sectors of the rim are repeated.
    """
    square, cause = Region(0, 0, side, side), Cause("p1", 0)
    rim = [at for at in square.places() if not square.grown(-1).holds(at)]
    made = {at: _cleared_page(at) for at in rim}
    inside = itertools.cycle(list(made.values())[:64])
    sectors = {at: made.get(at) or next(inside) for at in square.places()}
    pages = {key_of(at): page for at, (page, _) in sectors.items()}
    for place, summary in summaries.gained([(at, 256) for at in sectors], summaries.LEVELS).items():
        pages[key_of(place)] = write_page(summary)

    opening = open_world(SETTINGS.key, SETTINGS.density)
    events = [Founded(cause, SETTINGS, opening), Seated(cause, new_seat(1, None, "player")[0])]
    first = Record(BEFORE_FIRST.next(), pack(events))
    state, recency = codec.restore(Stored(None, [first]))
    frontier = [at for edge in rim for at in sides(edge) if not square.holds(at)]
    progress = Progress(
        opened=sum(opened for _, opened in sectors.values()),
        cleared=len(sectors),
        touched=square,
        frontier=tuple(frontier[-FRONTIER_KEPT:]),
        topmost=(0, 0),
    )
    state.land = Land({}, progress)

    store = store_at(address)
    await store.open()
    try:
        assert await store.create(PREFIX + id, first, 2**42)
        snapshot = Record(first.head, codec.write_snapshot(state, recency))
        assert await store.save_snapshot(PREFIX + id, snapshot, [], pages)
    finally:
        await store.close()
    return progress.opened


def _cleared_page(at):
    sector = Sector.laid(mines_of(*at))
    return write_page(sector.showing(sector.faces.replace("X", "F"))), 256 - sector.faces.count("X")
