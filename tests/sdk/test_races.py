import asyncio

import pytest

from sweeproom import connect, create_room, errors, events, sync
from tests.support.relay import relay

pytestmark = pytest.mark.anyio

# The opening clears the last two rows. Three cells are then left: (0, 0), (0, 1) and (0, 2).
RACE = {"mode": "race", "board": ["HHH", "MMM", "HHH", "HHH"], "start": (3, 0)}
OPENED = ["HHH", "HHH", "232", "000"]
SLOW = {**RACE, "countdown": 60, "freeze": 60, "lives": 3}


async def clear(room):
    await asyncio.gather(*(room.reveal(0, col) for col in range(3)))


async def open_race(server, host):
    server.advance_to((await host.start()).starts_at)
    await host.wait_for_opening()


async def test_a_race_from_lobby_to_history(sweeproom_server):
    server = sweeproom_server
    link = await create_room(server.url, **SLOW)
    async with connect(link, name="Ada") as ada, connect(link, name="Bo") as bo:
        with pytest.raises(errors.TooEarly):
            await bo.reveal(0, 0)
        with pytest.raises(errors.Timeout):
            await bo.wait_for_opening(0.01)
        await open_race(server, ada)
        await bo.wait_to_move()
        assert (bo.team, bo.board) == (bo.you.id, OPENED)

        await bo.reveal(1, 0)
        assert (bo.may_move, bo.standing.mines_hit, ada.may_move) == (False, 1, True)
        with pytest.raises(errors.TooEarly) as refusal:
            await bo.reveal(0, 0)
        assert 0 < refusal.value.retry_after <= 60
        await clear(ada)
        assert (ada.over, ada.race.phase) == (True, "running")
        with pytest.raises(errors.NoRound):
            await ada.summary()

        server.advance_to(bo.frozen_until)
        await bo.wait_to_move()
        await clear(bo)
        race = await ada.wait_for_finish()
        assert [(team.rank, team.wins) for team in race.teams] == [(1, 1), (2, 0)]
        assert [team.names for team in (await bo.summary()).standings] == [["Ada"], ["Bo"]]
        assert [len(await ada.moves(team=seat)) for seat in ("p1", "p2")] == [4, 5]
        assert (await ada.boards())["p2"] == list(bo.board)
        assert (await ada.board_file()).split() == [b"HHH", b"MMM", b"HHH", b"HHH"]

        await ada.restart(mode="coop")
        assert (ada.race, ada.team, ada.may_move) == (None, None, True)
        assert await ada.wait_for_finish(round=1) == race
        await ada.restart(mode="race", teams=2, preset="beginner")
        assert (ada.race.phase, ada.team, ada.may_move) == ("lobby", "t1", False)


async def test_a_change_of_board_loses_no_request_and_repeats_none(sweeproom_server):
    link = await create_room(sweeproom_server.url, **RACE, teams=2, countdown=0, open_view=True)
    async with connect(link) as ada:
        await ada.lock(closed=True)
        seat = await ada.add_seat("Bo", team="t1")
        camera = await ada.add_seat("Camera", role="spectator")
        async with connect(link, token=seat.token) as bo, connect(link, token=camera.token) as cam:
            await asyncio.gather(bo.choose_team("t2"), bo.chat("moved"))
            assert (bo.you.name, bo.team, bo.standing.team) == ("Bo", "t2", "t2")
            await ada.start()
            await bo.wait_to_move()
            await asyncio.gather(cam.follow("t2"), cam.chat("watching"))
            await bo.reveal(0, 0)
            await cam.wait_until(lambda: cam.board[0] == "2HH")
            assert (cam.team, cam.standing, cam.may_move) == ("t2", None, False)
            assert [chat.text for chat in cam.chat_log] == ["moved", "watching"]
            kinds = set()
            while not {events.Race, events.Welcome} <= kinds:
                kinds.add(type(await anext(cam)))


def test_the_time_limit_ends_the_board_of_a_sync_client(sweeproom_server):
    link = sync.create_room(sweeproom_server.url, **RACE, countdown=0, time_limit=600)
    with sync.connect(link) as room, sync.connect(link):
        room.start()
        room.wait_to_move()
        sweeproom_server.advance_to(room.race.ends_at)
        assert room.wait_for_finish().phase == "over"
        assert (room.status, room.may_move) == ("lost", False)


@pytest.mark.parametrize(
    ("made", "meanwhile", "outcome"),
    [
        ("countdown", "opening", errors.TooEarly),
        ("freeze", "thaw", errors.TooEarly),
        ("running", "freeze and thaw", errors.TooEarly),
        ("running", "nothing", events.Update),
    ],
)
async def test_a_move_is_never_sent_again_into_a_later_stage(
    sweeproom_server, made, meanwhile, outcome
):
    server = sweeproom_server
    link = await create_room(server.url, **SLOW, teams=2)
    async with (
        relay(server) as network,
        connect(link) as ada,
        connect(f"{network.url}/r/{link.id}") as bo,
    ):
        await bo.choose_team("t1")
        await ada.start()
        if made != "countdown":
            server.advance_to(ada.race.starts_at)
            await ada.wait_to_move()
        if made == "freeze":
            await ada.reveal(1, 0)
        await bo.ping()
        network.swallow("up", "down")
        move = asyncio.gather(bo.reveal(0, 0, guard=False), return_exceptions=True)
        await ada.ping()
        if meanwhile == "freeze and thaw":
            await ada.reveal(1, 0)
        server.advance_to(ada.frozen_until or ada.race.starts_at)
        await ada.wait_to_move()
        network.cut()
        assert type((await move)[0]) is outcome
        await bo.ping()
        assert bo.board[0] == ("2HH" if outcome is events.Update else "HHH")


@pytest.mark.parametrize("lost", ["up", "down"])
async def test_a_start_with_no_reply_starts_one_race(sweeproom_server, lost):
    link = await create_room(sweeproom_server.url, **SLOW)
    async with (
        relay(sweeproom_server) as network,
        connect(f"{network.url}/r/{link.id}", token=link.token) as ada,
        connect(link.url) as bo,
    ):
        network.swallow(lost)
        start = asyncio.ensure_future(ada.start())
        await (bo.wait_until(lambda: bo.race.starts_at) if lost == "down" else bo.ping())
        network.cut()
        assert (await start).starts_at == await bo.wait_until(lambda: bo.race.starts_at)
