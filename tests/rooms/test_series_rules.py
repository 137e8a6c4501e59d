"""The rules of a series, with no server."""

import random
from functools import partial

import pytest
from msgspec import convert, to_builtins

from sweeproom.identity import Identity, KeyHolder, new_player_id
from sweeproom.modes.bots.rules import add_bot, has_people_racing
from sweeproom.modes.rounds.codec import codec
from sweeproom.modes.rounds.events import Ended
from sweeproom.modes.rounds.queries import give_seat
from sweeproom.protocol.incoming import NewBot, NewSeat
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import Join
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rules.board.setup import SeriesSettings
from tests.support.hosted import Person
from tests.support.races import column, of_type, table_from, table_of
from tests.support.racetrack import Racetrack
from tests.support.turns import Player


def series_of(players, options=None, settings=None, **series):
    return Racetrack(players, options, series=convert(series, SeriesSettings), **settings or {})


def table(room, field):
    return [(row["team"], row[field]) for row in room.series["table"]]


def test_a_point_for_each_team_below_and_one_for_clearing():
    room = series_of(4, races=2)
    assert (room.series["race"], room.series["phase"], room.series["table"]) == (1, "heats", [])
    ada, bo, *_ = room.open()
    room.finish_in_order(bo)
    room.dig(ada, 1)
    ada.ask("finish")
    assert table(room, "points") == [("p2", 4), ("p1", 2), ("p3", 0), ("p4", 0)]
    assert table(room, "rank") == [("p2", 1), ("p1", 2), ("p3", 3), ("p4", 3)]
    room.wait(3600)
    assert (room.series["race"], room.race["phase"]) == (1, "over")
    assert ada.ask("start", round=1)["series"]["race"] == 2
    assert [message.get("id") for message in of_type(ada, "round")] == [None]
    room.wait(3)
    assert ada.ask("finish")["series"]["phase"] == "over"
    assert ada.ask("start")["code"] == "round_over"
    ada.ask("restart")
    assert (room.series["race"], room.series["table"]) == (1, [])


@pytest.mark.parametrize("seed", range(24))
def test_the_table_is_what_a_plain_model_makes_of_the_standings(seed):
    chance = random.Random(seed)
    races, final = chance.choice([(None, 0), (4, 0), (4, 2), (3, 3)])
    settings = {"teams": chance.choice([None, None, 3]), "seed": seed, "time_limit": 30}
    room = series_of(4, settings=settings, races=races, final=final, pause=5)
    players = room.open()
    while room.series["phase"] != "over" and room.series["race"] < 7:
        for player in chance.sample(players, len(players)):
            if player.id in room.state.race.team_of and room.race["phase"] == "running":
                room.wait(chance.choice([0, 0.5]))
                chance.choice([room.dig, room.dig, room.blow_up, lambda p: room.dig(p, 1)])(player)
        players.append(room.connect(Person()))
        if chance.random() < 0.3 and (leaver := chance.choice(players[3:])).id in room.state.seats:
            leaver.ask("leave")
        if chance.random() < 0.5:
            before, results = room.race, room.state.new_results
            room.restart(snapshot=chance.random() < 0.5)
            room.state.new_results = results
            assert room.race == before
            players = [room.connect(each.person) for each in players if each.id in room.state.seats]
        if room.race["phase"] == "running":
            room.wait((room.race["ends_at"] - room.now) / 1000)
        results = [to_builtins(each.standings) for each in room.state.new_results.values()]
        assert table_of(room.series) == table_from(results, races, is_ladder=races is None)
        assert (ranks := [rank for _, rank in table(room, "rank")]) == sorted(ranks)
        room.wait(8)
        if room.race["phase"] == "lobby":  # too few finalists are left to start at once
            break
    assert len(results) >= (races or 6)


