import asyncio

import pytest

import sweeproom
from sweeproom import connect_world, create_world, errors, events, sync
from sweeproom.testing import run_server

pytestmark = pytest.mark.anyio


async def follow_hints(world, count):
    for _ in range(count):
        hint = await world.hint()
        update = await (world.flag if hint.kind == "mine" else world.reveal)(hint.row, hint.col)
    return update


async def is_true(world):
    await world.ping()
    board = world.board
    return board == await world.cells(board.row, board.col, board.rows, board.cols)


async def test_a_teammate_sees_moves_chat_and_the_hosts_powers(sweeproom_server):
    link = await create_world(sweeproom_server.url, id="land", density=0.2, freeze=1, seed=1)
    async with connect_world(link, name="Ada") as ada, connect_world(f"{link}#-3,8.") as bo:
        assert (ada.id, ada.density, ada.freeze) == ("land", 0.2, 1)
        assert (ada.is_host, bo.is_host, bo.board.middle) == (True, False, (-3, 8))

        hint = await ada.hint()
        assert (ada.standing_hint, ada.board[hint.row, hint.col]) == (hint, "H")
        update = await follow_hints(ada, 1)
        assert ada.standing_hint is None
        assert await anext(e async for e in bo if isinstance(e, events.WorldUpdate))
        assert bo.board[update.row, update.col] == ada.board[update.row, update.col] != "H"
        assert ada.score == update.score > bo.score

        totals = await bo.totals()
        assert (totals.online, totals.top[0].name) == (2, "Ada")
        assert totals.opened == len(ada.board.find("012345678"))
        assert (await bo.map(0, 0, 1, 1)).map != ["."]
        there = await bo.spawn(ada.you)
        assert (there.row, there.col) in ada.board

        await bo.chat("Hello")
        assert isinstance(await ada.mute(bo.you, on=False), events.Ack)
        await ada.kick(bo.you)
        assert [chat.text for chat in ada.chat_log] == ["Hello"]
        with pytest.raises(errors.Kicked):
            await bo.wait_until(lambda: False)


async def test_refusals_have_types_and_leave_the_view_as_it_was(sweeproom_server):
    with pytest.raises(errors.BadSettings):
        await create_world(sweeproom_server.url, density=0.9)
    link = await create_world(sweeproom_server.url, seed=1, freeze=60)
    async with connect_world(link) as world:
        board = world.board
        with pytest.raises(errors.OutOfReach):
            await world.reveal(-5000, 5000)
        with pytest.raises(errors.BadMessage):
            await world.view(0, 0, 257, 1)
        with pytest.raises(errors.OutOfBounds):
            await world.look_at(2**31, 0)
        assert world.board == board
        with pytest.raises(IndexError):
            board[board.row - 1, board.col]

        hint = await world.hint()
        await (world.reveal if hint.kind == "mine" else world.flag)(hint.row, hint.col)
        with pytest.raises(errors.TooEarly) as frozen:
            await follow_hints(world, 1)
        assert 0 < frozen.value.retry_after <= 60
        assert world.frozen_until
        sweeproom_server.advance(60)
        await follow_hints(world, 1)


async def test_a_view_that_changes_while_updates_are_in_flight_ends_up_right(sweeproom_server):
    link = await create_world(sweeproom_server.url, seed=2)
    async with connect_world(link) as ada, connect_world(link) as bo:
        sweeproom_server.set_latency(0.001)
        for n in range(25):
            hint = await ada.hint()
            move = (ada.flag if hint.kind == "mine" else ada.reveal)(hint.row, hint.col)
            away = bo.view(-(10**6), 10**6, 256, 256)
            back = bo.view(hint.row - n % 4, hint.col - n % 5, 1 + n, 6)
            await asyncio.gather(*[[move, away, back], [away, back, move]][n % 2])
            assert await is_true(bo)
            assert (bo.board.rows, bo.board.cols) == (1 + n, 6)


async def test_after_a_reconnect_the_view_is_back_and_an_unanswered_move_has_landed(
    sweeproom_server,
):
    link = await create_world(sweeproom_server.url, seed=3)
    async with connect_world(link) as ada, connect_world(link) as bo:
        await bo.view(-20, -21, 55, 56)
        for fault in (sweeproom_server.drop_connections, sweeproom_server.restart):
            hint, before = await ada.hint(), bo.board
            sweeproom_server.set_latency(60)
            move = (ada.flag if hint.kind == "mine" else ada.reveal)(hint.row, hint.col)
            move = asyncio.create_task(move)
            await asyncio.wait([move], timeout=0.05)
            sweeproom_server.drop_connections()
            sweeproom_server.set_latency(0)
            fault()
            await move
            assert ada.board[hint.row, hint.col] != "H"
            await follow_hints(ada, 2)
            assert await is_true(bo)
            assert bo.board != before
            assert (bo.board.row, bo.board.col, bo.board.rows, bo.board.cols) == (-20, -21, 55, 56)


async def test_a_view_that_is_refused_after_a_reconnect_is_asked_for_again():
    with run_server(no_rate_limits=False, viewed_cells_per_minute=40 * 256**2) as server:
        link = await create_world(server.url, seed=1)
        async with connect_world(link, size=256) as world:
            views = [world.look_at(n, 0) for n in range(80)]
            replies = await asyncio.gather(*views, return_exceptions=True)
            assert any(isinstance(reply, errors.RateLimited) for reply in replies)
            server.drop_connections()
            update = await follow_hints(world, 1)
            assert world.connected
            assert world.board[update.row, update.col] != "H"


async def test_a_link_of_the_other_kind_names_what_to_use():
    with pytest.raises(ValueError, match="`connect_world`"):
        await sweeproom.connect("http://127.0.0.1:1/w/land").__aenter__()
    with pytest.raises(ValueError, match="`connect`"):
        await connect_world("ws://127.0.0.1:1/ws/worlds").__aenter__()


def test_the_sync_client(sweeproom_server):
    link = sync.create_world(sweeproom_server.url, seed=1)
    with sync.connect_world(link.ws_url, size=40) as world:
        hint = world.hint()
        update = (world.flag if hint.kind == "mine" else world.reveal)(hint.row, hint.col)
        assert update in world
        assert world.board[hint.row, hint.col] != "H"
        assert [len(line) for line in world.board] == [40] * 40
