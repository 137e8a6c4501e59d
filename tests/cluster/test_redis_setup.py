"""What docs/cluster.md tells an operator to do to Redis, done to a real one."""

import asyncio
import os
import re

import pytest

from tests.store.make_fixture import fill
from tests.support.boards import ROOT
from tests.support.players import until
from tests.support.processes import run
from tests.support.servers import Room, run_server
from tests.support.services import Redis

pytestmark = pytest.mark.anyio

PAGE = (ROOT / "docs/cluster.md").read_text()
ACL = re.search(r"^ACL SETUSER .*", PAGE, re.M)[0].split()


class ConfiguredRedis(Redis):
    """Started from a config file, as a system's own Redis is."""

    def __init__(self, folder):
        super().__init__(folder)
        self.conf = folder / "redis.conf"
        self.conf.write_text(f"bind 127.0.0.1\nport {self.port}\n")

    def command(self):
        return [super().command()[0], self.conf]


def steps_in(text):
    return re.findall(r"`(CONFIG [^`]*)`", text), re.findall(r"(aof_\w+):(\w+)", text)


async def test_a_stock_redis_is_refused_with_steps_that_lose_nothing(tmp_path, caplog):
    with ConfiguredRedis(tmp_path) as redis:
        refused = run("serve", "--port", 0, "--store", redis.url)
        assert (refused.returncode, refused.stdout) == (1, "")
        (turn_on, keep), signs = steps = steps_in(refused.stderr)
        assert steps == steps_in(PAGE.split("### Turning on")[1].split("###")[0])
        with run_server(store=f"{redis.url}?durability=relaxed") as server:
            room = await server.room()
            await room.post("flag", row=0, col=0)

            redis.ask(*turn_on.split())
            await until(lambda: all(str(redis.ask("INFO")[name]) == to for name, to in signs))
            redis.ask(*keep.split())
            await room.post("flag", row=0, col=1)

        redis.kill()
        redis.start()
        caplog.clear()
        with run_server(store=redis.url) as server:
            assert (await Room(server, room.id, None).look())["board"][0][:3] == "FFH"
        assert caplog.messages == []


def test_the_config_file_alone_would_start_redis_empty(tmp_path):
    with ConfiguredRedis(tmp_path) as redis:
        redis.ask("SET", "room", 1)
        redis.ask("SAVE")
        redis.kill()
        redis.conf.write_text(redis.conf.read_text() + "appendonly yes\n")
        assert redis.start().ask("DBSIZE") == 0


def test_the_acl_has_every_command_of_the_script():
    script = (ROOT / "server/sweeproom/store/redis/operations.lua").read_text()
    commands = set(re.findall(r"call\('(\w+)'", script))
    assert "XADD" in commands
    assert {f"+{command.lower()}" for command in commands} <= set(ACL)


async def test_the_acl_is_enough_to_copy_and_play_on_two_nodes(tmp_path, caplog):
    with run_server(store=str(tmp_path / "rooms.db"), idle_seconds=0.2) as server:
        await fill(server)
        await server.hang_up()

    with Redis(tmp_path / "redis", password="for-the-admin") as redis:
        redis.ask(*ACL)
        address = f"redis://sweeproom:PASSWORD@127.0.0.1:{redis.port}/2"
        options = {"cwd": tmp_path, "env": os.environ | {"REDIS": address}}
        for ends in (("rooms.db", "env:REDIS"), ("env:REDIS", "back.db")):
            done = await asyncio.to_thread(run, "copy", *ends, **options)
            assert (done.returncode, "Copied" in done.stdout) == (0, True), done.stderr
            assert "PASSWORD" not in done.stdout + done.stderr

        with run_server(store=address) as here, run_server(store=address) as there:
            room = await here.room()
            ada, bo = await room.join(), await Room(there, room.id, None).join()
            await ada.reveal(3, 3)
            await bo.expect("update")
            await bo.send("point", row=1, col=1)
            await ada.expect("point")
            await here.hang_up()
            await there.hang_up()
        # From Redis 7.2, redis-py's attempt to name itself is refused, which does no harm.
        denied = [entry for entry in redis.ask("ACL", "LOG") if "client|" not in str(entry)]
    assert (denied, caplog.messages) == ([], [])


def test_an_address_in_a_variable_that_is_not_set():
    done = run("copy", "env:SWEEPROOM_UNSET", "memory://")
    assert done.stderr == "Error: The environment variable SWEEPROOM_UNSET is not set.\n"
