import re

import pytest

import sweeproom

pytestmark = pytest.mark.anyio

WALL = ["HH", "MM", "HH", "HH"]


async def test_welcome_holds_the_whole_room(server):
    room = await server.room(WALL, lives=2)
    host = await room.host(name="Hal")
    update = await host.reveal(3, 0)
    said = await host.ask("chat", text="hello")
    welcome = (await room.join(name="Ada")).welcome

    assert re.fullmatch(r"[\w-]{22,}", welcome["you"].pop("token"))
    assert welcome.pop("now") >= said["at"]
    ada = {"id": "p2", "name": "Ada", "color": 1, "role": "player", "online": True}
    assert welcome == {
        "type": "welcome",
        "protocol": 1,
        "version": sweeproom.__version__,
        "room": room.id,
        "you": ada,
        "players": [{**ada, "id": "p1", "name": "Hal", "color": 0}, ada],
        "host": "p1",
        "locked": False,
        "closed": False,
        "strict": False,
        "slow": 0,
        "bans": 0,
        "listed": False,
        "title": "",
        "chat": [{"type": "chat", "by": "p1", "name": "Hal", "at": said["at"], "text": "hello"}],
        "seq": 1,
        "round": 1,
        "rows": 4,
        "cols": 2,
        "mines": 2,
        "status": "playing",
        "lives": 2,
        "flags": 0,
        "left": 2,
        "started_at": update["at"],
        "ended_at": None,
        "settings": {
            "lives": 2,
            "no_guess": False,
            "hints": True,
            "given": True,
            "seeded": False,
            "mode": "coop",
            "teams": None,
            "countdown": 3,
            "freeze": 5,
            "time_limit": None,
            "open_view": False,
            "daily": None,
            "practice": False,
            "cutoff": None,
            "series": None,
            "chosen_by": "p1",
        },
        "cells": [[2, 0, "22"], [3, 0, "00"]],
    }
    assert await host.catch_up() == [{"type": "player", "by": "p2", "player": ada}]


async def test_a_token_brings_back_the_same_seat(server):
    room = await server.room(WALL)
    host, ada = await room.host(), await room.join(name="Ada")
    await ada.ask("rename", name="Grace")
    await ada.socket.close()
    seats = [(await host.expect("player"))["player"] for _ in range(3)]
    assert [(s["name"], s["online"]) for s in seats[1:]] == [("Grace", True), ("Grace", False)]
    back = await room.join(ada.token)
    assert back.welcome["you"] == {**ada.welcome["you"], "name": "Grace"}
    assert (await host.expect("player"))["player"]["online"]


async def test_a_browser_sends_its_token_as_a_subprotocol(server):
    room = await server.room(WALL)
    host = await server.connect(room.id, subprotocols=["sweeproom.v1", f"token.{room.token}"])
    assert host.socket.subprotocol == "sweeproom.v1"
    assert (await host.next())["you"]["id"] == "p1"


async def test_a_player_stays_online_when_the_old_socket_closes(server):
    room = await server.room(WALL)
    old, bo = await room.join(), await room.join()
    new = await room.join(old.token)
    await old.socket.close()
    await new.ask("chat", text="still here")
    assert [message["type"] for message in await bo.catch_up()] == ["chat"]
    assert {p["id"]: p["online"] for p in (await room.look())["players"]}[old.id]


async def test_refused_connections_say_why(server):
    room, other = await server.room(WALL), await server.room(WALL)
    assert await (await room.knock(other.token)).last_words() == ("bad_token", 4401)
    assert await (await room.knock(name="x" * 33)).last_words() == ("bad_message", 4400)
    for id in ("no-such-room", "x", "%00%00%00"):
        assert await (await server.connect(id)).last_words() == ("no_room", 4404)
    assert len((await room.look())["players"]) == 1


async def test_leaving_ends_the_seat_and_its_token(server):
    room = await server.room(WALL)
    ada = await room.join()
    twin = await room.join(ada.token)
    gone = await ada.ask("leave")
    assert (gone["player"]["id"], gone["removed"]) == (ada.id, True)
    assert await ada.last_words() == await twin.last_words() == (None, 1000)
    assert await (await room.knock(ada.token)).last_words() == ("bad_token", 4401)
    assert (await room.join()).id == "p3"


async def test_a_kick_with_a_lock_keeps_someone_out(server):
    room = await server.room(WALL)
    host, ada, bo = await room.host(), await room.join(), await room.join()
    assert (await host.ask("lock"))["locked"]
    assert (await host.ask("lock"))["type"] == "ack"
    kicked = await host.ask("kick", player=ada.id)
    assert (kicked["by"], kicked["player"]["id"], kicked["removed"]) == ("p1", ada.id, True)
    assert await ada.last_words() == ("kicked", 4403)

    assert (await room.post("flag", ada.token, row=0, col=0)).status_code == 401
    assert (await room.post("flag", row=0, col=0)).status_code == 403
    assert (await room.join()).welcome["you"]["role"] == "spectator"
    assert (await room.join(bo.token)).welcome["you"]["role"] == "player"
    await host.ask("lock", on=False)
    assert (await room.join()).welcome["you"]["role"] == "player"


async def test_only_the_host_kicks_and_locks_even_when_away(server):
    room = await server.room(WALL)
    ada = await room.join()
    assert (await ada.ask("kick", player="p1"))["code"] == "forbidden"
    assert (await ada.ask("lock"))["code"] == "forbidden"
    host = await room.host()
    assert (await host.ask("kick", player="p1"))["code"] == "forbidden"
    nobody = await host.ask("kick", player="p9")
    assert (nobody["code"], "p9" in nobody["message"]) == ("bad_message", False)
    assert "'p9'" in nobody["advice"]


async def test_a_spectator_watches_and_chats(server):
    room = await server.room(WALL)
    sam, ada = await room.join(watch=1), await room.join()
    for type in ("reveal", "flag", "chord", "point"):
        assert (await sam.ask(type, row=0, col=0))["code"] == "forbidden"
    assert (await sam.ask("restart"))["code"] == "forbidden"
    assert (await sam.ask("rename", name="Sam"))["type"] == "player"
    assert (await sam.ask("chat", text="left one"))["name"] == "Sam"
    update = await ada.reveal(0, 0)
    assert await sam.catch_up() == [update]


async def test_a_full_room_turns_a_connection_away(store_address, serve):
    room = await serve(store=store_address, max_room_connections=2).room(WALL)
    ada, bo = await room.join(), await room.join()
    assert await (await room.knock()).last_words() == ("room_full", 4409)
    await ada.socket.close()
    await bo.expect("player")
    assert (await room.join()).id == "p4"


async def test_the_seat_longest_away_is_dropped_but_never_the_hosts(store_address, serve):
    room = await serve(store=store_address, max_seats=4).room(WALL)
    first, second, stays = await room.join(), await room.join(), await room.join()
    for player in (second, first):
        await player.socket.close()
        await stays.expect("player")
    newcomer = await room.join()
    assert [p["id"] for p in newcomer.welcome["players"]] == ["p1", first.id, stays.id, "p5"]
    await room.join(first.token)
    assert await (await room.knock()).last_words() == ("room_full", 4409)


async def test_a_host_who_leaves_for_good_leaves_the_room_unlocked(server):
    room = await server.room(WALL)
    host = await room.host()
    await host.ask("lock")
    assert (await host.ask("leave"))["removed"]
    assert (await room.join()).welcome["you"]["role"] == "player"
