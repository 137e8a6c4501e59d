import json

import pytest

from sweeproom.engine.codec import Cause
from sweeproom.engine.presence import Presence
from sweeproom.modes.rounds.state import RoundRecord, RoundsState
from sweeproom.protocol.bundle import MAX_FRAME, Bundle
from sweeproom.rooms.seats.events import Said, Seat
from sweeproom.rules.board.round import Round
from sweeproom.rules.board.setup import Setup
from tests.support.turns import Listener, OfflineRoom


@pytest.mark.parametrize(("extra", "frames"), [(0, 1), (1, 2)])
def test_a_batch_fills_a_frame_and_no_more(extra, frames):
    messages = [b"1" * (MAX_FRAME - len("[,2]") + extra), b"2"]
    batched = Bundle(messages).frames(batch=True)
    assert len(batched) == frames
    assert max(map(len, batched)) <= MAX_FRAME
    assert b",".join(frame[1:-1] for frame in batched) == b",".join(messages)


def test_the_most_crowded_welcome_fits_its_frames():
    name = "\x01" * 32  # six bytes each, as JSON
    seats = {
        f"p{n}": Seat(f"p{n}", name, 11, "spectator", None) for n in range(10**6, 10**6 + 3000)
    }
    state = RoundsState(
        mode="coop",
        setup=Setup(rows=300, cols=1000, mines=1),
        round=Round.begin(["HF" * 500] * 300, 1, 1),
        record=RoundRecord(number=1, first_entry=1, first_seq=0),
        seats=seats,
        chat=(Said(Cause("p1000000", 2**42), name, "\x01" * 500),) * 50,
    )
    presence = Presence({object(): seat for seat in list(seats)[:2000]}, {})
    room = OfflineRoom()
    room.state, room.presence = state, presence.joined(member := Listener(), "p1000000")
    turn, member.token = room.draft(), "t" * 32
    turn.room, turn.now = "r" * 40, 2**42
    turn.welcome(member)
    turn.outbox.deliver(())
    parts = member.bundles[0].messages

    assert max(map(len, Bundle(parts).frames(batch=True))) <= MAX_FRAME
    welcome, *rest = map(json.loads, parts)
    listed = welcome["players"] + [m["player"] for m in rest if m["type"] == "player"]
    assert [seat["online"] for seat in listed] == [True] * 2000 + [False] * 200
    assert sum(len(m["cells"]) for m in rest if m["type"] == "cells") == 150_000
