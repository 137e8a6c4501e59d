"""The part of a store's fixture that is not co-op: races, bots, the daily table and worlds."""

import asyncio
from unittest.mock import patch

from sweeproom.refusal import Refusal
from sweeproom.rules.board.days import FASTEST_WIN
from tests.support.people import new_player
from tests.support.races import MINES, RACE, SAFE, SEEDED, dig, until_opened, until_phase
from tests.support.winning import clear_board
from tests.support.world_tabs import KnownWorld


async def race(server, id):
    """One race that has ended, and one that is still running."""
    rules = {"listed": True, "title": "Den", "teams": 2, "countdown": 0, "freeze": 0.01}
    room = await server.room(id=id, **RACE, **rules, lives=2)
    host, ada = await room.host(name="Hal"), await room.join(name="Ada")
    await host.ask("start")
    await until_phase(ada, "running")
    await ada.reveal(*MINES[0])
    while (await ada.expect("race"))["teams"][1]["frozen_until"]:
        pass
    await ada.reveal(*MINES[1])
    for cell in SAFE:
        await host.reveal(*cell)

    await host.ask("restart", settings={"board": RACE["board"], "start": RACE["start"]})
    await host.ask("start")
    await until_phase(host, "running")
    await host.reveal(*SAFE[0])
    path = f"/api/rooms/{id}"
    await server.http("POST", f"{path}/transfers", room.token)
    code = (await server.http("POST", f"{path}/transfers", ada.token)).json()["code"]
    moved = (await server.http("POST", f"{path}/transfers/redeem", json={"code": code})).json()
    return [
        (path, room.token),
        (path, moved["token"]),
        (f"{path}/rounds/1", None),
        (f"{path}/rounds/1/moves?team=t2", None),
    ]


async def series(server, id):
    """Before its final. One racer was left out, one has left, and one has a new seat."""
    rules = {"countdown": 0, "cutoff": 0, "series": {"races": 2, "pause": 86_400, "final": 2}}
    room, ada = await server.room(id=id, **SEEDED, **rules), await new_player(server, "Ada")
    host, first_seat, away = await room.host(name="Hal"), await ada.join(room), await room.join()
    await room.join(name="Idle")
    for round, winner in enumerate((first_seat, host), 1):
        await host.ask("start")
        await until_opened(winner, round)
        await dig(winner)
        await until_phase(host, "over")
        await away.socket.close()
        while round == 1 and (await host.expect("player"))["player"]["online"]:
            pass
    await first_seat.ask("leave")
    await ada.join(room)
    return [(f"/api/rooms/{id}", room.token), (f"/api/rooms/{id}/series", None)]


async def held_up(server):
    """A ladder in which a racer was away for too long, and whose next race could not start."""
    room = await server.room(
        id="held-up", **SEEDED, countdown=0, series={"races": None, "pause": 0}
    )
    host, away = await room.host(), await room.join()
    await host.ask("start")
    await until_opened(host, 1)
    await dig(host)
    busy = Refusal("unavailable", "The server is busy.", retry_after=86_400)
    with (
        patch("sweeproom.modes.race.absence.AWAY_SECONDS", 0),
        patch("sweeproom.modes.rounds.mode.reserve_boards", side_effect=busy),
    ):
        await away.socket.close()
        ended = await until_phase(host, "over")
        assert (await host.expect("race"))["series"]["next_at"] > ended["series"]["next_at"]
    return [("/api/rooms/held-up", None), ("/api/rooms/held-up/series", None)]


async def with_a_bot(server):
    room = await server.room(id="with-a-bot")
    await server.http("POST", "/api/rooms/with-a-bot/bots", room.token)
    return [("/api/rooms/with-a-bot", None)]


async def daily(server, admin):
    for id in ("daily-removed", "daily-kept"):
        room = await (await new_player(server, id)).room(id=id, daily=True)
        player = await room.host()
        await player.ask("start")
        await until_phase(player, "running")
        await asyncio.sleep(FASTEST_WIN / 1000)
        await clear_board(room, room.token)
    while len((table := (await server.http("GET", "/api/daily")).json())["results"]) < 2:
        pass
    (id,) = (result["id"] for result in table["results"] if result["names"] == ["daily-removed"])
    await server.http("DELETE", f"/api/admin/daily/{table['date']}/{id}", admin)
    return [(f"/api/daily?date={table['date']}", None), ("/api/rooms/daily-kept", room.token)]


async def modes_to_save(server, admin):
    """These go idle afterwards, into snapshots. Returns a world, and what to ask for as whom."""
    world = await KnownWorld.create(server, id="commons", freeze=0.001)
    await world.clear(await world.join(world.token, name="Hal"), [(0, 0), (0, -1)])
    asked = [*await race(server, "raced"), *await series(server, "series")]
    return world, [*asked, *await daily(server, admin)]


async def modes_in_the_log(server, world):
    ada = await world.join(name="Ada")
    await world.clear(ada, [(-1, 0)], cleared=[(0, 0)], share=0.5)
    await ada.ask("chat", text="after the snapshot")
    await ada.reveal(*(await world.in_reach((8, 16), mine=True))[0])
    area = "row=-32&col=-32&rows=64&cols=64"
    of_world = [(f"/api/worlds/commons{to}", None) for to in ("", f"/cells?{area}", f"/map?{area}")]
    asked = [*await race(server, "raced-log"), *await series(server, "series-log")]
    return [*of_world, *asked, *await held_up(server), *await with_a_bot(server)]
