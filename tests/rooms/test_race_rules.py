"""The rules of a race, with no server."""

import pytest
from msgspec import to_builtins

from sweeproom.modes.race import ranks
from sweeproom.modes.rounds.codec import codec
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import Due
from sweeproom.store.interface import BEFORE_FIRST, Record, Stored
from tests.support.races import MINES, RACE, SAFE, TRACK, column, of_type
from tests.support.turns import OfflineRoom

RANDOM = {"mode": "race", "preset": "expert"}


class Race(OfflineRoom):
    def __init__(self, players=2, options=None, settings=RACE, **more):
        settings = {**settings, **more}
        board = "\n".join(settings.pop("board", []))
        super().__init__(board, {"no_rate_limits": True, **(options or {})}, **settings)
        self.players = [self.host(), *(self.join() for _ in range(players - 1))]

    @property
    def race(self):
        return to_builtins(ranks.standings(self.state))

    def at(self, now):
        self.now = now
        self.turn(Due())

    def open(self):
        self.players[0].ask("start")
        self.at(self.race["starts_at"])
        return self.players


def test_the_opening_comes_to_every_team_at_the_end_of_the_countdown():
    room = Race()
    ada, bo = room.players
    assert ada.reveal(2, 0)["code"] == "too_early"
    assert bo.ask("start")["code"] == "forbidden"
    started = ada.ask("start")
    assert (started["type"], started["phase"], started["starts_at"]) == ("race", "countdown", 3000)
    room.at(2999)
    assert (bo.reveal(2, 0)["retry_after"], ada.ask("start")["code"]) == (0.001, "stale")
    assert not any(message.get("cells") for message in ada.heard + bo.heard)
    room.at(9000)
    (opening,) = of_type(ada, "update")
    assert of_type(bo, "update") == [opening]
    assert (opening["by"], opening["at"], opening["seq"], opening["left"]) == ("p1", 3000, 1, 7)


def test_winners_rank_by_time_and_the_rest_by_progress_then_by_who_was_first():
    room = Race(6, time_limit=60)
    idle, second, late, first, early, idle_too = room.open()
    early.reveal(*SAFE[0])
    late.reveal(*SAFE[1])
    for room.now, winner in ((4000, first), (5500, second)):
        for cell in SAFE:
            winner.reveal(*cell)
    assert first.reveal(*MINES[0])["code"] == "round_over"
    room.now = 99_000  # no timer has rung
    assert idle.reveal(*SAFE[0])["code"] == "round_over"
    race = of_type(idle_too, "race")[-1]
    assert (race["phase"], race["ends_at"]) == ("over", 63_000)
    assert list(column(race, "rank").values()) == [5, 2, 4, 1, 3, 5]
    assert list(column(race, "time").values()) == [None, 2500, None, 1000, None, None]
    assert list(column(race, "wins").values()) == [0, 0, 0, 1, 0, 0]
    assert column(race, "status")["p1"] == "lost"


def test_a_mine_freezes_the_whole_team_and_the_last_shows_no_layout():
    room = Race(3, teams=2, lives=2)
    ada, bo, cy = room.open()
    ada.flag(*SAFE[6])
    ada.reveal(*MINES[0])
    assert column(of_type(cy, "race")[-1], "frozen_until") == {"t1": 8000, "t2": None}
    assert (cy.flag(3, 0)["retry_after"], bo.flag(3, 0)["type"]) == (5, "update")
    room.at(8000)
    assert column(of_type(cy, "race")[-1], "frozen_until")["t1"] is None
    cy.reveal(*MINES[1])
    lost = of_type(ada, "update")[-1]
    assert (lost["status"], lost["cells"], lost["flags"]) == ("lost", [[2, 3, "X"]], 1)
    assert (room.race["phase"], column(room.race, "mines_hit")) == ("running", {"t1": 2, "t2": 0})


def test_newcomers_fill_the_smallest_team_and_wait_once_it_has_started():
    room = Race(3, teams=2)
    ada, bo, _ = room.players
    assert bo.ask("team", team="t1", player="p1")["code"] == "forbidden"
    assert bo.ask("team", team="t3")["choices"] == ["t1", "t2"]
    assert column(ada.ask("team", team="t2", player="p3"), "players")["t2"] == ["p2", "p3"]
    room.open()
    assert bo.ask("team", team="t1")["code"] == "forbidden"
    late = room.join()
    assert (late.heard[0]["team"], late.heard[0]["cells"]) == (None, [])
    assert late.reveal(*SAFE[0])["code"] == late.ask("point", row=0, col=0)["code"] == "forbidden"
    ada.ask("restart")
    assert column(room.race, "players") == {"t1": ["p1", "p4"], "t2": ["p2", "p3"]}
    assert of_type(late, "welcome")[-1]["team"] == "t1"
    assert of_type(late, "welcome")[-1]["you"] == late.heard[0]["you"]


@pytest.mark.parametrize("phase", ["lobby", "countdown", "running"])
@pytest.mark.parametrize("how", ["leave", "kick", "role"])
def test_a_racer_who_goes_holds_nobody_up(phase, how):
    room = Race()
    ada, bo = room.players
    if phase != "lobby":
        ada.ask("start")
        room.at(3000 if phase == "running" else 0)
    fields = {"player": "p2"} | ({"role": "spectator"} if how == "role" else {})
    bo.ask("leave") if how == "leave" else ada.ask(how, **fields)
    ada.ask("start")
    room.at(3000)
    for cell in SAFE:
        ada.reveal(*cell)
    assert room.race["phase"] == "over"
    assert column(room.race, "status") == {"p1": "won"} | (
        {"p2": "lost"} if phase != "lobby" else {}
    )


