"""Solver processes that are slow, stuck or dead. A stopped process stands for a hard job."""

import asyncio
import signal
import sys

import pytest

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(sys.platform == "win32", reason="Stopping a process needs Unix."),
]

LANE = ["HHMHHHHM", "HHMHHHHH"]


async def stalled(server):
    """A player who can ask for hints, and the only worker, stopped."""
    ada = await (await server.room(LANE, start=[0, 0])).join()
    await ada.ask("hint")
    (worker,) = server.context.services.solvers.workers
    worker.process.send_signal(signal.SIGSTOP)
    return ada, worker.process


async def busy(server, jobs=1):
    await server.until_metric("solver_jobs", jobs)


async def test_other_rooms_play_and_get_hints_while_a_board_is_laid(serve):
    server = serve()
    ada, worker = await stalled(server)
    big = await server.room(rows=320, cols=320, mines=8000, no_guess=True)
    bo, cy = await big.join(), await big.join()
    await bo.send("reveal", row=9, col=9)
    await busy(server)

    assert (await ada.flag(0, 2))["type"] == "update"
    assert (await ada.ask("hint"))["kind"] == "mine"
    assert (await cy.ask("chat", text="waiting"))["type"] == "chat"
    assert (await big.look())["status"] == "ready"
    worker.send_signal(signal.SIGCONT)
    assert (await cy.expect("update"))["status"] == "playing"


async def test_a_big_boards_hint_needs_the_long_lane_only_if_nothing_is_near(serve):
    server = serve()
    _, worker = await stalled(server)
    ada = await (await server.room(rows=320, cols=320, mines=8000, no_guess=True)).join()
    await ada.send("reveal", row=9, col=9)
    await busy(server)
    bo = await (await server.room(["X1" + "H" * 397 + "M", *["H" * 400] * 299])).join()
    await bo.flag(5, 5)
    assert (await bo.ask("hint"))["kind"] == "safe"
    await bo.flag(299, 399)
    far = asyncio.ensure_future(bo.ask("hint"))
    await busy(server, 2)
    worker.send_signal(signal.SIGCONT)
    assert (await far)["kind"] == "safe"


async def test_a_burst_stays_in_order_while_a_board_is_laid(serve, monkeypatch):
    monkeypatch.setattr("sweeproom.rooms.turn.TURN_SECONDS", 0)
    server = serve()
    _, worker = await stalled(server)
    room = await server.room(no_guess=True)
    ada, bo = await room.join(), await room.join()
    await ada.send("reveal", row=9, col=9)
    await busy(server)
    for id in range(50):
        await bo.send("chat", text="hello", id=id)
    await bo.send("flag", row=9, col=9, id=50)
    await bo.ask("ping")
    worker.send_signal(signal.SIGCONT)
    await bo.expect("ack")
    assert [m["id"] for m in bo.heard if m["type"] in ("chat", "ack")] == list(range(51))


async def test_like_hints_share_one_job_and_outdated_ones_take_none(serve, monkeypatch):
    server, jobs = serve(), []
    ada, worker = await stalled(server)
    solvers = server.context.services.solvers
    run = solvers.run
    monkeypatch.setattr(solvers, "run", lambda job, **how: jobs.append(job) or run(job, **how))
    for _ in range(5):
        await ada.send("hint")
    await ada.ask("ping")
    worker.send_signal(signal.SIGCONT)
    assert [(await ada.next())["type"] for _ in range(5)] == ["hint"] * 5
    assert len(jobs) == 1

    worker.send_signal(signal.SIGSTOP)
    for col in range(3, 8):
        await ada.send("hint")
        await ada.flag(0, col)
    await ada.ask("restart", settings={"preset": "beginner"})
    worker.send_signal(signal.SIGCONT)
    outdated = {(await ada.next())["text"] for _ in range(5)}
    assert outdated == {(await ada.ask("hint"))["text"]}  # that of the new round, yet to begin
    assert len(jobs) == 2


async def test_a_worker_that_dies_is_replaced(serve):
    server = serve()
    ada, worker = await stalled(server)
    asking = asyncio.ensure_future(ada.ask("hint"))
    await busy(server)
    worker.kill()
    assert (await asking)["code"] == "unavailable"
    assert (await ada.ask("hint"))["kind"] == "mine"

    (idle,) = server.context.services.solvers.workers
    idle.process.kill()
    idle.process.wait()
    assert (await ada.ask("hint"))["kind"] == "mine"
    assert await server.metric("solver_losses_total") == 2


async def test_a_worker_that_overruns_is_ended_and_the_round_stays_ready(serve):
    server = serve(solver_seconds=3)
    ada, worker = await stalled(server)
    bo = await (await server.room(no_guess=True)).join()
    for col in range(3):  # those that wait behind the first share its fate
        await bo.send("reveal", row=3, col=col)
    for refusal in [await bo.expect("error") for _ in range(3)]:
        assert (refusal["code"], refusal["retry_after"]) == ("no_guess_failed", 2)
        assert "busy" in refusal["message"]
    assert worker.poll() == -signal.SIGKILL
    assert (await bo.reveal(3, 3, first=True))["type"] == "update"
    assert (await ada.ask("hint"))["kind"] == "mine"


async def test_the_queue_is_bounded(serve, monkeypatch):
    monkeypatch.setattr("sweeproom.workers.solver_pool.MOST_JOBS", 2)
    server = serve(solver_processes=1)
    ada, worker = await stalled(server)
    bo, cy = [await (await server.room(LANE, start=[0, 0])).join() for _ in range(2)]
    waiting = asyncio.gather(ada.ask("hint"), bo.ask("hint"))
    await busy(server, 2)
    refusal = await cy.ask("hint")
    assert (refusal["code"], refusal["retry_after"], waiting.done()) == ("unavailable", 2, False)
    worker.send_signal(signal.SIGCONT)
    assert [reply["type"] for reply in await waiting] == ["hint", "hint"]


async def test_a_summary_does_without_the_solver_and_tries_again(serve):
    server = serve()
    ada, worker = await stalled(server)
    await ada.reveal(0, 2)
    path = f"/api/rooms/{ada.welcome['room']}/rounds/1"
    asking = asyncio.ensure_future(server.http("GET", path))
    await busy(server)
    worker.kill()
    assert (await asking).json()["post_mortem"][0]["cause"] == "unknown"
    assert (await server.http("GET", path)).json()["post_mortem"][0]["cause"] == "forced_guess"


async def test_a_stop_does_not_wait_for_a_board(process):
    await process.start()
    ada = await (await process.room(rows=1000, cols=1000, mines=250_000, no_guess=True)).join()
    await ada.send("reveal", row=9, col=9)
    await ada.ask("ping")
    assert await process.stop(signal.SIGTERM, within=3) == 0
    assert await ada.last_words() == ("unavailable", 1012)
    assert process.log == ""
