"""The players in the store, each of whom is a log."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from sweeproom import clock
from sweeproom.engine.codec import UnreadableRoom
from sweeproom.engine.expiry import UNUSED_DAYS, Lifetime
from sweeproom.engine.services import Services
from sweeproom.engine.shared_logs import Log, SharedLogs
from sweeproom.engine.tasks import wind_down
from sweeproom.identity import Identity, IdentityId, KeyHolder, is_login, player_id, stored_id
from sweeproom.players import history
from sweeproom.players.profile import (
    Absorbed,
    Achieved,
    Created,
    Deleted,
    Event,
    Merged,
    Named,
    Played,
    Profile,
    Seen,
)
from sweeproom.protocol.players import Game, GamesPage
from sweeproom.refusal import Refusal
from sweeproom.store.interface import Damaged, StoreError, prefix_of

T = TypeVar("T")

PREFIX = "player:"

_SEEN_AGAIN = 3_600_000  # milliseconds; a visit that comes sooner is not stored
_RESULT_SECONDS = 2.0
_AT_ONCE = 200  # games, or ids


class NoPlayer(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "unidentified",
            "This server does not know that player. They may have been deleted, or unlinked here.",
            advice="`POST /api/players` makes a new player, and gives its key.",
        )


class Players:
    """The methods that wait may raise StoreError, or NoPlayer. A login is always a player."""

    def __init__(self, services: Services) -> None:
        self.logs = SharedLogs(services.store, PREFIX, Profile, Event, history.save)
        self.on_delete: list[Callable[[Profile], Awaitable[None]]] = []
        self._store = services.store
        self._expected: dict[str, set[asyncio.Future[None]]] = {}  # results, by player
        self._tasks: set[asyncio.Task[None]] = set()
        services.followups.work[PREFIX] = lambda id, _: self._finish(id.removeprefix(PREFIX))
        services.lifetimes[PREFIX] = Lifetime("player", UNUSED_DAYS, self._spare)

    async def find(self, id: IdentityId, max_age: float = 0) -> tuple[str, Profile]:
        """The id and profile of this player, or of the one that they have been merged into."""
        home, passed = player_id(id), set()
        while (profile := await self.logs.read(home, max_age)).merged_into and home not in passed:
            passed.add(home)
            home = profile.merged_into
        if profile.is_deleted and is_login(id):
            return home, Profile()
        if profile.merged_into or profile.is_deleted or not (profile.since or is_login(id)):
            raise NoPlayer
        return home, profile

    async def use(self, id: IdentityId, work: Callable[[Log[Profile]], Awaitable[T]]) -> T:
        async def unless_gone(log: Log[Profile]) -> tuple[T] | None:
            if log.state.is_deleted or not (log.exists or is_login(id)):
                raise NoPlayer
            return None if log.state.merged_into else (await work(log),)

        home = player_id(id)
        while not (done := await self.logs.use(home, unless_gone)):
            home, _ = await self.find(id)
        return done[0]

    async def update(self, id: IdentityId, decide: Callable[[Profile], Sequence[Event]]) -> None:
        async def append(log: Log[Profile]) -> None:
            if events := decide(log.state):
                await log.append(*events)

        await self.use(id, append)

    # Games.

    async def games(self, id: IdentityId, before: str, limit: int) -> GamesPage:
        return await self.use(id, lambda log: history.newest(log, before, limit))

    async def add_games(self, id: IdentityId, games: list[Game], *more: Event) -> None:
        """One that is there already changes nothing. `more` is stored only with a new one."""

        async def add(log: Log[Profile]) -> None:
            since = log.state.since if is_login(id) else 0
            if new := await history.missing(log, [g for g in games if g.ended_at >= since]):
                await log.append(Played(new), *more)

        await self.use(id, add)

    @contextmanager
    def expecting(self, ids: Iterable[IdentityId]) -> Iterator[None]:
        """A result is on its way to these players."""
        arrived, waiting = asyncio.get_running_loop().create_future(), set(map(player_id, ids))
        for id in waiting:
            self._expected.setdefault(id, set()).add(arrived)
        try:
            yield
        finally:
            arrived.set_result(None)
            for id in waiting:
                self._expected[id].remove(arrived)
                if not self._expected[id]:
                    del self._expected[id]

    async def settled(self, identity: Identity) -> None:
        """Wait a moment for what is on its way, so that someone who has just won sees that."""
        if expected := self._expected.get(player_id(stored_id(identity))):
            await asyncio.wait(expected, timeout=_RESULT_SECONDS)

    # What a room tells of a player. Nobody waits for it, and a crash may lose it.

    def note_visit(self, identity: Identity, room: str = "") -> None:
        now, device = clock.now(), getattr(identity, "device", "")

        def decide(profile: Profile) -> list[Event]:
            times = [profile.devices[device].seen_at if device in profile.devices else now]
            times.append(profile.rooms.get(room, 0) if room else profile.seen_at)
            is_latest = not room or room == next(reversed(profile.rooms), None)
            return [] if is_latest and now - min(times) < _SEEN_AGAIN else [Seen(now, device, room)]

        self._in_background(identity, self.update(stored_id(identity), decide))

    def note_name(self, holder: KeyHolder, name: str) -> None:
        self._in_background(holder, self.rename(holder, name))

    async def rename(self, holder: KeyHolder, name: str) -> None:
        await self.update(holder.id, lambda own: [] if name == own.name else [Named(name)])
        await self.logs.announce(str(holder.id))

    def _in_background(self, identity: Identity, work: Coroutine[Any, Any, None]) -> None:
        async def run() -> None:
            with self.expecting([stored_id(identity)]), suppress(StoreError, NoPlayer):
                await work

        self._tasks.add(task := asyncio.create_task(run()))
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        await wind_down(self._tasks)
        await self.logs.close()

    # A merge and a deletion span several logs. Each begins with a mark, so a crash only delays it.

    async def merge(self, id: str, into: str) -> None:
        async def begin(log: Log[Profile]) -> str:
            if (home := log.id.removeprefix(PREFIX)) != into:
                await log.append(Merged(into), mark=b"merge")
            return home

        await self._finish(await self.use(id, begin))

    async def delete(self, id: IdentityId) -> None:
        async def begin(log: Log[Profile]) -> str:
            if not log.exists:
                await log.append(Created(clock.now()))
            await log.append(Deleted(), mark=b"delete")
            return log.id.removeprefix(PREFIX)

        await self._finish(await self.use(id, begin))

    async def _finish(self, id: str) -> None:
        profile = await self.logs.read(id)
        if profile.is_deleted:
            await self.logs.announce(id)
            await self._erase(id, profile)
        elif profile.merged_into and profile.since:
            try:
                await self._hand_over(id, profile)
            except NoPlayer:  # the other has been deleted, or is being merged into this one
                await self.logs.update(id, lambda now: [Merged("")] if now.since else [])
            await self.logs.announce(id)

    async def _hand_over(self, id: str, old: Profile) -> None:
        def absorb(new: Profile) -> list[Event]:
            if id in new.aliases:
                return []
            rest = Absorbed([*old.aliases, id], old.devices, old.keys, old.rooms, old.tries)
            return [rest, Achieved(old.bests, old.days)]

        async def next_page(log: Log[Profile]) -> GamesPage:
            return await history.newest(log, page.next or "", _AT_ONCE)

        await self.update(old.merged_into, absorb)
        await self.logs.announce(old.merged_into)
        page = GamesPage([], "")
        while page.next is not None:
            page = await self.logs.use(id, next_page)
            await self.add_games(old.merged_into, page.games)
        await self.logs.replace(id, Merged(old.merged_into))

    async def _erase(self, id: str, profile: Profile) -> None:
        for erase in self.on_delete:
            await erase(profile)
        for alias in profile.aliases:
            await self.logs.delete(alias)
        if profile.keys:
            await self.logs.delete(id)
        else:  # a login goes on, and must not get an old result that is delivered again
            await self.logs.replace(id, Created(clock.now()))

    async def _spare(self, visited_before: int) -> None:
        """Whoever has achieved anything stays, as does whoever has come lately."""
        after = ""
        while visits := await self._store.page(after, _AT_ONCE, PREFIX):
            after, spared = max(visits), []
            for log in (log for log, at in visits.items() if at < visited_before):
                try:
                    profile = await self.logs.read(log.removeprefix(PREFIX))
                    if profile.merged_into:
                        _, profile = await self.find(profile.merged_into)
                except NoPlayer:
                    continue
                except (Damaged, UnreadableRoom):
                    spared.append(log)
                    continue
                has_world = any(map(prefix_of, profile.rooms))  # where no game ever ends
                if profile.stats or profile.bests or profile.days or has_world:
                    spared.append(log)
                elif profile.seen_at >= visited_before:
                    await self._store.visit([log], profile.seen_at)
            await self._store.visit(spared, clock.now())
