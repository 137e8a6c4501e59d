"""A store written by any release opens, whole, in this one."""

import asyncio
import json
import shutil

import pytest

from sweeproom.modes.endless.creation import settings_for
from sweeproom.protocol.world import NewWorld
from sweeproom.store.interface import FORMAT
from tests.store.make_fixture import ADMIN, FIXTURES
from tests.support.people import Keyed
from tests.support.players import PATIENCE
from tests.support.races import SAFE, dig, until_opened, until_phase
from tests.support.servers import Room
from tests.support.services import RELAXED, Redis
from tests.support.world_tabs import KnownWorld

pytestmark = pytest.mark.anyio


def holds(now, then):
    """Later releases may add fields, and seats are no longer online."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items() if key != "online")
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


FIRST_FORMATS = {"db": 1, "rdb": 2}
since_format_3, since_format_4 = (
    pytest.mark.parametrize(
        "fixture",
        [f"format-{n}.{kind}" for n in range(first, FORMAT + 1) for kind in FIRST_FORMATS],
        indirect=True,
    )
    for first in (3, 4)
)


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
        yield f"{redis.url}{RELAXED}"


async def test_the_rooms_come_back_and_play_on(fixture, restored, serve):
    server = serve(store=restored, no_rate_limits=True)
    facts = json.loads(fixture.with_suffix(".json").read_text())
    players = [await Room(server, fact["room"], None).join(fact["token"]) for fact in facts]
    for player, fact in zip(players, facts, strict=True):
        for field, value in fact["welcome"].items():
            assert holds(player.welcome[field], value), field
        for cell in fact.get("moves", []):
            await player.reveal(*cell)
        assert player.board == fact.get("board", player.board)


@since_format_3
async def test_races_worlds_bots_and_daily_tables_come_back_and_play_on(fixture, restored, serve):
    server = serve(store=restored, no_rate_limits=True)
    facts = json.loads(fixture.with_suffix(".replies.json").read_text())
    for fact in facts:
        reply = (await server.http("GET", fact["path"], fact["token"])).json()
        if fixture.stem == "format-3" and fact["path"].startswith("/api/daily"):
            fact["reply"]["ends_at"] += 12 * 3_600_000  # it then ended at midnight UTC
        assert holds(reply, fact["reply"]), fact["path"]
    seeded = (await server.http("GET", "/api/worlds/commons")).json()["seeded"]
    assert seeded == (fixture.stem != "format-3")

    for id in ("raced", "raced-log"):
        token = next(fact["token"] for fact in facts if fact["path"] == f"/api/rooms/{id}")
        host = await Room(server, id, token).host()
        assert [await host.reveal(*cell) for cell in SAFE[1:]][-1]["status"] == "won"

    # Land that was never stored is laid as it would have been, or its numbers would not fit.
    made = {"id": "commons", "token": None, "url": None}
    world = KnownWorld(server, made, settings_for(NewWorld(seed=1)))
    await world.clear(await world.join(), [(0, -2)], cleared=[(0, -1)])
    assert set((await world.board(0, -32, 16, 16)).values()).isdisjoint("HX")


@since_format_4
async def test_players_come_back_with_their_games_and_what_was_decided_of_them(
    fixture, restored, serve
):
    server = serve(store=restored, admin_token=ADMIN)
    facts = json.loads(fixture.with_suffix(".players.json").read_text())
    ada, merged, muted, banned, waiting = (
        Keyed(server, each["me"]["id"], each["key"]) for each in facts
    )
    for player, fact in zip((ada, merged, muted, banned), facts, strict=False):
        assert holds(await player.me(), fact["me"])
        assert [game["id"] for game in await player.games()] == fact["games"]
    async with asyncio.timeout(PATIENCE):  # its result was still a mark
        while not await waiting.games():
            await asyncio.sleep(0.01)

    room = Room(server, "moderated", None)
    host = await merged.join(room)
    assert (host.id, (await host.ask("rules", listed=True))["code"]) == ("p1", "forbidden")
    assert (await muted.join(room)).welcome["you"]["muted"]
    assert await banned.refusal(Room(server, "given", None)) == ("forbidden", 4403)
    world = await ada.connect("worlds/scored")
    assert json.loads(await world.socket.recv())["score"] > 0


@since_format_4
@pytest.mark.parametrize("id", ["series", "series-log"])
async def test_a_series_goes_on_to_its_final(fixture, restored, serve, id):
    facts = json.loads(fixture.with_suffix(".replies.json").read_text())
    token = next(fact["token"] for fact in facts if fact["path"] == f"/api/rooms/{id}")
    room = Room(serve(store=restored), id, token)
    host = await room.host()
    await host.ask("start")
    await until_opened(host, 3)
    await dig(host)
    series = (await until_phase(host, "over"))["series"]
    assert [(*row["names"], row["final"]) for row in series["table"][:2]] == [
        ("Hal", 1),
        ("Ada", None),
    ]


async def test_what_a_format_did_not_store_comes_out_as_unknown(fixture, restored, serve):
    server = serve(store=restored, no_rate_limits=True)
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


@since_format_3
@pytest.mark.parametrize("id", ["ruled", "ruled-log"])
async def test_what_a_host_left_still_holds(fixture, restored, serve, id):
    admin = "an-admin-token-for-these-tests-only"
    server = serve(store=restored, admin_token=admin)
    room = Room(server, id, None)
    for seat, covers in [("p1", "identity"), ("p2", "nothing")]:
        reach = await server.http("GET", f"/api/rooms/{id}/players/{seat}/ban", admin)
        assert reach.json()["covers"] == covers
    await room.post("lock", admin, on=False)
    assert "banned" in (await room.post("ping")).json()["message"]
    await room.post("unban", admin)
    assert "muted" in (await room.post("chat", text="hi")).json()["message"]
