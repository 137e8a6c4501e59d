"""The admin routes, `sweeproom rooms`, and the audit log."""

import asyncio
import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from sweeproom.cli import main
from sweeproom.engine import actor
from tests.support.boards import ROOT
from tests.support.players import until
from tests.support.servers import Room

pytestmark = pytest.mark.anyio

ADMIN = "the-admin-token"
BOARD = ["HMH", "MMM"]


@pytest.fixture
def nodes(serve, store_address):
    """Two nodes on Redis, and otherwise the same server twice."""
    first = serve(store=store_address, admin_token=ADMIN)
    is_shared = store_address.startswith("redis")
    return first, serve(store=store_address, admin_token=ADMIN) if is_shared else first


async def listed(server, **query):
    return (await server.http("GET", "/api/admin/rooms", ADMIN, params=query)).json()


async def delete(server, id):
    return (await server.http("DELETE", f"/api/admin/rooms/{id}", ADMIN)).status_code


async def command(*arguments, **env):
    return await asyncio.to_thread(CliRunner().invoke, main, list(map(str, arguments)), env=env)


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "rooms"), ("DELETE", "rooms/den"), ("POST", "notice")]
)
async def test_the_routes_need_the_option_and_the_token(serve, method, path):
    assert (await serve().http(method, f"/api/admin/{path}", ADMIN)).status_code == 404
    server = serve(admin_token=ADMIN)
    room = await server.room(id="den")
    for token in (None, "wrong", room.token):
        refused = await server.http(method, f"/api/admin/{path}", token)
        assert (refused.status_code, refused.json()["code"]) == (401, "bad_token")
    await room.join()


@pytest.mark.parametrize("snapshot_every", [1, 4, 1000])
async def test_the_list_follows_a_room(nodes, monkeypatch, snapshot_every):
    monkeypatch.setattr(actor, "SNAPSHOT_EVERY", snapshot_every)
    room = await nodes[0].room(BOARD)
    ada = await room.host()

    async def row():
        (only,) = (await listed(nodes[1]))["rooms"]
        return only["online"], only["status"], only["rows"], only["cols"]

    assert await row() == (1, "ready", 2, 3)
    await ada.reveal(0, 0)
    await Room(nodes[1], room.id, None).join()
    assert await row() == (2, "playing", 2, 3)
    await ada.reveal(0, 1)
    await ada.ask("chat", text="oh")
    assert await row() == (2, "lost", 2, 3)
    await ada.ask("restart", settings={"rows": 200, "cols": 300, "mines": 9})
    assert await row() == (2, "ready", 200, 300)


async def test_the_list_is_paged_and_loads_no_room(nodes):
    ids = sorted([(await nodes[0].room()).id for _ in range(6)])
    first = await listed(nodes[1], limit=2)
    assert await delete(nodes[0], ids[1]) == 204  # the very one that `next` names
    second = await listed(nodes[0], limit=2, after=first["next"])
    third = await listed(nodes[1], limit=2, after=second["next"])
    assert [room["id"] for page in (first, second, third) for room in page["rooms"]] == ids
    assert third["next"] is None
    assert (await listed(nodes[1], limit=2))["rooms"][0] == first["rooms"][0]  # it was no visit
    assert not any(node.context.registry.rooms for node in nodes)
    assert (await listed(nodes[0], limit=0))["code"] == "bad_message"


@pytest.mark.parametrize("format", [1, 2])
async def test_rooms_of_earlier_releases_are_listed_as_they_are(serve, tmp_path, format):
    store = shutil.copy(ROOT / f"tests/store/fixtures/format-{format}.db", tmp_path)
    server = serve(store=store, admin_token=ADMIN, keep_days=1e6)
    rooms = (await listed(server))["rooms"]
    assert rooms
    for room in rooms:
        view = await Room(server, room["id"], None).look()
        assert all(room[name] == view[name] for name in ("status", "rows", "cols"))


