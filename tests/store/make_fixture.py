"""Write the fixture for the current store format: `python -m tests.store.make_fixture`.

Run it once when the format changes. Earlier fixtures are never rewritten. Use Redis 7.0,
whose dumps every later Redis and Valkey can read.
"""

import asyncio
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sweeproom import Identity
from sweeproom.store.interface import FORMAT
from tests.store.fixture_modes import modes_in_the_log, modes_to_save
from tests.store.fixture_players import players_of
from tests.support.players import until
from tests.support.processes import run
from tests.support.servers import Room, run_server
from tests.support.services import Redis

FIXTURES = Path(__file__).parent / "fixtures"
ADMIN = "the-admin-token-of-this-fixture-only"


async def seen_by(room, token):
    welcome = (await room.join(token)).welcome
    return {key: value for key, value in welcome.items() if key not in ("now", "version")}


async def reply_to(server, path, token):
    reply = (await server.http("GET", path, token)).raise_for_status().json()
    return reply | {"players": []} if "/map?" in path else reply  # it shows who is online


async def lose(player):
    """Moves that end the round, which shows where every mine was."""
    moves = []
    for row, line in enumerate(player.board):
        for col in range(len(line)):
            if player.figures["status"] in ("ready", "playing") and player.board[row][col] == "H":
                await player.reveal(row, col)
                moves.append([row, col])
    return moves


async def fill(server):
    """Every kind of event: in a snapshot, in the tail after it, and in a bare log."""
    busy = await server.room(id="busy", preset="beginner", lives=3, seed="fixture")
    host, ada = await busy.host(name="Hal"), await busy.join(name="Ada 💣")
    await ada.reveal(4, 4)
    await ada.ask("hint")
    await lose(ada)
    await host.ask("restart", settings={"rows": 70, "cols": 80, "mines": 900, "no_guess": True})
    await ada.reveal(30, 30)
    await ada.ask("chat", text="before the snapshot")
    await host.ask("kick", player=(await busy.join(name="Eve")).id)
    seeded = await server.room(id="seeded")  # its host never comes
    cy = await seeded.join(name="Cy")
    await cy.ask("restart", settings={"preset": "beginner", "seed": "fixture"})
    await cy.reveal(4, 4)
    await seeded.post("chat", cy.token, text="only once", id="line", once=True)
    await server.hang_up()
    await until(lambda: not server.context.registry.rooms)

    host, ada = await busy.host(), await busy.join(ada.token)
    await busy.post("flag", row=0, col=0)
    await ada.ask("rename", name="Ada")
    await ada.ask("hint")
    await ada.ask("chat", text="after the snapshot")
    await (await busy.join(name="Bo")).ask("leave")
    sam = await busy.join(name="Sam", watch=1)
    await host.ask("lock")

    given = await server.room(["X1HHHMH", "11HHHHH"], id="given", start=[0, 3], lives=2)
    await given.host()
    await given.post("flag", given.token, row=0, col=5, id="a")
    await given.post("chord", given.token, row=0, col=4, id=1)
    await given.post("flag", given.token, row=0, col=5, on=False)

    hinted = await server.room(["X1HHHM"], id="hinted")  # nor does this one
    di = await hinted.join(name="Di")
    await di.ask("hint")  # a local one
    return [
        (busy, ada.token),
        (busy, sam.token),
        (given, given.token),
        (seeded, cy.token),
        (hinted, di.token),
    ]


async def govern(room):
    """All that a host can leave in a room. Only its host has an identity."""
    host = await room.host()
    muted, demoted, heir, eve, mallory = [await room.join() for _ in range(5)]
    await host.flag(0, 3)
    await heir.ask("chat", text="kept")
    await eve.ask("chat", text="purged")
    await room.post("chat", text="from the guest")
    await host.ask("mute", player="guest")
    await host.ask("kick", player="guest")
    await host.ask("kick", player=mallory.id, ban=True)
    await host.ask("unban")
    await host.ask("kick", player=eve.id, ban=True, purge=True)
    await host.ask("mute", player=muted.id)
    await host.ask("role", player=demoted.id, role="spectator")
    await demoted.ask("ask")
    await room.post("lock", ADMIN, closed=True)
    await host.ask("host", player=heir.id)
    return room, room.token


async def create_with_a_login(store, *ids):
    """The rooms' tokens, by their ids."""
    with run_server(store=store, identify=lambda _: Identity(7, "Hal")) as server:
        rules = {"strict": True, "slow": 3600}
        return {id: (await server.room(["HHHM", "HHHH"], id=id, **rules)).token for id in ids}


def copy_to_redis(scratch, target):
    with Redis(scratch / "redis") as redis:
        run("copy", scratch / "copy.db", redis.url, check=True)
        redis.ask("SAVE")
    shutil.copy(redis.folder / "dump.rdb", target.with_suffix(".rdb"))


async def main(scratch):
    target = FIXTURES / f"format-{FORMAT}.db"
    assert not target.exists(), f"{target} exists, and must stay as it is."
    store = str(scratch / "live.db")
    tokens = await create_with_a_login(store, "ruled", "ruled-log")
    with run_server(
        store=store, idle_seconds=0.2, admin_token=ADMIN, no_rate_limits=True
    ) as server:
        in_snapshot = await govern(Room(server, "ruled", tokens["ruled"]))
        world, asked = await modes_to_save(server, ADMIN)
        seats = [*await fill(server), in_snapshot]
        asked += await modes_in_the_log(server, world)
        seats.append(await govern(Room(server, "ruled-log", tokens["ruled-log"])))
        players = await players_of(server, ADMIN)
        with closing(sqlite3.connect(scratch / "live.db")) as db:
            db.execute("VACUUM INTO ?", (str(scratch / "copy.db"),))
        replies = [
            {"path": path, "token": token, "reply": await reply_to(server, path, token)}
            for path, token in asked
        ]
        facts = [
            {"room": room.id, "token": token, "welcome": await seen_by(room, token)}
            for room, token in seats
        ]
        for fact, (room, token) in zip(facts, seats, strict=True):
            player = await room.join(token)
            if player.welcome["you"]["role"] == "player":
                fact |= {"moves": await lose(player), "board": player.board}
        await server.hang_up()
    shutil.copy(scratch / "copy.db", target)
    copy_to_redis(scratch, target)
    for suffix, items in ((".json", facts), (".replies.json", replies), (".players.json", players)):
        target.with_suffix(suffix).write_text("[\n" + ",\n".join(map(json.dumps, items)) + "\n]\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
