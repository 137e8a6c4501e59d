"""One address gets a share of the server's memory and time, and never all of it."""

import asyncio
import signal
import threading
from random import Random

import pytest

from sweeproom.modes.rounds.codec import codec
from sweeproom.modes.rounds.history import round_log
from sweeproom.rules.board.round import Round
from tests.support.players import until
from tests.support.races import until_phase
from tests.support.servers import Forwarded, run_controlled
from tests.support.worlds import World, build_land

pytestmark = pytest.mark.anyio

SMALL_SERVER = {"max_loaded_cells": 1_000_000, "max_cells": 100_000}
STRIPES = ["HH" * 60, "MM" * 60] * 60  # too big for the event loop, and each dig opens one cell


def two_visitors(server):
    return Forwarded(server, "192.0.2.66"), Forwarded(server, "192.0.2.1")


async def refusal_of(game):
    return (await (await game.knock()).next()).get("code")


# Memory.


@pytest.mark.parametrize("side", [9, 300])
async def test_an_address_holds_a_quarter_of_the_memory(serve, side):
    server = serve(**SMALL_SERVER)
    eve, ada = two_visitors(server)
    held = 0
    while not (code := await refusal_of(await eve.room(rows=side, cols=side, mines=9))):
        held += 1
    assert (code, held) == ("rate_limited", 25 if side == 9 else 2)
    assert await refusal_of(await ada.room(rows=300, cols=300, mines=9)) is None
    await server.hang_up()
    await server.until_metric("connections", 0)
    assert await refusal_of(await eve.room(rows=side, cols=side, mines=9)) is None


async def test_one_board_may_be_bigger_than_a_share(serve):
    server = serve(max_loaded_cells=200_000, max_cells=100_000)
    assert await refusal_of(await server.room(rows=300, cols=300, mines=9)) is None


async def test_a_visitor_past_their_share_cannot_keep_a_room_from_loading(serve):
    server = serve(**SMALL_SERVER)
    eve, ada = two_visitors(server)
    while not await refusal_of(await eve.room()):
        pass
    room = await ada.room()
    for _ in range(3):  # the room is in the store at first, and then at rest
        replies = await asyncio.gather(*(room.on(who).look() for who in [eve] * 4 + [ada]))
        assert replies[-1]["rows"] == 16


async def test_a_restart_and_a_start_are_paid_by_whoever_asks(serve):
    server = serve(**SMALL_SERVER)
    eve, ada = two_visitors(server)
    race = await ada.room(mode="race", teams=10, rows=100, cols=100, mines=999)
    await race.join()
    for _ in range(2):
        await (await eve.room(rows=300, cols=300, mines=9)).join()
    stand_in = await race.on(eve).join()
    assert (await stand_in.ask("start"))["code"] == "rate_limited"
    big = {"mode": "coop", "rows": 300, "cols": 300, "mines": 9}
    assert (await stand_in.ask("restart", settings=big))["code"] == "rate_limited"
    assert (await (await race.host()).ask("start"))["phase"] == "countdown"
    assert await server.metric("loaded_cells") == 2 * 90_000 + 10 * 10_000


async def test_empty_race_lobbies_count_as_the_one_board_that_they_hold(serve):
    server = serve(rooms_per_minute=200)
    eve, ada = two_visitors(server)
    for _ in range(195):
        await (await eve.room(mode="race", rows=100, cols=100, mines=999)).join()
    assert await server.metric("loaded_cells") == 195 * 10_000
    assert (await (await (await ada.room(mode="race")).host()).ask("start"))["type"] == "race"


async def test_a_tall_board_and_a_crowd_count_for_what_they_take(serve):
    server = serve()
    room = await server.room(rows=4096, cols=1, mines=9)
    for _ in range(39):
        await room.join()
    assert await server.metric("loaded_cells") == 4096 * 32 + 10 * 200


