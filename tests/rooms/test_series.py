"""A series on a real server: its results, its spreadsheet, and races that start by themselves."""

import csv

import pytest

from sweeproom.modes.rounds import state
from sweeproom.modes.rounds.history import series_results
from tests.support.players import until
from tests.support.races import (
    SEEDED,
    column,
    dig,
    of_type,
    table_from,
    table_of,
    until_opened,
    until_phase,
)
from tests.support.servers import run_controlled

pytestmark = pytest.mark.anyio

AT_ONCE = {**SEEDED, "countdown": 0, "cutoff": 0}


async def results_of(room, token=None):
    return (await room.server.http("GET", f"/api/rooms/{room.id}/series", token)).json()


async def win(host, winner, round):
    await host.ask("start")
    await until_opened(winner, round)
    await dig(winner)
    return await until_phase(host, "over")


async def unload(server):
    await server.hang_up()
    await until(lambda: not server.context.registry.rooms)


async def test_results_outlast_their_rounds_and_a_ladder_keeps_its_last(
    serve, store_address, monkeypatch
):
    monkeypatch.setattr(state, "RESULTS_KEPT", 3)
    monkeypatch.setattr(series_results, "RESULTS_KEPT", 3)
    server = serve(store=store_address, keep_rounds=0, idle_seconds=0.05)
    room, standings, token = await server.room(**AT_ONCE, series={"races": None}), [], None
    for round in range(1, 7):
        ada, bo = await room.host(), await room.join(token)
        token, race = bo.token, await win(ada, bo if round % 3 else ada, round)
        ended = await server.http("GET", f"/api/rooms/{room.id}/rounds/{round}")
        standings.append(ended.json()["standings"])
        if round % 2:
            await unload(server)
        kept = await results_of(room)
        assert kept["results"] == standings[-3:]
        assert (kept["first"], kept["rounds"][-1]) == (max(round - 2, 1), round)
        assert race["series"].items() <= kept.items()
    assert table_of(kept) == table_from(standings, is_ladder=True)
    assert (await server.http("GET", f"/api/rooms/{room.id}/rounds/1")).status_code == 404

    await ada.ask("restart", settings={"series": {}})
    await win(ada, ada, 7)
    await unload(server)
    assert (await results_of(room))["rounds"] == [7]
    await room.post("restart", room.token, settings={"series": None})
    assert (await results_of(room))["code"] == "not_found"


async def test_the_spreadsheet_has_a_column_for_each_race_and_names_as_text(serve):
    room = await serve().room(**AT_ONCE, series={"races": 2, "final": 2})
    ada, bo = await room.host(name='Zoë "💣", Jr'), await room.join(name="=1+1")
    await win(ada, ada, 1)
    await room.join(name="007")
    await win(ada, bo, 2)
    await win(ada, ada, 3)
    await ada.ask("lock", closed=True)
    path = f"/api/rooms/{room.id}/series.csv"
    assert (await room.server.http("GET", path)).status_code == 403
    reply = await room.server.http("GET", path, room.token)
    assert reply.headers["content-type"] == "text/csv; charset=utf-8"
    assert reply.content.startswith(b"\xef\xbb\xbf")
    assert ',"\'007",' in reply.text
    rows = list(csv.reader(reply.content.decode("utf-8-sig").splitlines()))
    times = [str(row["time"] / 1000) for row in (await results_of(room, room.token))["table"]]
    assert rows == [
        [
            "rank",
            "team",
            "names",
            "points",
            "played",
            "wins",
            "seconds",
            "race 1",
            "race 2",
            "final",
        ],
        ["1", "p1", 'Zoë "💣", Jr', "2", "2", "1", times[0], "2", "0", "1"],
        ["2", "p2", "'=1+1", "3", "2", "1", times[1], "0", "3", "2"],
        ["3", "p3", "'007", "0", "1", "0", "0.0", "", "0", ""],
    ]


@pytest.mark.parametrize("pause", [0, None])
async def test_the_next_race_waits_for_its_no_guess_board(serve, solver_gate, pause):
    settings = {"mode": "race", "preset": "beginner", "no_guess": True, "countdown": 0}
    room = await serve().room(**settings, series={"pause": pause})
    ada, bo = await room.host(), await room.join()
    await ada.ask("start")
    await until_opened(ada, 1)
    solver_gate.clear()
    await ada.ask("finish")
    if pause is None:
        await ada.send("start", round=1, id="next")
    await bo.expect("laying")
    solver_gate.set()
    await until_opened(bo, 2)
    await ada.catch_up()
    assert [race["phase"] for race in of_type(ada, "race")].count("countdown") == 2
    assert of_type(ada, "error") == []


async def test_a_race_that_everyone_has_left_ends_with_no_visit(serve):
    server = serve(run_controlled)
    room = await server.room(**AT_ONCE)
    ada, _ = await room.host(), await room.join()
    await ada.ask("start")
    await until_opened(ada, 1)
    await server.hang_up()
    while any(seat["online"] for seat in (await room.look())["players"]):
        pass
    server.controls.advance(61)
    assert column((await room.look())["race"], "reason") == {"p1": "away", "p2": "away"}
