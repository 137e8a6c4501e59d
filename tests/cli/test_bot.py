import asyncio
import re
import subprocess
from contextlib import contextmanager

import pytest

from sweeproom import connect, create_room
from tests.support.processes import COMMAND, run

TOSS = {"board": ["HHHM", "HHHH"], "start": (0, 0)}


@contextmanager
def bot(link, *flags):
    command = [*COMMAND, "bot", str(link), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            yield child
        finally:
            child.kill()


@pytest.mark.anyio
async def test_it_clears_no_guess_rounds_and_mends_a_wrong_flag(sweeproom_server):
    link = await create_room(sweeproom_server.url, preset="expert", no_guess=True, seed=1)
    async with connect(link) as host:
        await host.flag(8, 14)  # beside the middle, where the bot opens
        with bot(link, "--fast", "--rounds", "2") as child:
            await host.wait_until(lambda: host.status == "won")
            assert (
                await asyncio.to_thread(child.stdout.readline) == "Playing as Bot. Ctrl-C stops.\n"
            )
            assert await asyncio.to_thread(child.stdout.readline) == "Round 1: won.\n"
            await host.restart()
            assert (await asyncio.to_thread(child.communicate))[0] == "Round 2: won.\n"
            assert child.returncode == 0


@pytest.mark.anyio
async def test_it_guesses_only_if_it_may(sweeproom_server):
    link = await create_room(sweeproom_server.url, **TOSS)
    async with connect(link) as host:
        with bot(link, "--pace", "0.01"):
            await host.wait_until(lambda: host.chat_log)
            assert "50% risk" in host.chat_log[0].text
            assert host.seq == 0
        with bot(link, "--fast", "--guess", "--rounds", "1") as child:
            assert "at a risk of 50%" in (await asyncio.to_thread(child.communicate))[0]
        await host.wait_until(lambda: host.over)


def test_offline_games_report_a_rate_with_its_interval_whatever_the_processes():
    flags = ["--games", 60, "--preset", "expert", "--seed", 1]
    one, two = run("bot", *flags, "--jobs", 1), run("bot", *flags, "--jobs", 2)
    assert one.stdout == two.stdout
    figures = re.match(r"Won (\d+) of 60: (.+)% \(95% interval (.+)% to (.+)%\)", one.stdout)
    wins, rate, low, high = map(float, figures.groups())
    assert 20 < wins < 45
    assert low < rate == round(100 * wins / 60, 1) < high
    assert run("bot", "--games", 5, "--no-guess").stdout.startswith("Won 5 of 5")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Give a room's LINK or --games"),
        (["--games", 1, "--fast"], "--fast goes with a room's LINK"),
        (["--games", 1, "--start", 99, 0], "Row 99, column 0"),
        (["demo"], "not a room's link"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    done = run("bot", *arguments)
    assert done.returncode
    assert cause in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr
