"""A race always ends, and says truly how it ended for each team."""

import itertools

import pytest

from sweeproom.identity import KeyHolder, new_player_id
from sweeproom.modes.bots.rules import add_bot
from sweeproom.modes.rounds.queries import give_seat, show_boards
from sweeproom.protocol.incoming import NewBot, NewSeat
from sweeproom.refusal import Refusal
from sweeproom.rooms.queries import offer_seat, redeem_code
from sweeproom.rules.board import grid
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.race_mines import is_cleared_by, lay_for_race, most_mines
from sweeproom.rules.board.random_mines import lay
from sweeproom.solver.no_guess import lay_no_guess
from tests.support.hosted import Person
from tests.support.races import column, of_type
from tests.support.racetrack import Racetrack


def hand_out(room, name):
    return Person(
        token=room.get(give_seat, Person(token=room.token), wanted=NewSeat(name))["token"]
    )


@pytest.mark.parametrize("teams", [None, 2])
def test_a_closed_tab_holds_up_neither_this_race_nor_the_next(teams):
    room = Racetrack(teams=teams)
    ada, bo = room.players
    bo.disconnect()
    for _ in range(2):
        room.open()
        assert list(room.state.race.team_of) == ["p1"]
        room.dig(ada)
        assert room.race["phase"] == "over"
        ada.ask("restart")
        assert list(room.state.race.team_of) == ["p1"]
    assert room.connect(bo.person).welcome["team"] == ("t2" if teams else "p2")


def test_a_seat_that_has_moved_leaves_one_racer():
    room = Racetrack(3)
    _, laptop, phone = room.players
    code, _ = room.get(offer_seat, laptop.person)
    phone.disconnect()
    room.connect(Person(token=room.get(redeem_code, Person(), code=code)["token"]))
    room.open()
    assert column(room.race, "names") == {"p1": ["Ada"], "p2": ["Racer 2"]}


def test_a_reload_at_the_start_loses_no_race():
    room = Racetrack(3)
    ada, quick, slow = room.players
    quick.disconnect()
    slow.disconnect()
    ada.ask("start")
    room.wait(2)
    quick = room.connect(quick.person)
    room.wait(1)
    assert room.connect(slow.person).welcome["team"] is None
    assert of_type(quick, "update")[0]["cells"] == of_type(ada, "update")[0]["cells"]
    room.finish_in_order(quick, ada)
    assert column(room.race, "rank") == {"p1": 2, "p2": 1}
    assert list(room.state.record.movers) == ["p1", "p2"]


def test_one_who_was_left_out_goes_back_to_a_team_that_is_in_play():
    room = Racetrack(4, teams=2)
    ada, bo, cy, di = room.players
    cy.disconnect()
    di.disconnect()
    room.open()
    room.blow_up(bo)
    assert [room.connect(each.person).welcome["team"] for each in (cy, di)] == ["t1", None]
    ada.ask("restart")
    assert column(room.race, "players") == {"t1": ["p1", "p3"], "t2": ["p2", "p4"]}


def test_a_seat_that_plays_over_http_is_entered_and_is_never_away():
    room = Racetrack()
    ada, bo = room.players
    script = hand_out(room, "Script")
    bo.disconnect()
    room.post(bo.person, "ready")
    room.open()
    room.wait(100)
    room.restart(snapshot=True)
    room.connect(ada.person)
    room.wait(100)
    assert column(room.race, "status") == dict.fromkeys(["p1", "p2", "p3"], "playing")
    room.connect(script).disconnect()
    room.wait(60)
    assert column(room.race, "reason") == {"p1": None, "p2": None, "p3": "away"}


def test_a_seat_that_is_never_used_keeps_the_others_waiting_for_a_minute():
    room = Racetrack(1)
    hand_out(room, "No-show")
    (ada,) = room.open()
    room.wait(600)
    room.dig(ada)
    room.wait(59)
    assert room.race["phase"] == "running"
    room.wait(1)
    assert column(room.race, "reason") == {"p1": "cleared", "p2": "away"}


def test_one_who_came_back_on_another_node_just_at_the_start_is_entered():
    room = Racetrack()
    ada, bo = room.players
    bo.disconnect()
    ada.ask("start")
    room.presence = room.presence.with_elsewhere(frozenset([bo.id]), room.now)
    room.wait(3)
    assert column(room.race, "status") == {"p1": "playing", "p2": "playing"}


def test_one_who_may_go_back_to_a_team_cannot_first_read_a_rivals_board():
    room = Racetrack(3, teams=2, open_view=True)
    room.players[2].disconnect()
    room.open()
    assert room.get(show_boards, room.players[2].person)["code"] == "forbidden"


def test_a_team_is_out_a_minute_after_its_last_player_went():
    room = Racetrack(4, teams=2)
    ada, bo, _, di = room.open()
    bo.disconnect()
    room.wait(50)
    di.disconnect()
    room.wait(59)
    room.connect(bo.person).disconnect()
    room.dig(ada)
    room.wait(59.9)
    assert room.race["phase"] == "running"
    room.wait(0.1)
    told = of_type(ada, "race")[-1]
    assert (told["phase"], column(told, "reason")) == ("over", {"t1": "cleared", "t2": "away"})
    room.restart()
    assert column(room.race, "reason") == column(told, "reason")


