"""Races on real servers: secrecy, history, and several nodes."""

import pytest

from tests.support.players import until
from tests.support.races import MINES, OPENED, RACE, SAFE, TRACK, column, of_type, until_phase
from tests.support.servers import run_controlled

pytestmark = pytest.mark.anyio

TIMES = {"now", "at", "started_at", "ended_at", "starts_at", "ends_at"}
ROUTES = ["", "/boards", "/rounds", "/rounds/1", "/rounds/1/moves?team=t1", "/rounds/1/board"]


async def get(room, path, token=None):
    return await room.server.http("GET", f"/api/rooms/{room.id}{path}", token)


def without_standings(value):
    """Nor the times, nor what is new in every room: its id, tokens and the ids of requests."""
    if isinstance(value, list):
        return [without_standings(each) for each in value if not is_standings(each)]
    if isinstance(value, dict):
        unlike = TIMES | {"race", "room", "token"} | ({"id"} if "type" in value else set())
        return {key: without_standings(each) for key, each in value.items() if key not in unlike}
    return value


def is_standings(message):
    return isinstance(message, dict) and message.get("type") == "race"


async def test_nothing_but_the_standings_tells_how_another_team_has_moved(server):
    async def seen_by_others(moves):
        room = await server.room(**RACE, teams=2, countdown=0, freeze=0, lives=2, hints=True)
        mover, rival = await room.host(cursors=1), await room.join(cursors=1)
        mate, spectator = await room.join(cursors=1), await room.join(watch=1, cursors=1)
        await mover.ask("start")
        await until_phase(mover, "running")
        for type, row, col in moves:
            await mover.send("cursor", row=row, col=col)
            await mover.ask("point", row=row, col=col)
            assert (await mover.ask("hint"))["type"] == "hint"
            assert (await mover.ask(type, row=row, col=col))["type"] == "update"
        await mate.expect("cursors")
        await rival.reveal(0, 0)  # an `ack`
        await rival.ask("hint")
        await rival.reveal(*SAFE[3])
        others = [
            rival,
            spectator,
            await room.join(cursors=1),
            await room.join(rival.token, cursors=1),
        ]
        for other in others:
            await other.ask("follow", team="t1")
        answers = [
            await get(room, path, token)
            for path in ROUTES
            for token in (None, rival.token, spectator.token)
        ]
        answers += [await room.post(type, row=2, col=0) for type in ("reveal", "cursor", "point")]
        assert {a.json()["code"] for a in answers if "rounds/1" in a.url.path} == {
            "round_unfinished"
        }
        assert (await get(room, "", mate.token)).json()["board"] == mover.board != OPENED
        for other in others:
            await other.catch_up()
        return without_standings([[o.heard for o in others], [a.json() for a in answers]])

    calm = [("reveal", *SAFE[0])]
    wild = [("flag", *SAFE[1]), ("reveal", *SAFE[4]), *(("reveal", *mine) for mine in MINES[:2])]
    assert await seen_by_others(calm) == await seen_by_others(wild)


