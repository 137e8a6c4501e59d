"""The rules of a series, with no server."""

import random

import pytest
from msgspec import convert, to_builtins

from sweeproom.identity import KeyHolder, new_player_id
from sweeproom.modes.rounds.queries import give_seat
from sweeproom.protocol.incoming import NewSeat
from sweeproom.refusal import Refusal
from sweeproom.rules.board.setup import SeriesSettings
from tests.support.hosted import Person
from tests.support.races import column, of_type, table_from, table_of
from tests.support.racetrack import Racetrack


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
        if room.race["phase"] == "lobby":  # too few finalists are left to start by themselves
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
    room = series_of(2)
    ada, bo = room.open()
    room.finish_in_order(ada, bo)
    assert bo.ask("restart")["code"] == "forbidden"
    ada.disconnect()
    assert bo.ask("restart", settings=settings)["code"] == "forbidden"
    assert bo.ask("start")["phase"] == "countdown"
    room.wait(3)
    assert bo.ask("finish")["code"] == bo.ask("restart")["code"] == "forbidden"
    assert room.post(ada.person, "restart", settings=settings)["settings"]["series"] == series
    assert not (room.state.series and room.state.series.rows)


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
