"""A server or a node dies at each of a race's deadlines."""

import pytest

from tests.support.races import MINES, RACE, SAFE, column, of_type, until_phase
from tests.support.servers import Room

pytestmark = [pytest.mark.anyio, pytest.mark.slow]


async def at_each_deadline(server):
    """Three races: in the countdown, in a freeze and just before the limit. Each then runs out."""
    settings = [
        {"countdown": 1.5, "time_limit": 0.5},
        {"countdown": 0, "freeze": 1.5, "time_limit": 3},
        {"countdown": 0, "time_limit": 1.5},
    ]
    races = []
    for each in settings:
        room = await server.room(**RACE, **each, lives=3)
        races.append((room, await room.host(), await room.join()))
    return races


async def begin(races):
    started = [await ada.ask("start") for _, ada, _ in races]
    await races[1][1].reveal(*MINES[0])
    await races[2][2].reveal(*SAFE[0])
    return started


async def check_result(room, started, ada, bo):
    """The race has kept its times, and all that the racers were told. Returns its last state."""
    watcher = await room.join(watch=1)
    race = watcher.welcome["race"]
    if race["phase"] != "over":
        race = await until_phase(watcher, "over")
    assert (race["starts_at"], race["ends_at"]) == (started["starts_at"], started["ends_at"])
    assert set(column(race, "frozen_until").values()) == {None}
    path = f"/api/rooms/{room.id}/rounds"
    assert len((await room.server.http("GET", path)).json()["rounds"]) == 1
    for player in (ada, bo):
        moves = (await room.server.http("GET", f"{path}/1/moves?team={player.id}")).json()["moves"]
        told = of_type(player, "update")
        assert moves[: len(told)] == told
        assert [move["at"] for move in moves if move["row"] == 0] == [started["starts_at"]]
    return race["teams"]


async def test_a_kill_moves_no_deadline_and_repeats_none(process):
    await process.start("--no-rate-limits")
    races = await at_each_deadline(process)
    started = await begin(races)
    process.kill()
    await process.start("--no-rate-limits")
    for (room, *racers), race in zip(races, started, strict=True):
        await check_result(room, race, *racers)
    assert process.log == ""


async def test_the_other_nodes_agree_on_one_opening_and_one_ending(cluster):
    doomed, *others = await cluster.start()
    races = await at_each_deadline(doomed)
    views = [[Room(node, room.id, None) for node in others] for room, _, _ in races]
    tabs = [
        [await view.join(bo.token) for view in both]
        for both, (_, _, bo) in zip(views, races, strict=True)
    ]
    started = await begin(races)
    doomed.kill()
    for (_, *racers), both, pair, race in zip(races, views, tabs, started, strict=True):
        endings = [(await until_phase(tab, "over"))["teams"] for tab in pair]
        assert [await check_result(view, race, *racers) for view in both] == endings
        assert endings[0] == endings[1]
        for tab in pair:
            await tab.catch_up()
            assert [update["row"] for update in of_type(tab, "update")].count(0) == 1
            assert [told["phase"] for told in of_type(tab, "race")].count("over") == 1