@pytest.mark.parametrize("harm", ["DELETE FROM entries", "UPDATE entries SET data = x'0300c1'"])
async def test_a_damaged_room_is_its_own_trouble_and_can_be_deleted(serve, tmp_path, caplog, harm):
    server = serve(store=tmp_path / "rooms.db", admin_token=ADMIN, idle_seconds=60)
    room = await server.room(id="bad")
    await server.room(id="good")
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as db, db:
        db.execute("INSERT INTO entries SELECT room, 2, 1, data FROM entries WHERE room = 'bad'")
        db.execute(f"{harm} WHERE room = 'bad' AND number = 1")
    for _ in range(2):
        assert "damaged" in (await room.look())["message"]
        await Room(server, "good", None).join()
    assert len(caplog.messages) == 1
    assert not server.context.services.store_health.failure
    assert [each["id"] for each in (await listed(server))["rooms"]] == ["bad", "good"]
    assert [await delete(server, "bad") for _ in range(2)] == [204, 404]


async def test_deleting_reaches_every_node_and_the_id_starts_clean(nodes, caplog):
    room = await nodes[0].room(BOARD, id="den")
    players = [await Room(node, "den", None).join() for node in nodes]
    await players[0].ask("chat", text="hello")
    await players[0].reveal(0, 1)
    for node in nodes:  # so that it is cached
        assert (await node.http("GET", "/api/rooms/den/rounds/1")).json()["status"] == "lost"
    assert await delete(nodes[0], "DEN") == 204
    await nodes[0].room(["HM"], id="den")
    for player in players:
        assert await player.last_words() == ("no_room", 4404)

    for node in nodes:
        again = Room(node, "den", None)
        assert await (await again.knock(room.token)).last_words() == ("bad_token", 4401)
        ada = await again.join()
        assert (ada.board, ada.welcome["chat"]) == (["HH"], [])
    await ada.reveal(0, 0)
    for node in nodes:
        assert (await node.http("GET", "/api/rooms/den/rounds/1")).json()["status"] == "won"
    assert "rolled back" not in caplog.text


async def test_a_deleted_room_is_gone_from_a_node_where_it_was_idle(nodes):
    await nodes[0].room(id="den")
    idle = Room(nodes[1], "den", None)
    await idle.look()
    assert await delete(nodes[0], "den") == 204
    assert (await idle.look())["code"] == "no_room"
    assert [await delete(nodes[1], id) for id in ("den", "%7Bx%7D")] == [404, 404]


async def test_players_in_the_middle_of_moves_hear_of_a_deletion(nodes):
    await nodes[0].room(id="den")
    players = [await Room(node, "den", None).join() for node in nodes]
    deleting = asyncio.create_task(delete(nodes[0], "den"))
    for player in players:
        for col in range(50):
            await player.send("flag", row=0, col=col % 5)
    assert await deleting == 204
    assert [await player.last_words() for player in players] == [("no_room", 4404)] * 2


async def test_a_notice_reaches_everyone_once(nodes):
    players = [await (await node.room()).join(batch=batch) for node in nodes for batch in (0, 1)]
    for text, status in (("One", 200), ("\u200b", 400), ("x" * 9999, 400), ("Two", 200)):
        sent = await nodes[0].http("POST", "/api/admin/notice", ADMIN, json={"text": text})
        assert sent.status_code == status
    for player in players:
        assert [(await player.expect("notice"))["text"] for _ in range(2)] == ["One", "Two"]


async def test_a_notice_stays_within_its_redis_database(serve, redis_url, shared_redis):
    ours, theirs = (serve(store=f"{shared_redis.url}/{n}", admin_token=ADMIN) for n in (1, 2))
    ada = await (await ours.room()).join()
    for node, text in ((theirs, "Theirs"), (serve(store=redis_url, admin_token=ADMIN), "Ours")):
        await node.http("POST", "/api/admin/notice", ADMIN, json={"text": text})
    assert (await ada.expect("notice"))["text"] == "Ours"


