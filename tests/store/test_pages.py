"""Pages and prefixes, in every store."""

import asyncio
import random

import pytest

from sweeproom.store.interface import BEFORE_FIRST, Head, Record
from tests.store.test_stores import after, fill

pytestmark = pytest.mark.anyio

WORLD = "world:a"


def sectors(count, size=105):
    """They do not compress, and come in no order."""
    dice = random.Random(count)
    keys = [f"{n // 100 - 50},{n % 100 - 50}" for n in range(count)]
    return {key: dice.randbytes(size) for key in dice.sample(keys, count)}


async def save(store, entry, pages, since=0, room=WORLD):
    return await store.save_snapshot(room, Record(entry.head, b"\3state"), [], pages, since)


async def all_pages(store, room=WORLD):
    return {key: data async for batch in store.scan_pages(room) for key, data in batch.items()}


async def test_pages_come_back_with_their_snapshot(store):
    log = await fill(store, WORLD, 3)
    assert await store.read_pages(WORLD, ["a"]) == (BEFORE_FIRST, {})
    assert await save(store, log[1], {"a": b"\0old", "é b": b""})
    assert await save(store, log[2], {"a": b"\xffnew", "c": b"c"}, since=2)
    found = {"a": b"\xffnew", "é b": b""}
    assert await store.read_pages(WORLD, ["é b", "none", "a"]) == (log[2].head, found)
    assert await store.read_pages("world:b", ["a"]) == (BEFORE_FIRST, {})


async def test_a_snapshot_that_is_refused_writes_no_page(store):
    log = await fill(store, WORLD, 4)
    kept = Record(log[1].head, b"\3state")
    assert await store.save_snapshot(WORLD, kept, [range(1, 9)], {"a": b"kept"})
    older, foreign, after_a_lost_one = (log[0], 0), (Record(Head(4, 0), b""), 0), (log[3], 3)
    for entry, since in (older, foreign, after_a_lost_one):
        assert not await save(store, entry, {"a": b"wrong", "b": b"wrong"}, since)
    assert await store.read_pages(WORLD, ["a", "b"]) == (kept.head, {"a": b"kept"})
    assert await store.load(WORLD) == (kept, log[2:])


async def test_many_pages_are_written_and_read_at_once(store):
    pages = sectors(9000, size=3)
    assert await save(store, (await fill(store, WORLD, 1))[0], pages)
    assert (await store.read_pages(WORLD, list(pages))).found == pages == await all_pages(store)


async def test_a_read_never_mixes_two_snapshots(store):
    (entry,), keys = await fill(store, WORLD, 1), list(sectors(700))

    async def play(entry):
        for _ in range(10):
            head, entry = entry.head, after(entry)
            assert await store.append(WORLD, head, entry)
            await save(store, entry, dict.fromkeys(keys, b"%d" % entry.head.number))

    await save(store, entry, dict.fromkeys(keys, b"1"))
    playing = asyncio.create_task(play(entry))
    while not playing.done():
        head, found = await store.read_pages(WORLD, keys)
        assert found == dict.fromkeys(keys, b"%d" % head.number)
        await asyncio.sleep(0)
    await playing


@pytest.mark.parametrize("how", ["delete", "expire"])
async def test_pages_go_with_their_room(store, how):
    for room, now in [(WORLD, 0), ("world:b", 9)]:
        await save(store, (await fill(store, room, 1, now))[0], sectors(1200), room=room)
    assert await (store.delete(WORLD) if how == "delete" else store.expire(5, "world:"))
    await save(store, (await fill(store, WORLD, 1, now=9))[0], {"new": b"new"})
    assert await store.expire(5, "world:") == []
    assert await all_pages(store) == {"new": b"new"}
    assert await all_pages(store, "world:b") == sectors(1200)


async def test_each_prefix_is_listed_and_expires_apart(store):
    worlds = [f"world:{n:02}" for n in range(45)]
    for room in ["daily:secret", *worlds]:
        await fill(store, room, 1, now=1)
    for room in ["abc", "world", "zed"]:
        await fill(store, room, 1, now=2)
    assert list(await store.page("abc", 9)) == ["world", "zed"]
    assert list(await store.page("", 2, "world:")) == worlds[:2]
    assert list(await store.page(worlds[1], 99, "world:")) == worlds[2:]
    assert sorted(await store.expire(5)) == ["abc", "world", "zed"]
    assert sorted(await store.expire(5, "world:")) == worlds
    assert await store.rooms() == {"daily:secret": 1}
