"""Each power, tried by each kind of seat, by socket and by HTTP, before and after a restart."""

import pytest

from sweeproom.modes.rounds.queries import list_rounds, show_room
from sweeproom.protocol.incoming import Cursor
from sweeproom.rooms.queries import ban_reach
from sweeproom.rooms.seats import bans
from tests.support.hosted import HostedRoom, Person

ADMIN = Person("10.0.0.99", admin=True)
KINDS = ("host", "player", "spectator", "guest", "muted", "demoted", "banned", "admin")
RULERS = "host admin"
TALKERS = "host admin player spectator guest demoted"


def populated():
    """A round in play. Besides a seat of each kind, `p2` plays and `p3` has asked to."""
    room = HostedRoom()
    host = room.connect(Person("10.0.0.1", room.token))
    room.connect(Person("10.0.0.2")).reveal(0, 0)
    room.connect(Person("10.0.0.3"), watch=True).ask("ask")
    seats = {
        kind: room.connect(Person(f"10.0.1.{number}"), watch=kind == "spectator")
        for number, kind in enumerate(["player", "spectator", "muted", "demoted", "banned"])
    }
    host.ask("mute", player=seats["muted"].id)
    host.ask("role", player=seats["demoted"].id, role="spectator")
    host.ask("kick", player=seats["banned"].id, ban=True)
    people = {kind: seat.person for kind, seat in seats.items()}
    people["banned"] = people["banned"]._replace(token=None)
    return room, people | {"host": host.person, "guest": Person("10.0.0.4"), "admin": ADMIN}


def seat(**fields):
    return lambda reply: fields.items() <= reply["player"].items()


def has(**fields):
    return lambda reply: fields.items() <= reply.items()


def done(reply):
    """For what some seats have already, and so get an `ack` for."""
    return reply["type"] in ("player", "ack")


ADMIT = {"type": "role", "player": "p3", "role": "player"}
DECLINE = {"type": "role", "player": "p3", "role": "spectator"}
PLAY = {"type": "role", "role": "player"}
RESTART = {"type": "restart"}
SETTINGS = {"type": "restart", "settings": {"lives": 2}}
KICK = {"type": "kick", "player": "p2"}
SEATED = "host admin player spectator muted demoted"

# The circumstance, the message, who may send it, and what they get.
POWERS = [
    ("", KICK, RULERS, has(removed=True)),
    ("", KICK | {"ban": True, "purge": True}, RULERS, has(removed=True, purged=True)),
    ("", {"type": "kick", "player": "p1"}, "admin", has(removed=True)),
    ("", {"type": "unban"}, RULERS, has(bans=0)),
    ("", {"type": "mute", "player": "p2"}, RULERS, seat(id="p2", muted=True)),
    (
        "",
        {"type": "mute", "player": "p6", "on": False},
        RULERS,
        lambda r: "muted" not in r["player"],
    ),
    ("", {"type": "mute", "player": "p1"}, "admin", seat(id="p1", muted=True)),
    ("", {"type": "lock"}, RULERS, has(locked=True, closed=False)),
    ("", {"type": "lock", "closed": True}, RULERS, has(locked=True, closed=True)),
    ("", {"type": "rules", "strict": True, "slow": 2}, RULERS, has(strict=True, slow=2)),
    ("", {"type": "host", "player": "p3"}, RULERS, has(host="p3")),
    ("", DECLINE | {"player": "p2"}, RULERS, seat(role="spectator", demoted=True)),
    ("", ADMIT, RULERS, seat(id="p3", role="player")),
    ("", DECLINE, RULERS, lambda reply: not {"asking", "demoted"} & set(reply["player"])),
    ("", PLAY, "host player spectator muted", done),
    ("", {"type": "role", "role": "spectator"}, SEATED, done),
    ("", {"type": "ask"}, "host player spectator guest demoted", done),
    ("", RESTART, RULERS, has(round=2)),
    ("", SETTINGS, RULERS, has(lives=2)),
    ("", {"type": "chat", "text": "hi"}, TALKERS, has(text="hi")),
    ("", {"type": "rename", "name": "Z"}, TALKERS.replace("admin", ""), seat(name="Z")),
    ("", {"type": "point", "row": 0, "col": 0}, "host player guest", has(type="point")),
    ("", {"type": "flag", "row": 1, "col": 0}, "host player guest muted", has(flags=1)),
    ("locked", PLAY, "host player muted", done),
    ("closed", {"type": "ping"}, SEATED, has(type="pong")),
    ("away", ADMIT, f"{RULERS} player", seat(id="p3", role="player")),
    ("away", DECLINE, f"{RULERS} player", seat(id="p3", role="spectator")),
    ("away", DECLINE | {"player": "p2"}, RULERS, seat(demoted=True)),
    ("away", SETTINGS, f"{RULERS} player guest", has(lives=2)),
    ("away", KICK, RULERS, has(removed=True)),
    ("away", {"type": "host", "player": "self"}, "host", has(type="ack")),
    ("strict away", ADMIT, RULERS, seat(role="player")),
    ("strict away", RESTART, RULERS, has(round=2)),
    ("strict gone", {"type": "host", "player": "self"}, "player", has(host="p4")),
    ("gone", {"type": "host", "player": "p2"}, "admin", has(host="p2")),
]
OWN_IDS = {"host": "p1", "player": "p4", "spectator": "p5", "muted": "p6", "demoted": "p7"}


