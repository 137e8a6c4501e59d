import json
import os
import re
import shlex
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from sweeproom.cli import main
from tests.support.players import PATIENCE
from tests.support.processes import COMMAND, run
from tests.test_docs import BOT

pytestmark = pytest.mark.slow

EASY = ["--preset", "beginner", "--no-guess"]
BUILT_IN = shlex.join([*COMMAND, "bot", "--fast"])
JOIN = """
import os, subprocess, sys, time
from sweeproom import errors
from sweeproom.sync import connect, create_room

room = connect(os.environ["SWEEPROOM_LINK"], token=os.environ["SWEEPROOM_TOKEN"])
room.wait_for_opening()
"""


def script(folder, name, code):
    (folder / f"{name}.py").write_text(code)
    return f"--bot={name}={shlex.join([sys.executable, str(folder / f'{name}.py')])}"


def contest(*arguments, **options):
    done = run("contest", *EASY, "--json", *arguments, **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def outcomes(results, name):
    return [game["bots"][name]["outcome"] for game in results["games"]]


def test_the_bot_of_the_docs_plays_on_while_a_rival_crashes(tmp_path):
    assert len(BOT.splitlines()) < 30
    crash = r"print('\x1b]0;owned\x07', file=sys.stderr); sys.stdout.buffer.write(b'\xff'); 1 / 0"
    results, told = contest(
        "--games=3",
        script(tmp_path, "docs", BOT),
        script(tmp_path, "shaky", f"{JOIN}{crash}"),
        f"--bot=once={BUILT_IN} --rounds 1",
    )
    assert outcomes(results, "docs") == outcomes(results, "once") == ["cleared"] * 3
    assert outcomes(results, "shaky") == ["crashed"] * 3
    assert told.count("ZeroDivisionError") == 3
    assert "\x1b" not in told

    totals = {bot["name"]: bot for bot in results["bots"]}
    assert (totals["shaky"]["wins"], totals["shaky"]["median_time"]) == (0, None)
    assert totals["shaky"]["interval"] == pytest.approx([0, 0.5615], abs=1e-4)
    times = [game["bots"]["docs"]["time"] for game in results["games"]]
    rival = [game["bots"]["once"]["time"] for game in results["games"]]
    assert totals["docs"]["median_time"] == sorted(times)[1]
    for game, ours, its in zip(results["games"], times, rival, strict=True):
        # Within one millisecond, the winner is whichever the server heard first.
        assert game["winners"] in [["docs"]] * (ours <= its) + [["once"]] * (its <= ours)
    wins = sum(game["winners"] == ["docs"] for game in results["games"])
    assert (totals["docs"]["wins"], totals["docs"]["points"]) == (wins, 2 * 3 + wins)
    assert (totals["shaky"]["rank"], results["bots"][-1]["name"]) == (3, "shaky")


def test_a_bot_that_gives_up_its_seat_keeps_its_points_on_the_same_board(tmp_path):
    (tmp_path / "board.txt").write_text("HHH\nMMM\nHHH\nHHH")
    clear = f"{JOIN}[room.reveal(0, col) for col in range(3)]; room.wait_for_finish(); room.leave()"
    board = ["--board", tmp_path / "board.txt", "--start", 3, 0]
    bots = [script(tmp_path, "leaver", clear), "--bot=absent=true"]
    done = run("contest", "--json", "--games=2", *board, *bots)
    assert [
        (bot["rank"], bot["points"], bot["wins"]) for bot in json.loads(done.stdout)["bots"]
    ] == [
        (1, 2, 2),
        (None, 0, 0),
    ]


def test_a_bot_that_hangs_loses_by_the_time_limit_and_is_run_again(tmp_path):
    hanging = script(tmp_path, "stuck", f"{JOIN}print('pid', os.getpid()); time.sleep(600)")
    results, told = contest("--games=2", "--time-limit=1", "--verbose", hanging)
    assert outcomes(results, "stuck") == ["timed_out"] * 2
    assert [game["winners"] for game in results["games"]] == [[], []]
    assert len(set(re.findall(r"pid (\d+)", told))) == 2


PRY = """
assert not room.is_host
assert {name for name in os.environ if "SWEEPROOM" in name} == {"SWEEPROOM_LINK", "SWEEPROOM_TOKEN"}
for attempt, refusal in [
    (lambda: room.board_file(1), errors.RoundUnfinished),
    (room.boards, errors.Forbidden),
    (room.restart, errors.Forbidden),
    (lambda: room.add_seat("spare"), errors.Forbidden),
    (lambda: connect(room.link.url), errors.Forbidden),
    (lambda: create_room(room.link.server), errors.PasswordNeeded),
]:
    try:
        attempt()
    except refusal:
        print("refused")
"""


def test_a_bot_gets_its_own_board_and_nothing_else(tmp_path):
    env = os.environ | {"SWEEPROOM_ADMIN_TOKEN": "the-organiser's"}
    _, told = contest("--games=1", script(tmp_path, "nosy", JOIN + PRY), env=env)
    assert told.count("nosy: refused") == 6, told


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_it(tmp_path, number):
    """The bot and its child hold a pipe open, whose end is thus the end of both."""
    os.mkfifo(pipe := tmp_path / "alive")
    stubborn = f"""{JOIN}
import signal
signal.signal(signal.SIGTERM, signal.SIG_IGN)
alive = open({str(pipe)!r}, "w")
subprocess.Popen(["sh", "-c", "echo here; sleep 600"], stdout=alive).wait()
"""
    command = [*COMMAND, "contest", *EASY, script(tmp_path, "stubborn", stubborn)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=heed_ctrl_c) as child:
        with pipe.open() as alive:
            assert alive.readline() == "here\n"
            child.send_signal(number)
            assert alive.read() == ""
        assert b"Traceback" not in child.communicate(timeout=PATIENCE)[1]
    assert child.returncode == (130 if number == signal.SIGINT else -number)


def heed_ctrl_c():
    """A shell's background job, as the tests may be, ignores it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bot", "sh"], "NAME=COMMAND"),
        (["--bot", "a=sh", "--port", "1"], "--port goes with --serve"),
        (["--bot", "a=sh", "--bot", "a=sh"], "two bots are called a"),
        (["--bot", "a=no-such-program"], "'no-such-program', cannot be found"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    done = CliRunner().invoke(main, ["contest", *arguments])
    assert done.exit_code == 2
    assert cause in done.stderr
