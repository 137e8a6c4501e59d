"""Each way that start-up can fail is one clear line, and leaves the store as it was."""

import os
import re
import signal
import sqlite3
from contextlib import closing

import click
import pytest

from sweeproom.cli.serve import serve
from sweeproom.options import Options
from sweeproom.store.interface import FORMAT
from tests.support.processes import run

pytestmark = pytest.mark.anyio


def complaint(store, port=0):
    before = store.read_bytes() if store.is_file() else None
    result = run("serve", "--port", port, "--store", store)
    assert (result.returncode, result.stdout) == (1, "")
    assert (store.read_bytes() if store.is_file() else None) == before
    (line,) = result.stderr.splitlines()
    return line


@pytest.fixture
async def store(process):
    await process.start()
    await process.room()
    await process.stop(signal.SIGTERM)
    return process.store


async def test_a_port_in_use(process, tmp_path):
    await process.start()
    assert f"Port {process.port} is in use" in complaint(tmp_path / "other.db", process.port)


async def test_a_second_server_on_the_same_file(process, tmp_path):
    await process.start()
    room = await process.room()
    (tmp_path / "alias.db").symlink_to(process.store)
    for name in ("rooms.db", "alias.db"):
        assert "Another server is using" in complaint(tmp_path / name)
    assert (await room.post("flag", row=0, col=0)).status_code == 200


async def test_a_newer_store(store):
    with closing(sqlite3.connect(store)) as db:
        db.execute("PRAGMA user_version = 99")
    assert f"has format 99, but this Sweeproom reads format {FORMAT}" in complaint(store)


async def test_a_corrupt_store(store):
    whole = store.read_bytes()
    for damaged in (b"x", b"shopping list\n" * 99, whole[:5000], whole[:-8192] + b"\xff" * 8192):
        store.write_bytes(damaged)
        assert "corrupt" in complaint(store)


def test_another_programs_database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "notes.db")) as db:
        db.execute("CREATE TABLE notes (text)")
    assert "not a Sweeproom store" in complaint(tmp_path / "notes.db")


def test_a_path_that_cannot_be_a_store(tmp_path):
    (tmp_path / "file").touch()
    assert "is a folder" in complaint(tmp_path)
    assert "cannot be opened" in complaint(tmp_path / "file" / "rooms.db")


def test_an_unknown_home_folder_is_just_a_name(tmp_path):
    (tmp_path / "~nobody-here").touch()
    result = run("serve", "--port", 0, "--store", "~nobody-here/rooms.db", cwd=tmp_path)
    assert result.stderr.startswith("Error: The store")


def test_a_store_url_is_not_repeated():
    result = run("serve", "--port", 0, "--store", "postgres://:hunter2@127.0.0.1")
    assert all(kind in result.stderr for kind in ("path", "redis://", "memory://"))
    assert "hunter2" not in result.stderr


async def test_options_come_from_the_environment_too(process):
    origins = "https://a.example, https://b.example"
    env = {"SWEEPROOM_MAX_CELLS": "100", "SWEEPROOM_ALLOW_ORIGIN": origins, "WEB_CONCURRENCY": "4"}
    await process.start(env=os.environ | env)
    response = await process.http("POST", "/api/rooms", headers={"Origin": "https://b.example"})
    assert "100 cells" in response.json()["message"]


def test_the_port_that_kubernetes_sets_for_a_service_is_not_an_option(monkeypatch):
    def port(value):
        monkeypatch.setenv("SWEEPROOM_PORT", value)
        return serve.make_context("serve", []).params["port"]

    assert (port("tcp://10.0.0.5:9000"), port("9000")) == (8000, 9000)
    with pytest.raises(click.BadParameter):
        port("eighty")


@pytest.mark.parametrize("name", ["password", "create_password", "admin_token", "store"])
def test_an_empty_secret_stops_the_server(name, tmp_path):
    variable, home = f"SWEEPROOM_{name.upper()}", {"XDG_DATA_HOME": str(tmp_path)}
    by_variable = run("serve", "--port", 0, env=os.environ | home | {variable: ""})
    by_flag = run("serve", "--port", 0, f"--{name.replace('_', '-')}", "", env=os.environ | home)
    assert (by_variable.returncode, by_flag.returncode, list(tmp_path.iterdir())) == (1, 1, [])
    assert f"{variable} is empty" in by_variable.stderr
    assert f"`{name}` is empty" in by_flag.stderr


def test_help_has_ten_options_first_and_the_limits_apart():
    sections = re.split(r"^[A-Z][a-z ]+:$", run("serve", "--help").stdout, flags=re.M)[1:]
    usual, others, limits = (re.findall(r"^  --([\w-]+)", each, re.M) for each in sections)
    assert (len(usual), usual[:3], limits[1]) == (10, ["host", "port", "store"], "max-cells")
    every = ["host", "port", *(name.replace("_", "-") for name in Options.__struct_fields__)]
    assert sorted(usual + others + limits) == sorted(every)
