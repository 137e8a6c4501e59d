"""The part of a room's turn that shows boards: which one each member follows, and queries."""

from functools import partial
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from sweeproom.engine.member import EVERYONE, Member, Topic
from sweeproom.limits.rates import WORK, Spend
from sweeproom.modes.boards import mode_of
from sweeproom.modes.rounds import views
from sweeproom.modes.rounds.events import Began, Event
from sweeproom.modes.rounds.history.round_log import no_round
from sweeproom.modes.rounds.mode import Mode
from sweeproom.modes.rounds.state import RoomState, RoundRecord
from sweeproom.modes.rounds.welcomes import sending_charge
from sweeproom.protocol import incoming, outgoing
from sweeproom.protocol.frames import EncodedCells, encode, split
from sweeproom.protocol.race import Boards, TeamBoard
from sweeproom.refusal import Refusal
from sweeproom.rooms import requests
from sweeproom.rooms.cursors import CURSORS, cursors_of
from sweeproom.rooms.requests import Client, Join, Request
from sweeproom.rooms.seat_turn import SeatTurn
from sweeproom.rooms.seats import powers, seating
from sweeproom.rooms.seats.events import Seat
from sweeproom.rules.board.grid import SMALL_BOARD


class _Follows(NamedTuple):
    """Kept among a member's topics, so that it changes with them or not at all."""

    team: str


class ViewTurn(SeatTurn[RoomState, Event, Request]):
    _mode: Mode
    _joining: Member | None = None  # it is present, but has not had its `welcome`

    def _join(self, request: Join) -> None:
        if request.bot:
            self._join_as_bot(request.member, powers.named_seat(self.state, request.bot).id)
            return
        self._joining = request.member
        try:
            super()._join(request)
        finally:
            self._joining = None

    def _join_as_bot(self, member: Member, seat: str) -> None:
        self.presence = self.presence.joined(member, seat)
        self._show_seat(seat)
        self.outbox.admit(member)

    def _prepare_welcome(self, spend: Spend) -> None:
        if self.state.setup.cells > SMALL_BOARD:  # a small one is never refused to a joiner
            self._pay_for_boards(spend, 1)

    def _pay_for_boards(self, spend: Spend, boards: int) -> None:
        """Work is the time that encoding them takes, and cells stand for sending them."""
        spend(WORK, 0)
        if charge := sending_charge(boards * self.state.setup.cells):
            spend("board cells", charge)

    def _greeting(self, member: Client, seat: Seat, token: str) -> list[bytes]:
        member.token = token
        team = self._mode.team_of(self.state, seat.id)
        self._subscribe(member, seat.id, team)
        return self._welcome(member, team, self._cached_cells(team))

    def _follow(self, member: Client | None, asked: incoming.Follow, spend: Spend) -> outgoing.Ack:
        """The `welcome` is its reply, so the `ack` has no `id`, and is not sent."""
        if member is None:
            raise Refusal(
                "bad_message",
                "Only a WebSocket can follow a board.",
                advice="Use `GET /api/rooms/{room}/boards`.",
            )
        seat = self.presence.seat_of[member]
        team = self._mode.team_of(self.state, seat) if asked.team is None else asked.team
        if team is not None:
            self._mode.check_may_follow(self.state, seat, team)
        self._pay_for_boards(spend, 1)
        self._subscribe(member, seat, team)
        self.outbox.tell(member, self._welcome(member, team, self._cached_cells(team), asked.id))
        return outgoing.Ack(0)

    def _seq_shown(self, seat: str, member: Member | None) -> int:
        if not self._mode.HAS_TEAMS:
            return self.state.seq
        return self._mode.view(self.state, self._team_shown(seat, member)).seq

    def _team_shown(self, seat: str, member: Member | None) -> str | None:
        """Whose board a connection follows, or an HTTP caller sees."""
        if member is None:
            return self._mode.team_of(self.state, seat)
        topics = self.outbox.topics_of(member)
        return next((topic.team for topic in topics if type(topic) is _Follows), None)

    def _announce_round(self, before: RoomState, began: Began) -> outgoing.Round:
        """To the followers of each board that there was, with that board's next `seq`."""
        mode, message = mode_of(before.setup), views.new_round(self.state, began)
        seqs = {team: mode.view(before, team).seq for team in (None, *before.teams)}
        rounds = {team: replace(message, seq=seq + 1) for team, seq in seqs.items()}
        for team, own in rounds.items():
            self.outbox.publish(mode.board_topic(team), split(own))
        return rounds[mode.team_of(before, began.cause.by)]

    def _regroup(self, before: RoomState) -> None:
        """The teams have changed. Whoever must now follow another board gets a fresh `welcome`."""
        mode, old_mode = self._mode, mode_of(before.setup)
        if not (mode.HAS_TEAMS or old_mode.HAS_TEAMS):
            return
        cells: dict[str | None, EncodedCells] = {}
        for member, seat in self.presence.seat_of.items():
            if member is self._joining or self.state.seats[seat].bot:
                continue
            team, shown = mode.team_of(self.state, seat), self._team_shown(seat, member)
            if team == old_mode.team_of(before, seat) and self._may_stay(seat, shown):
                team = shown
            is_new = mode.board_topic(team) != old_mode.board_topic(shown)
            self._subscribe(member, seat, team)
            if is_new:
                if team not in cells:
                    cells[team] = self._cached_cells(team)
                self.outbox.tell(member, self._welcome(member, team, cells[team]))

    def _may_stay(self, seat: str, team: str | None) -> bool:
        if team is None:
            return False
        try:
            self._mode.check_may_follow(self.state, seat, team)
        except Refusal:
            return False
        return True

    def _subscribe(self, member: Member, seat: str, team: str | None) -> None:
        before = self.outbox.topics_of(member)
        topics: set[Topic] = {EVERYONE, self._mode.board_topic(team), *before & {CURSORS}}
        if team is not None:
            topics.add(_Follows(team))
        if talk := self._mode.talk_topic(self.state, seat):
            topics.add(talk)
            if CURSORS in before and team == self._mode.team_of(self.state, seat):
                topics.add(cursors_of(talk))
        if topics != before:
            self.outbox.subscribe(member, frozenset(topics))

    def _cached_cells(self, team: str | None) -> EncodedCells:
        board = self._mode.view(self.state, team).round.view
        return self._services.welcomes.cells((self._room, team), board)

    def _welcome(
        self,
        member: Member,
        team: str | None,
        cells: EncodedCells,
        id: incoming.MessageId | None = None,
    ) -> list[bytes]:
        seen, seat = self._mode.view(self.state, team), self.presence.seat_of[member]
        fields = views.race_fields(self._mode.standings(self.state), team)
        own = self.state.seats[seat]
        return views.greeting(
            self._room, seen, self.presence, own, member.token, self._now, cells, id=id, **fields
        )

    def _answer(self, query: requests.Query) -> None:
        state, mode = self.state, self._mode
        seating.check_may_look(state, query.caller)
        match query:
            case requests.GetRoom():
                self._pay_to_look(query, boards=1)
                team = mode.team_of(state, seating.seat_id(state, query.caller))
                fields = views.race_fields(mode.standings(state), team)
                view = views.room_view(mode.view(state, team), self.presence, **fields)
                self.outbox.answer(query.answer, encode(view))
            case requests.GetBoards():
                mode.check_may_follow(state, seating.seat_id(state, query.caller), None)
                self._pay_to_look(query, boards=len(state.teams))
                self.outbox.answer(query.answer, encode(self._boards()))
            case requests.ListRounds():
                rounds = views.round_list(state, self._services.options.keep_rounds)
                self.outbox.answer(query.answer, encode(rounds))
            case requests.GetRound():
                self.outbox.answer(query.answer, self._ended_round(query.round))
            case requests.GetBanReach():
                self._show_ban_reach(query)
            case _:
                assert_never(query)

    def _pay_to_look(self, query: requests.Query, boards: int) -> None:
        self._pay_for_boards(partial(self._charges.charge, query.caller.limits), boards)

    def _boards(self) -> Boards:
        boards = [
            TeamBoard(team, self._mode.view(self.state, team).round.view)
            for team in self.state.teams
        ]
        return Boards(self.state.record.number, boards)

    def _ended_round(self, number: int) -> RoundRecord:
        if number == self.state.record.number and not self._mode.may_show_layout(self.state):
            raise Refusal("round_unfinished", f"Round {number} is not over yet. Ask when it is.")
        for record in self.state.ended_records(self._services.options.keep_rounds):
            if record.number == number:
                return record
        raise no_round(number)
