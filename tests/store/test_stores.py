"""One suite for every store."""

import asyncio
import re

import pytest

from sweeproom.store.interface import BEFORE_FIRST, Diverged, Head, Record, Whole
from tests.support.boards import ROOT

pytestmark = pytest.mark.anyio


def after(record, data=b"next"):
    return Record(record.head.next(), data)


async def fill(store, room, count, now=0):
    log = [Record(BEFORE_FIRST.next(), b"first")]
    assert await store.create(room, log[0], now)
    while len(log) < count:
        log.append(after(log[-1], b"%d" % len(log)))
        assert await store.append(room, log[-2].head, log[-1])
    return log


async def test_a_log_comes_back_in_order(store):
    log = await fill(store, "a", 3)
    assert await store.load("a") == (None, log)
    assert await store.read("a", log[0].head) == log[1:]
    assert await store.read("a", log[2].head) == []
    assert await store.load("b") is None


async def test_only_the_head_takes_an_append(store):
    log = await fill(store, "a", 2)
    for expected in (log[0].head, Head(2, log[1].head.tag ^ 1), Head(3, 0)):
        assert not await store.append("a", expected, Record(expected.next(), b"late"))
    assert not await store.append("b", log[1].head, after(log[1]))
    assert await store.load("a") == (None, log)
    assert await store.load("b") is None


async def test_of_racing_writers_one_wins_in_each_room(store):
    firsts = {room: (await fill(store, room, 1))[0] for room in map(str, range(100))}
    tries = [(room, first.head, after(first)) for room, first in firsts.items() for _ in range(3)]
    landed = await asyncio.gather(*(store.append(*attempt) for attempt in tries))
    winners = [(room, entry) for (room, _, entry), won in zip(tries, landed, strict=True) if won]
    assert [room for room, _ in winners] == list(firsts)
    for room, entry in winners:
        assert await store.read(room, firsts[room].head) == [entry]


async def test_reading_from_an_unknown_head_is_noticed(store):
    log = await fill(store, "a", 2)
    for room, head in [("a", Head(2, log[1].head.tag ^ 1)), ("a", Head(9, 0)), ("b", log[0].head)]:
        with pytest.raises(Diverged):
            await store.read(room, head)


async def test_a_snapshot_shortens_the_load_and_trims_the_log(store):
    log = await fill(store, "a", 5)
    snapshot = Record(log[3].head, b"state")
    await store.save_snapshot("a", snapshot, keep=[range(2, 9)])
    assert await store.load("a") == (snapshot, log[4:])
    assert await store.read("a", log[1].head) == log[2:]
    with pytest.raises(Diverged):
        await store.read("a", log[0].head)


async def test_a_trimmed_room_keeps_its_head_and_its_name(store):
    log = await fill(store, "a", 3)
    await store.save_snapshot("a", Record(log[2].head, b"state"), keep=[])
    assert (await store.load("a")).head == log[2].head
    assert not await store.create("a", log[0], 0)
    assert await store.append("a", log[2].head, after(log[2]))


async def test_an_older_or_foreign_snapshot_is_ignored(store):
    log = await fill(store, "a", 4)
    snapshot = Record(log[2].head, b"state")
    await store.save_snapshot("a", snapshot, keep=[range(1, 9)])
    await store.save_snapshot("a", Record(log[1].head, b"older"), keep=[range(1, 9)])
    await store.save_snapshot("a", Record(Head(4, 0), b"foreign"), keep=[])
    assert await store.load("a") == (snapshot, log[3:])


async def test_rooms_expire_unless_visited(store):
    logs = {room: await fill(store, room, 2, now=100) for room in "abc"}
    await store.save_snapshot("a", Record(logs["a"][1].head, b"state"), keep=[range(1, 9)])
    await store.visit(["b", "unknown"], now=300)
    await store.expire(visited_before=200)
    assert [room for room in "abc" if await store.load(room)] == ["b"]
    log = await fill(store, "a", 1)
    assert await store.load("a") == (None, log)


async def test_entries_between_kept_rounds_are_dropped_and_the_hole_is_noticed(store):
    log = await fill(store, "a", 8)
    await store.save_snapshot("a", Record(log[7].head, b"state"), keep=[range(1, 3), range(6, 8)])
    assert await store.read("a", log[5].head) == log[6:]
    for entry in log[:5]:
        with pytest.raises(Diverged):
            await store.read("a", entry.head)


async def test_a_room_is_installed_whole_and_only_over_what_was_expected(store):
    log = await fill(store, "a", 450, now=7)
    whole = Whole(Record(log[3].head, b"state"), log[2:], visited_at=5)
    assert await store.install("b", whole, replacing=None)
    assert await store.load("b") == (whole.snapshot, log[4:])
    assert await store.entries("b", range(1, 999)) == log[2:]
    assert await store.rooms() == {"a": 7, "b": 5}

    other = Whole(None, await fill(store, "c", 2), visited_at=9)
    for wrong in (None, log[0].head):
        assert not await store.install("b", other, replacing=wrong)
    assert await store.install("b", other, replacing=log[-1].head)
    assert await store.load("b") == (None, other.entries)
    assert await store.append("b", other.entries[-1].head, after(other.entries[-1]))


async def test_only_a_room_with_nothing_after_its_first_entry_is_unused(store):
    logs = {f"room-{n:03}": await fill(store, f"room-{n:03}", 1 + n % 2) for n in range(420)}
    for room, log in list(logs.items())[:2]:
        await store.save_snapshot(room, Record(log[-1].head, b"state"), keep=[])
    assert sorted(await store.expire(1, only_unused=True)) == list(logs)[::2]
    assert sorted(await store.rooms()) == list(logs)[1::2]


async def test_what_is_noted_of_a_store_is_no_room(store):
    assert await store.meta("id") == b""
    for value, replace, kept in [(b"a", False, b"a"), (b"b", False, b"a"), (b"c", True, b"c")]:
        await store.set_meta("id", value, replace=replace)
        assert await store.meta("id") == kept
    assert await store.rooms() == {}


def test_no_sql_has_numbered_placeholders():
    """Python 3.12.3, which Ubuntu 24.04 has, warns of them."""
    sources = [path.read_text() for path in (ROOT / "server/sweeproom/store").rglob("*.py")]
    assert [found for source in sources for found in re.findall(r"\?\d", source)] == []
    assert any("= ?" in source for source in sources)
