"""A language model's side of MCP: it calls tools, and has only their text to go by."""

import re
from contextlib import asynccontextmanager

from mcp import Client

from sweeproom.mcp.joining import Config, Joiner
from sweeproom.mcp.tools import build


class Model:
    def __init__(self, client):
        self.client = client

    async def __call__(self, tool, *cell, is_error=False, **arguments):
        arguments |= dict(zip(("row", "col"), cell, strict=False))
        result = await self.client.call_tool(tool, arguments)
        [content] = result.content
        assert result.is_error == is_error, content.text
        return content.text

    async def fails(self, tool, *cell, **arguments):
        return await self(tool, *cell, is_error=True, **arguments)

    async def follow_hint(self):
        row, col, verdict = hinted(await self("hint"))
        return await self("flag" if verdict.startswith("a mine") else "reveal", row, col)


@asynccontextmanager
async def model_on(server, link=None, **secrets):
    """The SDK's client and our server in this process, which saves starting one."""
    config = Config(server.url, "Model", link and str(link), **secrets)
    async with Client(build(Joiner(config))) as client:
        yield Model(client)


def hinted(text):
    row, col, verdict = re.search(r"^Hint: row (\S+), column (\S+) is (.*)", text, re.M).groups()
    return int(row), int(col), verdict


def cells_in(text):
    return {
        (int(row), col): cell
        for row, groups in re.findall(r"^r(-?\d+) (.*)", text, re.M)
        for first, cells in re.findall(r"c(-?\d+)\[(.*?)\]", groups)
        for col, cell in enumerate(cells.split(), int(first))
    }


def invite_in(text):
    return re.search(r'^> invite link: "(.*)"$', text, re.M)[1]
