"""Bringing open sockets into line when a key ends, or a player is renamed, merged or banned."""

import asyncio
from contextlib import suppress
from typing import Any, cast

from sweeproom import clock
from sweeproom.engine.codec import UnreadableRoom
from sweeproom.engine.inbox import Inbox
from sweeproom.engine.registry import Registry
from sweeproom.identity import IdentityId, KeyHolder, ids_of
from sweeproom.players import keys
from sweeproom.players.directory import NoPlayer
from sweeproom.rooms.requests import Client, Identified
from sweeproom.rooms.seats.bans import barred_from_server
from sweeproom.rooms.seats.seating import is_of
from sweeproom.rooms.services import RoomServices
from sweeproom.store.interface import Damaged, StoreError

RECHECK_SECONDS = 45  # on a shared store, as another node's notice may be lost
_RETRY_SECONDS = 1.0


class Revocations:
    def __init__(self, registry: Registry, services: RoomServices) -> None:
        self._registry, self._services = registry, services
        self._changed = Inbox[str]()  # players' ids; any other stands for the bans
        services.players.logs.on_announced = services.bans.logs.on_announced = self._changed.put
        services.watchers.append(self._watch)
        if services.store.peers:
            services.watchers.append(self._recheck)

    async def _watch(self) -> None:
        while True:
            if not self._changed:
                await self._changed.wait()
            changed = set(self._changed.take(len(self._changed)))
            try:
                await self._review(changed)
            except StoreError:
                self._changed.extend(changed)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _recheck(self) -> None:
        while True:
            await clock.sleep(RECHECK_SECONDS)
            with suppress(StoreError):
                await self._review(None)

    async def _review(self, changed: set[str] | None) -> None:
        """None is everyone."""
        banned = (await self._services.bans.current(max_age=0)).players
        for room in list(self._registry.rooms.values()):
            for member, id in cast(dict[Client, str], room.presence.seat_of).items():
                holder = member.identity
                if not (seat := room.state.seats.get(id)):
                    continue
                if banned and not member.admin and is_of(seat, banned):
                    member.turn_away(barred_from_server())
                elif isinstance(holder, KeyHolder) and (
                    changed is None or not changed.isdisjoint(ids_of(holder))
                ):
                    with suppress(UnreadableRoom, Damaged):  # which no further try would mend
                        await self._check(room.inbox, member, holder, seat.identity)

    async def _check(
        self, inbox: Inbox[Any], member: Client, holder: KeyHolder, owner: IdentityId | None
    ) -> None:
        """`owner` is the player of the member's seat."""
        players, gone = self._services.players, None
        try:
            id, profile = await players.find(holder.id)
            if holder.device not in profile.devices and holder.id in (id, *profile.aliases):
                raise NoPlayer
        except NoPlayer as refusal:
            member.turn_away(refusal)
            return
        try:
            if owner not in (None, holder.id):
                await players.find(str(owner))
        except NoPlayer:
            gone = owner
        if (now := keys.holding(id, profile, holder.device)) != holder or gone:
            member.identity = now
            inbox.put(Identified(member, now, gone))
