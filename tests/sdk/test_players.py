"""Players, their records and the daily board, through the client."""

import asyncio
import inspect
import logging
from datetime import date, timedelta

import pytest

import sweeproom
from sweeproom import (
    Profile,
    connect,
    connect_world,
    create_player,
    create_room,
    create_world,
    daily_table,
    errors,
    events,
    redeem_link,
    sync,
)
from sweeproom.solver import Solver
from tests.sdk.test_credentials import reconnect
from tests.sdk.test_races import open_race
from tests.support.servers import run_controlled

pytestmark = pytest.mark.anyio

WALL = ["HH", "MM", "HH", "HH"]


async def new_key(server, name=None):
    return (await create_player(server.url, name)).key


async def lose(server, key):
    async with connect(await create_room(server.url, board=WALL), player=key) as room:
        await room.reveal(1, 0)
        return room.id


async def solve(room):
    while not room.over:
        safe = Solver(list(room.board), room.mines).safe()
        assert safe, room.board
        await asyncio.gather(*(room.reveal(*cell) for cell in safe), return_exceptions=True)


async def test_a_key_has_one_seat_to_play_in_and_one_to_watch_from(server):
    key = await new_key(server, "Ada")
    link = (await create_room(server.url, player=key)).url
    async with (
        connect(link, player=key) as ada,
        connect(link, player=key) as again,
        connect(link, player=key, watch=True) as watching,
        connect(link) as stranger,
    ):
        assert (ada.you.name, ada.is_host, again.you.id) == ("Ada", True, ada.you.id)
        assert (watching.you.role, watching.you.name) == ("spectator", "Ada")
        assert (ada.known, ada.identified, stranger.known) == (True, False, False)
    async with connect_world((await create_world(server.url, player=key)).url, player=key) as world:
        assert (world.known, world.is_host, world.you.name) == (True, True, "Ada")


async def test_games_come_in_pages_and_as_a_file(server):
    key = await new_key(server)
    rooms = [await lose(server, key) for _ in range(3)]
    profile = Profile(server.url, key)
    first = await profile.games(limit=2)
    last = await profile.games(first.next, 2)
    assert sorted(game.room for game in first.games + last.games) == sorted(rooms)
    assert (len(first.games), last.next, last.games[0].status) == (2, None, "lost")
    assert len((await profile.games_csv()).splitlines()) == 4
    assert (await profile.me()).stats == {"coop": {"custom": events.Record(played=3, won=0)}}


def test_name_prefs_records_and_deletion_with_no_await(shared_server):
    made = sync.create_player(shared_server.url)
    profile = sync.Profile(shared_server.url, made.key)
    assert (profile.rename("Ada").name, profile.set_prefs({"a": 1}).prefs) == ("Ada", {"a": 1})
    with pytest.raises(errors.TooLarge):
        profile.set_prefs({"a": "x" * 5000})
    me = profile.add_records(events.Records({"expert": {"unaided": events.Best(90_000)}}))
    assert (me.id, me.prefs, me.bests["expert"]["unaided"].time) == (made.id, {"a": 1}, 90_000)
    profile.delete()
    with pytest.raises(errors.Unidentified):
        profile.me()


async def test_a_code_links_a_device_once_and_brings_its_games(server):
    ada, other = await create_player(server.url, "Ada"), await new_key(server)
    await lose(server, other)
    profile = Profile(server.url, ada.key)
    code = (await profile.link()).code
    linked = await redeem_link(server.url, code, player=other)
    assert (linked.id, (await Profile(server.url, linked.key).me()).played) == (ada.id, 1)
    with pytest.raises(errors.BadToken):
        await redeem_link(server.url, code)


async def test_ending_a_device_stops_its_client_unless_that_outlives_its_key(server):
    profile = Profile(server.url, await new_key(server))
    key = (await redeem_link(server.url, (await profile.link()).code)).key
    one, two = [await create_room(server.url, board=WALL) for _ in range(2)]
    async with connect(one, player=key) as strict, connect(two.url, player=key) as lenient:
        seat = lenient.you.id
        lenient.outlive_key()
        [device] = [device for device in await profile.devices() if not device.current]
        await profile.end_device(device)
        with pytest.raises(errors.Unidentified):
            await strict.wait_until(lambda: False)
        await lenient.wait_until(lambda: not lenient.known)
        assert (await lenient.reveal(3, 0)).by == seat


