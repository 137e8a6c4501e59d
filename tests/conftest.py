import os
from contextlib import ExitStack

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.processes import Process  # noqa: E402
from tests.support.servers import run_mounted, run_server  # noqa: E402


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Treat a skipped test as a failure.")
    parser.addoption("--installed", help="A `sweeproom` command for test_installed.py to try.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"--no-skips: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    for name in os.environ:
        if name.startswith("SWEEPROOM_"):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def no_tracebacks(caplog):
    """Whatever a test does to a server, the server logs no traceback."""
    yield
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture(scope="session", params=["memory", "sqlite", "mounted"])
def shared_server(request, tmp_path_factory):
    store = tmp_path_factory.mktemp("store") / "rooms.db"
    run = run_mounted if request.param == "mounted" else run_server
    address = "memory://" if request.param == "memory" else str(store)
    with run(store=address, no_rate_limits=True) as server:
        yield server


@pytest.fixture
async def server(shared_server):
    """Each store in turn, and the app mounted in another on stock uvicorn."""
    yield shared_server
    await shared_server.hang_up()


@pytest.fixture
async def serve():
    """Start a server of the test's own, with these options."""
    servers = []
    with ExitStack() as stack:

        def start(run=run_server, **options):
            servers.append(stack.enter_context(run(**{"store": "memory://", **options})))
            return servers[-1]

        yield start
        for server in servers:
            await server.hang_up()


@pytest.fixture
async def process(tmp_path):
    """`sweeproom serve` as a process of its own, not yet started."""
    process = Process(tmp_path / "rooms.db", tmp_path / "server.log")
    yield process
    await process.hang_up()
    process.kill()
