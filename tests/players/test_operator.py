"""Bans from the whole server, blocked words, and what the operator's page asks for."""

import logging

import pytest

from sweeproom import Identity, create_app
from sweeproom.rooms.blocked_words import BlockedWords
from tests.support.people import BOARD, new_player
from tests.support.servers import Forwarded

pytestmark = pytest.mark.anyio

ADMIN = "a-long-enough-admin-token"
BANS = "/api/admin/bans"
BANNED = ("forbidden", 4403)


@pytest.mark.parametrize("nodes", [1, 2])
async def test_a_ban_from_the_server_holds_in_every_room(serve, redis_url, tmp_path, nodes):
    store = redis_url if nodes > 1 else str(tmp_path / "rooms.db")
    here, *_, there = [serve(store=store, admin_token=ADMIN) for _ in range(nodes)] * 2
    pest, classmate = [await new_player(there, name, "10.0.0.2") for name in ("Pest", "Bo")]
    own, other = await pest.room(BOARD), await there.room(BOARD)
    hosting, visiting = await pest.join(own), await pest.join(other)
    by_token = await other.join(visiting.token)

    ban = (await here.http("POST", BANS, ADMIN, json={"room": own.id, "seat": "p1"})).json()
    assert (ban["name"], ban["player"], ban["address"]) == ("Pest", pest.id, True)
    assert (await hosting.last_words())[1] == 4403
    assert [await each.last_words() for each in (visiting, by_token)] == [BANNED] * 2
    assert (await own.on(here).look())["players"] == []
    assert await pest.on(there).refusal(other) == BANNED
    assert await (await other.knock(visiting.token)).last_words() == BANNED
    newcomer = Forwarded(there, "10.0.0.2")
    assert await (await other.on(newcomer).knock()).last_words() == BANNED
    for path in ("/api/players", "/api/rooms", "/api/worlds"):
        assert (await newcomer.http("POST", path)).json()["code"] == "forbidden"
    await classmate.join(other)
    assert (await pest.me())["name"] == "Pest"

    assert (await there.http("GET", BANS, ADMIN)).json() == {"bans": [ban]}
    lifted = [await there.http("DELETE", f"{BANS}/{ban['id']}", ADMIN) for _ in range(2)]
    assert [reply.status_code for reply in lifted] == [204, 404]
    assert (await pest.join(other)).id == visiting.id


async def test_a_player_is_banned_by_id_and_cannot_link_their_way_out(serve):
    server = serve(admin_token=ADMIN)
    pest, clean = await new_player(server), await new_player(server)
    ban = await server.http("POST", BANS, ADMIN, json={"player": pest.id})
    assert (ban.status_code, ban.json()["address"]) == (201, False)
    code = (await clean.http("POST", "/api/me/links")).json()["code"]
    assert (await pest.http("POST", "/api/me/links/redeem", json={"code": code})).status_code == 403
    assert await (await pest.link()).refusal(await clean.room(BOARD)) == BANNED


async def test_a_login_is_banned_by_the_sites_own_id(serve):
    server = serve(admin_token=ADMIN, identify=lambda c: Identity(int(c.headers["x-user"]), "A"))
    await server.http("POST", BANS, ADMIN, json={"player": "7"})
    made = [await server.http("POST", "/api/rooms", headers={"x-user": id}) for id in "78"]
    assert [reply.status_code for reply in made] == [403, 201]


async def test_a_bad_ban_names_its_cause(serve):
    server = serve(admin_token=ADMIN)
    room = await server.room(BOARD)
    for body, code in [
        ({}, "bad_message"),
        ({"seat": "p1"}, "bad_message"),
        ({"room": room.id, "seat": "p9"}, "bad_message"),
        ({"room": room.id, "seat": "p1"}, "forbidden"),  # nobody has used it
        ({"world": room.id, "seat": "p1"}, "no_room"),
        ({"player": "nobody"}, "not_found"),
        ({"player": f"p-{'0' * 20}"}, "not_found"),
    ]:
        assert (await server.http("POST", BANS, ADMIN, json=body)).json()["code"] == code, body
    assert (await server.http("GET", BANS, room.token)).status_code == 401
    assert (await server.http("GET", BANS, ADMIN)).json() == {"bans": []}
    for path in (BANS, "/admin", "/api/admin/status"):
        assert (await serve().http("GET", path, ADMIN)).status_code == 404


async def test_a_search_finds_part_of_an_id_and_no_player(serve, store_address):
    server = serve(store=store_address, admin_token=ADMIN)
    await new_player(server)
    for id in ("old-mill", "millpond", "player-one", "brook"):
        await server.room(BOARD, id=id)
    await server.http("POST", "/api/worlds", json={"id": "windmill"})

    async def found(kind, query):
        page = (await server.http("GET", f"/api/admin/{kind}?{query}", ADMIN)).json()
        return [each["id"] for each in page[kind]], page["next"]

    assert await found("rooms", "q=+MILL&limit=1") == (["millpond"], "millpond")
    assert await found("rooms", "q=mill&after=millpond") == (["old-mill"], None)
    assert await found("rooms", "q=player") == (["player-one"], None)
    assert await found("worlds", "q=mill") == (["windmill"], None)
    for kind, part in [("worlds", "world"), ("rooms", "*"), ("rooms", "[a-z]")]:
        assert await found(kind, f"q={part}") == ([], None)


async def test_the_status_has_the_logs_warnings(serve):
    server = serve(admin_token=ADMIN)
    await (await server.room(BOARD)).host()
    logging.getLogger("sweeproom").warning("The disk is %s.", "slow")
    status = (await server.http("GET", "/api/admin/status", ADMIN)).json()
    assert [status[name] for name in ("failure", "connections", "rooms", "unreported")] == [
        None,
        1,
        1,
        0,
    ]
    assert status["warnings"][0]["text"] == "The disk is slow."


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes(
        "\ufeff# a class of words\r\nAss, a$$, darn it \r\n\r\nmérde\r\n笨蛋\r\n🖕\r\n".encode()
    )
    return str(path)


def test_a_blocked_word_is_found_however_it_is_dressed_and_only_whole(words):
    blocked = [
        "ASS",
        "my_ass99",
        "BigAss",
        "A$$",
        "a\u200bss",
        "\uff21\uff53\uff53!",
        "Darn, it",
        "Merde",
        "你是笨蛋吗",
        "a🖕",
    ]
    fine = ["class", "Assam", "darn", "words", "A game", "蛋", "Player 2"]
    assert list(filter(BlockedWords(words).cleaned, [*blocked, *fine])) == fine


def test_a_bad_file_of_words_names_its_cause(tmp_path):
    (tmp_path / "wide.txt").write_text("ass", "utf-16")
    for name, cause in [("wide.txt", "Save it as UTF-8"), ("none.txt", "cannot be read")]:
        with pytest.raises(ValueError, match=cause):
            create_app(store="memory://", blocked_words=tmp_path / name)


async def test_strangers_see_no_blocked_title(serve, words):
    server = serve(blocked_words=words, admin_token=ADMIN)
    room = await server.room(BOARD, listed=True, title="Ass club")
    assert (await room.host()).welcome["title"] == "Ass club"
    lobbies = [(await server.http("GET", "/api/lobby", token)).json() for token in (None, ADMIN)]
    assert [lobby["rooms"][0]["title"] for lobby in lobbies] == ["", "Ass club"]
    assert "club" not in (await server.http("GET", f"/r/{room.id}")).text
