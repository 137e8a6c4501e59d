import asyncio
import json

import pytest

from sweeproom import connect_world, create_world, events
from tests.cli.test_bot import bot
from tests.support.processes import run


async def next_move(world):
    async with asyncio.timeout(30):
        return await anext(e async for e in world if isinstance(e, events.WorldUpdate))


@pytest.mark.anyio
async def test_it_clears_sectors_of_a_new_world_without_a_mistake(sweeproom_server):
    flags = ["--world", "--density", 0.24, "--freeze", 600, "--seed", 1, "--json"]
    made = json.loads(run("new", "--server", sweeproom_server.url, *flags).stdout)
    done = run("bot", made["url"], "--fast", "--sectors", 8)
    assert done.returncode == 0, done.stderr
    async with connect_world(made["url"], token=made["token"]) as host:
        assert (host.is_host, host.density, host.freeze) == (True, 0.24, 600)
        assert (await host.totals()).cleared == done.stdout.count(f"{made['url']}#") >= 8
        assert (await host.cells(-128, -128, 256, 256)).find("X") == []


@pytest.mark.anyio
async def test_it_plays_on_after_a_restart_and_keeps_away_from_a_person(sweeproom_server):
    link = await create_world(sweeproom_server.url, seed=1)
    async with connect_world(link, size=256) as ada:
        with bot(link, "--pace", "0.005"):
            await next_move(ada)
            sweeproom_server.restart()
            await anext(e async for e in ada if isinstance(e, events.WorldWelcome))
            for _ in range(150):  # so that there is room for both
                last = await next_move(ada)

            await ada.point(last.row, last.col)
            await anext(e async for e in ada if isinstance(e, events.Point))
            moves = [await next_move(ada) for _ in range(40)]
            on_their_way = 2
            for move in moves[on_their_way:]:
                assert max(abs(move.row - last.row), abs(move.col - last.col)) > 5
            assert not any(move.frozen_until for move in moves)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "http://127.0.0.1:1/w/land"], "browser"),
        (["bot", "http://127.0.0.1:1/w/land", "--guess"], "--guess"),
        (["bot", "http://127.0.0.1:1/w/land?watch=1"], "for watching"),
        (["bot", "http://127.0.0.1:1/r/demo", "--sectors", 1], "--sectors"),
        (["new", "--server", "http://127.0.0.1:1", "--world", "--lives", 0], "--lives"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    done = run(*arguments)
    assert done.returncode
    assert cause in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr
