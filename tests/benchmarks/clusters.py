"""Benchmarks of nodes on Redis."""

import os
import tempfile
import time
import zlib
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.serving import interleaved
from tests.benchmarks.targets import LOAD_CORE, SERVER_CORE, Sweeproom
from tests.benchmarks.usage import cpu_seconds
from tests.benchmarks.workloads import FLAT_OUT
from tests.support.services import Redis

SECONDS = 3
STEADY_RATE = 500  # moves a second for each node


class Node(Sweeproom):
    def __init__(self, redis):
        self.store = redis.url


class Nodes(Sweeproom):
    """Each room goes to one node, as behind nginx. All the nodes share one core."""

    name, count, redis_core = "Redis", 1, LOAD_CORE

    def __enter__(self):
        self._stack = stack = ExitStack()
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.redis = stack.enter_context(Redis(folder))
        os.sched_setaffinity(self.redis.child.pid, {self.redis_core})
        self.nodes = [stack.enter_context(Node(self.redis)) for _ in range(self.count)]
        self.port = self.nodes[0].port
        return self

    def __exit__(self, *error):
        self._stack.close()

    def kill(self):
        for node in self.nodes:
            node.kill()

    def cpu_seconds(self):
        return sum(node.cpu_seconds() for node in self.nodes)

    def join(self, room):
        return self.nodes[zlib.crc32(room.encode()) % self.count].join(room)


class SharingACore(Nodes):
    name, redis_core = "Redis, on the node's core", SERVER_CORE


def redis_rate(runs, peers):
    for workload in FLAT_OUT.values():

        def measure(crowd, workload=workload):
            workload.seat(crowd, SECONDS)
            return crowd.closed_loop(workload.movers, SECONDS)

        results = interleaved([Sweeproom, Nodes, SharingACore], runs, measure)
        print(workload.title)
        for kind, result in results.items():
            print(
                f"  {'SQLite' if kind is Sweeproom else kind.name:26}{result['rate']:8,.0f} moves/s"
                f"{result['rate'] / results[Sweeproom]['rate']:6.0%}"
            )


def scaling(runs, peers):
    kinds = [type("Nodes", (Nodes,), {"count": count}) for count in (1, 2, 4)]

    def costs(crowd, play):
        def spent():
            moves = sum(table.sent for table in crowd.tables)
            return moves, crowd.target.cpu_seconds(), cpu_seconds(crowd.target.redis.child.pid)

        before = spent()
        play()
        moves, node, redis = (end - start for start, end in zip(before, spent(), strict=True))
        return {"node": 1e6 * node / moves, "redis": 1e6 * redis / moves}

    def flat_out(movers):
        def measure(crowd):
            crowd.seat(100 * crowd.target.count, 8, 99)
            return costs(crowd, lambda: crowd.closed_loop(movers, SECONDS))

        return measure

    def steady(crowd):
        crowd.seat(125 * crowd.target.count, 4, 30)
        return costs(crowd, lambda: crowd.open_loop(STEADY_RATE * crowd.target.count, SECONDS))

    for name, measure in {
        "100 rooms × 8 for each node, all moving flat out": flat_out(8),
        "100 rooms × 8 for each node, one in each moving flat out": flat_out(1),
        f"125 rooms × 4 and {STEADY_RATE} moves a second for each node": steady,
    }.items():
        print(f"CPU for each move: {name}")
        results = interleaved(kinds, runs, measure)
        for kind, result in results.items():
            both = (
                f"{part} {result[part]:5.1f} µs ({result[part] / results[kinds[0]][part]:4.0%})"
                for part in result
            )
            print(f"  {kind.count} nodes: {', '.join(both)}")


def redis_upkeep(runs, peers):
    def measure(crowd):
        redis = crowd.target.redis
        crowd.seat(1000, 1, 15)
        before = cpu_seconds(redis.child.pid)
        time.sleep(2 * SECONDS)
        idle = (cpu_seconds(redis.child.pid) - before) / (2 * SECONDS * 1000)
        return {"idle": 1e6 * idle}

    def weigh(crowd):
        crowd.seat(10, 1, 300)
        used = crowd.target.redis.ask("INFO", "memory")["used_memory"]
        crowd.closed_loop(1, SECONDS)
        grown = crowd.target.redis.ask("INFO", "memory")["used_memory"] - used
        return {"bytes": grown / sum(table.sent for table in crowd.tables)}

    idle = interleaved([Nodes], runs, measure)[Nodes]["idle"]
    size = interleaved([Nodes], runs, weigh)[Nodes]["bytes"]
    print(f"Redis, with 1,000 occupied rooms: {idle:.0f} µs a second for each while they are quiet")
    print(f"  and {size:.0f} bytes of memory for each one-cell move")
