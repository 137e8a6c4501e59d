"""Record Ada's conversations with a real server. Each line of a file is one step:

["time", ms]               the server's clock
["call", [name, ...]]      her program makes a call, and does not wait for it
["up", message]            her client sends this
["down", [messages]]       a frame reaches her client
["drop", null]             her connection is lost
["check", {...}]           how each call has ended, and what her room then shows
"""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import httpx2
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

import sweeproom
from sweeproom.testing import run_server
from tests.javascript.seats import python_seat
from tests.support.players import until

WALL = ["HHHH", "MMHM", "HHHH", "HHHH"]
RACE = {"mode": "race", "countdown": 3, "start": [3, 0]}


class Recorder:
    """A proxy between Ada's client and the server."""

    def __init__(self, server, link):
        self.server, self.link = server, link
        self.steps = [["time", server.now]]
        self.lose = None  # "up" or "down"
        self.is_open = asyncio.Event()
        self.is_open.set()
        self._ids = {}

    async def handle(self, socket):
        await self.is_open.wait()
        self.socket, token = socket, {"Authorization": f"Bearer {self.link.token}"}
        url = f"{self.link.ws_url}?batch=1&name=Ada"
        async with connect(url, additional_headers=token, proxy=None) as upstream:
            down = asyncio.create_task(self._pass_down(upstream, socket))
            with suppress(ConnectionClosed):
                async for text in socket:
                    if (message := json.loads(text))["type"] != "ping":
                        self._ids.setdefault(message["id"], len(self._ids) + 1)
                        self.steps.append(["up", self._numbered(message)])
                    if self.lose != "up":
                        await upstream.send(text)
            down.cancel()

    async def _pass_down(self, upstream, socket):
        async for text in upstream:
            if self.lose != "down":
                if kept := [self._numbered(m) for m in json.loads(text) if m["type"] != "pong"]:
                    self.steps.append(["down", kept])
                await socket.send(text)

    def _numbered(self, message):
        id = message.get("id")
        return message | {"id": self._ids[id]} if id in self._ids else message

    def advance(self, seconds):
        self.server.advance(seconds)
        self.steps.append(["time", self.server.now])

    async def call(self, *calls):
        for call in calls:
            self.steps.append(["call", call])
            sent = len(self._ids)
            await self.seat.call(*call)
            if self.is_open.is_set():
                await until(lambda sent=sent: len(self._ids) > sent)

    async def do(self, *calls):
        """Make calls, if any, and note what the room then shows, which the server must confirm."""
        await self.call(*calls)
        shown = await self.seat.check()
        self.steps.append(["check", shown])
        token = {"Authorization": f"Bearer {self.link.token}"}
        truth = httpx2.get(self.link.api_url, headers=token, trust_env=False).json()
        for name in ("board", "seq", "round", "status", "lives", "flags", "left", "ended_at"):
            assert shown[name] == truth[name], (name, shown[name], truth[name])

    @asynccontextmanager
    async def outage(self, lose=None, *calls):
        """The calls go out just before it. Either they or their answers are lost."""
        self.lose = lose
        await self.call(*calls)
        self.is_open.clear()
        await self.socket.close(1012)
        self.steps.append(["drop", None])
        await self.seat.offline()
        yield
        self.lose = None
        self.is_open.set()
        await self.do()


async def co_op(ada, bo):
    await ada.do(["reveal", 3, 0])
    await ada.do(["flag", 1, 0], ["flag", 1, 1], ["chord", 2, 1], ["reveal", 3, 0], ["flag", 9, 9])
    await bo.chat("Hello")
    await bo.rename("Bob")
    await ada.do(["chat", "Hi"])
    for col in range(4):
        await bo.reveal(0, col)
    await ada.do()
    await bo.leave()
    await ada.do()


async def loss_and_restart(ada, bo):
    await ada.do(["flag", 0, 0], ["reveal", 1, 0])
    await ada.do(["reveal", 3, 0])
    await ada.do(["restart", {"rows": 5, "cols": 6, "mines": 9, "seed": 1, "lives": 2}])
    await ada.do(["reveal", 2, 2], ["reveal", 2, 3])  # only the first is meant as the opening


async def continued(ada, bo):
    await ada.do(["restart", {"rows": 16, "cols": 60, "mines": 20, "seed": 1}])
    with patch("sweeproom.protocol.frames._MAX_MESSAGE", 400):  # to keep the file small
        await ada.do(["reveal", 8, 30])
        async with ada.outage():
            pass


async def race(ada, bo):
    await ada.do(["restart", {**RACE, "board": WALL, "lives": 3, "freeze": 600, "time_limit": 900}])
    await ada.do(["start"])
    async with ada.outage():
        await ada.call(["reveal", 0, 0])  # in the countdown
        ada.advance(3)
    await ada.do(["reveal", 1, 0])
    await ada.do(["reveal", 0, 0])  # in the freeze
    ada.advance(600)
    await ada.do()
    async with ada.outage("down", ["reveal", 1, 1]):
        await ada.call(["reveal", 0, 0])  # across a freeze
        await bo.wait_until(lambda: bo.race.teams[0].mines_hit == 2)
    ada.advance(300)
    await ada.do()


async def series(ada, bo):
    await ada.do(["restart", {**RACE, "board": WALL, "series": {"races": 2}, "seed": 1}])
    for lose in ("down", "up"):
        async with ada.outage(lose, ["start"]):
            if lose == "down":
                await bo.wait_until(lambda: bo.race.phase == "countdown")
        ada.advance(3)
        await ada.do()
        async with ada.outage("down", ["finish"]):
            await bo.wait_until(lambda: bo.race.phase == "over")
    await ada.do(["restart", {"mode": "coop"}])


async def reconnects(ada, bo):
    flags = [["flag", 1, 0], ["flag", 1, 0, False], ["flag", 1, 1]]
    async with ada.outage("up", ["reveal", 3, 0], *flags, ["chat", "Lost?"]):
        await ada.call(["reveal", 0, 0])
    async with ada.outage("down", ["reveal", 0, 1], ["flag", 1, 0]):
        await bo.wait_until(lambda: bo.flags == 2)
    async with ada.outage("up", ["reveal", 0, 2], ["restart", {}]):
        await ada.call(["flag", 0, 3])
        await bo.restart()
    async with ada.outage("up", ["reveal", 0, 2]):
        await bo.reveal(1, 0)


async def record(conversation):
    with run_server(no_rate_limits=True) as server:
        server.freeze()
        link = await sweeproom.create_room(server.url, id="recorded", board=WALL)
        ada = Recorder(server, link)
        async with (
            sweeproom.connect(link.url, name="Bo") as bo,
            serve(ada.handle, "127.0.0.1", 0) as proxy,
            python_seat(f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/r/x") as ada.seat,
        ):
            await ada.do()
            await conversation(ada, bo)
    lines = (json.dumps(step, separators=(",", ":")) + "\n" for step in ada.steps)
    Path(__file__).with_name(f"{conversation.__name__}.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    for each in (co_op, loss_and_restart, continued, race, series, reconnects):
        asyncio.run(record(each))
