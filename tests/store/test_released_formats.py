"""A store written by any release opens, whole, in this one."""

import json
import shutil

import pytest

from sweeproom.store.interface import FORMAT
from tests.store.make_fixture import FIXTURES
from tests.support.servers import Room

pytestmark = pytest.mark.anyio


def holds(now, then):
    """Later releases may add fields, and seats are no longer online."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items() if key != "online")
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("format", range(1, FORMAT + 1))
async def test_the_rooms_come_back_and_play_on(serve, tmp_path, format):
    fixture = FIXTURES / f"format-{format}.db"
    server = serve(store=shutil.copy(fixture, tmp_path), keep_days=100_000, no_rate_limits=True)
    facts = json.loads(fixture.with_suffix(".json").read_text())
    players = [await Room(server, fact["room"], None).join(fact["token"]) for fact in facts]
    for player, fact in zip(players, facts, strict=True):
        for field, value in fact["welcome"].items():
            assert holds(player.welcome[field], value), field
        for cell in fact.get("moves", []):
            await player.reveal(*cell)
        assert player.board == fact.get("board", player.board)
