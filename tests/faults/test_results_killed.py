"""A hundred kills, each aimed at the end of a round of the daily board."""

import asyncio
import random
import time

import pytest

from sweeproom.rules.board.days import FASTEST_WIN
from sweeproom.solver import Solver
from tests.support.forking import forking
from tests.support.people import new_player
from tests.support.players import PATIENCE
from tests.support.races import until_phase

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

KILLS = 100
ADMIN = "a-long-enough-admin-token"


async def winning_moves(server):
    seat = await (await server.room(daily=True)).host()
    await seat.ask("start")
    await until_phase(seat, "running")
    moves = []
    while seat.mirror["status"] == "playing":
        for cell in Solver(seat.board, 40).certain().safe:
            if (await seat.reveal(*cell))["type"] == "update":
                moves.append(cell)
    return seat.welcome["settings"]["daily"], moves


async def all_but_won(player, day, moves):
    room = await player.room(daily=True, date=day)
    seat = await player.join(room)
    opens_at = (await seat.ask("start"))["starts_at"]
    await until_phase(seat, "running")
    for row, col in moves[:-1]:
        await seat.send("reveal", row=row, col=col)
    await seat.catch_up()
    return room, opens_at


@pytest.mark.timeout(300)
@pytest.mark.parametrize("nodes", [1, 2])
async def test_each_result_arrives_once_with_no_visit_to_its_room(tmp_path, redis_url, nodes):
    store = redis_url if nodes > 1 else str(tmp_path / "rooms.db")
    options, rng = {"store": store, "no_rate_limits": True, "admin_token": ADMIN}, random.Random(1)
    with forking(calls := tmp_path / "calls") as start:
        servers = [await start(**options) for _ in range(nodes)]
        players = [await new_player(servers[0], f"n{number}") for number in range(KILLS)]
        day, moves = await winning_moves(servers[0])
        games = await asyncio.gather(*(all_but_won(each, day, moves) for each in players))
        await servers[0].hang_up()
        # The game's own rule, by the clock that the servers share with this test.
        await asyncio.sleep((max(at for _, at in games) + FASTEST_WIN) / 1000 - time.time())

        acknowledged = set()
        for player, (room, _) in zip(players, games, strict=True):
            if len(servers) < nodes:
                servers.append(await start(**options))
            server = servers.pop(0)
            seat = await player.on(server).join(room)
            last = asyncio.create_task(seat.reveal(*moves[-1]))
            await asyncio.wait([last], timeout=rng.choice([PATIENCE, rng.uniform(0, 0.004)]))
            time.sleep(rng.choice([0, rng.uniform(0, 0.01)]))
            server.kill()
            if isinstance((await asyncio.gather(last, return_exceptions=True))[0], dict):
                acknowledged.add(room.id)
            await server.hang_up()

        server = servers[0] if servers else await start(**options)
        async with asyncio.timeout(PATIENCE):
            while (await server.http("GET", "/api/admin/status", ADMIN)).json()["unreported"]:
                await asyncio.sleep(0.05)
        hooked = {tuple(line.split()) for line in calls.read_text().splitlines()}
        table = (await server.http("GET", f"/api/daily?date={day}")).json()["results"]
        histories = [await player.on(server).games() for player in players]

        won = []
        for player, history, (room, _) in zip(players, histories, games, strict=True):
            is_won = (await room.on(player.on(server)).look())["status"] == "won"
            assert is_won or room.id not in acknowledged
            assert [(game["room"], game["status"]) for game in history] == [
                (room.id, "won")
            ] * is_won
            assert [id for at, id in hooked if at == room.id] == [game["id"] for game in history]
            won += [player.name] * is_won
        assert acknowledged
        assert sorted(name for row in table for name in row["names"]) == sorted(won)