def test_the_final_settles_the_places_of_the_best():
    room = series_of(5, races=2, pause=10, final=3)
    ada, bo, cy, di, ed = room.open()
    room.finish_in_order(ada, bo, cy, di, ed)
    room.wait(13)
    room.finish_in_order(ada, bo, cy, di, ed)
    assert (room.series["phase"], room.series["finalists"]) == ("heats", ["p1", "p2", "p3"])
    ada.disconnect()
    late = room.connect(Person())
    room.wait(13)
    assert (room.series["phase"], room.series["race"]) == ("final", 3)
    assert di.reveal(0, 0)["code"] == late.reveal(0, 0)["code"] == "forbidden"
    room.finish_in_order(cy, bo)
    assert (room.series["phase"], room.series["next_at"]) == ("over", None)
    assert table(room, "final") == [("p3", 1), ("p2", 2), ("p1", None), ("p4", None), ("p5", None)]
    assert table(room, "points") == [("p3", 6), ("p2", 8), ("p1", 10), ("p4", 4), ("p5", 2)]
    room.connect(ada.person).ask("restart")
    assert len(room.race["teams"]) == 6


def test_teams_keep_their_players_through_a_final():
    room = series_of(3, settings={"teams": 3}, races=2, final=2)
    for _ in range(2):
        room.finish_in_order(*room.open())
    ada, bo, cy = room.players
    ada.ask("restart")
    assert column(room.race, "players") == {"t1": ["p1"], "t2": ["p2"]}
    assert cy.ask("team", team="t1")["code"] == "forbidden"
    room.open()
    room.finish_in_order(bo, ada)
    ada.ask("restart")
    assert column(room.race, "players") == {"t1": ["p1"], "t2": ["p2"], "t3": ["p3"]}


def test_an_entrant_cannot_go_over_to_a_rival():
    room = series_of(1, settings={"teams": 2})
    room.players[0].ask("lock", closed=True)
    seat = room.get(give_seat, Person(token=room.token), wanted=NewSeat("Red", "t2"))
    assert room.post(Person(token=seat["token"]), "team", team="t1")["code"] == "forbidden"


def test_a_race_that_starts_by_itself_waits_for_two_teams():
    room = series_of(2, pause=10)
    room.get(give_seat, Person(token=room.token), wanted=NewSeat("Never came"))
    room.wait(3600)
    ada, bo = room.open()
    ada.ask("ready")
    next_at = ada.ask("finish")["series"]["next_at"]
    assert next_at == room.now + 10_000
    bo.disconnect()
    room.wait(3600)
    assert (room.race["phase"], room.series["next_at"]) == ("lobby", next_at)
    room.connect(Person(), "Late")
    room.wait(0)
    room.connect(Person(), watch=True)
    assert column(room.race, "names") == {"p1": ["Ada"], "p4": ["Late"]}
    assert (room.race["starts_at"], room.series["next_at"]) == (room.now + 3000, None)


@pytest.mark.parametrize(("returning", "wait"), [(3, 0), (2, 10)])
def test_after_a_kill_in_the_pause_the_racers_have_time_to_come_back(returning, wait):
    room = series_of(3, pause=1)
    room.finish_in_order(*room.open())
    room.now += 5000
    room.restart()
    for player in room.players[:returning]:
        assert room.race["phase"] != "countdown"
        room.connect(player.person)
        room.wait(0)
    back_at = room.now
    room.wait(wait)
    assert (room.race["starts_at"], len(room.race["teams"])) == (
        back_at + 1000 * wait + 3000,
        returning,
    )


def test_a_ladder_is_held_to_somebodys_limit_on_restarts():
    options = {"no_rate_limits": False, "restarts_per_minute": 2}
    settings = {"countdown": 0, "time_limit": 0.001}
    room = series_of(2, options, settings, races=None, pause=0)
    room.open()
    assert room.series["race"] == 3
    assert room.series["next_at"] > room.now


def test_points_stay_with_a_player_under_a_new_name_or_in_a_new_seat():
    room = series_of(1, races=3)
    (ada,) = room.players
    bo = room.connect(person := Person(identity=KeyHolder(new_player_id(), "Bo")))
    room.open()
    room.finish_in_order(bo, ada)
    bo.ask("rename", name="Bobby")
    assert table(room, "names") == [("p2", ["Bobby"]), ("p1", ["Ada"])]
    room.open()
    room.dig(bo)
    bo.ask("leave")
    bo = room.connect(person)
    room.dig(ada)
    assert table(room, "points") == [("p3", 4), ("p1", 2)]
    assert table(room, "names")[0] == ("p3", ["Bo"])
    ada.ask("kick", player=bo.id, purge=True)
    assert table(room, "names")[0] == ("p3", ["Removed"])


