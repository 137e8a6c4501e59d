"""The load generator counts only moves that happened, and all the CPU that they cost."""

import itertools
import os
import subprocess
import sys

import pytest

if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
    pytest.skip("the benchmarks need Linux and two cores", allow_module_level=True)

from tests.benchmarks.load import crowd_on
from tests.benchmarks.targets import Sweeproom
from tests.benchmarks.usage import cpu_seconds


def test_both_loops_count_the_cells_that_were_opened():
    with crowd_on(Sweeproom) as crowd:
        crowd.seat(2, 3, 99)
        delays, lateness = crowd.open_loop(100, 0.1, warm_up=0)
        assert (len(delays), len(lateness)) == (30, 10)
        crowd.closed_loop(2, 0.05, warm_up=0)
        for table in crowd.tables:
            assert crowd.target.http("GET", f"/api/rooms/{table.name}")["seq"] == table.sent


def test_moves_that_change_nothing_fail_the_run():
    def repeat_one_move():
        with crowd_on(Sweeproom) as crowd:
            crowd.seat(1, 1, 30)
            crowd.tables[0].cells = itertools.repeat((0, 0))
            crowd.open_loop(100, 0.1, warm_up=0)

    with pytest.raises(AssertionError, match="10 moves opened 1 "):
        repeat_one_move()


def test_cpu_time_includes_a_child_both_running_and_ended():
    work = "import time\nwhile time.process_time() < 0.2: pass\nprint(flush=True)\ninput()"
    before = cpu_seconds(os.getpid())
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", work], **pipes) as child:
        child.stdout.readline()
        assert cpu_seconds(os.getpid()) - before > 0.15
        child.communicate(b"\n")
    assert cpu_seconds(os.getpid()) - before > 0.15