async def test_a_reconnect_gives_a_player_no_name(serve):
    server = serve(run_controlled)
    key = await new_key(server)
    async with connect(await create_room(server.url), player=key) as room:
        await reconnect(server, room)
    assert (await Profile(server.url, key).me()).name == "Player"


async def test_a_key_is_in_no_repr_error_or_log(serve, caplog):
    server = serve(password="sesame")
    made = await create_player(server.url, password="sesame")
    secrets = {"player": made.key, "password": "sesame"}
    profile = Profile(server.url, **secrets)
    with caplog.at_level(logging.DEBUG):
        link = await create_room(server.url, **secrets)
        async with connect(link, **secrets) as room:
            assert await sweeproom.lobby(server.url, **secrets) == []
        await profile.delete()
        with pytest.raises(errors.Unidentified) as unknown:
            async with connect(link, **secrets):
                pass
    with pytest.raises(ValueError, match="key cannot contain a line break") as unsendable:
        Profile(server.url, f"{made.key}\n")
    assert "Sec-WebSocket-Key" in caplog.text
    shown = [made, profile, link, room, unknown.value, unsendable.value]
    assert made.key not in f"{shown} {caplog.text}"


async def test_a_purge_reaches_the_lines_of_a_seat_that_has_left(server):
    link, key = await create_room(server.url), await new_key(server)
    async with connect(link) as host:
        await host.chat("hello")
        async with connect(link, player=key) as pest:
            await pest.chat("spam")
            await pest.leave()
        async with connect(link, player=key) as pest:
            await pest.chat("more")
            await host.kick(pest.you, purge=True)
        assert ([line.text for line in host.chat_log], list(host.players)) == (["hello"], ["p1"])


async def test_the_daily_board_takes_those_who_are_ready_and_ranks_a_first_try(sweeproom_server):
    server = sweeproom_server
    keys = [await new_key(server, name) for name in ("Ada", "Bo", "Cy")]
    link = await create_room(server.url, daily=True)
    async with (
        connect(link, player=keys[0]) as ada,
        connect(link, player=keys[1]) as bo,
        connect(link, player=keys[2]),
    ):
        today = ada.settings.daily
        await bo.ready()
        assert bo.you.ready
        await open_race(server, ada)
        assert (ada.race.unranked, ada.standing.players) == (None, ["p1", "p2"])
        server.advance(10)
        await solve(ada)
        await ada.wait_for_finish()
        await ada.restart()
        assert not ada.players["p2"].ready
    table = await daily_table(server.url, today, player=keys[0])
    assert (table.you.rank, table.attempt.status) == (1, "won")
    assert (await daily_table(server.url, today, player=keys[2])).attempt is None

    link = await create_room(server.url, daily=True, date=today)
    async with connect(link, player=keys[0]) as ada:
        async with connect(link) as guest:
            assert await ada.tries() == events.DailyTries(played=["p1"], unknown=["p2"])
            await guest.leave()
        await ada.start()
        assert ada.race.unranked == "second_try"


async def test_an_earlier_date_is_practice_and_a_later_one_is_refused(sweeproom_server):
    url = sweeproom_server.url
    today = date.fromisoformat((await daily_table(url)).date)
    async with connect(await create_room(url, daily=True, date=f"{today - timedelta(3)}")) as room:
        assert room.race.unranked == "practice"
    with pytest.raises(errors.BadSettings):
        await create_room(url, daily=True, date=f"{today + timedelta(3)}")


def test_both_profiles_have_every_call():
    calls = {name for name, _ in inspect.getmembers(Profile, inspect.iscoroutinefunction)}
    assert calls == {name for name in dir(sync.Profile) if name[0] != "_"}
