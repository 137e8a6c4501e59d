"""The operator's list of worlds. It reads no page, and leaves no world in memory."""

from functools import partial

from sweeproom.engine.codec import UnreadableRoom
from sweeproom.engine.registry import Registry
from sweeproom.modes.endless.codec import codec
from sweeproom.modes.endless.events import PREFIX
from sweeproom.protocol.world import ListedWorld, WorldsPage
from sweeproom.store.interface import Damaged
from sweeproom.workers.thread import in_thread


async def list_worlds(registry: Registry, after: str, limit: int, part: str) -> WorldsPage:
    async with registry.using_store():
        visits = list(
            (await registry.services.store.page(PREFIX + after, limit + 1, PREFIX, part)).items()
        )
        shown = visits[:limit]
        worlds = [world for visit in shown if (world := await _listed(registry, *visit))]
    return WorldsPage(worlds, shown[-1][0].removeprefix(PREFIX) if len(visits) > limit else None)


async def _listed(registry: Registry, key: str, visited_at: int) -> ListedWorld | None:
    id, online = key.removeprefix(PREFIX), len(await registry.online(key))
    try:
        if not (stored := await registry.services.store.load(key)):
            return None  # deleted meanwhile
        state, _ = await in_thread(partial(codec.restore, stored))
    except (Damaged, UnreadableRoom):  # still listed, so that it can be deleted
        return ListedWorld(id, online, None, None, visited_at)
    progress = state.land.progress
    return ListedWorld(id, online, progress.opened, progress.cleared, visited_at)
