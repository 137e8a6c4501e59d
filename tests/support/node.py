"""Running scripts in a Node that has a WebSocket."""

import asyncio
import json
import shutil
import subprocess
from contextlib import asynccontextmanager

import pytest

from tests.support.boards import ROOT
from tests.support.players import PATIENCE

MODULE = (ROOT / "client/sweeproom.js").as_uri()

_VERSION = ["node", "-p", "parseInt(process.versions.node)"]
needs_node_22 = pytest.mark.skipif(
    not shutil.which("node") or int(subprocess.check_output(_VERSION)) < 22,
    reason="Put Node.js 22 or later on PATH (micromamba create -c conda-forge nodejs=22).",
)


class Script:
    def __init__(self, process):
        self._process = process

    def tell(self, value):
        self._process.stdin.write(f"{json.dumps(value)}\n".encode())

    async def printed(self):
        """Its next line, as JSON."""
        return json.loads(await asyncio.wait_for(self._process.stdout.readline(), PATIENCE))


@asynccontextmanager
async def node(*arguments):
    """The block ends once Node has exited by itself, which a timer or a socket would prevent."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = await asyncio.create_subprocess_exec("node", *arguments, **pipes)
    try:
        yield Script(process)
        process.stdin.close()
        assert await asyncio.wait_for(process.wait(), PATIENCE) == 0
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()
