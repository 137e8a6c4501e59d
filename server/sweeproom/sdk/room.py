"""The async client for a room."""

# A reply has the type that its call declares.
# mypy: disable-error-code="no-any-return"

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from numbers import Integral
from typing import Any, Unpack, get_args

import msgspec

from sweeproom import errors, events
from sweeproom.protocol.incoming import Speed
from sweeproom.protocol.outgoing import AnyMessage, Role
from sweeproom.protocol.race import Boards, BotAdded
from sweeproom.protocol.replies import MovesPage, RoundList
from sweeproom.rules.board.grid import EXPLODED, FLAG
from sweeproom.sdk import api
from sweeproom.sdk.client import Client, SeatOrId, given, whose
from sweeproom.sdk.http import Credentials
from sweeproom.sdk.links import RoomLink
from sweeproom.sdk.room_mirror import RoomMirror
from sweeproom.sdk.room_outbox import RoomOutbox
from sweeproom.sdk.stream import decoders_of
from sweeproom.sdk.tasks import in_thread

_MOVES_IN_A_PAGE = 1000


class Room(Client[events.Event], RoomMirror):
    """A seat in a room, and a live mirror of it. `connect` gives one.

    Each call returns the server's reply, by which time the mirror shows it. Iterating gives events.
    """

    _decoders = decoders_of(*get_args(AnyMessage))
    _event_kinds = get_args(events.Event)
    _outbox: RoomOutbox
    _last_played: int | None = None  # a round whose finish has yet to be waited for

    def _new_outbox(self) -> RoomOutbox:
        return RoomOutbox(self)

    async def reveal(
        self,
        row: int,
        col: int,
        *,
        guard: bool = True,
        round: int | None = None,
        first: bool | None = None,
    ) -> events.Update | events.Ack:
        """`guard=False` plays it on the board as it then is, whatever this client has seen.

        `round` is the one that the move was chosen in, if the next may have begun since.
        `first` says whether it was chosen as the opening.
        """
        if first is None:
            # Only a random board's opening is safe, and only our first reveal is meant as that.
            opening = self.status == "ready" and not self.settings.given
            first = opening and not self._outbox.reveals
        return await self._move("reveal", row, col, round, {"first": first} if guard else None)

    async def flag(
        self, row: int, col: int, on: bool = True, *, guard: bool = True, round: int | None = None
    ) -> events.Update | events.Ack:
        return await self._move("flag", row, col, round, {} if guard else None, on=on)

    async def chord(
        self, row: int, col: int, *, guard: bool = True, round: int | None = None
    ) -> events.Update | events.Ack:
        near = self.board.around(row, col) if self._has(row, col) else []
        marks = [cell for cell in near if self._outbox.shown(cell) in FLAG + EXPLODED]
        return await self._move("chord", row, col, round, {"marks": marks} if guard else None)

    async def restart(self, **settings: Unpack[api.Settings]) -> events.Round:
        reply: events.Round = await self._ask("restart", round=self.round, settings=settings)
        if self.race:
            await self.ping()  # the teams come in a message of their own
        return reply

    async def hint(self) -> events.Hint:
        """The next move, with its reason. The whole team hears it."""
        return await self._ask("hint")

    async def _move(
        self,
        type: str,
        row: int,
        col: int,
        round: int | None,
        guards: dict[str, Any] | None,
        **fields: Any,
    ) -> events.Update | events.Ack:
        guarded = ({} if guards is None else {"round": self.round, **guards}) | given(round=round)
        self._last_played = guarded.get("round", self.round)
        seen = self._outbox.shown((row, col)) if self._has(row, col) else None
        return await self._ask(type, seen, row=row, col=col, **fields, **guarded)

    def _has(self, row: int, col: int) -> bool:
        """The server names what is wrong with a cell that is not two integers."""
        return isinstance(row, Integral) and isinstance(col, Integral) and (row, col) in self.board

    # Races. A lobby may be long, so the waits have no limit unless they are given a `timeout`.

    async def start(self) -> events.Race:
        """Begin the countdown, in a series even from a finish. It waits for the board's laying."""
        reply: events.Race = await self._ask("start", round=self.round)
        self._last_played = reply.round
        return reply

    async def finish(self) -> events.Race:
        """End the race now, as its time limit would. A series scores it."""
        return await self._ask("finish", round=self.round)

    async def ready(self, on: bool = True) -> events.Player | events.Ack:
        """Say so in the lobby. On the daily board, it lets the host spend your first try."""
        return await self._ask("ready", on=on)

    async def tries(self) -> events.DailyTries:
        """The seats that would leave a try at this daily board unranked."""
        return await self._get(("tries",), events.DailyTries)

    async def choose_team(self, team: str, player: SeatOrId | None = None) -> events.Race:
        """With no `player`, for yourself."""
        return await self._ask("team", team=team, **whose(player))

    async def follow(self, team: str | None) -> events.Welcome:
        """Mirror another team's board, or with None your own again."""
        return await self._ask("follow", team=team)

    async def add_seat(
        self, name: str, *, team: str | None = None, role: Role | None = None
    ) -> events.SeatCreated:
        """As the host, make a seat for someone else. Its `token` gets into a closed room too."""
        body = msgspec.json.encode(given(name=name, team=team, role=role))
        made = await self._post("seats", body, events.SeatCreated)
        await self.ping()  # so that the mirror has the seat
        return made

    async def add_bot(self, speed: Speed = "medium", *, team: str | None = None) -> events.Seat:
        """Have the server play a seat. `kick` removes it."""
        made = await self._post(
            "bots", msgspec.json.encode(given(speed=speed, team=team)), BotAdded
        )
        await self.ping()  # so that the mirror has the seat
        return self.players[made.seat]

    async def boards(self) -> dict[str, list[str]]:
        """Each team's board, for whoever may `follow`."""
        return {each.team: each.board for each in (await self._get(("boards",), Boards)).boards}

    async def wait_for_opening(self, timeout: float | None = None) -> int:
        """Through the lobby and the countdown, if this race has not opened. Gives the round."""
        await self._until(lambda: self._race().phase in ("running", "over"), timeout, "the opening")
        self._last_played = self.round
        return self.round

    async def wait_to_move(self, timeout: float | None = None) -> int:
        """Until `may_move`: through a freeze, or on to a later round's opening. Gives the round."""
        await self._until(lambda: self.may_move, timeout, "a turn to move")
        self._last_played = self.round
        return self.round

    async def wait_for_finish(
        self, timeout: float | None = None, *, round: int | None = None
    ) -> events.RaceState:
        """Until a round's race, by default this one's, is over, or a restart cuts it short."""
        number = self._round_in_hand() if round is None else round

        def is_finished() -> bool:
            return self._race().phase == "over" if self.round == number else self.round > number

        await self._until(is_finished, timeout, "the finish")
        if self._last_played == number:
            self._last_played = None
        return self._race() if self.round == number else await self._earlier_race(number)

    def _round_in_hand(self) -> int:
        """A series that runs by itself may have gone on since the caller's last move.

        To wait for the new race's finish would then be to sit it out.
        """
        series = self.settings.series
        runs_by_itself = series is not None and series.pause is not None
        is_kept = self._last_played in self._earlier_races
        return self._last_played if self._last_played and runs_by_itself and is_kept else self.round

    async def _earlier_race(self, number: int) -> events.RaceState:
        """As it was last told, or from its summary if it ended while we were not connected."""
        race = self._earlier_races.get(number)
        if number < self._joined_in and not (race and race.phase == "over"):
            with suppress(errors.SweeproomError):
                if (ended := await self.summary(number)).standings:
                    race = self._earlier_races[number] = events.RaceState(
                        phase="over",
                        starts_at=ended.started_at,
                        ends_at=ended.ended_at,
                        teams=list(ended.standings or ()),
                        unranked=ended.unranked,
                    )
        if not race:
            raise ValueError(f"This connection knows of no race in round {number}.")
        return race

    def _race(self) -> events.RaceState:
        if self.race is None:
            raise ValueError('This round is not a race. `restart(mode="race")` makes it one.')
        return self.race

    # Series.

    async def wait_for_series(self, timeout: float | None = None) -> events.SeriesState:
        """Until the series is over, which a ladder never is."""
        first = self.round

        def ended() -> events.SeriesState | None:
            # The host may have begun another by the time that this looks.
            earlier = [race.series for n, race in self._earlier_races.items() if n >= first]
            over = [each for each in (*earlier, self.series) if each and each.phase == "over"]
            if not (over or self.series):
                raise ValueError("This room has no series. `restart(series={})` begins one.")
            return over[0] if over else None

        return await self._until(ended, timeout, "the end of the series")

    async def series_results(self) -> events.SeriesResults:
        """The table, and each race's standings."""
        return await self._get(("series",), events.SeriesResults)

    async def series_csv(self) -> bytes:
        """A file for a spreadsheet, with a row for each team and a column for each race."""
        return await self._get(("series.csv",), bytes)

    # Ended rounds. Where `round` is left out, it is the last one that ended.

    async def ended_rounds(self) -> list[events.ListedRound]:
        """Those that the server still keeps, oldest first."""
        return (await self._get(("rounds",), RoundList)).rounds

    async def summary(self, round: int | None = None) -> events.EndedRound:
        """A round's mines, what each player did, and why each mine went off."""
        return await self._get(("rounds", await self._number(round)), events.EndedRound)

    async def moves(
        self, round: int | None = None, *, team: str | None = None
    ) -> list[events.Update]:
        """All of a round's moves, in order. Of a race, one `team`'s: by default the best's."""
        path = ("rounds", await self._number(round), "moves")
        moves: list[events.Update] = []
        after: int | None = 0
        while after is not None:
            try:
                page = await self._get(
                    path, MovesPage, after=after, limit=_MOVES_IN_A_PAGE, **given(team=team)
                )
            except errors.RateLimited as error:
                # Starting again would meet the same limit at the same page.
                if not moves or not error.retry_after or error.retry_after > self._timeout:
                    raise
                await asyncio.sleep(error.retry_after)
            else:
                moves += page.moves
                after = page.next
        return moves

    async def board_file(
        self, round: int | None = None, format: str = "rows", *, opened: bool = False
    ) -> bytes:
        """A round's board as a file. With `opened`, it begins as the round did."""
        path = ("rounds", await self._number(round), "board")
        return await self._get(path, bytes, format=format, opened=int(opened))

    async def _number(self, round: int | None) -> int:
        if round is not None:
            return round
        if self.over and self._phase in (None, "over"):
            return self.round
        if not (ended := await self.ended_rounds()):
            raise errors.NoRound("no_round", "No round has ended in this room yet.")
        return ended[-1].round


create_room = in_thread(api.create_room)
lobby = in_thread(api.lobby)
daily_table = in_thread(api.daily_table)


@asynccontextmanager
async def connect(
    link: RoomLink | str,
    *,
    name: str | None = None,
    token: str | None = None,
    watch: bool = False,
    cursors: bool = False,
    timeout: float = api.TIMEOUT,
    reconnect: bool = True,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
    player: str | None = None,
) -> AsyncIterator[Room]:
    """Take a seat in a room, for the length of an `async with` block.

    What `create_room` returned seats one connection at a time as the host; others get new seats.
    `watch`, or a link with `?watch=1`, takes a new spectator's seat, which is never the host's.
    A `player`'s key returns to that player's own seat, of either kind.
    """
    link = RoomLink.parse(link)
    query = {"watch": watch, "cursors": int(cursors), "name": name or ""}
    credentials = Credentials(headers, password, player)
    async with Room._join(link, query, token, timeout, reconnect, credentials) as room:
        yield room
