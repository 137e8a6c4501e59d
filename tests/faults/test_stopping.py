"""A stop while HTTP requests are under way. A stopped solver process stands for a hard job."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from sweeproom.metrics import Metrics
from sweeproom.options import Options
from sweeproom.refusal import Refusal
from sweeproom.workers.solver_pool import SolverPool
from tests.support.players import PATIENCE, until
from tests.support.raw import raw, to_the_end

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(sys.platform != "linux", reason="Finding a process's children needs /proc."),
]

LANE = ["HHMHHHHM", "HHMHHHHH"]
# The command, with one part made to block for good once it has said so in a file.
STUCK = """
import pathlib, threading
from sweeproom.cli import main
from sweeproom.store.sqlite.store import SqliteStore
from sweeproom.web.http import api

def block(*args):
    pathlib.Path("blocked").touch()
    threading.Event().wait()

{}
main()
"""


def status_of(pid):
    """Its state and its parent, or None if it has gone."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]


@pytest.fixture
async def stalled(process):
    """Start the server with its one solver process stopped. That must not outlive the test."""
    workers = []

    async def start():
        await process.start("--solver-processes", "1")
        room = await process.room(LANE, start=[0, 0])
        await room.post("hint")
        pids = [int(path.name) for path in Path("/proc").glob("[0-9]*")]
        (worker,) = [pid for pid in pids if str(process.child.pid) in (status_of(pid) or ())]
        workers.append(worker)
        os.kill(worker, signal.SIGSTOP)
        return room

    yield start
    (worker,) = workers
    try:
        await until(lambda: (status_of(worker) or "Z")[0] == "Z")
    except TimeoutError:
        os.kill(worker, signal.SIGKILL)
        raise


async def test_summaries_are_answered_and_no_solver_is_left(process, stalled):
    rooms = [await stalled(), await process.room(LANE, start=[0, 0])]
    for room in rooms:
        await room.post("reveal", row=0, col=2)
    asking = asyncio.gather(*(process.http("GET", f"/api/rooms/{r.id}/rounds/1") for r in rooms))
    async with asyncio.timeout(PATIENCE):
        while "solver_jobs 2.0" not in (await process.http("GET", "/metrics")).text:
            pass
    assert await process.stop(signal.SIGTERM, within=3) == 0
    for response in await asking:
        assert (response.status_code, response.json()["code"]) == (503, "unavailable")
        assert response.headers["retry-after"] == "1"
    assert process.log == ""


async def test_an_unfinished_upload_is_answered(process):
    await process.start()
    head = (
        b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n"
    )
    async with raw(process, head) as (reader, _):
        await reader.readuntil(b"100 Continue\r\n\r\n")
        assert await process.stop(signal.SIGTERM, within=3) == 0
        assert (await to_the_end(reader)).startswith(b"HTTP/1.1 503")


async def test_long_work_on_a_board_is_not_blamed_on_the_store(process, stalled, tmp_path):
    patch = "read = api.read_new_room\n"
    patch += "api.read_new_room = lambda body: block() if b'stuck' in body else read(body)"
    process.command = [sys.executable, "-c", STUCK.format(patch)]
    await stalled()
    asking = asyncio.ensure_future(process.http("POST", "/api/rooms", content=b"stuck" * 5000))
    await until((tmp_path / "blocked").exists)
    assert await process.stop(signal.SIGTERM, within=3) == 0
    assert (await asking).status_code == 503
    assert process.log == ""


async def test_a_store_that_hangs_is_named(process, stalled):
    process.command = [sys.executable, "-c", STUCK.format("SqliteStore._close = block")]
    await stalled()
    assert await process.stop(signal.SIGTERM, within=3) == 0
    assert "store" in process.log


async def test_closed_solvers_start_no_process_for_the_jobs_that_were_waiting(caplog):
    solvers = SolverPool(Options(solver_processes=1), Metrics())
    jobs = [asyncio.create_task(solvers.run(signal.pause)) for _ in range(3)]
    await until(lambda: solvers.workers)
    solvers.close()
    assert [type(end) for end in await asyncio.gather(*jobs, return_exceptions=True)] == [
        Refusal
    ] * 3
    assert (solvers.workers, caplog.messages) == (set(), [])
