"""A room: the engine's actor, joined to its mode, its jobs, its cursors and the lobby."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter
from typing import Any, Generic

import msgspec

from sweeproom import clock
from sweeproom.clock import Timer
from sweeproom.engine.actor import MOST_REQUESTS, Actor
from sweeproom.engine.presence import Topic
from sweeproom.rooms.codec import RoomCodec
from sweeproom.rooms.cursors import CursorRelay
from sweeproom.rooms.jobs import Job, JobQueue
from sweeproom.rooms.mode import Mode, State
from sweeproom.rooms.requests import (
    Due,
    FromPeer,
    PeerMessage,
    Place,
    Request,
    SocketMessage,
    sponsor_of,
)
from sweeproom.rooms.services import RoomServices
from sweeproom.rooms.turn import Turn
from sweeproom.workers.thread import sized

_RETRY_SECONDS = 0.5  # a deadline's turn may have met a failing store

_peer_messages = msgspec.msgpack.Decoder(PeerMessage)


class Runtime(Generic[State]):
    """A mode's timers, tasks and I/O in one loaded room. A mode that has none uses this class."""

    def __init__(self, room: "Room[State]", modes: Mapping[str, Mode[State]]) -> None:
        self.room, self.modes = room, modes

    def after_turn(self, turn: Turn[State, Any], before: State) -> None:
        """The turn has been stored and announced."""

    async def run(self, job: Job) -> object:
        """Do the work for which `Mode.decide` raised `job.need`."""
        raise NotImplementedError

    def size(self) -> int:
        return self.room.state.size()

    async def save(self) -> None:
        """Store a snapshot, in place of the entries before it."""
        await self.room.journal.save(await sized(self.size(), self.room.snapshot), ())

    def close(self) -> None:
        """The room is leaving memory, or its state is about to be replaced."""


@dataclass(frozen=True)
class RoomKind(Generic[State]):
    """How the rooms whose ids have one prefix are reached, stored and played."""

    prefix: str
    socket_path: str  # with one parameter, the id
    read_message: Callable[[bytes], object]
    codec: RoomCodec[State]
    runtime: Callable[["Room[State]"], Runtime[State]]


class Room(Actor[State, Request, Turn[State, Any]]):
    services: RoomServices
    runtime: Runtime[State]  # once it has loaded

    def __init__(self, id: str, services: RoomServices, kind: RoomKind[State]) -> None:
        super().__init__(id, services, kind.codec)
        self.jobs = JobQueue(self.inbox, services.store_health)
        self.cursors = CursorRelay(self, self._audience)
        self._kind = kind
        self._last_presence = self.presence
        self._people: frozenset[str] | None = None
        self._due_at: int | None = None
        self._deadline: Timer | None = None

    @property
    def people(self) -> frozenset[str]:
        """The seats that are online on any node, other than the bots'."""
        if self._people is None:
            seats, online = self.state.seats, self.presence.online
            self._people = frozenset(id for id in online if id in seats and not seats[id].bot)
        return self._people

    def new_turn(self) -> Turn[State, Any]:
        entry, modes = self.journal.head.number + 1, self.runtime.modes
        return Turn(self.id, self.services, modes, self.state, self.presence, entry, clock.now())

    def next_batch(self) -> list[Request]:
        return (self.jobs if self.jobs.running else self.inbox).take(MOST_REQUESTS)

    def is_busy(self) -> bool:
        return bool(self.jobs.running)

    def idle_seconds(self) -> float:
        """Longer with a deadline, so that it sees out the wait for those who have just gone."""
        return super().idle_seconds() * (1 if self._due_at is None else 2)

    def size(self) -> int:
        return self.runtime.size()

    def snapshot(self) -> bytes:
        recency = self.presence.by_absence(self.state.seats)
        return self._kind.codec.write_snapshot(self.state, recency)

    async def save(self) -> None:
        await self.runtime.save()

    def on_loaded(self) -> None:
        self._close_runtime()
        self.runtime, self._people = self._kind.runtime(self), None
        self.cursors.clear()
        self._set_deadline(self.runtime.modes[self.state.mode].due_at(self.state, self.presence))

    def on_peer_message(self, data: bytes) -> None:
        with suppress(msgspec.DecodeError):  # a newer node's, during an upgrade
            self.inbox.put(FromPeer(_peer_messages.decode(data)))

    def on_adopted(self, turn: Turn[State, Any], before: State, waiting_since: float) -> None:
        state, services = self.state, self.services
        if self.presence is not self._last_presence or state.seats is not before.seats:
            if not self.presence.elsewhere <= self._last_presence.elsewhere:
                self.cursors.greet_nodes()
            self._last_presence, self._people = self.presence, None
        for request in turn.answered:
            if type(request) is SocketMessage:
                request.member.settle()
        if turn.notes:
            services.addresses.add(turn.notes)
        for call in turn.afterwards:
            call()
        if turn.job:
            self.jobs.start(turn.job, self.runtime.run)
        if (due_at := turn.mode.due_at(state, self.presence)) != self._due_at:
            self._set_deadline(due_at)
        self.runtime.after_turn(turn, before)
        services.memory.settle(self.id, self.runtime.size())

        if turn.points:
            self.tell_peers(PeerMessage(points=turn.points))
        if turn.cursors or turn.cursors_elsewhere:
            self.cursors.move(turn.cursors, turn.cursors_elsewhere)
        for member in turn.arrivals:
            self.cursors.greet(member)
        if state.listed or before.listed:
            people = len(self.people) if state.is_public and self.presence.here else 0
            services.lobby.update(self.id, state.title, people, *turn.mode.listed_as(state))
        if services.audit.is_on:
            self._audit(turn)

        for code in turn.refused:
            services.metrics.refusals.labels(code).inc()
        if not turn.is_replay and (moves := state.seq - before.seq):
            services.metrics.moves.inc(moves)
            services.metrics.move_seconds.observe(perf_counter() - waiting_since)

    def on_closing(self) -> list[Request]:
        self.services.lobby.remove(self.id)
        self._set_deadline(None)
        self._close_runtime()
        self.cursors.clear()
        unanswered = self.jobs.cancel()
        del self.cursors, self.jobs, self._last_presence  # so that no cycle outlives the room
        return unanswered

    def _close_runtime(self) -> None:
        if hasattr(self, "runtime"):
            self.runtime.close()
            del self.runtime

    def _audience(self, seat: str, place: Place) -> Topic | None:
        return self.runtime.modes[self.state.mode].audience(self.state, seat, place)

    def _audit(self, turn: Turn[State, Any]) -> None:
        """The entries that this node wrote, so that a cluster logs each thing once."""
        late = [event for entry in turn.landed_late for event in entry.events]
        self.services.audit.on_stored(self.id, self.state, late if turn.is_replay else turn.events)

    def _set_deadline(self, at: int | None) -> None:
        """A deadline only asks for a turn, so every node may, and the log lets one of them act."""
        self._due_at = at
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None if at is None else clock.call_at(at, lambda: self._check_deadline(at))

    def _check_deadline(self, at: int) -> None:
        if clock.now() < at:  # the loop keeps its own time
            self._set_deadline(at)
            return
        self.inbox.put(Due(sponsor_of(self.state, self.presence)))
        self._deadline = clock.call_later(_RETRY_SECONDS, lambda: self._check_deadline(at))
