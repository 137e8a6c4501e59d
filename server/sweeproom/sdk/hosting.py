"""Roles, and what a host may do."""

from typing import Any

from sweeproom import events
from sweeproom.protocol.outgoing import Role
from sweeproom.sdk.session import Session

SeatOrId = str | events.Seat


class Hosting(Session):
    """Options are sent only when used, because an earlier server refuses unknown fields."""

    async def kick(
        self, player: SeatOrId, *, ban: bool = False, purge: bool = False
    ) -> events.Player:
        """`ban` refuses them new seats, and `purge` removes their lines from the chat."""
        options = given(ban=ban or None, purge=purge or None)
        reply: events.Player = await self._ask(
            {"type": "kick", "player": seat_id(player), **options}
        )
        if ban:
            await self._ask({"type": "ping"})  # the count of bans comes in a message of its own
        return reply

    async def ban_reach(self, player: SeatOrId) -> events.BanReach:
        """What a ban of this seat would shut out."""
        return await self._get(("players", seat_id(player), "ban"), events.BanReach)

    async def unban(self) -> events.Lock | events.Ack:
        """Lift every ban."""
        reply: events.Lock | events.Ack = await self._ask({"type": "unban"})
        return reply

    async def mute(self, player: SeatOrId, on: bool = True) -> events.Player | events.Ack:
        message = {"type": "mute", "player": seat_id(player), "on": on}
        reply: events.Player | events.Ack = await self._ask(message)
        return reply

    async def lock(self, on: bool = True, *, closed: bool = False) -> events.Lock | events.Ack:
        """Newcomers to a locked room only watch. A `closed` one turns them away."""
        message = {"type": "lock", "on": on, **given(closed=closed or None)}
        reply: events.Lock | events.Ack = await self._ask(message)
        return reply

    async def rules(
        self,
        *,
        strict: bool | None = None,
        slow: float | None = None,
        listed: bool | None = None,
        title: str | None = None,
    ) -> events.Lock | events.Ack:
        """A rule that is left out stays as it is."""
        message = {"type": "rules", **given(strict=strict, slow=slow, listed=listed, title=title)}
        reply: events.Lock | events.Ack = await self._ask(message)
        return reply

    async def transfer(self) -> events.SeatCode:
        """A code that moves your seat. Whoever first opens its `url`, or connects to it, has it."""
        return await self._post("transfers", b"", events.SeatCode)

    async def make_host(self, player: SeatOrId | None = None) -> events.Lock | events.Ack:
        """Pass the role on. With no `player`, take it over from a host whose seat is gone."""
        message = {"type": "host", "player": seat_id(self.you if player is None else player)}
        reply: events.Lock | events.Ack = await self._ask(message)
        return reply

    async def set_role(
        self, role: Role, player: SeatOrId | None = None
    ) -> events.Player | events.Ack:
        """With no `player`, your own."""
        whose = {} if player is None else {"player": seat_id(player)}
        reply: events.Player | events.Ack = await self._ask({"type": "role", "role": role, **whose})
        return reply

    async def ask(self, on: bool = True) -> events.Player | events.Ack:
        """As a spectator, ask to play, or take that back."""
        reply: events.Player | events.Ack = await self._ask({"type": "ask", "on": on})
        return reply


def given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def seat_id(player: SeatOrId) -> str:
    return player if isinstance(player, str) else player.id
