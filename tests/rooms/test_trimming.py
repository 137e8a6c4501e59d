"""Talk leaves the log once a snapshot has it. Moves stay, for the replay."""

import pytest

from sweeproom.store import store_at
from tests.support.servers import Room, run_server

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
async def test_talk_is_trimmed_from_a_round_in_play(kind, request, tmp_path, serve, monkeypatch):
    monkeypatch.setattr("sweeproom.engine.actor.SNAPSHOT_EVERY", 50)
    address = request.getfixturevalue("redis_url") if kind == "redis" else str(tmp_path / "r.db")
    with run_server(store=address, idle_seconds=0.01) as server:
        room, moves = await server.room(["HH", "MM", "HH", "HH"]), []
        for visit in range(3):
            ada = await room.host()
            for n in range(80):
                await ada.ask("chat", text=f"{visit} {n}")
                await ada.ask("rename", name=f"Ada {n}")
                if n % 20 == 0:
                    moves.append(await ada.flag(0, 0, on=len(moves) % 2 == 0))
            await ada.socket.close()
            await server.until_metric("rooms", 0)

    await (store := store_at(address)).open()
    entries = await store.entries(room.id, range(1, 10**6))
    await store.close()
    assert len(entries) <= 2 + len(moves) + (100 if kind == "redis" else 0)

    room = Room(serve(store=address), room.id, room.token)
    ada = await room.host()
    assert (ada.welcome["chat"][-1]["text"], ada.welcome["you"]["name"]) == ("2 79", "Ada 79")
    moves.append(await ada.reveal(1, 0))
    path = f"/api/rooms/{room.id}/rounds/1"
    for after in range(len(moves)):
        page = (await room.server.http("GET", f"{path}/moves?after={after}")).json()
        assert page["moves"] == moves[after:]
    (tally,) = (await room.server.http("GET", path)).json()["players"]
    assert (tally["name"], tally["moves"], tally["mines_hit"]) == ("Ada 79", len(moves), 1)