def arranged(circumstance, restart):
    room, people = populated()
    host = people["host"]
    room.post(host, "rules", strict="strict" in circumstance)
    room.post(
        host, "lock", on=circumstance in ("locked", "closed"), closed=circumstance == "closed"
    )
    if "gone" in circumstance:
        room.post(host, "leave")
    if restart:
        room.restart(snapshot=restart == "snapshot")
    for member in room.presence.members_of("p1"):
        member.disconnect()
    if "away" not in circumstance and "gone" not in circumstance:
        room.connect(host)
    return room, people


@pytest.mark.parametrize("restart", [None, "log", "snapshot"])
@pytest.mark.parametrize(("circumstance", "message", "allowed", "check"), POWERS)
def test_each_power_against_each_seat(circumstance, message, allowed, check, restart):
    for kind in KINDS:
        for by_socket in (True, False):
            if (by_socket and kind == "guest") or (kind == "host" and "gone" in circumstance):
                continue
            room, people = arranged(circumstance, restart)
            sent = {k: OWN_IDS.get(kind, kind) if v == "self" else v for k, v in message.items()}
            player = room.connect(people[kind]) if by_socket else None
            before = room.state, room.entries
            if not player:
                reply = room.post(people[kind], **sent)
            elif player.ending:
                reply = {"code": player.ending, "message": "turned away"}
            else:
                player.ask(**sent)
                (reply,) = (each for each in player.heard if each.get("id") == 1)
            if kind in allowed.split():
                assert check(reply), (kind, by_socket, reply)
            else:
                assert reply.get("code") == "forbidden", (kind, by_socket, reply)
                assert (room.state, room.entries) == before


@pytest.fixture
def room():
    return HostedRoom()


@pytest.fixture
def host(room):
    return room.connect(Person("10.0.0.1", room.token), name="Hal")


@pytest.mark.parametrize(
    ("circumstance", "kind", "message", "cause"),
    [
        ("", "muted", {"type": "chat", "text": "x"}, "muted"),
        ("", "banned", {"type": "ping"}, "banned"),
        ("", "demoted", PLAY, "made you a spectator"),
        ("locked", "spectator", PLAY, "locked"),
        ("closed", "guest", {"type": "ping"}, "closed"),
        ("strict away", "player", RESTART, "strict"),
    ],
)
def test_a_refusal_names_its_cause(circumstance, kind, message, cause):
    room, people = arranged(circumstance, None)
    assert cause in room.post(people[kind], **message)["message"]


