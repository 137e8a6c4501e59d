import asyncio

import pytest

from sweeproom import connect, create_room, errors, sync
from tests.sdk.test_races import RACE, clear
from tests.support.relay import relay

pytestmark = pytest.mark.anyio

# Nobody moves, so no board matters, except that it be too big to be won by its opening.
BY_ITSELF = {"mode": "race", "seed": 1, "countdown": 0, "series": {"races": 3, "pause": 0}}


async def test_a_series_from_its_first_race_to_a_final_and_a_spreadsheet(sweeproom_server):
    link = await create_room(sweeproom_server.url, **RACE, countdown=0, cutoff=60)
    async with (
        connect(link, name="Ada") as ada,
        connect(link, name="Bo") as bo,
        connect(link, name="Cy") as cy,
    ):
        with pytest.raises(ValueError, match="no series"):
            await ada.wait_for_series()
        await ada.restart(series={"races": 2, "final": 2})
        end = asyncio.create_task(cy.wait_for_series())
        for first, second in ((ada, bo), (ada, bo), (bo, ada)):
            await ada.restart(**RACE)
            await ada.start()
            for racer in (first, second):
                await racer.wait_to_move()
                await clear(racer)
            await ada.ping()
            if ada.series.phase == "heats":
                race = await ada.finish()
                assert [team.reason for team in race.teams] == ["cleared", "cleared", "ended"]

        table = [(row.names, row.points, row.final) for row in (await end).table]
        assert table == [(["Bo"], 4, 1), (["Ada"], 6, 2), (["Cy"], 0, None)]
        assert (cy.standing, cy.may_move, (await cy.wait_for_finish()).phase) == (
            None,
            False,
            "over",
        )
        assert [len(race) for race in (await cy.series_results()).results] == [3, 3, 2]
        assert (
            (await cy.series_csv()).decode("utf-8-sig").splitlines()[1].startswith('1,"p2","Bo",4,')
        )


def test_a_slow_script_neither_sits_out_the_next_race_nor_moves_in_it(sweeproom_server):
    link = sync.create_room(sweeproom_server.url, **BY_ITSELF)
    with sync.connect(link) as host, sync.connect(link) as slow:
        host.start()
        first = slow.wait_to_move()
        host.finish()
        slow.wait_until(lambda: slow.round > first and slow.may_move)
        with pytest.raises(errors.Stale):
            slow.reveal(0, 0, round=first)
        assert slow.wait_for_finish(5).series.race == 1
        assert (slow.wait_to_move(), slow.series.race) == (first + 1, 2)


async def test_a_finish_that_was_missed_while_reconnecting_is_looked_up(sweeproom_server):
    link = await create_room(sweeproom_server.url, **BY_ITSELF)
    async with (
        relay(sweeproom_server) as network,
        connect(link) as ada,
        connect(f"{network.url}/r/{link.id}") as bo,
    ):
        await ada.start()
        finish = asyncio.create_task(bo.wait_for_finish(round=await bo.wait_to_move()))
        network.swallow("down")
        await ada.finish()
        await ada.wait_to_move()
        network.cut()
        assert [team.reason for team in (await finish).teams] == ["ended"] * 2


@pytest.mark.parametrize("lost", ["up", "down"])
async def test_a_finish_or_a_next_start_with_no_reply_is_done_once(sweeproom_server, lost):
    link = await create_room(sweeproom_server.url, **BY_ITSELF | {"series": {}})
    async with (
        relay(sweeproom_server) as network,
        connect(f"{network.url}/r/{link.id}", token=link.token) as ada,
        connect(link.url) as bo,
    ):
        await ada.start()
        await ada.wait_to_move()
        for call, number, has_landed in (
            (ada.finish, 1, lambda: bo.over),
            (ada.start, 2, lambda: bo.round == 2),
        ):
            network.swallow(lost)
            reply = asyncio.ensure_future(call())
            await (bo.wait_until(has_landed) if lost == "down" else bo.ping())
            network.cut()
            assert (await reply).series.race == number
            await bo.wait_until(has_landed)