async def test_views_of_played_land_stay_within_a_share(serve, tmp_path):
    await build_land(file := str(tmp_path / "rooms.db"), "big", side=48)
    server = serve(store=file, **SMALL_SERVER)
    eve, ada = two_visitors(server)
    viewers = [await World(eve, "big").join(view=None) for _ in range(9)]
    replies, most = [], 0
    for number, viewer in enumerate(viewers):
        replies.append(await viewer.view(number // 3 * 256, number % 3 * 256, 242, 242))
        most = max(most, await server.metric("loaded_cells"))
    assert (replies[0]["type"], replies[-1]["code"]) == ("view", "rate_limited")
    assert most <= 250_000
    assert await refusal_of(await ada.room(rows=300, cols=300, mines=9)) is None
    bo = Forwarded(server, "192.0.2.2")
    assert len((await World(bo, "big").join(view=(256, 256, 242, 242))).cells) == 242 * 242

    await server.hang_up()
    await server.until_metric("connections", 0)
    assert len((await World(eve, "big").join(view=(512, 512, 242, 242))).cells) == 242 * 242


async def test_overlapping_views_are_all_answered_while_their_world_is_short_of_memory(
    serve, tmp_path
):
    await build_land(file := str(tmp_path / "rooms.db"), "big", side=16)
    server, random = serve(store=file, **SMALL_SERVER), Random(1)
    eve, _ = two_visitors(server)
    for _ in range(23):
        await (await eve.room()).join()
    await World(eve, "big").join(view=None)
    others = [Forwarded(server, f"192.0.2.{n}") for n in range(3)]
    viewers = [await World(each, "big").join(view=None) for each in others]
    for _ in range(40):
        views = [[16 * random.randrange(at, at + 4) for at in (0, 0, 4, 4)] for _ in viewers]
        replies = await asyncio.gather(*map(lambda who, at: who.view(*at), viewers, views))
        assert [reply["type"] for reply in replies] == ["view"] * 3


async def test_a_race_that_wakes_at_its_deadline_still_counts_against_its_address(serve):
    server = serve(**SMALL_SERVER)
    eve, _ = two_visitors(server)
    room = await eve.room(mode="race", rows=200, cols=200, mines=8000, teams=2, countdown=0.2)
    host = await room.host()
    await host.ask("start")
    await host.socket.close()
    actor = server.context.registry.rooms[room.id]
    await until(lambda: actor.state.race.phase == "running")
    await until(lambda: server.context.services.memory._resting)
    assert server.context.services.memory.payer_of(room.id) == "192.0.2.66"


async def test_a_school_behind_one_address_plays_with_the_default_limits(serve):
    school = Forwarded(serve(), "192.0.2.1")
    rooms = [await school.room(preset="expert", mode=mode) for mode in ["coop", "race"] * 10]
    world = await World.create(school)
    for room in rooms:
        host, *_ = [await room.host(), *[await room.join() for _ in range(9)]]
        assert (await host.ask("restart"))["type"] == "round"
    pupils = [await world.join(view=(-40, -60, 96, 128), cursors=1) for _ in range(150)]
    assert all(pupil.cells for pupil in pupils)


# Time.


async def ended_race(visitor, teams=2, moves=0):
    settings = {"mode": "race", "start": [118, 0], "countdown": 0, "teams": teams}
    room = await visitor.room(STRIPES, **settings)
    players = [await room.host(), *[await room.join() for _ in range(teams - 1)]]
    await players[0].ask("start")
    for player in players:
        await until_phase(player, "running")
    for number in range(moves):
        for player in players:
            await player.send("reveal", row=number // 120 * 2, col=number % 120)
    for player in players:
        await player.reveal(1, 0)
    return room, players[0]


async def test_all_pages_of_all_teams_read_the_log_once(serve, monkeypatch):
    server = serve(no_rate_limits=True)
    room, _ = await ended_race(server, teams=3, moves=450)
    read, read_entry = [], codec.read_entry
    monkeypatch.setattr(
        round_log.codec, "read_entry", lambda data: read.append(data) or read_entry(data)
    )

    async def replay(team):
        moves, after = [], 0
        while after is not None:
            path = f"/api/rooms/{room.id}/rounds/1/moves?team={team}&limit=67&after={after}"
            page = (await server.http("GET", path)).json()
            moves, after = moves + page["moves"], page["next"]
        return moves

    for seat, moves in enumerate(await asyncio.gather(*map(replay, ["t1", "t2", "t3"])), 1):
        assert [move["seq"] for move in moves] == list(range(1, 453))
        assert {move["by"] for move in moves[1:]} == {f"p{seat}"}
    assert len(read) == len(set(read))


HEAVY = [
    *(("GET", f"/api/rooms/ID{path}", None) for path in ("", "/boards", "/rounds/1")),
    *(("GET", f"/api/rooms/ID/rounds/1/{path}", None) for path in ("moves", "board")),
    *(("GET", path, None) for path in ("/openapi.json", "/asyncapi.json", "/metrics")),
    ("POST", "/api/boards", b"..*\n...\n"),
    ("POST", "/api/rooms", b'{"rows": 200, "cols": 200, "mines": 9}'),
    ("POST", "/api/rooms/ID/moves", b'{"type": "ping"' + b" " * 70_000 + b"}"),
]


async def test_an_address_that_is_in_debt_is_refused_heavy_work_and_still_plays(serve):
    server = serve()
    eve, ada = two_visitors(server)
    room, host = await ended_race(eve)
    server.context.rates.owe("192.0.2.66", "milliseconds of work", 10**6)
    for method, path, body in HEAVY:
        for who, statuses in ((eve, [429]), (ada, [200, 201])):
            reply = await who.http(method, path.replace("ID", room.id), content=body)
            assert reply.status_code in statuses, path
    for type, fields in [("team", {"team": "t2"}), ("follow", {"team": "t2"}), ("restart", {})]:
        assert (await host.ask(type, **fields))["code"] == "rate_limited", type
    assert await refusal_of(room) == "rate_limited"

    player = await (await eve.room()).join()
    assert (await player.reveal(0, 0))["type"] == "update"
    assert (await player.ask("restart"))["type"] == "round"


async def test_heavy_work_runs_up_a_debt_that_time_pays(serve):
    server = serve(run_controlled, no_rate_limits=False, work_per_minute=1)
    replies = [await server.http("GET", "/asyncapi.json") for _ in range(20)]
    assert (replies[0].status_code, replies[-1].status_code) == (200, 429)
    server.controls.advance(replies[-1].json()["retry_after"])
    assert (await server.http("GET", "/asyncapi.json")).status_code == 200


async def test_a_host_pays_for_each_board_that_a_switch_of_teams_sends(serve):
    room, host = await ended_race(serve(cells_per_minute=30_000))
    await room.host()
    replies = [await host.ask("team", team=f"t{2 - turn % 2}") for turn in range(6)]
    assert [reply.get("code") for reply in replies] == [None] * 3 + ["rate_limited"] * 3


async def test_a_bystander_waits_for_no_job_of_a_busy_address(serve, monkeypatch):
    server = serve()
    eve, ada = two_visitors(server)
    players = [await (await who.room(STRIPES)).join() for who in [eve] * 5 + [ada]]
    order, release, reveal = [], threading.Event(), Round.reveal

    def held(game, row, col, **guards):
        order.append(col)
        if col < 5:
            release.wait()
        return reveal(game, row, col, **guards)

    monkeypatch.setattr(Round, "reveal", held)
    try:
        for col, player in enumerate(players):
            await player.send("reveal", row=1, col=col)  # a mine, so it may go over the whole board
        assert (await players[-1].expect("update"))["status"] == "lost"
        assert len(order) == 2
    finally:
        release.set()
    await until(lambda: len(order) == 6)


async def test_an_address_leaves_a_solver_for_the_others(serve):
    server = serve()
    eve, ada = two_visitors(server)
    *hers, bystander = [await (await who.room(["X1HHHM"])).join() for who in [eve] * 3 + [ada]]
    await bystander.ask("hint")
    (worker,) = server.context.services.solvers.workers
    worker.process.send_signal(signal.SIGSTOP)
    for player in hers:
        await player.send("hint")
    await server.until_metric("solver_jobs", 3)
    assert (await bystander.ask("hint"))["type"] == "hint"
    assert await server.metric("solver_jobs") == 3
    worker.process.send_signal(signal.SIGCONT)


async def test_boards_that_are_hard_to_lay_take_only_one_solver_from_an_address(serve):
    server = serve()
    eve, ada = two_visitors(server)
    hers = [await (await eve.room(rows=2, cols=500, mines=400, no_guess=True)).join() for _ in "ab"]
    for player in hers:
        await player.send("reveal", row=0, col=0)
    await server.until_metric("solver_jobs", 2)
    for who in (ada, eve):
        assert (await (await (await who.room(["X1HHHM"])).join()).ask("hint"))["type"] == "hint"
    assert await server.metric("solver_jobs") == 2
