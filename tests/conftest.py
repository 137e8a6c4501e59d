import os
import uuid
from contextlib import ExitStack

import pytest
import redis

pytest.register_assert_rewrite("tests.support")

from tests.support.clusters import Cluster  # noqa: E402
from tests.support.processes import Process  # noqa: E402
from tests.support.servers import run_mounted, run_server  # noqa: E402
from tests.support.services import Redis  # noqa: E402

pytest_plugins = ["tests.support.quick"]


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
def clean_environment(monkeypatch, tmp_path_factory):
    for name in os.environ:
        if name.startswith("SWEEPROOM_"):
            monkeypatch.delenv(name)
    # Or the terminal would keep its seats in the real home folder.
    seats = tmp_path_factory.getbasetemp() / "seats" / f"{uuid.uuid4()}.json"
    monkeypatch.setenv("SWEEPROOM_SEATS", str(seats))


@pytest.fixture(autouse=True)
def no_tracebacks(caplog):
    """Whatever a test does to a server, the server logs no traceback."""
    yield
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture(scope="session")
def shared_redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as service:
        yield service


@pytest.fixture
def redis_url(shared_redis):
    """An empty database. The session's servers have another."""
    with redis.Redis.from_url(f"{shared_redis.url}/1") as client:
        client.flushdb()
    return f"{shared_redis.url}/1"


@pytest.fixture(params=["memory", "sqlite", "redis"])
def store_address(request, tmp_path):
    """An empty store of each kind in turn."""
    if request.param == "redis":
        return request.getfixturevalue("redis_url")
    return "memory://" if request.param == "memory" else str(tmp_path / "rooms.db")


@pytest.fixture(scope="session", params=["memory", "sqlite", "redis", "mounted"])
def shared_server(request, tmp_path_factory):
    run = run_mounted if request.param == "mounted" else run_server
    if request.param == "redis":
        address = request.getfixturevalue("shared_redis").url
    elif request.param == "memory":
        address = "memory://"
    else:
        address = str(tmp_path_factory.mktemp("store") / "rooms.db")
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


@pytest.fixture
async def cluster(tmp_path):
    """Three node processes, not yet started, on a Redis of their own."""
    with ExitStack() as stack:
        cluster = Cluster(stack.enter_context(Redis(tmp_path / "redis")), tmp_path, stack)
        yield cluster
        for address in (*cluster.fronts, *cluster.nodes):
            await address.hang_up()
    for log in tmp_path.glob("node*.log"):
        assert "Traceback" not in log.read_text()
