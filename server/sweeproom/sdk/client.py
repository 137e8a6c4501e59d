"""What any seat can do, in a room or a world."""

# A reply has the type that its call declares.
# mypy: disable-error-code="no-any-return"

from collections.abc import Callable
from typing import Any, ClassVar, Generic, Self, TypeVar

from sweeproom import errors, events
from sweeproom.protocol.outgoing import Role
from sweeproom.sdk.expecting import Expectation
from sweeproom.sdk.session import Session

T = TypeVar("T")
E = TypeVar("E")

SeatOrId = str | events.Seat


class Client(Session, Generic[E]):
    """Iterating gives events of type `E`."""

    _event_kinds: ClassVar[tuple[type, ...]]

    async def chat(self, text: str) -> events.Chat:
        return await self._ask("chat", text=text)

    async def point(self, row: int, col: int) -> events.Point:
        return await self._ask("point", row=row, col=col)

    async def cursor(self, row: int, col: int) -> None:
        """Show teammates where you are. It has no reply, and is dropped while reconnecting."""
        await self._tell({"type": "cursor", "row": row, "col": col})

    async def rename(self, name: str) -> events.Player | events.Ack:
        return await self._ask("rename", name=name)

    async def leave(self) -> events.Player:
        """Give up the seat for good. Merely closing keeps it for its token."""
        return await self._ask("leave")

    async def ping(self) -> events.Pong:
        """On return, the mirror holds everything that anyone had been told of before the call."""
        return await self._ask("ping")

    async def kick(
        self, player: SeatOrId, *, ban: bool = False, purge: bool = False
    ) -> events.Player:
        """`ban` keeps them out and `purge` removes their chat. Both reach all of their seats."""
        reply = await self._ask("kick", player=seat_id(player), ban=ban, purge=purge)
        if ban or purge:
            await self._ask("ping")  # their other seats and the count of bans come separately
        return reply

    async def ban_reach(self, player: SeatOrId) -> events.BanReach:
        """What a ban of this seat would shut out."""
        return await self._get(("players", seat_id(player), "ban"), events.BanReach)

    async def unban(self) -> events.Lock | events.Ack:
        """Lift every ban."""
        return await self._ask("unban")

    async def mute(self, player: SeatOrId, on: bool = True) -> events.Player | events.Ack:
        return await self._ask("mute", player=seat_id(player), on=on)

    async def lock(self, on: bool = True, *, closed: bool = False) -> events.Lock | events.Ack:
        """Newcomers to a locked room only watch. A `closed` one turns them away."""
        return await self._ask("lock", on=on, closed=closed)

    async def rules(
        self,
        *,
        strict: bool | None = None,
        slow: float | None = None,
        listed: bool | None = None,
        title: str | None = None,
    ) -> events.Lock | events.Ack:
        """A rule that is left out stays as it is."""
        return await self._ask(
            "rules", **given(strict=strict, slow=slow, listed=listed, title=title)
        )

    async def transfer(self) -> events.SeatCode:
        """A code that moves your seat. Whoever first opens its `url`, or connects to it, has it."""
        return await self._post("transfers", b"", events.SeatCode)

    async def make_host(self, player: SeatOrId | None = None) -> events.Lock | events.Ack:
        """Pass the role on. With no `player`, take it over from a host whose seat is gone."""
        return await self._ask("host", player=seat_id(self.you if player is None else player))

    async def set_role(
        self, role: Role, player: SeatOrId | None = None
    ) -> events.Player | events.Ack:
        """With no `player`, your own."""
        return await self._ask("role", role=role, **whose(player))

    async def ask(self, on: bool = True) -> events.Player | events.Ack:
        """As a spectator, ask to play, or take that back."""
        return await self._ask("ask", on=on)

    async def wait_until(self, condition: Callable[[], T], timeout: float | None = None) -> T:
        """Wait for a condition on the mirror, and return its first true value."""
        limit = self._timeout if timeout is None else timeout
        return await self._until(condition, limit, "the condition to hold")

    async def expect(self, kind: type[T], /, *, timeout: float | None = None, **fields: Any) -> T:
        """The first event of this kind, with these fields, that no earlier call has returned.

        It may have come before the call. A field may be given as a function that tests it.
        """
        expected = Expectation(kind, fields, self._event_kinds)
        limit = self._timeout if timeout is None else timeout
        try:
            return await self._until(
                self._unexpected.taker(expected.is_met_by), limit, str(expected)
            )
        except errors.Timeout as error:
            raise errors.Timeout(f"{error} {expected.instead(self._unexpected)}") from None

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> E:
        try:
            return await self._until(self._backlog.take, None, "an event")
        except errors.SweeproomError:
            if self._closed:
                raise StopAsyncIteration from None
            raise


def given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def seat_id(player: SeatOrId) -> str:
    return player if isinstance(player, str) else player.id


def whose(player: SeatOrId | None) -> dict[str, str]:
    """The field that names a seat. Without it, a message is about its sender's."""
    return {} if player is None else {"player": seat_id(player)}
