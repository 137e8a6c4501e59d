"""Seeded random play: everyone agrees on the board, and nobody learns what is under it."""

import asyncio
from random import Random

import pytest

from tests.support.model import Model, random_board

pytestmark = pytest.mark.anyio


async def play(player, random, moves):
    for _ in range(moves):
        cell = {"row": random.randrange(12), "col": random.randrange(12)}
        type = random.choices(["reveal", "flag", "chord", "restart"], [30, 20, 30, 1])[0]
        fields = {"flag": {**cell, "on": random.random() < 0.7}, "restart": {}}.get(type, cell)
        await (player.ask if random.random() < 0.3 else player.send)(type, **fields)


def history(player):
    return [message for message in player.heard if message["type"] in ("update", "round")]


@pytest.mark.parametrize("seed", range(3))
async def test_mirrors_a_late_joiner_and_a_reloaded_room_agree(
    store_address, serve, monkeypatch, seed
):
    monkeypatch.setattr("sweeproom.engine.actor.SNAPSHOT_EVERY", 37)
    server = serve(store=store_address, no_rate_limits=True, idle_seconds=0.02, keep_rounds=1)
    room = await server.room(rows=12, cols=12, mines=20, lives=8, seed=seed)
    players = [await room.join(batch=n % 2) for n in range(4)]

    async def join_late():
        await play(players[0], Random(seed), 100)
        players.append(await room.join())

    others = [play(p, Random(f"{seed} {n}"), 250) for n, p in enumerate(players[1:])]
    await asyncio.gather(join_late(), *others)
    for player in players * 2:  # once to drain every sender, and once to hear it all
        await player.catch_up()

    mirror, told = await room.mirror(), history(players[0])
    assert mirror["seq"] == len(told) > 100
    for player in players:
        assert player.mirror == mirror
        assert history(player) == told[player.welcome["seq"] :]

    await server.hang_up()
    await server.until_metric("rooms", 0)
    assert (await room.join()).mirror == mirror


def scrubbed(value):
    if isinstance(value, list):
        return [scrubbed(item) for item in value]
    if isinstance(value, dict):
        aside = {"id", "room", "token", "at", "now", "started_at"}
        return {key: scrubbed(item) for key, item in value.items() if key not in aside}
    return value


@pytest.mark.parametrize("seed", range(3))
async def test_rooms_that_differ_only_under_unopened_cells_say_the_same(server, seed):
    random = Random(seed)
    # A wall of mines hides the right half, whose mines are shuffled between the two rooms.
    left = random_board(random, 8, 6, 0.15)
    right = list("M" * 12 + "H" * 28)
    transcripts = []
    for _ in range(2):
        random.shuffle(right)
        board = [line + "M" + "".join(right[5 * r : 5 * r + 5]) for r, line in enumerate(left)]
        room = await server.room(board, lives=None)
        ada, moves = await room.join(), Random(seed)
        for _ in range(120):
            row, col, anywhere = moves.randrange(8), moves.randrange(6), moves.randrange(12)
            await ada.flag(row, anywhere, on=moves.random() < 0.7)
            await moves.choice([ada.reveal, ada.chord])(row, col)
            if ada.figures["status"] == "playing":
                await ada.reveal(row, anywhere, first=True, round=moves.choice([1, 2]))
            await ada.chord(row, anywhere, marks=[[0, 0], [7, 7]])
            await ada.ask("point", row=row, col=anywhere)
        late = await room.join()
        said = [ada.heard, late.heard, await room.look(), await ada.ask("restart")]
        transcripts.append((Model(board).mines, scrubbed(said)))

    (mines, said), (other_mines, other_said) = transcripts
    assert mines != other_mines
    assert said == other_said


async def test_a_seed_is_never_returned(server):
    room = await server.room(seed="a-secret-seed")
    ada = await room.join()
    await ada.reveal(3, 3)
    await ada.ask("restart")
    assert "secret" not in "".join(ada.frames) + str(await room.look())
