"""The pytest plugin, in a project of someone else's."""

import gc
import socket
import subprocess
import sys
import threading
import warnings
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

import sweeproom
from sweeproom.testing import run_server

TESTS = """
import pytest, sweeproom

{marker}
async def test_async(sweeproom_server):
    async with sweeproom.connect(await sweeproom.create_room(sweeproom_server.url)) as room:
        assert (await room.reveal(0, 0)).seq == 1

def test_plain(sweeproom_server):
    assert sweeproom.sync.create_room(sweeproom_server.url, id="same").id == "same"

def test_each_has_a_fresh_server(sweeproom_server):
    test_plain(sweeproom_server)
"""


@pytest.mark.parametrize("runner", ["anyio", "asyncio"])
def test_it_needs_no_set_up(tmp_path, runner):
    (tmp_path / "test_theirs.py").write_text(TESTS.format(marker=f"@pytest.mark.{runner}"))
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "3 passed" in done.stdout, done.stdout


def test_it_leaks_no_socket_that_arrives_as_it_stops():
    def knock(port):
        with suppress(OSError):
            for _ in range(500):
                socket.create_connection(("127.0.0.1", port), timeout=5).close()

    with warnings.catch_warnings(record=True) as leaks:
        warnings.simplefilter("always")
        for _ in range(10):
            with run_server() as server:
                knocking = threading.Thread(target=knock, args=[urlsplit(server.url).port])
                knocking.start()
            knocking.join()
        gc.collect()
    assert [str(leak.message) for leak in leaks] == []


def test_it_leaves_nothing_behind(tmp_path):
    threads = set(threading.enumerate())
    with run_server(store=tmp_path / "rooms.db") as server:
        link = sweeproom.sync.create_room(server.url, rows=200, cols=200, mines=9)
        with sweeproom.sync.connect(link) as room:
            room.reveal(0, 0)
    assert set(threading.enumerate()) <= threads
    port = int(server.url.rpartition(":")[2])
    with run_server(store=tmp_path / "rooms.db", port=port), sweeproom.sync.connect(link) as again:
        assert again.board == room.board