async def test_the_commands(serve, monkeypatch):
    monkeypatch.setattr(sys.modules["sweeproom.cli.rooms"], "_PAGE", 1)
    server = serve(admin_token=ADMIN)
    env = {"SWEEPROOM_SERVER": server.url, "SWEEPROOM_ADMIN_TOKEN": ADMIN}
    await server.room(id="other")
    room = await server.room(BOARD, id="den")
    ada = await room.host(name="Ada\x1b[2J\u202e")
    await ada.ask("lock", closed=True)

    table = (await command("rooms", "list", **env)).output.splitlines()
    assert (len(table), table[1].split()[:4]) == (3, ["den", "1", "ready", "2x3"])
    lines = (await command("rooms", "list", "--json", **env)).output.splitlines()
    assert [json.loads(line)["id"] for line in lines] == ["den", "other"]
    for flags in ((), ("--json",)):
        shown = (await command("rooms", "show", "den", *flags, **env)).output
        assert "Ada" in shown
        assert shown.replace("\n", "").isprintable()
    assert (await command("rooms", "notice", "Back soon", **env)).exit_code == 0
    assert (await ada.expect("notice"))["text"] == "Back soon"
    assert (await command("rooms", "delete", "den", **env)).output == "Deleted den.\n"
    for arguments, cause in [
        (("delete", "den"), "no such room"),
        (("list", "--admin-token", "guess"), "not this server's admin token"),
        (("list", "--admin-token", "guess\n"), "line break"),
        (("list", "--server", serve().url), "serve --admin-token"),
    ]:
        failed = await command("rooms", *arguments, **env)
        assert (failed.exit_code, cause in failed.output) == (1, True), failed.output
        assert "guess" not in failed.output
    assert "room's id" in (await command("rooms", "show", room.url, **env)).output


async def test_the_audit_log_has_one_line_for_each_thing(serve, store_address, tmp_path):
    log = tmp_path / "audit.log"
    options = {"store": store_address, "admin_token": ADMIN, "audit_log": log}
    room = await serve(**options).room(id="den")
    other = serve(**options) if store_address.startswith("redis") else room.server
    host, name = await room.host(), 'Eve\n"\x1b\u202e'
    eve, bo = await room.join(name=name), await Room(other, "den", None).join()
    await eve.ask("chat", text="gossip")
    await host.ask("kick", player=eve.id, ban=True)
    await host.ask("unban")
    await host.ask("host", player=bo.id)
    assert (await host.ask("kick", player=bo.id))["code"] == "forbidden"
    await bo.catch_up()
    await delete(room.server, "den")
    await until(lambda: "room_deleted" in log.read_text())
    text = log.read_text()
    lines = [json.loads(line) for line in text.splitlines()]
    events = ["room_created", "ban", "kick", "unban", "host_changed", "room_deleted"]
    assert [(line["event"], line["room"]) for line in lines] == [(each, "den") for each in events]
    assert (lines[1]["by"]["id"], lines[1]["seat"]["name"]) == (host.id, name)
    assert text.isascii()
    assert not any(secret in text for secret in (ADMIN, room.token, "gossip", "\x1b"))
    assert log.stat().st_mode & 0o777 == 0o600


async def test_expiry_is_audited_and_a_lost_log_stops_nothing(
    serve, store_address, tmp_path, caplog
):
    log = tmp_path / "logs/audit.log"
    log.parent.mkdir()
    server = serve(store=store_address, audit_log=log, keep_days=0.2 / 86_400)
    await server.room(id="den")
    await until(lambda: '"room_deleted","room":"den","expired":true' in log.read_text())
    shutil.rmtree(log.parent)
    await server.room()
    await until(lambda: "is losing lines" in caplog.text)


async def test_a_live_redis_is_backed_up(serve, redis_url, tmp_path):
    backup = tmp_path / "backup.db"
    failed = await command("backup", "--store", redis_url, backup)
    assert (failed.exit_code, "There is no store" in failed.output) == (1, True)
    room = await serve(store=redis_url).room()
    ada = await room.join()
    await ada.reveal(3, 3)
    assert "Backed up 1 room" in (await command("backup", "--store", redis_url, backup)).output
    assert "never overwrites" in (await command("backup", "--store", redis_url, backup)).output
    assert list(tmp_path.iterdir()) == [backup]
    restored = await Room(serve(store=backup), room.id, None).join(ada.token)
    assert restored.mirror == ada.mirror