def test_the_minute_begins_afresh_when_the_server_starts():
    room = Racetrack()
    ada, bo = room.open()
    bo.disconnect()
    room.wait(50)
    room.now += 3_600_000
    room.restart()
    room.connect(ada.person)
    room.wait(59)
    assert column(room.race, "reason") == {"p1": None, "p2": None}
    room.wait(1)
    assert column(room.race, "reason") == {"p1": None, "p2": "away"}


@pytest.mark.parametrize(
    ("settings", "reason", "ends_at"),
    [
        ({"cutoff": 10}, "cutoff", 14_000),
        ({"cutoff": 10, "time_limit": 60}, "cutoff", 14_000),
        ({"cutoff": 10, "time_limit": 5}, "time", 8000),
    ],
)
def test_the_others_have_until_the_cutoff_of_the_first_clear(settings, reason, ends_at):
    room = Racetrack(3, **settings)
    ada, bo, cy = room.open()
    room.finish_in_order(ada, bo)
    assert of_type(cy, "race")[-1]["ends_at"] == ends_at
    room.restart(snapshot=True)
    room.wait(20)
    assert (room.race["phase"], room.race["ends_at"]) == ("over", ends_at)
    assert list(column(room.race, "reason").values()) == ["cleared", "cleared", reason]


def test_each_team_has_its_true_reason_under_the_name_that_it_had():
    room = Racetrack(5)
    ada, blown, gone, rude, slow = room.players
    assert ada.ask("finish")["code"] == "too_early"
    room.open()
    room.blow_up(blown)
    gone.ask("leave")
    ada.ask("kick", player=rude.id, purge=True)
    room.dig(ada)
    assert slow.ask("finish")["code"] == "forbidden"
    assert ada.ask("finish", round=7)["code"] == "stale"
    reply = ada.ask("finish")
    assert (reply["type"], reply["phase"], reply["by"]) == ("race", "over", "p1")
    assert [(*team["names"], team["reason"]) for team in reply["teams"]] == [
        ("Ada", "cleared"),
        ("Racer 2", "mines"),
        ("Racer 3", "left"),
        ("Removed", "left"),
        ("Racer 5", "ended"),
    ]
    assert ada.ask("finish")["code"] == "round_over"


@pytest.mark.parametrize(("teams", "staying"), [(None, []), (2, ["p3"])])
def test_rival_bots_leave_at_a_change_to_coop(teams, staying):
    room = Racetrack(1, teams=teams)
    for _ in range(2):
        room.get(add_bot, Person(token=room.token), wanted=NewBot())
    (ada,) = room.open()
    ada.ask("restart", settings={"lives": 2})
    assert len(room.state.seats) == 3
    ada.ask("restart", settings={"mode": "coop"})
    assert [id for id, seat in room.state.seats.items() if seat.bot] == staying


def test_an_entrant_only_races():
    room = Racetrack(1)
    (host,) = room.players
    host.ask("role", role="spectator")
    host.ask("lock", closed=True)
    person = hand_out(room, "Red")
    red = room.connect(person, name="Blue")
    host.disconnect()
    assert red.ask("start")["code"] == "forbidden"
    room.post(host.person, "start")
    room.wait(3)
    assert red.ask("restart")["code"] == red.ask("finish")["code"] == "forbidden"
    room.blow_up(red)
    assert red.ask("restart")["code"] == red.ask("rename", name="Blue")["code"] == "forbidden"
    room.connect(person._replace(identity=KeyHolder(new_player_id(), "Green")))
    assert room.state.seats[red.id].name == "Red"


def test_a_race_on_a_tiny_board_is_never_won_by_its_opening():
    for seed in range(30):
        room = Racetrack(rows=4, cols=4, mines=1, seed=seed)
        room.open()
        assert set(column(room.race, "status").values()) == {"playing"}


def test_a_size_that_the_opening_always_clears_is_refused():
    with pytest.raises(Refusal) as refused:
        Racetrack(rows=4, cols=4, mines=7)
    assert (refused.value.code, refused.value.field) == ("bad_settings", "mines")


@pytest.mark.parametrize("tries", [0, 2000])
def test_every_size_that_is_allowed_has_a_board_for_each_opening(tries, monkeypatch):
    monkeypatch.setattr("sweeproom.rules.board.race_mines._CELLS_TRIED", tries)
    for rows, cols in [(1, 10), (1, 13), (2, 5), (7, 2), (3, 4), (4, 3), (4, 4), (5, 6), (30, 30)]:
        inner = [range(1, side - 1) or range(side) for side in (rows, cols)]
        openings = list(itertools.product(*inner))[:: 1 + rows * cols // 20]
        for mines, opening in itertools.product({1, most_mines(rows, cols)}, openings):
            board = rows, cols, mines, opening, str(opening).encode()
            field = Minefield(rows, cols, lay_for_race(*board))
            assert (field.mines, is_cleared_by(field, opening)) == (mines, False)
            assert "X" not in {field.faces[r][c] for r, c in grid.around(*opening, rows, cols)}
            if not is_cleared_by(Minefield(rows, cols, lay(*board)), opening):
                assert field.bitmap == lay(*board)


@pytest.mark.parametrize("side", [4, 100])
def test_a_no_guess_race_is_not_won_by_its_opening_either(side):
    for key in range(10):
        bitmap = lay_no_guess(side, side, 1, (1, 1), bytes([key]), for_race=True)
        assert not is_cleared_by(Minefield(side, side, bitmap), (1, 1))
