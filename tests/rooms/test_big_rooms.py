"""A big board makes only some requests costly."""

import threading

import pytest

from sweeproom.game.round import Round
from sweeproom.rooms import weights
from sweeproom.workers.thread import LIGHT
from tests.support.players import until
from tests.support.turns import OfflineRoom

STRIPES = ["MHHH" * 50] * 100


@pytest.mark.parametrize(
    ("message", "heavy"),
    [
        ({"type": "ping"}, False),
        ({"type": "chat", "text": "hello"}, False),
        ({"type": "flag", "row": 0, "col": 0}, False),
        ({"type": "reveal", "row": 0, "col": 1}, False),
        ({"type": "reveal", "row": 0, "col": 2}, True),
        ({"type": "reveal", "row": 0, "col": 0}, True),
        ({"type": "restart"}, True),
    ],
)
def test_a_request_is_weighed_by_what_it_may_do(message, heavy):
    room = OfflineRoom("\n".join(STRIPES))
    assert (weights.of_requests(room.state, [room.join().request(**message)]) > LIGHT) == heavy


@pytest.mark.anyio
async def test_light_requests_do_not_wait_for_the_worker_thread(serve, monkeypatch):
    server = serve()
    ada, bo = [await (await server.room(STRIPES)).join() for _ in range(2)]
    reached, release, reveal = threading.Event(), threading.Event(), Round.reveal

    def held(game, row, col, **guards):
        if col == 2:
            reached.set()
            release.wait()
        return reveal(game, row, col, **guards)

    monkeypatch.setattr(Round, "reveal", held)
    await bo.send("reveal", row=0, col=2)
    try:
        await until(reached.is_set)
        replies = [await ada.ask("ping"), await ada.flag(0, 0), await ada.reveal(0, 1)]
    finally:
        release.set()
    assert [reply["type"] for reply in replies] == ["pong", "update", "update"]
