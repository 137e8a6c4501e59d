"""The Python client, on the plugin's own fixture."""

import asyncio
import inspect
import subprocess
import sys
from contextlib import AsyncExitStack

import pytest

import sweeproom
from sweeproom import connect, create_room, errors, events

pytestmark = pytest.mark.anyio

WALL = ["HHH", "MMH", "HHH", "HHH"]


@pytest.fixture
async def link(sweeproom_server):
    return await create_room(sweeproom_server.url, board=WALL, lives=3)


async def test_a_game(link):
    async with connect(link, name="Ada") as room:
        update = await room.reveal(3, 0)
        assert (update.type, update.by, update.cells[0]) == ("update", "p1", (2, 0, "221"))
        assert list(room.board) == room.board == ["HHH", "HHH", "221", "000"]
        assert (room.board[2, 2], room.status, room.started_at) == ("1", "playing", update.at)
        assert isinstance(await room.reveal(3, 0), events.Ack)

        await asyncio.gather(room.flag(1, 1), room.chord(2, 2))  # the chord counts our own flag
        await room.flag(1, 1, on=False)
        for cell in list(room.board.find("H")):
            if cell[0] == 0:
                await room.reveal(*cell)
        assert (room.status, room.over, str(room.board)) == ("won", True, "221\nFF1\n221\n000")
        assert (await room.restart(preset="expert")).round == room.round == 2
        assert (len(room.board), room.cols, room.lives) == (16, 30, 3)


async def test_a_link_prints_as_the_invite_and_seats_one_host_at_a_time(sweeproom_server, link):
    assert str(link) == f"{sweeproom_server.url}/r/{link.id}"
    assert link.token not in repr(link)
    async with AsyncExitStack() as stack:
        ways = [link, link, str(link), link.ws_url, f"{link}?watch=1"]
        rooms = [await stack.enter_async_context(connect(way)) for way in ways]
        assert [room.you.id for room in rooms] == ["p1", "p2", "p3", "p4", "p5"]
    async with connect(link) as host, connect(str(link), token=rooms[1].token) as back:
        assert (host.you.id, back.you.id) == ("p1", "p2")


async def test_every_other_message(link):
    async with connect(link) as host, connect(link, name="Bo", cursors=True) as bo:
        await host.rename("Ada")
        await host.chat("hello")
        await host.point(1, 1)
        await host.lock()
        await host.cursor(2, 2)
        heard = [await anext(bo) for _ in range(5)]
        assert [event.type for event in heard] == ["player", "chat", "point", "room", "cursors"]
        assert (bo.players["p1"].name, bo.chat_log[0].text, bo.locked) == ("Ada", "hello", True)
        assert (await bo.hint()).by == bo.you.id

        await host.kick(bo.you)
        with pytest.raises(errors.Kicked):
            [event async for event in bo]
        with pytest.raises(errors.Kicked):
            await bo.ping()
        await host.leave()
        assert [event.type async for event in host][-1] == "player"


async def test_errors_have_types(sweeproom_server, link):
    with pytest.raises(errors.BadSettings, match="16 mines") as caught:
        await create_room(sweeproom_server.url, rows=5, cols=5, mines=20)
    assert caught.value.code == "bad_settings"
    for where, options, error in [
        (f"{sweeproom_server.url}/r/nowhere", {}, errors.NoRoom),
        (link, {"token": "wrong"}, errors.BadToken),
        (sweeproom_server.url, {}, ValueError),
    ]:
        with pytest.raises(error):
            async with connect(where, **options):
                pass
    async with connect(link) as room:
        with pytest.raises(errors.OutOfBounds):
            await room.chord(-1, 0)
        with pytest.raises(IndexError):
            room.board[-1, 0]
        with pytest.raises(errors.BadMessage):
            await room.reveal("3", 0)
        with pytest.raises(errors.Timeout):
            await room.wait_until(lambda: room.over, timeout=0.01)
    with pytest.raises(errors.Disconnected):
        await room.ping()


async def test_the_guards_are_sent(sweeproom_server):
    link = await create_room(sweeproom_server.url, rows=9, cols=9, mines=60)
    async with connect(link) as ada, connect(link) as bo:
        race = await asyncio.gather(ada.reveal(0, 0), bo.reveal(8, 8), return_exceptions=True)
        assert {type(result) for result in race} == {events.Update, errors.Stale}
        late = await asyncio.gather(ada.restart(), ada.reveal(4, 4), return_exceptions=True)
        assert isinstance(late[1], errors.Stale)
        await asyncio.gather(ada.restart(), ada.reveal(4, 4, guard=False))
        assert ada.board[4, 4] == "0"


async def test_thousands_of_moves_in_flight_and_nobody_taking_events(sweeproom_server, monkeypatch):
    monkeypatch.setattr("sweeproom.sdk.stream._MOST_EVENTS", 100)
    link = await create_room(sweeproom_server.url, board=["H" * 3000, "M" * 3000])
    async with connect(link) as ada, connect(link) as bo:
        updates = await asyncio.gather(*(ada.reveal(0, col) for col in range(3000)))
        assert [update.col for update in sorted(updates, key=lambda u: u.seq)] == list(range(3000))
        await bo.wait_until(lambda: bo.status == "won")
        assert await anext(bo) == events.Missed(2900)
        assert (await anext(bo)).seq == 2901


async def test_big_boards_both_ways(link):
    async with connect(link) as room:
        board = ["H" * 1000] * 999 + ["H" * 999 + "M"]  # too big for a frame, yet not overtaken
        _, update = await asyncio.gather(room.restart(board=board), room.reveal(0, 0, guard=False))
        assert (len(update.cells), update.more, room.board[999][-3:]) == (1000, False, "01F")


def test_the_blocking_twin(sweeproom_server):
    link = sweeproom.sync.create_room(sweeproom_server.url, board=WALL)
    with sweeproom.sync.connect(link) as ada, sweeproom.sync.connect(link, name="Bo") as bo:
        update = ada.reveal(3, 0)
        bo.wait_until(lambda: bo.left == update.left)
        assert (bo.board, next(bo)) == (ada.board, update)
        with pytest.raises(errors.OutOfBounds):
            bo.flag(9, 9)
    assert list(bo) == []
    with pytest.raises(errors.Disconnected):
        bo.ping()


@pytest.mark.parametrize("kind", ["Room", "World"])
def test_the_twin_has_every_method(kind):
    members = inspect.getmembers(getattr(sweeproom, kind), callable)
    public = {name for name, _ in members if not name.startswith("_")}
    assert len(public) > 20
    assert public <= set(dir(getattr(sweeproom.sync, kind)))


def test_the_client_loads_no_server_and_lets_a_forgetful_script_end(sweeproom_server):
    code = f"""
import sys, sweeproom
room = sweeproom.sync.connect(sweeproom.sync.create_room({sweeproom_server.url!r}))
print(*sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=20)
    assert (done.returncode, done.stderr) == (0, "")
    assert not {"starlette", "sweeproom.web", "sweeproom.rooms"} & set(done.stdout.split())
