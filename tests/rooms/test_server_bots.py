"""The bots that the server itself plays."""

import asyncio

import pytest

import sweeproom
from tests.support.players import PATIENCE
from tests.support.races import RACE, column, of_type
from tests.support.servers import Room, run_controlled

pytestmark = pytest.mark.anyio

NO_GUESS = {"preset": "beginner", "no_guess": True, "seed": 1}
COIN_TOSS = ["HHH", "HHM"]


@pytest.fixture
def server(serve):
    return serve(run_controlled, no_rate_limits=True)


async def add_bot(room, token=None, **body):
    path = f"/api/rooms/{room.id}/bots"
    return (await room.server.http("POST", path, token or room.token, json=body)).json()


async def hurry(room, condition):
    """Skip the bots' pauses until the room meets the condition."""
    async with asyncio.timeout(3 * PATIENCE):
        while not condition(view := await room.look()):
            room.server.controls.advance(1)
    return view


async def skip(room, seconds):
    for _ in range(seconds):
        room.server.controls.advance(1)
        view = await room.look()
    return view


def bots(view):
    return {seat["id"]: seat["online"] for seat in view["players"] if seat.get("bot")}


async def test_a_teammate_leaves_the_first_dig_and_then_clears_the_board(serve, store_address):
    room = await serve(run_controlled, store=store_address).room(**NO_GUESS)
    ada = await room.host()
    assert await add_bot(room, speed="fast") == {"seat": "p2"}
    await hurry(room, lambda view: bots(view) == {"p2": True})
    assert (await skip(room, 5))["status"] == "ready"
    await ada.reveal(4, 4)
    assert (await hurry(room, lambda view: view["status"] != "playing"))["status"] == "won"


async def test_a_teammate_points_at_a_guess_and_does_not_make_it(server):
    room = await server.room(COIN_TOSS)
    ada = await room.host()
    await ada.reveal(0, 0)
    await add_bot(room)
    pointing = asyncio.create_task(ada.expect("point"))
    await hurry(room, lambda _: pointing.done())
    assert (await pointing)["by"] == "p2"
    assert (await skip(room, 5))["board"] == ["01H", "01H"]
    await ada.catch_up()
    assert len(of_type(ada, "point")) == 1


async def test_a_faster_rival_finishes_first(server):
    room = await server.room(**NO_GUESS, mode="race")
    ada = await room.host()
    slow, fast = [(await add_bot(room, speed=speed))["seat"] for speed in ("slow", "fast")]
    await ada.ask("start")
    assert (await add_bot(room))["code"] == "forbidden"

    async with asyncio.timeout(3 * PATIENCE):
        while "won" not in (status := column((await room.look())["race"], "status")).values():
            server.controls.advance(0.2)
    assert (status[fast], status[slow]) == ("won", "playing")
    await ada.catch_up()
    assert {update["by"] for update in of_type(ada, "update")} == {"p1"}


async def test_a_rival_guesses_when_it_must(server):
    room = await server.room(COIN_TOSS, start=(0, 0), mode="race", lives=3)
    ada = await room.host()
    await add_bot(room, speed="fast")
    await ada.ask("start")
    await hurry(room, lambda view: column(view["race"], "status")["p2"] == "won")


async def test_a_bot_whose_teammate_leaves_makes_the_guess_itself(server):
    room = await server.room(COIN_TOSS, start=(0, 0), mode="race", teams=2, lives=3)
    ada, bo = await room.host(), await room.join()
    await add_bot(room, team="t2")
    await ada.ask("start")
    pointing = asyncio.create_task(bo.expect("point"))
    await hurry(room, lambda _: pointing.done())
    await bo.socket.close()
    await hurry(room, lambda view: column(view["race"], "status")["t2"] == "won")


