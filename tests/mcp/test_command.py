"""`sweeproom mcp` as a host runs it."""

import asyncio
import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters, stdio_client

from sweeproom import connect, create_room
from tests.support.boards import ROOT
from tests.support.language_models import Model, cells_in

pytestmark = pytest.mark.anyio

MANUAL = (ROOT / "docs/mcp.md").read_text()
COMMAND = str(Path(sys.executable).with_name("sweeproom"))


async def test_the_manuals_config_joins_a_friend_and_clears_a_board_by_hints(sweeproom_server):
    snippet = re.search(r"```json\n(.*?)```", MANUAL, re.S)[1]
    snippet = snippet.replace("http://127.0.0.1:8000", sweeproom_server.url)
    snippet = snippet.replace("/path/to/.venv/bin/sweeproom", COMMAND)
    command = StdioServerParameters(**json.loads(snippet)["mcpServers"]["sweeproom"])
    link = await create_room(sweeproom_server.url, preset="beginner", no_guess=True, seed=1)
    async with connect(link, name="Ada") as ada, Client(stdio_client(command)) as client:
        tools = (await client.list_tools()).tools
        assert [tool.name for tool in tools] == re.findall(r"^\| `(\w+)` \|", MANUAL, re.M)
        assert all(tool.description and tool.annotations for tool in tools)
        assert "`>`" in client.instructions

        model = Model(client)
        assert '> p1 is named: "Ada"' in await model("join", link=link.url)
        while "is won" not in await model.follow_hint():
            pass
        await ada.ping()
        assert (ada.status, ada.lives, ada.players["p2"].name) == ("won", 1, "Robin")
        board = {(row, col): ada.board[row, col] for row in range(9) for col in range(9)}
        assert cells_in(await model("look")) == board


@pytest.mark.parametrize("end", [0, signal.SIGTERM], ids=["input closed", "signal"])
async def test_it_writes_only_the_protocol_and_leaves_when_it_is_ended(serve, end):
    server = serve(password="sesame")
    link = await create_room(server.url, password="sesame")
    hello = {
        "protocolVersion": "2025-06-18",
        "capabilities": {},
        "clientInfo": {"name": "test", "version": "1"},
    }
    async with connect(link, password="sesame") as ada:
        child = await asyncio.create_subprocess_exec(
            *(COMMAND, "mcp", link.url, "--password", "sesame"),
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
        )

        def send(method, params, **id):
            message = {"jsonrpc": "2.0", "method": method, "params": params, **id}
            child.stdin.write(json.dumps(message).encode() + b"\n")

        try:
            send("initialize", hello, id=1)
            assert json.loads(await child.stdout.readline())["id"] == 1
            send("notifications/initialized", {})
            send("tools/call", {"name": "look"}, id=2)
            assert (
                "You are p2"
                in json.loads(await child.stdout.readline())["result"]["content"][0]["text"]
            )
            send("tools/call", {"name": "wait"}, id=3)
            if end:
                child.send_signal(end)
                await child.wait()
        finally:
            child.stdin.close()
            rest, complaints = await child.communicate()
        assert (child.returncode, complaints) == (-end, b"")
        assert all(json.loads(line)["id"] == 3 for line in rest.splitlines())
        await ada.wait_until(lambda: list(ada.players) == ["p1"])


def test_without_the_extra_it_says_what_to_install():
    script = "import sys; sys.modules['mcp'] = None; from sweeproom.cli import main; main(['mcp'])"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert 'pip install ".[mcp]"' in done.stderr
