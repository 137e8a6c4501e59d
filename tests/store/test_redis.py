"""What only the Redis store has: addresses, passwords, settings and taking turns."""

import asyncio
import re
import subprocess
import sys

import pytest

from sweeproom.store import store_at
from sweeproom.store.interface import BEFORE_FIRST, FORMAT, Damaged, Diverged, Record, StoreError
from tests.store.test_stores import after, fill
from tests.support.processes import run
from tests.support.services import Redis, free_port

pytestmark = pytest.mark.anyio


def complaint(address):
    done = run("serve", "--port", 0, "--store", address)
    assert done.returncode
    assert "hunter" not in done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.fixture
async def opened():
    stores = []

    async def open_store(address):
        stores.append(store_at(address))
        await stores[-1].open()
        return stores[-1]

    yield open_store
    for store in stores:
        await store.close()


def test_an_unreachable_server_is_one_line():
    port = free_port()
    (line,) = complaint(f"redis://me:hunter2@127.0.0.1:{port}").splitlines()
    assert line.startswith(f"Error: The store redis://127.0.0.1:{port}/0 failed")


def test_a_missing_extra_is_one_line():
    code = "import sys; sys.modules['redis'] = None; from sweeproom.cli import main; main()"
    command = [sys.executable, "-c", code, "serve", "--store", f"redis://127.0.0.1:{free_port()}"]
    (line,) = subprocess.run(command, capture_output=True, text=True).stderr.splitlines()
    assert "pip install '.[redis]'" in line


@pytest.mark.parametrize(
    "address",
    [
        "redis://:hunter/2@127.0.0.1",
        "redis://hunter:2/2@127.0.0.1",
        "redis://:hunter#2@127.0.0.1",
        "redis://:hunter2",
        "redis:/:hunter2@127.0.0.1",
        "redis://127.0.0.1/hunter2",
        "redis://127.0.0.1?hunter2=1",
        "redis://[hunter2",
        "redis://127.0.0.1?durability=hunter2",
    ],
)
def test_a_bad_address_is_refused_without_being_repeated(address):
    with pytest.raises(ValueError, match="not valid") as refusal:
        store_at(address)
    assert "hunter" not in str(refusal.value)


async def test_tls_and_a_password(process, tmp_path):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "cert.pem", free_port()
    make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=t", "-addext"]
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*make, "subjectAltName=IP:127.0.0.1", *files], check=True, capture_output=True)
    tls = ["--tls-port", str(port), "--tls-cert-file", certificate, "--tls-key-file", key]
    with Redis(tmp_path / "redis", *tls, "--tls-auth-clients", "no", password="hunter/2") as redis:
        address = f"rediss://:hunter%2F2@127.0.0.1:{port}/3"
        trusting = f"?ssl_ca_certs={certificate}"
        assert "certificate verify failed" in complaint(address)
        assert "password" in complaint(address.replace("%2F", "") + trusting)
        assert "password" in complaint(redis.url)

        process.store = address + trusting
        await process.start()
        ada = await (await process.room()).join()
        assert (await ada.flag(0, 0))["type"] == "update"
    assert (await ada.flag(0, 1))["code"] == "unavailable"
    process.child.terminate()
    assert f"kept in rediss://127.0.0.1:{port}/3." in process.child.stdout.read()
    assert "failed" in process.log
    assert "hunter" not in process.log


async def test_a_password_that_redis_quotes_back_is_hidden(tmp_path, opened):
    with (
        Redis(tmp_path, "--rename-command", "AUTH", "") as redis,
        pytest.raises(StoreError) as failure,
    ):
        await opened(redis.url.replace("//", "//:hunter2@"))
    assert "unknown command" in str(failure.value)
    assert "hunter" not in str(failure.value)


NO_CONFIG, NO_INFO = (["--rename-command", name, ""] for name in ("CONFIG", "INFO"))


@pytest.mark.parametrize(
    ("flags", "steps"),
    [
        (["--appendonly", "no"], ["appendonly yes"]),
        (["--appendonly", "no", *NO_CONFIG], ["appendonly yes"]),
        (["--appendonly", "no", *NO_INFO], ["appendonly yes"]),
        (["--appendfsync", "everysec"], ["appendfsync always"]),
        (["--no-appendfsync-on-rewrite", "yes"], ["no-appendfsync-on-rewrite no"]),
        (["--maxmemory-policy", "allkeys-lru", *NO_CONFIG], ["maxmemory-policy noeviction"]),
        (
            ["--appendfsync", "no", "--maxmemory-policy", "allkeys-lfu"],
            ["appendfsync always", "maxmemory-policy noeviction"],
        ),
    ],
)
async def test_settings_that_could_lose_rooms_are_refused_unless_the_risk_is_accepted(
    tmp_path, caplog, opened, flags, steps
):
    with Redis(tmp_path, *flags) as redis:
        with pytest.raises(StoreError, match="durability=relaxed") as refusal:
            await opened(redis.url)
        assert re.findall(r"CONFIG SET ([\w-]+ \w+)", str(refusal.value)) == steps
        assert redis.ask("DBSIZE") == 0
        await fill(await opened(f"{redis.url}/1?durability=relaxed"), "a", 1)
    assert caplog.messages == []


