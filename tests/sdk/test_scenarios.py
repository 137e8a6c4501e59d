"""What a test can do to one player, to the server and to its clock, and how it waits."""

import asyncio

import pytest

from sweeproom import connect, connect_world, create_room, create_world, errors, events, sync
from sweeproom.testing import run_server

pytestmark = pytest.mark.anyio

WALL = {"board": ["HH", "MM", "HH", "HH"]}
RACE = {**WALL, "mode": "race", "start": (3, 0)}


@pytest.fixture
def server(sweeproom_server):
    return sweeproom_server


@pytest.fixture
def far(server):
    return server.network()


@pytest.fixture
async def pair(server, far):
    """Ada is the host, and Bo is on the far network."""
    link = await create_room(server.url, **WALL)
    async with connect(link, name="Ada") as ada, connect(far.link(link), name="Bo") as bo:
        yield ada, bo


async def test_one_player_lags_while_another_plays(pair, far):
    ada, bo = pair
    far.set_latency(60)
    late = asyncio.create_task(bo.reveal(3, 0))
    assert (await ada.reveal(3, 0)).type == "update"
    assert bo.seq == 0
    far.set_latency(0)
    assert (await late).type == "ack"
    assert bo.board == ada.board


async def test_a_partition_keeps_one_player_out_until_it_heals(pair, far):
    ada, bo = pair
    far.partition()
    await ada.expect(events.Player, by=bo.you.id, player=lambda seat: not seat.online)
    with pytest.raises(errors.Disconnected):
        await create_room(far.url)
    waiting = asyncio.create_task(bo.flag(1, 0))
    await ada.reveal(3, 0)
    assert (bo.connected, ada.flags) == (False, 0)
    far.heal()
    assert (await waiting).seq == 2
    assert bo.board == ["HH", "FH", "22", "00"]


async def test_a_drop_reaches_one_network_and_the_servers_reaches_all(pair, server, far):
    ada, bo = pair
    far.drop_connections()
    await bo.expect(events.Welcome)
    await ada.ping()
    with pytest.raises(errors.Timeout):
        await ada.expect(events.Welcome, timeout=0)
    server.drop_connections()
    assert [(await each.expect(events.Welcome)).you.name for each in pair] == ["Ada", "Bo"]


async def test_a_link_by_another_network_is_still_the_same_link(server, far):
    link = await create_room(server.url)
    async with connect(far.link(link)) as first, connect(link) as second:
        assert (first.is_host, second.is_host) == (True, False)
        assert far.link(second).url == far.link(link.url).url == f"{far.url}/r/{link.id}"
    world = await create_world(server.url)
    assert far.link(world).url == far.link(world.url).url == f"{far.url}/w/{world.id}"
    with pytest.raises(ValueError, match="not a link"):
        far.link("somewhere")


async def test_a_test_acts_while_the_server_is_down(pair, server):
    ada, bo = pair
    server.stop()
    server.stop()
    await bo.wait_until(lambda: not bo.connected)
    waiting = asyncio.create_task(bo.reveal(3, 0))
    with pytest.raises(errors.Disconnected):
        await create_room(server.url)
    server.start()
    server.start()
    await waiting
    await ada.wait_until(lambda: ada.seq == 1)
    assert ada.board == ["HH", "HH", "22", "00"]


async def test_frozen_times_are_exact_even_across_a_stop(pair, server):
    ada, _ = pair
    server.freeze()
    began = server.now
    assert (await ada.reveal(3, 0)).at == began
    for _ in range(3):
        server.advance(0.1)
    server.stop()
    server.advance(90)
    server.start()
    assert (await ada.reveal(1, 0)).at == server.now == began + 90_300