def test_each_board_counts_its_own_seq_through_restarts_and_changes_of_mode():
    room = Race()
    ada, bo = room.open()
    watcher = room.join(watch=True)
    for cell in SAFE:
        ada.reveal(*cell)
    for settings in ({}, {"mode": "coop"}, {"mode": "race", "teams": 2}, {"teams": None}):
        ada.ask("restart", settings=settings)
        ada.ask("start")
        room.at(room.now + 3000)
        bo.flag(0, 0, on=True)
    for player in (ada, bo, watcher):
        for message in player.heard:
            if message["type"] == "welcome":
                seq = message["seq"]
            elif message["type"] in ("update", "round"):
                assert message["seq"] == (seq := seq + 1)
    teams = [welcome.get("team", "coop") for welcome in of_type(bo, "welcome")]
    assert teams == ["p2", "coop", "t2", "p2"]
    assert [m["settings"]["hints"] for m in of_type(bo, "round")] == [False, True, False, False]
    assert column(room.race, "wins")["p1"] >= 1


def test_following_needs_open_view_and_no_board_in_play():
    closed = Race()
    closed.open()
    assert closed.join(watch=True).ask("follow", team="p1")["code"] == "forbidden"
    room = Race(open_view=True)
    ada, bo = room.players
    watcher = room.join(watch=True)
    watcher.ask("follow", team="p1")
    watcher.ask("role", role="player")  # and with that, it is back on a board of its own
    room.open()
    assert bo.ask("follow", team="p1")["code"] == "forbidden"
    bo.reveal(*MINES[0])
    assert bo.ask("follow", team="p1")["team"] == "p1"
    assert ada.reveal(*SAFE[0]) == bo.heard[-1] != of_type(watcher, "update")[-1]
    ada.ask("restart")
    assert of_type(bo, "welcome")[-1]["team"] == "p2"


def test_a_seed_gives_each_round_number_its_own_board_and_coop_none_of_them():
    def layouts(room):
        for _ in range(2):
            room.open()
            yield room.state.current_race.opening, room.state.round.minefield.bitmap
            room.players[0].ask("restart")

    first, second = heat = list(layouts(Race(settings=RANDOM, seed=1)))
    assert list(layouts(Race(3, settings=RANDOM, seed=1))) == heat
    assert first[1] != second[1]
    coop = OfflineRoom(preset="expert", seed=1)
    coop.host().reveal(*first[0])
    assert coop.state.round.minefield.bitmap != first[1]


def test_a_given_board_is_not_raced_once_it_has_been_seen():
    room = Race()
    host = room.players[0]

    def is_given(**settings):
        host.ask("restart", settings=settings)
        return of_type(host, "round")[-1]["settings"]["given"]

    assert is_given(lives=2)
    mine, safe = (host.ask("restart", settings={"start": cell}) for cell in (MINES[0], SAFE[0]))
    assert (mine, mine["field"]) == (safe, "start")
    assert is_given(mode="coop")
    assert not is_given(mode="race")
    assert is_given(board=TRACK)
    room.open()
    assert not is_given()


def test_a_draft_shares_the_boards_and_a_snapshot_holds_the_whole_race():
    room = Race(3, lives=3, time_limit=60)
    ada, bo, _ = room.open()
    bo.reveal(*MINES[0])
    before = room.state.race
    draft = room.draft(ada.request("reveal", row=2, col=0)).state.race
    assert [draft.teams[id] is team for id, team in before.teams.items()] == [False, True, True]
    assert before.teams["p1"].game.left == 7
    state, _ = codec.restore(Stored(Record(BEFORE_FIRST, codec.write_snapshot(room.state, [])), []))
    assert state.race.on(None) == before.on(None)
    assert (state.due_at, state.size()) == (8000, room.state.size())
    room.state = state
    assert ada.reveal(2, 0)["left"] == 6


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"mode": "duel"}, "mode"),
        ({"mode": "coop", "teams": 2}, "teams"),
        ({"teams": 1}, "teams"),
        ({"teams": 13}, "teams"),
        ({"countdown": 61}, "countdown"),
        ({"freeze": -1}, "freeze"),
        ({"time_limit": 0}, "time_limit"),
        ({"rows": 500, "cols": 500, "mines": 9, "teams": 5}, "teams"),
        ({"rows": 800, "cols": 800, "mines": 9}, "rows"),
    ],
)
def test_bad_settings_name_their_field(settings, field):
    with pytest.raises(Refusal) as refused:
        OfflineRoom(**{"mode": "race"} | settings)
    reply = Race().players[0].ask("restart", settings=settings)
    assert (refused.value.code, refused.value.field) == (reply["code"], reply["field"])
    assert (reply["code"], reply["field"]) == ("bad_settings", field)


def test_solo_racers_are_no_more_than_the_limit_on_cells_allows():
    room = Race(4, options={"max_cells": 75})
    assert list(column(room.race, "team")) == ["p1", "p2", "p3"]
    assert room.players[0].ask("restart", settings={"lives": 2})["type"] == "race"
    bigger = {"rows": 5, "cols": 6, "mines": 3}
    assert room.players[0].ask("restart", settings=bigger)["field"] == "rows"
