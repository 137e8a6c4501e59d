"""The host's powers, and ended rounds, through the client."""

import inspect

import pytest

from sweeproom import Room, connect, create_room, errors, events, sync

pytestmark = pytest.mark.anyio

WALL = ["HH", "MM", "HH", "HH"]


async def test_a_latecomer_asks_is_admitted_and_becomes_the_host(server):
    link = await create_room(server.url, board=WALL, strict=True, slow=0.5)
    async with connect(link) as ada:
        assert (ada.strict, ada.slow, ada.closed, ada.bans) == (True, 0.5, False, 0)
        await ada.lock()
        async with connect(link) as bo:
            with pytest.raises(errors.Forbidden):
                await bo.set_role("player")
            await bo.ask()
            await ada.wait_until(lambda: "p2" in ada.players and ada.players["p2"].asking)
            await ada.set_role("player", bo.you)
            await ada.make_host("p2")
            await bo.ping()
            assert (bo.you.role, bo.you.asking) == ("player", False)
            assert (bo.is_host, ada.is_host) == (True, False)
            await bo.rules(slow=0)
            assert (bo.strict, bo.slow) == (True, 0)
            await bo.leave()
        await ada.make_host()
        assert ada.is_host


async def test_mute_purge_ban_and_unban(server):
    link = await create_room(server.url)
    async with connect(link) as ada, connect(link) as bo:
        await ada.chat("hello")
        await bo.chat("spam")
        await ada.mute(bo.you)
        with pytest.raises(errors.Forbidden):
            await bo.chat("more")
        async with connect(link, token=bo.token) as again:
            assert again.you.muted
        assert await ada.ban_reach(bo.you) == events.BanReach("address", own=True, address=True)
        await ada.kick(bo.you, ban=True, purge=True)
        assert ([chat.text for chat in ada.chat_log], ada.bans) == (["hello"], 1)
        with pytest.raises(errors.Forbidden):
            sync.connect(link)
        await ada.unban()
        async with connect(link) as back:
            assert (back.bans, [chat.text for chat in back.chat_log]) == (0, ["hello"])


def test_ended_rounds_are_read_in_a_closed_room(shared_server, monkeypatch):
    monkeypatch.setattr("sweeproom.sdk.room._MOVES_IN_A_PAGE", 2)
    link = sync.create_room(shared_server.url, board=WALL)
    with sync.connect(link) as ada:
        ada.lock(closed=True)
        assert (ada.locked, ada.closed) == (True, True)
        with pytest.raises(errors.Forbidden):
            sync.connect(link)
        with pytest.raises(errors.NoRound):
            ada.summary()
        with pytest.raises(errors.RoundUnfinished):
            ada.board_file(1)
        played = [ada.reveal(3, 0), ada.flag(0, 0), ada.reveal(1, 0)]
        assert ada.summary().status == "lost"
        ada.restart()
        assert [(each.round, each.status) for each in ada.ended_rounds()] == [(1, "lost")]
        assert [(hit.by, hit.row, hit.col) for hit in ada.summary().post_mortem] == [("p1", 1, 0)]
        assert [(m.seq, m.cells) for m in ada.moves()] == [(m.seq, m.cells) for m in played]
        assert ada.board_file(1, "stars") == b"..\n**\n..\n..\n"
        with pytest.raises(errors.NoRound):
            ada.moves(7)


def test_the_sync_client_has_every_call_and_option():
    calls = {name for name, _ in inspect.getmembers(Room, inspect.iscoroutinefunction)}
    assert {name for name in calls if name[0] != "_"} <= set(dir(sync.Room))
    for ours, theirs in ((sync.connect, connect), (sync.create_room, create_room)):
        assert inspect.signature(ours).parameters == inspect.signature(theirs).parameters
