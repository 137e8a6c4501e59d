"""Benchmarks of what players cost: in a move, with a long history, and in a full store."""

import asyncio
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from sweeproom.engine.ids import new_id
from sweeproom.identity import new_player_id
from sweeproom.protocol.players import KEY_HEADER
from sweeproom.store import store_at
from tests.benchmarks import comparison
from tests.benchmarks.targets import Sweeproom
from tests.support.histories import fill, games
from tests.support.people import new_player
from tests.support.servers import run_server
from tests.support.services import Redis

MANY = 100_000
ADMIN = "the-admin-token-of-this-benchmark"


class WithPlayers(Sweeproom):
    name = "with keys"

    def join(self, room):
        key = self.http("POST", "/api/players")["key"]
        return self.upgrade(f"/ws/{room}?batch=1", b'"known":true', f"{KEY_HEADER}: {key}\r\n")


class OnStore(Sweeproom):
    def __init__(self, store):
        self.store = store

    def command(self):
        return [*super().command(), "--admin-token", ADMIN]

    def timed(self, path, headers):
        start = time.perf_counter()
        reply = self.http("GET", path, headers=headers)
        assert "code" not in reply, reply
        return 1000 * (time.perf_counter() - start), reply


@contextmanager
def each_store():
    """For SQLite and for Redis, the addresses of two empty stores."""
    with tempfile.TemporaryDirectory() as folder, Redis(Path(folder) / "redis") as redis:
        yield {
            "SQLite": [f"{folder}/{number}.db" for number in (0, 1)],
            "Redis": [f"{redis.url}/{number}" for number in (0, 1)],
        }


def keyed_moves(runs, peers):
    comparison.compare(["all_moving", "one_mover"], [WithPlayers, Sweeproom], runs, seconds=1)


def long_history(runs, peers):
    """A first page of ten games has as many for both players, and the usual one does not."""

    async def keys_in(store):
        with run_server(store=store) as server:
            people = {count: await new_player(server) for count in (10, MANY)}
            for count, person in people.items():
                await fill(server, person.id, games(count))
            return {count: {KEY_HEADER: person.key} for count, person in people.items()}

    paths = ["/api/me", "/api/me/games?limit=10", "/api/me/games"]
    with each_store() as stores:
        for name, (store, _) in stores.items():
            keys, times = asyncio.run(keys_in(store)), {}
            for _ in range(runs):
                with OnStore(store) as server:
                    server.timed(
                        "/api/me", {KEY_HEADER: server.http("POST", "/api/players")["key"]}
                    )
                    for path in ["first", *paths * 100]:
                        for count, key in keys.items():
                            took, reply = server.timed(path.replace("first", paths[0]), key)
                            assert reply.get("played", count) == count
                            times.setdefault(path, {}).setdefault(count, []).append(took)
            for path, by_count in times.items():
                few, many = map(median, by_count.values())
                label = "the first /api/me after a start" if path == "first" else path
                print(f"{name}, {label}: {many:.2f} ms, {many / few:.2f}× that after 10 games")


def full_store(runs, peers):
    """Each further room and player is a copy of a real one's log, under an id of its own."""

    async def populate(address, count):
        with run_server(store=address) as server:
            player, room = await new_player(server), await server.room(id="needle-in-hay")
        await (store := store_at(address)).open()
        for id, another in [(room.id, lambda: new_id(None)), (f"player:{player.id}", _player)]:
            (first,) = (await store.load(id)).tail
            for start in range(1, count, 500):
                ids = [another() for _ in range(start, min(start + 500, count))]
                await asyncio.gather(
                    *(store.create(each, first, int(time.time() * 1000)) for each in ids)
                )
        await store.close()

    admin = {"Authorization": f"Bearer {ADMIN}"}
    with each_store() as stores:
        for name, addresses in stores.items():
            times = {}
            for address, count in zip(addresses, (100, MANY), strict=True):
                asyncio.run(populate(address, count))
            for address in addresses * runs:
                with ExitStack() as stack:
                    start = time.perf_counter()
                    server = stack.enter_context(OnStore(address))
                    server.timed("/readyz", {})
                    took = {"start-up": 1000 * (time.perf_counter() - start)}
                    took["a search"], found = server.timed("/api/admin/rooms?q=le-in-h", admin)
                    took["the first 50 rooms"], _ = server.timed("/api/admin/rooms?limit=50", admin)
                assert [room["id"] for room in found["rooms"]] == ["needle-in-hay"]
                for what, each in took.items():
                    times.setdefault(what, {}).setdefault(address, []).append(each)
            for what, by_store in times.items():
                few, many = map(median, by_store.values())
                print(f"{name}, {what}: {many:.0f} ms with {MANY:,} of each, {few:.0f} with 100")


def _player():
    return f"player:{new_player_id()}"
