"""A mute, a demotion, a ban and a purge follow the person, and an admin outranks the host."""

import pytest

from sweeproom.identity import KeyHolder, new_player_id
from sweeproom.rooms.queries import ban_reach, offer_seat, redeem_code
from tests.support.hosted import HostedRoom, Person

ADMIN = Person(admin=True)


def player(name, address="10.0.0.2", since=0):
    return Person(address, identity=KeyHolder(new_player_id(), name, since=since))


PEST, BYSTANDER = player("Pest"), player("Bo")


@pytest.fixture
def room():
    room = HostedRoom()
    room.now = 100
    return room


@pytest.fixture
def host(room):
    return room.connect(player("Host", "10.0.0.1")._replace(token=room.token))


def own(seat, *fields):
    return tuple(seat.welcome["you"].get(field) for field in fields)


@pytest.mark.parametrize("snapshot", [False, True])
def test_a_mute_outlasts_leaving_and_covers_every_seat(room, host, snapshot):
    playing, watching = room.connect(PEST), room.connect(PEST, watch=True)
    host.ask("mute", player=watching.id)
    assert [each.ask("chat", text="hi")["code"] for each in (playing, watching)] == [
        "forbidden"
    ] * 2
    for each in (playing, watching):
        each.ask("leave")
    room.restart(snapshot)
    back = [room.connect(PEST, "Nice", watch) for watch in (False, True)]
    assert [own(each, "muted") for each in back] == [(True,), (True,)]
    assert room.connect(BYSTANDER).ask("chat", text="hi")["type"] == "chat"

    back[1].ask("leave")
    room.connect(host.person).ask("mute", player=back[0].id, on=False)
    assert own(room.connect(PEST, watch=True), "muted") == (None,)


def test_no_other_seat_is_a_way_out_of_a_mute(room, host):
    spare, pest = room.connect(Person()), room.connect(PEST)
    host.ask("mute", player=pest.id)
    assert own(room.connect(PEST._replace(token=spare.person.token)), "id", "muted") == ("p2", True)
    merged = KeyHolder(new_player_id(), "New", aliases=(PEST.identity.id,))
    assert own(room.connect(Person(identity=merged), watch=True), "muted") == (True,)


def test_a_demotion_covers_the_watchers_seat(room, host):
    playing, watching = room.connect(PEST), room.connect(PEST, watch=True)
    host.ask("role", player=playing.id, role="spectator")
    playing.ask("leave")
    assert watching.ask("role", role="player")["code"] == "forbidden"
    back = room.connect(PEST)
    assert own(back, "role", "demoted") == ("spectator", True)
    host.ask("role", player=back.id, role="player")
    assert [seat.demoted for seat in room.state.seats.values()] == [False] * 3


@pytest.mark.parametrize("snapshot", [False, True])
def test_a_ban_takes_both_seats_and_spares_earlier_players(room, host, snapshot):
    playing, watching = room.connect(PEST), room.connect(PEST, watch=True)
    reach = room.get(ban_reach, host.person._replace(address=PEST.address), player=playing.id)
    assert reach == {"covers": "identity", "own": True, "address": True}
    host.ask("kick", player=playing.id, ban=True)
    assert (playing.ending, watching.ending, len(room.state.bans)) == ("kicked", "kicked", 1)
    room.restart(snapshot)
    refused = [PEST._replace(address="10.9.9.9"), Person(PEST.address), player("New", since=101)]
    assert [room.connect(each, watch=True).ending for each in refused] == ["forbidden"] * 3
    assert not room.connect(BYSTANDER).ending
    room.connect(host.person).ask("unban")
    assert [room.connect(each).ending for each in refused] == [None] * 3


@pytest.mark.parametrize("named", ["first", "last"])
def test_a_purge_takes_all_of_one_persons_lines_and_no_others(room, host, named):
    seats = []
    for person in (PEST, BYSTANDER, PEST, Person(), PEST):
        seats.append(seat := room.connect(person))
        seat.ask("chat", text=seat.id)
        if len(seats) < 5:
            seat.ask("leave")
    room.restart(snapshot=True)
    host = room.connect(host.person)
    host.ask("kick", player=seats[0 if named == "first" else -1].id, purge=True)
    assert [line.text for line in room.state.chat] == ["p3", "p5"]
    assert {each["player"]["id"] for each in host.heard if each.get("purged")} == {"p2", "p4", "p6"}


