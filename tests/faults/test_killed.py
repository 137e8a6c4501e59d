import asyncio
import signal
from contextlib import suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.players import until

pytestmark = pytest.mark.anyio

SIDE = 400
# Every cell of an even row touches a mine, so each reveal there opens exactly one cell.
STRIPES = ["H" * SIDE, "M" * SIDE] * 12


async def test_repeated_sigkill_under_play_loses_no_acknowledged_move(process):
    random = Random(1)
    await process.start("--no-rate-limits")
    room = await process.room(STRIPES)
    tokens = [(await room.join()).token for _ in range(4)]
    todo = [(row, col) for row in range(0, len(STRIPES), 2) for col in range(SIDE)]
    heard = {}

    async def play(player):
        with suppress(ConnectionClosed):
            while len(todo) > 20:
                for row, col in (todo.pop() for _ in range(3)):
                    await player.send("reveal", row=row, col=col)
                await player.reveal(*todo.pop())
                heard.update({m["seq"]: m for m in player.heard[-20:] if m["type"] == "update"})
        heard.update({m["seq"]: m for m in player.heard if m["type"] == "update"})

    for _ in range(6):
        players = [await room.join(token, batch=1) for token in tokens]
        playing = asyncio.gather(*map(play, players))
        goal = len(heard) + random.randint(100, 400)
        await until(lambda goal=goal: len(heard) >= goal)
        process.kill()
        await playing
        await process.start("--no-rate-limits")

        view = await room.look()
        assert view["seq"] >= max(heard)
        assert view["seq"] == sum(cell != "H" for line in view["board"] for cell in line)
        for update in heard.values():
            ((row, col, text),) = update["cells"]
            assert view["board"][row][col] == text
    assert process.log == ""


async def test_seats_chat_locks_and_a_random_board_outlive_a_kill(process):
    await process.start()
    room, twin = [await process.room(preset="expert", seed=5) for _ in range(2)]
    host, ada = await room.host(), await room.join(name="Ada")
    await ada.reveal(8, 8)
    await ada.ask("chat", text="back soon")
    await host.ask("lock")
    control = await twin.join()
    await control.reveal(8, 8)
    for col in range(30):
        await control.reveal(0, col)
    process.kill()

    await process.start()
    back = await room.join(ada.token)
    assert back.mirror == ada.mirror
    assert back.welcome["you"] == ada.welcome["you"]
    assert (back.welcome["locked"], back.welcome["chat"][0]["text"]) == (True, "back soon")
    for col in range(30):
        await back.reveal(0, col)
    assert (back.board, back.figures["status"]) == (control.board, "lost")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_closes_with_1012_and_exits_in_time(process, number):
    await process.start()
    room = await process.room(rows=1000, cols=1000, mines=1)
    ada, deaf = await room.join(), await room.join()
    deaf.socket.transport.pause_reading()
    for _ in range(8):
        await ada.ask("restart")
        await ada.reveal(0, 0)
    _, stalled = await asyncio.open_connection("127.0.0.1", process.port)
    stalled.write(b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
    await ada.catch_up()

    assert await process.stop(number, within=3) == 0
    assert await ada.last_words() == ("unavailable", 1012)
    assert process.log == ""
    stalled.close()
