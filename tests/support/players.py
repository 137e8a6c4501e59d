"""A stock `websockets` client that keeps a mirror of its room."""

import asyncio
import itertools
import json
from collections import deque

from websockets.exceptions import ConnectionClosed

PATIENCE = 20
FIGURES = ("round", "seq", "status", "lives", "flags", "left", "started_at", "ended_at")

_ids = itertools.count(1)


async def until(condition):
    """Wait for something that gives no signal of its own."""
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):
            await asyncio.sleep(0.005)
    return result


class Player:
    def __init__(self, socket):
        self.socket = socket
        self.frames = []  # as they came
        self.heard = []  # every message taken so far, with continuations joined
        self.figures = {}
        self._cells = []
        self._arrived = deque()

    @property
    def id(self):
        return self.welcome["you"]["id"]

    @property
    def token(self):
        return self.welcome["you"]["token"]

    @property
    def board(self):
        return ["".join(line) for line in self._cells]

    @property
    def mirror(self):
        return {**self.figures, "board": self.board}

    async def send(self, type, **fields):
        await self.socket.send(json.dumps({"type": type, **fields}))

    async def ask(self, type, **fields):
        """Send a message and return its one reply."""
        id = next(_ids)
        await self.send(type, id=id, **fields)
        while (message := await self.next()).get("id") != id:
            pass
        return message

    async def reveal(self, row, col, **fields):
        return await self.ask("reveal", row=row, col=col, **fields)

    async def flag(self, row, col, **fields):
        return await self.ask("flag", row=row, col=col, **fields)

    async def chord(self, row, col, **fields):
        return await self.ask("chord", row=row, col=col, **fields)

    async def catch_up(self):
        """All that the room has said by now and this player has not yet taken."""
        start = len(self.heard)
        await self.ask("ping")
        return self.heard[start:-1]

    async def expect(self, type):
        while (message := await self.next())["type"] != type:
            pass
        return message

    async def last_words(self):
        """Read to the end: the code of the final error, if any, and the close code."""
        try:
            while True:
                await self.next()
        except ConnectionClosed as closed:
            last = self.heard[-1] if self.heard else {}
            return last.get("code"), closed.rcvd and closed.rcvd.code

    async def next(self):
        message = part = await self._raw()
        while part.pop("more", False):
            part = await self._raw()
            assert part["type"] == "cells"
            message["cells"] += part["cells"]
        self.heard.append(message)
        self._apply(message)
        return message

    async def _raw(self):
        if not self._arrived:
            async with asyncio.timeout(PATIENCE):
                self.frames.append(await self.socket.recv())
            parsed = json.loads(self.frames[-1])
            self._arrived += parsed if isinstance(parsed, list) else [parsed]
        return self._arrived.popleft()

    def _apply(self, message):
        kind = message["type"]
        if kind == "welcome":
            self.welcome = message
        elif kind in ("update", "round"):
            assert message["seq"] == self.figures["seq"] + 1
        else:
            return
        if kind != "update":
            self._cells = [["H"] * message["cols"] for _ in range(message["rows"])]
        elif message["status"] != self.figures["status"]:
            if self.figures["status"] == "ready":
                self.figures["started_at"] = message["at"]
            if message["status"] != "playing":
                self.figures["ended_at"] = message["at"]
        self.figures |= {name: message[name] for name in FIGURES if name in message}
        for row, col, text in message["cells"]:
            before = self._cells[row][col : col + len(text)]
            assert all(old != new for old, new in zip(before, text, strict=True))
            self._cells[row][col : col + len(text)] = text