async def test_bots_take_no_connection_from_people_and_none_is_the_guests(serve):
    room = await serve(run_controlled, max_room_connections=2).room()
    guest = await room.server.http("POST", f"/api/rooms/{room.id}/bots")
    assert guest.json()["code"] == "forbidden"
    await room.host()
    await add_bot(room)
    await hurry(room, lambda view: bots(view) == {"p2": True})
    await room.join()
    assert (await (await room.knock()).last_words())[0] == "room_full"


async def test_a_bot_waits_out_a_reload_and_leaves_when_the_people_do(server):
    room = await server.room(listed=True)
    await room.host()
    await add_bot(room)
    await hurry(room, lambda view: bots(view) == {"p2": True})
    assert [each.online for each in await sweeproom.lobby(server.url)] == [1]

    await server.hang_up()
    assert bots(await skip(room, 10)) == {"p2": True}
    assert await sweeproom.lobby(server.url) == []
    await hurry(room, lambda view: not bots(view))


async def test_a_rival_races_on_while_its_person_is_disconnected(server):
    room = await server.room(mode="race", preset="expert", no_guess=True, seed=1, countdown=0)
    ada = await room.host()
    await add_bot(room, speed="slow")
    await ada.ask("start")
    await hurry(room, lambda view: bots(view) == {"p2": True})

    await server.hang_up()
    before = await skip(room, 35)
    view = await hurry(room, lambda view: view["race"]["teams"] != before["race"]["teams"])
    assert (bots(view), column(view["race"], "reason")) == ({"p2": True}, {"p1": None, "p2": None})


async def test_a_bot_plays_on_after_a_restart(server):
    room = await server.room(**NO_GUESS)
    await (await room.host()).reveal(4, 4)
    await add_bot(room, speed="slow")
    server.controls.restart()
    assert bots(await room.look()) == {"p2": False}
    await room.host()
    await hurry(room, lambda view: view["status"] == "won")


async def test_a_bot_plays_on_the_node_that_has_the_people(serve, redis_url):
    here, there = (serve(store=redis_url) for _ in range(2))
    room = await here.room(**NO_GUESS)
    ada = await room.host()
    await ada.reveal(4, 4)
    await add_bot(Room(there, room.id, room.token), speed="fast")
    assert (await ada.expect("update"))["by"] == "p2"
    assert await there.metric("moves_total") == 0


async def test_the_host_removes_a_bot_and_cannot_make_it_host(server):
    link = await sweeproom.create_room(server.url, **NO_GUESS)
    async with sweeproom.connect(link) as ada:
        bot = await ada.add_bot("fast")
        assert (bot.bot, bot.name) == (True, "Fast bot")
        with pytest.raises(sweeproom.errors.Forbidden, match="bot"):
            await ada.make_host(bot)
        await ada.kick(bot)
        await ada.reveal(4, 4)
        assert (await skip(Room(server, link.id, None), 5))["seq"] == ada.seq == 1


async def test_a_bot_leaves_a_board_that_is_too_big_for_it(server):
    room = await server.room()
    ada = await room.host()
    await add_bot(room)
    await ada.ask("restart", settings={"rows": 400, "cols": 400, "mines": 100})
    await hurry(room, lambda view: not bots(view))
    assert "100,000 cells" in (await add_bot(room))["message"]


async def test_a_refusal_names_its_cause_and_leaves_no_seat(server):
    room = await server.room(**RACE, teams=2)
    ada, bo = await room.host(), await room.join()
    assert (await add_bot(room, bo.token))["code"] == "forbidden"
    assert "speed" in (await add_bot(room, speed="warp"))["message"]
    assert (await add_bot(room, team="t9"))["field"] == "team"
    assert bots(await room.look()) == {}

    await ada.socket.close()
    while (await bo.expect("player"))["player"]["online"]:
        pass
    added = [await add_bot(room, bo.token, team="t2") for _ in range(9)]  # as the stand-in
    assert added.pop()["code"] == "room_full"
    teams = column((await room.look())["race"], "players")
    assert teams["t2"] == [bo.id, *(each["seat"] for each in added)]
