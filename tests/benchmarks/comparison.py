"""Servers side by side under the same workloads, or one under a steady load."""

import time
from contextlib import ExitStack

from tests.benchmarks import report
from tests.benchmarks.load import WARM_UP, crowd_on
from tests.benchmarks.workloads import IDLE_TITLE, TIMED, idle

REWARM = 0.2  # seconds, after another server has had the core


def compare(names, kinds, runs, seconds):
    """Ratios are to the second server, if there is one."""
    reference, tables = kinds[:2][-1], {}
    for name in names:
        if name == "idle":
            title, results = IDLE_TITLE, {kind: _weigh(kind) for kind in kinds}
        else:
            title, results = TIMED[name].title, _take_turns(TIMED[name], kinds, runs, seconds)
        report.details(title, results, reference)
        tables[name] = results
    if len(tables) > 1:
        report.summary(tables, reference)


def _weigh(kind):
    with crowd_on(kind) as crowd:
        return idle(crowd)


def _take_turns(workload, kinds, runs, seconds):
    """All stay up, so that the runs of a ratio are seconds apart and meet the same noise."""
    crowds, results = {}, {kind: [] for kind in kinds}

    def run(kind, seconds, warm_up):
        for crowd in crowds.values():
            crowd.keep_alive()
        return workload.run(crowds[kind], seconds, warm_up)

    with ExitStack() as stack:
        for kind in kinds:
            crowds[kind] = stack.enter_context(crowd_on(kind))
            workload.seat(crowds[kind], runs * (REWARM + seconds))
            run(kind, WARM_UP, 0)
        for number in range(runs):
            for kind in kinds[:: -1 if number % 2 else 1]:  # so that drift favours none
                results[kind].append(run(kind, seconds, REWARM))
    return results


def steady(workload, kind, seconds):
    with crowd_on(kind) as crowd:
        workload.seat(crowd, seconds)
        workload.run(crowd, WARM_UP, 0)
        print(f"{workload.title}, on {kind.name}, for {seconds:g} s")
        print(f"pid {crowd.target.child.pid}")
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            crowd.keep_alive()
            print(report.line(workload.run(crowd, min(seconds, 2), 0)))
