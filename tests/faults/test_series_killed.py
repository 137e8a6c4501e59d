"""A whole event runs by itself, though racers come and go and its server dies."""

import asyncio

import pytest

from tests.support.races import SEEDED, dig, table_from, table_of, until_opened, until_phase

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

EVENT = {**SEEDED, "countdown": 0.2, "series": {"races": 5, "pause": 0.7, "final": 4}}


async def run_event(nodes, kill, racers):
    """`kill` ends a server, and gives those that serve afterwards."""
    room = await nodes[0].room(**EVENT)
    await room.post("role", room.token, role="spectator")

    async def seated(tokens):
        joining = (room.on(nodes[n % len(nodes)]).join(each) for n, each in enumerate(tokens))
        return list(await asyncio.gather(*joining))

    players = await seated([None] * racers)
    await room.post("start", room.token)
    for round in range(1, 7):
        await asyncio.gather(*(until_opened(each, round) for each in players))
        if round == 1:  # one reloads
            await dig(players[0], 2)
            await players[0].socket.close()
            players[0] = await room.on(nodes[-1]).join(players[0].token)
        if round == 2:  # one comes late
            late = await room.on(nodes[0]).join()
        if round == 4:
            await asyncio.gather(*(dig(each, 1) for each in players))
            nodes = await kill()
            players = await seated([each.token for each in players])
        *others, last = players
        for group in (others[:4], others[4:]):  # a tie for fourth place would add a finalist
            await asyncio.gather(*map(dig, group))
        await dig(last)
        series = (await until_phase(last, "over"))["series"]
        players = [each for each in players if each.id in (series["finalists"] or [each.id])]
        if round == 2:  # and one closes the tab
            await players.pop().socket.close()
            players.append(late)
        if round == 3:
            nodes = await kill()
            players = await seated([each.token for each in players])

    ending = (await nodes[0].http("GET", f"/api/rooms/{room.id}/series")).json()
    assert (ending["phase"], ending["rounds"]) == ("over", [1, 2, 3, 4, 5, 6])
    assert [len(race) for race in ending["results"]] == [racers] * 5 + [4]
    assert {team["reason"] for race in ending["results"] for team in race} == {"cleared"}
    assert table_of(ending) == table_of(series) == table_from(ending["results"], heats=5)


async def test_thirty_racers_and_a_server_that_is_killed_in_a_pause_and_in_a_race(process):
    async def kill():
        process.kill()
        await process.start()
        return [process]

    await process.start()
    await run_event([process], kill, racers=30)
    assert process.log == ""


async def test_racers_on_three_nodes_of_which_two_die(cluster):
    nodes = list(await cluster.start())

    async def kill():
        nodes.pop().kill()
        return nodes

    await run_event(nodes, kill, racers=9)