def test_the_host_takes_a_break_by_opening_the_next_lobby():
    room = series_of(2, pause=5)
    ada, bo = room.open()
    room.finish_in_order(ada, bo)
    ada.disconnect()
    assert bo.ask("restart")["code"] == "forbidden"
    ada = room.players[0] = room.connect(ada.person)
    ada.ask("restart")
    room.wait(3600)
    assert (room.race["phase"], room.series["race"], room.series["next_at"]) == ("lobby", 2, None)
    room.finish_in_order(*room.open())
    room.wait(5)
    assert (room.race["phase"], room.series["race"]) == ("countdown", 3)


def test_a_race_that_is_cut_short_is_run_again():
    room = series_of(2, pause=5)
    ada, bo = room.open()
    room.finish_in_order(ada, bo)
    room.wait(8)
    room.dig(bo)
    ada.ask("restart", settings={"lives": 3})
    room.wait(60)
    assert (room.series["race"], room.race["phase"]) == (2, "lobby")
    assert table(room, "played") == [("p1", 1), ("p2", 1)]
    assert ada.ask("restart", settings={"teams": 2})["field"] == "teams"


@pytest.mark.parametrize(
    ("settings", "series"),
    [
        ({"series": None}, None),
        ({"mode": "coop"}, None),
        ({"series": {}}, {"races": 5, "pause": None, "final": 0}),
    ],
)
def test_only_the_host_can_void_a_table(settings, series):
    room = series_of(3)
    ada, bo, cy = room.open()
    room.finish_in_order(ada, bo, cy)
    assert bo.ask("restart")["code"] == "forbidden"
    ada.disconnect()
    assert bo.ask("restart", settings=settings)["code"] == "forbidden"
    assert bo.ask("start")["phase"] == "countdown"
    room.wait(3)
    assert bo.ask("finish")["code"] == bo.ask("restart")["code"] == "forbidden"
    assert room.post(ada.person, "restart", settings=settings)["settings"]["series"] == series
    assert not (room.state.series and room.state.series.rows)


@pytest.mark.parametrize(("pause", "others"), [(600, 2), (None, 1)])
def test_the_first_one_back_cannot_run_off_the_series(pause, others):
    room = series_of(3, pause=pause)
    room.finish_in_order(*room.open())
    room.restart()
    first, *_ = [room.connect(each.person) for each in room.players[1 : 1 + others]]
    assert first.ask("start")["code"] == "forbidden"
    first.ask("restart")
    assert first.ask("start")["code"] == "forbidden"


def test_two_seats_of_one_player_never_score_for_one_row():
    room = series_of(2)
    keyed = room.connect(person := Person(identity=KeyHolder(new_player_id(), "Cy")))
    ada, spare = room.open()
    room.finish_in_order(keyed, spare)
    keyed.ask("leave")
    room.connect(spare.person._replace(identity=person.identity))
    room.dig(ada)
    assert table(room, "points") == [("p3", 3), ("p2", 2), ("p1", 1)]


def test_a_lone_finalist_is_not_kept_waiting_for_ever():
    room = series_of(3, races=2, pause=1, final=2)
    ada, bo, cy = room.open()
    room.finish_in_order(ada, bo, cy)
    room.wait(4)
    room.finish_in_order(ada, bo, cy)
    bo.ask("leave")
    room.wait(60)
    assert room.race["phase"] == "lobby"
    room.wait(4)
    room.dig(ada)
    assert (room.series["phase"], table(room, "final")[0]) == ("over", ("p1", 1))


def test_the_servers_bots_do_not_run_a_ladder_with_nobody_there():
    room = series_of(1, settings={"time_limit": 1}, races=None, pause=0)
    for _ in range(2):
        seat = room.get(add_bot, Person(token=room.token), wanted=NewBot())["seat"]
        room.turn(Join(Player(room), Caller(room.limits), bot=seat))
    (ada,) = room.open()
    ada.disconnect()
    assert has_people_racing(room.state)
    room.post(ada.person, "ping")
    assert not has_people_racing(room.state)
    room.wait(100)
    assert (room.series["race"], room.race["phase"]) == (1, "over")


