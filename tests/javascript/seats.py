"""One seat in either client, as a recorded conversation drives it."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import msgspec

import sweeproom
from sweeproom.errors import SweeproomError
from tests.support.node import node

# seat.mjs reads the same attributes, in camel case.
ATTRIBUTES = [
    *("seq", "round", "rows", "cols", "mines", "status", "lives", "flags", "left", "started_at"),
    *("ended_at", "settings", "over", "may_move", "frozen_until", "team", "standing", "series"),
    *("you", "is_host", "host", "locked", "title", "players"),
]


class PythonSeat:
    def __init__(self, joining):
        self._joining = joining
        self._calls = []

    async def call(self, name, *arguments):
        """It is not awaited until the next `check`."""
        method = getattr(await self._joining, name)
        is_named = arguments and isinstance(arguments[0], dict)
        self._calls.append(
            asyncio.create_task(
                _outcome(method(**arguments[0]) if is_named else method(*arguments))
            )
        )
        await asyncio.sleep(0)

    async def offline(self):
        room = await self._joining
        await room.wait_until(lambda: not room.connected)

    async def check(self):
        room, calls, self._calls = await self._joining, self._calls, []
        outcomes = await asyncio.gather(*calls)
        await room.ping()
        state = {name: getattr(room, name) for name in ATTRIBUTES}
        state["board"], state["chat"] = list(room.board), [chat.text for chat in room.chat_log]
        state["race"] = room.race and [room.race.phase, room.race.ends_at, room.race.teams]
        return msgspec.json.decode(msgspec.json.encode({"outcomes": outcomes, **state}))


async def _outcome(call):
    try:
        return (await call).type
    except SweeproomError as error:
        return getattr(error, "code", type(error).__name__.lower())


@asynccontextmanager
async def python_seat(link):
    async with AsyncExitStack() as stack:
        yield PythonSeat(asyncio.create_task(stack.enter_async_context(sweeproom.connect(link))))


class NodeSeat:
    def __init__(self, script):
        self._script = script

    def __getattr__(self, command):
        async def run(*arguments):
            self._script.tell([command, *arguments])
            return await self._script.printed()

        return run


@asynccontextmanager
async def node_seat(link):
    async with node(Path(__file__).with_name("seat.mjs"), link, *ATTRIBUTES) as script:
        yield NodeSeat(script)
