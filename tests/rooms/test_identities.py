"""Seats that are held by the logins of the site that the server is mounted in."""

import json

import pytest

from sweeproom import Identity
from sweeproom.modes.rounds.queries import show_room
from sweeproom.rooms.queries import ban_reach
from tests.support.hosted import HostedRoom, Person
from tests.support.servers import Room

ADA = Person("10.0.0.2", identity=Identity("secret-ada", "Ada"))
BO = Person("10.0.0.2", identity=Identity(7, "Bo"))
STAFF = Person(identity=Identity("secret-staff", "Sue", admin=True), admin=True)


@pytest.fixture
def room():
    return HostedRoom()


@pytest.fixture
def host(room):
    return room.connect(Person(token=room.token))


def named(name):
    return ADA._replace(identity=Identity(ADA.identity.id, name))


def test_an_identity_has_one_seat_on_any_device(room):
    assert room.post(ADA, "flag", row=0, col=0)["by"] == "p2"
    room.restart()
    before = room.entries + 1  # which says that the seat no longer plays over HTTP
    ada = room.connect(ADA._replace(address="10.9.9.9"), name="Other")
    you = ada.welcome["you"]
    assert (you["id"], you["name"], you["role"], you["identified"]) == ("p2", "Ada", "player", True)
    assert (room.connect(ada.person).id, room.entries) == ("p2", before)
    assert "login" in ada.ask("rename", name="Other")["message"]


@pytest.mark.parametrize(
    ("given", "shown"),
    [(" Ada ", "Ada"), ("x" * 99, "x" * 32), ("\u200b", "Player 2"), ("a\ud800", "a?")],
)
def test_a_name_is_made_to_fit(room, given, shown):
    assert room.connect(named(given)).welcome["you"]["name"] == shown


@pytest.mark.parametrize("id", [0, "", 2**100, "\ud800"])
def test_any_id_is_stored(room, id):
    person = Person(identity=Identity(id, "Cy"))
    room.connect(person)
    room.restart(snapshot=True)
    assert room.connect(person).id == "p2"


def test_a_name_follows_the_site_when_the_store_allows(room, host):
    room.connect(ADA)
    room.skips_optional = True
    assert room.connect(named("Countess")).welcome["you"]["name"] == "Ada"
    room.skips_optional = False
    room.connect(named("Countess"))
    assert host.heard[-1]["player"]["name"] == "Countess"
    room.post(named("Lady"), "ping")
    assert host.heard[-1]["player"]["name"] == "Lady"


def test_a_token_lets_no_other_identity_in(room):
    ada = room.connect(ADA).person
    borrowed = BO._replace(token=ada.token)
    assert room.connect(borrowed).ending == room.post(borrowed, "ping")["code"] == "bad_token"
    assert room.connect(BO).id == room.connect(borrowed).id == "p3"


def test_the_first_identity_to_bring_its_token_takes_a_seat_that_has_none(room):
    assert room.connect(ADA._replace(token=room.token)).id == room.connect(ADA).id == "p1"
    assert room.connect(BO._replace(token=room.token)).ending == "bad_token"


def test_a_ban_follows_the_identity_and_not_its_address(room, host):
    ada = room.connect(ADA)
    assert room.get(ban_reach, host.person, player=ada.id) == {
        "covers": "identity",
        "own": False,
        "address": False,
    }
    host.ask("kick", player=ada.id, ban=True)
    room.restart(snapshot=True)
    moved = ADA._replace(address="10.9.9.9")
    assert room.connect(moved).ending == room.post(moved, "ping")["code"] == "forbidden"
    assert not room.connect(BO).ending


def test_leaving_lifts_no_mute_and_gives_no_role_back(room, host):
    ada = room.connect(ADA)
    host.ask("mute", player=ada.id)
    host.ask("role", player=ada.id, role="spectator")
    ada.ask("leave")
    room.restart(snapshot=True)
    you = room.connect(ADA).welcome["you"]
    assert (you["muted"], you["demoted"], you["role"]) == (True, True, "spectator")


def test_a_closed_room_knows_its_identities(room, host):
    room.connect(ADA)
    host.ask("lock", closed=True)
    codes = [room.get(show_room, person).get("code") for person in (ADA, BO, STAFF)]
    assert codes == [room.connect(each).ending for each in (ADA, BO, STAFF)]
    assert codes == [None, "forbidden", None]


def test_an_admin_has_powers_only_while_the_site_says_so(room, host):
    assert room.post(STAFF, "lock")["locked"]
    sue = room.connect(STAFF)
    assert sue.welcome["you"]["admin"]
    assert sue.ask("rules", slow=3)["slow"] == 3
    former = Person(identity=Identity(STAFF.identity.id, "Sue"))
    assert room.post(former, "unban")["code"] == "forbidden"
    assert "admin" not in room.connect(former).welcome["you"]
    assert sue.ask("unban")["code"] == "forbidden"


@pytest.mark.parametrize("snapshot", [False, True])
def test_a_round_keeps_who_moved_after_they_have_gone(room, host, snapshot):
    host.flag(1, 0)
    room.post(BO, "reveal", row=0, col=0)
    room.post(BO, "leave")
    room.restart(snapshot)
    record = room.state.record
    assert [record.identity_of(seat) for seat in record.movers] == [None, Identity(7, "Bo")]


@pytest.mark.anyio
async def test_a_creator_is_host_and_no_route_shows_an_id(serve, store_address):
    def identify(connection):
        name = connection.query_params.get("as", "Ada")
        return Identity(f"secret-{name}", name)

    server = serve(store=store_address, identify=identify)
    room = await server.room(["HHM"])
    ada, bo = await room.join(), await Room(server, room.id, None).join(**{"as": "Bo"})
    assert (ada.id, ada.welcome["you"]["name"], bo.id) == (ada.welcome["host"], "Ada", "p2")
    await bo.ask("chat", text="hi")
    await bo.reveal(0, 2)
    await ada.ask("kick", player=bo.id, ban=True)
    shown = [json.dumps(ada.heard)]
    for path in ("", "/rounds", "/rounds/1", "/rounds/1/moves", "/players/p1/ban"):
        response = await server.http("GET", f"/api/rooms/{room.id}{path}")
        assert response.status_code == 200
        shown.append(response.text)
    assert "secret" not in "".join(shown)
