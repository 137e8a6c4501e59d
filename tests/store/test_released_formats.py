"""A store written by any release opens, whole, in this one."""

import json
import shutil

import pytest

from sweeproom.store.interface import FORMAT
from tests.store.make_fixture import FIXTURES
from tests.support.servers import Room
from tests.support.services import Redis

pytestmark = pytest.mark.anyio


def holds(now, then):
    """Later releases may add fields, and seats are no longer online."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items() if key != "online")
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


FIRST_FORMATS = {"db": 1, "rdb": 2}


@pytest.fixture(
    params=[
        f"format-{n}.{kind}"
        for kind, first in FIRST_FORMATS.items()
        for n in range(first, FORMAT + 1)
    ]
)
def fixture(request):
    return FIXTURES / request.param


@pytest.fixture
def restored(fixture, tmp_path):
    if fixture.suffix == ".db":
        yield shutil.copy(fixture, tmp_path)
        return
    shutil.copy(fixture, tmp_path / "dump.rdb")
    with Redis(tmp_path, "--appendonly", "no") as redis:
        yield redis.url


async def test_the_rooms_come_back_and_play_on(fixture, restored, serve):
    server = serve(store=restored, keep_days=100_000, no_rate_limits=True)
    facts = json.loads(fixture.with_suffix(".json").read_text())
    players = [await Room(server, fact["room"], None).join(fact["token"]) for fact in facts]
    for player, fact in zip(players, facts, strict=True):
        for field, value in fact["welcome"].items():
            assert holds(player.welcome[field], value), field
        for cell in fact.get("moves", []):
            await player.reveal(*cell)
        assert player.board == fact.get("board", player.board)


async def test_what_a_format_did_not_store_comes_out_as_unknown(fixture, restored, serve):
    server = serve(store=restored, keep_days=100_000, no_rate_limits=True)
    given = await Room(server, "given", None).look()
    assert not any("unclaimed" in seat for seat in given["players"])
    knows = fixture.stem not in ("format-1", "format-2")
    assert given["settings"]["chosen_by"] == ("p1" if knows else None)

    ended = (await server.http("GET", "/api/rooms/busy/rounds/1")).json()
    assert ended["settings"]["seeded"]
    assert (ended["settings"]["chosen_by"], ended["start"]) == ("p1" if knows else None, [4, 4])
    if knows:
        seeded = await Room(server, "seeded", None).look()
        assert (seeded["settings"]["chosen_by"], seeded["players"][0]["unclaimed"]) == ("p2", True)
        token = json.loads(fixture.with_suffix(".json").read_text())[3]["token"]
        again = await Room(server, "seeded", None).post(
            "chat", token, text="x", id="line", once=True
        )
        assert again.json()["type"] == "ack"


@pytest.mark.parametrize("fixture", ["format-3.db", "format-3.rdb"], indirect=True)
@pytest.mark.parametrize("id", ["ruled", "ruled-log"])
async def test_what_a_host_left_still_holds(fixture, restored, serve, id):
    admin = "an-admin-token-for-these-tests-only"
    server = serve(store=restored, keep_days=100_000, admin_token=admin)
    room = Room(server, id, None)
    for seat, covers in [("p1", "identity"), ("p2", "address")]:
        reach = await server.http("GET", f"/api/rooms/{id}/players/{seat}/ban", admin)
        assert reach.json()["covers"] == covers
    await room.post("lock", admin, on=False)
    assert "banned" in (await room.post("ping")).json()["message"]
    await room.post("unban", admin)
    assert "muted" in (await room.post("chat", text="hi")).json()["message"]