@pytest.mark.parametrize("frozen_first", [True, False])
async def test_a_frozen_deadline_comes_at_its_millisecond(server, frozen_first):
    link = await create_room(server.url, countdown=60, time_limit=0.001, **RACE)
    async with connect(link) as room:
        if frozen_first:
            server.freeze()
        race = await room.start()
        server.freeze()
        server.advance_to(race.starts_at - 1)
        with pytest.raises(errors.TooEarly):
            await room.reveal(0, 0)
        server.advance_to(race.starts_at)
        await room.wait_to_move(30)
        assert (await room.reveal(0, 0)).at == race.starts_at
        server.advance(0.001)
        assert (await room.wait_for_finish(30)).ends_at == server.now == race.starts_at + 1


async def test_one_advance_runs_a_whole_series_on_time(server):
    server.freeze()
    series = {"races": 3, "pause": 5}
    link = await create_room(server.url, mode="race", time_limit=60, series=series)
    async with connect(link) as ada, connect(link):
        first = (await ada.start()).starts_at
        server.advance(600)
        await ada.wait_for_series(30)
        assert ada.race.ends_at == first + (3 * 60 + 2 * (5 + 3)) * 1000


async def test_a_frozen_clock_does_not_stop_a_socket_from_being_read():
    with run_server(no_rate_limits=False, message_burst=2, message_rate=1000) as server:
        server.freeze()
        async with connect(await create_room(server.url, **WALL)) as room:
            for number in range(600):  # at one millisecond more for each, it would take minutes
                await room.flag(0, 0, on=number % 2 == 0)
            assert room.seq == 600
        with pytest.raises(ValueError, match="milliseconds"):
            server.advance_to(server.now // 1000 + 60)


async def test_each_event_is_expected_once_whenever_it_came_and_whoever_iterates(pair):
    ada, bo = pair
    said = [await bo.chat(text) for text in ("hi", "there", "hi")]
    async for event in ada:
        if event == said[-1]:
            break
    assert await ada.expect(events.Chat, text="there") == said[1]
    assert [await ada.expect(events.Chat, text="hi") for _ in range(2)] == [said[0], said[2]]

    waiting = [asyncio.create_task(ada.expect(events.Chat)) for _ in range(2)]
    said = [await bo.chat(text) for text in ("one", "two")]
    assert sorted(chat.text for chat in await asyncio.gather(*waiting)) == ["one", "two"]
    assert await anext(ada) == said[0]


async def test_a_timeout_lists_what_came_but_no_token(pair, server):
    ada, bo = pair
    await bo.chat("hello\x1b[2J")
    for number in range(30):
        await bo.flag(0, 0, on=number % 2 == 0)
    server.drop_connections()
    await ada.wait_until(lambda: not ada.connected)
    await ada.ping()
    with pytest.raises(errors.Timeout) as timeout:
        await ada.expect(events.Chat, text="hi", timeout=0)
    first, *lines = str(timeout.value).splitlines()
    assert first.startswith("Waited 0 s for Chat(text='hi').")
    assert lines[0].startswith("  Chat(by='p2', name='Bo', at=")
    assert lines[0].endswith(r"text='hello\x1b[2J')")
    assert (len(lines), lines[-1].endswith("more")) == (21, True)
    assert "Welcome(" in str(timeout.value)
    assert ada.token not in str(timeout.value)


async def test_what_can_never_come_is_refused_at_once(pair, server):
    ada, _ = pair
    with pytest.raises(TypeError, match=r"Chat has no field `txt`\. It has by, name"):
        await ada.expect(events.Chat, txt="hi")
    for kind in ("chat", events.Ack):
        with pytest.raises(TypeError, match="never comes"):
            await ada.expect(kind)
    async with connect_world(await create_world(server.url)) as world:
        with pytest.raises(TypeError, match=r"Update never comes.*WorldUpdate"):
            await world.expect(events.Update)


def test_the_sync_client_expects_too_until_it_is_kicked(server):
    link = sync.create_room(server.url, **WALL)
    with sync.connect(link) as ada, sync.connect(link) as bo:
        hint = ada.hint()
        assert bo.expect(events.Hint, kind=hint.kind) == hint
        ada.kick(bo.you)
        with pytest.raises(errors.Kicked):
            bo.expect(events.Chat)