def test_someone_who_has_left_in_silence_can_still_be_banned(room, host):
    (pest := room.connect(PEST)).ask("leave")
    host.ask("kick", player=pest.id, ban=True)
    assert room.connect(PEST._replace(address="10.9.9.9")).ending == "forbidden"


def test_a_host_cannot_hit_their_own_seat_through_the_other(room, host):
    screen = room.connect(host.person._replace(token=None), watch=True)
    assert host.ask("kick", player=screen.id, ban=True)["code"] == "forbidden"
    assert host.ask("mute", player=screen.id)["code"] == "forbidden"
    assert host.ask("kick", player=screen.id)["removed"]


def test_someone_muted_never_stands_in(room, host):
    pest, bo = room.connect(PEST), room.connect(BYSTANDER)
    host.ask("mute", player=pest.id)
    pest.reveal(0, 0)
    host.disconnect()
    assert pest.ask("restart")["code"] == "forbidden"
    assert bo.ask("restart")["type"] == "round"


@pytest.mark.parametrize("snapshot", [False, True])
def test_a_host_cannot_undo_what_an_admin_has_done(room, host, snapshot):
    friend, pest = room.connect(BYSTANDER), room.connect(PEST._replace(address="10.0.0.3"))
    host.ask("rules", listed=True, title="Abuse")
    assert not room.post(ADMIN, "rules", listed=False)["listed"]
    assert room.post(ADMIN, "mute", player=host.id)["player"]["muted"]
    room.post(ADMIN, "kick", player=pest.id, ban=True)
    room.restart(snapshot)

    host, friend = room.connect(host.person), room.connect(friend.person)
    for type, fields in [
        ("rules", {"listed": True}),
        ("rules", {"title": "More abuse"}),
        ("mute", {"player": host.id, "on": False}),
        ("unban", {}),
    ]:
        assert host.ask(type, **fields)["code"] == "forbidden", type
    host.ask("host", player=friend.id)
    assert friend.ask("mute", player=host.id, on=False)["code"] == "forbidden"
    friend.ask("kick", player=room.connect(player("Other", "10.0.0.4")).id, ban=True)
    assert friend.ask("unban")["bans"] == 1
    friend.ask("host", player=host.id)
    assert host.ask("chat", text="hi")["code"] == "forbidden"

    room.post(ADMIN, "kick", player=host.id, ban=True)
    assert (host.ending, room.connect(host.person._replace(token=None)).ending) == (
        "kicked",
        "forbidden",
    )
    friend.ask("host", player=friend.id)
    assert friend.ask("rules", listed=True)["code"] == "forbidden"
    assert room.post(ADMIN, "rules", listed=True)["listed"]
    assert (room.post(ADMIN, "unban")["bans"], room.state.barred) == (0, {})


def test_a_muted_player_cannot_come_back_under_another_name(room, host):
    host.ask("mute", player=(pest := room.connect(PEST)).id)
    pest.ask("leave")
    assert own(room.connect(PEST, "Ruder"), "name") == ("Pest",)


def test_moving_a_seat_is_no_way_out_of_a_ban(room, host):
    pest = room.connect(PEST)
    code, _ = room.get(offer_seat, PEST)
    room.get(redeem_code, PEST, code=code)
    host.ask("kick", player=pest.id, ban=True)
    assert room.connect(PEST).ending == "forbidden"


@pytest.mark.parametrize("snapshot", [False, True])
def test_two_players_who_have_been_merged_are_moderated_as_one(room, host, snapshot):
    playing, watching = room.connect(PEST), room.connect(PEST, watch=True)
    playing.ask("chat", text="as the first")
    host.ask("mute", player=playing.id)
    playing.ask("leave")
    merged = Person(identity=KeyHolder(new_player_id(), "New", aliases=(PEST.identity.id,)))
    host.ask("mute", player=(back := room.connect(merged)).id, on=False)
    back.ask("leave")
    room.restart(snapshot)
    back = room.connect(merged)
    assert own(back, "muted") == (None,)
    room.connect(host.person).ask("kick", player=back.id, purge=True)
    assert (room.state.chat, watching.id in room.state.seats) == ((), False)
