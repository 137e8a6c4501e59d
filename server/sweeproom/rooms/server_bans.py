"""The operator's bans, which hold in every room. They are one log."""

import secrets
from collections.abc import Sequence

from msgspec import Struct

from sweeproom import clock
from sweeproom.engine.codec import Positional
from sweeproom.engine.shared_logs import SharedLogs
from sweeproom.identity import ids_of, player_id
from sweeproom.limits import visitors
from sweeproom.phrases import phrase
from sweeproom.protocol.admin import Ban
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats import bans
from sweeproom.rooms.seats.callers import Caller, address_hash
from sweeproom.store.interface import Store, StoreError

MOST_BANS = 10_000

_PREFIX, _LOG = "bans:", "server"
_FRESH_SECONDS = 2.0  # should another node's notice of a change be lost


class Banned(Positional, frozen=True, tag=1):
    id: str
    at: int
    name: str
    players: Sequence[str]  # one player's id, and any that have been merged into it
    address: bytes | None

    def shown(self) -> Ban:
        return Ban(self.id, self.at, self.name, next(iter(self.players), None), bool(self.address))


class Lifted(Positional, frozen=True, tag=2):
    id: str


class BanList(Struct, forbid_unknown_fields=True):
    """Stored by name. The last two follow from the first, and are replaced, never changed."""

    bans: dict[str, Banned] = {}
    players: frozenset[str] = frozenset()
    barred: dict[bytes, int] = {}

    def size(self) -> int:
        return len(self.bans)

    def apply(self, event: Banned | Lifted) -> None:
        if isinstance(event, Banned):
            self.bans[event.id] = event
        else:
            del self.bans[event.id]
        self.players = frozenset(id for ban in self.bans.values() for id in ban.players)
        self.barred = {ban.address: ban.at for ban in reversed(self.bans.values()) if ban.address}


class ServerBans:
    """The methods that wait may raise StoreError."""

    def __init__(self, store: Store) -> None:
        self.logs = SharedLogs(store, _PREFIX, BanList, Banned | Lifted)
        self._known: BanList | None = None

    async def current(self, max_age: float = _FRESH_SECONDS) -> BanList:
        """While the store fails, they are as they were."""
        try:
            self._known = await self.logs.read(_LOG, max_age)
        except StoreError:
            if not self._known:
                raise
        return self._known

    async def screened(self, caller: Caller) -> Caller:
        """Refuses a banned player. Any other is returned with what a room must check."""
        if caller.admin or not (known := await self.current()).bans:
            return caller
        if caller.identity and not known.players.isdisjoint(
            map(player_id, ids_of(caller.identity))
        ):
            raise bans.barred_from_server()
        is_barred = bans.is_barred(_PREFIX, known.barred, caller)
        return caller._replace(banned_players=known.players, is_barred=is_barred)

    async def add(self, name: str, players: Sequence[str], visitor: str, by: str) -> Ban:
        """`visitor` is where they came from, if that is known, and `by` is the operator's."""
        address = address_hash(_PREFIX, visitors.to_ban(visitor, by)) if visitor else None
        if not (players or address):
            raise bans.unknown_address()
        ban = Banned(secrets.token_hex(6), clock.now(), name, players, address)

        def decide(known: BanList) -> list[Banned]:
            if len(known.bans) >= MOST_BANS:
                raise Refusal(
                    "forbidden",
                    f"A server holds at most {MOST_BANS:,} bans. Lift some.",
                    phrase("host_most_server_bans", count=MOST_BANS),
                )
            return [ban]

        await self.logs.update(_LOG, decide)
        await self.logs.announce(_LOG)
        return ban.shown()

    async def lift(self, id: str) -> None:
        def decide(known: BanList) -> list[Lifted]:
            if id not in known.bans:
                raise Refusal(
                    "not_found",
                    "There is no such ban. It may have been lifted already.",
                    field="ban",
                )
            return [Lifted(id)]

        await self.logs.update(_LOG, decide)
        await self.logs.announce(_LOG)
