"""Starting, joining and watching a race, and waiting on it."""

import msgspec

from sweeproom import events
from sweeproom.protocol.incoming import Speed
from sweeproom.protocol.outgoing import Role
from sweeproom.protocol.race import Boards, BotAdded
from sweeproom.sdk.hosting import SeatOrId, given, seat_id
from sweeproom.sdk.mirror import Mirror
from sweeproom.sdk.session import Session


class Racing(Session, Mirror):
    """The waits have no limit unless they are given a `timeout`, since a lobby may be long."""

    async def start(self) -> events.Race:
        """Begin the countdown. It returns once the board is laid."""
        reply: events.Race = await self._ask({"type": "start", "round": self.round})
        return reply

    async def choose_team(self, team: str, player: SeatOrId | None = None) -> events.Race:
        """With no `player`, for yourself."""
        whose = {} if player is None else {"player": seat_id(player)}
        reply: events.Race = await self._ask({"type": "team", "team": team, **whose})
        return reply

    async def follow(self, team: str | None) -> events.Welcome:
        """Mirror another team's board, or with None your own again."""
        reply: events.Welcome = await self._ask({"type": "follow", "team": team})
        return reply

    async def add_seat(
        self, name: str, *, team: str | None = None, role: Role | None = None
    ) -> events.SeatCreated:
        """As the host, make a seat for someone else. Its `token` gets into a closed room too."""
        body = msgspec.json.encode(given(name=name, team=team, role=role))
        made = await self._post("seats", body, events.SeatCreated)
        await self._ask({"type": "ping"})  # so that the mirror has the seat
        return made

    async def add_bot(self, speed: Speed = "medium", *, team: str | None = None) -> events.Seat:
        """Have the server play a seat. `kick` removes it."""
        made = await self._post(
            "bots", msgspec.json.encode(given(speed=speed, team=team)), BotAdded
        )
        await self._ask({"type": "ping"})  # so that the mirror has the seat
        return self.players[made.seat]

    async def boards(self) -> dict[str, list[str]]:
        """Each team's board, for whoever may `follow`."""
        return {each.team: each.board for each in (await self._get(("boards",), Boards)).boards}

    async def wait_for_opening(self, timeout: float | None = None) -> None:
        """Through the lobby and the countdown. At once if this round's race has opened."""
        await self._until(lambda: self._race().phase in ("running", "over"), timeout, "the opening")

    async def wait_to_move(self, timeout: float | None = None) -> None:
        """Until `may_move`: through a freeze, or all the way to the next round's opening."""
        await self._until(lambda: self.may_move, timeout, "a turn to move")

    async def wait_for_finish(
        self, timeout: float | None = None, *, round: int | None = None
    ) -> events.RaceState:
        """Until a round's race, by default this one's, is over, or a restart cuts it short."""
        number = self.round if round is None else round

        def finished() -> events.RaceState | None:
            if self.round == number:
                return race if (race := self._race()).phase == "over" else None
            if self.round > number and number not in self._earlier_races:
                raise ValueError(f"This connection knows of no race in round {number}.")
            return self._earlier_races.get(number)

        return await self._until(finished, timeout, "the finish")

    def _race(self) -> events.RaceState:
        if self.race is None:
            raise ValueError('This round is not a race. `restart(mode="race")` makes it one.')
        return self.race
