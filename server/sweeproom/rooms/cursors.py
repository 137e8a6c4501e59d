"""Passing on cursors: only the latest of each, a few times a second."""

import asyncio
from collections.abc import Callable, Mapping
from time import perf_counter

from sweeproom.engine.cluster import Cluster
from sweeproom.engine.member import EVERYONE, Member, Topic
from sweeproom.engine.outbox import Outbox
from sweeproom.engine.presence import Presence
from sweeproom.engine.subscriptions import Subscriptions
from sweeproom.protocol.bundle import Bundle
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Cursors
from sweeproom.rooms.requests import Gossip
from sweeproom.rooms.seats.roster import Roster
from sweeproom.rules.board.grid import Cell

CURSORS: Topic = "cursors"

INTERVAL = 0.05
SHARE_OF_CORE = 0.1  # a crowded room gets its cursors less often, rather than take more


def cursors_of(topic: Topic) -> Topic:
    """For those of a topic's members who want cursors."""
    return CURSORS if topic is EVERYONE else (CURSORS, topic)


class CursorRelay:
    _topic_of: Callable[[str, Cell], Topic] | None = None
    _index: Subscriptions | None = None

    def __init__(
        self,
        presence: Callable[[], Presence],
        cluster: Cluster,
        is_on_board: Callable[[Cell], bool],
    ) -> None:
        self._is_on_board = is_on_board
        self._presence = presence
        self._cluster = cluster
        self._moved: dict[str, Cell] = {}
        self._moved_here: dict[str, Cell] = {}
        self._places: dict[str, Cell] = {}  # each seat's last cursor in this round
        self._sent: dict[str, Cell] = {}  # and the last that was passed on
        self._interval = INTERVAL

    def split_by(
        self, topic_of: Callable[[str, Cell], Topic] | None, index: Subscriptions | None
    ) -> None:
        """Send each seat's cursor to the topic for that seat and place. None is `CURSORS`."""
        self._topic_of, self._index = topic_of, index

    def place_of(self, seat: str) -> Cell | None:
        return self._places.get(seat)

    def clear(self) -> None:
        """A new round has begun."""
        self._places, self._sent, self._moved, self._moved_here = {}, {}, {}, {}

    def greet(self, member: Member, state: Roster, last_moves: Mapping[str, Cell]) -> None:
        """Show a newcomer where the others are."""
        presence = self._presence()
        self._prune(state)
        if CURSORS in member.topics:
            others = presence.online - {presence.seat_of[member]}
            others -= {seat.id for seat in state.seats.values() if seat.muted}
            known = {**last_moves, **self._places}
            groups = self._grouped({seat: cell for seat, cell in known.items() if seat in others})
            seen = (group for topic, group in groups.items() if topic in member.topics)
            if places := {seat: cell for group in seen for seat, cell in group.items()}:
                member.send(Bundle(_encoded(places)))

    def greet_nodes(self, state: Roster) -> None:
        """Someone has joined on another node, which may have heard none of the cursors here."""
        self._prune(state)
        here = self._presence().here
        if resting := {seat: cell for seat, cell in self._places.items() if seat in here}:
            self._cluster.say(Gossip(resting=resting))

    def overhear(self, resting: Mapping[str, Cell]) -> None:
        if news := {seat: cell for seat, cell in resting.items() if self._places.get(seat) != cell}:
            self.move({}, news)

    def move(self, here: Mapping[str, Cell], elsewhere: Mapping[str, Cell]) -> None:
        if not self._moved:
            asyncio.get_running_loop().call_later(self._interval, self._flush)
        moved = {**elsewhere, **here}
        self._moved |= moved
        self._places |= moved
        self._moved_here |= here

    def _prune(self, state: Roster) -> None:
        """Seats go or are muted, and another node may have sent a place on an earlier board."""
        self._places = {
            seat: cell
            for seat, cell in self._places.items()
            if seat in state.seats and not state.seats[seat].muted and self._is_on_board(cell)
        }
        self._sent = {seat: cell for seat, cell in self._sent.items() if seat in self._places}

    def _grouped(self, places: dict[str, Cell]) -> dict[Topic, dict[str, Cell]]:
        if self._topic_of is None:
            return {CURSORS: places}
        groups: dict[Topic, dict[str, Cell]] = {}
        for seat, cell in places.items():
            groups.setdefault(self._topic_of(seat, cell), {})[seat] = cell
        return groups

    def _flush(self) -> None:
        if not self._moved:  # a new round began meanwhile
            return
        started = perf_counter()
        moved, self._moved = self._moved, {}
        outbox = Outbox()
        groups = self._grouped(moved)
        if self._topic_of:  # those who saw a cursor are told where it went, or it would stay there
            for seat in moved.keys() & self._sent.keys():
                groups.setdefault(self._topic_of(seat, self._sent[seat]), {})[seat] = moved[seat]
            self._sent |= moved
        for topic, places in groups.items():
            outbox.publish(topic, _encoded(places))
        outbox.deliver(self._presence().seat_of, self._index)
        if self._moved_here and self._presence().elsewhere:
            self._cluster.say(Gossip(cursors=self._moved_here))
        self._moved_here = {}
        self._interval = max(INTERVAL, (perf_counter() - started) / SHARE_OF_CORE)


def _encoded(places: Mapping[str, Cell]) -> list[bytes]:
    return [encode(Cursors([(seat, *cell) for seat, cell in places.items()]))]
