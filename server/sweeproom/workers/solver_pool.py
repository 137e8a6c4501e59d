"""The processes that run the solver. On a thread, it would hold the GIL against every room."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

from sweeproom.metrics import Metrics
from sweeproom.options import Options
from sweeproom.refusal import Refusal, stopped
from sweeproom.workers.thread import Payer

logger = logging.getLogger("sweeproom")

T = TypeVar("T")

MOST_JOBS = 256  # running or waiting
_SHARE = 0.75  # of those, for one address


class Overran(Refusal):
    def __init__(self, seconds: float) -> None:
        super().__init__("unavailable", f"The solver did not finish in {seconds:g} s. Try again.")


class Worker:
    # Not multiprocessing, which would run the host program's own script again in each child.
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "sweeproom.solver.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, _import_path()))},
            start_new_session=True,  # Ctrl-C is for the server alone
        )
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sweeproom-solver")

    async def run(self, job: Callable[[], object]) -> tuple[Any, Exception | None]:
        return await asyncio.wrap_future(self._thread.submit(self._exchange, job))

    def end(self) -> None:
        self.process.kill()
        self._thread.shutdown()  # at once, as its pipes have just broken
        with suppress(OSError), self.process:
            pass
        self.process.wait()

    def _exchange(self, job: Callable[[], object]) -> Any:
        assert self.process.stdin
        assert self.process.stdout
        self.process.stdin.write(pickle.dumps(job))
        self.process.stdin.flush()
        return pickle.load(self.process.stdout)


class SolverPool:
    """Workers start when they are first needed, and one that dies or overruns is replaced."""

    def __init__(self, options: Options, metrics: Metrics) -> None:
        self.workers: set[Worker] = set()
        self._options = options
        self._metrics = metrics
        self._idle: list[Worker] = []
        self._jobs: list[str] = []  # the address of each
        self._closed = False
        self._open_lanes()
        metrics.solver_jobs.set_function(lambda: len(self._jobs))

    async def run(
        self,
        job: Callable[[], T],
        *,
        payer: Payer | None = None,
        slow: bool = False,
        long: bool = False,
    ) -> T:
        """The job's result or its exception, or a Refusal.

        A payer has one `slow` job at a time, and one quick one, whose time it pays for.
        `long` ones are slow, and all together leave a worker for others.
        """
        seconds, asked, had_its_chance = self._options.solver_seconds, monotonic(), False
        is_slow = slow or long
        own_turn = payer.queue("slow solver" if is_slow else "solver") if payer else nullcontext()
        long_slot = self._long if long else nullcontext()
        try:
            with self._counted(payer.address if payer else ""):
                async with asyncio.timeout(seconds), own_turn, long_slot, self._any:
                    had_its_chance = monotonic() - asked < seconds / 2
                    result: T
                    result, error = await self._on_a_worker(job, None if is_slow else payer)
        except TimeoutError:
            raise Overran(seconds) if had_its_chance else _busy() from None
        if error:
            raise error
        return result

    def open(self) -> None:
        self._closed = False

    def close(self) -> None:
        """End every worker. Jobs that are running, waiting or yet to come are refused."""
        self._closed = True
        for worker in list(self.workers):
            self._dismiss(worker)
        self._idle.clear()
        self._open_lanes()  # the next event loop may be another

    @contextmanager
    def _counted(self, address: str) -> Iterator[None]:
        if len(self._jobs) >= MOST_JOBS or self._jobs.count(address) >= _SHARE * MOST_JOBS:
            raise _busy()
        self._jobs.append(address)
        try:
            yield
        finally:
            self._jobs.remove(address)

    async def _on_a_worker(
        self, job: Callable[[], object], payer: Payer | None
    ) -> tuple[Any, Exception | None]:
        if self._closed:
            raise stopped()
        worker = None
        try:
            worker, started = self._take_worker(), monotonic()
            reply = await worker.run(job)
            if payer:
                payer.add_work(monotonic() - started)
        except BaseException as error:
            if self._closed and isinstance(error, Exception):
                raise stopped() from None
            if worker:
                self._metrics.solver_losses.inc()
                self._dismiss(worker)
            if not isinstance(error, OSError | EOFError | pickle.UnpicklingError):
                raise
            logger.warning("A solver process failed, and will be replaced: %r", error)
            raise Refusal("unavailable", "The solver failed. Try again.", retry_after=1) from None
        if worker in self.workers:  # unless the pool was closed as the reply came
            self._idle.append(worker)
        return reply

    def _take_worker(self) -> Worker:
        while self._idle:
            if (worker := self._idle.pop()).process.poll() is None:
                return worker
            self._metrics.solver_losses.inc()
            self._dismiss(worker)
        self.workers.add(worker := Worker())
        return worker

    def _dismiss(self, worker: Worker) -> None:
        self.workers.discard(worker)
        worker.end()

    def _open_lanes(self) -> None:
        self._any = asyncio.Semaphore(self._options.solver_processes)
        self._long = asyncio.Semaphore(max(self._options.solver_processes - 1, 1))


def _import_path() -> list[Path]:
    """The server's own, however it came to be importable."""
    return [Path(entry).resolve() for entry in sys.path if entry] + [Path(__file__).parents[2]]


def _busy() -> Refusal:
    return Refusal("unavailable", "The solver is busy. Try again shortly.", retry_after=2)