@pytest.mark.parametrize("message", ["start", "finish", "restart"])
def test_a_caller_for_whom_a_racers_seat_must_make_way_breaks_nothing(message):
    room = series_of(2, {"max_seats": 2})
    ada, bo = room.players if message == "start" else room.open()
    ada.ask("leave")
    bo.disconnect()
    room.connect(Person(), watch=True)
    entries = len(room.log)
    assert room.post(Person(identity=Identity(7, "Cy")), message)["type"] != "error"
    events = [event for entry in room.log[entries:] for event in codec.read_entry(entry)]
    assert sum(isinstance(event, Ended) for event in events) == (message != "start")
    assert room.state.race.left_out == {}


def test_a_ladder_with_many_passers_by_keeps_a_table_of_bounded_size(monkeypatch):
    monkeypatch.setattr("sweeproom.modes.rounds.series_state.MOST_ROWS", 3)
    room = series_of(1, races=None)
    for _ in range(5):
        visitor = room.connect(Person())
        room.finish_in_order(*room.open(), visitor)
        visitor.ask("leave")
    assert [team for team, _ in table(room, "rank")] == ["p1", "p2", "p6"]


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"series": {"final": 1}}, "series.final"),
        ({"series": {"final": -2}}, "series.final"),
        ({"series": {"final": 101}}, "series.final"),
        ({"series": {"final": 3}, "teams": 2}, "series.final"),
        ({"series": {"final": 2, "races": None}}, "series.final"),
        ({"series": {"races": 1}}, "series.races"),
        ({"series": {"races": 1001}}, "series.races"),
        ({"series": {"pause": -1}}, "series.pause"),
        ({"series": {}, "mode": "coop"}, "series"),
        ({"series": {"pause": 1}, "board": ["HHM", "HMH"]}, "board"),
        ({"cutoff": -1}, "cutoff"),
    ],
)
def test_a_series_that_cannot_work_names_its_field(settings, field):
    refused = Racetrack().players[0].ask("restart", settings=settings)
    assert (refused["code"], refused["field"]) == ("bad_settings", field)


def test_a_misspelt_field_of_a_series_is_answered_with_the_right_ones():
    with pytest.raises(Refusal, match="The fields are races, pause, final"):
        Racetrack().players[0].ask("restart", settings={"series": {"heats": 3}})


@pytest.mark.parametrize("seed", range(20))
def test_no_order_of_comings_and_goings_breaks_a_series(seed):
    chance = random.Random(seed)
    settings = {"teams": chance.choice([None, 3]), "countdown": chance.choice([0, 3]), "cutoff": 5}
    room = series_of(4, settings=settings, races=2, final=2, pause=chance.choice([None, 0, 5]))
    host, *others = room.players
    messages = [
        *[{"type": "start"}] * 4,
        *({"type": type} for type in ("finish", "finish", "restart", "ready")),
        *({"type": "role", "role": role} for role in ("player", "spectator")),
        {"type": "team", "team": "t3"},
    ]
    for _ in range(150):
        player = others[at := chance.randrange(len(others))]
        match chance.randrange(8):
            case 0 | 1:
                chance.choice([host, host, player]).ask(**chance.choice(messages))
            case 2:
                chance.choice(
                    [player.disconnect, player.disconnect, partial(player.ask, "leave")]
                )()
            case 3 | 4:
                others[at] = room.connect(
                    player.person if player.id in room.state.seats else Person()
                )
            case 5:
                room.wait(chance.choice([1, 5, 61]))
            case _ if room.race["phase"] == "running" and player.id in room.state.race.team_of:
                room.dig(player)
        race = room.state.race
        assert race.team_of.keys().isdisjoint(race.left_out)
        assert {*race.team_of, *race.left_out} <= room.state.seats.keys()
        results = list(room.state.new_results.values())[: room.state.series.scored]
        assert table_of(room.series) == table_from(to_builtins([r.standings for r in results]), 2)
    before = room.state.race, room.state.series
    room.restart()
    assert (room.state.race.on(None), room.state.series) == (before[0].on(None), before[1])