def test_a_kicked_player_who_returns_to_flood_is_removed_for_good(room, host):
    eve = Person("10.6.6.6")
    host.ask("kick", player=room.connect(eve).id)
    host.ask("lock")
    host.ask("chat", text="mine")
    again = room.connect(eve, name="Hal")
    for _ in range(20):
        again.ask("chat", text="spam")
    again.disconnect()
    room.restart()

    host = room.connect(host.person)
    assert host.ask("kick", player=again.id, ban=True, purge=True)["purged"]
    told = host.heard[-2]
    assert (told["type"], told["bans"], "id" in told) == ("room", 1, False)
    room.restart(snapshot=True)
    assert room.connect(eve, watch=True).ending == "forbidden"
    assert room.connect(again.person).ending == "bad_token"
    assert [line["text"] for line in room.connect(Person("10.0.0.2")).welcome["chat"]] == ["mine"]
    room.post(host.person, "unban")
    assert not room.connect(eve).ending


def test_a_ban_covers_the_last_address_and_spares_other_seats(room, host):
    eve, housemate = room.connect(Person("10.6.6.6")), room.connect(Person("10.0.0.1"))
    assert room.get(ban_reach, host.person, player=eve.id) == {
        "covers": "address",
        "own": False,
        "address": True,
    }
    room.post(eve.person._replace(address="10.0.0.1"), "ping")
    assert room.get(ban_reach, host.person, player=eve.id) == {
        "covers": "address",
        "own": True,
        "address": True,
    }
    assert room.get(ban_reach, ADMIN, player=eve.id) == {
        "covers": "address",
        "own": False,
        "address": True,
    }
    assert room.get(ban_reach, eve.person, player=host.id)["code"] == "forbidden"
    host.ask("kick", player=eve.id, ban=True)
    endings = [room.connect(each).ending for each in (Person("10.0.0.1"), Person("10.6.6.6"))]
    assert endings == ["forbidden", None]
    assert not room.connect(housemate.person).ending
    assert not any(b"10.0.0.1" in data for data in room.log)


def test_a_ban_that_cannot_be_kept_kicks_nobody(room, host, monkeypatch):
    monkeypatch.setattr(bans, "MOST_BANS", 1)
    nowhere, first, second = (room.connect(Person(at)) for at in ("", "10.0.0.2", "10.0.0.3"))
    assert room.get(ban_reach, host.person, player=nowhere.id) == {
        "covers": "nothing",
        "address": False,
        "own": False,
    }
    assert "not known" in host.ask("kick", player=nowhere.id, ban=True)["message"]
    host.ask("kick", player=first.id, ban=True)
    assert "at most 1 " in host.ask("kick", player=second.id, ban=True)["message"]
    assert (nowhere.ending, first.ending, second.ending) == (None, "kicked", None)


def test_a_rejoin_is_no_write_from_any_address(room, host):
    before = room.entries
    for person in (host.person, host.person._replace(address="10.0.0.2")):
        assert (room.connect(person).id, room.entries) == (host.id, before)


def test_a_closed_room_shows_itself_only_to_its_seats(room, host):
    ada = room.connect(Person())
    host.ask("lock", closed=True)
    assert room.connect(Person(), watch=True).ending == "forbidden"
    for query in (show_room, list_rounds):
        people = (Person(), Person(token="wrong"), ada.person, ADMIN)
        codes = [room.get(query, person).get("code") for person in people]
        assert codes == ["forbidden", "forbidden", None, None]
    assert has(locked=False, closed=False)(host.ask("lock", on=False, closed=True))


