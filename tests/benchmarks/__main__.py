"""Run the benchmarks: `scripts/bench [OPTIONS] [NAME…]`. Linux only, with two free cores."""

import argparse
import importlib
import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress

from tests.benchmarks import comparison
from tests.benchmarks.commits import CannotRun, server_at
from tests.benchmarks.targets import HERE, LOAD_CORE, NODE_PEERS, PEERS, SERVER_CORE, Sweeproom
from tests.benchmarks.workloads import FLAT_OUT, TIMED

WORKLOADS = [*TIMED, "idle"]
GROUPS = {"compare": WORKLOADS, "throughput": list(FLAT_OUT)}
# Imported only when run, so that a comparison depends on none of the server's modules.
MODULES = {
    "serving": ["scripts", "disk", "hold_up", "big_move", "loading"],
    "clusters": ["redis_rate", "scaling", "redis_upkeep"],
    "boards": ["flood", "growth", "files"],
    "solving": ["odds", "no_guess", "hints", "wins"],
    "agents": ["steps", "fixture"],
    "worlds": ["world_size", "new_sector", "world_crowd", "world_memory"],
    "sectors": ["sectors", "no_guessing"],
    "trace": ["trace"],
    "races": ["race_opening", "race_move"],
    "ladder": ["ladder", "ladder_memory"],
    "players": ["keyed_moves", "long_history", "full_store"],
    "bystanders": ["bystanders"],
    "browser": ["page"],
    "world_page": ["world_page"],
}
OTHERS = {name: module for module, names in MODULES.items() for name in names}
# Those of the others that also run an --against.
COMPARING = {"scripts", "trace", "bystanders", "world_crowd", "page", "world_page"}
LONGEST_RUN = 10  # pings are answered only between runs

parser = argparse.ArgumentParser(
    prog="scripts/bench",
    epilog=f"Workloads, which compare servers: {', '.join(WORKLOADS)}. `compare` is all of them, "
    f"and `throughput` the first three. Other benchmarks: {', '.join(OTHERS)}.",
)
option = parser.add_argument
option("names", nargs="*", metavar="NAME", help="what to run (default: everything)")
option(
    "--against",
    action="append",
    default=[],
    metavar="COMMIT",
    help="also run this commit's server; may be repeated, and ratios are to the first",
)
option("--peers", action="store_true", help="also run the three Node relays, fetched by npm")
option("--peer", action="append", default=[], choices=PEERS, help="also run this; may be repeated")
option("--runs", type=int, default=3, help="how many to take the median of (default: 3)")
option("--seconds", type=float, help="the length of a workload's run (default: 3; --steady: 60)")
option(
    "--steady",
    action="store_true",
    help="hold one workload on one server for a profiler: this checkout, or the one other named",
)
arguments = parser.parse_args()

names = [name for given in arguments.names for name in GROUPS.get(given, [given])]
names = list(dict.fromkeys(names or [*WORKLOADS, *OTHERS]))
peers = [*(PEERS[name] for name in arguments.peer), *(NODE_PEERS if arguments.peers else [])]
peers = list(dict.fromkeys(peers))
seconds = (60 if arguments.steady else 3) if arguments.seconds is None else arguments.seconds
if unknown := [name for name in names if name not in WORKLOADS and name not in OTHERS]:
    parser.error(f"no such benchmark: {', '.join(unknown)}")
if not (arguments.runs > 0 and seconds >= 0.1):
    parser.error("--runs must be at least 1, and --seconds at least 0.1")
if not arguments.steady and seconds > LONGEST_RUN:
    parser.error(f"--seconds may be at most {LONGEST_RUN}; raise --runs instead")
if arguments.steady and (len(names) > 1 or names[0] not in TIMED):
    parser.error(f"--steady needs one of: {', '.join(TIMED)}")
if arguments.steady and len(peers + arguments.against) > 1:
    parser.error("--steady runs one server, so name at most one commit or peer")

try:
    others = [*map(server_at, arguments.against), *peers]
except CannotRun as error:
    parser.error(str(error))
if set(peers) & set(NODE_PEERS) and not (HERE / "peers" / "node_modules").exists():
    subprocess.run(["npm", "ci", "--silent"], cwd=HERE / "peers", check=True)
_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that the servers are ended too
os.sched_setaffinity(0, {LOAD_CORE})

if arguments.steady:
    with suppress(KeyboardInterrupt):
        comparison.steady(TIMED[names[0]], others[0] if others else Sweeproom, seconds)
    sys.exit()

start = time.monotonic()
if workloads := [name for name in names if name in WORKLOADS]:
    comparison.compare(workloads, [Sweeproom, *others], arguments.runs, seconds)
for name in filter(OTHERS.__contains__, names):
    os.sched_setaffinity(0, {LOAD_CORE, SERVER_CORE} if name.endswith("page") else {LOAD_CORE})
    getattr(importlib.import_module(f"tests.benchmarks.{OTHERS[name]}"), name)(
        arguments.runs, others if name in COMPARING else peers
    )
print(f"\nTook {time.monotonic() - start:.0f} s")
