"""Moves over real sockets, and the faults that players have reported in other games."""

import asyncio

import pytest

pytestmark = pytest.mark.anyio

WALL = ["HH", "MM", "HH", "HH"]


def kinds(replies):
    return sorted(reply.get("code", reply["type"]) for reply in replies)


async def test_the_contracts_example(server):
    room = await server.room(WALL)
    ada = await room.join(name="Ada")
    await ada.send("reveal", row=3, col=0, id=1)
    update = await ada.next()
    assert update.pop("at") >= ada.welcome["now"]
    assert update == {
        "type": "update",
        "seq": 1,
        "by": "p2",
        "id": 1,
        "action": "reveal",
        "row": 3,
        "col": 0,
        "cells": [[2, 0, "22"], [3, 0, "00"]],
        "status": "playing",
        "lives": 1,
        "flags": 0,
        "left": 2,
    }


async def test_everyone_hears_a_move_but_only_its_sender_an_ack(server):
    room = await server.room(WALL)
    ada, bo = await room.join(), await room.join(batch=1)
    update = await ada.reveal(0, 0)
    ack = await ada.reveal(0, 0)
    assert ack == {"type": "ack", "seq": 1, "id": ack["id"]}
    assert await bo.catch_up() == [update]
    assert {frame[0] for frame in ada.frames} == {"{"}
    assert {frame[0] for frame in bo.frames} == {"["}


async def test_without_an_id_there_is_no_ack_but_errors_come(server):
    ada = await (await server.room(WALL)).join()
    await ada.send("flag", row=0, col=0, on=False)
    await ada.send("flag", row=9, col=0)
    await ada.send("flag", row=0, col=0, on=False, id=0)
    assert [(m["type"], m.get("id")) for m in await ada.catch_up()] == [("error", None), ("ack", 0)]


async def test_a_burst_is_answered_once_each_and_in_order(server):
    ada = await (await server.room(WALL)).join(batch=1)
    for id in range(1500):
        await ada.send("flag", row=0, col=0, id=id, on=[True, True, False, "no"][id % 4])
    replies = [await ada.next() for _ in range(1500)]
    assert [reply["id"] for reply in replies] == list(range(1500))
    assert [reply["type"] for reply in replies] == ["update", "ack", "update", "error"] * 375


async def test_moves_sent_just_before_closing_are_played(server):
    room = await server.room(["H" * 600, "M" * 600])
    bo, ada = await room.join(), await room.join()
    for col in range(600):
        await ada.send("flag", row=1, col=col)
    closing = asyncio.gather(ada.socket.close(), ada.last_words())
    while bo.figures["flags"] < 600:
        await bo.next()
    await closing
    assert bo.board[1] == "F" * 600


async def test_two_players_flag_one_cell_at_once(server):
    room = await server.room(WALL)
    players = [await room.join(), await room.join()]
    assert kinds(await asyncio.gather(*(p.flag(1, 0) for p in players))) == ["ack", "update"]
    assert (await room.look())["board"][1] == "FH"


async def test_ten_players_flag_ten_cells_at_once(server):
    room = await server.room(preset="expert")
    players = [await room.join() for _ in range(10)]
    await asyncio.gather(*(player.flag(0, col) for col, player in enumerate(players)))
    for player in players:
        await player.catch_up()
        assert (player.board[0][:11], player.figures["flags"]) == ("F" * 10 + "H", 10)


@pytest.mark.parametrize("board", [WALL, None])
async def test_a_reveal_on_a_teammates_flag_does_nothing(server, board):
    room = await server.room(board)
    ada, bo = await room.join(), await room.join()
    await ada.flag(1, 0)
    assert (await bo.reveal(1, 0))["type"] == "ack"
    assert bo.figures["status"] == "ready"


async def test_a_flood_meets_a_flag_on_a_safe_cell(server):
    ada = await (await server.room(["HHH", "HHH", "HHM"])).join()
    await ada.flag(0, 2)
    assert (await ada.reveal(0, 0))["flags"] == 1
    assert ada.board == ["00F", "011", "01H"]
    await ada.flag(0, 2, on=False)
    assert (await ada.reveal(0, 2))["status"] == "won"


async def test_every_mine_flagged_is_not_a_win(server):
    ada = await (await server.room(WALL)).join()
    await ada.reveal(3, 0)
    await ada.flag(1, 0)
    assert (await ada.flag(1, 1))["status"] == "playing"


async def test_a_chord_onto_the_last_free_safe_cell_and_a_mine_loses_once(server):
    room = await server.room(["1M", "HH"])
    ada, bo = await room.join(), await room.join()
    await ada.flag(1, 0)
    replies = await asyncio.gather(ada.chord(0, 0), bo.chord(0, 0))
    assert kinds(replies) == ["round_over", "update"]
    view = await room.look()
    assert (view["status"], view["lives"], view["seq"]) == ("lost", 0, 2)
    assert view["board"] == ["1X", "W1"]


async def test_the_fullest_board_is_playable_at_once(server):
    ada = await (await server.room(rows=5, cols=5, mines=16)).join()
    update = await ada.reveal(2, 2)
    assert ada.board == ["FFFFF", "F535F", "F303F", "F535F", "FFFFF"]
    assert update["status"] == "won"
    assert ada.figures["started_at"] == ada.figures["ended_at"] == update["at"]


async def test_of_two_opening_clicks_the_second_is_stale(server):
    room = await server.room(rows=9, cols=9, mines=60)
    ada, bo = await room.join(), await room.join()
    replies = await asyncio.gather(ada.reveal(0, 0, first=True), bo.reveal(8, 8, first=True))
    assert kinds(replies) == ["stale", "update"]
    assert (await room.look())["lives"] == 1


async def test_a_click_for_the_last_round_is_stale(server):
    ada = await (await server.room(WALL)).join()
    await ada.ask("restart")
    for move in (ada.reveal, ada.flag, ada.chord):
        assert (await move(1, 0, round=1))["code"] == "stale"
    assert (await ada.reveal(0, 0, round=2))["type"] == "update"


async def test_a_chord_on_flags_that_its_sender_never_saw_is_stale(server):
    room = await server.room(["1M", "HH"])
    ada, bo = await room.join(), await room.join()
    await ada.flag(0, 1)
    await bo.flag(0, 1, on=False)
    await bo.flag(1, 1)
    assert (await ada.chord(0, 0, marks=[[0, 1]]))["code"] == "stale"
    assert ada.figures["lives"] == 1


async def test_a_seed_repeats_a_board_and_each_round_differs(server):
    async def rounds(**settings):
        ada = await (await server.room(preset="expert", **settings)).join()
        boards = []
        for _ in range(2):
            await ada.reveal(8, 8)
            for row, col in [(r, c) for r in range(16) for c in range(30)]:
                if ada.figures["status"] == "playing":
                    await ada.reveal(row, col)
            boards.append(ada.board)
            await ada.ask("restart")
        return boards

    first = await rounds(seed="tea")
    assert first == await rounds(seed="tea")
    assert first[0] != first[1]
    assert first != await rounds(seed=10**30)
    assert await rounds() != await rounds()


@pytest.mark.parametrize("batch", [0, 1])
async def test_a_million_cell_flood_reaches_a_client_with_default_limits(server, batch):
    room = await server.room(rows=1000, cols=1000, mines=10_000, seed=1)
    ada = await room.join(batch=batch)
    update = await ada.reveal(500, 500)
    late = await room.join(batch=batch)
    assert update["left"] < 10_000
    assert ada.mirror == late.mirror == await room.mirror()
    assert max(map(len, ada.frames + late.frames)) <= 512 * 1024