def test_the_lock_and_the_spared_seat_go_with_the_role():
    room = HostedRoom(max_seats=3)
    old, new = room.connect(Person(token=room.token)), room.connect(Person())
    other = room.connect(Person())
    old.ask("mute", player=new.id)
    old.ask("lock", closed=True)
    old.ask("host", player=new.id)
    assert new.ask("chat", text="unmuted")["type"] == "chat"
    old.ask("leave")
    assert room.state.closed

    new.ask("lock")
    new.disconnect()
    other.disconnect()
    room.connect(Person())
    assert [seat["id"] for seat in room.connect(Person()).welcome["players"]] == ["p2", "p4", "p5"]
    room.post(new.person, "lock", closed=True)
    room.post(new.person, "leave")
    assert (room.state.locked, room.state.closed, room.state.host) == (False, False, new.id)


def test_the_host_is_listed_however_long_away(room, host, monkeypatch):
    monkeypatch.setattr("sweeproom.rooms.seats.views.AWAY_SEATS_LISTED", 1)
    monkeypatch.setattr("sweeproom.rooms.mode.Mode.seats_in_welcome", 1)
    heir, other = room.connect(Person()), room.connect(Person())
    host.ask("host", player=heir.id)
    heir.disconnect()
    other.disconnect()
    assert [seat["id"] for seat in room.connect(Person()).welcome["players"]] == [heir.id]


def test_a_host_who_watches_keeps_its_powers(room, host):
    host.ask("lock")
    assert "demoted" not in host.ask("role", role="spectator")["player"]
    assert host.flag(0, 0)["code"] == "forbidden"
    assert host.ask(**SETTINGS)["lives"] == 2
    assert host.ask(**PLAY)["player"]["role"] == "player"


@pytest.mark.parametrize("snapshot", [False, True])
def test_slow_chat_makes_each_seat_wait(room, host, snapshot):
    host.ask("rules", slow=1.5)
    assert host.ask("rules", strict=True)["slow"] == 1.5
    sam = room.connect(Person(), watch=True)
    sam.ask("chat", text="one", once=True)
    assert sam.ask("chat", text="one", once=True)["type"] == "ack"
    for _ in range(60):  # which pushes that line out of those kept
        assert host.ask("chat", text="exempt")["type"] == "chat"
    room.restart(snapshot)
    room.now = 1000
    for message in ({"type": "chat", "text": "two"}, {"type": "ask"}):
        assert has(code="rate_limited", retry_after=0.5)(room.post(sam.person, **message))
    room.now = 1500
    assert room.post(sam.person, "ask")["player"]["asking"]
    assert room.post(sam.person, "chat", text="two")["retry_after"] == 1.5
    assert "asking" not in room.post(sam.person, "ask", on=False)["player"]


def test_a_muted_seat_has_no_cursor_and_no_new_name(room, host):
    eve = room.connect(Person(), name="Eve")
    host.ask("mute", player=eve.id)
    assert room.connect(eve.person, name="Rude").welcome["you"]["name"] == "Eve"
    cursor = eve.request("ping")
    cursor.message = Cursor(0, 0)
    turn = room.turn(cursor)
    assert (turn.cursors, turn.refused) == ({}, [])


def test_the_guest_cannot_leave_its_mute_behind(room, host):
    room.post(Person(), "chat", text="hi")
    host.ask("mute", player="guest")
    room.post(Person(), "leave")
    room.restart(snapshot=True)
    assert room.post(Person(), "chat", text="hi")["code"] == "forbidden"


def test_the_admin_has_a_seat_apart_even_in_a_full_room():
    room = HostedRoom(max_seats=1, max_room_connections=1)
    host = room.connect(Person(token=room.token), name="admin")
    admin = room.connect(ADMIN._replace(token=room.token), name="Hal")
    shown = {"id": "admin", "name": "admin", "role": "spectator", "admin": True}
    assert seat(**shown)(host.heard[-1])
    assert has(**shown, token="")(admin.welcome["you"])
    assert (admin.welcome["cells"], admin.welcome["host"]) == ([], host.id)
    for power in ("kick", "mute", "host"):
        assert host.ask(power, player="admin")["code"] == "forbidden"
