"""The host's actions, news and the post-mortem, on the screen and by lines."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from sweeproom import connect, create_room, events, sync
from sweeproom.terminal.commands import run_command
from sweeproom.terminal.log import Log
from sweeproom.terminal.names import label, seat_named
from tests.cli.test_bot_manners import next_of
from tests.support.processes import run
from tests.terminal.test_screen import WALL, play

pytestmark = pytest.mark.anyio

ADMIN = "an-admin-token-that-is-long-enough"


async def test_hosting_on_the_screen(serve):
    server = serve(admin_token=ADMIN, no_rate_limits=True)
    link = await create_room(server.url, board=WALL)
    # As a guest, since a ban of an address spares the players from before it.
    async with play(link, "--token", link.token, "--name", "Ada", "--new-seat") as ada:
        ada.type("/lock\r")
        await ada.shows("♛ you host, locked")
        async with connect(link.url, name="ada") as bo:
            await bo.ask()
            await ada.shows("ada #2 asks to play. `/admit #2` lets them in.")
            ada.type("/admit 2\r")
            await bo.wait_until(lambda: bo.you.role == "player")
            await bo.chat("♛ spam")
            await ada.shows("ada #2: \ufffd spam")
            ada.type("/mute 2\r")
            await ada.shows("ada #2 is muted.")
            ada.type("/ban --purge 2\r")
            await ada.shows("It is yours too.")
            assert "spam" not in "".join(ada.screen.display)
        await server.http("POST", "/api/admin/notice", ADMIN, json={"text": "Back \x1b soon"})
        await ada.shows("Notice: Back \ufffd soon")
        ada.type("/\r")
        await ada.shows("lift every ban")
        ada.type("q/leave\r")
        assert await asyncio.to_thread(ada.child.wait) == 0


async def test_a_spectator_asks_plays_and_reads_the_post_mortem(sweeproom_server):
    link = await create_room(sweeproom_server.url, board=WALL, start=(3, 0))
    async with connect(link, name="Ada") as ada:
        await ada.lock()
        async with play(link) as bo:
            await bo.shows("a ask to play")
            bo.type("a")
            await bo.shows("You asked to play.")
            await ada.set_role("spectator", "p2")
            await bo.shows("You were not let in.")
            await ada.set_role("player", "p2")
            await bo.shows("You are now playing.")
            await ada.reveal(1, 1)
            await bo.shows("♛ Ada hit row 2, column 2. The numbers proved it a mine")
            bo.type("r")
            await bo.shows("and hit 1 mine.")


async def test_a_line_typed_too_soon_waits_out_slow_chat(sweeproom_server):
    link = await create_room(sweeproom_server.url, board=WALL, slow=0.5)
    async with connect(link) as host, play(link.url) as ada:
        ada.type("tone\r")
        await host.wait_until(lambda: host.chat_log)
        ada.type("ttwo\r")
        await host.wait_until(lambda: len(host.chat_log) == 2)
        assert [line.text for line in host.chat_log] == ["one", "two"]


def test_hosting_by_lines(sweeproom_server):
    link = sync.create_room(sweeproom_server.url, board=WALL, start=(3, 0))
    with sync.connect(link.url, name="Bo Li") as bo:
        script = "mute bo li\ndemote 2\nclose\nslow 2\nstrict\n1 1\nkick\nslow nan\nhost Bo Li\n"
        done = run("play", link, "--token", link.token, input=script)
        bo.ping()
        assert (bo.you.role, bo.is_host) == ("spectator", True)
        assert (bo.closed, bo.slow, bo.strict) == (True, 2, True)
    told = done.stderr.splitlines()
    assert told[:3] == ["Bo Li is muted.", "Bo Li is now watching.", "The room is now closed."]
    assert told[5].startswith("You hit row 2, column 2. The numbers proved it a mine")
    assert told[6:8] == ["Line 7: Write `kick [--purge] WHO`.", "Line 8: Write `slow SECONDS`."]
    assert "♛ Bo Li is now the host." in told[8:]


def test_a_script_waits_out_slow_chat_and_ends_with_the_post_mortem(sweeproom_server):
    link = sync.create_room(sweeproom_server.url, board=WALL, slow=0.3)
    done = run("play", link, input="say one\nsay two\n1 1")
    assert (done.returncode, done.stderr[:24]) == (0, "You hit row 2, column 2.")
    assert done.stdout.endswith("lives 0, 10 to open\n\n")


async def test_a_reconnect_shows_a_missed_purge_and_repeats_no_line(sweeproom_server):
    link = await create_room(sweeproom_server.url)
    async with connect(link, name="Ada") as ada, connect(link) as bo:
        log = Log(ada)
        log.add_event(await ada.chat("hello"))
        log.add_event(await bo.chat("spam"))
        log.write("news")
        await ada.kick(bo.you, purge=True)
        await ada.chat("better")
        sweeproom_server.drop_connections()
        log.add_event(await next_of(ada, events.Welcome))
        assert [text for _, text in log.last(9, 80)] == [
            "♛ Ada: hello\n",
            "news\n",
            "♛ Ada: better\n",
        ]


async def test_no_name_passes_for_another_or_for_the_host(sweeproom_server):
    shown = {
        "Ada": "♛ Ada #1",
        "\u0410da": "\u0410da #2",
        "♛ Cy": "\ufffd Cy",
        "Di #9": "Di #9 #4",
        "y0u": "y0u #5",
        "2": "2 #6",
        "Ed: hi": "Ed: hi #7",
        "Flo": "Flo",
    }
    link = await create_room(sweeproom_server.url)
    async with AsyncExitStack() as stack:
        for name in shown:
            room = await stack.enter_async_context(connect(link, name=name))
        assert [label(room, id) for id in room.players] == list(shown.values())
        assert [seat_named(room, words) for words in ("flo", "2", "#6")] == ["p8", "p2", "p6"]
        with pytest.raises(ValueError, match="Give a number: #1 or #2"):
            await run_command(room, "kick Ada")
