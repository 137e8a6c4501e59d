"""The rules of co-op, a turn at a time."""

import json

import pytest

from sweeproom.modes import coop
from sweeproom.modes.rounds.jobs import SolverResult
from tests.support.turns import OfflineRoom

WALL = """
    H H
    M M
    H H
    H H
"""


def test_everyone_is_told_of_a_move_and_only_its_sender_of_an_ack():
    room = OfflineRoom(WALL)
    ada, bo = room.join(), room.join()
    update = ada.reveal(3, 0)
    assert room.board == ["HH", "HH", "22", "00"]
    assert ada.reveal(3, 0) == {"type": "ack", "seq": 1, "id": 1}
    assert bo.heard[1:] == [update]


def test_moves_in_one_turn_see_each_other_and_a_refusal_stops_none():
    room = OfflineRoom(WALL)
    ada = room.join()
    turn = room.turn(*(ada.request("flag", row=row, col=0) for row in (1, 1, 9, 0)))
    assert [message["type"] for message in ada.heard[1:]] == ["update", "ack", "error", "update"]
    assert [event.seq for event in turn.events] == [1, 2]


def test_a_turn_that_is_thrown_away_leaves_no_trace():
    room = OfflineRoom(WALL, options={"restarts_per_minute": 1})
    ada = room.join()
    room.draft(ada.request("reveal", row=3, col=0), ada.request("restart")).discard()
    assert (room.board, ada.heard[1:]) == (["HH"] * 4, [])
    assert ada.ask("restart")["round"] == 2


def test_the_team_shares_its_lives():
    room = OfflineRoom(WALL, lives=2)
    ada, bo = room.join(), room.join()
    assert ada.reveal(1, 0)["status"] == "playing"
    assert bo.reveal(1, 1)["status"] == "lost"
    assert ada.reveal(0, 0)["code"] == "round_over"


def test_a_random_board_is_laid_around_its_opening_and_never_told():
    room = OfflineRoom(rows=9, cols=9, mines=60)
    ada = room.join()
    laid, moved = room.turn(ada.request("reveal", row=4, col=4)).events
    assert (int.from_bytes(laid.bitmap).bit_count(), room.board[4][4]) == (60, "0")
    assert [message["seq"] for message in ada.heard[1:]] == [moved.seq]


def test_only_the_host_restarts_a_round_in_play_until_the_host_is_away():
    room = OfflineRoom(WALL)
    host, ada = room.host(), room.join()
    assert ada.ask("restart", settings={"lives": 3})["code"] == "forbidden"
    assert ada.ask("restart")["round"] == 2
    ada.reveal(0, 0)
    assert ada.ask("restart")["code"] == "forbidden"
    host.disconnect()
    assert ada.ask("restart", settings={"lives": 3})["lives"] == 3


@pytest.mark.parametrize(
    ("watch", "move", "code"),
    [
        (True, {"row": 9, "round": 7}, "forbidden"),
        (False, {"row": 9, "round": 7}, "stale"),
        (False, {"row": 9}, "out_of_bounds"),
        (False, {"row": 0, "first": True}, "round_over"),
    ],
)
def test_the_first_error_that_applies_is_given(watch, move, code):
    room = OfflineRoom(WALL)
    room.join().reveal(1, 0)
    assert room.join(watch=watch).reveal(col=0, **move)["code"] == code


def test_a_hint_leaves_the_turn_for_the_solver_and_is_decided_on_its_return():
    room = OfflineRoom("H H M H H H H M\nH H M H H H H H", start=(0, 0))
    ada = room.join()
    job = room.turn(request := ada.request("hint")).job.need.job
    assert ada.heard[1:] == []
    request.result = SolverResult(job, job.work())
    room.turn(request)
    found = json.loads(json.dumps(vars(request.result.result)))
    assert (found["kind"], found["local"]) == ("mine", True)
    assert ada.heard[-1] == {"type": "hint", "by": "p2", "id": 1, "as_of": 0, **found}


def test_an_overlong_round_takes_no_more_flags_or_hints_but_can_be_won(monkeypatch):
    monkeypatch.setattr(coop, "SPARE_STEPS", 1)
    ada = OfflineRoom(WALL).join()
    assert {ada.flag(0, 0, on=n % 2 == 0)["type"] for n in range(1 + 4 * 8)} == {"update"}
    assert ada.flag(1, 0)["code"] == ada.ask("hint")["code"] == "forbidden"
    ada.flag(0, 0, on=False)
    assert [ada.reveal(*cell)["left"] for cell in [(0, 0), (0, 1), (3, 0)]] == [5, 4, 0]
    ada.ask("restart")
    assert ada.flag(1, 0)["type"] == "update"
