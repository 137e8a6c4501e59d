"""A page words the server's phrases as the server does, and gets them by every path."""

import ast
import json
import pickle
import subprocess
from random import Random

import msgspec
import pytest

from sweeproom import errors
from sweeproom.phrases import phrase
from sweeproom.protocol.outgoing import Error
from sweeproom.refusal import Refusal
from sweeproom.rules.board.grid import EXPLODED
from sweeproom.rules.board.setup import Setup
from sweeproom.sdk.http import refused
from sweeproom.solver import hint
from sweeproom.solver.hints import opening_hint
from sweeproom.solver.parts import Counter
from sweeproom.solver.post_mortem import UNEXAMINED, examine, wrong_flag
from tests.support.boards import ROOT
from tests.support.catalogues import ENGLISH, PACKAGE
from tests.support.node import needs_node_22
from tests.support.positions import around, find, mid_game, small_view

TANGLED = ["H" * 61, "H3" * 30 + "H"] * 30 + ["H" * 61], 1060
# Only a script can meet these: they are for the guest's seat, or for what no page asks or shows.
WITHOUT_A_PHRASE = {
    "Only someone with a seat of their own may add a bot.",
    "The guest's seat is shared, so it cannot change any role.",
    "The guest's seat is shared, so it cannot race.",
    "The room is locked, so only its players may play.",
    "This room is not on a daily board, so it has no tries.",
}


def on_the_page(topic, said):
    """What the page's own module makes of each one's phrases."""
    words = (ROOT / "client/shared/words.js").read_text()
    phrases = msgspec.json.encode([each.phrases for each in said]).decode()
    script = f'{words}\nlearn("{topic}");\nconsole.log(JSON.stringify({phrases}.map(worded)));'
    command = ["node", "--input-type=module"]
    return json.loads(subprocess.check_output(command, input=ENGLISH.into_script(script).encode()))


def assert_worded_alike(topic, said, but=()):
    codes = {code for code in ENGLISH if code.startswith(f"{topic}_")}
    assert {phrase["code"] for each in said for phrase in each.phrases} == codes - set(but)
    assert on_the_page(topic, said) == [each.text for each in said]


def dense_view(random):
    """A few numbers among many mines, so that a pair of them has high counts."""
    cells = [(row, col) for row in range(4) for col in range(5)]
    shown = random.sample([(row, col) for row in (1, 2) for col in (1, 2, 3)], 2)
    mines = set(random.sample([cell for cell in cells if cell not in shown], random.randint(3, 14)))

    def face(cell):
        return str(len(mines.intersection(around(*cell, 4, 5)))) if cell in shown else "H"

    return ["".join(face((row, col)) for col in range(5)) for row in range(4)], len(mines)


@pytest.fixture(scope="module")
def positions():
    random, setup = Random(1), Setup(rows=9, cols=9, mines=20)
    views = [small_view(random) for _ in range(1000)] + [dense_view(random) for _ in range(200)]
    games = [mid_game(setup, seed, 0.2) for seed in range(15)]
    return [*views, *((game.view, game.mines) for game in games), (["HH"], 2), TANGLED]


@pytest.mark.slow
@needs_node_22
def test_the_page_words_every_hint_as_the_server_does(positions):
    hints = [opening_hint(["HH"]), *(hint(*position) for position in positions)]
    assert_worded_alike("hint", hints, but=["hint_off"])


@needs_node_22
def test_the_page_words_every_post_mortem_as_the_server_does(positions):
    verdicts = [UNEXAMINED, wrong_flag(["F1H"], [f"01{EXPLODED}"], (0, 2))]
    for view, mines in positions[::4]:
        unflagged = [line.replace("F", "H") for line in view]
        verdicts.append(examine(unflagged, mines, find(unflagged, "H")[0], Counter()))
    assert_worded_alike("hit", verdicts)


def test_a_refusal_whose_message_a_page_shows_has_a_phrase():
    calls = (
        node
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Refusal"
    )
    bare = {
        getattr(message, "value", None) or ast.unparse(message)
        for code, message, *phrases in (call.args for call in calls)
        if getattr(code, "value", None) in ("forbidden", "no_guess_failed") and not phrases
    }
    assert bare == WITHOUT_A_PHRASE


def test_a_refusal_keeps_its_phrases_from_a_worker_to_the_python_client():
    cause = phrase("bot_most_cells", count=9)
    refusal = pickle.loads(pickle.dumps(Refusal("forbidden", "No.", cause)))
    error = refused(msgspec.json.decode(msgspec.json.encode(Error.of(refusal)), type=Error))
    assert (type(error), error.phrases) == (errors.Forbidden, [cause])


@pytest.mark.anyio
async def test_phrases_come_over_a_socket_and_over_http(serve):
    room = await serve().room(["X1HHHM"], lives=2)
    host, other = await room.host(), await room.join()
    expected = [
        {"code": "hint_met", "values": {"number": 1, "side": "left"}},
        {"code": "hint_move", "values": {"action": "dig"}},
    ]
    assert (await host.ask("hint"))["phrases"] == expected
    assert (await room.post("hint")).json()["phrases"] == expected
    expected = [{"code": "refused_host_only"}]
    assert (await other.ask("lock", on=True))["phrases"] == expected
    assert (await room.post("lock", on=True)).json()["phrases"] == expected
