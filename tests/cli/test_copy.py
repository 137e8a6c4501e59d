import asyncio
import signal
import subprocess

import pytest

from sweeproom.store import store_at
from tests.rooms.test_agreement import scrubbed
from tests.store.make_fixture import fill
from tests.store.test_stores import fill as fill_log
from tests.support.players import until
from tests.support.processes import COMMAND, run
from tests.support.servers import Room, run_server
from tests.support.services import Redis

pytestmark = pytest.mark.anyio


async def all_that_players_see(address, seats):
    with run_server(store=str(address)) as server:
        seen = [(await Room(server, id, None).join(token)).welcome for id, token in seats]
        for path in ("", "/moves"):
            seen.append((await server.http("GET", f"/api/rooms/busy/rounds/1{path}")).json())
        await server.hang_up()
    return scrubbed(seen)


async def chat_in(address, **rooms):
    """Say something in each room, creating it if need be. Gives each one's chat."""
    with run_server(store=str(address)) as server:
        chats = {}
        for id, text in rooms.items():
            await server.http("POST", "/api/rooms", json={"id": id})
            if text:
                await Room(server, id, None).post("chat", text=text)
            chats[id] = [said.text for said in await said_in(server, id)]
    return chats


async def said_in(server, id):
    await Room(server, id, None).look()
    return server.context.registry.rooms[id].state.chat


async def test_every_link_token_and_kept_round_goes_to_redis_and_back(tmp_path, redis_url):
    first, last = tmp_path / "first.db", tmp_path / "last.db"
    with run_server(store=str(first), idle_seconds=0.2) as server:
        seats = [(room.id, token) for room, token in await fill(server)]
        await server.hang_up()
    expected = await all_that_players_see(first, seats)
    assert expected[-1]["moves"]
    for source, target in [(first, redis_url), (redis_url, last)]:
        assert run("copy", source, target).stdout == "Copied: 4\n"
        assert run("copy", source, target).stdout == "Already there: 4\n"
        assert await all_that_players_see(target, seats) == expected


async def test_no_move_is_overwritten_without_the_flag(tmp_path, redis_url):
    source = tmp_path / "rooms.db"
    await chat_in(source, ahead="a", behind="a", forked="a")
    run("copy", source, redis_url)
    await chat_in(source, behind="from", forked="from", namesake="from")
    await chat_in(redis_url, ahead="to", forked="to", namesake="to")
    looking = dict.fromkeys(["ahead", "behind", "forked", "namesake"])

    done = run("copy", source, redis_url)
    assert done.returncode == 1
    assert done.stdout.splitlines() == [
        "Brought up to date: 1",
        "Left alone, as they have been played further in TO: 1",
        "Not copied, as TO has other moves under that id: 2 (forked, namesake)",
    ]
    lasts = [chat[-1] for chat in (await chat_in(redis_url, **looking)).values()]
    assert lasts == ["to", "from", "to", "to"]

    done = run("copy", "--overwrite", source, redis_url)
    assert (done.returncode, "Overwritten: 2 (forked, namesake)" in done.stdout) == (0, True)
    lasts = [chat[-1] for chat in (await chat_in(redis_url, **looking)).values()]
    assert lasts == ["to", "from", "from", "from"]


async def test_a_room_that_was_played_on_and_trimmed_is_not_called_another(tmp_path, redis_url):
    source = tmp_path / "rooms.db"
    await chat_in(source, lively="a")
    run("copy", source, redis_url)
    with run_server(store=redis_url, idle_seconds=0.01, no_rate_limits=True) as server:
        ada = await Room(server, "lively", None).join()
        for _ in range(120):
            await ada.ask("restart")
        await server.hang_up()
        await server.until_metric("rooms", 0)
    done = run("copy", source, redis_url)
    assert (done.returncode, "perhaps from playing on: 1 (lively)" in done.stdout) == (1, True)


async def test_a_damaged_room_is_named_and_the_rest_are_copied(tmp_path):
    source = tmp_path / "rooms.db"
    await chat_in(source, aaa="a", bbb="b", ccc="c")
    with Redis(tmp_path / "redis") as redis:
        run("copy", source, redis.url)
        redis.ask("DEL", "sweeproom:{bbb}:log")
        redis.ask("CONFIG", "SET", "maxmemory", 1)  # a rescue must not need to write
        done = run("copy", redis.url, tmp_path / "saved.db")
        redis.ask("CONFIG", "SET", "maxmemory", 0)
        assert done.stdout == "Copied: 2\nNot copied, as FROM has lost part of them: 1 (bbb)\n"
        assert done.returncode == 1
        assert "Overwritten: 1 (bbb)" in run("copy", "--overwrite", source, redis.url).stdout
        assert await chat_in(redis.url, bbb=None) == {"bbb": ["b"]}


async def test_a_copy_that_is_killed_can_be_run_again(tmp_path):
    source = store_at(str(tmp_path / "rooms.db"))
    await source.open()
    rooms = [f"room-{number}" for number in range(180)]
    logs = await asyncio.gather(*(fill_log(source, room, 250) for room in rooms))
    await source.close()
    with Redis(tmp_path / "redis") as redis:
        command = [*COMMAND, "copy", source.path, redis.url]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as child:
            await until(lambda: redis.ask("ZCARD", "sweeproom:visits"))
            child.send_signal(signal.SIGKILL)
        done = run("copy", source.path, redis.url)
        assert [line.split(":")[0] for line in done.stdout.splitlines()] == [
            "Copied",
            "Already there",
        ]
        target = store_at(redis.url)
        await target.open()
        copies = [(await target.load(room)).tail for room in rooms]
        await target.close()
    assert copies == logs


async def test_mistakes_are_one_line_and_make_no_file(tmp_path, process):
    await process.start()
    missing, new = tmp_path / "missing.db", tmp_path / "new.db"
    for arguments, cause in [
        ([missing, new], "There is no store at"),
        ([process.store, process.store], "the same store"),
        ([process.store, "memory://"], "must each name a file"),
        ([process.store, ""], "must each name a file"),
        ([process.store, "127.0.0.1:6379"], "redis://"),
        ([process.store, "me:hunter2@127.0.0.1/2"], "redis://"),
        ([process.store, new], "Another server is using"),
        ([process.store, "redis://:hunter/2@host"], "not valid"),
    ]:
        done = run("copy", *arguments)
        assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
        assert cause in done.stderr
    assert not missing.exists()
    assert not new.exists()
