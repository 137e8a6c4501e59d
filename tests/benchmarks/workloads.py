"""The loads that servers are compared under."""

import math
from dataclasses import dataclass
from statistics import median, quantiles

from tests.benchmarks.load import WARM_UP

LONGEST_SIDE = 999
IDLE_STEPS, IDLE_ROOMS, IDLE_PLAYERS = 5, 100, 10
IDLE_TITLE = f"{IDLE_STEPS * IDLE_ROOMS * IDLE_PLAYERS:,} idle connections, in {IDLE_STEPS} steps"


@dataclass
class Workload:
    title: str
    rooms: int
    players: int
    rate: int  # moves a second: the schedule, or else the most that the boards are sized for
    movers: int = 0  # in each room, flat out; with none, all take turns on the schedule

    def seat(self, crowd, seconds):
        """On boards that last so long. Two thirds of their cells are safe."""
        cells = 1.5 * self.rate * (WARM_UP + seconds) / self.rooms
        crowd.seat(self.rooms, self.players, min(max(30, math.isqrt(int(cells)) + 3), LONGEST_SIDE))

    def run(self, crowd, seconds, warm_up):
        if self.movers:
            return crowd.closed_loop(self.movers, seconds, warm_up)
        if warm_up:
            crowd.open_loop(self.rate, warm_up, warm_up=0)
        with crowd.metered() as used:
            delays, lateness = crowd.open_loop(self.rate, seconds, warm_up=0)
        return {
            "cpu": 1e6 * used["server"] / used["moves"],
            "p50": 1000 * median(delays),
            "p99": 1000 * quantiles(delays, n=100)[-1],
            "late": 1000 * quantiles(lateness, n=100)[-1],
            "server": used["server"] / used["wall"],
            "waiting": used["waiting"] / used["wall"],
        }


FLAT_OUT = {
    "all_moving": Workload("100 rooms × 8, all moving", 100, 8, rate=80_000, movers=8),
    "one_mover": Workload("100 rooms × 8, one moving", 100, 8, rate=40_000, movers=1),
    "crowded": Workload("1 room × 500, 50 moving", 1, 500, rate=15_000, movers=50),
}
TIMED = {**FLAT_OUT, "latency": Workload("250 rooms × 4, 2,000 moves/s", 250, 4, rate=2000)}


def idle(crowd):
    """The memory that each further connection takes, with its share of a room."""
    crowd.seat(10, IDLE_PLAYERS, 15)
    steps = []
    for _ in range(IDLE_STEPS):
        before = crowd.target.resident_bytes()
        crowd.seat(IDLE_ROOMS, IDLE_PLAYERS, 15)
        grown = crowd.target.resident_bytes() - before
        steps.append({"memory": grown / (IDLE_ROOMS * IDLE_PLAYERS) / 1000})
    return steps
