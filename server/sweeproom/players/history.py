"""A player's games, in order of id, which is the order in which they ended.

The newest are `unfiled`, in the profile itself. A snapshot files the rest in pages, each of which
holds the games from one of `page_starts` up to the next. So no call reads more than it needs.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter

import msgspec

from sweeproom.engine.codec import damaged, pack, unpack
from sweeproom.engine.shared_logs import Log
from sweeproom.players.profile import Profile
from sweeproom.protocol.players import Game, GamesPage

USUAL_LIMIT = 50
GAMES_IN_A_PAGE = 200

_END = "~"  # after every id
_by_id = attrgetter("id")
_pages = msgspec.msgpack.Decoder(list[Game])


async def newest(log: Log[Profile], before: str, limit: int) -> GamesPage:
    profile, before = log.state, before or _END
    found = sorted((game for game in profile.unfiled if game.id < before), key=_by_id, reverse=True)
    highest = profile.last_filed  # that an unread page may hold
    for start in reversed(profile.page_starts[: bisect_left(profile.page_starts, before)]):
        if len(found) > limit and found[limit].id > highest:
            break
        found += (game for game in (await _read(log, [start]))[start] if game.id < before)
        found.sort(key=_by_id, reverse=True)
        highest = start
    return GamesPage(found[:limit], found[limit - 1].id if len(found) > limit else None)


async def missing(log: Log[Profile], games: list[Game]) -> list[Game]:
    """Those of these games that the history lacks."""
    profile = log.state
    known = {game.id for game in profile.unfiled}
    if starts := {_start_of(profile, game) for game in games if game.id <= profile.last_filed}:
        known |= {game.id for page in (await _read(log, starts)).values() for game in page}
    return [game for game in games if game.id not in known]


async def save(log: Log[Profile]) -> bool:
    """If this fails, the profile is no longer that of the log."""
    profile = log.state
    profile.unfiled.sort(key=_by_id)
    filing, kept = profile.unfiled[: -USUAL_LIMIT - 1], profile.unfiled[-USUAL_LIMIT - 1 :]
    by_start = defaultdict[str, list[Game]](list)
    for game in filing:
        by_start[_start_of(profile, game)].append(game)
    stored, pages = await _read(log, by_start.keys() & profile.page_starts), {}
    for start, new in by_start.items():
        games = sorted([*stored.get(start, ()), *new], key=_by_id)
        for at in range(0, len(games), GAMES_IN_A_PAGE):
            pages[games[at].id if at else start] = pack(games[at : at + GAMES_IN_A_PAGE])
    profile.unfiled, profile.page_starts = kept, sorted({*profile.page_starts, *pages})
    profile.last_filed = max([profile.last_filed, *map(_by_id, filing)])
    return await log.save({_key(start): data for start, data in pages.items()})


def _start_of(profile: Profile, game: Game) -> str:
    """The first page starts at the empty id."""
    starts = profile.page_starts
    return starts[bisect_right(starts, game.id) - 1] if starts else ""


async def _read(log: Log[Profile], starts: Iterable[str]) -> dict[str, list[Game]]:
    keys = {start: _key(start) for start in starts}
    found = await log.read_pages(list(keys.values()))
    if len(found) < len(keys):
        raise damaged()
    return {start: unpack(found[key], _pages) for start, key in keys.items()}


def _key(start: str) -> str:
    return f"g{start}"
