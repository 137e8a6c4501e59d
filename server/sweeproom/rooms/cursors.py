"""Passing on cursors: only the latest of each, a few times a second."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import perf_counter
from typing import Any

from sweeproom.engine.actor import Actor
from sweeproom.engine.outbox import Outbox
from sweeproom.engine.presence import EVERYONE, Member, Topic
from sweeproom.protocol.bundle import Bundle
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Cursors
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import PeerMessage, Place

CURSORS: Topic = "cursors"

INTERVAL = 0.05
SHARE_OF_CORE = 0.1  # a crowded room gets its cursors less often, rather than take more

Places = dict[str, Place]  # by seat


def cursors_of(topic: Topic) -> Topic:
    """For those of a topic's members who want cursors."""
    return CURSORS if topic is EVERYONE else (CURSORS, topic)


class CursorRelay:
    def __init__(
        self, room: Actor[Any, Any, Any], audience: Callable[[str, Place], Topic | None]
    ) -> None:
        self._room = room
        self._audience = audience
        self._interval = INTERVAL
        self.clear()

    def clear(self) -> None:
        self._moved: Places = {}
        self._moved_here: Places = {}
        self._places: Places = {}  # each seat's last cursor
        self._sent: Places = {}  # and the last that was passed on

    def greet(self, member: Member) -> None:
        """Show a newcomer where the others are."""
        presence = self._room.presence
        self._prune()
        if CURSORS in member.topics and member in presence.seat_of:
            others = presence.online - {presence.seat_of[member]}
            known = self._unmuted(self._room.state.last_moves) | self._places
            groups = self._grouped({seat: known[seat] for seat in known if seat in others})
            seen = (group for topic, group in groups.items() if topic in member.topics)
            if places := {seat: place for group in seen for seat, place in group.items()}:
                member.send(Bundle(_encoded(places)))

    def greet_nodes(self) -> None:
        """Someone has joined on another node, which may have heard none of the cursors here."""
        self._prune()
        here = self._room.presence.here
        if resting := {seat: place for seat, place in self._places.items() if seat in here}:
            self._room.tell_peers(PeerMessage(resting=resting))

    def move(self, here: Places, elsewhere: Places) -> None:
        moved = {seat: at for seat, at in elsewhere.items() if self._places.get(seat) != at} | here
        if moved and not self._moved:
            asyncio.get_running_loop().call_later(self._interval, self._flush)
        self._moved |= moved
        self._places |= moved
        self._moved_here |= here

    def _unmuted(self, places: Places) -> Places:
        seats = self._room.state.seats
        return {id: place for id, place in places.items() if id in seats and not seats[id].muted}

    def _prune(self) -> None:
        self._places = self._unmuted(self._places)
        self._sent = {seat: place for seat, place in self._sent.items() if seat in self._places}

    def _grouped(self, places: Places, seen_from: Places | None = None) -> dict[Topic, Places]:
        """By who sees each place, or by who saw that seat's in `seen_from`."""
        groups: dict[Topic, Places] = {}
        for seat, origin in (places if seen_from is None else seen_from).items():
            with suppress(Refusal):  # another node may have sent a place on an earlier board
                groups.setdefault(cursors_of(self._audience(seat, origin)), {})[seat] = places[seat]
        return groups

    def _flush(self) -> None:
        if not self._moved:  # it was cleared meanwhile
            return
        started, room = perf_counter(), self._room
        moved, self._moved = self._moved, {}
        groups, outbox = self._grouped(moved), Outbox()
        if CURSORS not in groups:  # those who saw a cursor are told where it went, or it would stay
            sent = {seat: self._sent[seat] for seat in moved.keys() & self._sent.keys()}
            for topic, places in self._grouped(moved, sent).items():
                groups.setdefault(topic, {}).update(places)
            self._sent |= moved
        for topic, places in groups.items():
            outbox.publish(topic, _encoded(places))
        outbox.deliver(room.presence.seat_of, room.subscriptions)
        if self._moved_here and room.presence.elsewhere:
            room.tell_peers(PeerMessage(cursors=self._moved_here))
        self._moved_here = {}
        self._interval = max(INTERVAL, (perf_counter() - started) / SHARE_OF_CORE)


def _encoded(places: Mapping[str, Place]) -> list[bytes]:
    return [encode(Cursors([(seat, *place) for seat, place in places.items()]))]
