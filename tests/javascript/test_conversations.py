"""Both clients send the same and show the same, given what a real server once said to one.

`python -m tests.javascript.conversations.record` makes the files again, and describes their steps.
"""

import asyncio
import json
from contextlib import suppress
from pathlib import Path

import pytest
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tests.javascript.seats import node_seat, python_seat
from tests.support.node import needs_node_22
from tests.support.players import PATIENCE

pytestmark = pytest.mark.anyio

FILES = sorted(Path(__file__).with_name("conversations").glob("*.jsonl"))


class Replay:
    """The server's side. Pings are not recorded, so it answers those itself."""

    def __init__(self):
        self.sockets, self.heard = asyncio.Queue(), asyncio.Queue()
        self.now = 0

    async def handle(self, socket):
        self.sockets.put_nowait(socket)
        with suppress(ConnectionClosed):
            async for text in socket:
                if (message := json.loads(text))["type"] == "ping":
                    await socket.send(json.dumps([{**message, "type": "pong", "now": self.now}]))
                else:
                    self.heard.put_nowait(message)

    async def play(self, steps, seat):
        socket, ids = None, {}
        for kind, value in steps:
            match kind:
                case "time":
                    self.now = value
                case "call":
                    await seat.call(*value)
                case "up":
                    message = await self.heard.get()
                    assert ids.setdefault(value["id"], message["id"]) == message["id"]
                    assert {**message, "id": value["id"]} == value
                case "down":
                    socket = socket or await self.sockets.get()
                    live = [m | {"id": ids[m["id"]]} if m.get("id") in ids else m for m in value]
                    await socket.send(json.dumps(live))
                case "drop":
                    socket = await socket.close(1012)
                    await seat.offline()
                case "check":
                    assert await seat.check() == value
                    assert self.heard.empty()


def answer_readyz(socket, request):
    return socket.respond(200, "{}") if request.path == "/readyz" else None


@pytest.mark.parametrize("client", [python_seat, pytest.param(node_seat, marks=needs_node_22)])
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
async def test_a_client_does_as_recorded(file, client):
    steps, replay = [json.loads(line) for line in file.read_text().splitlines()], Replay()
    assert steps[-1][0] == "check"
    options = {"process_request": answer_readyz, "select_subprotocol": first_offered}
    async with serve(replay.handle, "127.0.0.1", 0, **options) as server:
        link = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/r/recorded"
        async with client(link) as seat, asyncio.timeout(PATIENCE):
            await replay.play(steps, seat)


def first_offered(socket, offered):
    return offered[0] if offered else None