async def test_an_ended_race_has_standings_and_each_teams_moves(server):
    room = await server.room(**RACE, teams=3, countdown=0)
    await room.post("role", room.token, role="spectator")
    await room.post("lock", room.token, closed=True)
    path, racers = f"/api/rooms/{room.id}/seats", []
    for wanted in ({"name": "Ada", "team": "t2"}, {"name": "Bo"}):
        given = await server.http("POST", path, room.token, json=wanted)
        assert given.status_code == 201
        racers.append(await room.join(given.json()["token"]))
    ada, bo = racers
    for token, team, status in ((ada.token, None, 403), (room.token, "t9", 400)):
        refused = await server.http("POST", path, token, json={"name": "Cy", "team": team})
        assert refused.status_code == status
    await room.post("start", room.token)
    await until_phase(bo, "running")
    await bo.flag(*SAFE[0])
    await bo.reveal(*MINES[0])
    for cell in SAFE:
        reply = await room.post("reveal", ada.token, row=cell[0], col=cell[1])
    assert reply.json()["status"] == "won"
    await until_phase(ada, "over")

    ended = (await get(room, "/rounds/1", ada.token)).json()
    assert (ended["status"], ended["board"], ended["start"]) == ("won", TRACK, [0, 0])
    standings = [(each["team"], each["names"], each["rank"]) for each in ended["standings"]]
    assert standings == [("t2", ["Ada"], 1), ("t1", ["Bo"], 2)]
    tallies = [(each["moves"], each["opened"], each["wrong_flags"]) for each in ended["players"]]
    assert tallies == [(7, 7, 0), (2, 0, 1)]
    assert [(hit["team"], hit["cause"]) for hit in ended["post_mortem"]] == [("t1", "wrong_flag")]
    for query, player in (("", ada), ("?team=t1", bo)):
        moves = (await get(room, f"/rounds/1/moves{query}", ada.token)).json()["moves"]
        assert moves == of_type(player, "update")
    assert (await get(room, "/rounds/1/moves?team=t3", ada.token)).json()["field"] == "team"
    boards = (await get(room, "/boards", bo.token)).json()["boards"]
    assert [each["board"] for each in boards[:2]] == [bo.board, ada.board]


async def test_a_no_guess_race_opens_on_a_zero(serve):
    room = await serve().room(mode="race", preset="expert", no_guess=True, countdown=0)
    ada, bo = await room.host(), await room.join()
    await ada.send("start")
    assert (await ada.ask("start"))["code"] == "stale"
    opening = await bo.expect("update")
    assert bo.board[opening["row"]][opening["col"]] == "0"
    assert (await ada.ask("restart"))["round"] == 2
    assert (await get(room, "/rounds/1")).json()["status"] == "abandoned"


async def test_progress_is_told_at_most_four_times_a_second_and_never_lost(serve):
    room = await serve().room(**RACE, countdown=0)
    ada, bo = await room.host(), await room.join()
    await ada.ask("start")
    await until_phase(bo, "running")
    before = len(of_type(bo, "race"))
    first, *_, last = [await ada.reveal(*cell) for cell in SAFE[:-1]]
    while column(await bo.expect("race"), "left")["p1"] > 1:
        pass
    assert len(of_type(bo, "race")) - before <= 2 + (last["at"] - first["at"]) // 250


async def test_teams_span_nodes_and_keep_their_talk(two_nodes):
    here, there = await two_nodes(**RACE, teams=2, countdown=0.05, hints=True)
    ada = await here.host(cursors=1)
    rival, mate = await there.join(cursors=1), await there.join(cursors=1)
    await ada.ask("start")
    await until_phase(ada, "running")
    await ada.ask("point", row=1, col=1)
    await ada.ask("hint")
    await ada.reveal(*SAFE[0])
    await ada.send("cursor", row=1, col=1)
    await mate.expect("cursors")
    await mate.catch_up()
    await rival.catch_up()
    private = {"point", "hint", "cursors"}
    assert private <= {message["type"] for message in mate.heard}
    assert private.isdisjoint(message["type"] for message in rival.heard)
    assert (mate.board, rival.board) == (ada.board, OPENED)


async def test_deadlines_pass_while_the_room_is_out_of_memory(serve):
    ended = []
    server = serve(run_controlled, idle_seconds=1, on_round_end=lambda _, s: ended.append(s))
    room = await server.room(**RACE, countdown=30, time_limit=60)
    race = (await room.post("start", room.token)).json()
    server.controls.advance(5)
    await server.until_metric("rooms", 0)
    server.controls.advance(1000)
    view = await room.look()
    assert (view["started_at"], view["ended_at"]) == (race["starts_at"], race["ends_at"])
    (summary,) = await until(lambda: ended)
    assert (summary.status, summary.standings[0].left) == ("lost", len(SAFE))
