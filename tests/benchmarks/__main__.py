"""Run the benchmarks: `scripts/bench [--peers] [NAME…]`. Linux only, with two free cores."""

import argparse
import os
import resource
import subprocess

from tests.benchmarks import boards, browser, clusters, serving, solving
from tests.benchmarks.targets import HERE, LOAD_CORE, PEERS, SERVER_CORE

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        serving.disk,
        serving.throughput,
        serving.latency,
        serving.idle,
        serving.hold_up,
        serving.big_move,
        clusters.redis_rate,
        clusters.scaling,
        clusters.redis_upkeep,
        boards.flood,
        boards.growth,
        boards.loading,
        boards.files,
        solving.odds,
        solving.no_guess,
        solving.hints,
        solving.wins,
        browser.page,
    )
}

parser = argparse.ArgumentParser(prog="scripts/bench")
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
parser.add_argument("--runs", type=int, default=3, help="how many to take the median of")
parser.add_argument("--peers", action="store_true", help="also run Node relays, fetched by npm")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(BENCHMARKS):
    parser.error(f"no such benchmark: {', '.join(unknown)}")

if arguments.peers and not (HERE / "peers" / "node_modules").exists():
    subprocess.run(["npm", "ci", "--silent"], cwd=HERE / "peers", check=True)
_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

for name in arguments.names or BENCHMARKS:
    os.sched_setaffinity(0, {LOAD_CORE, SERVER_CORE} if name == "page" else {LOAD_CORE})
    BENCHMARKS[name](arguments.runs, PEERS if arguments.peers else [])