@pytest.mark.parametrize(
    ("flags", "warnings"),
    [([], 0), (["--maxmemory-policy", "volatile-lru"], 0), (NO_INFO, 0), (NO_CONFIG, 1)],
)
async def test_settings_that_cannot_be_read_are_only_reported(
    tmp_path, caplog, opened, flags, warnings
):
    with Redis(tmp_path, *flags) as redis:
        await opened(redis.url)
    assert ["hides its settings" in message for message in caplog.messages] == [True] * warnings


@pytest.mark.parametrize("then", ["nothing", "another node starts"])
async def test_a_node_stamps_a_redis_that_has_lost_its_data(tmp_path, opened, then):
    newest = Record(BEFORE_FIRST.next(), bytes([FORMAT, 0]))
    with Redis(tmp_path) as redis:
        store = await opened(redis.url)
        await store.create("before", newest, 0)
        redis.ask("FLUSHALL")
        if then == "another node starts":
            await opened(redis.url)
        await store.create("after", newest, 0)
        assert int(redis.ask("GET", "sweeproom:format")) == FORMAT


async def test_rooms_whose_stamp_was_lost_are_backed_up_and_stamped(tmp_path, opened):
    with Redis(tmp_path / "redis") as redis:
        store = await opened(redis.url)
        await fill(store, "a", 1)
        await store.close()
        redis.ask("DEL", "sweeproom:format")
        assert "1 room " in run("backup", "--store", redis.url, tmp_path / "backup.db").stdout
        await opened(redis.url)
        assert int(redis.ask("GET", "sweeproom:format")) == FORMAT


async def test_a_server_that_cannot_hold_rooms_is_refused(tmp_path, opened):
    with Redis(tmp_path / "a") as redis:
        redis.ask("SET", "sweeproom:format", 99)
        with pytest.raises(StoreError, match="has format 99"):
            await opened(redis.url)
        assert redis.ask("GET", "sweeproom:format") == b"99"
        redis.ask("FLUSHALL")
        redis.ask("REPLICAOF", "127.0.0.1", free_port())
        with pytest.raises(StoreError, match="read only replica"):
            await opened(redis.url)
    clustered = ["--cluster-enabled", "yes", "--cluster-port", str(free_port())]
    with Redis(tmp_path / "b", *clustered) as redis, pytest.raises(StoreError, match="Cluster"):
        await opened(redis.url)


async def test_many_rooms_append_in_one_round_trip(tmp_path, opened):
    with Redis(tmp_path) as redis:
        store = await opened(redis.url)
        firsts = {room: (await fill(store, room, 1))[0] for room in map(str, range(100))}
        redis.ask("CONFIG", "RESETSTAT")
        appends = [store.append(room, first.head, after(first)) for room, first in firsts.items()]
        assert all(await asyncio.gather(*appends))
        calls = redis.ask("INFO", "commandstats")
    assert calls["cmdstat_xadd"]["calls"] == 100
    assert calls["cmdstat_evalsha"]["calls"] <= 3  # two may be a heartbeat


async def test_a_node_that_keeps_losing_has_the_next_turn_until_it_wins_or_withdraws(
    redis_url, opened, monkeypatch
):
    monkeypatch.setattr("sweeproom.store.redis.leases.FIRST_LEASE", 16_000)
    quick, slow = await opened(redis_url), await opened(redis_url)
    first, last = await fill(quick, "a", 2)
    for wins in (True, False):
        for _ in range(2):
            assert not await slow.append("a", first.head, after(first))
        assert not await quick.append("a", last.head, after(last))
        if wins:
            assert await slow.append("a", last.head, last := after(last))
        else:
            slow.peers.withdraw("a")
            await slow.check()
        assert await quick.append("a", last.head, last := after(last))


async def test_options_that_would_change_the_replies_are_ignored(redis_url, opened):
    store = await opened(f"{redis_url}?protocol=3&decode_responses=true")
    log = await fill(store, "a", 2)
    assert await store.load("a") == (None, log)


@pytest.mark.parametrize("part", ["log", "state"])
async def test_a_room_with_an_evicted_key_is_never_played_on_in_part(tmp_path, opened, part):
    with Redis(tmp_path) as redis:
        store = await opened(redis.url)
        log = await fill(store, "a", 3)
        redis.ask("DEL", f"sweeproom:{{a}}:{part}")
        with pytest.raises(Diverged):
            await store.read("a", log[1].head)
        if part == "state":
            assert await store.load("a") is None
        else:
            with pytest.raises(Damaged):
                await store.load("a")


async def test_an_expired_room_leaves_no_key(tmp_path, opened):
    with Redis(tmp_path) as redis:
        store = await opened(redis.url)
        for room in map(str, range(50)):
            await fill(store, room, 2)
        await store.expire(visited_before=1)
        assert [key for key in redis.ask("KEYS", "*") if b"alive" not in key] == [
            b"sweeproom:format"
        ]
